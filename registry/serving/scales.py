"""What a user's own runs do to the answers near them."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from registry.calc.inputs.coefficients import Corrector
from registry.documents import Coefficient
from registry.domain.serving_terms import SCALE_TERMS, TPOT_SCALE, TTFT_SCALE
from registry.domain.term import Term
from registry.serving.error import Uncertainty
from registry.serving.trial import Trial


class Adjustment(NamedTuple):
    slowdown: float = 1
    """Multiplies the time of every step."""
    ttft_factor: float = 1
    entries: tuple[Coefficient, ...] = ()
    """Those that gave it."""

    def narrowed(self, time: str, uncertainty: Uncertainty) -> Uncertainty:
        """The uncertainty of an adjusted time."""
        return uncertainty


@dataclass(frozen=True)
class Scales:
    entries: dict[Term, Coefficient]

    @classmethod
    def read(cls, corrector: Corrector) -> Self:
        corrector.use(corrector.find(SCALE_TERMS))
        return cls(corrector.taken)

    def adjustment(self, trial: Trial) -> Adjustment:
        values = {term: entry.value for term, entry in self.entries.items()}
        slowdown, ttft_factor = (values.get(term, 1) for term in (TPOT_SCALE, TTFT_SCALE))
        return Adjustment(slowdown, ttft_factor, tuple(self.entries.values()))

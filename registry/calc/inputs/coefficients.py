"""The coefficients that apply to one request. Only `corrected` is ever made from them."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from registry.calc.answer import Answer, Input, Values, Worksheet
from registry.calc.formulas.corrections import Corrections, ranges
from registry.calc.inputs.catalog import Catalog
from registry.calc.request import Request
from registry.documents import Coefficient
from registry.domain.resolution import Query, Resolution, resolve
from registry.errors import RefusedError


@dataclass(frozen=True)
class Term:
    """A field of Corrections, and the coefficient that fills it."""

    role: str
    name: str
    units: str = "dimensionless"
    additive: bool = False  # so zero is a value; a factor or a rate must be above it

    def admits(self, value: float) -> bool:
        return value > 0 or (self.additive and value == 0)


HBM_DERATE = Term("hbm_derate", "hbm_derate")
FABRIC_EFFICIENCY = Term("fabric_efficiency", "fabric_bandwidth_efficiency")
_CORRECTION = re.compile(
    r"hbm_derate|fabric_bandwidth_efficiency|gemm_(eps_max|m_half)_(bf16|fp8|nvfp4)"
    r"|collective_(floor|transition_rate|peak_rate)_all_reduce_fp16_\d+rank_.+"
)


def gemm_terms(dtype: str) -> tuple[Term, Term]:
    return (
        Term("gemm_eps_max", f"gemm_eps_max_{dtype}"),
        Term("gemm_m_half", f"gemm_m_half_{dtype}", "tokens", additive=True),
    )


def all_reduce_terms(part: str, chips: int) -> tuple[Term, ...]:
    suffix = f"all_reduce_fp16_{chips}rank_{part.replace('-', '_')}"
    return (
        Term("floor_us", f"collective_floor_{suffix}", "us_per_transfer", additive=True),
        Term("transition_rate", f"collective_transition_rate_{suffix}", "bytes_per_us"),
        Term("peak_rate", f"collective_peak_rate_{suffix}", "bytes_per_us"),
    )


def is_correction(name: str) -> bool:
    """Whether some calculation reads a coefficient of this name."""
    return _CORRECTION.fullmatch(name) is not None


def corrections_of(answer: Answer) -> list[Input]:
    """The coefficients among its inputs."""
    return [item for item in answer.inputs if is_correction(item.name)]


def ranks_of(name: str) -> list[int]:
    """The number of chips in the name of an all-reduce's coefficient."""
    return [int(ranks) for ranks in re.findall(r"_fp16_(\d+)rank_", name)]


class Corrector:
    """Collects the coefficients for a formula's terms, then evaluates the formula with them."""

    def __init__(self, catalog: Catalog, request: Request, query: Query, sheet: Worksheet) -> None:
        self._catalog, self._sets, self._query = catalog, tuple(request.sets or ()), query
        self._sheet = sheet
        self.taken: dict[Term, Coefficient] = {}

    def take(self, *terms: Term) -> None:
        """Each term that has a coefficient."""
        found = self._resolve(terms)
        for term, resolution in found.items():
            self._use(term, resolution)
        if missing := [term.name for term in terms if term not in found]:
            self._note_missing(" or ".join(missing))

    def take_together(self, terms: tuple[Term, ...]) -> bool:
        """All the terms of one model, or none."""
        found = self._resolve(terms)
        if len(found) < len(terms):
            self._note_missing(next(term.name for term in terms if term not in found))
            return False
        for term, resolution in found.items():
            self._use(term, resolution)
        return True

    def evaluate(self, formula: Callable[[Corrections], Values]) -> Values:
        corrections = Corrections(**{term.role: entry.value for term, entry in self.taken.items()})
        values = formula(corrections)
        intervals = {term: entry.ci95 for term, entry in self.taken.items() if entry.ci95}
        for term, (low, _) in intervals.items():
            if not term.admits(low):
                self._sheet.note(f"The ci95 of {term.name} reaches {low:g}, so no range is given.")
                return values
        by_role = {term.role: interval for term, interval in intervals.items()}
        return values | {"range": ranges(formula, corrections, by_role)} if by_role else values

    def _resolve(self, terms: tuple[Term, ...]) -> dict[Term, Resolution]:
        names = tuple(term.name for term in terms)
        entries = self._catalog.coefficients(names, self._query.hardware, self._sets)
        found = {item.name: item for item in resolve(entries, self._query, self._sets)}
        # A factor or rate that is not charged has a value of zero, and corrects nothing.
        return {
            term: found[term.name]
            for term in terms
            if term.name in found and (term.additive or found[term.name].value)
        }

    def _use(self, term: Term, resolution: Resolution) -> None:
        entry = self.taken[term] = resolution.winner
        where = f"{entry.name} in {entry.file}"
        if entry.units != term.units:
            raise RefusedError(f"{where} is in {entry.units}, but the formula needs {term.units}")
        if not term.admits(entry.value):
            raise RefusedError(f"{where} is {entry.value:g}, but the formula needs it positive")
        primary_first = sorted(entry.sources, key=lambda source: source.role != "primary")
        cite = primary_first[0].cite if primary_first else None
        self._sheet.use(
            Input(
                entry.name, entry.value, entry.units, entry.method, entry.file, cite, entry.revision
            )
        )
        if not entry.evidenced:
            self._sheet.note(f"{where} is unevidenced: its method is {entry.method}.")
        if resolution.note:
            self._sheet.note(f"{resolution.note}.")

    def _note_missing(self, names: str) -> None:
        self._sheet.note(
            f"No {names} applies to {self._query.hardware}; "
            "what has no coefficient stays at its datasheet figure."
        )

"""A part's figures as inputs, and what an answer says when one is missing."""

from dataclasses import dataclass

from registry.calc.answer import Input, Worksheet
from registry.calc.formulas.roofline import Roofline
from registry.calc.inputs import figures
from registry.calc.wording import Aside, aside
from registry.documents.vocabulary import measured_mark
from registry.domain import parts
from registry.domain.dtypes import ALL_PEAK_KEYS, PEAK_KEYS
from registry.errors import RefusedError
from registry.phrases import Phrase


class MissingFigureError(RefusedError):
    """An answer that needs a figure which is undisclosed or not stated."""


@dataclass(frozen=True)
class Capacity:
    """The one of a part's stated capacities that counts, and the other."""

    used: Input
    other: Input | None

    @property
    def bytes(self) -> float:
        return capacity_bytes(self.used)

    def explain(self, consequence: str = "") -> list[str]:
        if self.other is None:
            return []
        return [f"The capacity is {_whose(self.used)}, not {_whose(self.other)}{consequence}."]


def capacity_bytes(figure: Input) -> float:
    return figure.value * parts.CAPACITY_BYTES[figure.name]


def _whose(figure: Input) -> str:
    owner = "chip" if figure.name == "MemoryGiB" else "package"
    return f"the {owner}'s {figure.value:g} {figure.unit}{measured_mark(figure.provenance)}"


class Part(parts.JoinedPart):
    """A part that writes on a worksheet whatever is read from it."""

    def stated(self, key: str) -> Input | None:
        """A figure, without making it an input."""
        figure, value = self.figure(key), self.number(key)
        if figure is None or value is None:
            return None
        owner = self.owner(key)
        return Input(
            key, value, figure.unit, figure.provenance, owner.file, figure.cite, owner.revision
        )

    def why_missing(self, key: str) -> str:
        figure = self.figure(key)
        state = f"undisclosed ({figure.cite})" if figure else "not stated"
        return f"{key} of {self.name} is {state}"

    def read(self, key: str, sheet: Worksheet, consequence: str) -> float | None:
        """A figure, or None and a note that ends with what follows from its lack."""
        if figure := self.stated(key):
            return self._use(figure, sheet)
        sheet.note(Aside("{why}, so {then}.", why=self.why_missing(key), then=consequence))
        return None

    def require(self, key: str, sheet: Worksheet, hint: str = "") -> float:
        if figure := self.stated(key):
            return self._use(figure, sheet)
        raise MissingFigureError(f"{self.why_missing(key)}, and the answer needs it", hint)

    def capacity(self, sheet: Worksheet) -> Capacity | None:
        stated = list(filter(None, map(self.stated, self.capacity_keys())))
        if not stated:
            return None
        self._use(stated[0], sheet)
        sheet.record(capacity_gb=capacity_bytes(stated[0]) / 1e9)
        return Capacity(stated[0], stated[1] if stated[1:] else None)

    def require_capacity(self, sheet: Worksheet) -> Capacity:
        if capacity := self.capacity(sheet):
            return capacity
        raise MissingFigureError(f"{self.why_missing('MemoryGB')}, and the answer needs it")

    def roofline(self, dtype: str, sheet: Worksheet) -> Roofline:
        computed = self.compute_dtype(dtype)
        sheet.record(compute_dtype=computed)
        flops_per_s = self.flops_per_s(computed, sheet)
        if computed != dtype:
            lack = f"{self.name} states no {PEAK_KEYS[dtype]}"
            sheet.note(
                aside(f"{lack}, so {dtype.upper()} computes at the {computed.upper()} peak.")
            )
        return Roofline(self.require("BwPeakTBs", sheet) * 1e12, flops_per_s)

    def flops_per_s(self, peak: str, sheet: Worksheet) -> float:
        usable = " or ".join(name for name, key in PEAK_KEYS.items() if self.number(key))
        hint = Phrase("try {dtype} {usable}", usable=usable) if usable else ""
        return self.require(ALL_PEAK_KEYS[peak], sheet, hint) * 1e12

    def _use(self, figure: Input, sheet: Worksheet) -> float:
        if self.package and self.package.preliminary and figure.file == self.package.file:
            sheet.note(f"The figures of {self.name} are preliminary.")
        return figures.use(figure, sheet)

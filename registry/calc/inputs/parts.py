"""A part: a chip, a package or both. The chip's figure comes first, and the package fills in."""

from dataclasses import dataclass

from registry.calc.answer import Input, Worksheet
from registry.calc.formulas.roofline import Roofline
from registry.calc.inputs import figures
from registry.documents import Chip, Package
from registry.documents.kinds.package import FIGURES
from registry.documents.vocabulary import measured_mark
from registry.errors import RefusedError

# From the widest format to the narrowest; one that a part lacks runs as the one before it.
_PEAKS = {"bf16": "TFlopsPeak", "fp8": "TFlopsFP8", "nvfp4": "TFlopsNVFP4"}
_CAPACITY_BYTES = {"MemoryGiB": 2**30, "MemoryGB": 1e9}


class MissingFigureError(RefusedError):
    """An answer that needs a figure which is undisclosed or not stated."""


@dataclass(frozen=True)
class Capacity:
    """The smaller of a part's stated capacities, and the other one."""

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
    return figure.value * _CAPACITY_BYTES[figure.name]


def _whose(figure: Input) -> str:
    owner = "chip" if figure.name == "MemoryGiB" else "package"
    return f"the {owner}'s {figure.value:g} {figure.unit}{measured_mark(figure.provenance)}"


@dataclass(frozen=True)
class Part:
    name: str
    chip: Chip | None
    package: Package | None

    def stated(self, key: str) -> Input | None:
        """A figure, without making it an input."""
        if self.chip and (figure := figures.stated(self.chip, key)):
            return figure
        package = self.package
        entry = package.figures.get(key) if package else None
        if not (package and entry and isinstance(entry.value, int | float)):
            return None
        unit, cite = FIGURES.keys[key].unit, package.sources[entry.source].cite
        return Input(key, entry.value, unit, entry.status, package.file, cite, package.revision)

    def is_undisclosed(self, key: str) -> bool:
        entry = self.package.figures.get(key) if self.package else None
        return entry is not None and entry.status == "undisclosed" and not self.stated(key)

    def why_missing(self, key: str) -> str:
        if self.package and self.is_undisclosed(key):
            cite = self.package.sources[self.package.figures[key].source].cite
            return f"{key} of {self.name} is undisclosed ({cite})"
        return f"{key} of {self.name} is not stated"

    def read(self, key: str, sheet: Worksheet, consequence: str) -> float | None:
        """A figure, or None and a note that ends with what follows from its lack."""
        figure = self.stated(key)
        if figure is None:
            sheet.note(f"{self.why_missing(key)}, so {consequence}.")
        return self._use(figure, sheet) if figure else None

    def require(self, key: str, sheet: Worksheet, advice: str = "") -> float:
        if figure := self.stated(key):
            return self._use(figure, sheet)
        raise MissingFigureError(f"{self.why_missing(key)}, and the answer needs it{advice}")

    def capacity(self, sheet: Worksheet) -> Capacity | None:
        stated = sorted(filter(None, map(self.stated, _CAPACITY_BYTES)), key=capacity_bytes)
        if not stated:
            return None
        self._use(stated[0], sheet)
        sheet.resolved["capacity_gb"] = capacity_bytes(stated[0]) / 1e9
        return Capacity(stated[0], stated[1] if stated[1:] else None)

    def require_capacity(self, sheet: Worksheet) -> Capacity:
        if capacity := self.capacity(sheet):
            return capacity
        raise MissingFigureError(f"{self.why_missing('MemoryGB')}, and the answer needs it")

    def compute_dtype(self, dtype: str) -> str:
        """An undisclosed peak is never replaced: the part has that format, at an unknown rate."""
        dtypes = list(_PEAKS)
        for candidate in reversed(dtypes[1 : dtypes.index(dtype) + 1]):
            if self.stated(_PEAKS[candidate]) or self.is_undisclosed(_PEAKS[candidate]):
                return candidate
        return dtypes[0]

    def roofline(self, dtype: str, sheet: Worksheet) -> Roofline:
        computed = sheet.resolved["compute_dtype"] = self.compute_dtype(dtype)
        usable = [name for name, key in _PEAKS.items() if self.stated(key)]
        advice = f"; try --dtype {' or '.join(usable)}" if usable else ""
        tflops = self.require(_PEAKS[computed], sheet, advice)
        if computed != dtype:
            sheet.note(
                f"{self.name} states no {_PEAKS[dtype]}, "
                f"so {dtype.upper()} computes at the {computed.upper()} peak."
            )
        return Roofline(self.require("BwPeakTBs", sheet) * 1e12, tflops * 1e12)

    def _use(self, figure: Input, sheet: Worksheet) -> float:
        if self.package and self.package.preliminary and figure.file == self.package.file:
            sheet.note(f"The figures of {self.name} are preliminary.")
        return figures.use(figure, sheet)

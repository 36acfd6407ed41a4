"""A part: a chip, a package, or both under one name. Case does not tell two names apart."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from registry.documents import Chip, Package
from registry.documents.vocabulary import MEASURED_LABEL
from registry.domain.dtypes import PEAK_KEYS
from registry.domain.figures import StatedFigure, stated_figures

PART_KINDS = (Chip, Package)
CAPACITY_BYTES = {"MemoryGiB": 2**30, "MemoryGB": 1e9}
"""In one unit of each figure that states a capacity."""


def part_key(name: str) -> str:
    """The form in which parts' names, and the scope values that name them, are compared."""
    return name.casefold()


def spelling_in(names: Iterable[str], wanted: str) -> str | None:
    """How a part's name is spelled among the names of one kind."""
    key = part_key(wanted)
    return next((name for name in names if part_key(name) == key), None)


@dataclass(frozen=True)
class JoinedPart:
    """The chip's figure comes first, and the package fills in."""

    chip: Chip | None
    package: Package | None

    @classmethod
    def join(cls, chips: Iterable[Chip], packages: Iterable[Package]) -> dict[str, Self]:
        """Every part, by its name and in that order."""
        return {part.name: part for part in cls.by_key(chips, packages).values()}

    @classmethod
    def by_key(cls, chips: Iterable[Chip], packages: Iterable[Package]) -> dict[str, Self]:
        """Every part, by its `part_key` and in the order of the names."""
        chip_of = {part_key(chip.name): chip for chip in chips}
        package_of = {part_key(package.name): package for package in packages}
        parts = [cls(chip_of.get(key), package_of.get(key)) for key in chip_of | package_of]
        return {part_key(part.name): part for part in sorted(parts, key=lambda part: part.name)}

    @cached_property
    def name(self) -> str:
        """The part's name: of two spellings, the one in lower case."""
        return max(entity.name for entity in (self.chip, self.package) if entity)

    @property
    def vendor(self) -> str | None:
        """Case-folded; None if neither document states it."""
        stated = (entity.vendor for entity in (self.chip, self.package) if entity)
        return next((vendor.strip().casefold() for vendor in stated if vendor), None)

    def figure(self, key: str) -> StatedFigure | None:
        """The figure of this key, if it is stated. An undisclosed one has no value."""
        return self._figures[key][0] if key in self._figures else None

    def owner(self, key: str) -> Chip | Package:
        """The document that a figure is taken from."""
        return self._figures[key][1]

    def number(self, key: str) -> float | None:
        figure = self.figure(key)
        return figure.value if figure and isinstance(figure.value, int | float) else None

    def is_undisclosed(self, key: str) -> bool:
        figure = self.figure(key)
        return figure is not None and figure.value is None

    def capacity_keys(self) -> list[str]:
        """The stated capacities, first the one that counts: a reported one, else the smaller."""

        def precedence(key: str) -> tuple[bool, float]:
            is_reported = self._figures[key][0].provenance.startswith(MEASURED_LABEL)
            return not is_reported, (self.number(key) or 0) * CAPACITY_BYTES[key]

        return sorted(filter(self.number, CAPACITY_BYTES), key=precedence)

    def compute_dtype(self, dtype: str) -> str:
        """An undisclosed peak is never replaced: the part has that format, at an unknown rate."""
        widest, *narrower = list(PEAK_KEYS)[: list(PEAK_KEYS).index(dtype) + 1]
        return next((name for name in reversed(narrower) if self.figure(PEAK_KEYS[name])), widest)

    @cached_property
    def _figures(self) -> dict[str, tuple[StatedFigure, Chip | Package]]:
        owners = [owner for owner in (self.package, self.chip) if owner]
        return {figure.key: (figure, owner) for owner in owners for figure in stated_figures(owner)}

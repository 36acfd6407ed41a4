"""What a fit is given, and what it gives back."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from registry.calibration.results import Curve
from registry.documents import Chip, Coefficient, Package, Scope, Source
from registry.documents.kinds.scope import fold
from registry.documents.set_file import SetFile
from registry.domain.parts import JoinedPart, part_key
from registry.domain.recipe import HeldRow, Recipe
from registry.domain.terms import Term
from registry.figures_text import significant
from registry.runtime import Progress, no_progress
from registry.store.snapshot import Snapshot

Interval = tuple[float, float]

SIXTEEN_BITS = ("bf16", "fp16", "bfloat16", "float16", "half")


@dataclass(frozen=True, kw_only=True)
class Estimate:
    """A fitted coefficient, as yet without its set and its sources."""

    name: str
    units: str
    scope: Scope
    value: float
    rationale: str
    """The method and the residuals."""
    ci95: Interval | None = None
    fit_range: Mapping[str, Interval] = field(default_factory=dict)
    method: str = "measured"
    validated: str | None = None
    tolerance: float = 0
    """The share by which fitting again, on another machine, may move it."""
    sources: tuple[Source, ...] = ()
    """Those beside its measurements."""


@dataclass(frozen=True, kw_only=True)
class Fit:
    """The coefficients that one group of rows gives."""

    measurements: tuple[str, ...]
    estimates: Sequence[Estimate]
    shared: Mapping[str, Any] = field(default_factory=dict)
    """The columns that set its rows apart from those of another fit."""
    terms: tuple[str, ...] = ()
    """The names of all the terms of its curve, whether or not its rows tell them."""
    recipe: Recipe = field(default_factory=Recipe)
    """What chose its rows."""
    base: tuple[str, ...] = ()
    """The sets whose terms it started from."""
    curve: Curve | None = None
    held_out: Sequence[Mapping[str, Any]] = ()
    """Its errors on rows that it did not see, as the rows of a table."""
    outdates: Callable[[Coefficient], bool] | None = None
    """Tells the entries of the set that no longer hold, though no estimate replaces them."""


@dataclass(frozen=True)
class RowGroup:
    """Rows that may be fitted together."""

    shared: Mapping[str, Any]
    measurements: tuple[str, ...]
    rows: list[Any]

    def __str__(self) -> str:
        return described(self.shared)

    def fit(self, estimates: Sequence[Estimate], curve: Curve, terms: Iterable[Term] = ()) -> Fit:
        return Fit(
            measurements=self.measurements,
            estimates=estimates,
            shared=self.shared,
            terms=tuple(term.name for term in terms),
            curve=curve,
        )


def described(shared: Mapping[str, Any]) -> str:
    """A group of rows, as a rationale names it."""
    return " ".join(f"{key}={value}" for key, value in shared.items() if value is not None)


@dataclass
class Job:
    """The rows of one type of measurement, and a place to say what could not be done with them."""

    snapshot: Snapshot
    rows: Sequence[HeldRow]
    recipe: Recipe = field(default_factory=Recipe)
    intervals: bool = True
    """False where only the values are wanted, which spares the bootstrap."""
    skipped: Counter[str] = field(default_factory=Counter)
    notes: list[str] = field(default_factory=list)
    target: SetFile | None = None
    """Where the fit will be written. None if it is only looked at, and so is never refused."""
    progress: Progress = no_progress

    @property
    def hold_out(self) -> str | None:
        return self.recipe.hold_out

    def skip(self, reason: str, rows: int) -> None:
        self.skipped[reason] += rows

    def note(self, text: str) -> None:
        if text not in self.notes:
            self.notes.append(text)

    def part(self, name: str) -> JoinedPart | None:
        return self._parts.get(part_key(name))

    def groups(self, *columns: str) -> list[RowGroup]:
        """The rows that agree in these columns, letter case aside, in the order of their values."""
        found: dict[tuple[Any, ...], list[HeldRow]] = {}
        for held in self.rows:
            key = tuple(fold(getattr(held.row, column)) for column in columns)
            found.setdefault(key, []).append(held)
        return [
            RowGroup(
                {column: getattr(found[key][0].row, column) for column in columns},
                tuple(sorted({held.measurement for held in found[key]})),
                [held.row for held in found[key]],
            )
            for key in sorted(found, key=_unset_first)
        ]

    @cached_property
    def _parts(self) -> dict[str, JoinedPart]:
        return JoinedPart.by_key(self.snapshot.all(Chip), self.snapshot.all(Package))


Fitter = Callable[[Job], Iterable[Fit]]


def _unset_first(key: tuple[Any, ...]) -> list[tuple[bool, Any]]:
    return [(value is not None, value) for value in key]


def rounded(value: float, figures: int) -> float:
    return float(significant(float(value), figures))

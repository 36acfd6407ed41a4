"""What calibrating and checking give."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from registry.documents import Coefficient


@dataclass(frozen=True)
class CurvePoint:
    x: float
    measured: float
    fitted: float

    @property
    def residual(self) -> float:
        """fitted / measured − 1."""
        return self.fitted / self.measured - 1


@dataclass(frozen=True, kw_only=True)
class Curve:
    """The points that one fit saw, in order of x, each with what the fitted values give there."""

    title: str
    x_label: str
    y_label: str
    values: dict[str, float]
    """The fitted coefficients, by name."""
    points: list[CurvePoint]


@dataclass(frozen=True)
class Calibrated:
    """A fitted entry, beside the one that it takes the place of."""

    new: Coefficient
    old: Coefficient | None
    """The same entry in the set's file, or else the one that applies in the registry."""


@dataclass(frozen=True, kw_only=True)
class Calibration:
    file: Path
    written: bool
    """False if the file already said the same, or in a dry run."""
    coefficients: list[Calibrated]
    removed: list[Coefficient]
    """The set's entries that the new ones outdate."""
    held_out: list[dict[str, Any]]
    """The errors on rows that a fit did not see."""
    read_by: dict[str, list[str]]
    """For each coefficient's name, the questions of `calc` that read it."""
    skipped: dict[str, int]
    """How many rows no fit read, by the reason."""
    notes: list[str]


@dataclass(frozen=True, kw_only=True)
class Refit:
    """A coefficient that cites a measurement, beside what fitting it again gives."""

    name: str
    set: str
    scope: dict[str, list[Any]]
    value: float
    refitted: float | None
    status: Literal["same", "differs", "not checked"]
    reason: str | None
    measurements: list[str]

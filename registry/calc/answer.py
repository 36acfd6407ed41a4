"""What a calculation returns, and the record that it keeps while it works."""

from dataclasses import dataclass, field, fields
from typing import Any

from registry.runtime import Progress, no_progress

Values = dict[str, Any]


@dataclass(frozen=True)
class Input:
    """A figure or coefficient that a formula read, and where it came from."""

    name: str
    value: float
    unit: str | None
    provenance: str
    file: str
    cite: str | None
    revision: int | None


@dataclass(frozen=True)
class Answer:
    """`result` rests on datasheet figures alone; `corrected` is what coefficients make of it."""

    calculation: str
    revision: int | None
    request: Values
    resolved: Values
    result: Values
    corrected: Values | None
    inputs: list[Input]
    notes: list[str]
    missing_terms: list[str] = field(default_factory=list)
    """The coefficients that `corrected` wanted and lacked."""
    extrapolated: list[str] = field(default_factory=list)
    """The inputs, such as `tokens`, that lie outside the `fit_range` of a coefficient in use."""
    unused_coefficients: list[str] = field(default_factory=list)
    """Those that seem meant for this answer and were not used. A note says why."""


@dataclass
class Worksheet:
    """The record of every value that an answer read, defaulted or overrode, and its notes."""

    resolved: Values = field(default_factory=dict)
    inputs: list[Input] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    missing_terms: list[str] = field(default_factory=list)
    extrapolated: list[str] = field(default_factory=list)
    unused_coefficients: list[str] = field(default_factory=list)
    progress: Progress = field(default=no_progress, kw_only=True)
    """For a question that takes long."""

    def use(self, used: Input) -> float:
        self.inputs.append(used)
        return used.value

    def note(self, *notes: str) -> None:
        self.notes.extend(notes)

    def record(self, **resolved: Any) -> None:
        self.resolved.update(resolved)

    def absorb(self, other: "Worksheet") -> None:
        """The lists of one row's worksheet. What the row resolved stays its own."""
        for name, items in other.lists().items():
            getattr(self, name).extend(items)

    def lists(self) -> dict[str, list[Any]]:
        """Each of its lists, without repeats."""
        names = (item.name for item in fields(self) if item.default_factory is list)
        return {name: list(dict.fromkeys(getattr(self, name))) for name in names}

"""A file that is being imported, and what its reader has to say about it."""

import io
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from decimal import Decimal, DecimalException
from typing import Any, NamedTuple, NoReturn

from registry.errors import RefusedError
from registry.phrases import Phrase, joined


class Reading(NamedTuple):
    """One row as a file states it."""

    line: int
    type: str
    cells: dict[str, str]
    """Text by our column's name. A column that the file does not state is left out."""
    stamp: str = ""
    """What tells two runs with equal cells apart, such as the time of day."""
    sweep: int | None = None
    """The first line of its run, if one run gives many rows."""
    settled: frozenset[str] = frozenset()
    """Columns that this run has for itself, in a file whose runs differ. Options pass them by."""


def as_cells(values: Mapping[str, object]) -> dict[str, str]:
    """Those that are stated, as text."""
    return {name: str(value) for name, value in values.items() if value is not None}


@dataclass
class InputFile:
    path: str
    data: bytes
    """What will be stored under raw/."""
    text: str
    given: Mapping[str, str]
    """The columns that the user has stated, for every row."""
    options: Mapping[str, Any] = field(default_factory=dict)
    """Those of the format's own options that were passed."""
    keep_doubtful: bool = False
    tools: dict[str, None] = field(default_factory=dict)
    """What wrote it, with the version where the file has one."""
    skipped: Counter[tuple[str, str]] = field(default_factory=Counter)
    """How many were left out, by what they are (row or run) and why."""
    doubts: set[str] = field(default_factory=set)
    """The reasons in `skipped` that the user can overrule."""
    notes: dict[str, None] = field(default_factory=dict)

    def lines(self) -> Iterator[str]:
        """The text's lines, each with the ending that it has."""
        return io.TextIOWrapper(io.BytesIO(self.text.encode()), "utf-8", newline="")

    def skip(self, what: str, reason: str, count: int = 1) -> None:
        """Leave out what the file itself shows to be no data."""
        if count:
            self.skipped[what, reason] += count

    def doubt(self, what: str, reason: str) -> bool:
        """Leave out what only looks like no data, unless the user keeps it. True if left out."""
        if self.keep_doubtful:
            self.note(joined(": ", [self.path, f"a doubtful {what} was kept", reason]))
        else:
            self.skip(what, reason)
            self.doubts.add(reason)
        return not self.keep_doubtful

    def note(self, text: str) -> None:
        self.notes[text] = None

    def refuse(self, line: int, cause: str, hint: str = "") -> NoReturn:
        located = Phrase("{path}:{line}: {cause}", path=self.path, line=str(line), cause=cause)
        raise RefusedError(located, hint)


def scaled(text: str, factor: Decimal) -> str:
    """In decimal, so that 0.00461 ms is 4.61 µs. What is no number is left for the checks."""
    try:
        number = Decimal(text) * factor
    except DecimalException:
        return text
    return format(number, "f") if abs(number.adjusted()) < 30 else str(number)

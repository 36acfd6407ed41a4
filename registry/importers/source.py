"""A file that is being imported, and what its reader has to say about it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal, DecimalException
from typing import NamedTuple, NoReturn

from registry.documents.table.reading import not_utf8
from registry.errors import RefusedError
from registry.phrases import Phrase


class Reading(NamedTuple):
    """One row as a file states it."""

    line: int
    type: str
    cells: dict[str, str]
    """Text by our column's name. A column that the file does not state is left out."""


@dataclass
class Source:
    path: str
    data: bytes
    given: Mapping[str, str]
    """The columns that the user has stated, for every row."""
    tools: dict[str, None] = field(default_factory=dict)
    """What wrote it, with the version where the file has one."""
    skipped: Counter[tuple[str, str]] = field(default_factory=Counter)
    """How many were left out, by what they are (row or run) and why."""
    notes: dict[str, None] = field(default_factory=dict)

    def text(self) -> str:
        try:
            return self.data.decode("utf-8-sig")
        except UnicodeDecodeError:
            problem = not_utf8(self.data, self.path)
        raise self._refusal(problem.line, problem.message, "")

    def skip(self, what: str, reason: str, count: int = 1) -> None:
        if count:
            self.skipped[what, reason] += count

    def note(self, text: str) -> None:
        self.notes[text] = None

    def refuse(self, line: int, cause: str, hint: str = "") -> NoReturn:
        raise self._refusal(line, cause, hint)

    def _refusal(self, line: int, cause: str, hint: str) -> RefusedError:
        located = Phrase("{path}:{line}: {cause}", path=self.path, line=str(line), cause=cause)
        return RefusedError(located, hint)


def scaled(text: str, factor: Decimal) -> str:
    """In decimal, so that 0.00461 ms is 4.61 µs. What is no number is left for the checks."""
    try:
        number = Decimal(text) * factor
    except DecimalException:
        return text
    return format(number, "f") if abs(number.adjusted()) < 30 else str(number)

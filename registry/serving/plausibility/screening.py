"""The whole check on the rows of one measurement, with a few replays."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from heapq import heappush, heappushpop
from typing import Any

from registry.documents.kinds.measurement_rows import ServingRow
from registry.documents.problems import counted
from registry.serving.plausibility.check import Plausibility
from registry.serving.plausibility.objection import Objection
from registry.serving.plausibility.sweeps import Rows, verdicts

_AT_EACH_END = 3
_ROWS_NAMED = 5


@dataclass
class Objected:
    """The rows with one fault."""

    first: Objection
    count: int = 0
    numbers: list[int] = field(default_factory=list)
    """Those of the first few."""

    def __str__(self) -> str:
        if self.count == 1:
            return f"row {self.numbers[0]}: {self.first}"
        rows = ", ".join(map(str, self.numbers))
        rows += f" and {self.count - _ROWS_NAMED:,} more" if self.count > _ROWS_NAMED else ""
        return f"rows {rows}; as in the first, {self.first}"


@dataclass
class Screening:
    ruled_out: dict[str, Objected] = field(default_factory=dict)
    """By their reason."""
    suspect: dict[str, Objected] = field(default_factory=dict)
    without_datasheet: int = 0
    """The rows whose part, model or layout the catalog cannot size."""

    def notes(self) -> Iterator[str]:
        for it in self.ruled_out.values():
            yield f"implausible, so kept on record and out of fits: {it}"
        for it in self.suspect.values():
            yield f"suspect: {it}"
        if self.without_datasheet:
            rows = counted(self.without_datasheet, "row")
            yield f"{rows} could not be held against a datasheet of this catalog"


def screen(check: Plausibility, rows: Rows) -> Screening:
    """Only the runs that are nearest to their bounds and furthest from them are predicted."""
    found = Screening()
    ends: list[list[tuple[float, int, ServingRow]]] = [[], [], [], []]
    for row, objection in verdicts(check, rows):
        if objection:
            _count(found.ruled_out, objection, row)
        elif not check.has_datasheet(row):
            found.without_datasheet += 1
        elif isinstance(row, ServingRow):
            for end, distance in zip(ends, _distances(check, row), strict=True):
                if distance:
                    add = heappush if len(end) < _AT_EACH_END else heappushpop
                    add(end, (distance, row.row, row))
    for _, row in sorted({number: row for end in ends for _, number, row in end}.items()):
        if objection := check.suspect(row):
            _count(found.suspect, objection, row)
    return found


def _distances(check: Plausibility, row: ServingRow) -> tuple[float, ...]:
    """Each is greatest for the oddest runs of one kind, and 0 for a time that is missing."""
    bound, crowd = check.bound(row), row.concurrency or 1
    assert bound
    tpot, ttft = (row.tpot_ms or 0) / bound.tpot_at(crowd), (row.ttft_ms or 0) / bound.ttft_ms
    return tpot, -tpot, ttft / crowd, -ttft


def _count(faults: dict[str, Objected], objection: Objection, row: Any) -> None:
    own = faults.setdefault(objection.reason, Objected(objection))
    own.count += 1
    if own.count <= _ROWS_NAMED:
        own.numbers.append(row.row)

"""Columns that no heading explains, and which the sheet's own figures show to change a run."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from statistics import geometric_mean, median

from registry.documents.kinds.measurement_rows import ROW_TYPES
from registry.importers.json_values import number_at

_NO_SETTINGS = {*ROW_TYPES["serving"].results, "measured_on", "requests"}
_NO_SETTINGS |= {"input_tokens_stdev", "output_tokens_stdev"}
_BEYOND_NOISE = {"tpot_ms": 1.25, "ttft_ms": 2.0}
"""Repeats of one run seldom differ by this factor."""
_MOST_VALUES = 8
_FIRST_RUNS = 10_000
_NUMBERS_A_RUN = re.compile(
    r"(?:\w+_)?(?:run|id|trial|rep|repeat|iteration|index|seed|file|filename|path|time|date|host)"
    r"|\w*timestamp"
)
_MEASURED = re.compile(r"-?\d*[.,]\d*[1-9]\d*|\d{4}-\d\d-.*")


class UnreadColumns:
    def __init__(self, headings: Iterable[str]) -> None:
        self._cells: dict[str, list[str]] = {
            name: [] for name in headings if not _NUMBERS_A_RUN.fullmatch(name)
        }
        self._runs: list[tuple[frozenset[tuple[str, str]], Mapping[str, str]]] = []

    def add(self, cells: Mapping[str, str], row: Mapping[str, str]) -> None:
        """A run by our columns, and by the sheet's headings."""
        if self._cells and len(self._runs) < _FIRST_RUNS:
            stated = ((name, text) for name, text in cells.items() if name not in _NO_SETTINGS)
            self._runs.append((frozenset((name, _rough(name, t)) for name, t in stated), cells))
            for name, column in self._cells.items():
                column.append(row[name])

    def decisive(self) -> tuple[str, str] | None:
        """The heading of one, and its effect on runs that are otherwise the same."""
        for name, column in self._cells.items():
            for time, noise in _BEYOND_NOISE.items() if _is_a_setting(column) else ():
                if (factor := self._effect(column, time)) > noise:
                    return name, f"differ {factor:.1f} times in {time}"
        return None

    def _effect(self, column: list[str], time: str) -> float:
        alike: dict[object, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
        for (settings, cells), value in zip(self._runs, column, strict=True):
            if (measured := number_at(cells.get(time)) or 0) > 0:
                alike[settings][value].append(measured)
        means = ([*map(geometric_mean, by_value.values())] for by_value in alike.values())
        return median([max(each) / min(each) for each in means if each[1:]] or [1])


def _rough(name: str, text: str) -> str:
    """The mean lengths of two runs seldom agree to the token."""
    is_length = name in ("input_tokens", "output_tokens")
    return f"{number:.2g}" if is_length and (number := number_at(text)) else text


def _is_a_setting(column: list[str]) -> bool:
    """It takes a few values, again and again. Two runs alone show one only by words, or a 0."""
    values = {*column}
    if not 1 < len(values) <= _MOST_VALUES or any(map(_MEASURED.fullmatch, values)):
        return False
    return 2 * len(values) <= len(column) or (len(values) == 2 and not all(map(number_at, values)))

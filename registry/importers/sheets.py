"""A table as a spreadsheet saves it: any usual separator, a title, empty rows, decimal commas."""

import csv
import io
import re
from collections.abc import Callable, Collection, Iterator
from itertools import islice
from typing import NamedTuple

from registry.documents.problems import counted
from registry.importers.decimal_marks import plain_number, proven_mark
from registry.importers.source import Source

_SEPARATORS = ",;\t|"
_TITLE_ROWS = 30
_SUMMARY = re.compile(r"((grand |sub)?totals?|sum|average|avg):?", re.IGNORECASE)


def heading(text: str) -> str:
    """`TTFT (ms)` is `ttft_ms`."""
    spelled = text.lower().replace("µ", "u").replace("μ", "u").replace("/", " per ")
    return "_".join(re.findall(r"[^\W_]+", spelled))


class _Header(NamedTuple):
    line: int
    separator: str
    headings: list[str]
    rows_above: int


class Sheet:
    """The header is the row, near the top, in which `is_known` holds for the most headings."""

    def __init__(self, source: Source, is_known: Callable[[str], bool], expected: str) -> None:
        self._source = source
        source.text()  # Refuses what is not UTF-8.
        candidates = (
            _Header(line, separator, [*map(heading, cells)], above)
            for separator in _SEPARATORS
            for above, (line, cells) in enumerate(islice(self._records(separator), _TITLE_ROWS))
        )
        header = max(
            candidates, key=lambda row: len({*filter(is_known, row.headings)}), default=None
        )
        if header is None or not any(map(is_known, header.headings)):
            source.refuse(1, "no row near the top names the columns", expected)
        self.line, self._separator, self.headings, above = header
        self._width = max(n for n, name in enumerate(self.headings, 1) if name)
        source.skip("row", "above the header", above)

    def require_once(self, names: Collection[str]) -> None:
        for name in names:
            if self.headings.count(name) > 1:
                self._source.refuse(self.line, f"two columns are named {name!r}", "keep one")

    def rows(
        self, numbers: Collection[str], results: Collection[str]
    ) -> Iterator[tuple[int, dict[str, str]]]:
        """Each row's line and its cells by heading. Those of `numbers` get a decimal point."""
        source, has_commas = self._source, self._separator == ","
        # Where commas separate and nothing is quoted, no cell can hold one.
        is_plain = has_commas and b'"' not in source.data
        texts = ((line, row[name]) for line, row in self._rows() for name in numbers)
        mark = None if is_plain else proven_mark(texts, source)
        for line, row in self._rows():
            if reason := self._why_not_data(row):
                source.skip("row", reason)
                continue
            for name in () if is_plain else (name for name in numbers if not row[name].isdigit()):
                its_mark = mark or ("." if has_commas and "," not in row[name] else None)
                row[name] = plain_number(row[name], its_mark, name in results, line, source)
            yield line, row

    def _why_not_data(self, row: dict[str, str]) -> str | None:
        """Joined files repeat their header. A summary's numbers would pass for a run's."""
        if all(heading(cell) == name for name, cell in row.items()):
            return "it repeats the header"
        name, label = next((item for item in row.items() if item[1]), ("", ""))
        if _SUMMARY.fullmatch(label) and name not in ("statistic", "redop"):
            return f"it starts with {label!r}, so it sums up other rows"
        return None

    def _rows(self) -> Iterator[tuple[int, dict[str, str]]]:
        for line, cells in self._records(self._separator, strict=True):
            if line > self.line:
                self._check_width(line, cells)
                yield line, dict(zip(self.headings, cells, strict=False))

    def _check_width(self, line: int, cells: list[str]) -> None:
        is_split = self._separator == "," and len(cells) > len(self.headings)
        is_long = is_split or any(cells[self._width :])
        if is_long or len(cells) < self._width:
            cause = f"the row has {counted(len(cells), 'cell')}, but the header has {self._width}"
            hint = "a decimal comma or an unquoted separator splits a cell" if is_long else ""
            self._source.refuse(line, cause, hint)

    def _records(self, separator: str, strict: bool = False) -> Iterator[tuple[int, list[str]]]:
        """Those that are not empty, each with its first line."""
        lines = io.TextIOWrapper(io.BytesIO(self._source.data), "utf-8-sig", newline="")
        reader = csv.reader(lines, delimiter=separator, strict=strict, skipinitialspace=True)
        line = 1
        try:
            for record in reader:
                if any(cells := [*map(str.strip, record)]):
                    yield line, cells
                line = reader.line_num + 1
        except csv.Error as error:
            if strict:
                self._source.refuse(line, f"a quote is not closed, or text follows it ({error})")

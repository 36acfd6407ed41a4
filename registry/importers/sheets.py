"""A table as a spreadsheet saves it: any usual separator, a title, empty rows, decimal commas."""

import csv
import re
from collections.abc import Callable, Collection, Iterator
from itertools import islice
from typing import NamedTuple

from registry.documents.problems import counted
from registry.documents.yaml.nodes import shown
from registry.importers.decimal_marks import check_size, plain_number, proven_mark
from registry.importers.failures import Failures
from registry.importers.source import Source

_SEPARATORS = ",;\t|"
_TITLE_ROWS = 30
_SUMMARY = re.compile(
    r"(?:(?:grand|sub|overall|geo|geometric)[ -]?)?"
    r"(?:totals?|sum|summary|overall|average|avg|mean|median|(?:max|min)(?:imum)?|count|range"
    r"|(?:std?|standard)[. _]*(?:dev|deviation|err|error)|std|sd|var|variance|p(?:50|9[\d.]+))"
    r"\.?(?: (?:of |\().*)?:?",
    re.IGNORECASE,
)
_LABELS = ("run", "run_id", "label", "name", "trial", "iteration", "repeat")
"""Headings under which a summary's label may stand after other cells."""
_NO_LABELS = ("statistic", "redop", "red_op", "reduce_op", "reduction", "reduction_op")
"""Headings under which `mean` or `max` describes one run."""


def heading(text: str) -> str:
    """`TTFT (ms)` is `ttft_ms`."""
    spelled = text.lower().replace("µ", "u").replace("μ", "u").replace("/", " per ")
    return "_".join(re.findall(r"[^\W_]+", spelled))


def _why_no_run(row: dict[str, str], no_labels: Collection[str]) -> str | None:
    """Joined files repeat their header. A summary's numbers would pass for a run's."""
    if all(heading(cell) == name for name, cell in row.items()):
        return "it repeats the header"
    first = next((cell for name, cell in row.items() if cell and name not in no_labels), "")
    if _SUMMARY.fullmatch(first):
        return f"it starts with {shown(first)}, so it sums up other rows"
    for name in _LABELS:
        if name in row and name not in no_labels and _SUMMARY.fullmatch(row[name]):
            return f"its {name} is {shown(row[name])}, so it sums up other rows"
    return None


class _Header(NamedTuple):
    line: int
    separator: str
    titles: list[str]
    headings: list[str]
    rows_above: int


class Sheet:
    """The header is the row, near the top, in which `is_known` holds for the most headings."""

    def __init__(self, source: Source, is_known: Callable[[str], bool], expected: str) -> None:
        self._source = source
        candidates = (
            _Header(line, separator, cells, [*map(heading, cells)], above)
            for separator in _SEPARATORS
            for above, (line, cells) in enumerate(islice(self._records(separator), _TITLE_ROWS))
        )
        header = max(
            candidates, key=lambda row: len({*filter(is_known, row.headings)}), default=None
        )
        if header is None or not any(map(is_known, header.headings)):
            source.refuse(1, "no row near the top names the columns", expected)
        self.line, self._separator, titles, self.headings, above = header
        self.titles = dict(zip(self.headings, titles, strict=True))
        """Each heading as the file spells it."""
        self._width = max(n for n, name in enumerate(self.headings, 1) if name)
        source.skip("row", "above the header", above)

    def require_once(self, names: Collection[str]) -> None:
        for name in names:
            if self.headings.count(name) > 1:
                self._source.refuse(self.line, f"two columns are named {name!r}", "keep one")

    def rows(
        self,
        numbers: Collection[str],
        results: Collection[str],
        sizes: Collection[str] = (),
        statistics: Collection[str] = (),
    ) -> Iterator[tuple[int, dict[str, str]]]:
        """Each run's line and its cells by heading. Those of `numbers` get a decimal point."""
        source, has_commas = self._source, self._separator == ","
        failures, no_labels = Failures(self.headings), {*_NO_LABELS, *statistics}

        def left_out(row: dict[str, str]) -> tuple[str, str] | None:
            if reason := _why_no_run(row, no_labels):
                return "row", reason
            return ("run", reason) if (reason := failures.why(row)) else None

        # Where commas separate and nothing is quoted, no cell can hold one.
        is_plain = has_commas and '"' not in source.text
        runs = ((line, row) for line, row in self._rows() if not left_out(row))
        texts = ((line, row[name]) for line, row in runs for name in numbers)
        mark = None if is_plain else proven_mark(texts, source)
        for line, row in self._rows():
            if why := left_out(row):
                source.skip(*why)
                continue
            for name in (name for name in numbers if not row[name].isdigit()):
                text = row[name]
                if not is_plain:
                    its_mark = mark or ("." if has_commas and "," not in text else None)
                    row[name] = plain_number(text, its_mark, name in results, line, source)
                if name in sizes:
                    check_size(text, row[name], has_commas and "," not in text, line, source)
            yield line, row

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
        lines = self._source.lines()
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

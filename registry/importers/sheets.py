"""A table as a spreadsheet saves it: any usual separator, a title, empty rows, decimal commas."""

import csv
import re
from collections.abc import Callable, Collection, Iterator
from itertools import islice
from typing import NamedTuple
from unicodedata import normalize

from registry.documents.problems import counted
from registry.documents.yaml.nodes import shown
from registry.importers.decimal_marks import check_size, plain_number, proven_mark
from registry.importers.failures import Failures
from registry.importers.headings import BYTES, NANOSECONDS, words
from registry.importers.json_values import number_at
from registry.importers.source import InputFile

_SEPARATORS = ",;\t|"
_TITLE_ROWS = 100
_NARROW = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)}
"""The full-width forms of ASCII, which East Asian keyboards type."""
_OTHER_UNITS = re.compile(
    r"|units?|count|n|pct|tok(?:en)?s?|req(?:uest)?s?|\w+ per \w+(?: per \w+)?"
)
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
_ENGINES = ("engine", "framework", "backend", "server", "runtime", "inference_engine")
"""Headings under which MAX is Modular's engine, in a row that names the rest of a run."""
_NAMES = ("model", "hardware", "gpu")


def heading(text: str) -> str:
    """`TTFT (ms)` is `ttft_ms`."""
    spelled = text.lower().replace("µ", "u").replace("μ", "u").replace("/", " per ")
    return "_".join(re.findall(r"[^\W_]+", spelled))


def is_comment(cells: list[str]) -> bool:
    """A cell such as `#3` numbers a run."""
    return bool(re.match(r"#(?!\d+$)|//|```", cells[0]))


def _why_a_summary(row: dict[str, str], no_labels: Collection[str]) -> str | None:
    """A summary's numbers would pass for a run's."""
    name, first = next(((n, c) for n, c in row.items() if c and n not in no_labels), ("", ""))
    is_engine = name in _ENGINES and first.lower() == "max" and all(row.get(n, n) for n in _NAMES)
    if _SUMMARY.fullmatch(first) and not is_engine:
        return f"it starts with {shown(first)}, so it sums up other rows"
    for name in _LABELS:
        if name in row and name not in no_labels and _SUMMARY.fullmatch(row[name]):
            return f"its {name} is {shown(row[name])}, so it sums up other rows"
    return None


def _are_units(cells: list[str]) -> bool:
    units = [*map(words, cells)]
    return any(units) and all(
        unit in NANOSECONDS or unit in BYTES or _OTHER_UNITS.fullmatch(unit) for unit in units
    )


def _with_unit(title: str, unit: str) -> str:
    """A count of tokens or requests needs none."""
    is_news = not words(title).endswith(f" {words(unit)}")
    is_needed = words(unit) in NANOSECONDS or words(unit) in BYTES or words(unit).count("per") > 1
    return f"{title} ({unit})" if title and is_news and is_needed else title


def _are_equal(one: str, other: str) -> bool:
    return one.lower() == other.lower() or number_at(one) == (number_at(other) or "no number")


class _Header(NamedTuple):
    line: int
    separator: str
    titles: list[str]
    headings: list[str]
    rows_above: int


class Sheet:
    """The header is the row, near the top, in which `is_known` holds for the most headings."""

    def __init__(self, source: InputFile, is_known: Callable[[str], bool], expected: str) -> None:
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
        self.line, self.separator, titles, self.headings, above = header
        self._last_line = self.line
        """Of the header, which may have its units in a second row."""
        line, below = next(islice(self._records(self.separator), above + 1, None), (0, []))
        if _are_units(below):
            self._last_line = line
            titles = [*map(_with_unit, titles, [*below, *[""] * len(titles)])]
            self.headings = [*map(heading, titles)]
        self.titles = dict(zip(self.headings, titles, strict=True))
        """Each heading as the file spells it."""
        self._width = max(n for n, name in enumerate(self.headings, 1) if name)
        self._twins: list[tuple[int, int, str]] = []
        """The places of two columns that must agree, and why."""
        source.skip("row", "above the header", above)

    def require_once(self, names: Collection[str]) -> None:
        """Columns that share one of these headings must agree in every row."""
        for name in {*names}:
            first, *others = [n for n, each in enumerate(self.headings) if each == name] or [0]
            self._twins += [(first, other, f"two columns are named {name!r}") for other in others]

    def require_same(self, name: str, other: str) -> None:
        """Two columns that mean the same must agree in every row."""
        places = self.headings.index(name), self.headings.index(other)
        self._twins.append((*places, f"{name!r} and {other!r} mean the same"))

    def cells(self, name: str) -> Iterator[tuple[int, str]]:
        """Those of one column, each with its line."""
        return ((line, row[name]) for line, row in self._rows())

    def rows(
        self,
        numbers: Collection[str],
        results: Collection[str],
        sizes: Collection[str] = (),
        statistics: Collection[str] = (),
    ) -> Iterator[tuple[int, dict[str, str]]]:
        """Each run's line and its cells by heading. Those of `numbers` get a decimal point."""
        source, has_commas = self._source, self.separator == ","
        failures, no_labels = Failures(self.titles), {*_NO_LABELS, *statistics}

        def doubt(row: dict[str, str]) -> tuple[str, str] | None:
            if reason := _why_a_summary(row, no_labels):
                return "row", reason
            return ("run", reason) if (reason := failures.why(row)) else None

        # Where commas separate and nothing is quoted, no cell can hold one.
        is_plain = has_commas and '"' not in source.text
        runs = ((line, row) for line, row in self._rows() if source.keep_doubtful or not doubt(row))
        texts = ((line, row[name]) for line, row in runs for name in numbers)
        mark = None if is_plain else proven_mark(texts, source)
        for line, row in self._rows(counts_skipped=True):
            if (why := doubt(row)) and source.doubt(*why):
                continue
            for name in (name for name in numbers if not row[name].isdigit()):
                text = row[name]
                if not is_plain:
                    its_mark = mark or ("." if has_commas and "," not in text else None)
                    row[name] = plain_number(text, its_mark, name in results, line, source)
                if name in sizes:
                    check_size(text, row[name], has_commas and "," not in text, line, source)
            yield line, row

    def records(self) -> Iterator[tuple[int, list[str]]]:
        """Every row that is not empty, the header and those above it too, with its first line."""
        return self._records(self.separator, strict=True)

    def check_width(self, line: int, cells: list[str], width: int, with_empty: int = 0) -> None:
        """Refuse a row that does not fill `width` cells, or that runs over them."""
        is_split = self.separator == "," and 0 < with_empty < len(cells)
        is_long = is_split or any(cells[width:])
        if is_long or len(cells) < width:
            cause = f"the row has {counted(len(cells), 'cell')}, but the header has {width}"
            hint = "a decimal comma or an unquoted separator splits a cell" if is_long else ""
            self._source.refuse(line, cause, hint)

    def _rows(self, counts_skipped: bool = False) -> Iterator[tuple[int, dict[str, str]]]:
        for line, cells in self.records():
            if line <= self._last_line:
                continue
            if reason := self._why_no_row(cells):
                self._source.skip("row", reason, counts_skipped)
                continue
            self.check_width(line, cells, self._width, len(self.headings))
            for first, other, alike in self._twins:
                one, two = cells[first] or cells[other], cells[other] or cells[first]
                if not _are_equal(one, two):
                    cause = f"{alike}, but hold {shown(one)} and {shown(two)}"
                    self._source.refuse(line, cause, "keep one")
                cells[first] = cells[other] = one
            yield line, dict(zip(self.headings, cells, strict=False))

    def _why_no_row(self, cells: list[str]) -> str | None:
        """Joined files repeat their header."""
        if all(heading(cell) == name for name, cell in zip(self.headings, cells, strict=False)):
            return "it repeats the header"
        return "it is a comment" if is_comment(cells) else None

    def _records(self, separator: str, strict: bool = False) -> Iterator[tuple[int, list[str]]]:
        """Those that are not empty, each with its first line."""
        lines = self._source.lines()
        reader = csv.reader(lines, delimiter=separator, strict=strict, skipinitialspace=True)
        line = 1
        try:
            for record in reader:
                if not all(map(str.isascii, record)):
                    record = [normalize("NFC", cell).translate(_NARROW) for cell in record]
                cells = [*map(str.strip, record)]
                if separator == "|":  # Markdown has a rule below the header, and emphasis.
                    is_rule = all(re.fullmatch(r"(?::?-+:?)?", cell) for cell in cells)
                    cells = [] if is_rule else [cell.strip("*`") for cell in cells]
                if any(cells):
                    yield line, cells
                line = reader.line_num + 1
        except csv.Error as error:
            if strict:
                self._source.refuse(line, f"a quote is not closed, or text follows it ({error})")

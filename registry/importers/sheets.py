"""A table as a spreadsheet saves it: any usual separator, a title, empty rows, decimal commas."""

import csv
import io
import re
from collections.abc import Callable, Collection, Iterator
from itertools import islice

from registry.documents.yaml.nodes import shown
from registry.importers.source import Source

_SEPARATORS = ",;\t|"
_TITLE_ROWS = 30
_GROUPED = r"[1-9]\d{{0,2}}(?:[{0}' \xa0\u202f]\d{{3}})+"
# By decimal mark: the numbers that can be written with it.
_FORMS = {
    mark: re.compile(rf"(?:\d*|{_GROUPED.format(other)})(?:[{mark}]\d+)?(?:[eE][-+]?\d+)?")
    for mark, other in (".,", ",.")
}


def heading(text: str) -> str:
    """`TTFT (ms)` is `ttft_ms`."""
    words = re.findall(r"[^\W_]+", text.replace("µ", "u").replace("μ", "u").replace("/", " per "))
    return "_".join(words).lower()


class Sheet:
    """The header is the row, near the top, in which `is_known` holds for the most headings."""

    def __init__(self, source: Source, is_known: Callable[[str], bool], expected: str) -> None:
        self._source, self._text = source, source.text()
        candidates = (
            (len(set(filter(is_known, map(heading, cells)))), -line, separator, cells)
            for separator in _SEPARATORS
            for line, cells in islice(self._records(separator, strict=False), _TITLE_ROWS)
        )
        known, line, self._separator, cells = max(
            candidates, key=lambda c: c[:2], default=(0, 0, "", [])
        )
        if not known:
            source.refuse(1, "no row near the top names the columns", expected)
        self.line, self.headings = -line, [heading(cell) for cell in cells]
        if above := sum(
            1
            for n, _ in islice(self._records(self._separator, strict=False), _TITLE_ROWS)
            if n < self.line
        ):
            source.skipped["row", "above the header"] += above

    def rows(
        self, numbers: Collection[str], results: Collection[str]
    ) -> Iterator[tuple[int, dict[str, str]]]:
        """Each row's line and its cells by heading. Those of `numbers` get a decimal point."""
        mark = self._decimal_mark(numbers)
        for line, row in self._rows():
            if row is None:
                self._source.skip("row", "it repeats the header")
                continue
            for name in numbers:
                if not row[name].isdigit():
                    row[name] = self._plain(row[name], mark, name in results, line)
            yield line, row

    def require_once(self, names: Collection[str]) -> None:
        for name in names:
            if self.headings.count(name) > 1:
                self._source.refuse(self.line, f"two columns are named {name!r}", "keep one")

    def _records(self, separator: str, strict: bool) -> Iterator[tuple[int, list[str]]]:
        lines = io.StringIO(self._text, newline="")
        reader = csv.reader(lines, delimiter=separator, strict=strict, skipinitialspace=True)
        line = 1
        try:
            for record in reader:
                if any(cells := [cell.strip() for cell in record]):
                    yield line, cells
                line = reader.line_num + 1
        except csv.Error as error:
            if strict:
                self._source.refuse(line, f"a quote is not closed, or text follows it ({error})")

    def _rows(self) -> Iterator[tuple[int, dict[str, str] | None]]:
        """None for a row that repeats the header, as where files were joined."""
        names = self.headings
        named = max(n for n, name in enumerate(names, 1) if name)
        for line, cells in self._records(self._separator, strict=True):
            if line <= self.line:
                continue
            if (
                len(cells) < named
                or any(cells[named:])
                or (len(cells) > len(names) and self._separator == ",")
            ):
                hint = (
                    "a decimal comma or an unquoted separator splits a cell"
                    if len(cells) > named
                    else ""
                )
                cause = f"the row has {len(cells)} cells, but the header has {named}"
                self._source.refuse(line, cause, hint)
            is_header = (
                heading(cells[named - 1]) == names[named - 1] and [*map(heading, cells)] == names
            )
            yield line, None if is_header else dict(zip(names, cells, strict=False))

    def _decimal_mark(self, numbers: Collection[str]) -> str | None:
        """The one that the file's numbers prove. Where commas separate, a point needs no proof."""
        proofs: dict[str, tuple[int, str]] = {}
        for line, row in self._rows():
            for text in (row[name] for name in numbers if not row[name].isdigit()) if row else ():
                if len(marks := _marks_that_fit(text)) == 1:
                    proofs.setdefault(marks[0], (line, text))
        if len(proofs) > 1:
            (_, (first_line, first)), (_, (line, text)) = proofs.items()
            cause = (
                f"{shown(text)} has another decimal mark than {shown(first)} on line {first_line}"
            )
            self._source.refuse(line, cause, "write every number with a decimal point")
        return next(iter(proofs), None)

    def _plain(self, text: str, mark: str | None, is_result: bool, line: int) -> str:
        marks = _marks_that_fit(text)
        if mark is None and self._separator == "," and "," not in text:
            mark = "."
        if (
            len(marks) > 1
            and (found := {*text} & {*".,"})
            and (not mark or (is_result and mark not in found))
        ):
            readings = " or ".join(_with_point(text, each) for each in marks)
            hint = (
                "write numbers with no separator of thousands, and some with other than 3 decimals"
            )
            self._source.refuse(line, f"{shown(text)} is ambiguous: it may be {readings}", hint)
        return _with_point(text, mark or marks[0]) if marks else text


def _marks_that_fit(text: str) -> list[str]:
    return [mark for mark, form in _FORMS.items() if form.fullmatch(text)]


def _with_point(text: str, mark: str) -> str:
    return re.sub(rf"[^\d{mark}eE+-]", "", text).replace(mark, ".")

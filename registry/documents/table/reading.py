"""A table's CSV file to checked rows, or to problems with their line and column."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from registry.documents import limits
from registry.documents.problem_log import too_many
from registry.documents.problems import Problem
from registry.documents.table.body import Body
from registry.documents.table.columns import BATCH_ROWS, RowChecker, RowType
from registry.documents.yaml.nodes import shown
from registry.errors import did_you_mean

_CELL = re.compile(r'(?: *"(?:[^"]|"")*")?[^,]*,')
_USE_IMPORT = "`registry import csv` reads that, and writes this file"


class _Line(NamedTuple):
    number: int
    text: str
    cells: list[str]


class _Stop(Exception):
    """Reading cannot go on; the reason has been reported."""


def read_table(data: bytes, file: str, row_type: RowType) -> tuple[Body | None, list[Problem]]:
    """The rows, or None if there is a problem."""
    reader = _Reader(file, row_type)
    try:
        reader.read(data)
    except _Stop:
        pass
    except UnicodeDecodeError:
        reader.problems.append(not_utf8(data, file))
    return None if reader.problems else reader.body, reader.problems


def not_utf8(data: bytes, file: str) -> Problem:
    """The problem of a file that failed to decode, at its first bad byte."""
    start = 0
    try:
        data.decode()
    except UnicodeDecodeError as error:
        start = error.start
    line, column = data.count(b"\n", 0, start) + 1, start - data.rfind(b"\n", 0, start)
    return Problem("error", file, line, column, None, "the file is not UTF-8; save it as UTF-8")


class _Reader:
    def __init__(self, file: str, row_type: RowType) -> None:
        self.body = Body(row_type)
        self.problems: list[Problem] = []
        self._file, self._row_type, self._checker = file, row_type, RowChecker(row_type)
        self._names: list[str] = []

    def read(self, data: bytes) -> None:
        lines = self._lines(data)
        if header := next(lines, None):
            self._read_header(header)
        while batch := list(islice(lines, BATCH_ROWS)):
            self._read_rows(batch)
        if not self.body and not self.problems:
            self._report(_Line(1, "", []), 0, "the table has no rows")

    def _lines(self, data: bytes) -> Iterator[_Line]:
        """The lines that are not empty. No cell holds a line break, so a line is a row."""
        for number, text in enumerate(io.TextIOWrapper(io.BytesIO(data), "utf-8-sig"), 1):
            if len(text) > limits.ROW_CHARACTERS:
                message = (
                    f"the line is longer than the limit of {limits.ROW_CHARACTERS:,} characters"
                )
                self._report(_Line(number, "", []), 0, message)
                raise _Stop
            if not text.strip(', \t\n"'):
                continue
            if cells := _split(text):
                yield _Line(number, text, cells)
            else:
                message = "a quote is not closed, or text follows it; a row takes one line"
                self._report(_Line(number, text, []), 0, message)

    def _read_header(self, header: _Line) -> None:
        columns = self._row_type.keys
        self._names = [cell.strip().lower() for cell in header.cells]
        if not columns.keys() & self._names:
            self._report(header, 0, _why_no_header(header.text, self._row_type))
            raise _Stop
        for index, name in enumerate(self._names):
            if name and name not in columns:
                hint = did_you_mean(name, columns) or f"; the columns are {', '.join(columns)}"
                self._report(header, index, f"unknown column {shown(name)}{hint}", name[:200])
            elif name and name in self._names[:index]:
                self._report(header, index, f"repeated column {name!r}; keep one", name)
        for name, column in columns.items():
            if column.required and name not in self._names:
                meaning = column.description.rstrip(".")
                self._report(header, 0, f"missing required column {name!r} ({meaning})", name)
        if self.problems:
            raise _Stop

    def _read_rows(self, batch: list[_Line]) -> None:
        width, has_unnamed = len(self._names), "" in self._names
        if has_unnamed or any(len(line.cells) != width for line in batch):
            batch = [line for line in batch if self._fits_header(line)]
        if not batch:
            return
        by_column = zip(*(line.cells for line in batch), strict=True)
        values, faults = self._checker.check(dict(zip(self._names, by_column, strict=True)))
        for row, name, message in faults:
            index = self._names.index(name) if name in self._names else 0
            self._report(batch[row], index, message, name)
        self.body.extend(values)
        if len(self.body) > limits.TABLE_ROWS:
            message = f"the table has more than the limit of {limits.TABLE_ROWS:,} rows; split it"
            self._report(batch[-1], 0, message)
            raise _Stop

    def _fits_header(self, line: _Line) -> bool:
        found, width = len(line.cells), len(self._names)
        if found != width:
            hint = "; a decimal comma or an unquoted comma splits a cell" if found > width else ""
            message = f"the row has {found} cells, but the header has {width}{hint}"
            self._report(line, min(found - 1, width), message)
            return False
        for index, (name, cell) in enumerate(zip(self._names, line.cells, strict=True)):
            if not name and cell.strip():
                self._report(line, index, f"{shown(cell)} is in a column that has no name")
        return True

    def _report(self, line: _Line, index: int, message: str, key: str | None = None) -> None:
        before = islice(_CELL.finditer(line.text), index)
        column = 1 + sum(len(cell[0]) for cell in before)
        if len(self.problems) == limits.FILE_PROBLEMS:
            message = too_many(limits.FILE_PROBLEMS, "error", "this file")
            self.problems.append(Problem("error", self._file, line.number, column, None, message))
            raise _Stop
        self.problems.append(Problem("error", self._file, line.number, column, key, message))


def _split(text: str) -> list[str]:
    """No cells, if its quotes are wrong."""
    if '"' not in text:
        return text.split(",")
    with suppress(csv.Error):
        return next(csv.reader([text], strict=True, skipinitialspace=True))
    return []


def _why_no_header(text: str, row_type: RowType) -> str:
    for separator, word in ((";", "semicolons"), ("\t", "tabs"), ("|", "bars")):
        if separator in text:
            return f"cells must be separated by commas, not {word}; {_USE_IMPORT}"
    return (
        f"the first line must name the columns ({', '.join(row_type.keys)}), "
        f"with no title above it, but is {shown(text.strip())}"
    )

"""Rows to stdout in the four formats, streamed; and messages to stderr."""

import csv
import os
import shutil
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import fields
from enum import StrEnum
from itertools import chain, islice
from typing import Any, TextIO

from registry.cli.text import cell, csv_cell, markdown, one_line, to_json, without_passwords
from registry.plain_text import spelled_out

Values = Sequence[Any]

_MEASURED_ROWS = 1000
_WIDEST_PADDING = 100
_NARROWEST = 16
_GAP = "  "


class Output(StrEnum):
    table = "table"
    json = "json"
    csv = "csv"
    markdown = "markdown"

    @property
    def is_for_people(self) -> bool:
        return self in (Output.table, Output.markdown)


def say(message: str) -> None:
    """A message for the user, apart from the results."""
    sys.stdout.flush()
    try:
        print(spelled_out(without_passwords(message)), file=sys.stderr)
    except OSError:
        discard(sys.stderr)


def discard(stream: TextIO) -> None:
    """Give up on a stream. Otherwise Python tries again as it exits, and fails."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def print_line(text: str, output: Output = Output.table) -> None:
    """A line of prose among tables."""
    print(f"{markdown(text)}\n" if output is Output.markdown else one_line(text))


def print_heading(text: str, output: Output, first: bool = False) -> None:
    gap = "" if first else "\n"
    print(f"{gap}### {markdown(text)}\n" if output is Output.markdown else gap + one_line(text))


def print_rows(columns: Sequence[str], rows: Iterable[Values], output: Output) -> None:
    if output is Output.json:
        _print_json_array(dict(zip(columns, row, strict=True)) for row in rows)
    elif output is Output.csv:
        lines = (map(csv_cell, row) for row in chain([columns], rows))
        csv.writer(sys.stdout, lineterminator="\n").writerows(lines)
    else:
        layout = _markdown_table if output is Output.markdown else _plain_table
        sys.stdout.writelines(f"{line}\n" for line in layout(columns, iter(rows)))


def print_records(model: type, records: Iterable[Any], output: Output) -> None:
    """Instances of a dataclass, a column for each field."""
    columns = [field.name for field in fields(model)]
    print_rows(columns, ([getattr(record, name) for name in columns] for record in records), output)


def print_object(content: Mapping[str, Any], output: Output = Output.json) -> None:
    """One JSON object; in the other formats, one row."""
    if output is Output.json:
        print(to_json(content, indent=2))
    else:
        print_rows(list(content), [list(content.values())], output)


def _print_json_array(objects: Iterable[Mapping[str, Any]]) -> None:
    opening = "["
    for content in objects:
        sys.stdout.write(f"{opening}\n  {to_json(content)}")
        opening = ","
    print("[]" if opening == "[" else "\n]")


def _numeric_columns(count: int, rows: Sequence[Values]) -> list[bool]:
    kinds = [{type(row[index]) for row in rows if row[index] is not None} for index in range(count)]
    return [bool(seen) and seen <= {int, float} for seen in kinds]


def _markdown_table(columns: Sequence[str], rows: Iterator[Values]) -> Iterator[str]:
    first = list(islice(rows, _MEASURED_ROWS))
    rules = ["---:" if numeric else "---" for numeric in _numeric_columns(len(columns), first)]
    yield f"| {' | '.join(map(markdown, columns))} |"
    yield f"| {' | '.join(rules)} |"
    for row in chain(first, rows):
        yield f"| {' | '.join(markdown(cell(value)) for value in row)} |"


def _plain_table(columns: Sequence[str], rows: Iterator[Values]) -> Iterator[str]:
    """Columns are as wide as the first rows need. Only on a terminal is long text cut."""
    first = list(islice(rows, _MEASURED_ROWS))
    numeric = _numeric_columns(len(columns), first)
    measured = [[cell(value) for value in row] for row in (columns, *first)]
    widths = [max(map(len, texts)) for texts in zip(*measured, strict=True)]
    most = _widest_that_fits(widths) if sys.stdout.isatty() else None
    widths = [min(width, most or _WIDEST_PADDING) for width in widths]
    widths = [max(width, len(name)) for width, name in zip(widths, measured[0], strict=True)]
    for texts in chain(measured, ([cell(value) for value in row] for row in rows)):
        cells = (
            text.rjust(width) if is_number else _cut(text, most and max(most, width)).ljust(width)
            for text, width, is_number in zip(texts, widths, numeric, strict=True)
        )
        yield _GAP.join(cells).rstrip()


def _widest_that_fits(widths: list[int]) -> int | None:
    """The widest a column may be for a line to fit; None if it fits anyway or never can."""
    room = shutil.get_terminal_size().columns - len(_GAP) * (len(widths) - 1)
    if sum(widths) <= room:
        return None
    fitting = (m for m in range(room, _NARROWEST, -1) if sum(min(w, m) for w in widths) <= room)
    return next(fitting, _WIDEST_PADDING // 2)


def _cut(text: str, width: int | None) -> str:
    return text if width is None or len(text) <= width else f"{text[: width - 1]}…"

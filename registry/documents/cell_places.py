"""Where the cells of a CSV or Markdown table stand in a text, by their heading or label."""

import re
from collections.abc import Hashable, Iterator

Place = tuple[int, int]

_SEPARATORS = ",;\t|"
_LONGEST_HEADER = 20_000
_MOST_COLUMNS = 1000


class CellFinder:
    """Finds them in one text. It reads a header and a column once, however often it is asked."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._header: tuple[Hashable, list[Place], dict[int, int], int] = (None, [], {}, 0)
        self._searched: dict[Hashable, range] = {}

    def labelled(self, start: int, end: int, purpose: Hashable) -> Iterator[Place]:
        """The cells below the heading that ends here, or the one beside this label of a row."""
        text = self._text
        before, after = text[max(0, start - 3) : start], text[end : end + 80].lstrip('" ')
        marks = (after[:1], before.rstrip('" ')[-1:])
        separator = next((mark for mark in marks if mark and mark in _SEPARATORS), "")
        lowest = max(0, start - _LONGEST_HEADER)
        line = text.rfind("\n", lowest, start) + 1
        if not separator or (lowest and not line):
            return
        header, columns, below = self._header_at(line, separator)
        if len(columns) < 2 or end not in columns or start - header[columns[end]][0] > 30:
            return
        column, last = columns[end], next(reversed(columns.values()))
        above = text[text.rfind("\n", 0, max(0, line - 1)) + 1 : line]
        if len(columns) == 2 and column < last and separator in above:
            yield header[last]
        elif line not in self._searched.get(key := (purpose, separator, column), ()):
            is_table = False
            for row, stop in _rows(text, below, separator):
                if last < len(row) and (is_table or len(row) <= len(header)):
                    is_table, self._searched[key] = True, range(line, stop)
                    if text[slice(*row[column])] != text[slice(*header[column])]:
                        yield row[column]
                elif row[0][0] < row[-1][1] and (not is_table or separator == "|"):
                    return

    def _header_at(self, line: int, separator: str) -> tuple[list[Place], dict[int, int], int]:
        """Its cells, the columns of the filled ones by their ends, and the row's end."""
        if self._header[0] != (line, separator):
            cells, below = next(_rows(self._text, line, separator, line + _LONGEST_HEADER))
            is_json = re.search(r'^[{\[]|":\s', self._text[line:below])
            is_too_long = below - line >= _LONGEST_HEADER or len(cells) > _MOST_COLUMNS
            columns = (
                {} if is_json or is_too_long else {b: n for n, (a, b) in enumerate(cells) if a < b}
            )
            self._header = (line, separator), cells, columns, below
        return self._header[1:]


def _rows(
    text: str, start: int, separator: str, end: int | None = None
) -> Iterator[tuple[list[Place], int]]:
    """Each row's cells, without their quotes and the spaces around them, and the row's end."""
    cell = re.compile(
        rf' *+(?:"((?:[^"]|"")*+)" *(?=[{separator}\r\n]|\Z)|([^{separator}\r\n]*+))(\r\n|.|\Z)',
        re.DOTALL,
    )
    row = []
    for found in cell.finditer(text, start, end or len(text)):
        first, last = found.span(1 if found[1] is not None else 2)
        row.append((first, first + len(text[first:last].rstrip())))
        if found[3] != separator:
            yield row, found.end()
            row = []

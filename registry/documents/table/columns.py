"""A table's columns, and checking their cells. A column is declared as a document's key is."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import fields
from typing import Any, NamedTuple

from registry.documents.keys.records import Key, Record
from registry.documents.keys.scalars import BadValue, Name, Number
from registry.documents.table.body import BATCH_ROWS, Columns
from registry.documents.yaml.nodes import Checker, Node, shown

NO_VALUE = frozenset({"null", "none", "nan", "n/a", "na", "#n/a", "-"})
_PLAIN_DECIMALS = re.compile(r"(?:(?:0|[1-9][0-9]{0,14}+)(?:\.[0-9]{1,30}+)?+\n)*+")


class Fault(NamedTuple):
    """What is wrong with one cell of a batch of rows."""

    row: int
    """Its index in the batch."""
    column: str
    message: str


RowRules = Callable[[Mapping[str, Sequence[Any]]], Iterator[Fault]]
"""Rules that span a row's cells. They get a batch, column by column."""


class Label(Name):
    """A short text in a cell, which a spreadsheet shows as text."""

    def read(self, node: Node, key: str, check: Checker) -> Any:
        text = super().read(node, key, check)
        if text.casefold() in NO_VALUE:
            raise BadValue(f"is {shown(text)}; leave the cell empty if it has no value")
        if text[0] in "=+-@":
            raise BadValue(f"is {shown(text)}, which a spreadsheet would run as a formula")
        if not text.isprintable():
            raise BadValue(f"is {shown(text)}, which has a character that cannot be printed")
        return text


class RowType(Record):
    """The columns of one type of table, declared by a dataclass whose first field is `row`."""

    def __init__(
        self, model: type, results: tuple[str, ...], row_rules: RowRules | None = None
    ) -> None:
        super().__init__(model)
        self.results = results
        """The columns that were measured. The others are the set-up."""
        self.row_rules = row_rules
        self.defaults = {
            item.name: item.default
            for item in fields(model)
            if item.name in self.keys and not self.keys[item.name].required
        }

    def row(self, number: int, values: Sequence[Any]) -> Any:
        return self._construct(dict(zip(self.keys, values, strict=True), row=number))

    def filled(self, values: Sequence[Any]) -> dict[str, Any]:
        """A row's cells by column, without the empty ones."""
        cells = zip(self.keys, values, strict=True)
        return {name: value for name, value in cells if value is not None}


class _Cells(dict[str, Any]):
    """One column's values by their text. Most cells repeat, and so are checked once."""

    def __init__(self, column: Key, default: Any) -> None:
        self._column, self._default, self._check = column, default, Checker("")
        self.faults: dict[str, str] = {}

    def convert(self, texts: Sequence[str]) -> list[Any]:
        """Results seldom repeat, so plain ones are checked a whole column at a time."""
        if type(self._column.type) is Number and _are_plain_decimals(texts):
            numbers = list(map(float, texts))
            if min(numbers) > 0:
                return numbers
        if len(self) > 2 * BATCH_ROWS:
            self.clear()
        return list(map(self.__getitem__, texts))

    def __missing__(self, cell: str) -> Any:
        column, value = self._column, self._default
        try:
            if text := cell.strip():
                value = column.type.read(text, column.name, self._check)
            elif column.required:
                raise BadValue(f"is empty ({column.description.rstrip('.')})")
        except BadValue as bad:
            self.faults[cell] = f"{column.name} {bad}"
            value = cell
        self[cell] = value
        return value


def _are_plain_decimals(texts: Sequence[str]) -> bool:
    lines = "\n".join(texts) + "\n"
    return lines.count("\n") == len(texts) and bool(_PLAIN_DECIMALS.fullmatch(lines))


class RowChecker:
    """Turns batches of cells into values."""

    def __init__(self, row_type: RowType) -> None:
        self._rules = row_type.row_rules
        self._columns = {
            name: _Cells(column, row_type.defaults.get(name))
            for name, column in row_type.keys.items()
        }

    def check(self, cells: Mapping[str, Sequence[str]]) -> tuple[Columns, list[Fault]]:
        """A column that is not among `cells` is empty. A faulty cell keeps its text."""
        empty = [""] * len(next(iter(cells.values())))
        values: dict[str, list[Any]] = {}
        faults: list[Fault] = []
        for name, known in self._columns.items():
            texts = cells.get(name, empty)
            values[name] = known.convert(texts)
            if known.faults:
                faulty = ((row, text) for row, text in enumerate(texts) if text in known.faults)
                faults += [Fault(row, name, known.faults[text]) for row, text in faulty]
        faults += self._rules(values) if self._rules else ()
        return list(values.values()), sorted(faults, key=lambda fault: fault.row)

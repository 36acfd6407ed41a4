"""A table's columns, and checking their cells. A column is declared as a document's key is."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import fields
from inspect import signature
from typing import Any, NamedTuple

from registry.documents.keys.records import Key, Record, keys_of
from registry.documents.keys.scalars import BadValue, Name, Number
from registry.documents.yaml.nodes import Checker, Node, shown
from registry.phrases import worded

BATCH_ROWS = 4000
NO_VALUE = frozenset({"null", "none", "nan", "n/a", "na", "#n/a", "-"})
_PLAIN_DECIMALS = re.compile(r"(?:(?:0|[1-9][0-9]{0,14}+)(?:\.[0-9]{1,30}+)?+\n)*+")

Columns = list[Any]
"""Some rows, as a sequence of values for each column."""


class Fault(NamedTuple):
    """What is wrong with one cell of a batch of rows."""

    row: int
    """Its index in the batch."""
    column: str
    message: str


Rule = Callable[..., str | None]
"""Says why some cells cannot go together. Its parameters name them; the first is at fault."""


class CellText(Name):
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
    """The columns of one type of table, declared by a dataclass that also has the field `row`.

    `order` names the columns as hashes and digests take them, so it is only ever appended to.
    `implied` names those with a default that came after a release. They hold it as an empty cell,
    which is what that release's rows have.
    """

    def __init__(
        self,
        model: type,
        results: tuple[str, ...],
        rules: Sequence[Rule] = (),
        *,
        order: str = "",
        implied: Sequence[str] = (),
    ) -> None:
        declared = {column.name: column for column in keys_of(model)}
        super().__init__(model, [declared[name] for name in order.split() or declared])
        if left_out := declared.keys() - self.keys.keys():
            raise TypeError(f"append {', '.join(left_out)} to the order of {model.__name__}")
        self.results = results
        """The columns that were measured. The others are the set-up."""
        self.rules = {rule: tuple(signature(rule).parameters) for rule in rules}
        self.defaults = {
            item.name: item.default
            for item in fields(model)
            if item.name in self.keys and not self.keys[item.name].required
        }
        self.implied = {name: self.defaults[name] for name in implied}

    def row(self, number: int, values: Sequence[Any]) -> Any:
        return self._construct(self.filled(values) | {"row": number})

    def filled(self, values: Sequence[Any]) -> dict[str, Any]:
        """A row's cells by column, without the empty ones."""
        cells = zip(self.keys, values, strict=True)
        return {name: value for name, value in cells if value is not None}


class _Cells(dict[str, Any]):
    """One column's values by their text. Most cells repeat, and so are checked once."""

    def __init__(self, column: Key, default: Any, is_implied: bool) -> None:
        self._column, self._default, self._check = column, default, Checker("")
        self._is_implied = is_implied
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
        if self._is_implied and value == self._default:
            value = None
        self[cell] = value
        return value


def _are_plain_decimals(texts: Sequence[str]) -> bool:
    lines = "\n".join(texts) + "\n"
    return lines.count("\n") == len(texts) and bool(_PLAIN_DECIMALS.fullmatch(lines))


class RowChecker:
    """Turns batches of cells into values."""

    def __init__(self, row_type: RowType) -> None:
        self._row_type = row_type
        self._columns = {
            name: _Cells(column, row_type.defaults.get(name), name in row_type.implied)
            for name, column in row_type.keys.items()
        }

    def check(self, cells: Mapping[str, Sequence[str]]) -> tuple[Columns, list[Fault]]:
        """A column that is not among `cells` is empty. A faulty cell keeps its text."""
        count = len(next(iter(cells.values())))
        values: dict[str, list[Any]] = {}
        faults: list[Fault] = []
        for name, known in self._columns.items():
            texts = cells.get(name)
            values[name] = [known[""]] * count if texts is None else known.convert(texts)
            if known.faults:
                faulty = ((n, t) for n, t in enumerate(texts or [""] * count) if t in known.faults)
                faults += [Fault(row, name, known.faults[text]) for row, text in faulty]
        faults += self._conflicts(values, {fault[:2] for fault in faults})
        return list(values.values()), sorted(faults, key=lambda fault: fault.row)

    def _conflicts(
        self, values: Mapping[str, list[Any]], unreadable: set[tuple[int, str]]
    ) -> Iterator[Fault]:
        """The faults that span a row's cells, skipping rows in which one of them is unreadable."""
        for rule, names in self._row_type.rules.items():
            rows = list(zip(*(values[name] for name in names), strict=True))
            unjudged = {rows[row] for row, name in unreadable if name in names}
            reasons = {cells: why for cells in set(rows) - unjudged if (why := rule(*cells))}
            for row, cells in enumerate(rows) if reasons else ():
                if cells in reasons:
                    yield Fault(row, names[0], worded(reasons[cells], str))

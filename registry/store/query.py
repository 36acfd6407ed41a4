"""A user's one read-only statement, run against the views at any revision."""

import json
import math
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from registry.arguments import REAL
from registry.documents import limits
from registry.errors import ReadOnlyQueryError, RefusedError, UsageError
from registry.phrases import Phrase
from registry.store.snapshot import Snapshot
from registry.store.sql_text import SqlToken, tokenize
from registry.store.true_views import with_true_views

_READING_VERBS = ("select", "with", "values", "table")


class Row(tuple[Any, ...]):
    """A tuple whose values also go by column name: `row[0]`, `row["chip"]`, `row.chip`."""

    columns: Mapping[str, int]

    def keys(self) -> list[str]:
        return list(self.columns)

    def __getitem__(self, key: Any) -> Any:
        return super().__getitem__(self.columns[key] if isinstance(key, str) else key)

    def __getattr__(self, name: str) -> Any:
        if name not in self.__dict__.get("columns", ()):
            raise AttributeError(name)
        return self[name]

    @property
    def _fields(self) -> list[str]:
        """What pandas takes for the column names."""
        return self.keys()


@dataclass(frozen=True)
class RowStream:
    """A result that is read as it is iterated."""

    columns: list[str]
    """A repeated name gets a suffix: `name`, `name_2`."""
    values: Iterator[tuple[Any, ...]]

    def __iter__(self) -> Iterator[Row]:
        columns = {name: index for index, name in enumerate(self.columns)}
        for values in self.values:
            row = Row(values)
            row.columns = columns
            yield row


@contextmanager
def run_query(
    snapshot: Snapshot, sql: str, parameters: Mapping[str, Any], timeout: float | None
) -> Iterator[RowStream]:
    timeout = REAL.check_optional("timeout", timeout)
    if timeout is not None and not 0 < timeout < math.inf:
        raise UsageError("the timeout must be a positive number of seconds")
    tokens = _one_reading_statement(sql, snapshot.connection.dialect.name)
    tokens, gained = with_true_views(snapshot, tokens)
    parameters = {**parameters, **gained}
    names = list(dict.fromkeys(t.text[1:] for t in tokens if t.kind == "parameter"))
    values = [_bindable(name, parameters) for name in names]
    marks = {f":{name}": snapshot.backend.placeholder(n) for n, name in enumerate(names, 1)}
    text = "".join(marks[t.text] if t.kind == "parameter" else t.text for t in tokens)
    with snapshot.backend.run_user_query(snapshot.connection, text, values, timeout) as result:
        yield RowStream(_distinct(result[0]), result[1])


def _one_reading_statement(sql: str, dialect: str) -> list[SqlToken]:
    if "\0" in sql:
        raise RefusedError("the query holds a NUL character")
    tokens = list(tokenize(sql.removeprefix("\ufeff"), dialect))
    while tokens and (tokens[-1].kind == "skip" or tokens[-1].text == ";"):
        tokens.pop()
    first = next((token for token in tokens if token.kind != "skip"), None)
    if first is None:
        raise UsageError("the query is empty")
    if any(token.text == ";" for token in tokens):
        raise ReadOnlyQueryError
    if first.word not in _READING_VERBS and first.text != "(":
        raise ReadOnlyQueryError
    return tokens[tokens.index(first) :]


def _bindable(name: str, parameters: Mapping[str, Any]) -> Any:
    if name not in parameters:
        raise UsageError(
            f"the query needs a value for :{name}", Phrase("pass {params} {name}=VALUE", name=name)
        )
    value = parameters[name]
    if hasattr(value, "tolist"):  # NumPy's, which SQLite would take for a blob
        value = value.tolist()
    if isinstance(value, int) and not limits.INTEGERS.start <= value < limits.INTEGERS.stop:
        raise RefusedError(f"the value of :{name} is past the limit of 64 bits for an integer")
    return json.dumps(value) if isinstance(value, list | dict) else value


def _distinct(names: list[str]) -> list[str]:
    distinct: list[str] = []
    for name in names:
        candidate, number = name, 1
        while candidate in distinct or (number > 1 and candidate in names):
            number += 1
            candidate = f"{name}_{number}"
        distinct.append(candidate)
    return distinct

"""A user's one read-only statement, run against the views at any revision."""

import json
import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from registry.documents import limits
from registry.errors import ReadOnlyQueryError, RefusedError, UsageError
from registry.phrases import Phrase
from registry.store import caches, tables
from registry.store.snapshot import Snapshot
from registry.store.sql_text import Token, names_in, tokenize
from registry.store.views import VIEWS, view_sql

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
    if timeout is not None and not 0 < timeout < math.inf:
        raise UsageError("the timeout must be a positive number of seconds")
    tokens = _one_reading_statement(sql, snapshot.connection.dialect.name)
    tokens, parameters = _with_true_views(snapshot, tokens, parameters)
    names = list(dict.fromkeys(t.text[1:] for t in tokens if t.kind == "parameter"))
    values = [_bindable(name, parameters) for name in names]
    marks = {f":{name}": snapshot.backend.placeholder(n) for n, name in enumerate(names, 1)}
    text = "".join(marks[t.text] if t.kind == "parameter" else t.text for t in tokens)
    with snapshot.backend.run_user_query(snapshot.connection, text, values, timeout) as result:
        yield RowStream(_distinct(result[0]), result[1])


def _one_reading_statement(sql: str, dialect: str) -> list[Token]:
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


def _with_true_views(
    snapshot: Snapshot, tokens: list[Token], parameters: Mapping[str, Any]
) -> tuple[list[Token], Mapping[str, Any]]:
    """Hide the stored views behind CTEs, if they show another revision or stale values."""
    meaningful = [token for token in tokens if token.kind != "skip"]
    is_past = snapshot.revision != snapshot.head
    if is_past:
        _refuse_what_would_read_the_present(snapshot, meaningful)
    views = _views_named(meaningful)
    stand_ins = list(caches.stand_ins(snapshot.connection, views)) if views else []
    if not views or not (is_past or stand_ins):
        return tokens, parameters
    dialect = snapshot.connection.dialect
    ctes = [f"{cache.name} AS MATERIALIZED ({cache.query})" for cache in stand_ins]
    ctes += [f"{v} AS NOT MATERIALIZED ({view_sql(v, dialect, snapshot.revision)})" for v in views]
    rows = {cache.name: cache.rows for cache in stand_ins}
    opening = list(tokenize(f"WITH {', '.join(ctes)} ", dialect.name))
    return _after_ctes(opening, tokens, meaningful), {**parameters, **rows}


def _views_named(tokens: Sequence[Token]) -> list[str]:
    named = {token.as_name for token in tokens}
    own = {token.word for index, token in enumerate(tokens) if _names_a_cte(tokens, index)}
    return [view for view in VIEWS if view in named - own]


def _names_a_cte(tokens: Sequence[Token], index: int) -> bool:
    return [later.word or later.text for later in tokens[index + 1 : index + 3]] == ["as", "("]


def _after_ctes(opening: list[Token], tokens: list[Token], meaningful: list[Token]) -> list[Token]:
    """Put our WITH clause first, or its CTEs first in the query's own."""
    if tokens[0].word != "with":
        return [*opening, *tokens]
    is_recursive = len(meaningful) > 1 and meaningful[1].word == "recursive"
    after = tokens.index(meaningful[1]) + 1 if is_recursive else 1
    return [*tokens[:after], *opening[1:], Token("sign", ","), *tokens[after:]]


def _refuse_what_would_read_the_present(snapshot: Snapshot, tokens: Sequence[Token]) -> None:
    inspector = sa.inspect(snapshot.connection)
    own_views = _view_names(inspector) - set(VIEWS)
    for name in _views_with_a_schema(inspector, tokens):
        if name not in VIEWS:
            raise _out_of_reach(name)
        raise RefusedError(Phrase("with {at}, write {name} without its schema's name", name=name))
    for index, name in enumerate(names_in(tokens, inspector.dialect.name)):
        if name in own_views or name in tables.metadata.tables:
            raise _out_of_reach(name)
        if name in VIEWS and _names_a_cte(tokens, index):
            raise RefusedError(
                Phrase("with {at}, a CTE cannot be named {name}, as a view is", name=name)
            )


def _views_with_a_schema(inspector: sa.Inspector, tokens: Sequence[Token]) -> Iterator[str]:
    """Those written as SCHEMA.VIEW. The registry's schema need not be the role's default."""
    names = [token.as_name or token.text for token in tokens]
    pairs = [(names[n - 1], names[n + 1]) for n in range(1, len(names) - 1) if names[n] == "."]
    for schema in inspector.get_schema_names() if pairs else ():
        wanted = [name for prefix, name in pairs if prefix == schema.lower()]
        if wanted and schema != "information_schema":
            views = _view_names(inspector, schema)
            yield from (name for name in wanted if name in views)


def _view_names(inspector: sa.Inspector, schema: str | None = None) -> set[str]:
    names = inspector.get_view_names(schema)
    with suppress(NotImplementedError):  # SQLite has none.
        names = [*names, *inspector.get_materialized_view_names(schema)]
    return {name.lower() for name in names}


def _out_of_reach(name: str) -> RefusedError:
    return RefusedError(Phrase("{at} reaches only the registry's own views, not {name}", name=name))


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

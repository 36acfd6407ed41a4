"""Hiding the stored views behind CTEs, if they show another revision or stale values."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

import sqlalchemy as sa

from registry.errors import RefusedError
from registry.phrases import Phrase
from registry.store import caches, tables
from registry.store.snapshot import Snapshot
from registry.store.sql_text import SqlToken, outer_ctes, tables_read, tokenize
from registry.store.views import VIEWS, view_sql


def with_true_views(
    snapshot: Snapshot, tokens: list[SqlToken]
) -> tuple[list[SqlToken], dict[str, Any]]:
    """The query to run, and the parameters that it has gained."""
    meaningful = [token for token in tokens if token.kind != "skip"]
    is_past = snapshot.revision != snapshot.head
    if is_past:
        _refuse_what_would_read_the_present(sa.inspect(snapshot.connection), meaningful)
    named = {token.as_name for token in meaningful} - outer_ctes(meaningful).keys()
    views = [view for view in VIEWS if view in named]
    stand_ins = list(caches.stand_ins(snapshot.connection, views)) if views else []
    if not views or not (is_past or stand_ins):
        return tokens, {}
    dialect = snapshot.connection.dialect
    ctes = [f"{cache.name} AS MATERIALIZED ({cache.query})" for cache in stand_ins]
    ctes += [f"{v} AS NOT MATERIALIZED ({view_sql(v, dialect, snapshot.revision)})" for v in views]
    clause = list(tokenize(f"WITH {', '.join(ctes)} ", dialect.name))
    return _after(clause, tokens, meaningful), {cache.name: cache.rows for cache in stand_ins}


def _after(
    clause: list[SqlToken], tokens: list[SqlToken], meaningful: list[SqlToken]
) -> list[SqlToken]:
    """Put our WITH clause first, or its CTEs first in the query's own."""
    if tokens[0].word != "with":
        return [*clause, *tokens]
    after = tokens.index(meaningful[1]) + 1 if _is_recursive(meaningful) else 1
    return [*tokens[:after], *clause[1:], SqlToken("sign", ","), *tokens[after:]]


def _is_recursive(tokens: Sequence[SqlToken]) -> bool:
    return [token.word for token in tokens[:2]] == ["with", "recursive"]


def _refuse_what_would_read_the_present(
    inspector: sa.Inspector, tokens: Sequence[SqlToken]
) -> None:
    dialect = inspector.dialect.name
    for name in _views_with_a_schema(inspector, tokens):
        if name not in VIEWS:
            raise _out_of_reach(name)
        raise RefusedError(Phrase("with {at}, write {name} without its schema's name", name=name))
    present = (_view_names(inspector) - set(VIEWS)) | tables.metadata.tables.keys()
    for name in tables_read(tokens, dialect):
        if name in present:
            raise _out_of_reach(name)
    # Until a CTE is complete, its name still means the stored view on Postgres.
    for name, end in () if _is_recursive(tokens) else outer_ctes(tokens).items():
        if name in VIEWS and name in tables_read(tokens[:end], dialect):
            template = "with {at}, a CTE cannot be named {name} if that view is read too"
            raise RefusedError(Phrase(template, name=name))


def _views_with_a_schema(inspector: sa.Inspector, tokens: Sequence[SqlToken]) -> Iterator[str]:
    """The views that a query writes as SCHEMA.VIEW, in any schema."""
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

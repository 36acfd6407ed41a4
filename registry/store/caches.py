"""Keeping derived values in step with the versions and the formulas."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

import sqlalchemy as sa

from registry.errors import FaultError
from registry.store import tables
from registry.store.backends.base import Values
from registry.store.backends.functions import JsonField, JsonItems
from registry.store.derived import Derived
from registry.store.kinds import STORED_KINDS
from registry.store.stored_kind import StoredKind

CACHED = [(stored, stored.derived) for stored in STORED_KINDS if stored.derived]
_AT_ONCE = 100


def refresh(connection: sa.Connection) -> None:
    """Add the rows that are missing, and replace those of other formulas."""
    for stored, derived in CACHED:
        uncached = ~_is_cached(stored, derived)
        _write(connection, derived, _worked_out(connection, stored, derived, uncached))


def rebuild(connection: sa.Connection) -> None:
    """Work out every cached row again, and write those that differ."""
    for stored, derived in CACHED:
        _write(connection, derived, _worked_out(connection, stored, derived, sa.true()))


def wrong_rows(connection: sa.Connection) -> Iterator[str]:
    """The caches with a row that names this release's formulas, but is not what they give."""
    for stored, derived in CACHED:
        expected = set(_worked_out(connection, stored, derived, _is_cached(stored, derived)))
        if not expected <= set(_held(connection, derived).values()):
            yield derived.table.name


def _write(connection: sa.Connection, derived: Derived, worked_out: Iterator[Values]) -> None:
    """Write the rows that differ. Never a DELETE: a role that may ingest has no right to that."""
    cache, rows = derived.table, list(worked_out)
    held = _held(connection, derived) if rows else {}
    for row in rows:
        values = dict(zip(cache.c.keys(), row, strict=True))
        if row[0] not in held:
            connection.execute(cache.insert(), values)
        elif row != held[row[0]]:
            connection.execute(cache.update().where(cache.c.row_id == row[0]), values)


def _held(connection: sa.Connection, derived: Derived) -> dict[int, Values]:
    query = sa.select(*tables.as_stored(list(derived.table.c)))
    return {row.row_id: tuple(row) for row in connection.execute(query)}


class StandIn(NamedTuple):
    """A query that gives what a cache should hold, from the parameter of the cache's name."""

    name: str
    query: str
    rows: list[dict[str, Any]]


def stand_ins(connection: sa.Connection, views: Collection[str]) -> Iterator[StandIn]:
    """A query in place of each cache that is out of date and that one of the views reads."""
    from registry.store.views import view_sql  # An ingest has no other use for the views.

    dialect = connection.dialect
    for stored, derived in CACHED:
        cache = derived.table
        uncached = sa.select(stored.table).where(_is_logged(stored), ~_is_cached(stored, derived))
        if connection.scalar(sa.select(uncached.exists())) and any(
            cache.name in view_sql(view, dialect) for view in views
        ):
            rows = _worked_out(connection, stored, derived, sa.true())
            named = [dict(zip(cache.c.keys(), row, strict=True)) for row in rows]
            yield StandIn(cache.name, _query_over_json(cache, dialect), named)


def _is_cached(stored: StoredKind, derived: Derived) -> sa.ColumnElement[bool]:
    cache = derived.table
    own = cache.c.row_id == stored.table.c.row_id
    return sa.exists().where(own, cache.c.formulas == derived.formulas)


def _is_logged(stored: StoredKind) -> sa.ColumnElement[bool]:
    head = sa.select(sa.func.max(tables.revisions.c.revision)).scalar_subquery()
    return stored.table.c.valid_from <= head


def _worked_out(
    connection: sa.Connection, stored: StoredKind, derived: Derived, chosen: sa.ColumnElement[bool]
) -> Iterator[Values]:
    query = sa.select(stored.table).where(_is_logged(stored), chosen)
    for version in connection.execute(query.execution_options(yield_per=_AT_ONCE)):
        # A damaged version must not stop the upgrade that `verify` needs to report it.
        with suppress(FaultError):
            yield derived.row_of(version.row_id, stored.entity_in(version))


def _query_over_json(table: sa.Table, dialect: sa.Dialect) -> str:
    item = JsonItems(sa.literal_column(f":{table.name}")).table_valued("value", name="item")
    query = sa.select(
        *(sa.cast(JsonField(item.c.value, str(c.name)), c.type).label(c.name) for c in table.c)
    )
    return str(query.compile(dialect=dialect, compile_kwargs={"literal_binds": True}))

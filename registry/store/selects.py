"""What the views' definitions share."""

from collections.abc import Callable, Iterable
from typing import Any

import sqlalchemy as sa

from registry.store.tables import alive, revisions

At = sa.ColumnElement[int]
"""The revision that a view shows: a number, or the query for the latest."""
Select = sa.Select[*tuple[Any, ...]]
Query = Select | sa.CompoundSelect[*tuple[Any, ...]]
Columns = list[sa.ColumnElement[Any]]
View = Callable[[At], Query]
Shown = Callable[[sa.FromClause], Columns]
"""The columns that a view shows of a table, or of an alias of it."""


def columns(table: sa.FromClause, names: str) -> Columns:
    return [table.c[name] for name in names.split()]


def named(names: str) -> Shown:
    return lambda table: columns(table, names)


def current(table: sa.FromClause, at: At, shown: Iterable[sa.ColumnElement[Any]]) -> Select:
    """Those columns and `revision`, for the rows that are valid."""
    return sa.select(*shown, table.c.valid_from.label("revision")).where(alive(table, at))


def text(value: str | None) -> sa.ColumnElement[str]:
    return sa.cast(sa.literal(value), sa.Text)


def number(value: float) -> sa.ColumnElement[float]:
    return sa.cast(sa.literal(float(value)), sa.Double)


def events(at: At, change: sa.ColumnElement[str], shown: Columns) -> Select:
    """A part of a history view. The caller joins the log."""
    stamp = columns(revisions, "revision changed_at author message")
    return sa.select(*stamp, change.label("change"), *shown).where(revisions.c.revision <= at)


def added_or_changed(previous: sa.FromClause) -> sa.ColumnElement[str]:
    return sa.case((previous.c.row_id.is_(None), text("added")), else_=text("changed"))


def oldest_first(*selects: Select) -> Query:
    return sa.union_all(*selects).order_by(sa.literal_column("1"))


def entity_history(table: sa.Table, shown: Shown, at: At) -> Query:
    """A row for each event. After a removal, all but the name is NULL."""
    new, old = table.alias("newer"), table.alias("older")
    succeeds = (new.c.name == old.c.name) & (new.c.valid_from == old.c.valid_to)
    opened = (
        events(at, added_or_changed(old), shown(new))
        .join_from(new, revisions, revisions.c.revision == new.c.valid_from)
        .outerjoin(old, succeeds)
    )
    removed = (
        events(at, text("removed"), [old.c.name, *shown(new)[1:]])
        .join_from(old, revisions, revisions.c.revision == old.c.valid_to)
        .outerjoin(new, succeeds)
        .where(new.c.row_id.is_(None))
    )
    return oldest_first(opened, removed)

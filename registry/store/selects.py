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
    """Select the shown columns and `revision` of the rows that are valid at a revision."""
    return sa.select(*shown, table.c.valid_from.label("revision")).where(alive(table, at))


def text(value: str | None) -> sa.ColumnElement[str]:
    return sa.cast(sa.literal(value), sa.Text)


def number(value: float) -> sa.ColumnElement[float]:
    return sa.cast(sa.literal(float(value)), sa.Double)


def events(at: At, change: sa.ColumnElement[str], shown: Columns) -> Select:
    """A part of a history view. The caller joins the log."""
    stamp = columns(revisions, "revision changed_at author message")
    return sa.select(*stamp, change.label("change"), *shown).where(revisions.c.revision <= at)


def added_or_changed(had_a_version: sa.ColumnElement[bool]) -> sa.ColumnElement[str]:
    return sa.case((had_a_version, text("changed")), else_=text("added"))


def oldest_first(*selects: Select) -> Query:
    return sa.union_all(*selects).order_by(sa.literal_column("1"))


def entity_history(table: sa.Table, shown: Shown, at: At) -> Query:
    """A row for each event. After a removal, all but the name is NULL."""
    # Windows, as a join of each version to its neighbour would read all the others of its name.
    by_name: dict[str, Any] = {"partition_by": table.c.name, "order_by": table.c.row_id}
    version = sa.select(
        table,
        sa.func.lag(table.c.valid_to).over(**by_name).label("previous_end"),
        sa.func.lead(table.c.valid_from).over(**by_name).label("next_start"),
    ).subquery("version")
    change = added_or_changed(version.c.previous_end == version.c.valid_from)
    opened = events(at, change, shown(version)).join_from(
        version, revisions, revisions.c.revision == version.c.valid_from
    )
    absent = table.alias("absent")
    removed = (
        events(at, text("removed"), [version.c.name, *shown(absent)[1:]])
        .join_from(version, revisions, revisions.c.revision == version.c.valid_to)
        .outerjoin(absent, absent.c.row_id == 0)
        .where(sa.func.coalesce(version.c.next_start, 0) != version.c.valid_to)
    )
    return oldest_first(opened, removed)

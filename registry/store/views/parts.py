"""What the views' definitions share."""

from collections.abc import Iterable
from typing import Any

import sqlalchemy as sa

from registry.store.tables import alive

At = sa.ColumnElement[int]
"""The revision that a view shows: a number, or the query for the latest."""
Select = sa.Select[*tuple[Any, ...]]
Query = Select | sa.CompoundSelect[*tuple[Any, ...]]
Columns = list[sa.ColumnElement[Any]]


def columns(table: sa.FromClause, names: str) -> Columns:
    return [table.c[name] for name in names.split()]


def current(table: sa.FromClause, at: At, shown: Iterable[sa.ColumnElement[Any]]) -> Select:
    """Those columns and `revision`, for the rows that are valid."""
    return sa.select(*shown, table.c.valid_from.label("revision")).where(alive(table, at))


def text(value: str | None) -> sa.ColumnElement[str]:
    return sa.cast(sa.literal(value), sa.Text)


def number(value: float) -> sa.ColumnElement[float]:
    return sa.cast(sa.literal(float(value)), sa.Double)

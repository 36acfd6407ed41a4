"""The `*_history` views: a row for each event. After a removal the figures are NULL."""

from collections.abc import Callable

import sqlalchemy as sa

from registry.store import tables
from registry.store.tables import alive
from registry.store.views import catalog
from registry.store.views.parts import At, Columns, Query, Select, columns, text

_log = tables.revisions


def _events(at: At, change: sa.ColumnElement[str], shown: Columns) -> Select:
    stamp = columns(_log, "revision changed_at author message")
    return sa.select(*stamp, change.label("change"), *shown).where(_log.c.revision <= at)


def _added_or_changed(previous: sa.FromClause) -> sa.ColumnElement[str]:
    return sa.case((previous.c.row_id.is_(None), text("added")), else_=text("changed"))


def _entity_history(table: sa.Table, shown: Callable[[sa.FromClause], Columns], at: At) -> Query:
    new, old = table.alias("newer"), table.alias("older")
    succeeds = (new.c.name == old.c.name) & (new.c.valid_from == old.c.valid_to)
    opened = (
        _events(at, _added_or_changed(old), shown(new))
        .join_from(new, _log, _log.c.revision == new.c.valid_from)
        .outerjoin(old, succeeds)
    )
    removed = (
        _events(at, text("removed"), [old.c.name, *shown(new)[1:]])
        .join_from(old, _log, _log.c.revision == old.c.valid_to)
        .outerjoin(new, succeeds)
        .where(new.c.row_id.is_(None))
    )
    return _oldest_first(opened, removed)


def _oldest_first(*selects: Select) -> Query:
    return sa.union_all(*selects).order_by(sa.literal_column("1"))


def chip_history(at: At) -> Query:
    return _entity_history(tables.chips, catalog.chip_columns, at)


def fabric_history(at: At) -> Query:
    return _entity_history(tables.fabrics, catalog.fabric_columns, at)


def storage_class_history(at: At) -> Query:
    return _entity_history(tables.storage_classes, catalog.storage_columns, at)


def _coefficient_columns(named: sa.FromClause, new: sa.FromClause, old: sa.FromClause) -> Columns:
    paired = (
        column
        for name in ("value", "units", "method")
        for column in (new.c[name], old.c[name].label(f"previous_{name}"))
    )
    return [
        *columns(named, "set_name name scope"),
        *paired,
        *columns(new, "fitted ci95_low ci95_high rationale sources"),
        named.c.id,
        old.c.scope.label("previous_scope"),
    ]


def coefficient_history(at: At) -> Query:
    new, old = tables.coefficients.alias("newer"), tables.coefficients.alias("older")
    move = tables.moves
    rescoped = (move.c.move == "rescoped") & (move.c.valid_from == _log.c.revision)
    previous_id = sa.func.coalesce(move.c.previous_id, new.c.id)
    opened = (
        _events(at, _added_or_changed(old), _coefficient_columns(new, new, old))
        .join_from(new, _log, _log.c.revision == new.c.valid_from)
        .outerjoin(move, rescoped & (move.c.id == new.c.id))
        # Adding 0 keeps SQLite on the index of ids: one revision may close very many rows.
        .outerjoin(old, (old.c.id == previous_id) & (old.c.valid_to + 0 == new.c.valid_from))
    )
    removed = (
        _events(at, text("removed"), _coefficient_columns(old, new, old))
        .join_from(old, _log, _log.c.revision == old.c.valid_to)
        .outerjoin(move, rescoped & (move.c.previous_id == old.c.id))
        .outerjoin(new, (new.c.id == old.c.id) & (new.c.valid_from == old.c.valid_to))
        .where(new.c.row_id.is_(None), move.c.row_id.is_(None))
    )
    reordered = (
        _events(at, text("reordered"), _coefficient_columns(new, new, new))
        .join_from(move, _log, _log.c.revision == move.c.valid_from)
        .join(new, (new.c.id == move.c.id) & alive(new, move.c.valid_from))
        .where(move.c.move == "reordered")
    )
    return _oldest_first(opened, removed, reordered)

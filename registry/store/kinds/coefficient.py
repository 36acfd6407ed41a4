"""Coefficients."""

import json
from dataclasses import replace
from functools import lru_cache

import sqlalchemy as sa

from registry.documents import Coefficient, Scope, Source
from registry.documents.kinds import COEFFICIENT
from registry.domain.lineage import predecessors
from registry.store.backends.base import Values
from registry.store.backends.functions import JsonField, JsonItems, JsonMembers
from registry.store.codec import ELSEWHERE, Computed, Field, StoredColumn, field_for, to_json
from registry.store.kinds.chip import CHIPS
from registry.store.selects import (
    At,
    Columns,
    Query,
    Select,
    added_or_changed,
    columns,
    events,
    oldest_first,
    text,
)
from registry.store.stored_kind import Lineage, StoredKind
from registry.store.tables import TEXT, alive, required, revisions, versions

HARDWARE = versions("coefficient_hardware", *required(TEXT, "id", "hardware"), indexed=["hardware"])
"""A scope's hardware values, case-folded; ANY_HARDWARE where it states none."""
ANY_HARDWARE = ""

_LINEAGE = Lineage(
    versions(
        "coefficient_positions",
        *required(TEXT, "id"),
        *required(sa.BigInteger, "position"),
        indexed=["id"],
    ),
    versions(
        "coefficient_moves",
        *required(TEXT, "id", "move", "previous_id"),
        indexed=["id valid_from", "previous_id valid_from"],
    ),
    predecessors,
    figure="value",
)


def _hardware_rows(entry: Coefficient) -> list[Values]:
    return [(entry.id, name.casefold()) for name in entry.scope.hardware or (ANY_HARDWARE,)]


@lru_cache(maxsize=16384)
def _scope_in(text: str) -> Scope:
    return Scope(**{name: tuple(values) for name, values in json.loads(text).items()})


def _shared(field: Field) -> Field:
    """A field that converts each distinct value once, as many entries have it in common."""
    assert field.encode
    assert field.decode
    return replace(
        field, encode=lru_cache(4096)(field.encode), decode=lru_cache(4096)(field.decode)
    )


STORED = StoredKind(
    COEFFICIENT,
    view="coefficients",
    brief="set_name name scope value units method revision",
    listed_by="set_name, position",
    indexed=["id valid_from", "id valid_to", "name"],
    fields={
        "set": Field([StoredColumn("set_name", TEXT, False)]),
        "position": ELSEWHERE,
        "scope": Field(
            [StoredColumn("scope", TEXT, False)], lambda s: to_json(s.stated()), _scope_in
        ),
        "ci95": Field(
            [StoredColumn("ci95_low", sa.Double), StoredColumn("ci95_high", sa.Double)], tuple
        ),
        "sources": _shared(field_for("sources", tuple[Source, ...], nullable=True)),
    },
    # It follows from the method, but SQLite's clients know a boolean only by its column's type.
    computed=[Computed(StoredColumn("evidenced", sa.Boolean, False), lambda e: int(e.evidenced))],
    first="id set_name name scope value units method fitted ci95_low ci95_high sources rationale"
    " copied_from supersedes validated unsupported evidenced",
    lookups={HARDWARE: _hardware_rows},
    lineage=_LINEAGE,
)
COEFFICIENTS = _entry = STORED.table


_LATER_KEYS = (
    "transferred_from transfer_rule fit_range rate_basis kernel_impls measured_on measures"
)


def _entry_columns(at: At) -> Columns:
    return [
        *columns(_entry, "id set_name name scope value units method fitted evidenced"),
        *columns(_entry, "ci95_low ci95_high rationale copied_from supersedes"),
        _LINEAGE.position_of(_entry, at),
        _entry.c.valid_from.label("revision"),
        *columns(_entry, _LATER_KEYS),
    ]


@STORED.add_view
def coefficients(at: At) -> Query:
    return sa.select(*_entry_columns(at)).where(alive(_entry, at))


@STORED.add_view
def chip_coefficients(at: At) -> Query:
    chip, scoped = CHIPS, HARDWARE
    shown = [chip.c.name.label("chip"), *_entry_columns(at)]
    # Two equalities, not one IN: both planners then use the index of hardware values.
    return sa.union_all(
        *(
            sa.select(*shown)
            .join_from(chip, scoped, (scoped.c.hardware == admitted) & alive(scoped, at))
            .join(_entry, (_entry.c.id == scoped.c.id) & alive(_entry, at))
            .where(alive(chip, at))
            for admitted in (chip.c.folded_name, ANY_HARDWARE)
        )
    )


@STORED.add_view
def coefficient_scopes(at: At) -> Query:
    dimension = JsonMembers(_entry.c.scope).table_valued("key", "value", name="dimension")
    item = JsonItems(dimension.c.value).table_valued("value", name="item")
    return (
        sa.select(
            _entry.c.id.label("coefficient_id"),
            dimension.c.key.label("dimension"),
            sa.cast(item.c.value, sa.Text).label("value"),
        )
        .join_from(_entry, dimension, sa.true())
        .join(item, sa.true())
        .where(alive(_entry, at))
    )


@STORED.add_view
def coefficient_sources(at: At) -> Query:
    item = JsonItems(_entry.c.sources).table_valued("value", name="item")
    fields = (JsonField(item.c.value, name).label(name) for name in ("kind", "cite", "role"))
    return (
        sa.select(_entry.c.id.label("coefficient_id"), *fields)
        .join_from(_entry, item, sa.true())
        .where(alive(_entry, at))
    )


def _event_columns(named: sa.FromClause, new: sa.FromClause, old: sa.FromClause) -> Columns:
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
        *columns(new, _LATER_KEYS),
    ]


def _changed_id(move: sa.FromClause, column: str, version: sa.FromClause) -> sa.ColumnElement[bool]:
    """Whether, in the event's revision, an entry got this version's id or left it."""
    in_revision = move.c.valid_from == revisions.c.revision
    return (move.c[column] == version.c.id) & in_revision & (move.c.move != "reordered")


@STORED.add_view
def coefficient_history(at: At) -> Query:
    new, old = _entry.alias("newer"), _entry.alias("older")
    got, left = _LINEAGE.moves.alias("got"), _LINEAGE.moves.alias("left_behind")
    previous_id = sa.func.coalesce(got.c.previous_id, sa.case((left.c.id.is_(None), new.c.id)))
    opened = (
        events(at, added_or_changed(old.c.row_id.is_not(None)), _event_columns(new, new, old))
        .join_from(new, revisions, revisions.c.revision == new.c.valid_from)
        .outerjoin(got, _changed_id(got, "id", new))
        .outerjoin(left, _changed_id(left, "previous_id", new))
        .outerjoin(old, (old.c.id == previous_id) & (old.c.valid_to == new.c.valid_from))
        .where(sa.func.coalesce(got.c.move, "") != "renumbered")
    )
    succeeds = (new.c.id == old.c.id) & (new.c.valid_from == old.c.valid_to) & got.c.id.is_(None)
    removed = (
        events(at, text("removed"), _event_columns(old, new, old))
        .join_from(old, revisions, revisions.c.revision == old.c.valid_to)
        .outerjoin(got, _changed_id(got, "id", old))
        .outerjoin(left, _changed_id(left, "previous_id", old))
        .outerjoin(new, succeeds)
        .where(new.c.row_id.is_(None), left.c.id.is_(None))
    )
    return oldest_first(opened, removed, _reorderings(at))


def _reorderings(at: At) -> Select:
    move, version, any_version = (
        _LINEAGE.moves,
        _entry.alias("version"),
        _entry.alias("any_version"),
    )
    start = sa.select(sa.func.max(any_version.c.valid_from)).where(
        any_version.c.id == move.c.id, any_version.c.valid_from <= move.c.valid_from
    )
    is_valid = version.c.valid_from == start.correlate(move).scalar_subquery()
    return (
        events(at, text("reordered"), _event_columns(version, version, version))
        .join_from(move, revisions, revisions.c.revision == move.c.valid_from)
        # Outer, so that SQLite starts from the moves.
        .outerjoin(version, (version.c.id == move.c.id) & is_valid)
        .where(move.c.move == "reordered")
    )

"""The views of coefficients."""

import sqlalchemy as sa

from registry.store import tables
from registry.store.backends.functions import JsonField, JsonItems, JsonMembers
from registry.store.tables import alive
from registry.store.views.parts import At, Columns, Query, columns

_entry = tables.coefficients


def _entry_columns(at: At) -> Columns:
    place = tables.positions
    position = sa.select(place.c.position).where(place.c.id == _entry.c.id, alive(place, at))
    return [
        *columns(_entry, "id set_name name scope value units method fitted evidenced"),
        *columns(_entry, "ci95_low ci95_high rationale copied_from supersedes"),
        position.scalar_subquery().label("position"),
        _entry.c.valid_from.label("revision"),
    ]


def coefficients(at: At) -> Query:
    return sa.select(*_entry_columns(at)).where(alive(_entry, at))


def chip_coefficients(at: At) -> Query:
    chip, scoped = tables.chips, tables.hardware
    shown = [chip.c.name.label("chip"), *_entry_columns(at)]
    # Two equalities, not one IN: both planners then use the index of hardware values.
    return sa.union_all(
        *(
            sa.select(*shown)
            .join_from(chip, scoped, (scoped.c.hardware == admitted) & alive(scoped, at))
            .join(_entry, (_entry.c.id == scoped.c.id) & alive(_entry, at))
            .where(alive(chip, at))
            for admitted in (chip.c.folded_name, tables.ANY_HARDWARE)
        )
    )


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


def coefficient_sources(at: At) -> Query:
    item = JsonItems(_entry.c.sources).table_valued("value", name="item")
    fields = (JsonField(item.c.value, name).label(name) for name in ("kind", "cite", "role"))
    return (
        sa.select(_entry.c.id.label("coefficient_id"), *fields)
        .join_from(_entry, item, sa.true())
        .where(alive(_entry, at))
    )

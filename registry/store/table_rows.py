"""The rows of table documents, which are read only when they are asked for."""

from collections.abc import Iterator
from itertools import chain
from typing import TYPE_CHECKING

from registry.documents.kinds import BY_ENTITY
from registry.documents.table.body import Body, Row
from registry.documents.table.kind import TableEntity
from registry.store.kinds import stored
from registry.store.selects import Select
from registry.store.stored_table import StoredTable

if TYPE_CHECKING:
    from registry.store.snapshot import Snapshot

Numbered = tuple[int, Row]


def stored_table(entity: TableEntity) -> StoredTable:
    held = stored(BY_ENTITY[type(entity)])
    assert isinstance(held, StoredTable)
    return held


def numbered_rows(
    snapshot: "Snapshot", entity: TableEntity, limit: int | None = None
) -> Iterator[Numbered]:
    return _numbered(snapshot, _query(entity, snapshot.revision).limit(limit))


def body_of(snapshot: "Snapshot", entity: TableEntity) -> Body:
    row_type = stored_table(entity).kind.row_types[entity.type]
    return Body(row_type, (row for _, row in numbered_rows(snapshot, entity)))


def rows_replaced_at(
    snapshot: "Snapshot", entity: TableEntity, revision: int
) -> tuple[Iterator[Numbered], Iterator[Numbered]]:
    """The rows that a revision closed, and those that it opened."""
    table = stored_table(entity).row_tables[entity.type]
    closed = _query(entity, revision - 1).where(table.c.valid_to == revision)
    opened = _query(entity, revision).where(table.c.valid_from == revision)
    return _numbered(snapshot, closed), _numbered(snapshot, opened)


def _query(entity: TableEntity, revision: int) -> Select:
    held = stored_table(entity)
    return held.rows_at(f"{held.kind.folder}/{entity.name}", entity.type, revision)


def _numbered(snapshot: "Snapshot", query: Select) -> Iterator[Numbered]:
    return ((row[0], row[1:]) for row in chain.from_iterable(snapshot.stream(query)))

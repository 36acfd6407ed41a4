"""The rows of table documents, which are read only when they are asked for."""

from collections.abc import Iterator
from itertools import chain

from registry.documents.table.body import Body, Row
from registry.documents.table.kind import TableEntity
from registry.store.kinds import rows_query, stored_table
from registry.store.selects import Select
from registry.store.snapshot import Snapshot

Numbered = tuple[int, Row]


def numbered_rows(snapshot: Snapshot, entity: TableEntity) -> Iterator[Numbered]:
    return _numbered(snapshot, rows_query(entity, snapshot.revision))


def body_of(snapshot: Snapshot, entity: TableEntity) -> Body:
    row_type = stored_table(entity).kind.row_types[entity.type]
    return Body(row_type, (row for _, row in numbered_rows(snapshot, entity)))


def rows_replaced_at(
    snapshot: Snapshot, entity: TableEntity, revision: int
) -> tuple[Iterator[Numbered], Iterator[Numbered]]:
    """The rows that a revision closed, and those that it opened."""
    table = stored_table(entity).row_tables[entity.type]
    closed = rows_query(entity, revision - 1).where(table.c.valid_to == revision)
    opened = rows_query(entity, revision).where(table.c.valid_from == revision)
    return _numbered(snapshot, closed), _numbered(snapshot, opened)


def _numbered(snapshot: Snapshot, query: Select) -> Iterator[Numbered]:
    return ((row[0], row[1:]) for row in chain.from_iterable(snapshot.stream(query)))

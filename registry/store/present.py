"""A throw-away registry with only the present rows of another, for a preview to ingest into."""

from collections.abc import Iterator

import sqlalchemy as sa
from sqlalchemy.schema import CreateTable

from registry.runtime import Progress, collector_paused
from registry.store import blobs, clean_documents, schema, tables
from registry.store.backends.base import Values
from registry.store.database import Database
from registry.store.kinds import STORED_KINDS
from registry.store.selects import Select
from registry.store.snapshot import Snapshot, in_batches

# Their rows are never closed, so they are all history.
_MOVES = [stored.lineage.moves for stored in STORED_KINDS if stored.lineage]


def copy_present(head: Snapshot | None, scratch: Database, progress: Progress) -> None:
    """Copy the present rows into bare tables, with no constraints, triggers or views."""
    with collector_paused(), scratch.migrating(concurrent=False) as connection:
        schema.stamp_latest(connection)
        for table in progress(list(tables.metadata.tables.values()), "Copying"):
            connection.execute(CreateTable(table))
            if head and table is tables.clean_documents:
                if clean := clean_documents.present_rows(head):
                    scratch.backend.insert(connection, table, table.c.keys(), clean)
            elif head and table is tables.blobs:
                for some in _present_blobs(head):
                    scratch.backend.insert(connection, table, table.c.keys(), some)
            elif head and table not in _MOVES:
                query = _present_rows(table, head.revision)
                names = query.selected_columns.keys()
                for rows in head.stream(query, tables.rows_at_once(table)):
                    scratch.backend.insert(connection, table, names, rows)
            for index in table.indexes:
                index.create(connection)


def _present_rows(table: sa.Table, revision: int) -> Select:
    query = sa.select(*tables.as_stored([c for c in table.c if c.name != "valid_to"]))
    return query.where(tables.alive(table, revision)) if table in tables.VERSION_TABLES else query


def _present_blobs(head: Snapshot) -> Iterator[list[Values]]:
    """The blobs of the present files, and then their pieces."""
    table, files = tables.blobs, tables.files
    used = sa.select(files.c.sha256).where(tables.alive(files, head.revision))
    query = sa.select(table).where(table.c.sha256.in_(used))
    copied: set[str] = set()
    pieces: set[str] = set()
    for rows in head.stream(query, tables.rows_at_once(table)):
        copied.update(name for name, _ in rows)
        pieces.update(name for _, blob in rows for name in blobs.pieces_of(blob))
        yield list(map(tuple, rows))
    for some in in_batches(table.c.sha256, sorted(pieces - copied)):
        yield list(map(tuple, head.rows(sa.select(table).where(some))))

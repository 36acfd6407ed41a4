"""A throw-away registry with only the present rows of another, for a preview to ingest into."""

import sqlalchemy as sa
from sqlalchemy.schema import CreateTable

from registry.runtime import Progress, collector_paused
from registry.store import clean_documents, schema, tables
from registry.store.database import Database
from registry.store.kinds import STORED_KINDS
from registry.store.selects import Select
from registry.store.snapshot import Snapshot

# Their rows are never closed, so they are all history.
_MOVES = [stored.lineage.moves for stored in STORED_KINDS if stored.lineage]


def copy_present(head: Snapshot | None, scratch: Database, progress: Progress) -> None:
    """Without constraints, triggers and views, as nothing but one ingest writes to it."""
    with collector_paused(), scratch.migrating(concurrent=False) as connection:
        schema.stamp_latest(connection)
        for table in progress(list(tables.metadata.tables.values()), "Copying"):
            connection.execute(CreateTable(table))
            if head and table is tables.clean_documents:
                if clean := clean_documents.present_rows(head):
                    scratch.backend.insert(connection, table, table.c.keys(), clean)
            elif head and table not in _MOVES:
                query = _present_rows(table, head.revision)
                names = query.selected_columns.keys()
                for rows in head.stream(query, tables.rows_at_once(table)):
                    scratch.backend.insert(connection, table, names, rows)
            for index in table.indexes:
                index.create(connection)


def _present_rows(table: sa.Table, revision: int) -> Select:
    query = sa.select(*tables.as_stored([c for c in table.c if c.name != "valid_to"]))
    if table is tables.blobs:
        used = sa.select(tables.files.c.sha256).where(tables.alive(tables.files, revision))
        return query.where(table.c.sha256.in_(used))
    return query.where(tables.alive(table, revision)) if table in tables.VERSION_TABLES else query

"""A whole registry, moved to an empty database of either engine."""

from collections.abc import Callable
from typing import Any

import sqlalchemy as sa

from registry.errors import RefusedError
from registry.runtime import Progress, collector_paused
from registry.store import caches, tables
from registry.store.database import Database
from registry.store.snapshot import Snapshot

# The revisions go last: once they are logged, the triggers refuse rows that belong to them.
_TABLES = [
    *(tables.blobs, tables.clean_documents, *tables.VERSION_TABLES, *tables.LEDGERS),
    *(tables.seals, tables.revisions),
]


def copy_registry(
    source: Snapshot,
    target: Database,
    progress: Progress,
    check: Callable[[Snapshot], None] | None = None,
) -> None:
    """Copy every revision to an empty database in one transaction, which `check` may refuse.

    A SQLite file is left out of WAL mode, to open in a read-only folder.
    """
    if target.schema_version():
        with target.reading() as existing:
            _require_empty(existing)
    with collector_paused(), target.writing(concurrent=False) as head:
        _require_empty(head)
        for table in progress(_TABLES, "Copying"):
            query = _logged_rows(table, source.head).order_by(*table.primary_key)
            for rows in source.stream(query, tables.rows_at_once(table)):
                head.backend.insert(head.connection, table, table.c.keys(), list(map(tuple, rows)))
        caches.refresh(head.connection)
        head.backend.after_bulk_load(head.connection, tables.VERSION_TABLES)
        if check:
            check(Snapshot.latest(head.backend, head.connection))


def _logged_rows(table: sa.Table, head: int) -> sa.Select[*tuple[Any, ...]]:
    """A table's rows, without what was opened or closed by hand for a revision not yet made."""
    columns = tables.as_stored(list(table.c))
    if table not in tables.VERSION_TABLES:
        return sa.select(*columns)
    valid_to = sa.case((table.c.valid_to <= head, table.c.valid_to))
    chosen = (valid_to if column is table.c.valid_to else column for column in columns)
    return sa.select(*chosen).where(table.c.valid_from <= head)


def _require_empty(target: Snapshot) -> None:
    if target.head:
        raise RefusedError(
            f"{target.backend.name} is not empty: it is a registry at revision {target.head}; "
            "copy to an empty database"
        )

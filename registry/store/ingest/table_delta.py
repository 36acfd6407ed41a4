"""A table document's part of a delta. Its rows stream past, and are never all in memory."""

from collections.abc import Iterable, Iterator
from itertools import chain

from registry.documents.table.body import Row
from registry.store.backends.base import Values
from registry.store.ingest.delta import Delta
from registry.store.kinds import stored_in
from registry.store.snapshot import Snapshot
from registry.store.stored_table import StoredTable


def add_table_rows(delta: Delta, held_in: Snapshot | None) -> None:
    """Open and close the rows that differ. `held_in` is None for a document that is new."""
    key, table = delta.staged.key, delta.staged.table
    for held in stored_in(key):
        name = held.table.name
        # The head has the rows' hash, so under an unchanged head they are unchanged too.
        if not isinstance(held, StoredTable) or not (delta.opened[name] or delta.closed[name]):
            continue
        for type, rows in held.row_tables.items():
            wanted: Iterable[Row] = (
                table.body if table and table.body and table.type == type else ()
            )
            kept = bytearray()
            if held_in:
                query = held.rows_at(key, type, held_in.revision).add_columns(rows.c.row_id)
                stored = chain.from_iterable(held_in.stream(query))
                kept, delta.closed[rows.name] = _compare(stored, iter(wanted))
            delta.streamed[rows.name] = _not_kept(wanted, kept)


def _compare(stored: Iterable[Values], wanted: Iterator[Row]) -> tuple[bytearray, list[int]]:
    """For each stored row whether it stays, and the ids of those that do not."""
    kept, closed = bytearray(), []
    for number, row in enumerate(stored, 1):
        kept.append(row[:-1] == (number, *next(wanted, ())))
        if not kept[-1]:
            closed.append(row[-1])
    return kept, closed


def _not_kept(rows: Iterable[Row], kept: bytearray) -> Iterator[Values]:
    held = len(kept)
    return ((n, *row) for n, row in enumerate(rows, 1) if n > held or not kept[n - 1])

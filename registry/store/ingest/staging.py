"""Documents as rows, ready to be written, and a spool that keeps them out of memory."""

import pickle
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from tempfile import SpooledTemporaryFile, gettempdir
from typing import Self

import sqlalchemy as sa

from registry.documents import Entity
from registry.documents.kind import File
from registry.documents.kinds import READER_VERSION
from registry.documents.table.kind import TableEntity
from registry.store import blobs, tables
from registry.store.backends.base import Values
from registry.store.kinds import stored_in
from registry.store.snapshot import Snapshot, StoredFile
from registry.store.stored_table import StoredTable
from registry.store.table_rows import body_of

_SPOOL_IN_MEMORY = 4 * 2**20


@dataclass(frozen=True)
class Staged:
    """What one document is to become. With no rows, it is to be removed."""

    key: str
    rows: dict[str, list[Values]] = field(default_factory=dict)
    """Content columns, by table name."""
    blobs: dict[str, bytes] = field(default_factory=dict)
    table: TableEntity | None = None
    """For a table document, its entity with its body: those rows are not among `rows`."""
    is_clean: bool = False
    """Whether it was just read, with no warning."""
    pieces: dict[str, bytes] = field(default_factory=dict)
    """The blobs that those of `blobs` list."""


def tables_of(key: str) -> list[sa.Table]:
    """Where the document of this key may have rows."""
    own = (table for stored in stored_in(key) for table in (stored.table, *stored.lookups))
    return [tables.files, tables.notes, *own]


def stored_files(files: Sequence[File]) -> frozenset[StoredFile]:
    return frozenset(StoredFile(f.path, blobs.hash_of(f.data), READER_VERSION) for f in files)


def stage(key: str, files: Sequence[File], entities: Sequence[Entity]) -> Staged:
    notes: list[Values] = []
    rows = {tables.files.name: sorted(map(tuple, stored_files(files))), tables.notes.name: notes}
    for stored in stored_in(key):
        own = [entity for entity in entities if type(entity) is stored.kind.entity]
        notes += [(stored.kind.name, e.name, *note) for e in own for note in e.notes.items()]
        rows |= stored.rows_of(own)
    table = next((entity for entity in entities if isinstance(entity, TableEntity)), None)
    staged = Staged(key, rows, table=table)
    for file in files:
        blob, pieces = blobs.pack_in_pieces(file.data) if table else (blobs.pack(file.data), {})
        staged.blobs[blobs.hash_of(file.data)] = blob
        staged.pieces.update(pieces)
    return staged


def stored_rows(snapshot: Snapshot, key: str) -> dict[str, dict[Values, int]]:
    """A document's rows at a revision: each one's id by its content, by table name."""
    found = {}
    for table in tables_of(key):
        query = sa.select(table.c.row_id, *tables.as_stored(tables.content_columns(table)))
        query = query.where(table.c.document == key, tables.alive(table, snapshot.revision))
        found[table.name] = {row[1:]: row[0] for row in snapshot.rows(query.order_by("row_id"))}
    return found


def stage_from(snapshot: Snapshot, key: str) -> Staged:
    """A document as it was at a revision, without parsing it again."""
    staged = Staged(key, {name: list(rows) for name, rows in stored_rows(snapshot, key).items()})
    for held in stored_in(key):
        for table in snapshot.of_document(held.kind, key) if isinstance(held, StoredTable) else ():
            return replace(staged, table=replace(table, body=body_of(snapshot, table)))
    return staged


class Spool:
    """Staged documents, held on disk between checking them all and writing any."""

    def __init__(self) -> None:
        self._file = SpooledTemporaryFile(_SPOOL_IN_MEMORY)  # noqa: SIM115 - closed by __exit__
        self._offsets: dict[str, int] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        # After a failed write, closing tries it again.
        with suppress(OSError):
            self._file.close()

    def __contains__(self, key: str) -> bool:
        return key in self._offsets

    def add(self, staged: Staged) -> None:
        self._offsets[staged.key] = self._file.seek(0, 2)
        try:
            pickle.dump(staged, self._file, pickle.HIGHEST_PROTOCOL)
            self._file.flush()
        except OSError as error:
            error.filename = gettempdir()
            raise

    def get(self, key: str) -> Staged:
        self._file.seek(self._offsets[key])
        staged: Staged = pickle.load(self._file)
        return staged

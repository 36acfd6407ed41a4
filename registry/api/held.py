"""`Reader.snapshot()`: many calls in one transaction."""

from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from typing import Any

from registry.api.reader import Reader
from registry.calc.inputs.catalog import Catalog
from registry.errors import UsageError
from registry.runtime import Progress
from registry.store.database import Database
from registry.store.query import RowStream
from registry.store.snapshot import Snapshot


@contextmanager
def held_reader(database: Database, revision: int | None, progress: Progress) -> Iterator[Reader]:
    transaction = ExitStack()
    head = transaction.enter_context(database.reading())
    reader = _HeldReader(database, head if revision is None else head.at(revision), progress)
    try:
        yield reader
    finally:
        reader.release()
        # Not by `with`, which would take the caller's own OSError for a fault of the database.
        transaction.close()


class _HeldReader(Reader):
    def __init__(self, database: Database, snapshot: Snapshot, progress: Progress) -> None:
        super().__init__(database, snapshot.revision, progress)
        self._held: Catalog | None = Catalog(snapshot)
        self._is_streaming = False

    def release(self) -> None:
        self._held = None

    @contextmanager
    def snapshot(self) -> Iterator[Reader]:
        yield self

    @contextmanager
    def stream(
        self, query: str, params: Mapping[str, Any] | None = None, *, timeout: float | None = None
    ) -> Iterator[RowStream]:
        """Within a savepoint, so that neither a failure nor a timeout outlives the query."""
        if self._is_streaming:
            raise UsageError("a snapshot runs one query at a time", "finish the open stream first")
        with self._snapshot() as snapshot, ExitStack() as undo:
            undo.callback(snapshot.connection.begin_nested().rollback)
            undo.callback(setattr, self, "_is_streaming", False)
            self._is_streaming = True
            with super().stream(query, params, timeout=timeout) as rows:
                yield rows

    @contextmanager
    def _catalog(self) -> Iterator[Catalog]:
        if self._held is None:
            raise UsageError("this snapshot is closed", "use it within its `with` block")
        with self._database.faults_explained():
            yield self._held

    @contextmanager
    def _snapshot(self) -> Iterator[Snapshot]:
        with self._catalog() as catalog:
            yield catalog.snapshot

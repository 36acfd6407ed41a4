"""Where a Reader's calls get their snapshot: from a transaction each, or from one that is held."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from typing import TYPE_CHECKING

from registry.errors import UsageError
from registry.store.database import Database
from registry.store.snapshot import Snapshot

if TYPE_CHECKING:
    from registry.calc.inputs.catalog import Catalog


class Transactions:
    """A transaction for each call, at one revision or at whichever is the latest."""

    def __init__(self, database: Database, revision: int | None) -> None:
        self.database, self.revision = database, revision

    @contextmanager
    def snapshot(self) -> Iterator[Snapshot]:
        with self.database.reading() as head:
            yield head if self.revision is None else head.at(self.revision)

    @contextmanager
    def catalog(self) -> Iterator[Catalog]:
        from registry.calc.inputs.catalog import Catalog

        with self.snapshot() as snapshot:
            yield Catalog(snapshot)

    def for_query(self) -> AbstractContextManager[Snapshot]:
        """The snapshot in which a user's SQL runs."""
        return self.snapshot()

    @contextmanager
    def held(self) -> Iterator[Transactions]:
        transaction = ExitStack()
        held = _HeldTransaction(self.database, transaction.enter_context(self.catalog()))
        try:
            yield held
        finally:
            held.release()
            # Not by `with`, which would take the caller's own OSError for a fault of the database.
            transaction.close()


class _HeldTransaction(Transactions):
    """One transaction for all calls, in which the calculations read each figure once."""

    def __init__(self, database: Database, catalog: Catalog) -> None:
        super().__init__(database, catalog.revision)
        self._catalog: Catalog | None = catalog
        self._is_streaming = False

    def release(self) -> None:
        self._catalog = None

    @contextmanager
    def snapshot(self) -> Iterator[Snapshot]:
        with self.catalog() as catalog:
            yield catalog.snapshot

    @contextmanager
    def catalog(self) -> Iterator[Catalog]:
        if self._catalog is None:
            raise UsageError("this snapshot is closed", "use it within its `with` block")
        with self.database.faults_explained():
            yield self._catalog

    @contextmanager
    def for_query(self) -> Iterator[Snapshot]:
        """The snapshot within a savepoint, so that no failure or timeout outlives the query."""
        if self._is_streaming:
            raise UsageError("a snapshot runs one query at a time", "finish the open stream first")
        with self.snapshot() as snapshot, ExitStack() as undo:
            undo.callback(snapshot.connection.begin_nested().rollback)
            undo.callback(setattr, self, "_is_streaming", False)
            self._is_streaming = True
            yield snapshot

    @contextmanager
    def held(self) -> Iterator[Transactions]:
        yield self

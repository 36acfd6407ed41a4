"""The registry as it would be after an ingest: a real one, into a throw-away copy."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from registry.documents.folders import Roots, as_paths, scan
from registry.errors import system_faults
from registry.history.git.work_trees import WorkTrees
from registry.runtime import Progress
from registry.store.copying import copy_registry
from registry.store.database import Database
from registry.store.ingest.ingesting import Ingest
from registry.store.ingest.removals import mode_of
from registry.store.snapshot import Snapshot


@contextmanager
def scratch_copy(database: Database, progress: Progress) -> Iterator[Database]:
    """The registry is only read. Where there is none yet, the copy is empty."""
    with system_faults(), TemporaryDirectory(prefix="registry-") as folder:
        scratch = Database(Path(folder, "scratch.db"))
        if database.schema_version() is None:
            scratch.upgrade()
        else:
            with database.reading() as head:
                copy_registry(head, scratch, progress)
        yield scratch


@contextmanager
def preview(
    database: Database, roots: Sequence[Roots], add: bool, prune: bool, progress: Progress
) -> Iterator[tuple[Snapshot, Snapshot]]:
    """The latest revision, and what ingesting the roots would make of it."""
    paths, mode = as_paths(*roots), mode_of(add, prune)
    tree = scan(paths)
    with scratch_copy(database, progress) as scratch:
        origin = WorkTrees((), author="preview", message="Not ingested", force=True)
        made = Ingest(scratch, tree, origin, mode, progress).run(dry_run=False)
        with scratch.reading() as after:
            head = after.head - len(made.revisions)
            yield replace(after, revision=head, head=head), after

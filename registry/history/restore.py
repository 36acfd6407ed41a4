"""Undoing an ingest: a new revision with an earlier one's content."""

from registry.runtime import Progress, collector_paused
from registry.store.ingest.revising import IngestResult, Tally, revise
from registry.store.ingest.staging import Staged, stage_from
from registry.store.ingest.writer import Stamp
from registry.store.snapshot import Snapshot


def restore(head: Snapshot, revision: int, stamp: Stamp, progress: Progress) -> IngestResult:
    past, tally = head.at(revision), Tally()
    held, wanted = head.manifest(), past.manifest()
    keys = sorted(key for key in held.keys() | wanted.keys() if held.get(key) != wanted.get(key))
    staged = (
        stage_from(past, key) if key in wanted else Staged(key)
        for key in progress(keys, "Restoring")
    )
    with collector_paused():
        revise(head, held, staged, stamp, tally)
    return tally.result()

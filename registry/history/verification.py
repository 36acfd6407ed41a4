"""Whether the digests, the stored files and the rows still agree. Nothing is parsed again."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter
from typing import Any

import sqlalchemy as sa

from registry.runtime import Progress, collector_paused
from registry.store import blobs, caches, digest, tables
from registry.store.snapshot import Snapshot


@dataclass(frozen=True)
class Discrepancy:
    revision: int | None
    """None if it belongs to no revision."""
    message: str


@dataclass(frozen=True)
class Verification:
    ok: bool
    revisions: int
    digest: str | None
    """The latest revision's digest. Kept elsewhere, it guards against a rebuilt history."""
    first_affected: int | None
    problems: tuple[Discrepancy, ...]


def verify(head: Snapshot, kept_digest: str | None, progress: Progress) -> Verification:
    log = tables.revisions
    query = sa.select(*tables.as_stored(digest.covered_columns(log)), log.c.digest)
    logged = head.rows(query.order_by(log.c.revision))
    with collector_paused():
        problems = [
            *_check_revisions(logged, _recompute(head, progress)),
            *_check_files(head),
            *_check_ledgers(head),
        ]
    # Formulas are run only on versions that are known to be sound.
    problems = problems or [
        Discrepancy(None, f"{cache} was changed; `registry db upgrade` works it out again")
        for cache in caches.wrong_rows(head.connection)
    ]
    if kept_digest is not None and kept_digest.strip().lower() not in {r.digest for r in logged}:
        message = (
            "no revision has the given digest: the history was rebuilt or cut, or is another's"
        )
        problems.append(Discrepancy(None, message))
    problems.sort(key=lambda problem: (problem.revision is None, problem.revision))
    return Verification(
        ok=not problems,
        revisions=len(logged),
        digest=logged[-1].digest if logged else None,
        first_affected=problems[0].revision if problems else None,
        problems=tuple(problems),
    )


def _discrepancy(revision: Any, message: str) -> Discrepancy:
    """A discrepancy, though a tampered row may hold anything in place of its revision."""
    return Discrepancy(revision if isinstance(revision, int) else None, message)


def _recompute(head: Snapshot, progress: Progress) -> dict[Any, digest.RevisionDigest]:
    digests: dict[Any, digest.RevisionDigest] = defaultdict(digest.RevisionDigest)
    for table in progress(tables.VERSION_TABLES, "Verifying"):
        query = sa.select(*tables.as_stored(digest.covered_columns(table)), table.c.valid_to)
        for batch in head.stream(query.order_by(table.c.row_id)):
            for revision, rows in groupby(batch, key=itemgetter(1)):
                digests[revision].add_opened(table, (row[:-1] for row in rows))
            for revision, rows in groupby(batch, key=itemgetter(-1)):
                if revision is not None:
                    digests[revision].add_closed(table, [row[0] for row in rows])
    return digests


def _check_revisions(
    logged: Any, digests: dict[Any, digest.RevisionDigest]
) -> Iterator[Discrepancy]:
    parent, expected = None, 1
    for row in logged:
        if row.revision > expected:
            digests.pop(expected, None)
            yield Discrepancy(expected, "it is missing from the log")
        recomputed = digests.pop(row.revision, digest.RevisionDigest()).finish(parent, row[:-1])
        if recomputed != row.digest:
            message = "its digest does not match: a row was changed, added or deleted"
            yield _discrepancy(row.revision, message)
        parent, expected = row.digest, row.revision + 1
    for revision in digests:
        yield _discrepancy(revision, "rows belong to it, but it is not in the log")


def _check_files(head: Snapshot) -> Iterator[Discrepancy]:
    files = tables.files
    query = sa.select(files.c.sha256, files.c.valid_from, files.c.path)
    first_uses = {row.sha256: row for row in head.rows(query.order_by(files.c.row_id.desc()))}
    raw = sa.type_coerce(tables.blobs.c.compressed, sa.types.NullType())
    stored = sa.select(tables.blobs.c.sha256, raw)
    unnamed: set[str] = set()
    pieces: set[str] = set()
    for batch in head.stream(stored, tables.rows_at_once(tables.blobs)):
        for sha256, compressed in batch:
            use = first_uses.pop(sha256, None)
            if use is None:
                unnamed.add(sha256)
                continue
            pieces.update(blobs.pieces_of(compressed))
            if blobs.unpack(compressed, sha256, head.stored_blobs) is None:
                yield _discrepancy(use.valid_from, f"the stored copy of {use.path} was changed")
    for sha256 in sorted(unnamed - pieces, key=str):
        yield Discrepancy(None, f"the stored file {sha256} belongs to no revision")
    for use in first_uses.values():
        yield _discrepancy(use.valid_from, f"the stored copy of {use.path} is missing")


def _check_ledgers(head: Snapshot) -> Iterator[Discrepancy]:
    """Check that each ledger row has its seal, each seal its row, and neither has gaps."""
    seals = head.rows(sa.select(tables.seals).order_by(tables.seals.c.row_id))
    unmatched = {seal[1:]: seal for seal in seals}
    if len(unmatched) < len(seals) or any(s.row_id != n for n, s in enumerate(seals, 1)):
        yield Discrepancy(None, "a seal was added or deleted")
    for ledger in tables.LEDGERS:
        for row in head.rows(sa.select(*tables.as_stored(list(ledger.c)))):
            seal = (row.revision, ledger.name, row.row_id, digest.seal_of(ledger, tuple(row)))
            if unmatched.pop(seal, None) is None:
                yield _discrepancy(row.revision, f"row {row.row_id} of {ledger.name} has no seal")
    for left in unmatched.values():
        message = f"row {left.ledger_row} of {left.ledger} was changed or deleted"
        yield _discrepancy(left.revision, message)

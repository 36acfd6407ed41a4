"""The files that a git import found invalid at a past commit."""

import sqlalchemy as sa

from registry.store import tables
from registry.store.ingest.revising import Rejection
from registry.store.snapshot import Snapshot


def rejections(snapshot: Snapshot) -> list[tuple[int, Rejection]]:
    """The rejected files, newest first, each with the latest revision after its commit."""
    table = tables.rejections
    query = sa.select(table).where(table.c.revision <= snapshot.revision)
    rows = snapshot.rows(query.order_by(table.c.row_id.desc()))
    return [(row.revision, Rejection(row.git_commit, row.path, row.problems)) for row in rows]

"""Commits that made no revision, recorded so that each names the one that holds its documents."""

import json
from collections.abc import Sequence

import sqlalchemy as sa

from registry.store import tables
from registry.store.ingest.writer import append
from registry.store.snapshot import Snapshot


def unrecorded(head: Snapshot, revision: int, commits: Sequence[str]) -> list[str]:
    query = sa.select(tables.aliases.c.git_commits).where(tables.aliases.c.revision == revision)
    recorded = {commit for run in head.connection.scalars(query) for commit in json.loads(run)}
    return [commit for commit in commits if commit not in recorded]


def record_aliases(head: Snapshot, revision: int, commits: Sequence[str]) -> None:
    """Record commits as names of a revision, in one row, since there may be thousands."""
    if revision and commits and (new := unrecorded(head, revision, commits)):
        append(head, tables.aliases, revision=revision, git_commits=json.dumps(new))

"""What a plain ingest records of its roots' repositories, and its guard against stale ones."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from registry.errors import RefusedError
from registry.history.git.repository import GitError, Repository, default_author
from registry.store import tables
from registry.store.snapshot import Snapshot
from registry.store.writer import Stamp, append


class WorkTrees:
    """The origin of a plain ingest. A root that is in no repository records nothing."""

    def __init__(
        self, roots: Sequence[Path], author: str | None, message: str, force: bool
    ) -> None:
        self._roots, self._author, self._message, self._force = roots, author, message, force
        self._dirty: dict[Repository, bool] = {}
        for root in roots:
            with suppress(GitError):
                repository = Repository(root)
                self._dirty[repository] = repository.has_uncommitted_documents()

    def stamp(self) -> Stamp:
        first = next(iter(self._dirty), None)
        return Stamp(
            self._author or default_author(self._roots[0]),
            self._message,
            git_commit=first.head if first else None,
            git_dirty=any(self._dirty.values()) if first else None,
        )

    def check(self, head: Snapshot) -> None:
        if self._force or not self._dirty:
            return
        recorded = head.rows(sa.select(tables.checkouts).order_by(tables.checkouts.c.row_id))
        for repository in self._dirty:
            if last := _commit_ahead_of(repository, recorded):
                raise RefusedError(
                    f"{repository.root} is behind the registry: revision {last.revision} came from "
                    f"commit {last.git_commit[:10]}, which this checkout's history lacks. Pull or "
                    "merge it, or pass --force to ingest these files anyway. Nothing was ingested."
                )

    def record(self, head: Snapshot, revision: int) -> None:
        for repository, dirty in self._dirty.items():
            record_checkout(
                head, revision, repository, repository.head, repository.committed_at, dirty
            )


def record_checkout(
    head: Snapshot, revision: int, repository: Repository, commit: str, time: str, dirty: bool
) -> None:
    append(
        head,
        tables.checkouts,
        revision=revision,
        repository=repository.identity,
        remote=repository.remote,
        folder=repository.folder,
        git_commit=commit,
        committed_at=time,
        dirty=dirty,
    )


def _commit_ahead_of(repository: Repository, recorded: Sequence[Any]) -> Any:
    """The last checkout ingested from this repository, if this one lacks its commit."""
    seen_before = [row for row in recorded if row.git_commit == repository.head]
    identities = {repository.identity, *(row.repository for row in seen_before)} - {None}
    remotes = {repository.remote, *(row.remote for row in seen_before)} - {None}
    related = [row for row in recorded if row.repository in identities or row.remote in remotes]
    if not related or repository.contains(related[-1].git_commit):
        return None
    # A shallow clone lacks the commits before its own as well, so the times have to decide.
    is_later = not seen_before and repository.committed_at >= related[-1].committed_at
    return None if repository.is_shallow and is_later else related[-1]

"""What a plain ingest records of its roots' repositories, and its guard against stale ones."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from registry.errors import RefusedError
from registry.history.git.aliases import record_aliases
from registry.history.git.repository import GitError, NoCommitError, Repository, default_author
from registry.history.revisions import revisions_of_commits
from registry.store import tables
from registry.store.ingest.writer import Stamp, append
from registry.store.snapshot import Snapshot


class WorkTrees:
    """The origin of a plain ingest. A root that is in no repository records nothing."""

    def __init__(
        self, roots: Sequence[Path], author: str | None, message: str, force: bool
    ) -> None:
        self._roots, self._author, self._message, self._force = roots, author, message, force
        self._dirty: dict[Repository, bool] = {}
        self._failure: GitError | None = None
        for root in roots:
            try:
                repository = Repository(root)
                self._dirty[repository] = repository.has_uncommitted_documents()
            except NoCommitError:
                pass
            except GitError as error:
                self._failure = error
        self._clean = [repository for repository, dirty in self._dirty.items() if not dirty]

    def stamp(self) -> Stamp:
        first = next(iter(self._dirty), None)
        return Stamp(
            self._author or default_author(self._roots[0]),
            self._message,
            git_commit=first.head if first else None,
            git_dirty=any(self._dirty.values()) if first else None,
        )

    def check(self, head: Snapshot) -> None:
        if self._force or not (self._dirty or self._failure):
            return
        recorded = _recorded(head)
        if recorded and self._failure:
            raise RefusedError(
                f"cannot tell whether this checkout is behind the registry ({self._failure}). Mend "
                "that, or pass --force to ingest these files anyway. Nothing was ingested."
            )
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

    def has_unrecorded(self, head: Snapshot) -> bool:
        return bool(self._committed_since(head) or self._unknown_commits(head))

    def record_without_revision(self, head: Snapshot) -> None:
        for found in self._committed_since(head):
            record_checkout(head, head.revision, found, found.head, found.committed_at, False)
        record_aliases(head, head.revision, self._unknown_commits(head))

    def _unknown_commits(self, head: Snapshot) -> list[str]:
        commits = {repository.head for repository in self._clean}
        return sorted(commit for commit in commits if not any(revisions_of_commits(head, commit)))

    def _committed_since(self, head: Snapshot) -> list[Repository]:
        """Those that have committed what the registry holds already, as after ingesting edits."""
        recorded = _recorded(head) if self._clean else []
        return [repository for repository in self._clean if self._is_news(repository, recorded)]

    def _is_news(self, repository: Repository, recorded: Sequence[Any]) -> bool:
        last = _last_checkout(repository, recorded)
        if last is None:
            return True
        if last.git_commit == repository.head:
            return False
        if repository.contains(last.git_commit):
            # A commit that changes no document must not make other checkouts look stale.
            return any(repository.line_after(last.git_commit).values())
        return self._force or not _commit_ahead_of(repository, recorded)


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


def _recorded(head: Snapshot) -> Sequence[Any]:
    return head.rows(sa.select(tables.checkouts).order_by(tables.checkouts.c.row_id))


def _last_checkout(repository: Repository, recorded: Sequence[Any]) -> Any:
    """The last that was ingested from any clone of this repository."""
    seen_before = [row for row in recorded if row.git_commit == repository.head]
    identities = {repository.identity, *(row.repository for row in seen_before)} - {None}
    remotes = {repository.remote, *(row.remote for row in seen_before)} - {None}
    related = (r for r in reversed(recorded) if r.repository in identities or r.remote in remotes)
    return next(related, None)


def _commit_ahead_of(repository: Repository, recorded: Sequence[Any]) -> Any:
    """The last checkout ingested from this repository, if this one lacks its commit."""
    last = _last_checkout(repository, recorded)
    if last is None or repository.contains(last.git_commit):
        return None
    # A shallow clone lacks the commits before its own as well, so the times have to decide.
    is_new = all(row.git_commit != repository.head for row in recorded)
    is_later = is_new and repository.committed_at >= last.committed_at
    return None if repository.is_shallow and is_later else last

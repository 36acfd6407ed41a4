"""The ledger of the checkouts that were ingested or imported."""

from collections.abc import Sequence
from dataclasses import dataclass, fields

import sqlalchemy as sa

from registry.history.git.commits import Commit
from registry.history.git.repository import Repository, short
from registry.store import tables
from registry.store.ingest.writer import append
from registry.store.snapshot import Snapshot


@dataclass(frozen=True)
class Checkout:
    row_id: int
    revision: int
    repository: str | None
    """The repository's first commit; None for a shallow clone."""
    remote: str | None
    folder: str
    git_commit: str
    committed_at: str
    dirty: bool
    branch: str | None
    work_tree: str | None
    has_ancestors: bool
    """Whether its ancestors are on record. An import lists only its last commit's; 0.1.0, none."""


class Checkouts:
    def __init__(self, head: Snapshot) -> None:
        self._head = head
        ledger = tables.checkouts
        stored = (ledger.c[field.name] for field in fields(Checkout)[:-1])
        query = sa.select(*stored, ledger.c.ancestors.is_not(None)).order_by(ledger.c.row_id)
        self.all = [Checkout(*row) for row in head.rows(query)]

    def of_repository(self, repository: Repository) -> list[Checkout]:
        """The checkouts that share a first commit, an origin or a commit with this repository."""
        named = {repository.head, *(p for parents in repository.cut_off.values() for p in parents)}
        if repository.is_shallow and self.all:
            named |= repository.history(repository.head).keys()
        seen = [each for each in self.all if each.git_commit in named]
        identities = {repository.identity, *(each.repository for each in seen)} - {None}
        remotes = {repository.remote, *(each.remote for each in seen)} - {None}
        related = {each.row_id for each in seen}
        return [
            each
            for each in self.all
            if each.row_id in related or each.repository in identities or each.remote in remotes
        ]

    def of_root(self, repository: Repository) -> list[Checkout]:
        """The checkouts of the same folder of the same repository."""
        return [each for each in self.of_repository(repository) if each.folder == repository.folder]

    def ancestors(self, checkouts: Sequence[Checkout]) -> dict[int, list[str]]:
        """The commits that each checkout added to its root's known history, by row id."""
        column = tables.checkouts.c.ancestors
        wanted = {each.row_id for each in checkouts}
        query = sa.select(tables.checkouts.c.row_id, column).where(column != "")
        return {row: words.split() for row, words in self._head.rows(query) if row in wanted}

    def record(
        self, revision: int, repository: Repository, commit: Commit, dirty: bool = False
    ) -> None:
        """Record a checkout with its ancestors, by which to judge a clone that lacks it."""
        earlier = [each for each in self.of_root(repository) if each.has_ancestors]
        listed = (each.git_commit for each in earlier if each.repository or repository.is_shallow)
        commits = [*repository.history(commit.hash, without=listed)]
        commits += [parent for each in commits for parent in repository.cut_off.get(each, ())]
        ancestors = " ".join(map(short, commits))
        record_checkout(self._head, revision, repository, commit, dirty, ancestors)


def record_checkout(
    head: Snapshot,
    revision: int,
    repository: Repository,
    commit: Commit,
    dirty: bool = False,
    ancestors: str | None = None,
) -> None:
    append(
        head,
        tables.checkouts,
        revision=revision,
        repository=repository.identity,
        remote=repository.remote,
        folder=commit.folder,
        git_commit=commit.hash,
        committed_at=commit.committed_at,
        dirty=dirty,
        branch=repository.branch,
        work_tree=repository.work_tree,
        ancestors=ancestors,
        replaced_files=None,  # Only 0.2.0 filled it.
    )

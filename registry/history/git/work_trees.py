"""What a plain ingest records of its roots' repositories, and what it refuses of them."""

from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from registry.documents.problems import documents_text
from registry.documents.tree import Tree
from registry.errors import RefusedError
from registry.history.git.checkouts import Checkouts
from registry.history.git.cursors import Cursors, source_name
from registry.history.git.edits import Edits
from registry.history.git.objects import Objects
from registry.history.git.program import GitError, OldGitError, default_author
from registry.history.git.repository import NoCommitError, Repository, catalog_paths
from registry.history.revisions import revisions_of_commits
from registry.phrases import Phrase
from registry.store.ingest.writer import Stamp
from registry.store.snapshot import Snapshot


class WorkTrees:
    """The origin of a plain ingest. A root that is in no repository records nothing."""

    def __init__(
        self, roots: Sequence[Path], author: str | None, message: str, force: bool
    ) -> None:
        self._roots, self._author, self._message, self._force = roots, author, message, force
        self._edits: dict[Repository, Edits] = {}
        self._failure: GitError | None = None
        self._notes: list[str] = []
        self._kept_in_doubt: set[str] = set()
        for root in roots:
            try:
                repository = Repository(root)
                self._edits[repository] = Edits(repository)
            except NoCommitError:
                pass
            except GitError as error:
                if isinstance(error, OldGitError) and not force:
                    raise
                self._failure = error

    @property
    def notes(self) -> list[str]:
        if not self._kept_in_doubt:
            return self._notes
        kept = (
            f"kept {documents_text([*self._kept_in_doubt])}, which this shallow clone lacks, since "
            "nothing proves that it is the repository that was imported; run "
            "`git fetch --unshallow` and ingest it again"
        )
        return [*self._notes, kept]

    def stamp(self) -> Stamp:
        first = next(iter(self._edits), None)
        is_dirty = any(self._edits.values()) or len(self._edits) < len(self._roots)
        return Stamp(
            self._author or default_author(self._roots[0]),
            self._message,
            git_commit=first.head if first else None,
            git_dirty=is_dirty if first else None,
        )

    def identities(self) -> list[set[str]]:
        """For each root, the names that its clones share; none if it is in no repository."""
        found = {
            each.root: {source_name(n, each.folder) for n in (each.identity, each.remote) if n}
            for each in self._edits
        }
        return [found.get(root, set()) for root in self._roots]

    def imported(self, head: Snapshot) -> tuple[set[str], set[str]]:
        """The documents that were imported from these roots, and from other repositories."""
        if not self._edits:
            return set(), set()
        cursors, ledger = Cursors.read(head), Checkouts(head)
        own: set[str] = set()
        for repository in self._edits if cursors.owners else ():
            known = {repository.identity, *(e.repository for e in ledger.of_repository(repository))}
            for name in cursors.by_source:
                identity, _, folder = name.partition(":")
                has_moved = not any(
                    repository.top.joinpath(p).is_dir() for p in catalog_paths(folder)
                )
                if identity in known and (folder == repository.folder or has_moved):
                    own |= cursors.documents_of(name)
            if known == {None}:
                self._kept_in_doubt |= _lacking(repository, cursors)
        self._kept_in_doubt -= own
        # A root outside git may be a copy of any repository.
        return own, cursors.owners.keys() - own if len(self._edits) == len(self._roots) else set()

    def check(self, head: Snapshot, tree: Tree, keys: Sequence[str]) -> None:
        self._refuse_incomplete(keys)
        self._kept_in_doubt -= {*keys, *tree.documents}
        if self._force or not head.revision:
            return
        ledger = Checkouts(head)
        if ledger.all and self._failure:
            raise RefusedError(
                f"cannot tell whether this checkout is behind the registry ({self._failure})",
                Phrase("mend that, or pass {force} to ingest it anyway. Nothing was ingested."),
            )
        if not ledger.all and not self._edits:
            return
        # Imported here, since an ingest that changes nothing has nothing to guard.
        from registry.history.git.figures import last_changes
        from registry.history.git.staleness import WorkTreeGuard, refuse_stale

        with ExitStack() as stack:
            changed_at = last_changes(head)
            guards = [
                WorkTreeGuard(
                    head, ledger, stack.enter_context(Objects(repository)), changed_at, tree, edits
                )
                for repository, edits in self._edits.items()
            ]
            self._notes = refuse_stale(head, guards, keys)
        from_git = {each.revision for each in ledger.all}
        if unguarded := [
            key
            for key in keys
            if changed_at.get(key) in from_git and self._is_outside_git(tree, key)
        ]:
            self._notes.append(
                f"{documents_text(unguarded)} came from a git checkout, and these files are in "
                "none, so nothing checked that they are not older"
            )

    def _is_outside_git(self, tree: Tree, key: str) -> bool:
        if document := tree.documents.get(key):
            return document.entries[0].root not in {str(each.root) for each in self._edits}
        return not self._edits

    def _refuse_incomplete(self, keys: Sequence[str]) -> None:
        for repository, edits in self._edits.items():
            if missing := [key for key in keys if edits.leaves_out(key)]:
                raise RefusedError(
                    f"{repository.root} is an incomplete checkout: its commit has "
                    f"{documents_text(missing)}, which it lacks in whole or part",
                    Phrase(
                        "run `git sparse-checkout disable` or `git submodule update --init`, or "
                        "pass {add} to remove no document. Nothing was ingested."
                    ),
                )

    def record(self, head: Snapshot, revision: int) -> None:
        for repository, edits in self._edits.items():
            _record(Checkouts(head), revision, repository, dirty=bool(edits))

    def has_unrecorded(self, head: Snapshot) -> bool:
        return bool(self._unrecorded(head))

    def record_without_revision(self, head: Snapshot) -> None:
        for repository in self._unrecorded(head):
            _record(Checkouts(head), head.revision, repository, dirty=False)

    def _unrecorded(self, head: Snapshot) -> list[Repository]:
        """The clean checkouts not yet on record, as after a squash or a revert."""
        clean = [repository for repository, edits in self._edits.items() if not edits]
        return [repository for repository in clean if not _is_recorded(head, repository)]


def _lacking(repository: Repository, cursors: Cursors) -> set[str]:
    """The documents that HEAD lacks of the imported repositories it shares one with."""
    with Objects(repository) as objects:
        committed = objects.tree(repository.head)[0].documents.keys()
    alike = {cursors.owners[key] for key in committed & cursors.owners.keys()}
    return cursors.documents_of(*alike) - committed


def _record(ledger: Checkouts, revision: int, repository: Repository, dirty: bool) -> None:
    commit = repository.commit(repository.head, repository.folder)
    ledger.record(revision, repository, commit, dirty)


def _is_recorded(head: Snapshot, repository: Repository) -> bool:
    earlier = Checkouts(head).of_root(repository)
    if any(each.git_commit == repository.head and not each.dirty for each in earlier):
        return True
    # An import has named its revision.
    _, aliased = revisions_of_commits(head, repository.head)
    is_next = earlier and not earlier[-1].dirty and repository.contains(earlier[-1].git_commit)
    return bool(aliased and is_next)

"""One root of an import: what is left to take from it, and every reason to refuse."""

import os
from functools import cached_property
from pathlib import Path

from registry.documents import InvalidDocumentsError, Problem
from registry.documents.problems import has_errors
from registry.errors import RefusedError, UsageError
from registry.history.git.checkouts import Checkouts
from registry.history.git.commits import Commit
from registry.history.git.cursors import Cursor, Cursors, source_name
from registry.history.git.line import CommitLine
from registry.history.git.news import News
from registry.history.git.objects import Objects, Signatures
from registry.history.git.repository import NoCommitError, Repository
from registry.phrases import Phrase
from registry.store.ingest import names
from registry.store.ingest.parsing import check_and_spool
from registry.store.ingest.staging import Spool, Staged
from registry.store.snapshot import Manifest, Snapshot


def open_repository(root: Path) -> Repository:
    if not os.path.isdir(root):
        raise UsageError(f"{root} is not a folder; name a git repository, or a folder in one")
    try:
        repository = Repository(root)
    except NoCommitError as error:
        raise UsageError(
            f"{root} is not in a git repository with a commit",
            Phrase("commit it, or ingest it without {git} ({error})", error=str(error)),
        ) from None
    if repository.is_shallow:
        raise RefusedError(
            f"{root} is a shallow clone, which lacks its past; run `git fetch --unshallow` "
            "(in GitHub Actions, check out with fetch-depth: 0)"
        )
    return repository


class GitSource:
    """One root of a git import. `head` is None where there is no registry yet."""

    def __init__(self, objects: Objects, cursors: Cursors, head: Snapshot | None) -> None:
        self.repository, self.objects = objects.repository, objects
        self.name = source_name(self.repository.identity, self.repository.folder)
        self.line, cursor_name = self._find_line(cursors)
        self.names = [source_name(self.repository.identity, each) for each in self.line.folders]
        """The source's name, and those that it had in other folders."""
        self.cursor = cursors.by_source.get(cursor_name)
        self.has_changed_branch = bool(self.cursor and not self._contains(self.cursor))
        if head and self.cursor and self.has_changed_branch:
            self.cursor = Cursor(self._fork(head, self.cursor), revision=0)
        self.signatures: Signatures = {}
        """The signatures of the commit that was read last."""
        self.start_folder = cursor_name.partition(":")[2]
        if self.cursor:
            self.line.resume_after(self.cursor.commit)
            _, self.signatures = objects.tree(self.cursor.commit, self.start_folder)
        self.pending = self.line.pending
        self.followers = self.line.followers(self.cursor.commit if self.cursor else None)
        self.tip, self.tip_signatures = objects.tree(self.repository.head)
        self.adopted = self._moved_here(cursors)
        self.releases: dict[str, int] = {}
        """For each document that the registry is ahead on, the commit that catches up."""
        if not self.cursor and not self.pending:
            raise UsageError(f"no commit of {self.repository.root} has a document in that folder")

    def _contains(self, cursor: Cursor) -> bool:
        return self.repository.contains(cursor.commit)

    def _find_line(self, cursors: Cursors) -> tuple[CommitLine, str]:
        """Find the commits to import, and the name under which the root was last imported."""
        repository = self.repository
        if cursors.documents_of(self.name):
            return self._line_after(cursors.by_source[self.name]), self.name
        line = CommitLine(repository, None, with_moves=True)
        former = (source_name(repository.identity, folder) for folder in line.folders)
        imported = [name for name in former if name in cursors.by_source]
        for name in imported:
            if cursors.documents_of(name):
                return line, name
        # What was imported has been removed since, so there is no past to carry on.
        return self._line_after(cursors.by_source.get(self.name)) if imported else line, self.name

    def _line_after(self, cursor: Cursor | None) -> CommitLine:
        start = cursor.commit if cursor and self._contains(cursor) else None
        return CommitLine(self.repository, start, with_moves=False)

    def _fork(self, head: Snapshot, cursor: Cursor) -> str:
        """The last commit that the registry has seen of a branch other than the cursor's."""
        repository, ledger = self.repository, Checkouts(head)
        earlier = ledger.of_repository(repository)
        branches = {e.branch for e in earlier if e.git_commit == cursor.commit and e.work_tree}
        new = News(self.objects, ledger, earlier).commits
        seen = [commit for commit in self.line.hashes if commit not in new]
        if repository.branch in branches or not seen:
            raise RefusedError(
                f"{repository.root} was imported up to commit {cursor.commit[:10]}, "
                "which is not in this branch's history",
                Phrase(
                    "if the checkout is behind, pull. If the branch was rewritten, go on here "
                    "without {git}, or import it into a new database."
                ),
            )
        return seen[-1]

    def _moved_here(self, cursors: Cursors) -> set[str]:
        """The documents imported from another folder of the repository, which has lost them."""
        moved: set[str] = set()
        for name, cursor in cursors.by_source.items():
            identity, _, folder = name.partition(":")
            if identity == self.repository.identity and name not in self.names:
                wanted = cursors.documents_of(name) & self.tip.documents.keys()
                if wanted and self._contains(cursor):
                    moved |= wanted - self.objects.tree(self.repository.head, folder)[1].keys()
        return moved

    @cached_property
    def _places(self) -> dict[str, int]:
        return {commit.hash: index for index, commit in enumerate(self.pending)}

    def holds_at(self, commit: Commit) -> tuple[set[str], set[str]]:
        """The documents that stay as the registry has them, and those that catch up here."""
        if not self.releases:
            return set(), set()
        index = self._places[commit.hash]
        return (
            {key for key, release in self.releases.items() if release > index},
            {key for key, release in self.releases.items() if release == index},
        )

    def check_tip(self, held: Manifest, spool: Spool) -> list[Problem]:
        """The tip's problems. What it parses goes in the spool, so as not to be parsed twice."""
        changed = (
            (document, held.get(key))
            for key, document in self.tip.documents.items()
            if self.tip_signatures[key] != self.signatures.get(key)
        )
        return self.tip.problems + check_and_spool(changed, spool) if self.pending else []


def refuse_shared_documents(sources: list[GitSource], cursors: Cursors) -> None:
    """Refuse a document that two repositories have at their tips."""
    if len({source.name for source in sources}) < len(sources):
        raise UsageError("the same folder of one repository is named twice")
    ours = {k for s in sources for k in cursors.documents_of(*s.names) | s.adopted}
    elsewhere = (
        "another repository or folder that was imported; if it moved from there, import both, and "
        "if this history was rewritten from its first commit, import it into a new database"
    )
    holders = {key.casefold(): elsewhere for key in cursors.owners.keys() - ours}
    problems = []
    for source in sources:
        for key, document in source.tip.documents.items():
            if holder := holders.get(key.casefold()):
                message = f"the same document is also in {holder}"
                problems.append(Problem.of_file(document.entries[0].shown, message))
            holders[key.casefold()] = str(source.repository.root)
    if has_errors(problems):
        raise InvalidDocumentsError(problems)


def name_clashes_at_tips(
    head: Snapshot | None, sources: list[GitSource], cursors: Cursors, tips: Spool
) -> list[Problem]:
    documents = {key: held for source in sources for key, held in source.tip.documents.items()}
    own = cursors.documents_of(*(name for source in sources for name in source.names))
    gone = [Staged(key) for key in own - documents.keys() if names.may_clash(key)]
    changed = [tips.get(key) for key in documents if key in tips and names.may_clash(key)]
    return [*names.clashes(head, [*gone, *changed], documents).values()]

"""One root of an import: what is left to take from it, and every reason to refuse."""

import os
from collections.abc import Collection
from pathlib import Path

from registry.documents import InvalidDocumentsError, Problem
from registry.documents.problems import a_few, has_errors
from registry.documents.tree import document_key
from registry.errors import RefusedError, UsageError
from registry.history.git.cursors import Cursors
from registry.history.git.objects import Objects, Signatures
from registry.history.git.repository import Commit, NoCommitError, Repository
from registry.store.ingest.parsing import check_and_spool
from registry.store.ingest.staging import Spool
from registry.store.snapshot import Manifest, StoredFile

_SHOWN = 3


def open_repository(root: Path) -> Repository:
    if not os.path.isdir(root):
        raise UsageError(f"{root} is not a folder; name a git repository, or a folder in one")
    try:
        repository = Repository(root)
    except NoCommitError as error:
        raise UsageError(
            f"{root} is not in a git repository with a commit; commit it, or ingest it "
            f"without --git ({error})"
        ) from None
    if repository.is_shallow:
        raise RefusedError(
            f"{root} is a shallow clone, which lacks its past; run `git fetch --unshallow` "
            "(in GitHub Actions, check out with fetch-depth: 0)"
        )
    return repository


class GitSource:
    def __init__(self, repository: Repository, objects: Objects, cursors: Cursors) -> None:
        self.repository, self.objects = repository, objects
        self.name = f"{repository.identity}:{repository.folder}"
        self.cursor = cursors.by_source.get(self.name)
        self._refuse_other_history()
        start = self.cursor.commit if self.cursor else None
        line = repository.line_after(start)
        self.pending = [commit for commit in line.values() if commit]
        self.followers = _followers(start, line)
        """After the cursor and each pending commit, the commits that change no document."""
        self.tip, self.tip_signatures = objects.tree(repository.head)
        self.signatures: Signatures = objects.tree(start)[1] if start else {}
        """Of the commit that was read last."""
        if not self.cursor and not self.pending:
            raise UsageError(f"no commit of {repository.root} has a document in that folder")

    def _refuse_other_history(self) -> None:
        if self.cursor and not self.repository.contains(self.cursor.commit):
            raise RefusedError(
                f"{self.repository.root} was imported up to commit {self.cursor.commit[:10]}, "
                "which is not in this branch's history. If the checkout is behind or on another "
                "branch, pull or switch. If the branch was rewritten, import it into a new "
                "database, or go on here without --git, with --force."
            )

    def check_tip(self, held: Manifest, spool: Spool) -> list[Problem]:
        """The tip's problems. What it parses goes in the spool, so as not to be parsed twice."""
        changed = (
            (document, held.get(key))
            for key, document in self.tip.documents.items()
            if self.tip_signatures[key] != self.signatures.get(key)
        )
        return self.tip.problems + check_and_spool(changed, spool) if self.pending else []

    def refuse_overwriting(self, held: Manifest, at_cursor: Manifest, cursors: Cursors) -> None:
        """Refuse to import over what a plain ingest or a restore has since changed."""
        own = cursors.documents_of(self.name)
        touched = {document_key(path) for commit in self.pending for path in commit.paths}
        folded = {key.casefold() for key in touched if key}
        changed = {key for key in own if _bytes(held.get(key)) != _bytes(at_cursor.get(key))}
        changed |= {key for key in held if key.casefold() in folded and key not in cursors.owners}
        if not changed or not self.pending:
            return
        undo = f"run `registry restore {self.cursor.revision}` first, " if self.cursor else ""
        raise RefusedError(
            f"a plain ingest or a restore has changed {a_few(sorted(changed), _SHOWN)} outside of "
            f"the import of {self.repository.root}; {undo}import into a new database, or pass "
            "--force to let the commits overwrite that"
        )


def refuse_shared_documents(sources: list[GitSource], cursors: Cursors) -> None:
    """At the tips, each document must be one repository's."""
    importing = {source.name for source in sources}
    if len(importing) < len(sources):
        raise UsageError("the same folder of one repository is named twice")
    elsewhere = (
        "another repository or folder that was imported; if it moved, name both roots, and if this "
        "history was rewritten from its first commit, import it into a new database"
    )
    holders = {k.casefold(): elsewhere for k, by in cursors.owners.items() if by not in importing}
    problems = []
    for source in sources:
        for key, document in source.tip.documents.items():
            if holder := holders.get(key.casefold()):
                message = f"the same document is also in {holder}"
                problems.append(Problem.of_file(document.entries[0].shown, message))
            holders[key.casefold()] = str(source.repository.root)
    if has_errors(problems):
        raise InvalidDocumentsError(problems)


def _followers(start: str | None, line: dict[str, Commit | None]) -> dict[str | None, list[str]]:
    run: list[str] = []
    followers = {start: run}
    for commit, changing in line.items():
        if changing:
            run = followers[commit] = []
        else:
            run.append(commit)
    return followers


def _bytes(files: Collection[StoredFile] | None) -> set[tuple[str, str]]:
    return {(file.path, file.sha256) for file in files or ()}

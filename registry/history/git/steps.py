"""One commit of an import, read and checked, and then written as at most one revision."""

from collections.abc import Iterator
from dataclasses import replace

from registry.documents import Problem
from registry.documents.problems import in_reading_order
from registry.documents.tree import Document
from registry.history.git.cursors import Cursor, Cursors
from registry.history.git.repository import Commit
from registry.history.git.sources import Source
from registry.history.git.work_trees import record_checkout
from registry.store import tables
from registry.store.ingest import read_if_changed
from registry.store.revising import Rejection, Tally, revise
from registry.store.snapshot import Manifest, Snapshot
from registry.store.staging import Spool, Staged
from registry.store.writer import Stamp, append


class Step:
    def __init__(self, source: Source, commit: Commit, cursors: Cursors, tips: Spool) -> None:
        self._source, self._commit, self._cursors, self._tips = source, commit, cursors, tips
        self._tree, self._signatures = source.objects.tree(commit.hash)
        self._own = cursors.documents_of(source.name)
        self._foreign = {key.casefold() for key in cursors.owners.keys() - self._own}
        self._disputes = {key.casefold(): found for key, found in self._tree.disputed.items()}
        self._gained: list[str] = []
        self.rejections: list[Rejection] = []
        self.was_blocked = False
        """Whether another repository held one of its documents."""

    def write(self, head: Snapshot, tally: Tally, resync: bool) -> int:
        """The registry's latest revision afterwards. With `resync`, no document is skipped."""
        source, commit, held = self._source, self._commit, head.manifest()
        lost = sorted(self._own - self._signatures.keys())
        revision = revise(head, held, self._staged(held, lost, resync), self._stamp(), tally)
        if revision:
            record_checkout(
                head, revision, source.repository, commit.hash, commit.committed_at, False
            )
        latest = revision or head.revision
        for rejection in self.rejections:
            append(head, tables.rejections, revision=latest, source=source.name, **vars(rejection))
        self._cursors.move(head, source.name, Cursor(commit.hash, latest), self._gained, lost)
        source.signatures = self._signatures
        return latest

    def _stamp(self) -> Stamp:
        commit = self._commit
        return Stamp(
            self._source.repository.credited_authors(commit),
            commit.message,
            action="import",
            git_commit=commit.hash,
            git_dirty=False,
            git_source=self._source.name,
            authored_at=commit.authored_at,
            committed_at=commit.committed_at,
        )

    def _staged(self, held: Manifest, lost: list[str], resync: bool) -> Iterator[Staged]:
        yield from map(Staged, lost)
        for key, signature in self._signatures.items():
            is_new = signature != self._source.signatures.get(key)
            if not is_new and key in self._own and not resync:
                continue
            problems = list(self._disputes.get(key.casefold(), ()))
            if not problems and (staged := self._read(self._tree.documents[key], held, problems)):
                yield staged
            errors = [problem for problem in problems if problem.severity == "error"]
            if not errors and key not in self._own:
                self._gained.append(key)
            if errors and is_new:
                self._reject(errors)

    def _read(self, document: Document, held: Manifest, problems: list[Problem]) -> Staged | None:
        key = document.key
        if key.casefold() in self._foreign:
            self.was_blocked = True
            message = "another repository or folder holds this document"
            problems.append(Problem.of_file(document.entries[0].shown, message))
            return None
        if key in self._tips and self._signatures[key] == self._source.tip_signatures.get(key):
            return self._tips.get(key)
        return read_if_changed(document, held.get(key), problems)

    def _reject(self, errors: list[Problem]) -> None:
        """Stored by the path in the catalog, since the checkout's place means nothing to others."""
        root = f"{self._source.repository.root}/"
        located = [replace(p, file=p.file.removeprefix(root)) for p in in_reading_order(errors)]
        path, text = (
            words.encode(errors="backslashreplace").decode().replace("\0", "")
            for words in (located[0].file, "\n".join(map(str, located)))
        )
        self.rejections.append(Rejection(self._commit.hash, path, text))

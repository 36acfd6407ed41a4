"""One commit of an import, read and checked, and then written as at most one revision."""

import os
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, filterfalse

from registry.documents import Problem
from registry.documents.problems import in_reading_order
from registry.history.git.aliases import record_aliases
from registry.history.git.checkouts import Checkouts, record_checkout
from registry.history.git.commits import Commit
from registry.history.git.cursors import Cursor, Cursors, source_name
from registry.history.git.sources import GitSource
from registry.store import tables
from registry.store.ingest import names
from registry.store.ingest.parsing import CheckedDocument, ToRead, parse_all
from registry.store.ingest.revising import Rejection, Tally, revise
from registry.store.ingest.staging import Spool, Staged
from registry.store.ingest.writer import Stamp, append
from registry.store.snapshot import Manifest, Snapshot


class ImportStep:
    """One commit to import. Steps are made in order, and may be parsed ahead of writing."""

    def __init__(self, source: GitSource, commit: Commit, tips: Spool) -> None:
        self.source, self._commit, self._tips = source, commit, tips
        self._tree, self._signatures = source.objects.tree(commit.hash, commit.folder)
        self._name = source_name(source.repository.identity, commit.folder)
        self._held_back, self._released = source.holds_at(commit)
        self._new = {k for k, now in self._signatures.items() if now != source.signatures.get(k)}
        source.signatures = self._signatures
        self._to_parse = [
            k for k in self._tree.documents if k in self._new and not self._is_at_tip(k)
        ]
        self._disputes = {key.casefold(): found for key, found in self._tree.disputed.items()}
        self._gained: list[str] = []
        self.rejections: list[Rejection] = []
        self.was_blocked = False
        """Whether another repository held one of its documents."""

    def documents(self) -> Iterator[ToRead]:
        """The documents to parse, whose outcomes `write` takes."""
        return ((self._tree.documents[key], None) for key in self._to_parse)

    def write(
        self,
        head: Snapshot,
        outcomes: Iterator[CheckedDocument],
        cursors: Cursors,
        tally: Tally,
        resync: bool,
    ) -> int:
        """Write the commit; return the latest revision. With `resync`, nothing is skipped."""
        source, held = self.source, head.manifest()
        own = cursors.documents_of(*source.names)
        foreign = {key.casefold() for key in cursors.owners.keys() - own - source.adopted}
        lost = own - self._signatures.keys()
        removed = (lost | self._released) - self._signatures.keys() - self._held_back
        skipped = set() if resync else self._unchanged(own, removed)
        accepted = self._accepted(self._read(outcomes, held, skipped), own, foreign)
        staged = self._without_clashes(head, chain(map(Staged, sorted(removed)), accepted))
        revision = revise(head, held, staged, self._stamp(), tally)
        latest = revision or head.revision
        if not self._held_back:
            self._record_commit(head, latest, made_it=bool(revision))
        for rejection in self.rejections:
            append(head, tables.rejections, revision=latest, source=self._name, **vars(rejection))
        moved = {key for key in own - lost if cursors.owners[key] != self._name}
        cursor = Cursor(self._commit.hash, 0 if self._held_back else latest)
        cursors.move(head, self._name, cursor, [*self._gained, *moved], lost)
        return latest

    def _unchanged(self, own: set[str], removed: set[str]) -> set[str]:
        unchanged = own - self._new - self._released
        # A name that is given up may be one that another document was rejected for.
        if any(map(names.may_clash, self._new | removed)):
            return set(filterfalse(names.may_clash, unchanged))
        return unchanged

    def _without_clashes(self, head: Snapshot, documents: Iterator[Staged]) -> Iterator[Staged]:
        """The documents, less those that repeat another's name and so stay as they were."""
        waiting = {}
        for staged in documents:
            if names.may_clash(staged.key):
                waiting[staged.key] = staged
            else:
                yield staged
        while waiting:
            present = {key: self._tree.documents[key] for key in waiting if waiting[key].rows}
            if not (problems := names.clashes(head, [*waiting.values()], present)):
                break
            for key, problem in problems.items():
                del waiting[key]
                if key in self._new:
                    self._reject([problem])
        yield from waiting.values()

    def _record_commit(self, head: Snapshot, revision: int, made_it: bool) -> None:
        source, commit = self.source, self._commit
        if revision and commit is source.pending[-1]:
            Checkouts(head).record(revision, source.repository, commit)
        elif made_it or self._released:
            record_checkout(head, revision, source.repository, commit)
        followers = source.followers.get(commit.hash, [])
        record_aliases(head, revision, followers if made_it else [commit.hash, *followers])

    def _is_at_tip(self, key: str) -> bool:
        return key in self._tips and self._signatures[key] == self.source.tip_signatures.get(key)

    def _stamp(self) -> Stamp:
        commit = self._commit
        return Stamp(
            self.source.repository.credited_authors(commit),
            commit.message,
            action="import",
            git_commit=commit.hash,
            git_dirty=bool(self._held_back),
            git_source=self._name,
            authored_at=commit.authored_at,
            committed_at=commit.committed_at,
        )

    def _read(
        self, outcomes: Iterator[CheckedDocument], held: Manifest, skipped: set[str]
    ) -> Iterator[tuple[str, CheckedDocument]]:
        yield from zip(self._to_parse, outcomes, strict=False)
        for key in sorted(self._signatures.keys() - skipped - set(self._to_parse)):
            if key not in self._tree.documents:
                yield key, CheckedDocument(None, [])
            elif self._is_at_tip(key):
                yield key, CheckedDocument(self._tips.get(key), [])
            else:
                yield key, next(parse_all([(self._tree.documents[key], held.get(key))]))

    def _accepted(
        self, read: Iterator[tuple[str, CheckedDocument]], own: set[str], foreign: set[str]
    ) -> Iterator[Staged]:
        for key, (staged, problems) in read:
            errors = [problem for problem in problems if problem.severity == "error"]
            errors += self._disputes.get(key.casefold(), ())
            if not errors and key.casefold() in foreign:
                self.was_blocked = True
                file = self._tree.documents[key].entries[0].shown
                errors.append(
                    Problem.of_file(file, "another repository or folder holds this document")
                )
            if errors:
                if key in self._new:
                    self._reject(errors)
                continue
            if key not in own:
                self._gained.append(key)
            if staged and key not in self._held_back:
                yield staged

    def _reject(self, errors: list[Problem]) -> None:
        """Record invalid files by their paths in the catalog, which hold in any checkout."""
        root = os.path.join(self.source.repository.root, "")
        located = [replace(p, file=p.file.removeprefix(root)) for p in in_reading_order(errors)]
        path, text = (
            words.encode(errors="backslashreplace").decode().replace("\0", "")
            for words in (located[0].file, "\n".join(map(str, located)))
        )
        if (rejection := Rejection(self._commit.hash, path, text)) not in self.rejections:
            self.rejections.append(rejection)

"""Turning staged documents into a revision, and saying what that changed."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from registry.documents import Problem
from registry.store.backends.base import Values
from registry.store.ingest.delta import Delta, delta_of
from registry.store.ingest.staging import Staged, stored_rows
from registry.store.ingest.table_delta import add_table_rows
from registry.store.ingest.writer import RevisionWriter, Stamp
from registry.store.snapshot import Manifest, Snapshot


@dataclass(frozen=True)
class Rejection:
    """A document that was invalid at a past commit, and so kept its previous version."""

    git_commit: str
    path: str
    problems: str


@dataclass(frozen=True)
class IngestResult:
    """What an ingest, a git import or a restore did, or with `dry_run` would do."""

    revision: int | None = None
    """The last revision made; None if none was."""
    added: int = 0
    changed: int = 0
    removed: int = 0
    reordered: int = 0
    documents: int = 0
    """How many documents differ, be it only in comments or layout."""
    revisions: tuple[int, ...] = ()
    by_kind: dict[str, dict[str, int]] = field(default_factory=dict)
    removed_entities: tuple[str, ...] = ()
    removed_documents: tuple[str, ...] = ()
    rejected: tuple[Rejection, ...] = ()
    warnings: tuple[Problem, ...] = ()
    notes: tuple[str, ...] = ()
    dry_run: bool = False


class Tally:
    """Adds up the deltas of one revision or of several."""

    def __init__(self) -> None:
        self.revisions: list[int] = []
        self.documents = 0
        self._by_kind: dict[str, Counter[str]] = defaultdict(Counter)
        self._removed_entities: list[str] = []
        self._removed_documents: list[str] = []
        self._left: dict[str, Values] = {}
        self._arrived: dict[str, Values] = {}

    def add(self, delta: Delta) -> None:
        self.documents += 1
        for kind, changes in delta.changes.items():
            self._by_kind[kind] += changes
        self._removed_entities += delta.removed
        self._left |= delta.left
        self._arrived |= delta.arrived
        if not delta.staged.rows:
            self._removed_documents.append(delta.staged.key)

    def add_revision(self, revision: int) -> None:
        self._discount_moves()
        self.revisions.append(revision)

    def _discount_moves(self) -> None:
        """What one revision takes from one file to another is neither removed nor added."""
        for label in self._left.keys() & self._arrived.keys():
            is_changed = self._left[label] != self._arrived[label]
            move = Counter(added=1, removed=1, changed=-is_changed)
            self._by_kind[label.partition("/")[0]] -= move
            self._removed_entities.remove(label)
        self._left, self._arrived = {}, {}

    def result(self) -> IngestResult:
        self._discount_moves()  # A dry run adds no revision.
        total = sum(self._by_kind.values(), Counter[str]())
        return IngestResult(
            revision=max(self.revisions, default=None),
            added=total["added"],
            changed=total["changed"],
            removed=total["removed"],
            reordered=total["reordered"],
            documents=self.documents,
            revisions=tuple(self.revisions),
            by_kind={kind: dict(counts) for kind, counts in self._by_kind.items() if counts},
            removed_entities=tuple(dict.fromkeys(self._removed_entities)),
            removed_documents=tuple(self._removed_documents),
        )


def deltas(head: Snapshot | None, held: Manifest, documents: Iterable[Staged]) -> Iterable[Delta]:
    for staged in documents:
        held_in = head if staged.key in held else None
        delta = delta_of(stored_rows(held_in, staged.key) if held_in else {}, staged)
        add_table_rows(delta, held_in)
        yield delta


def revise(
    head: Snapshot, held: Manifest, documents: Iterable[Staged], stamp: Stamp, tally: Tally
) -> int | None:
    """Write the documents as one revision; none if they change nothing."""
    writer = RevisionWriter(head)
    counted = tally.documents
    only_reread: list[Delta] = []
    for delta in deltas(head, held, documents):
        if delta.changes_content:
            tally.add(delta)
            writer.write(delta)
        else:
            only_reread.append(Delta(Staged(delta.staged.key), delta.opened, delta.closed))
    if tally.documents == counted:
        return None
    # A newer reader's version is worth recording, but not worth a revision of its own.
    for delta in only_reread:
        writer.write(delta)
    tally.add_revision(writer.finish(stamp))
    return writer.revision

"""The guard of a plain ingest, which may have uncommitted edits and several roots."""

from collections.abc import Sequence
from functools import cached_property

import sqlalchemy as sa

from registry.documents.problems import documents_text
from registry.documents.tree import Tree
from registry.errors import RefusedError
from registry.history.git.checkouts import Checkouts
from registry.history.git.edits import Edits
from registry.history.git.figures import figures_of
from registry.history.git.guard import Guard, Loss
from registry.history.git.losses import losses_text, remedy
from registry.history.git.objects import Objects
from registry.phrases import Phrase
from registry.store import tables
from registry.store.snapshot import Snapshot


class WorkTreeGuard(Guard):
    def __init__(
        self,
        head: Snapshot,
        ledger: Checkouts,
        objects: Objects,
        changed_at: dict[str, int],
        tree: Tree,
        edits: Edits,
    ) -> None:
        root = str(objects.repository.root)
        self._documents = {k: d for k, d in tree.documents.items() if d.entries[0].root == root}
        super().__init__(head, ledger, objects, changed_at, self._documents)
        self._tree, self._ledger, self._edits = tree, ledger, edits
        self.withdrawn: list[str] = []
        """The documents whose ingested edits this work tree has since dropped."""

    def answers_for(self, key: str) -> bool:
        """Whether the document is this root's; if it is to be removed, whether it may have been."""
        if key in self._tree.documents:
            return key in self._documents
        return self._changed_at.get(key) in self._own_revisions

    @cached_property
    def _own_revisions(self) -> set[int]:
        """The revisions that this root or a clone ahead of it made, and the restores."""
        log, repository = tables.revisions, self.repository
        restores = self._head.rows(sa.select(log.c.revision).where(log.c.action == "restore"))
        checkouts = self._ledger.of_repository(repository)
        last_by_folder = {each.folder: each for each in checkouts}
        ahead = {f for f, e in last_by_folder.items() if not repository.contains(e.git_commit)}
        elsewhere = (e for e in checkouts if e.folder in ahead)
        own = [*self.earlier, *elsewhere]
        return {each.revision for each in (*own, *(restores if own else ()))}

    def losses_of(self, key: str) -> list[Loss] | None:
        """What the work tree would take back of a document; None if its history rules that out."""
        if self.is_up_to_date(key) and not self._edits.changes_folder_of(key):
            return None
        if self._continues_its_edits(key):
            if not self._edits.changes(key) and not self.news.may_change(key):
                self.withdrawn.append(key)
            return None
        document = self._documents.get(key)
        incoming = figures_of(document.parse().entities) if document else {}
        losses = self.losses(key, incoming, edited=self._edits.changes(key))
        if not losses and self._is_merely_old():
            return [Loss(key, None, None, None, self._changed_at.get(key, 0))]
        return losses

    def _is_merely_old(self) -> bool:
        """Whether it lacks the last checkout's commit, and has nothing of its own to bring."""
        lacks_last = any(not self.repository.contains(e.git_commit) for e in self.earlier[-1:])
        return lacks_last and not self._edits and not self.news.commits

    def _continues_its_edits(self, key: str) -> bool:
        """Whether the last ingest was of this work tree, and it has not set those edits aside."""
        return (
            self.descends_from_holders(key)
            and self.earlier[-1].dirty
            and self.earlier[-1].work_tree == self.repository.work_tree
            and key not in self._set_aside
        )

    @cached_property
    def _set_aside(self) -> set[str]:
        """The documents changed by the stash, or by a branch made since that HEAD lacks."""
        repository, ingested = self.repository, self.earlier[-1].git_commit
        if not repository.present([ingested]):
            return set()
        since = ("--contains", ingested, "--no-merged", repository.head)
        listed = ("for-each-ref", "--format=%(objectname)", *since, "refs/heads", "refs/stash")
        tips = repository.git(*listed).split()
        commits = repository.log(repository.folder, revisions=[*tips, f"^{repository.head}"])
        return {key for commit in commits for key in commit.documents}


def refuse_stale(head: Snapshot, guards: Sequence[WorkTreeGuard], keys: Sequence[str]) -> list[str]:
    """Refuse checkouts that would take a figure back; return notes on what goes through."""
    losses: dict[WorkTreeGuard, list[Loss]] = {}
    for key in keys:
        verdicts = {guard: guard.losses_of(key) for guard in guards if guard.answers_for(key)}
        # A removal may be any root's. It is enough that one has made it knowingly.
        if [] not in verdicts.values():
            for guard, found in verdicts.items():
                losses.setdefault(guard, []).extend(found or ())
    for guard, found in losses.items():
        if found:
            root, verb = guard.repository.root, "may be" if guard.repository.cut_off else "is"
            cause = f"{root} {verb} behind the registry: {losses_text(head, found)}"
            raise RefusedError(cause, _ways_out(guard, remedy(head, found)))
    withdrawn = [key for guard in guards for key in guard.withdrawn]
    note = f"the uncommitted edits to {documents_text(withdrawn)}, ingested earlier, are undone"
    return [note] if withdrawn else []


def _ways_out(guard: WorkTreeGuard, first: str) -> Phrase:
    deepen = "this clone is too shallow to tell, so run `git fetch --unshallow`; failing that, "
    return Phrase(
        "{deepen}{first}, or pass {force} to ingest these files anyway. Nothing was ingested.",
        first=first,
        deepen=deepen if guard.repository.cut_off else "",
    )

"""Whether a checkout may replace what the registry holds.

It may if its history has the commits that the registry took the document from. Otherwise each
figure that would change is judged by itself:

- If one of the checkout's own commits set the registry's value, what it has now came later.
- If not, a value that none of its own commits or edits set is merely out of date.
- One that they set goes in if the checkout descends from an ingest that had the registry's value.
- Failing that, it must be new to the registry, and the checkout a successor of the last.

A shallow clone does not show which values its oldest commits set. They count as its own only if it
carries on the branch that the document came from, or follows directly on what was ingested. A date
alone proves nothing: a tag may be later than all of the trunk, and yet on an older branch.
"""

from bisect import bisect_left
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import sqlalchemy as sa

from registry.history.changes import is_same
from registry.history.git.checkouts import Checkout, Checkouts
from registry.history.git.figures import FigureKey, Figures, Past, differing, figures_of, pasts_of
from registry.history.git.line import CommitLine
from registry.history.git.news import News
from registry.history.git.objects import Objects
from registry.history.git.repository import Repository, short
from registry.store import tables
from registry.store.snapshot import Snapshot


@dataclass(frozen=True)
class Loss:
    """A figure that a checkout would change without having seen it."""

    document: str
    figure: FigureKey | None
    """None if only comments or layout differ."""
    held: Any
    incoming: Any
    revision: int
    """The revision that set the held value, or 0."""


class Guard:
    def __init__(
        self,
        head: Snapshot,
        ledger: Checkouts,
        objects: Objects,
        changed_at: dict[str, int],
        documents: Collection[str],
    ) -> None:
        """`changed_at` has each document's last revision, and `documents` are the checkout's."""
        self._head, self._changed_at = head, changed_at
        self.repository = repository = objects.repository
        revisions = {changed_at.get(key) for key in documents}
        self.earlier = _followed(ledger, repository, revisions)
        """The checkouts that this one follows."""
        self.news = News(objects, ledger, self.earlier)

    def _since(self, revision: int) -> Sequence[Checkout]:
        return self.earlier[bisect_left(self.earlier, revision, key=lambda each: each.revision) :]

    def descends_from_holders(self, key: str) -> bool:
        """Whether HEAD has the first and last commit ingested with the document as it is now."""
        since = self._since(self._changed_at.get(key, 0))
        ends = [*since[:1], *since[-1:]] if key in self._changed_at else since[-1:]
        if not ends or not all(self.repository.contains(each.git_commit) for each in ends):
            return False
        # A holder of what no commit set may only be older than the commit that was undone.
        return self._changed_at.get(key) not in self._uncommitted or not self.adds_old_commits

    @cached_property
    def _uncommitted(self) -> set[int]:
        """The restores, and the revisions made of edits or of a folder outside git."""
        log = tables.revisions
        query = sa.select(log.c.revision).where(log.c.git_dirty.is_not(False))
        return set(self._head.connection.scalars(query))

    @cached_property
    def adds_old_commits(self) -> bool:
        """Whether HEAD has commits that the last checkout lacked, and an earlier one had."""
        here = self.repository
        added = here.history(here.head, without=(each.git_commit for each in self.earlier[-1:]))
        return not added.keys() <= self.news.commits.keys()

    def is_up_to_date(self, key: str) -> bool:
        if key not in self._changed_at:
            return not self.earlier or self.descends_from_holders(key)
        return self.descends_from_holders(key) and not self.earlier[-1].dirty

    def held(self, key: str) -> Figures:
        return figures_of(self._head.document(key))

    def losses(self, key: str, incoming: Figures, edited: bool = False) -> list[Loss]:
        """The figures it would change unseen. With `edited`, `incoming` is not as committed."""
        held = self.held(key)
        figures = differing(held, incoming)
        pasts = pasts_of(self._head, key, figures)
        since = {f: pasts[f].since or self._changed_at.get(key, 0) for f in figures}
        own = self._set_here(key, {f: incoming.get(f) for f in figures}, edited)
        doubtful = {
            figure: held.get(figure)
            for figure in figures
            if figure not in own
            or not (
                self._has_ingested(key, figure, held.get(figure), since[figure])
                or self._may_replace_unseen(key, incoming.get(figure), pasts[figure])
            )
        }
        seen = set(self.news.set_by_a_commit(key, doubtful))
        unseen = (figure for figure in doubtful if figure not in seen)
        return [Loss(key, f, held.get(f), incoming.get(f), since[f]) for f in unseen]

    def _set_here(self, key: str, values: Figures, edited: bool) -> set[FigureKey]:
        """The figures that got these values from an edit or a commit that is new."""
        own: set[FigureKey] = set()
        if edited:
            committed = self.news.figures(self.repository.head, key)
            own.update(values if committed is None else differing(committed, values))
        own.update(self.news.set_by_a_commit(key, {f: values[f] for f in values.keys() - own}))
        for commit in self.repository.cut_off:
            if (
                self._may_have_set(commit, key)
                and (found := self.news.figures(commit, key)) is not None
            ):
                own.update(values.keys() - differing(found, values))
        return own

    def _has_ingested(self, key: str, figure: FigureKey, value: Any, since: int) -> bool:
        """Whether its history has a commit that was ingested with the figure as it is now."""
        for checkout in reversed(self._since(since)):
            if self.repository.contains(checkout.git_commit):
                if not checkout.dirty:
                    return True
                is_here = self.repository.present([checkout.git_commit])
                committed = self.news.figures(checkout.git_commit, key) if is_here else None
                return committed is not None and is_same(committed.get(figure), value)
        return False

    def _may_replace_unseen(self, key: str, value: Any, past: Past) -> bool:
        if not self.earlier:
            return not past.was(value)
        # What a shallow clone's cut-off commits removed cannot be proved, and is named anyway.
        here, last = self.repository, self.earlier[-1]
        is_later = any(self._carries_on_branch(commit, key) for commit in here.cut_off)
        if is_later and not here.contains(last.git_commit):
            return value is None or not past.was(value)
        return not past.was(value) and self._succeeds(last)

    def _succeeds(self, last: Checkout) -> bool:
        """Whether this is the last checkout carried on, amended, rebased or squashed."""
        here = self.repository
        if here.contains(last.git_commit) or self._was_side_branch(last):
            return True
        if last.work_tree is None:
            return bool(here.present([last.git_commit]))
        if here.cut_off and not here.branch:
            return False
        is_rewritten = last.work_tree == here.work_tree or here.is_published
        return is_rewritten and last.branch == here.branch

    def _was_side_branch(self, last: Checkout) -> bool:
        """Whether a checkout was of a branch that may have been squashed into this one."""
        return last.branch not in (None, self.repository.branch, *self.repository.trunks)

    def _holders(self, key: str) -> Sequence[Checkout]:
        """The checkouts since the document last changed, or else the last one."""
        return self._since(self._changed_at.get(key, 0)) or self.earlier[-1:]

    def _may_have_set(self, commit: str, key: str) -> bool:
        """Whether a cut-off commit's values are either its own or known to the registry."""
        if commit not in self.news.commits:
            return False
        parents = {*self.repository.cut_off[commit]}
        return (
            not self.earlier
            or any(each.git_commit in parents for each in self._holders(key))
            or parents <= {each.git_commit for each in self.earlier if not each.dirty}
            or self._carries_on_branch(commit, key)
        )

    def _carries_on_branch(self, commit: str, key: str) -> bool:
        """Whether a cut-off commit is a later one of a branch that had the document as it is."""
        branch, parents = self.repository.branch, self.repository.cut_off[commit]
        same = [each for each in self._holders(key) if branch and each.branch == branch]
        if not same or commit not in self.news.commits:
            return False
        has_forked = same[-1].git_commit not in parents and all(
            short(parent) in self.news.old for parent in parents
        )
        return not has_forked and self.news.commits[commit] >= same[-1].committed_at


def _followed(
    ledger: Checkouts, repository: Repository, revisions: Collection[int | None]
) -> Sequence[Checkout]:
    """A root's checkouts, and then those of any folder that its documents have since moved to."""
    if not (own := ledger.of_root(repository)):
        return _suppliers(ledger, repository, revisions)
    later = [each for each in ledger.of_repository(repository) if each.revision > own[-1].revision]
    folders = {each.folder for each in later if each.revision in revisions}
    return [*own, *(each for each in later if each.folder in folders)]


def _suppliers(
    ledger: Checkouts, repository: Repository, revisions: Collection[int | None]
) -> Sequence[Checkout]:
    """The checkouts that a root never seen before may be a move or a clone of."""
    related = ledger.of_repository(repository) or [
        each
        for each in ledger.all
        if each.folder == repository.folder and None in (each.repository, repository.identity)
    ]
    roots = {(e.repository, e.remote, e.folder) for e in related if e.revision in revisions}
    if related and not roots:
        # A restore may have been the last to change every document.
        former = CommitLine(repository, None, with_moves=True).folders
        return [each for each in related if each.folder in former]
    return [each for each in related if (each.repository, each.remote, each.folder) in roots]

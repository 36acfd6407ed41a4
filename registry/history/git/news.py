"""What a checkout has that is new to the registry: its own commits, and the values they set."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from typing import Any

from registry.documents.problems import has_errors
from registry.history.changes import is_same
from registry.history.git.checkouts import Checkout, Checkouts
from registry.history.git.commits import Commit
from registry.history.git.figures import FigureKey, Figures, figures_of
from registry.history.git.line import CommitLine
from registry.history.git.objects import Objects
from registry.history.git.repository import short

_TREES_KEPT = 32
_VERSIONS_KEPT = 16


class News:
    """The commits of a checkout that cannot be in the history of the `earlier` checkouts."""

    def __init__(self, objects: Objects, ledger: Checkouts, earlier: Sequence[Checkout]) -> None:
        self._repository, self._ledger, self._earlier = objects.repository, ledger, earlier
        self._tree = lru_cache(_TREES_KEPT)(objects.tree)
        self.figures = lru_cache(_VERSIONS_KEPT)(self._figures)

    def _figures(self, commit: str, key: str, folder: str | None = None) -> Figures | None:
        """A document at a commit; None if it is invalid there."""
        is_placed = folder is not None or commit == self._repository.head
        for place in [folder] if is_placed else self._folders:
            if document := self._tree(commit, place)[0].documents.get(key):
                parsed = document.parse()
                return None if has_errors(parsed.problems) else figures_of(parsed.entities)
        return {}

    @cached_property
    def _folders(self) -> list[str]:
        """Where the catalog is and, if it has moved since those checkouts, where it was."""
        folder = self._repository.folder
        if all(each.folder == folder for each in self._earlier):
            return [folder]
        return CommitLine(self._repository, None, with_moves=True).folders

    @cached_property
    def _ancestors(self) -> dict[int, list[str]]:
        return self._ledger.ancestors(self._earlier)

    @cached_property
    def old(self) -> set[str]:
        """The short hashes of the commits known to be in an earlier checkout's history."""
        listed = {commit for commits in self._ancestors.values() for commit in commits}
        return listed | {short(each.git_commit) for each in self._earlier}

    @cached_property
    def commits(self) -> dict[str, str]:
        """The new commits, with their times."""
        repository, horizon = self._repository, self._horizon()
        times = repository.history(repository.head, without=self.old)
        return {c: time for c, time in times.items() if time > horizon or c in repository.cut_off}

    def _horizon(self) -> str:
        """The time of the latest earlier checkout whose history is unknown, or ''."""
        whole = (self._ancestors.get(each.row_id, ()) for each in self._earlier if each.repository)
        listed = {commit for commits in whole for commit in commits}
        unlisted = [each for each in self._earlier if short(each.git_commit) not in listed]
        here = self._repository.present(each.git_commit for each in unlisted) if unlisted else set()
        here.update(*self._repository.cut_off.values())
        return max((e.committed_at for e in unlisted if e.git_commit not in here), default="")

    @cached_property
    def _by_document(self) -> dict[str, list[Commit]]:
        """The new commits that change each, newest first. One that is cut off shows no change."""
        repository, changing = self._repository, defaultdict(list)
        visible = [commit for commit in self.commits if commit not in repository.cut_off]
        for folder in self._folders if visible else ():
            for commit in repository.log(folder, "--no-walk", revisions=visible)[::-1]:
                for key in commit.documents:
                    changing[key].append(commit)
        return changing

    def may_change(self, key: str) -> bool:
        """Whether a new commit changes the document, or is cut off and so does not tell."""
        return key in self._by_document or not self.commits.keys().isdisjoint(
            self._repository.cut_off
        )

    def set_by_a_commit(self, key: str, wanted: dict[FigureKey, Any]) -> Iterator[FigureKey]:
        """The figures that a new commit gave these values. A merge that passes one on gave none."""
        wanted = dict(wanted)
        for commit in self._by_document.get(key, ()):
            if not wanted:
                return
            after = self.figures(commit.hash, key)
            if after is None:
                continue
            found = [f for f, value in wanted.items() if is_same(after.get(f), value)]
            for parent in commit.parents if found else ():
                if (before := self.figures(parent, key)) is not None:
                    found = [f for f in found if not is_same(before.get(f), wanted[f])]
            for figure in found:
                del wanted[figure]
                yield figure

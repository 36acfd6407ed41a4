"""An import into a registry that a plain ingest or a restore has taken ahead of it."""

from collections.abc import Iterator
from functools import cached_property

import sqlalchemy as sa

from registry.documents.problems import documents_text
from registry.errors import RefusedError
from registry.history.git.checkouts import Checkouts
from registry.history.git.cursors import Cursors
from registry.history.git.figures import FigureKey, Figures, differing, last_changes
from registry.history.git.guard import Guard, Loss
from registry.history.git.losses import losses_text, remedy
from registry.history.git.sources import GitSource
from registry.phrases import Phrase
from registry.store import tables
from registry.store.snapshot import Manifest, Snapshot

_CURSOR = -1
"""The cursor's place among the pending commits."""


class CatchUp:
    """Holds each document back until the import reaches the content that the registry has."""

    def __init__(self, head: Snapshot, held: Manifest, source: GitSource, cursors: Cursors) -> None:
        self._head, self._held, self._source, self._cursors = head, held, source, cursors
        self._root, self._pending = source.repository.root, source.pending
        self._since = source.cursor.revision if source.cursor else 0
        self._own = cursors.documents_of(*source.names)

    def settle(self, force: bool) -> list[str]:
        """Tell the source where each document catches up, or refuse. Returns notes."""
        keys = self._in_question()
        if force:
            self._overwrite(keys)
            return []
        losses = [loss for key in keys for loss in self._losses(key)]
        if losses and not self._pending and not self._source.has_changed_branch:
            names = documents_text([loss.document for loss in losses])
            note = "a plain ingest or a restore has changed {names}; {force} would undo that"
            return [Phrase(note, names=names)]
        if losses:
            cause = f"{self._root} is behind the registry: {losses_text(self._head, losses)}"
            raise RefusedError(cause, self._ways_out(remedy(self._head, losses)))
        strayed = [key for key in (*keys, *self._unowned()) if self._has_strayed(key)]
        if strayed and not self._pending:
            self._take_the_tip_again()
        if self._pending:
            self._refuse_names_alike()
            releases = {key: self._release(key) for key in keys} | dict.fromkeys(strayed, 0)
            self._refuse_a_first_import_over_the_present(releases)
            self._source.releases = {key: at for key, at in releases.items() if at != _CURSOR}
        return []

    @cached_property
    def _changed_at(self) -> dict[str, int]:
        return last_changes(self._head)

    @cached_property
    def _touching(self) -> dict[str, list[int]]:
        """For each document, the pending commits that change it."""
        touching: dict[str, list[int]] = {}
        for index, commit in enumerate(self._pending):
            for key in commit.documents:
                touching.setdefault(key, []).append(index)
        return touching

    @cached_property
    def _guard(self) -> Guard:
        source, ledger = self._source, Checkouts(self._head)
        return Guard(self._head, ledger, source.objects, self._changed_at, source.tip.documents)

    def _in_question(self) -> list[str]:
        if self._has_only_imports_since():
            return []
        changed = {key for key in self._own if self._changed_at.get(key, 0) > self._since}
        foreign = self._cursors.owners.keys() - self._own - self._source.adopted
        return sorted(changed | (self._touching.keys() - foreign))

    def _has_only_imports_since(self) -> bool:
        cursor, log = self._source.cursor, tables.revisions
        if cursor and not cursor.revision:
            return False
        latest = sa.select(sa.func.max(log.c.revision)).where(log.c.action != "import")
        other = self._head.connection.scalar(latest) or 0
        if other > self._since:
            return False
        # An import of another branch may lie between a restore and the merge that would undo it.
        if other and cursor and self._pending and self._guard.adds_old_commits:
            return False
        # A plain ingest that changed nothing may still have been of a later commit.
        last = Checkouts(self._head).of_root(self._source.repository)[-1:]
        return not cursor or all(each.git_commit == cursor.commit for each in last)

    def _overwrite(self, keys: list[str]) -> None:
        """Let the first pending commit, or else the tip again, overwrite these documents."""
        if not self._pending and any(self._losses(key) or self._has_strayed(key) for key in keys):
            self._take_the_tip_again()

    def _take_the_tip_again(self) -> None:
        repository = self._source.repository
        self._pending.append(repository.commit(repository.head, repository.folder))

    def _unowned(self) -> set[str]:
        """The held documents that no import brought and no pending commit changes."""
        return self._held.keys() - self._cursors.owners.keys() - self._touching.keys()

    def _has_strayed(self, key: str) -> bool:
        """Whether a plain ingest took the document back to a commit that the import is past."""
        is_changed = self._source.cursor and self._changed_at.get(key, 0) > self._since
        if not is_changed or not self._guard.is_up_to_date(key) or self._reached != _CURSOR:
            return False
        ingested = self._guard.earlier[-1].git_commit
        if key not in self._own and not self._guard.news.figures(ingested, key):
            return False
        imported = self._version(key, _CURSOR)
        return imported is not None and bool(differing(self._guard.held(key), imported))

    def _losses(self, key: str) -> list[Loss]:
        if self._guard.is_up_to_date(key):
            return []
        tip = self._guard.news.figures(self._source.repository.head, key)
        return [] if tip is None else self._guard.losses(key, tip)

    def _release(self, key: str) -> int:
        touching = self._touching.get(key, [])
        is_up_to_date = self._guard.is_up_to_date(key)
        release = self._reached if is_up_to_date else self._by_contents(key, touching)
        is_yet_to_come = key not in self._own and release < touching[0]
        if is_yet_to_come:
            return touching[0] if key in self._held else _CURSOR
        return release

    @cached_property
    def _reached(self) -> int:
        """The last pending commit that plain ingests have been at, or past."""
        line, repository = self._source.line, self._source.repository
        ingested = [each.git_commit for each in self._guard.earlier if each.revision >= self._since]
        on_line = set(ingested)
        if latest := next(filter(repository.contains, reversed(ingested)), None):
            having = line.descendants(latest)
            if not (self._source.cursor and self._source.cursor.commit in having):
                on_line.update([each for each in line.hashes if each in having][:1])
        reached = place = _CURSOR
        for commit in line.hashes:
            place += commit in line.changing
            reached = place if commit in on_line else reached
        return reached

    def _by_contents(self, key: str, touching: list[int]) -> int:
        """Where a document catches up, judged by its figures: the first version losing none."""
        held = self._guard.held(key)
        places = [self._reached, *(place for place in touching if place > self._reached)]
        arrival, before = self._reached, set[FigureKey]()
        for place, version in self._versions(key, places):
            now = set(differing(held, version))
            arrival, before = place if before - now else arrival, now
        places = places[places.index(arrival) :]
        if self._guard.adds_old_commits:
            # A merge further on may still bring in a value that was undone.
            lossy = [at for at, v in self._versions(key, places) if self._guard.losses(key, v)]
            places = [place for place in places if not lossy or place > lossy[-1]]
        for place, version in self._versions(key, places):
            if not self._guard.losses(key, version):
                return place
        return len(self._pending) - 1

    def _versions(self, key: str, places: list[int]) -> Iterator[tuple[int, Figures]]:
        """The document's valid versions at these places among the pending commits."""
        found = ((place, self._version(key, place)) for place in places)
        return ((place, version) for place, version in found if version is not None)

    def _version(self, key: str, place: int) -> Figures | None:
        source, news = self._source, self._guard.news
        if place != _CURSOR:
            return news.figures(self._pending[place].hash, key, self._pending[place].folder)
        return news.figures(source.cursor.commit, key, source.start_folder) if source.cursor else {}

    def _refuse_a_first_import_over_the_present(self, releases: dict[str, int]) -> None:
        """Refuse to import a past that would have to follow the present revisions."""
        if self._source.cursor:
            return
        passed = [
            key
            for key, release in releases.items()
            if key not in self._source.adopted
            and (release > self._touching[key][0] or self._differs_at_first(key))
        ]
        if passed:
            raise RefusedError(
                f"a plain ingest has recorded {documents_text(passed)} before the first import "
                f"of {self._root}",
                Phrase(
                    "import into a new database, or pass {force} to replay the commits after it"
                ),
            )

    def _differs_at_first(self, key: str) -> bool:
        first = self._version(key, self._touching[key][0]) if key in self._held else None
        return first is not None and bool(differing(self._guard.held(key), first))

    def _refuse_names_alike(self) -> None:
        folded = {key.casefold() for key in self._touching}
        if rivals := [key for key in self._unowned() if key.casefold() in folded]:
            raise RefusedError(
                f"a plain ingest has recorded {documents_text(rivals)}, and {self._root} has a "
                "name that differs only in case",
                "rename one of the two",
            )

    def _ways_out(self, first: str) -> Phrase:
        """The refusal's hint. It names a restore only if that would undo nothing else."""
        changed = {key for key, revision in self._changed_at.items() if revision > self._since}
        is_safe = self._since and changed and changed <= self._own
        return Phrase(
            "{first}, {undo}or pass {force} to let this repository's commits "
            "overwrite it. Nothing was imported.",
            first=first,
            undo=f"undo it with `registry restore {self._since}`, " if is_safe else "",
        )

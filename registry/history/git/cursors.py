"""How far each repository has been imported, and which documents are its own."""

import json
from collections.abc import Collection
from dataclasses import dataclass, field

import sqlalchemy as sa

from registry.store import tables
from registry.store.ingest.writer import append
from registry.store.snapshot import Snapshot


def source_name(identity: str | None, folder: str) -> str:
    return f"{identity}:{folder}"


@dataclass(frozen=True)
class Cursor:
    commit: str
    revision: int
    """The latest revision once the commit was imported; 0 if the registry was ahead of it."""


@dataclass
class Cursors:
    by_source: dict[str, Cursor] = field(default_factory=dict)
    owners: dict[str, str] = field(default_factory=dict)
    """The source of each imported document."""
    moves: int = 0

    @classmethod
    def read(cls, snapshot: Snapshot) -> "Cursors":
        cursors = cls()
        for row in snapshot.rows(sa.select(tables.cursors).order_by(tables.cursors.c.row_id)):
            cursor = Cursor(row.git_commit, row.revision)
            cursors._apply(row.source, cursor, json.loads(row.gained), json.loads(row.lost))
        return cursors

    def is_current(self, head: Snapshot) -> bool:
        latest = sa.select(sa.func.max(tables.cursors.c.row_id))
        return (head.connection.scalar(latest) or 0) == self.moves

    def documents_of(self, *sources: str) -> set[str]:
        return {key for key, owner in self.owners.items() if owner in sources}

    def move(
        self,
        head: Snapshot,
        source: str,
        to: Cursor,
        gained: Collection[str],
        lost: Collection[str],
    ) -> None:
        append(
            head,
            tables.cursors,
            revision=to.revision,
            source=source,
            git_commit=to.commit,
            gained=json.dumps(sorted(gained)),
            lost=json.dumps(sorted(lost)),
        )
        self._apply(source, to, gained, lost)

    def _apply(
        self, source: str, to: Cursor, gained: Collection[str], lost: Collection[str]
    ) -> None:
        self.by_source[source] = to
        self.owners |= dict.fromkeys(gained, source)
        for key in lost:
            self.owners.pop(key, None)
        self.moves += 1

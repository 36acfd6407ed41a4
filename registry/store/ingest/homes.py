"""Which catalog each document of a shared folder came from, so that no other one removes it."""

import json
import os
from dataclasses import dataclass
from hashlib import sha256

import sqlalchemy as sa

from registry.documents.tree import Tree, is_shared
from registry.store import tables
from registry.store.ingest.writer import append
from registry.store.snapshot import Snapshot


@dataclass(frozen=True)
class Home:
    """A catalog's root."""

    repository: frozenset[str]
    """The names that all its clones share; none if it is in no repository."""
    place: str
    """A hash of its path."""

    def is_same(self, other: "Home") -> bool:
        # A CI job checks out one repository after another at the same path.
        if self.repository and other.repository:
            return bool(self.repository & other.repository)
        return self.place == other.place


class Homes:
    """A document's home is the root that it was last ingested from, changed or not."""

    def __init__(self, head: Snapshot, tree: Tree, repositories: list[set[str]]) -> None:
        self._head, self._tree = head, tree
        names = dict(zip(tree.roots, map(frozenset, repositories), strict=False))
        self._roots = {
            str(root): Home(names.get(root, frozenset()), _place(root)) for root in tree.roots
        }
        self._recorded: dict[str, Home] = {}
        for row in head.rows(sa.select(tables.homes).order_by(tables.homes.c.row_id)):
            home = Home(frozenset(json.loads(row.repository)), row.place)
            self._recorded |= dict.fromkeys(json.loads(row.documents), home)

    def from_these_roots(self) -> set[str]:
        roots = self._roots.values()
        return {key for key, home in self._recorded.items() if any(map(home.is_same, roots))}

    def unrecorded(self) -> dict[Home, list[str]]:
        """The tree's documents that are new to their roots."""
        found: dict[Home, list[str]] = {}
        for key, document in self._tree.documents.items():
            home, known = self._roots[document.entries[0].root], self._recorded.get(key)
            # A folder that has since become a repository will be cloned to other places.
            is_known = (
                known and known.is_same(home) and bool(known.repository or not home.repository)
            )
            if is_shared(key) and not is_known:
                found.setdefault(home, []).append(key)
        return found

    def record(self, revision: int) -> None:
        for home, keys in self.unrecorded().items():
            append(
                self._head,
                tables.homes,
                revision=revision,
                repository=json.dumps(sorted(home.repository)),
                place=home.place,
                documents=json.dumps(sorted(keys)),
            )


def _place(root: os.PathLike[str]) -> str:
    return sha256(os.fsencode(os.path.realpath(root))).hexdigest()

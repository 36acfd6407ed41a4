"""Recipe 1 of a revision's digest. A released recipe never changes; a new one gets a number.

The digest covers the parent's digest, the revision's own row, and for each table the rows that it
opened and the ids of those that it closed, in order of id. Files enter through their hashes.
"""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from hashlib import sha256
from typing import Any

import sqlalchemy as sa

from registry.store.backends.base import Values

RECIPE = 1

_encode = json.JSONEncoder(check_circular=False, separators=(",", ":"), default=repr).encode


def covered_columns(table: sa.Table) -> list[sa.Column[Any]]:
    """A row's `valid_to` belongs to the revision that closes it, and a digest is not its own."""
    return [column for column in table.columns if column.name not in ("valid_to", "digest")]


def _trimmed(row: Values) -> Values:
    """A row without its last NULLs, so that a column added later changes no digest."""
    end = len(row)
    while end and row[end - 1] is None:
        end -= 1
    return row[:end]


class RevisionDigest:
    def __init__(self) -> None:
        self._parts: dict[str, Any] = defaultdict(sha256)

    def add_opened(self, table: sa.Table, rows: Iterable[Values]) -> None:
        trimmed = [row if row[-1] is not None else _trimmed(row) for row in rows]
        self._add(f"{table.name} opened", trimmed)

    def add_closed(self, table: sa.Table, row_ids: Sequence[int]) -> None:
        self._add(f"{table.name} closed", row_ids)

    def finish(self, parent: str | None, revision_row: Values) -> str:
        parts = {name: part.hexdigest() for name, part in sorted(self._parts.items())}
        return sha256(_encode([parent, _trimmed(revision_row), parts]).encode()).hexdigest()

    def _add(self, part: str, items: Sequence[Any]) -> None:
        if items:
            # Each item and a comma: the same bytes however the items are batched.
            self._parts[part].update(f"{_encode(items)[1:-1]},".encode())


def seal_of(ledger: sa.Table, row: Values) -> str:
    """A ledger's rows are written between revisions too, so each has a digest of its own."""
    return sha256(_encode([ledger.name, _trimmed(row)]).encode()).hexdigest()

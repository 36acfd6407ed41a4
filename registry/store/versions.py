"""Every version of some entities, each linked to the one that it replaced."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import sqlalchemy as sa

from registry.documents.kind import Kind
from registry.store import tables
from registry.store.kinds import stored
from registry.store.snapshot import Condition, Snapshot


@dataclass(eq=False)
class Version:
    entity: Any
    """Without its notes, file and position."""
    valid_from: int
    valid_to: int | None
    """None if it is still valid at the snapshot's revision."""
    previous: "Version | None" = None
    """What it replaced, also across a change of scope; None if it was added."""
    was_replaced: bool = False
    reordered_at: list[int] = field(default_factory=list)


def versions(snapshot: Snapshot, kind: Kind, name: str | None = None) -> list[Version]:
    """Those of one name, or of all; up to the snapshot's revision, oldest first."""
    table = stored(kind).table
    return _linked(snapshot, kind, sa.true() if name is None else table.c.name == name)


def versions_with_a_past(snapshot: Snapshot, kind: Kind) -> list[Version]:
    """Those of every name that has had a version replaced or removed."""
    table = stored(kind).table
    ended = table.alias("ended")
    names = sa.select(ended.c.name).where(ended.c.valid_to <= snapshot.revision)
    return _linked(snapshot, kind, table.c.name.in_(names))


def note_versions(snapshot: Snapshot, kind: Kind, name: str | None = None) -> Sequence[Any]:
    """Rows of `name`, `key`, `text`, `valid_from` and `valid_to`, which may lie ahead."""
    notes = tables.notes
    query = sa.select(notes).where(
        notes.c.kind == kind.name, notes.c.valid_from <= snapshot.revision
    )
    return snapshot.rows(query if name is None else query.where(notes.c.name == name))


def _linked(snapshot: Snapshot, kind: Kind, chosen: Condition) -> list[Version]:
    held, last = stored(kind), snapshot.revision
    table = held.table
    query = sa.select(table).where(chosen, table.c.valid_from <= last)
    found = [
        Version(held.entity_in(row), row.valid_from, _end(row.valid_to, last))
        for row in sorted(snapshot.rows(query), key=lambda row: row.row_id)
    ]
    moves = _moves(snapshot, held.lineage.moves, table, chosen) if held.lineage else ()
    renamed = {(m.id, m.valid_from): m.previous_id for m in moves if m.move != "reordered"}
    vacated = {(previous_id, start) for (_, start), previous_id in renamed.items()}
    shuffled = defaultdict(list)
    for move in moves:
        if move.move == "reordered":
            shuffled[move.id].append(move.valid_from)
    by_end = {(version.entity.identity, version.valid_to): version for version in found}
    for version in found:
        identity, start = version.entity.identity, version.valid_from
        kept = None if (identity, start) in vacated else identity
        version.previous = by_end.get((renamed.get((identity, start), kept), start))
        if version.previous:
            version.previous.was_replaced = True
        span = range(start, version.valid_to or last + 1)
        version.reordered_at = [at for at in shuffled.get(identity, ()) if at in span]
    return found


def _end(valid_to: int | None, last: int) -> int | None:
    return valid_to if valid_to is not None and valid_to <= last else None


def _moves(
    snapshot: Snapshot, moves: sa.Table, table: sa.Table, chosen: Condition
) -> Sequence[Any]:
    identities = sa.select(table.c.id).where(chosen)
    query = sa.select(moves).where(
        moves.c.id.in_(identities), moves.c.valid_from <= snapshot.revision
    )
    return snapshot.rows(query)

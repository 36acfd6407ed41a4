"""Every version of some entities, each linked to the one that it replaced."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import sqlalchemy as sa

from registry.documents.kind import Kind
from registry.store import tables
from registry.store.kinds import stored
from registry.store.snapshot import Condition, Snapshot, StoredFile, in_batches
from registry.store.stored_kind import Lineage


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
    """The versions of one name or of all, up to the snapshot's revision and oldest first."""
    table = stored(kind).table
    chosen = sa.true() if name is None else table.c.name == name
    return _linked(snapshot, kind, _rows(snapshot, table, chosen), name)


def versions_with_a_past(snapshot: Snapshot, kind: Kind) -> list[Version]:
    """The versions of every name that has had one replaced or removed.

    A kind with a lineage has too many. There, an entity that has kept its identity, and whose
    figure is one that it never had before, comes with only the version that it replaced.
    """
    held = stored(kind)
    table, past = held.table, snapshot.past or snapshot
    chosen = _recent(table, held.lineage, past) if held.lineage else _has_ended(table, past)
    rows = list(_rows(past, table, chosen))
    if snapshot.past:
        pending = snapshot.rows(sa.select(table).where(_has_ended(table, snapshot)))
        names = sorted({row.name for row in pending})
        for some in in_batches(table.c.name, names):
            rows += _rows(past, table, some)
        rows = _merged(rows, pending)
    return _linked(snapshot, kind, rows, None)


def note_versions(snapshot: Snapshot, kind: Kind, name: str | None = None) -> Sequence[Any]:
    """Rows of `name`, `key`, `text`, `valid_from` and `valid_to`, which may lie ahead."""
    notes = tables.notes
    of_kind = notes.c.kind == kind.name
    return _rows(snapshot, notes, of_kind if name is None else of_kind & (notes.c.name == name))


def files_ever_held(snapshot: Snapshot, kind: Kind) -> list[tuple[str, StoredFile, int, Snapshot]]:
    """Each content of a kind's files: its document, its first revision, and who has its bytes."""
    files = tables.files
    first: dict[tuple[str, str], tuple[str, StoredFile, int, Snapshot]] = {}
    rows = _rows(snapshot, files, files.c.document.startswith(f"{kind.folder}/"))
    for row in sorted(rows, key=_age):
        file = StoredFile(row.path, row.sha256, row.reader_version)
        held = row.document, file, row.valid_from, snapshot.at(row.valid_from)
        first.setdefault((row.path, row.sha256), held)
    return list(first.values())


def _has_ended(table: sa.Table, snapshot: Snapshot) -> Condition:
    ended = table.alias("ended")
    return table.c.name.in_(sa.select(ended.c.name).where(ended.c.valid_to <= snapshot.revision))


def _recent(table: sa.Table, lineage: Lineage, snapshot: Snapshot) -> Condition:
    living, earlier, moves = table.alias("living"), table.alias("earlier"), lineage.moves
    of_living = earlier.c.id == living.c.id
    replaced = sa.select(earlier.c.row_id).where(
        of_living, earlier.c.valid_to == living.c.valid_from
    )
    had_its_figure = sa.exists().where(
        of_living,
        earlier.c.valid_from < living.c.valid_from,
        earlier.c[lineage.figure] == living.c[lineage.figure],
    )
    moved = living.c.id.in_(sa.select(moves.c.id).where(moves.c.move != "reordered"))
    later = tables.alive(living, snapshot.revision), living.c.valid_from > 1
    eventful = sa.select(living.c.name).where(*later, had_its_figure | moved)
    whole = table.alias("whole")
    row_ids = sa.union_all(
        sa.select(living.c.row_id).where(*later, replaced.exists()),
        sa.select(replaced.scalar_subquery()).select_from(living).where(*later),
        sa.select(whole.c.row_id).where(whole.c.name.in_(eventful)),
    )
    return table.c.row_id.in_(row_ids)


def _rows(snapshot: Snapshot, table: sa.Table, chosen: Condition) -> Sequence[Any]:
    rows = snapshot.rows(sa.select(table).where(chosen, table.c.valid_from <= snapshot.revision))
    return _merged(_rows(snapshot.past, table, chosen), rows) if snapshot.past else rows


def _merged(past: Sequence[Any], preview: Sequence[Any]) -> list[Any]:
    """A preview's copy of a row counts, as it may have been closed."""
    return list({_age(row): row for row in (*past, *preview)}.values())


def _age(row: Any) -> tuple[int, int]:
    # A preview may give a new row the id of one that it did not copy.
    return row.valid_from, row.row_id


def _linked(snapshot: Snapshot, kind: Kind, rows: Sequence[Any], name: str | None) -> list[Version]:
    held, last = stored(kind), snapshot.revision
    found = [
        Version(held.entity_in(row), row.valid_from, _end(row.valid_to, last))
        for row in sorted(rows, key=_age)
    ]
    moves: Sequence[Any] = ()
    if held.lineage:
        table, ids = held.lineage.moves, sa.select(held.table.c.id).where(held.table.c.name == name)
        moves = _rows(snapshot, table, sa.true() if name is None else table.c.id.in_(ids))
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

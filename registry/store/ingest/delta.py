"""What has to be opened and closed to turn a document's stored rows into its staged ones."""

from collections import Counter
from dataclasses import dataclass, field

from registry.documents import Coefficient
from registry.documents.tree import split_key
from registry.domain import lineage
from registry.store import tables
from registry.store.backends.base import Values
from registry.store.codecs import codec_of
from registry.store.codecs.coefficients import decode_values
from registry.store.ingest.staging import Staged, tables_of

Stored = dict[str, dict[Values, int]]


@dataclass
class Delta:
    staged: Staged
    opened: dict[str, list[Values]] = field(default_factory=dict)
    closed: dict[str, list[int]] = field(default_factory=dict)
    changes: Counter[str] = field(default_factory=Counter)
    """How many entities were added, changed, removed and reordered."""
    removed: list[str] = field(default_factory=list)
    """The removed entities' names."""
    changes_content: bool = False
    """False if at most the reader's version differs."""


def delta_of(stored: Stored, staged: Staged) -> Delta:
    kind, _ = split_key(staged.key)
    delta = Delta(staged)
    gone: dict[str, list[Values]] = {}
    for name in (table.name for table in tables_of(kind)):
        old, new = stored.get(name, {}), staged.rows.get(name, [])
        kept = set(new) if old else set()
        gone[name] = [row for row in old if row not in kept]
        delta.opened[name] = [row for row in new if row not in old] if old else new
        delta.closed[name] = [old[row] for row in gone[name]]
        compared = 2 if name == tables.files.name else None
        delta.changes_content = delta.changes_content or (
            {row[:compared] for row in gone[name]} != {row[:compared] for row in delta.opened[name]}
        )
    _count_changes(delta, stored, gone)
    return delta


def _count_changes(delta: Delta, stored: Stored, gone: dict[str, list[Values]]) -> None:
    codec = codec_of(split_key(delta.staged.key)[0])
    before = {row[0]: row for row in gone[codec.table.name]}
    after = {row[0]: row for row in delta.opened[codec.table.name]}
    changed = before.keys() & after.keys()
    removed = {identity: row for identity, row in before.items() if identity not in changed}
    added = {identity: row for identity, row in after.items() if identity not in changed}
    if gone.get(tables.positions.name):
        for identity, move, previous_id in _record_moves(delta, stored, removed, added):
            if move == "rescoped":
                del removed[previous_id], added[identity]
                changed.add(identity)
            else:
                delta.changes["reordered"] += 1
    name_column = [column.name for column in tables.content_columns(codec.table)].index("name")
    delta.removed = [row[name_column] for row in removed.values()]
    delta.changes.update(added=len(added), changed=len(changed), removed=len(removed))


def _record_moves(
    delta: Delta, stored: Stored, removed: dict[str, Values], added: dict[str, Values]
) -> list[Values]:
    """Link the entries of a set that were rescoped, and note those that were reordered."""
    previous_ids = {}
    if removed and added:
        sides = ([Coefficient(**decode_values(r)) for r in s.values()] for s in (removed, added))
        previous_ids = {new.id: old.id for old, new in lineage.rescoped(*sides)}
    before = [row[0] for row in sorted(stored[tables.positions.name], key=lambda row: row[1])]
    places = {row[0]: row[1] for row in delta.staged.rows.get(tables.positions.name, ())}
    entries = sorted(
        delta.staged.rows.get(tables.coefficients.name, ()), key=lambda r: places[r[0]]
    )
    shuffled = lineage.reordered(before, [(row[0], row[2]) for row in entries], previous_ids)
    moves: list[Values] = [(new, "rescoped", old) for new, old in previous_ids.items()]
    moves += [(new, "reordered", previous_ids.get(new, new)) for new in shuffled]
    delta.opened[tables.moves.name] = moves
    return moves

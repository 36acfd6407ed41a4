"""What has to be opened and closed to turn a document's stored rows into its staged ones."""

from collections import Counter
from dataclasses import dataclass, field

from registry.domain.lineage import reordered
from registry.store import tables
from registry.store.backends.base import Values
from registry.store.ingest.staging import Staged, tables_of
from registry.store.kinds import stored_in
from registry.store.stored_kind import Lineage, StoredKind

Stored = dict[str, dict[Values, int]]


@dataclass
class Delta:
    staged: Staged
    opened: dict[str, list[Values]] = field(default_factory=dict)
    closed: dict[str, list[int]] = field(default_factory=dict)
    changes: dict[str, Counter[str]] = field(default_factory=dict)
    """By kind, how many entities were added, changed, removed and reordered."""
    removed: list[str] = field(default_factory=list)
    """The removed entities, as KIND/NAME."""
    changes_content: bool = False
    """False if at most the reader's version differs."""


def delta_of(stored: Stored, staged: Staged) -> Delta:
    delta = Delta(staged)
    gone: dict[str, list[Values]] = {}
    for name in (table.name for table in tables_of(staged.key)):
        old, new = stored.get(name, {}), staged.rows.get(name, [])
        kept = set(new) if old else set()
        gone[name] = [row for row in old if row not in kept]
        delta.opened[name] = [row for row in new if row not in old] if old else new
        delta.closed[name] = [old[row] for row in gone[name]]
        compared = 2 if name == tables.files.name else None
        delta.changes_content = delta.changes_content or (
            {row[:compared] for row in gone[name]} != {row[:compared] for row in delta.opened[name]}
        )
    for held in stored_in(staged.key):
        _count_changes(held, delta, stored, gone[held.table.name])
    return delta


def _count_changes(held: StoredKind, delta: Delta, stored: Stored, gone: list[Values]) -> None:
    before = {row[0]: row for row in gone}
    after = {row[0]: row for row in delta.opened[held.table.name]}
    previous_ids = {identity: identity for identity in after if identity in before}
    changes = delta.changes[held.kind.name] = Counter()
    if held.lineage and delta.closed[held.lineage.positions.name]:
        previous_ids |= _rescoped(held, held.lineage, before, after)
        changes["reordered"] = _record_moves(held, held.lineage, delta, stored, previous_ids)
    replaced = set(previous_ids.values())
    removed = [row for identity, row in before.items() if identity not in replaced]
    delta.removed += [f"{held.kind.name}/{held.name_in(row)}" for row in removed]
    changes.update(added=len(after) - len(replaced), changed=len(replaced), removed=len(removed))


def _rescoped(
    held: StoredKind, lineage: Lineage, before: dict[str, Values], after: dict[str, Values]
) -> dict[str, str]:
    removed = [row for identity, row in before.items() if identity not in after]
    added = [row for identity, row in after.items() if identity not in before]
    if not (removed and added):
        return {}
    return lineage.predecessors(*([*map(held.codec.decode, rows)] for rows in (removed, added)))


def _record_moves(
    held: StoredKind, lineage: Lineage, delta: Delta, stored: Stored, previous_ids: dict[str, str]
) -> int:
    """Link the entities whose identity changed, and note and count those that were reordered."""
    before = [row[0] for row in sorted(stored[lineage.positions.name], key=lambda row: row[1])]
    places = {row[0]: row[1] for row in delta.staged.rows.get(lineage.positions.name, ())}
    rows = sorted(delta.staged.rows.get(held.table.name, ()), key=lambda row: places[row[0]])
    shuffled = reordered(before, [(row[0], held.name_in(row)) for row in rows], previous_ids)
    moves: list[Values] = [
        (new, "rescoped", old) for new, old in previous_ids.items() if new != old
    ]
    moves += [(new, "reordered", previous_ids.get(new, new)) for new in shuffled]
    delta.opened[lineage.moves.name] = moves
    return len(shuffled)

"""What has to be opened and closed to turn a document's stored rows into its staged ones."""

from collections import Counter
from collections.abc import Iterator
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
    streamed: dict[str, Iterator[Values]] = field(default_factory=dict)
    """As `opened`, for rows too many to hold. Their last, empty columns may be left out."""
    changes: dict[str, Counter[str]] = field(default_factory=dict)
    """By kind, how many entities were added, changed, removed and reordered."""
    removed: list[str] = field(default_factory=list)
    """The removed entities, as KIND/NAME."""
    left: dict[str, Values] = field(default_factory=dict)
    """By KIND/NAME, the rows of removed entities that are named by a key, and so may have moved."""
    arrived: dict[str, Values] = field(default_factory=dict)
    """The same, of added entities."""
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
    previous_ids = _predecessors(held, before, after)
    changed = {new for new, old in previous_ids.items() if after[new][1:] != before[old][1:]}
    replaced = set(previous_ids.values())
    removed = [row for identity, row in before.items() if identity not in replaced]
    delta.removed += [_label(held, row) for row in removed]
    if held.kind.named_by_key:
        delta.left |= {_label(held, row): row for row in removed}
        delta.arrived |= {_label(held, row): row for key, row in after.items() if key not in before}
    changes = Counter(added=len(after) - len(replaced), changed=len(changed), removed=len(removed))
    new_ids = {new: old for new, old in previous_ids.items() if new != old}
    if held.lineage and (new_ids or delta.closed[held.lineage.positions.name]):
        shuffled = _reordered(held, held.lineage, delta.staged, stored, previous_ids)
        changes["reordered"] = len(shuffled)
        delta.opened[held.lineage.moves.name] = [
            *(
                (new, "rescoped" if new in changed else "renumbered", old)
                for new, old in new_ids.items()
            ),
            *((new, "reordered", previous_ids.get(new, new)) for new in shuffled),
        ]
    delta.changes[held.kind.name] = changes


def _label(held: StoredKind, row: Values) -> str:
    return f"{held.kind.name}/{held.name_in(row)}"


def _predecessors(
    held: StoredKind, before: dict[str, Values], after: dict[str, Values]
) -> dict[str, str]:
    """The old identity of each new version that has one. Rows are decoded only where in doubt."""
    if not held.lineage or not before or not after:
        return {identity: identity for identity in after if identity in before}
    rows = before | after
    in_doubt = {held.name_in(rows[identity]) for identity in before.keys() ^ after.keys()}
    found = {key: key for key, row in after.items() if held.name_in(row) not in in_doubt}
    ended, begun = (
        [held.codec.decode(row) for row in side.values() if held.name_in(row) in in_doubt]
        for side in (before, after)
    )
    return found | held.lineage.predecessors(ended, begun)


def _reordered(
    held: StoredKind, lineage: Lineage, staged: Staged, stored: Stored, previous_ids: dict[str, str]
) -> list[str]:
    before = [row[0] for row in sorted(stored[lineage.positions.name], key=lambda row: row[1])]
    places = {row[0]: row[1] for row in staged.rows.get(lineage.positions.name, ())}
    rows = sorted(staged.rows.get(held.table.name, ()), key=lambda row: places[row[0]])
    return reordered(before, [(row[0], held.name_in(row)) for row in rows], previous_ids)

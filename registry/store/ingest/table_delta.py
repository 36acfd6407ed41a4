"""A table document's part of a delta. Its rows stream past, and are never all in memory."""

import marshal
from collections.abc import Iterable, Iterator, Sequence
from hashlib import blake2b
from itertools import chain, count, groupby

import sqlalchemy as sa

from registry.documents.table.body import Row
from registry.store import tables
from registry.store.backends.base import Values
from registry.store.ingest.delta import Delta
from registry.store.kinds import stored_in
from registry.store.snapshot import Snapshot
from registry.store.stored_table import SHIFTS, StoredTable

# A view compares each row with each shift of its table. Past both limits, moved rows are stored
# again in their places, and the table has no shifts.
_MOST_COMPARISONS, _FEW_SHIFTS = 2_000_000, 16


def add_table_rows(delta: Delta, held_in: Snapshot | None) -> None:
    """Open and close the rows that differ. `held_in` is None for a document that is new."""
    key, table = delta.staged.key, delta.staged.table
    for held in stored_in(key):
        name = held.table.name
        # The head has the rows' hash, so under an unchanged head they are unchanged too.
        if not isinstance(held, StoredTable) or not (delta.opened[name] or delta.closed[name]):
            continue
        shifts: list[Values] = []
        for type, rows in held.row_tables.items():
            wanted = table.body if table and table.body and table.type == type else None
            if held_in and (stored := _StoredRows(held_in, held, key, type)).slots:
                shifts += stored.turn_into(wanted or (), delta, rows.name)
            elif wanted:
                numbered = enumerate(wanted.narrowed(), 1)
                delta.streamed[rows.name] = ((n, *row) for n, row in numbered)
        if held_in:
            _replace_shifts(delta, held_in, shifts)


class _StoredRows:
    """A table's rows in their order, each by its slot, id and fingerprint."""

    def __init__(self, held_in: Snapshot, held: StoredTable, key: str, type: str) -> None:
        table = held.row_tables[type]
        query = held.rows_at(key, type, held_in.revision).add_columns(
            table.c.row.label("slot"), table.c.row_id
        )
        self.slots: list[int] = []
        self._ids: list[int] = []
        self._prints: list[bytes] = []
        for row in chain.from_iterable(held_in.stream(query)):
            self._prints.append(_fingerprint(row[1:-2]))
            self.slots.append(row[-2])
            self._ids.append(row[-1])

    def turn_into(self, wanted: Iterable[Row], delta: Delta, name: str) -> list[Values]:
        """Add the difference to the delta, and give the shifts that the table then has."""
        prints = list(map(_fingerprint, wanted))
        twins = self._twins_of(prints)
        slots = _with_free_slots([None if n is None else self.slots[n] for n in twins])
        shifts = list(_shifts_of(slots))
        if len(shifts) > _FEW_SHIFTS and len(shifts) * len(slots) > _MOST_COMPARISONS:
            twins, slots, shifts = self._in_place(prints), list(range(1, len(prints) + 1)), []
        kept = set(twins)
        delta.closed[name] = [row_id for n, row_id in enumerate(self._ids) if n not in kept]
        placed = zip(slots, twins, wanted, strict=True)
        delta.streamed[name] = ((slot, *row) for slot, twin, row in placed if twin is None)
        return shifts

    def _twins_of(self, prints: Sequence[bytes]) -> list[int | None]:
        """For each wanted row, an equal stored one: if it can be, the one after the last."""
        end = len(self._prints)
        first_equal: dict[bytes, int] = {}
        next_equal = [end] * end
        for n in reversed(range(end)):
            next_equal[n] = first_equal.get(self._prints[n], end)
            first_equal[self._prints[n]] = n
        is_taken, following = bytearray(end), 0
        twins: list[int | None] = []
        for wanted in prints:
            n = following
            if n >= end or is_taken[n] or self._prints[n] != wanted:
                n = first_equal.get(wanted, end)
                while n < end and is_taken[n]:
                    n = first_equal[wanted] = next_equal[n]
            if n < end:
                is_taken[n], following = True, n
            following += 1
            twins.append(n if n < end else None)
        return twins

    def _in_place(self, prints: Sequence[bytes]) -> list[int | None]:
        """The same, of only those stored rows whose slot is the wanted row's number."""
        twins: list[int | None] = [None] * len(prints)
        for n, slot in enumerate(self.slots):
            if 1 <= slot <= len(prints) and prints[slot - 1] == self._prints[n]:
                twins[slot - 1] = n
        return twins


def _fingerprint(row: Row) -> bytes:
    # Version 2 of marshal writes equal values alike, whether or not they are one object.
    return blake2b(marshal.dumps(row, 2), digest_size=16).digest()


def _with_free_slots(kept: Sequence[int | None]) -> list[int]:
    """A slot for each new row too: where it is free, the one that continues its neighbours'."""
    taken = {slot for slot in kept if slot is not None}
    unused = (slot for slot in count(max(taken, default=0) + 1) if slot not in taken)
    last = next((slot - n for n, slot in enumerate(kept, 1) if slot is not None), 0)
    slots = []
    for slot in kept:
        if slot is None:
            slot = next(unused) if last + 1 in taken else last + 1
            taken.add(slot)
        slots.append(last := slot)
    return slots


def _shifts_of(slots: Sequence[int]) -> Iterator[Values]:
    """Each run of slots that are not their rows' numbers: its first, its last, and how far off."""
    for shift, run in groupby(enumerate(slots, 1), key=lambda placed: placed[0] - placed[1]):
        if shift:
            numbers = [slot for _, slot in run]
            yield numbers[0], numbers[-1], shift


def _replace_shifts(delta: Delta, held_in: Snapshot, wanted: list[Values]) -> None:
    chosen = SHIFTS.c.document == delta.staged.key, tables.alive(SHIFTS, held_in.revision)
    query = sa.select(SHIFTS.c.row_id, *tables.content_columns(SHIFTS)).where(*chosen)
    stored = {row[1:]: row[0] for row in held_in.rows(query)}
    delta.opened[SHIFTS.name] = [shift for shift in wanted if shift not in stored]
    delta.closed[SHIFTS.name] = [stored[shift] for shift in stored.keys() - set(wanted)]

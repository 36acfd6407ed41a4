"""How a table's rows changed: counts, and the first few changes."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from heapq import nsmallest
from itertools import zip_longest
from operator import itemgetter
from typing import Any, Literal

from registry.documents import Entity
from registry.documents.table.body import Row
from registry.documents.table.columns import RowType
from registry.documents.table.kind import TableEntity
from registry.store.kinds import stored_table
from registry.store.snapshot import Snapshot
from registry.store.table_rows import Numbered, numbered_rows, rows_replaced_at

SHOWN_ROWS = 5

Pair = tuple[Numbered | None, Numbered | None]


@dataclass(frozen=True)
class RowChange:
    """One changed row. `before` and `after` are its cells by column, without the empty ones."""

    change: Literal["added", "changed", "removed"]
    row: int
    """Its number afterwards; for a removed row, the number that it had."""
    before: dict[str, Any] | None
    after: dict[str, Any] | None


@dataclass(frozen=True)
class RowChanges:
    """Counts of changed rows. A move is not counted, so all zeros mean a new order alone."""

    added: int
    changed: int
    removed: int
    first: tuple[RowChange, ...]


def rows_changed_between(
    before: Snapshot, old: Entity | None, after: Snapshot, new: Entity | None
) -> RowChanges | None:
    """How a table's rows differ between two versions; None if they do not, or it is no table."""
    if not (isinstance(old, TableEntity) and isinstance(new, TableEntity)):
        return None
    return _compare(old, new, lambda: (numbered_rows(before, old), numbered_rows(after, new)))


def rows_changed_at(
    snapshot: Snapshot, old: Entity | None, new: Entity, revision: int
) -> RowChanges | None:
    """As `rows_changed_between` for one revision, reading only the rows that it wrote."""
    if not (isinstance(old, TableEntity) and isinstance(new, TableEntity)):
        return None
    return _compare(old, new, lambda: rows_replaced_at(snapshot, new, revision))


def _compare(
    old: TableEntity,
    new: TableEntity,
    read: Callable[[], tuple[Iterator[Numbered], Iterator[Numbered]]],
) -> RowChanges | None:
    if old.sha256 == new.sha256:
        return None
    if old.type != new.type:
        return RowChanges(new.row_count, 0, old.row_count, ())
    row_type = stored_table(new).kind.row_types[new.type]
    pairs = _paired(*_without_common(*read()), row_type)
    counts = Counter(map(_word, pairs))
    first = (_described(pair, row_type) for pair in nsmallest(SHOWN_ROWS, pairs, key=_number))
    return RowChanges(counts["added"], counts["changed"], counts["removed"], tuple(first))


def _without_common(
    old: Iterable[Numbered], new: Iterable[Numbered]
) -> tuple[list[Numbered], list[Numbered]]:
    """The rows that only one side has. Equal rows cancel wherever they stand."""
    waiting: tuple[dict[Row, list[int]], ...] = ({}, {})
    for both in zip_longest(old, new):
        if both[0] and both[1] and both[0][1] == both[1][1]:
            continue
        for side, (number, row) in ((n, item) for n, item in enumerate(both) if item):
            if twins := waiting[1 - side].get(row):
                twins.pop()
                if not twins:
                    del waiting[1 - side][row]
            else:
                waiting[side].setdefault(row, []).append(number)
    gone, came = (
        sorted(((n, row) for row, numbers in side.items() for n in numbers), key=itemgetter(0))
        for side in waiting
    )
    return gone, came


def _paired(gone: list[Numbered], came: list[Numbered], row_type: RowType) -> list[Pair]:
    """Pair removed with added rows: by their set-up, or else by their number."""
    setup = itemgetter(*(n for n, name in enumerate(row_type.keys) if name not in row_type.results))
    likenesses: tuple[Callable[[Numbered], Hashable], ...] = (lambda r: setup(r[1]), itemgetter(0))
    pairs: list[Pair] = []
    for likeness in likenesses:
        candidates: dict[Hashable, list[Numbered]] = {}
        for item in sorted(gone, key=itemgetter(0), reverse=True):
            candidates.setdefault(likeness(item), []).append(item)
        unpaired = []
        for item in came:
            if alike := candidates.get(likeness(item)):
                pairs.append((alike.pop(), item))
            else:
                unpaired.append(item)
        gone, came = [item for left in candidates.values() for item in left], unpaired
    return [*pairs, *((item, None) for item in gone), *((None, item) for item in came)]


def _word(pair: Pair) -> Literal["added", "changed", "removed"]:
    return "added" if pair[0] is None else "removed" if pair[1] is None else "changed"


def _number(pair: Pair) -> int:
    return next(item[0] for item in reversed(pair) if item)


def _described(pair: Pair, row_type: RowType) -> RowChange:
    before, after = (row_type.filled(item[1]) if item else None for item in pair)
    return RowChange(_word(pair), _number(pair), before, after)

"""How the entries of one version of a coefficient set relate to those of the next."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from registry.documents.kinds.coefficient import Coefficient
from registry.documents.kinds.scope import Scope
from registry.domain.scopes import ScopeIndex

Pair = tuple[Coefficient, Coefficient]


def predecessors(removed: Iterable[Coefficient], added: Iterable[Coefficient]) -> dict[str, str]:
    """The removed and added entries that are really one whose scope changed: old ids by new.

    Two of one name are, when they alone are equal apart from scope, or else alone overlap in it.
    """
    by_name: dict[str, tuple[list[Coefficient], list[Coefficient]]] = defaultdict(lambda: ([], []))
    for side, entries in enumerate((removed, added)):
        for entry in entries:
            by_name[entry.name][side].append(entry)
    pairs: list[Pair] = []
    for gone, new in by_name.values():
        if gone and new:
            equal = list(_alone_equal(gone, new))
            taken = {entry.id for pair in equal for entry in pair}
            gone, new = ([e for e in side if e.id not in taken] for side in (gone, new))
            pairs += [*equal, *_alone_overlapping(gone, new)]
    return {now.id: then.id for then, now in pairs}


def _alone_equal(gone: list[Coefficient], new: list[Coefficient]) -> Iterator[Pair]:
    alike: dict[Coefficient, tuple[list[Coefficient], ...]] = defaultdict(lambda: ([], []))
    for side, entries in enumerate((gone, new)):
        for entry in entries:
            alike[replace(entry, scope=Scope())][side].append(entry)
    return ((old[0], now[0]) for old, now in alike.values() if len(old) == len(now) == 1)


def _alone_overlapping(gone: list[Coefficient], new: list[Coefficient]) -> Iterator[Pair]:
    forward, backward = _sole_overlaps(gone, new), _sole_overlaps(new, gone)
    return ((gone[i], new[j]) for i, j in forward.items() if backward.get(j) == i)


def _sole_overlaps(entries: list[Coefficient], others: list[Coefficient]) -> dict[int, int]:
    """For each entry that overlaps just one of the others, that one; both by index."""
    index = ScopeIndex(other.scope for other in others)
    overlaps = (index.overlapping(entry.scope.folded()) for entry in entries)
    return {at: mask.bit_length() - 1 for at, mask in enumerate(overlaps) if mask.bit_count() == 1}


def reordered(
    before: Sequence[str], after: Sequence[tuple[str, str]], previous_ids: Mapping[str, str]
) -> list[str]:
    """The ids whose rank among the surviving entries of their name has changed.

    `before` lists ids in order; `after` lists (id, name); `previous_ids` links the rescoped.
    """
    old_place = {identity: place for place, identity in enumerate(before)}
    survivors: dict[str, list[tuple[int, str]]] = defaultdict(list)
    for identity, name in after:
        place = old_place.get(previous_ids.get(identity, identity))
        if place is not None:
            survivors[name].append((place, identity))
    return [
        now[1]
        for group in survivors.values()
        for now, then in zip(group, sorted(group), strict=True)
        if now != then
    ]

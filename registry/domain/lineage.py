"""How the entries of one version of a coefficient set relate to those of the next."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from registry.documents.kinds.coefficient import Coefficient
from registry.documents.kinds.scope import Scope
from registry.domain.scopes import ScopeIndex

Pair = tuple[Coefficient, Coefficient]
Entries = list[Coefficient]
Aspect = Callable[[Coefficient], Hashable]


def predecessors(ended: Iterable[Coefficient], begun: Iterable[Coefficient]) -> dict[str, str]:
    """The old id of each new entry that has one, among a set's entries that differ.

    Each way of pairing is tried, among the entries of one name, on what the others have left.
    """
    by_name: dict[str, tuple[Entries, Entries]] = defaultdict(lambda: ([], []))
    for side, entries in enumerate((ended, begun)):
        for entry in entries:
            by_name[entry.name][side].append(entry)
    found: dict[str, str] = {}
    for gone, new in by_name.values():
        for pairing in _PAIRINGS:
            if gone and new:
                paired = {now.id: then.id for then, now in pairing(gone, new)}
                taken = set(paired.values())
                gone = [entry for entry in gone if entry.id not in taken]
                new = [entry for entry in new if entry.id not in paired]
                found |= paired
    return found


def _scope_of(entry: Coefficient) -> Hashable:
    return frozenset(entry.scope.folded().items())


def _variant_of(entry: Coefficient) -> Hashable:
    return entry.method, entry.kernel_impls


def _grouped(gone: Entries, new: Entries, key: Aspect) -> Iterable[tuple[Entries, Entries]]:
    groups: dict[Hashable, tuple[Entries, Entries]] = defaultdict(lambda: ([], []))
    for side, entries in enumerate((gone, new)):
        for entry in entries:
            groups[key(entry)][side].append(entry)
    return groups.values()


def _alone_alike(key: Aspect, gone: Entries, new: Entries) -> Iterator[Pair]:
    groups = _grouped(gone, new, key)
    return ((old[0], now[0]) for old, now in groups if len(old) == len(now) == 1)


def _overlapping_siblings(gone: Entries, new: Entries) -> Iterator[Pair]:
    """Entries that share a scope never overlap alone, so they go by method."""
    if any(len(set(map(_scope_of, side))) < len(side) for side in (gone, new)):
        for old, now in _grouped(gone, new, _variant_of):
            yield from _alone_overlapping(old, now)


def _alone_overlapping(gone: Entries, new: Entries) -> Iterator[Pair]:
    forward, backward = _sole_overlaps(gone, new), _sole_overlaps(new, gone)
    return ((gone[i], new[j]) for i, j in forward.items() if backward.get(j) == i)


def _sole_overlaps(entries: Entries, others: Entries) -> dict[int, int]:
    """For each entry that overlaps just one of the others, that one; both by index."""
    index = ScopeIndex(other.scope for other in others)
    overlaps = (index.overlapping(entry.scope.folded()) for entry in entries)
    return {at: mask.bit_length() - 1 for at, mask in enumerate(overlaps) if mask.bit_count() == 1}


_PAIRINGS: tuple[Callable[[Entries, Entries], Iterator[Pair]], ...] = (
    # Before the id, which passes to a weaker entry that comes to share the scope.
    partial(_alone_alike, lambda entry: (_scope_of(entry), _variant_of(entry))),
    partial(_alone_alike, lambda entry: entry.id),
    partial(_alone_alike, lambda entry: replace(entry, scope=Scope())),
    partial(_alone_alike, _scope_of),
    _overlapping_siblings,
    _alone_overlapping,
)


def reordered(
    before: Sequence[str], after: Sequence[tuple[str, str]], previous_ids: Mapping[str, str]
) -> list[str]:
    """The ids whose rank among the surviving entries of their name has changed.

    `before` lists ids in order; `after` lists (id, name); `previous_ids` links old and new.
    """
    old_place = {identity: place for place, identity in enumerate(before)}
    vacated = set(previous_ids.values()) - previous_ids.keys()
    survivors: dict[str, list[tuple[int, str]]] = defaultdict(list)
    for identity, name in after:
        place = old_place.get(previous_ids.get(identity, identity))
        if place is not None and identity not in vacated:
            survivors[name].append((place, identity))
    return [
        now[1]
        for group in survivors.values()
        for now, then in zip(group, sorted(group), strict=True)
        if now != then
    ]

"""Which of many scopes meet or cover another, without trying them in pairs.

A choice among the scopes is a bit mask, since one name may have thousands of entries.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from registry.documents.kinds.coefficient import Coefficient
from registry.documents.kinds.scope import DIMENSIONS, Scope

Region = Mapping[str, frozenset[str | int]]
"""A folded scope."""

# Whether several scopes cover another is as hard as satisfiability, so the search has an end.
COVER_STEPS = 10_000
COVER_STEPS_PER_SCOPE = 10


class ScopeIndex:
    """Scopes in order. A scope's rank is its place in that order, and its bit in a mask."""

    def __init__(self, scopes: Iterable[Scope]) -> None:
        self.regions = [scope.folded() for scope in scopes]
        self.all = (1 << len(self.regions)) - 1
        self._silent = dict.fromkeys(DIMENSIONS, self.all)
        self._holding: dict[tuple[str, str | int], int] = defaultdict(int)
        for rank, region in enumerate(self.regions):
            for dimension, values in region.items():
                self._silent[dimension] ^= 1 << rank
                for value in values:
                    self._holding[dimension, value] |= 1 << rank

    def above(self, rank: int) -> int:
        return self.all >> (rank + 1) << (rank + 1)

    def overlapping(self, region: Region) -> int:
        """The entries that match some query of the region."""
        chosen = self.all
        for dimension, values in region.items():
            admitted = self._silent[dimension]
            for value in values:
                admitted |= self._holding.get((dimension, value), 0)
            chosen &= admitted
        return chosen

    def naming(self, region: Region) -> int:
        """The entries that state each of the region's values."""
        chosen = self.all
        for dimension, values in region.items():
            for value in values:
                chosen &= self._holding.get((dimension, value), 0)
        return chosen

    def covering(self, region: Region, among: int) -> int | None:
        """Scopes that between them match every query of the region.

        0 if some query is left, and None if the search ran out of steps.
        """
        for dimension in self._silent.keys() - region.keys():
            among &= self._silent[dimension]
        if not (among := among and among & self.overlapping(region)):
            return 0
        choices = [
            {among & (self._silent[name] | self._holding.get((name, value), 0)) for value in values}
            for name, values in region.items()
        ]
        return _cover(sorted(choices, key=len), among)


def _cover(choices: Sequence[set[int]], among: int) -> int | None:
    """`choices` has, for each dimension, the scopes that admit each of its values.

    Queries are fixed one dimension at a time, and those that match the same scopes go on as one.
    """
    admit_the_rest = [among]
    for masks in reversed(choices):
        admit_the_rest.insert(0, admit_the_rest[0])
        for mask in masks:
            admit_the_rest[0] &= mask
    steps = COVER_STEPS + COVER_STEPS_PER_SCOPE * among.bit_count()
    cover, pending = 0, [(0, among)]
    seen: set[tuple[int, int]] = set()
    while pending:
        fixed, matching = pending.pop()
        if enough := matching & admit_the_rest[fixed]:
            cover |= 1 << (enough.bit_length() - 1)
            continue
        narrowed = {(fixed + 1, matching & mask) for mask in choices[fixed]} - seen
        if (fixed + 1, 0) in narrowed:
            return 0
        if (steps := steps - len(choices[fixed])) < 0:
            return None
        seen |= narrowed
        # Where the fewest scopes are left, a gap is the most likely.
        pending += sorted(narrowed, key=lambda step: (-step[1].bit_count(), step))
    return cover


def ranks(mask: int) -> Iterator[int]:
    """The highest first."""
    while mask:
        rank = mask.bit_length() - 1
        yield rank
        mask ^= 1 << rank


def intersection(one: Region, other: Region) -> Region:
    return {**one, **other, **{name: one[name] & other[name] for name in one.keys() & other.keys()}}


def by_scope_value(entries: Iterable[Coefficient], dimension: str) -> dict[str, list[Coefficient]]:
    """The entries, under each folded name that their scopes state in one dimension."""
    found: dict[str, list[Coefficient]] = {}
    for entry in entries:
        for name in getattr(entry.scope, dimension):
            found.setdefault(name.casefold(), []).append(entry)
    return found

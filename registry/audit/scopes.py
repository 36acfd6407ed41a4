"""Which entries of one name meet or override which, without trying them in pairs."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from functools import cached_property

from registry.documents import Coefficient
from registry.documents.kinds.scope import DIMENSIONS

Region = Mapping[str, frozenset[str | int]]
"""A folded scope."""


class ScopeIndex:
    """A name's entries, each after those that it overrides. A choice of them is a bit mask."""

    def __init__(self, in_default_order: Iterable[Coefficient]) -> None:
        # As in resolution, an entry scoped by model is never displaced by one that is not.
        self.entries = sorted(in_default_order, key=lambda entry: bool(entry.scope.model))
        self.regions = [entry.scope.folded() for entry in self.entries]
        self.all = (1 << len(self.entries)) - 1
        self._silent = dict.fromkeys(DIMENSIONS, self.all)
        self._holding: dict[tuple[str, str | int], int] = defaultdict(int)
        for rank, region in enumerate(self.regions):
            for dimension, values in region.items():
                self._silent[dimension] ^= 1 << rank
                for value in values:
                    self._holding[dimension, value] |= 1 << rank

    @cached_property
    def by_set(self) -> dict[Hashable, int]:
        return self.masks(lambda entry: entry.set)

    @cached_property
    def by_value(self) -> dict[Hashable, int]:
        return self.masks(lambda entry: entry.value)

    @cached_property
    def by_origin(self) -> dict[Hashable, int]:
        return self.masks(lambda entry: entry.copied_from)

    def masks(self, key: Callable[[Coefficient], Hashable]) -> dict[Hashable, int]:
        found: dict[Hashable, int] = defaultdict(int)
        for rank, entry in enumerate(self.entries):
            found[key(entry)] |= 1 << rank
        return found

    def above(self, rank: int) -> int:
        """Those that win over an entry wherever both apply."""
        return self.all >> (rank + 1) << (rank + 1)

    def overlapping(self, region: Region) -> int:
        chosen = self.all
        for dimension, values in region.items():
            admitted = self._silent[dimension]
            for value in values:
                admitted |= self._holding.get((dimension, value), 0)
            chosen &= admitted
        return chosen

    def naming(self, region: Region) -> int:
        """Those that state each of the region's values."""
        chosen = self.all
        for dimension, values in region.items():
            for value in values:
                chosen &= self._holding.get((dimension, value), 0)
        return chosen

    def covering(self, region: Region, among: int) -> int:
        """Entries that between them match every query of the region; 0 if some query is left."""
        for dimension in self._silent.keys() - region.keys():
            among &= self._silent[dimension]
        # Queries that match the same entries are followed as one.
        matches = {among}
        for dimension, values in region.items():
            silent = self._silent[dimension]
            admitted = {silent | self._holding.get((dimension, value), 0) for value in values}
            matches = {match & more for match in matches for more in admitted}
            if 0 in matches:
                return 0
        return sum(1 << rank for rank in {match.bit_length() - 1 for match in matches})


def ranks(mask: int) -> Iterator[int]:
    """The winner first."""
    while mask:
        rank = mask.bit_length() - 1
        yield rank
        mask ^= 1 << rank


def intersection(one: Region, other: Region) -> Region:
    return {**one, **other, **{name: one[name] & other[name] for name in one.keys() & other.keys()}}

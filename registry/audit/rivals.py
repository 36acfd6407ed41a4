"""The entries of one name, in the order in which they override each other."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from functools import cached_property

from registry.documents import Coefficient
from registry.domain.scopes import ScopeIndex


class Rivals(ScopeIndex):
    """An entry wins over those of a lower rank, wherever both apply."""

    def __init__(self, in_default_order: Iterable[Coefficient]) -> None:
        # As in resolution, an entry scoped by model is never displaced by one that is not.
        self.entries = sorted(in_default_order, key=lambda entry: bool(entry.scope.model))
        super().__init__(entry.scope for entry in self.entries)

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

"""The entries of one name, in the order in which they override each other."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from functools import cached_property, reduce
from operator import and_, or_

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

    def overriding(self, rank: int) -> int:
        """The entries above this one that apply with every kernel that it applies with."""
        kernels = {*self.entries[rank].kernel_impls}
        chosen = self._by_kernel[None]
        if kernels:
            chosen |= reduce(and_, (self._by_kernel[kernel] for kernel in kernels))
        return chosen & self.above(rank)

    def sharing_a_kernel(self, rank: int) -> int:
        kernels = self.entries[rank].kernel_impls
        if not kernels:
            return self.all
        return reduce(or_, (self._by_kernel[kernel] for kernel in kernels), self._by_kernel[None])

    @cached_property
    def _by_kernel(self) -> dict[Hashable, int]:
        """Under None, those that hold for any."""
        found: dict[Hashable, int] = defaultdict(int)
        for rank, entry in enumerate(self.entries):
            for kernel in entry.kernel_impls or [None]:
                found[kernel] |= 1 << rank
        return found

    def masks(self, key: Callable[[Coefficient], Hashable]) -> dict[Hashable, int]:
        found: dict[Hashable, int] = defaultdict(int)
        for rank, entry in enumerate(self.entries):
            found[key(entry)] |= 1 << rank
        return found

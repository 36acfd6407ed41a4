"""How many chips hold a model."""

import math
from bisect import bisect_left
from dataclasses import dataclass

from registry.calc.formulas.load import Load
from registry.calc.formulas.shard import legal_sizes


@dataclass(frozen=True)
class Layout:
    """`replicas` copies of a model, each on `size` chips and serving `batch` sequences."""

    size: int
    replicas: int
    batch: int

    @property
    def chips(self) -> int:
        return self.size * self.replicas


def chips_for_weights(model_bytes: float, capacity_bytes: float) -> int:
    return max(1, math.ceil(model_bytes / capacity_bytes))


def max_batch(load: Load, chips: int, capacity_bytes: float) -> int:
    free_bytes = chips * capacity_bytes - load.model_bytes
    return max(0, math.floor(free_bytes / load.sequence_bytes(chips)))


def fewest_chips(load: Load, capacity_bytes: float, most: int) -> int | None:
    """None if even `most` do not hold it: past its KV heads, more chips copy the cache."""
    counts = range(1, most + 1)
    index = bisect_left(
        counts, True, key=lambda c: max_batch(load, c, capacity_bytes) >= load.batch
    )
    return counts[index] if index < most else None


def smallest_layouts(load: Load, capacity_bytes: float) -> list[Layout]:
    """The legal size × replicas that serve the batch on the fewest chips; several if they tie."""
    layouts = []
    for size in legal_sizes(load.model.splits):
        if room := max_batch(load, size, capacity_bytes):
            replicas = math.ceil(load.batch / room)
            layouts.append(Layout(size, replicas, math.ceil(load.batch / replicas)))
    fewest = min((layout.chips for layout in layouts), default=0)
    return [layout for layout in layouts if layout.chips == fewest]

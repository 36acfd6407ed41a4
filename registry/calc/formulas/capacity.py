"""How many chips hold a model."""

import math
from bisect import bisect_left
from dataclasses import replace

from registry.calc.formulas.layout import ParallelLayout
from registry.calc.formulas.load import Load
from registry.calc.formulas.shard import legal_sizes
from registry.calc.formulas.step import Step


def chips_for_weights(model_bytes: float, capacity_bytes: float) -> int:
    return max(1, math.ceil(model_bytes / capacity_bytes))


def fewest_chips(load: Load, capacity_bytes: float, most: int) -> int | None:
    """The fewest chips that hold the load when it is split by tensor.

    None if even `most` do not: past the model's KV heads, more chips only copy the cache.
    """
    counts = range(1, most + 1)
    index = bisect_left(
        counts, True, key=lambda chips: Step(load, ParallelLayout(chips)).fits(capacity_bytes)
    )
    return counts[index] if index < most else None


def fewest_replicas(load: Load, capacity_bytes: float) -> list[tuple[Step, int]]:
    """The ways to serve the batch on the fewest chips with whole copies of the model.

    Each is the step of the busiest copy, at a legal size, and the number of copies.
    """
    ways = []
    for layout in map(ParallelLayout, legal_sizes(load.model.splits)):
        if room := Step(load, layout).max_batch(capacity_bytes):
            replicas = math.ceil(load.batch / room)
            busiest = replace(load, batch=math.ceil(load.batch / replicas))
            ways.append((Step(busiest, layout), replicas))
    fewest = min((step.layout.chips * replicas for step, replicas in ways), default=0)
    return [(step, replicas) for step, replicas in ways if step.layout.chips * replicas == fewest]

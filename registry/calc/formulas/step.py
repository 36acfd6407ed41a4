"""One decode step of a load on a layout: the bytes that it stores and reads, and its flops."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property

from registry.architectures.formats import Format
from registry.calc.formulas.layout import ParallelLayout
from registry.calc.formulas.load import Load


@dataclass(frozen=True)
class Step:
    """One decode step's bytes and flops, as totals over the chips.

    Reads and flops count every chip as busy as the busiest one.
    """

    load: Load
    layout: ParallelLayout

    @cached_property
    def replica(self) -> Load:
        """What the busiest replica serves."""
        return replace(self.load, batch=self.layout.replica_batch(self.load.batch))

    @cached_property
    def weight_bytes(self) -> float:
        """The weights stored: the routed experts once, and the rest in every replica."""
        copied = self.load.model_bytes - self.load.expert_bytes
        return self.load.model_bytes + (self.layout.dp - 1) * copied

    @cached_property
    def sequence_bytes(self) -> float:
        """One sequence's cache on its replica, with any copies."""
        return self.load.sequence_bytes(self.layout.tp)

    @property
    def stored_bytes(self) -> float:
        return self.weight_bytes + self.load.batch * self.sequence_bytes

    @property
    def fullest_chip_bytes(self) -> float:
        replica = self.weight_bytes / self.layout.dp + self.replica.batch * self.sequence_bytes
        return replica / self.layout.tp

    def max_batch(self, capacity_bytes: float) -> int:
        free_bytes = self.layout.tp * capacity_bytes - self.weight_bytes / self.layout.dp
        return self.layout.dp * max(0, int(free_bytes / self.sequence_bytes))

    def fits(self, capacity_bytes: float) -> bool:
        return self.max_batch(capacity_bytes) >= self.load.batch

    @cached_property
    def dense_read_bytes(self) -> float:
        dense = ((matrix, n) for matrix, n in self.load.matrices() if matrix.copies == 1)
        return self.layout.dp * sum(n * self.load.matrix_read_bytes(matrix) for matrix, n in dense)

    @cached_property
    def expert_read_bytes(self) -> float:
        """The bytes read of routed experts. The busiest group reads at least a whole one."""
        routed = ((matrix, n) for matrix, n in self.load.matrices() if matrix.copies > 1)
        one = replace(self.load, batch=1)
        read, ep = self.load.matrix_read_bytes, self.layout.ep
        return sum(n * max(read(m), ep * one.matrix_read_bytes(m) / m.active) for m, n in routed)

    @cached_property
    def cache_read_bytes(self) -> float:
        sequences = self.layout.dp * self.replica.batch
        return sequences * self.load.sequence_bytes(self.layout.tp, read=True)

    @property
    def read_bytes(self) -> float:
        return self.dense_read_bytes + self.expert_read_bytes + self.cache_read_bytes

    @cached_property
    def flops_by_format(self) -> Counter[Format]:
        """The matrices' flops."""
        flops: Counter[Format] = Counter()
        for matrix, n in self.load.matrices():
            shared = matrix.copies > 1  # among the replicas
            load, times = (self.load, n) if shared else (self.replica, n * self.layout.dp)
            flops[matrix.format] += times * load.matrix_flops(matrix)
        return flops

    @property
    def matrix_flops(self) -> int:
        return self.flops_by_format.total()

    @cached_property
    def cache_flops(self) -> int:
        return self.layout.dp * sum(n * self.replica.cache_flops(c) for c, n in self.load.caches())

    @cached_property
    def exchanges(self) -> int:
        """The blocks whose experts serve several replicas, and so gather the whole batch."""
        blocks = self.load.model.blocks if self.layout.dp > 1 else ()
        return sum(n for block, n in blocks if any(m.copies > 1 for m in block.matrices))

    @property
    def all_reduces(self) -> int:
        """The all-reduces within a replica: one after each block that is no exchange."""
        return sum(n for _, n in self.load.model.blocks) - self.exchanges

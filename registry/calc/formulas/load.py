"""What a decode step asks of the hardware: the bytes that it stores and reads, and its flops."""

from collections.abc import Iterator
from dataclasses import dataclass

from registry.architectures.architecture import Architecture, Cache, Matrix
from registry.architectures.blocks import ACTIVATION_BYTES


def experts_touched(experts: int, active: int, batch: int) -> float:
    """How many experts a batch is expected to use if each token picks `active` of them evenly."""
    return active if batch == 1 else experts * (1 - (1 - active / experts) ** batch)


@dataclass(frozen=True)
class Load:
    """A model decoding one token for each of `batch` sequences of `context` tokens."""

    model: Architecture
    weight_bytes: float | None  # of every parameter; None where each matrix has its own format
    kv_element_bytes: float
    batch: int
    context: int

    @property
    def model_bytes(self) -> float:
        if self.weight_bytes is None:
            return self.model.stored_bytes
        return self.model.parameters * self.weight_bytes

    @property
    def expert_bytes(self) -> float:
        """The routed experts' part of `model_bytes`."""
        routed = ((matrix, n) for matrix, n in self.layer_matrices() if matrix.copies > 1)
        return sum(n * matrix.copies * self.matrix_bytes(matrix) for matrix, n in routed)

    @property
    def activation_bytes(self) -> int:
        """The payload of one all-reduce."""
        return self.batch * self.model.hidden_size * ACTIVATION_BYTES

    def layer_matrices(self) -> Iterator[tuple[Matrix, int]]:
        """Each matrix in the layers, and how often it occurs."""
        return ((matrix, n) for block, n in self.model.blocks for matrix in block.matrices)

    def matrices(self) -> Iterator[tuple[Matrix, int]]:
        return self.model.matrices()

    def caches(self) -> Iterator[tuple[Cache, int]]:
        return ((cache, n) for block, n in self.model.blocks for cache in block.caches)

    def matrix_bytes(self, matrix: Matrix) -> float:
        """The bytes of one copy of a matrix, such as one expert's."""
        return matrix.bytes if self.weight_bytes is None else matrix.weights * self.weight_bytes

    def matrix_read_bytes(self, matrix: Matrix) -> float:
        return self.matrix_bytes(matrix) * experts_touched(matrix.copies, matrix.active, self.batch)

    def matrix_flops(self, matrix: Matrix) -> int:
        return 2 * matrix.weights * matrix.active * self.batch

    def cache_bytes(self, cache: Cache, *, read: bool = False) -> float:
        """One layer's cache for one sequence, or the part of it that a step reads."""
        size = cache.read_bytes if read else cache.stored_bytes
        return size(self.context, self.kv_element_bytes)

    def cache_flops(self, cache: Cache) -> int:
        return self.batch * cache.flops(self.context)

    def sequence_bytes(self, chips: int = 1, *, read: bool = False) -> float:
        """The cache of one sequence that all the chips together store, or read, with its copies."""
        return sum(
            n * self.cache_bytes(cache, read=read) * max(chips, cache.pieces) / cache.pieces
            for cache, n in self.caches()
            if read or not cache.borrowed
        )

"""How tensor parallelism divides a model."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from numbers import Integral
from typing import Self

from registry.architectures.architecture import Architecture, DividedCount
from registry.errors import RefusedError
from registry.phrases import Phrase

_LARGEST_COUNT = 2**32
_NOUNS = {
    "num_heads": "query heads",
    "num_kv_heads": "KV heads",
    "intermediate_size": "the FFN width",
    "moe_intermediate_size": "an expert's width",
    "linear_num_key_heads": "linear-attention key heads",
    "linear_num_value_heads": "linear-attention value heads",
    "mamba_num_heads": "Mamba heads",
}


class ShardError(RefusedError, ValueError):
    """A size, rank or count with which a model cannot be divided."""


@dataclass(frozen=True)
class TensorShardSpec:
    """What one rank of a tensor-parallel group holds of each layer."""

    tp_size: int
    tp_rank: int
    num_heads: int
    num_kv_heads: int
    intermediate_size: int
    linear_num_key_heads: int = 0
    linear_num_value_heads: int = 0

    def __post_init__(self) -> None:
        self._check("tp_size", 1)
        self._check("tp_rank", 0, self.tp_size - 1)
        for name in ("num_heads", "num_kv_heads", "intermediate_size"):
            self._check(name, 1)
        for name in ("linear_num_key_heads", "linear_num_value_heads"):
            self._check(name, 0)

    def _check(self, name: str, least: int, most: int = _LARGEST_COUNT) -> None:
        value = getattr(self, name)
        if type(value) is bool or not (isinstance(value, Integral) and least <= int(value) <= most):
            wanted = f"a whole number from {least} to {most:,}"
            raise ShardError(f"{name} must be {wanted}, not {value!r}")
        object.__setattr__(self, name, int(value))

    @classmethod
    def single(
        cls,
        num_heads: int,
        num_kv_heads: int,
        intermediate_size: int,
        linear_num_key_heads: int = 0,
        linear_num_value_heads: int = 0,
    ) -> Self:
        """The whole model on one chip."""
        linear = linear_num_key_heads, linear_num_value_heads
        return cls(1, 0, num_heads, num_kv_heads, intermediate_size, *linear)

    @classmethod
    def for_rank(
        cls,
        tp_size: int,
        tp_rank: int,
        num_heads: int,
        num_kv_heads: int,
        intermediate_size: int,
        linear_num_key_heads: int = 0,
        linear_num_value_heads: int = 0,
        *,
        replicate_kv: bool = False,
    ) -> Self:
        """One rank's share of the whole model's counts, or a ShardError."""
        counts = {
            "num_heads": num_heads,
            "num_kv_heads": num_kv_heads,
            "intermediate_size": intermediate_size,
            "linear_num_key_heads": linear_num_key_heads,
            "linear_num_value_heads": linear_num_value_heads,
        }
        cls(tp_size, tp_rank, **counts)  # checks each number before any is divided
        splits = [DividedCount(name, n, name == "num_kv_heads") for name, n in counts.items() if n]
        require_legal(splits, tp_size, replicate_kv)
        return cls(tp_size, tp_rank, **{name: -(-n // tp_size) for name, n in counts.items()})


def divides(split: DividedCount, size: int, replicate_kv: bool) -> bool:
    """vLLM's rule for replication: a multiple of the KV heads leaves one on each rank."""
    copied = replicate_kv and split.replicable and size % split.value == 0
    return copied or split.value % size == 0


def divisors(number: int) -> list[int]:
    small = [size for size in range(1, math.isqrt(number) + 1) if number % size == 0]
    return sorted({*small, *(number // size for size in small)})


def legal_sizes(splits: Sequence[DividedCount], replicate_kv: bool = True) -> list[int]:
    sizes = divisors(math.gcd(*(split.value for split in splits if not split.replicable)))
    return [size for size in sizes if all(divides(s, size, replicate_kv) for s in splits)]


def next_legal_size(splits: Sequence[DividedCount], chips: int) -> int | None:
    return next((size for size in legal_sizes(splits) if size >= chips), None)


def require_legal(splits: Sequence[DividedCount], size: int, replicate_kv: bool) -> None:
    failed = next((split for split in splits if not divides(split, size, replicate_kv)), None)
    if failed is None:
        return
    sizes = legal_sizes(splits, replicate_kv)
    advice = f"sizes that work: {', '.join(map(str, sizes))}"
    if more := [str(other) for other in legal_sizes(splits) if other not in sizes]:
        advice = Phrase(
            "{some} (and {more} with {replicate_kv})", some=advice, more=", ".join(more)
        )
    raise ShardError(
        f"{failed.name} ({_NOUNS.get(failed.name, 'a count')}) is {failed.value}, "
        f"which is not divisible by a tensor-parallel size of {size}",
        advice,
    )


def split_blocks(model: Architecture, tp: int, expert_tp: int) -> list[tuple[str, int, int]]:
    """The role, a rank's width and the block, wherever a rank would hold part of an FP8 block."""
    found: list[tuple[str, int, int]] = []
    for matrix, _ in model.matrices():
        ranks = expert_tp if matrix.role == "expert" else min(tp, matrix.pieces or tp)
        if matrix.format.is_block_fp8 and matrix.split and ranks > 1:
            side = matrix.split == "inputs"
            width, block = (matrix.outputs, matrix.inputs)[side], matrix.format.block[side]
            if block and width % ranks == 0 and width // ranks % block:
                kind = "shared expert" if "share" in matrix.name else matrix.role
                found.append((kind.replace("ffn", "FFN"), width // ranks, block))
    return list(dict.fromkeys(found))

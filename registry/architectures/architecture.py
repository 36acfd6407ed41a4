"""A model as the sizing formulas see it: blocks of matrices, some with a cache."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Matrix:
    """One matrix, or one for each of `copies` experts, of which a token uses `active`."""

    weights: int
    copies: int = 1
    active: int = 1


@dataclass(frozen=True)
class Cache:
    """What a block remembers of a sequence: KV for each token, or a state of fixed size."""

    pieces: int  # the most chips that it can be divided among; further chips hold copies
    elements_per_token: int = 0
    flops_per_token: int = 0
    window: int | None = None
    state_bytes: int = 0
    state_flops: int = 0
    borrowed: bool = False  # read here, but stored by an earlier layer


@dataclass(frozen=True)
class Split:
    """A count that tensor parallelism must divide."""

    name: str
    value: int
    replicable: bool = False  # KV heads, which may be copied instead


@dataclass(frozen=True)
class Block:
    """An attention, recurrent or feed-forward part of a layer. One all-reduce follows each."""

    matrices: tuple[Matrix, ...] = ()
    vectors: int = 0  # norms, biases and the like: stored, but too small to count as traffic
    cache: Cache | None = None
    splits: tuple[Split, ...] = ()

    @property
    def parameters(self) -> int:
        return self.vectors + sum(matrix.weights * matrix.copies for matrix in self.matrices)

    def __add__(self, other: "Block") -> "Block":
        """Two parts that run side by side and share one all-reduce."""
        return Block(
            self.matrices + other.matrices,
            self.vectors + other.vectors,
            self.cache or other.cache,
            self.splits + other.splits,
        )


@dataclass(frozen=True)
class Quantization:
    """The weight format that a checkpoint declares; `bits` is None if it cannot be told."""

    name: str
    bits: int | None


@dataclass(frozen=True)
class Architecture:
    """A text model. `num_kv_heads` is None where the config gives it for each layer only."""

    family: str
    parameters: int
    layers: int
    hidden_size: int
    num_heads: int
    num_kv_heads: int | None
    head_dim: int
    vocab_size: int
    intermediate_size: int | None
    linear_num_key_heads: int
    linear_num_value_heads: int
    blocks: tuple[tuple[Block, int], ...]  # each distinct block, and how often it occurs
    head: Block  # the matrices outside the layers that each step reads
    uniform: bool  # whether all layers are alike
    max_context: int | None
    quantization: Quantization | None
    notes: tuple[str, ...]

    @property
    def splits(self) -> tuple[Split, ...]:
        return tuple(dict.fromkeys(split for block, _ in self.blocks for split in block.splits))

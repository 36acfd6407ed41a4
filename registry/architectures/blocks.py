"""The parts that most families share. Each block counts the norm that precedes it."""

from collections.abc import Sequence
from dataclasses import dataclass

from registry.architectures.architecture import Block, Cache, Matrix, Split
from registry.architectures.config import Config

FULL, SLIDING = "full_attention", "sliding_attention"
FFN_WIDTH, EXPERT_WIDTH = "intermediate_size", "moe_intermediate_size"
ACTIVATION_BYTES = 2

Layer = tuple[Block, ...]


@dataclass(frozen=True)
class Stack:
    """What a family makes of a config: its layers, and the dimensions that describe it."""

    config: Config  # with the family's defaults
    layers: Sequence[Layer]
    head_dim: int
    num_kv_heads: int | None
    linear_heads: tuple[int, int] = (0, 0)  # key and value
    outside: Block = Block()


def stack(config: Config, layers: Sequence[Layer]) -> Stack:
    return Stack(config, layers, config.head_dim, config.kv_heads)


def every(period: int, layers: int, otherwise: str) -> list[str]:
    """Layer types in which each `period`-th layer has full attention."""
    return [otherwise if (index + 1) % period else FULL for index in range(layers)]


def windows(config: Config, default: list[str]) -> list[int | None]:
    """Each layer's sliding window, or None for full attention."""
    types = config.layer_types((FULL, SLIDING), default)
    return [config.count("sliding_window") if kind == SLIDING else None for kind in types]


def attention(
    config: Config,
    *,
    window: int | None = None,
    qkv_bias: bool = False,
    output_bias: bool = False,
    qk_norm: bool = False,
    gated: bool = False,
    projections: int = 2,
) -> Block:
    """Grouped-query attention. `projections` is 1 where K serves as V, 0 where both are lent."""
    hidden, heads, kv_heads, size = (
        config.hidden_size,
        config.heads,
        config.kv_heads,
        config.head_dim,
    )
    qkv = (2 if gated else 1) * heads * size + projections * kv_heads * size
    norms = hidden + qk_norm * size * (2 if projections else 1)
    return Block(
        matrices=(Matrix(hidden * qkv), Matrix(heads * size * hidden)),
        vectors=norms + qkv_bias * qkv + output_bias * hidden,
        cache=Cache(
            pieces=kv_heads,
            elements_per_token=2 * kv_heads * size,
            flops_per_token=4 * heads * size,
            window=window,
            borrowed=not projections,
        ),
        splits=(Split("num_heads", heads), Split("num_kv_heads", kv_heads, replicable=True)),
    )


def biased_attention(config: Config, *, window: int | None = None, qk_norm: bool = False) -> Block:
    """Attention in which `attention_bias` covers all four projections."""
    bias = config.flag("attention_bias")
    return attention(config, window=window, qkv_bias=bias, output_bias=bias, qk_norm=qk_norm)


def recurrent_state(config: Config, heads: int, elements: int, convolved: int) -> Cache:
    """A state of `elements`, and the last inputs of the convolution before it."""
    key = config.spelling("mamba_ssm_cache_dtype", "mamba_ssm_dtype")
    element_bytes = 2 if config.values.get(key) in ("bfloat16", "float16") else 4
    return Cache(
        pieces=heads,
        state_bytes=elements * element_bytes + convolved * ACTIVATION_BYTES,
        state_flops=4 * elements,  # one multiply-add to update an element and one to read it
    )


def mlp(hidden: int, width: int, *, gated: bool = True, bias: bool = False) -> Block:
    """A feed-forward network with no norm: a shared expert, or the body of a dense FFN."""
    up = (2 if gated else 1) * width
    return Block((Matrix(hidden * up), Matrix(width * hidden)), bias * (up + hidden))


def dense_ffn(hidden: int, width: int, *, gated: bool = True, bias: bool = False) -> Block:
    own = Block(vectors=hidden, splits=(Split(FFN_WIDTH, width),))
    return own + mlp(hidden, width, gated=gated, bias=bias)


def expert_ffn(
    config: Config, experts: int, width: int, *, gated: bool = True, latent: int | None = None
) -> Block:
    """A router and its experts, which work in the `latent` size if there is one."""
    active = config.count("num_experts_per_tok", most=experts)
    expert = mlp(latent or config.hidden_size, width, gated=gated)
    routed = tuple(Matrix(matrix.weights, experts, active) for matrix in expert.matrices)
    return Block(
        matrices=(Matrix(config.hidden_size * experts), *routed),
        vectors=config.hidden_size,
        splits=(Split(EXPERT_WIDTH, width),),
    )

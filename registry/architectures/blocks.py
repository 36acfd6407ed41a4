"""The parts that most families share. Each block counts the norm that precedes it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from registry.architectures.architecture import Block, Cache, DividedCount, Layer, Matrix, Role
from registry.architectures.config import Config

FULL, SLIDING, LINEAR = "full_attention", "sliding_attention", "linear_attention"
FFN_WIDTH, EXPERT_WIDTH = "intermediate_size", "moe_intermediate_size"
ACTIVATION_BYTES = 2

# What a feed-forward network calls its matrices: those that widen, and last the one that narrows.
Projections = tuple[str, ...]
GATED: Projections = ("gate_proj", "up_proj", "down_proj")
UNGATED: Projections = ("up_proj", "down_proj")
NUMBERED: Projections = ("w1", "w3", "w2")
FUSED: Projections = ("gate_up_proj", "down_proj")


@dataclass(frozen=True)
class Stack:
    """What a family makes of a config: its layers, and the dimensions that describe it."""

    config: Config  # with the family's defaults
    layers: Sequence[Layer]
    head_dim: int
    num_kv_heads: int | None
    linear_heads: tuple[int, int] = (0, 0)  # key and value
    outside: Block = Block()
    final_norm: bool = True
    prefix: str | None = None  # of the layers' names, where it is not the usual one
    kv_dtype: str = "bf16"
    notes: tuple[str, ...] = ()


def stack(config: Config, layers: Sequence[Layer]) -> Stack:
    return Stack(config, layers, config.head_dim, config.kv_heads)


def renamed(block: Block, names: Mapping[str, str]) -> Block:
    """The block, with its matrices under the names that another family's checkpoints give them."""
    return replace(block, matrices=tuple(replace(m, name=names[m.name]) for m in block.matrices))


def every(period: int, layers: int, otherwise: str) -> list[str]:
    """Layer types in which each `period`-th layer has full attention."""
    return [otherwise if (index + 1) % period else FULL for index in range(layers)]


def windows(config: Config, default: list[str]) -> list[int | None]:
    """Each layer's sliding window, or None for full attention."""
    types = config.layer_types((FULL, SLIDING), default)
    return [config.count("sliding_window") if kind == SLIDING else None for kind in types]


def sparse_layers(config: Config, first: int) -> list[bool]:
    """Whether each layer's FFN is a mixture: as a list says, or else from the `first` on."""
    if config.has("mlp_layer_types"):
        kinds = config.per_layer(config.kinds("mlp_layer_types", ("dense", "sparse")))
        return [kind == "sparse" for kind in kinds]
    if isinstance(config.values.get("moe_layer_freq"), list):
        return [bool(flag) for flag in config.per_layer(config.numbers("moe_layer_freq"))]
    step = config.optional("moe_layer_freq") or 1
    return [index >= first and index % step == 0 for index in range(config.layers)]


def into_heads(name: str, inputs: int, outputs: int, pieces: int | None = None) -> Matrix:
    return Matrix(name, inputs, outputs, "attention", "outputs", pieces)


def out_of_heads(name: str, inputs: int, outputs: int) -> Matrix:
    return Matrix(name, inputs, outputs, "attention", "inputs")


def attention(
    config: Config,
    *,
    window: int | None = None,
    qkv_bias: bool = False,
    output_bias: bool = False,
    qk_norm: bool = False,
    gated: bool = False,
    projections: int = 2,
    value_dim: int | None = None,
    name: str = "self_attn",
) -> Block:
    """Grouped-query attention. `projections` is 1 where K serves as V, 0 where both are lent."""
    hidden, heads, kv_heads = config.hidden_size, config.heads, config.kv_heads
    size, value = config.head_dim, value_dim or config.head_dim
    qkv = (
        into_heads(f"{name}.q_proj", hidden, (2 if gated else 1) * heads * size),
        into_heads(f"{name}.k_proj", hidden, kv_heads * size, kv_heads),
        into_heads(f"{name}.v_proj", hidden, kv_heads * value, kv_heads),
    )[: 1 + projections]
    norms = hidden + qk_norm * size * (2 if projections else 1)
    cache = Cache(
        pieces=kv_heads,
        elements_per_token=kv_heads * (size + value),
        flops_per_token=2 * heads * (size + value),
        window=window,
        borrowed=not projections,
    )
    return Block(
        matrices=(*qkv, out_of_heads(f"{name}.o_proj", heads * value, hidden)),
        vectors=norms + qkv_bias * sum(matrix.outputs for matrix in qkv) + output_bias * hidden,
        caches=(cache,),
        splits=head_splits(config),
    )


def head_splits(config: Config) -> tuple[DividedCount, ...]:
    return DividedCount("num_heads", config.heads), DividedCount(
        "num_kv_heads", config.kv_heads, replicable=True
    )


def biased_attention(config: Config, *, window: int | None = None, qk_norm: bool = False) -> Block:
    """Attention in which `attention_bias` covers all four projections."""
    bias = config.flag("attention_bias")
    return attention(config, window=window, qkv_bias=bias, output_bias=bias, qk_norm=qk_norm)


def norms_across_heads(config: Config) -> Block:
    """Q and K norms with a weight for each element of every head."""
    return Block(vectors=(config.heads + config.kv_heads) * config.head_dim)


def recurrent_state(config: Config, heads: int, elements: int, convolved: int) -> Cache:
    """A state of `elements`, and the last inputs of the convolution before it."""
    key = config.spelling("mamba_ssm_cache_dtype", "mamba_ssm_dtype")
    element_bytes = 2 if config.values.get(key) in ("bfloat16", "float16") else 4
    return Cache(
        pieces=heads,
        state_bytes=elements * element_bytes + convolved * ACTIVATION_BYTES,
        state_flops=4 * elements,  # one multiply-add to update an element and one to read it
        kind="state",
    )


def mlp(
    name: str,
    hidden: int,
    width: int,
    projections: Projections = GATED,
    *,
    bias: bool = False,
    role: Role = "ffn",
) -> Block:
    """A feed-forward network with no norm: a shared expert, or the body of a dense FFN."""
    if not width:
        return Block()
    *ups, down = projections
    outputs = 2 * width if projections == FUSED else width
    matrices = (
        *(Matrix(f"{name}.{up}", hidden, outputs, role, "outputs") for up in ups),
        Matrix(f"{name}.{down}", width, hidden, role, "inputs"),
    )
    return Block(matrices, bias * sum(matrix.outputs for matrix in matrices))


def dense_ffn(
    hidden: int,
    width: int,
    projections: Projections = GATED,
    *,
    bias: bool = False,
    name: str = "mlp",
) -> Block:
    own = Block(vectors=hidden, splits=(DividedCount(FFN_WIDTH, width),))
    return own + mlp(name, hidden, width, projections, bias=bias)


def expert_ffn(
    config: Config,
    experts: int,
    width: int,
    projections: Projections = GATED,
    *,
    latent: int | None = None,
    name: str = "mlp.experts.{}",
    router: str = "mlp.gate",
) -> Block:
    """A router and its experts, which work in the `latent` size if there is one."""
    active = config.count("num_experts_per_tok", most=experts)
    expert = mlp(name, latent or config.hidden_size, width, projections, role="expert")
    routed = (replace(matrix, copies=experts, active=active) for matrix in expert.matrices)
    return Block(
        matrices=(Matrix(router, config.hidden_size, experts, "kept"), *routed),
        vectors=config.hidden_size,
        splits=(DividedCount(EXPERT_WIDTH, width),),
    )


def mixtral_ffn(config: Config, experts: int, width: int, latent: int | None = None) -> Block:
    """Experts under the names that Mixtral gave them, and MiniMax and Kimi Linear kept."""
    names = {"name": "block_sparse_moe.experts.{}", "router": "block_sparse_moe.gate"}
    return expert_ffn(config, experts, width, NUMBERED, latent=latent, **names)


def routing_bias(experts: int) -> Block:
    """The float32 buffer that balances a router's choices."""
    return Block(extra_bytes=4 * experts)

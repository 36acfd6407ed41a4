"""DeepSeek V2 to V3.2: latent attention, and shared and routed experts after the first layers."""

from collections.abc import Sequence
from dataclasses import replace

from registry.architectures.architecture import Block, Cache, Matrix
from registry.architectures.blocks import (
    Stack,
    dense_ffn,
    expert_ffn,
    head_splits,
    into_heads,
    mlp,
    out_of_heads,
    routing_bias,
    sparse_layers,
)
from registry.architectures.config import Config

LATENT = {
    "kv_lora_rank": 512,
    "q_lora_rank": 1536,
    "qk_nope_head_dim": 128,
    "qk_rope_head_dim": 64,
    "v_head_dim": 128,
}
_V3 = {"first_k_dense_replace": 3, "n_shared_experts": 1, "num_experts_per_tok": 8, **LATENT}
_FP8_GROUP = 128  # of a cached entry's elements, which share a float32 scale


def deepseek_v2(config: Config) -> Stack:
    config = config.with_defaults(first_k_dense_replace=0, n_shared_experts=2, **LATENT)
    ffns = mixture_ffns(config, bias=config.flag("mlp_bias"), balanced=False)
    return latent_stack(config, [latent_attention(config)] * config.layers, ffns)


def deepseek_v3(config: Config) -> Stack:
    config = config.with_defaults(**_V3)
    return latent_stack(config, [latent_attention(config)] * config.layers, mixture_ffns(config))


def deepseek_v32(config: Config) -> Stack:
    return indexed_stack(config, [True] * config.layers)


def indexed_stack(config: Config, indexed: list[bool]) -> Stack:
    """Attention to the tokens that an indexer picks. A layer without one reuses earlier picks."""
    config = config.with_defaults(index_head_dim=128, index_n_heads=64, index_topk=2048, **_V3)
    mixer, indexer = latent_attention(config), _indexer(config)
    rank, rope = config.count("kv_lora_rank"), config.count("qk_rope_head_dim")
    cache = replace(
        mixer.caches[0],
        selected=config.count("index_topk"),
        fp8_bytes=_scaled_fp8_bytes(rank) + 2 * rope,
    )
    mixer = replace(mixer, caches=(cache,))
    mixers = [mixer + indexer if own else mixer for own in indexed]
    return latent_stack(config, mixers, mixture_ffns(config))


def latent_stack(config: Config, mixers: Sequence[Block], ffns: Sequence[Block]) -> Stack:
    head_dim = config.count("qk_nope_head_dim", 0) + config.count("qk_rope_head_dim")
    return Stack(config, list(zip(mixers, ffns, strict=True)), head_dim, config.kv_heads)


def mixture_ffns(config: Config, *, bias: bool = False, balanced: bool = True) -> list[Block]:
    """Each layer's FFN. The router of a `balanced` mixture has a bias for each expert."""
    sparse = sparse_layers(config, config.count("first_k_dense_replace", 0))
    ffns = {
        kind: _mixture(config, bias, balanced)
        if kind
        else dense_ffn(config.hidden_size, config.count("intermediate_size"), bias=bias)
        for kind in dict.fromkeys(sparse)
    }
    return [ffns[kind] for kind in sparse]


def _mixture(config: Config, bias: bool, balanced: bool) -> Block:
    experts, width = config.count("n_routed_experts"), config.count("moe_intermediate_size")
    shared = (config.optional("n_shared_experts") or 0) * width
    block = expert_ffn(config, experts, width)
    block += mlp("mlp.shared_experts", config.hidden_size, shared, bias=bias)
    return block + routing_bias(experts) if balanced else block


def latent_attention(config: Config) -> Block:
    hidden, heads = config.hidden_size, config.heads
    rank, q_rank = config.count("kv_lora_rank"), config.optional("q_lora_rank") or 0
    nope, rope = config.count("qk_nope_head_dim", 0), config.count("qk_rope_head_dim")
    value = config.count("v_head_dim")
    if q_rank:
        queries = [
            Matrix("self_attn.q_a_proj", hidden, q_rank, "attention"),
            into_heads("self_attn.q_b_proj", q_rank, heads * (nope + rope)),
        ]
    else:
        queries = [into_heads("self_attn.q_proj", hidden, heads * (nope + rope))]
    biases = config.flag("attention_bias") * (q_rank + rank + rope + hidden)
    return Block(
        matrices=(
            *queries,
            Matrix("self_attn.kv_a_proj_with_mqa", hidden, rank + rope, "attention"),
            into_heads("self_attn.kv_b_proj", rank, heads * (nope + value)),
            out_of_heads("self_attn.o_proj", heads * value, hidden),
        ),
        vectors=hidden + q_rank + rank + biases,
        # Decoding attends in the latent space: scores over rank + rope, values over rank.
        caches=(Cache(1, rank + rope, 2 * heads * (2 * rank + rope), kind="latent"),),
        splits=head_splits(config),
    )


def _indexer(config: Config) -> Block:
    hidden, rank = config.hidden_size, config.count("q_lora_rank")
    heads, size = config.count("index_n_heads"), config.count("index_head_dim")
    matrices = (
        Matrix("self_attn.indexer.wq_b", rank, heads * size, "attention"),
        Matrix("self_attn.indexer.wk", hidden, size, "attention"),
        Matrix("self_attn.indexer.weights_proj", hidden, heads, "kept"),
    )
    return Block(matrices, 2 * size, (index_keys(config),))


def index_keys(config: Config, stride: int = 1) -> Cache:
    """One FP8 key an entry, which every head of the indexer scores."""
    heads, size = config.count("index_n_heads"), config.count("index_head_dim")
    return Cache(
        1, size, 2 * heads * size, kind="index", stride=stride, fixed_bytes=_scaled_fp8_bytes(size)
    )


def _scaled_fp8_bytes(elements: int) -> int:
    return elements + 4 * -(-elements // _FP8_GROUP)

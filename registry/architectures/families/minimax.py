"""MiniMax M2, and M3, which attends to the blocks of tokens that an indexer picks."""

from dataclasses import replace

from registry.architectures.architecture import Block, Cache, Matrix
from registry.architectures.blocks import (
    ACTIVATION_BYTES,
    FULL,
    Stack,
    attention,
    dense_ffn,
    mixtral_ffn,
    mlp,
    norms_across_heads,
    routing_bias,
    sparse_layers,
    stack,
)
from registry.architectures.config import Config

_INDEXED = "indexed_attention"
# Each key of the indexer: its spelling in `sparse_attention_config`, and its default.
_INDEXER_KEYS = {
    "index_block_size": ("sparse_block_size", 128),
    "index_head_dim": ("sparse_index_dim", 128),
    "index_n_heads": ("sparse_num_index_heads", 4),
    "index_topk_blocks": ("sparse_topk_blocks", 16),
}


def minimax_m2(config: Config) -> Stack:
    config = config.with_defaults(head_dim=128, num_experts_per_tok=8, num_key_value_heads=8)
    mixer = attention(config) + norms_across_heads(config)
    return stack(config, [(mixer, _experts(config))] * config.layers)


def minimax_m3(config: Config) -> Stack:
    config = config.with_defaults(
        dense_intermediate_size=12288,
        head_dim=128,
        num_experts_per_tok=4,
        num_key_value_heads=4,
        shared_intermediate_size=3072,
    )
    hidden, shared = config.hidden_size, config.count("shared_intermediate_size", 0)
    plain = attention(config, qk_norm=True)
    mixers = {FULL: plain, _INDEXED: _with_indexer(config, plain)}
    ffns = {
        True: _experts(config) + mlp("block_sparse_moe.shared_experts", hidden, shared),
        False: dense_ffn(hidden, config.count("dense_intermediate_size")),
    }
    flags = config.optional_section("sparse_attention_config").numbers("sparse_attention_freq")
    types = [_INDEXED if flag else FULL for flag in flags] or [FULL] * config.layers
    kinds = zip(config.layer_types(mixers, types), sparse_layers(config, 0), strict=True)
    return stack(config, [(mixers[kind], ffns[sparse]) for kind, sparse in kinds])


def _experts(config: Config) -> Block:
    experts = config.count(config.spelling("num_local_experts", "num_experts"))
    return mixtral_ffn(config, experts, config.count("intermediate_size")) + routing_bias(experts)


def _with_indexer(config: Config, mixer: Block) -> Block:
    nested = config.optional_section("sparse_attention_config")

    def count(key: str) -> int:
        spelling, default = _INDEXER_KEYS[key]
        return nested.optional(spelling) or config.optional(key) or default

    heads, size = count("index_n_heads"), count("index_head_dim")
    picked = replace(
        mixer.caches[0], selected=count("index_topk_blocks") * count("index_block_size")
    )
    keys = Cache(1, size, 2 * heads * size, kind="index", fixed_bytes=size * ACTIVATION_BYTES)
    matrices = (
        Matrix("self_attn.index_q_proj", config.hidden_size, heads * size, "attention"),
        Matrix("self_attn.index_k_proj", config.hidden_size, size, "attention"),
    )
    return replace(mixer, caches=(picked,)) + Block(matrices, 2 * size, (keys,))

"""Llama 4: experts on some or all layers, and attention within chunks on three layers of four."""

from registry.architectures.architecture import Block
from registry.architectures.blocks import (
    FULL,
    Stack,
    biased_attention,
    dense_ffn,
    every,
    expert_ffn,
    mlp,
    stack,
)
from registry.architectures.config import Config

_CHUNKED = "chunked_attention"
_FFN = "feed_forward"


def llama4(config: Config) -> Stack:
    config = config.with_defaults(
        attention_chunk_size=8192,
        head_dim=128,
        interleave_moe_layer_step=1,
        intermediate_size_mlp=16384,
        no_rope_layer_interval=4,
        num_experts_per_tok=1,
        num_key_value_heads=8,
    )
    mixers = [biased_attention(config, window=chunk) for chunk in _chunks(config)]
    return stack(config, list(zip(mixers, _ffns(config), strict=True)))


def _chunks(config: Config) -> list[int | None]:
    # Despite its name, `no_rope_layers` has a 1 for each layer with RoPE, which is chunked.
    pattern = [_CHUNKED if rope else FULL for rope in config.numbers("no_rope_layers")]
    pattern = pattern[: config.layers] or every(
        config.count("no_rope_layer_interval"), config.layers, _CHUNKED
    )
    chunk = config.optional("attention_chunk_size")
    types = config.layer_types((FULL, _CHUNKED), pattern)
    return [chunk if kind == _CHUNKED else None for kind in types]


def _ffns(config: Config) -> list[Block]:
    if config.has("moe_layers"):
        sparse = set(config.numbers("moe_layers"))
    else:
        step = config.count("interleave_moe_layer_step")
        sparse = set(range(step - 1, config.layers, step))
    return [
        _mixture(config)
        if index in sparse
        else dense_ffn(config.hidden_size, config.count("intermediate_size_mlp"), name=_FFN)
        for index in range(config.layers)
    ]


def _mixture(config: Config) -> Block:
    experts, width = config.count("num_local_experts"), config.count("intermediate_size")
    routed = expert_ffn(config, experts, width, name=_FFN + ".experts.{}", router=f"{_FFN}.router")
    return routed + mlp(f"{_FFN}.shared_expert", config.hidden_size, width)

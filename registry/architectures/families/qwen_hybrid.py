"""Qwen3-Next and Qwen3.5: gated DeltaNet layers, with gated attention on every fourth."""

from registry.architectures.architecture import Block, DividedCount
from registry.architectures.blocks import (
    FULL,
    LINEAR,
    Stack,
    attention,
    every,
    into_heads,
    out_of_heads,
    recurrent_state,
)
from registry.architectures.config import Config
from registry.architectures.families.qwen import dense, mixture, sparse_ffns

_DEFAULTS = {
    "head_dim": 256,
    "full_attention_interval": 4,
    "linear_conv_kernel_dim": 4,
    "linear_key_head_dim": 128,
    "linear_value_head_dim": 128,
    "linear_num_key_heads": 16,
    "linear_num_value_heads": 32,
}


def qwen3_next(config: Config) -> Stack:
    config = config.with_defaults(
        num_key_value_heads=2, num_experts_per_tok=10, shared_expert_intermediate_size=512
    )
    return _stack(config, sparse_ffns(config, shared=True))


def qwen3_5(config: Config) -> Stack:
    return _stack(config.with_defaults(num_key_value_heads=4), [dense(config)] * config.layers)


def qwen3_5_moe(config: Config) -> Stack:
    config = config.with_defaults(
        num_key_value_heads=2, num_experts_per_tok=8, shared_expert_intermediate_size=512
    )
    return _stack(config, [mixture(config, shared=True)] * config.layers)


def _stack(config: Config, ffns: list[Block]) -> Stack:
    config = config.with_defaults(**_DEFAULTS)
    bias = config.flag("attention_bias")
    heads = config.count("linear_num_key_heads"), config.count("linear_num_value_heads")
    mixers = {
        FULL: attention(config, qkv_bias=bias, output_bias=bias, qk_norm=True, gated=True),
        LINEAR: _delta_net(config, *heads),
    }
    pattern = every(config.count("full_attention_interval"), config.layers, LINEAR)
    types = config.layer_types(mixers, pattern)
    layers = [(mixers[kind], ffn) for kind, ffn in zip(types, ffns, strict=True)]
    return Stack(config, layers, config.head_dim, config.kv_heads, linear_heads=heads)


def _delta_net(config: Config, key_heads: int, value_heads: int) -> Block:
    hidden, kernel = config.hidden_size, config.count("linear_conv_kernel_dim")
    key_dim, value_dim = config.count("linear_key_head_dim"), config.count("linear_value_head_dim")
    values = value_heads * value_dim
    convolved = 2 * key_heads * key_dim + values  # Q, K and V
    # z gates the output; b is the write strength, and a the decay.
    widths = {"qkv": convolved, "z": values, "b": value_heads, "a": value_heads}
    if config.family == "qwen3_next":
        widths = {"qkvz": convolved + values, "ba": 2 * value_heads}
    inputs = (into_heads(f"linear_attn.in_proj_{name}", hidden, n) for name, n in widths.items())
    return Block(
        matrices=(*inputs, out_of_heads("linear_attn.out_proj", values, hidden)),
        vectors=hidden + convolved * kernel + 2 * value_heads + value_dim,
        caches=(recurrent_state(config, value_heads, values * key_dim, convolved * (kernel - 1)),),
        splits=(
            DividedCount("linear_num_key_heads", key_heads),
            DividedCount("linear_num_value_heads", value_heads),
        ),
    )

"""Qwen3-Next and Qwen3.5: gated DeltaNet layers, with gated attention on every fourth."""

from registry.architectures.architecture import Block, Matrix, Split
from registry.architectures.blocks import FULL, Stack, attention, every, recurrent_state
from registry.architectures.config import Config
from registry.architectures.families.qwen import dense, mixture, sparse_ffns

_LINEAR = "linear_attention"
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
        _LINEAR: _delta_net(config, *heads),
    }
    pattern = every(config.count("full_attention_interval"), config.layers, _LINEAR)
    types = config.layer_types(mixers, pattern)
    layers = [(mixers[kind], ffn) for kind, ffn in zip(types, ffns, strict=True)]
    return Stack(config, layers, config.head_dim, config.kv_heads, linear_heads=heads)


def _delta_net(config: Config, key_heads: int, value_heads: int) -> Block:
    hidden, kernel = config.hidden_size, config.count("linear_conv_kernel_dim")
    key_dim, value_dim = config.count("linear_key_head_dim"), config.count("linear_value_head_dim")
    values = value_heads * value_dim
    convolved = 2 * key_heads * key_dim + values  # Q, K and V
    gates = values + 2 * value_heads  # the output gate, the decay and the write strength
    return Block(
        matrices=(Matrix(hidden * (convolved + gates)), Matrix(values * hidden)),
        vectors=hidden + convolved * kernel + 2 * value_heads + value_dim,
        cache=recurrent_state(config, value_heads, values * key_dim, convolved * (kernel - 1)),
        splits=(
            Split("linear_num_key_heads", key_heads),
            Split("linear_num_value_heads", value_heads),
        ),
    )

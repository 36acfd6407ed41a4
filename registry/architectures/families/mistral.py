"""Mistral and Mixtral: no biases, and a sliding window on every layer if one is set."""

from registry.architectures.architecture import Block
from registry.architectures.blocks import (
    FULL,
    SLIDING,
    Stack,
    attention,
    dense_ffn,
    mixtral_ffn,
    stack,
    windows,
)
from registry.architectures.config import Config


def mistral(config: Config) -> Stack:
    config = config.with_defaults(sliding_window=4096)
    return _stack(config, dense_ffn(config.hidden_size, config.count("intermediate_size")))


def ministral3(config: Config) -> Stack:
    return mistral(config.with_defaults(head_dim=128, sliding_window=None))


def mixtral(config: Config) -> Stack:
    config = config.with_defaults(num_experts_per_tok=2)
    experts = config.count(config.spelling("num_local_experts", "num_experts"))
    return _stack(config, mixtral_ffn(config, experts, config.count("intermediate_size")))


def _stack(config: Config, ffn: Block) -> Stack:
    config = config.with_defaults(num_key_value_heads=8)
    types = [SLIDING if config.optional("sliding_window") else FULL] * config.layers
    return stack(config, [(attention(config, window=w), ffn) for w in windows(config, types)])

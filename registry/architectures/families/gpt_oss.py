"""gpt-oss: biased experts, attention sinks, and a sliding window on every other layer."""

from registry.architectures.architecture import Block
from registry.architectures.blocks import (
    FUSED,
    SLIDING,
    Stack,
    biased_attention,
    every,
    expert_ffn,
    stack,
    windows,
)
from registry.architectures.config import Config


def gpt_oss(config: Config) -> Stack:
    config = config.with_defaults(
        attention_bias=True,
        head_dim=64,
        num_experts_per_tok=4,
        num_key_value_heads=8,
        sliding_window=128,
    )
    experts = config.count(config.spelling("num_local_experts", "num_experts"))
    width = config.count("intermediate_size")
    biases = Block(vectors=experts * (1 + 2 * width + config.hidden_size))  # router, up, down
    ffn = expert_ffn(config, experts, width, FUSED, router="mlp.router") + biases
    sinks = Block(vectors=config.heads)
    sizes = windows(config, every(2, config.layers, SLIDING))
    return stack(config, [(biased_attention(config, window=w) + sinks, ffn) for w in sizes])

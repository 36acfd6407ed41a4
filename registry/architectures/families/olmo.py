"""OLMo, whose norms have no weights, and OLMo 2 and 3, which norm Q and K across the heads."""

from dataclasses import replace

from registry.architectures.architecture import Block
from registry.architectures.blocks import (
    FULL,
    SLIDING,
    Stack,
    biased_attention,
    dense_ffn,
    every,
    norms_across_heads,
    stack,
    windows,
)
from registry.architectures.config import Config


def olmo(config: Config) -> Stack:
    blocks = biased_attention(config), _ffn(config)
    layer = tuple(replace(block, vectors=block.vectors - config.hidden_size) for block in blocks)
    return replace(stack(config, [layer] * config.layers), final_norm=False)


def olmo2(config: Config) -> Stack:
    return _normed_stack(config, [FULL] * config.layers)


def olmo3(config: Config) -> Stack:
    return _normed_stack(
        config.with_defaults(sliding_window=4096), every(4, config.layers, SLIDING)
    )


def _normed_stack(config: Config, types: list[str]) -> Stack:
    norms, ffn = norms_across_heads(config), _ffn(config)
    mixers = [biased_attention(config, window=w) + norms for w in windows(config, types)]
    return stack(config, [(mixer, ffn) for mixer in mixers])


def _ffn(config: Config) -> Block:
    return dense_ffn(config.hidden_size, config.count("intermediate_size"))

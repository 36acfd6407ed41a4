"""Cohere's Command and Aya: attention and the FFN read the same input, so a layer has one norm."""

from dataclasses import replace

from registry.architectures.architecture import Block
from registry.architectures.blocks import (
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


def cohere(config: Config) -> Stack:
    norms = norms_across_heads(config) if config.flag("use_qk_norm") else Block()
    return _stack(config, [biased_attention(config) + norms] * config.layers)


def cohere2(config: Config) -> Stack:
    config = config.with_defaults(sliding_window=4096, sliding_window_pattern=4)
    period = 1 if config.has("layer_types") else config.count("sliding_window_pattern")
    sizes = windows(config, every(period, config.layers, SLIDING))
    return _stack(config, [biased_attention(config, window=window) for window in sizes])


def _stack(config: Config, mixers: list[Block]) -> Stack:
    # It stays a block of its own, since vLLM reduces its output apart from attention's.
    ffn = replace(dense_ffn(config.hidden_size, config.count("intermediate_size")), vectors=0)
    return stack(config.with_defaults(tie_word_embeddings=True), [(m, ffn) for m in mixers])

"""Phi-3 and Phi-4, which are Llamas with fused matrices, and Phi-3.5-MoE, a Mixtral with biases."""

from dataclasses import replace

from registry.architectures.architecture import Block
from registry.architectures.blocks import (
    FUSED,
    Stack,
    attention,
    biased_attention,
    dense_ffn,
    into_heads,
    mixtral_ffn,
    stack,
)
from registry.architectures.config import Config


def phi3(config: Config) -> Stack:
    mixer = attention(config, window=config.optional("sliding_window"))
    *qkv, output = mixer.matrices
    fused = into_heads("self_attn.qkv_proj", config.hidden_size, sum(m.outputs for m in qkv))
    ffn = dense_ffn(config.hidden_size, config.count("intermediate_size"), FUSED)
    return stack(config, [(replace(mixer, matrices=(fused, output)), ffn)] * config.layers)


def phimoe(config: Config) -> Stack:
    config = config.with_defaults(num_experts_per_tok=2, num_key_value_heads=8)
    norm_bias = Block(vectors=config.hidden_size)
    mixer = biased_attention(config, window=config.optional("sliding_window"))
    ffn = mixtral_ffn(config, config.count("num_local_experts"), config.count("intermediate_size"))
    head_bias = Block(vectors=config.flag("lm_head_bias") * config.count("vocab_size"))
    layers = [(mixer + norm_bias, ffn + norm_bias)] * config.layers
    return replace(stack(config, layers), outside=norm_bias + head_bias)

"""Phi-3 and Phi-4: a Llama whose Q, K and V are one matrix, as are its gate and up projections."""

from dataclasses import replace

from registry.architectures.blocks import FUSED, Stack, attention, dense_ffn, into_heads, stack
from registry.architectures.config import Config


def phi3(config: Config) -> Stack:
    mixer = attention(config, window=config.optional("sliding_window"))
    *qkv, output = mixer.matrices
    fused = into_heads("self_attn.qkv_proj", config.hidden_size, sum(m.outputs for m in qkv))
    ffn = dense_ffn(config.hidden_size, config.count("intermediate_size"), FUSED)
    return stack(config, [(replace(mixer, matrices=(fused, output)), ffn)] * config.layers)

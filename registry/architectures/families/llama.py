"""Llama 1 to 3: the plain dense decoder."""

from registry.architectures.blocks import Stack, biased_attention, dense_ffn, stack
from registry.architectures.config import Config


def llama(config: Config) -> Stack:
    width = config.count("intermediate_size")
    ffn = dense_ffn(config.hidden_size, width, bias=config.flag("mlp_bias"))
    return stack(config, [(biased_attention(config), ffn)] * config.layers)

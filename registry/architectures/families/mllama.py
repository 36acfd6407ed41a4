"""Llama 3.2 Vision: a Llama with further layers, which attend to images and not to the text."""

from dataclasses import replace

from registry.architectures.architecture import Block
from registry.architectures.blocks import ACTIVATION_BYTES, Stack, attention, dense_ffn, stack
from registry.architectures.config import Config

_CROSS_LAYERS = [3, 8, 13, 18, 23, 28, 33, 38]
_EXTRA_TOKENS = 8  # rows of the embedding that the head lacks, such as the image's token


def mllama(config: Config) -> Stack:
    config = config.with_defaults(num_key_value_heads=8)
    config = config.with_values(head_dim=config.hidden_size // config.heads)
    key = "cross_attention_layers"
    crossing = set(config.numbers(key) if config.has(key) else _CROSS_LAYERS)
    ffn, gate = dense_ffn(config.hidden_size, config.count("intermediate_size")), Block(vectors=1)
    to_text, to_images = attention(config), attention(config, qk_norm=True, name="cross_attn")
    cross = replace(to_images, caches=()) + gate, ffn + gate
    layers = [cross if index in crossing else (to_text, ffn) for index in range(config.layers)]
    count = layers.count(cross)
    patch_bytes = count * to_images.caches[0].elements_per_token * ACTIVATION_BYTES
    note = (
        f"{count} layers attend to images. Their weights count, but their cache does not: it takes "
        f"{patch_bytes:,} bytes for each patch of an image, and none for text."
    )
    return replace(
        stack(config, layers),
        outside=Block(vectors=_EXTRA_TOKENS * config.hidden_size),
        notes=(note,) if count else (),
    )

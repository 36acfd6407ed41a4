"""The parameters of the vision tower, with its projector, that a model's sizes leave out."""

import math
from collections.abc import Callable, Mapping
from typing import Any

from registry.architectures.config import Config, UnsupportedArchitectureError

_COLOURS = 3


def vision_parameters(config: Mapping[str, Any], text_width: int) -> int | None:
    """The parameters of a config's vision tower, or None if it has none of a known kind."""
    tower = _TOWERS.get(str(config.get("model_type")))
    try:
        whole = Config("vision", config)
        return tower(whole.section("vision_config"), whole, text_width) if tower else None
    except UnsupportedArchitectureError:
        return None


def _linear(inputs: int, outputs: int) -> int:
    """The parameters of a matrix and its bias."""
    return (inputs + 1) * outputs


def _patches(vision: Config, hidden: int) -> int:
    frames = vision.optional("temporal_patch_size") or 1
    return _COLOURS * frames * vision.count("patch_size") ** 2 * hidden


def _positions(vision: Config) -> int:
    return (vision.count("image_size") // vision.count("patch_size")) ** 2


def _layer(hidden: int, width: int) -> int:
    """The parameters of a vision transformer's layer, whose matrices and norms have biases."""
    attention = 4 * _linear(hidden, hidden)
    return attention + _linear(hidden, width) + _linear(width, hidden) + 4 * hidden


def _sizes(vision: Config, layers: str = "num_hidden_layers") -> tuple[int, int, int]:
    return vision.count("hidden_size"), vision.count("intermediate_size"), vision.count(layers)


def _merger(merged: int, outputs: int) -> int:
    return _linear(merged, merged) + _linear(merged, outputs)


def _qwen2(vision: Config, whole: Config, text: int) -> int:
    vision = vision.with_defaults(mlp_ratio=4, temporal_patch_size=2)
    hidden, merge = vision.count("embed_dim"), vision.count("spatial_merge_size")
    layers = vision.count("depth") * _layer(hidden, vision.count("mlp_ratio") * hidden)
    return _patches(vision, hidden) + layers + 2 * hidden + _merger(hidden * merge**2, text)


def _qwen2_5(vision: Config, whole: Config, text: int) -> int:
    vision = vision.with_defaults(temporal_patch_size=2)
    hidden, width, layers = _sizes(vision, "depth")
    layer = _layer(hidden, width) + _linear(hidden, width) - 2 * hidden  # gated, with RMS norms
    merger = hidden + _merger(hidden * vision.count("spatial_merge_size") ** 2, text)
    return _patches(vision, hidden) + layers * layer + merger


def _qwen3(vision: Config, whole: Config, text: int) -> int:
    hidden, width, layers = _sizes(vision, "depth")
    merged = hidden * vision.count("spatial_merge_size") ** 2
    inputs = _patches(vision, hidden) + (1 + vision.count("num_position_embeddings")) * hidden
    taps = len(vision.numbers("deepstack_visual_indexes"))
    mergers = (1 + taps) * _merger(merged, text) + 2 * hidden + taps * 2 * merged
    return inputs + layers * _layer(hidden, width) + mergers


def _gemma3(vision: Config, whole: Config, text: int) -> int:
    hidden, width, layers = _sizes(vision)
    inputs = _patches(vision, hidden) + (1 + _positions(vision)) * hidden
    return inputs + layers * _layer(hidden, width) + 3 * hidden + hidden * text


def _gemma4(vision: Config, whole: Config, text: int) -> int:
    hidden, width, layers = _sizes(vision)
    attention = 2 * vision.head_dim * (hidden * (vision.heads + vision.kv_heads) + 1)
    inputs = _patches(vision, hidden) + 2 * vision.count("position_embedding_size") * hidden
    return inputs + layers * (attention + 3 * hidden * width + 4 * hidden) + hidden * text


def _llama4(vision: Config, whole: Config, text: int) -> int:
    hidden, width, layers = _sizes(vision)
    inputs = _patches(vision, hidden) + (_positions(vision) + 2) * hidden  # with a class token
    adapter = (
        width * vision.count("projector_input_dim") + vision.count("projector_output_dim") ** 2
    )
    projector = vision.count("vision_output_dim") * text
    return inputs + layers * _layer(hidden, width) + 4 * hidden + adapter + projector


def _mllama(vision: Config, whole: Config, text: int) -> int:
    hidden, width, layers = _sizes(vision)
    positions, gated = _positions(vision) + 1, vision.count("num_global_layers")
    ratios = vision.values.get("supported_aspect_ratios")
    tiles = (1 + (len(ratios) if isinstance(ratios, list) else 8)) * vision.count("max_num_tiles")
    inputs = _patches(vision, hidden) + (1 + positions + tiles * (positions + 2)) * hidden + 3
    layer = _layer(hidden, width) - 4 * hidden  # its attention has no biases
    projector = _linear(vision.count("vision_output_dim"), text)
    return inputs + (layers + gated) * layer + 2 * gated + 4 * hidden + projector


def _mistral3(vision: Config, whole: Config, text: int) -> int:
    hidden, width, layers = _sizes(vision)
    merge = whole.optional("spatial_merge_size") or 2
    projector = hidden + (hidden * merge) ** 2 + (hidden + text) * text
    biases = 2 * text if whole.flag("multimodal_projector_bias") else 0
    layer = hidden * (4 * hidden + 3 * width + 2)
    return _patches(vision, hidden) + hidden + layers * layer + projector + biases


def _minimax(vision: Config, whole: Config, text: int) -> int:
    merging = vision.optional_section("img_token_compression_config").values
    vision = vision.with_defaults(**{"spatial_merge_size": 2, "temporal_patch_size": 2, **merging})
    hidden, width, layers = _sizes(vision)
    inner, merge = whole.count("projector_hidden_size"), vision.count("spatial_merge_size")
    projector = _linear(hidden, inner) + _linear(text * merge**2, inner) + 2 * _linear(inner, text)
    return _patches(vision, hidden) + 2 * hidden + layers * _layer(hidden, width) + projector


def _kimi_sizes(vision: Config) -> tuple[int, int, int, int, int]:
    """The hidden size, the FFN's width, the layers, the merged size and the input's weights."""
    keys = ("hidden_size", "intermediate_size", "num_hidden_layers")
    hidden, width, layers = _sizes(vision.respelled(**{key: f"vt_{key}" for key in keys}))
    grid = vision.count("init_pos_emb_height") * vision.count("init_pos_emb_width")
    merged = hidden * math.prod(vision.block("merge_kernel_size"))
    return hidden, width, layers, merged, _patches(vision, hidden) + grid * hidden


def _kimi_k25(vision: Config, whole: Config, text: int) -> int:
    hidden, width, layers, merged, inputs = _kimi_sizes(vision)
    return inputs + layers * _layer(hidden, width) + 5 * hidden + _merger(merged, text)


def _kimi_k3(vision: Config, whole: Config, text: int) -> int:
    hidden, width, layers, merged, inputs = _kimi_sizes(vision)
    layer = hidden * (4 * vision.count("qkv_hidden_size") + 2 * width + 2)
    return inputs + layers * layer + hidden + merged * (merged + text) + text


_TOWERS: dict[str, Callable[[Config, Config, int], int]] = {
    "gemma3": _gemma3,
    "gemma4": _gemma4,
    "kimi_k25": _kimi_k25,
    "kimi_k3": _kimi_k3,
    "llama4": _llama4,
    "minimax_m3_vl": _minimax,
    "mistral3": _mistral3,
    "mllama": _mllama,
    "qwen2_vl": _qwen2,
    "qwen2_5_vl": _qwen2_5,
    **dict.fromkeys(("qwen3_vl", "qwen3_vl_moe", "qwen3_5", "qwen3_5_moe"), _qwen3),
}

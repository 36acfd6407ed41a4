"""Qwen2 (biased Q, K and V) and Qwen3 (normed Q and K), dense and mixture-of-experts."""

from registry.architectures.architecture import Block, Matrix
from registry.architectures.blocks import (
    FULL,
    SLIDING,
    Stack,
    attention,
    biased_attention,
    dense_ffn,
    expert_ffn,
    mlp,
    stack,
    windows,
)
from registry.architectures.config import Config

_WINDOW = {"sliding_window": 4096, "max_window_layers": 28}


def qwen2(config: Config) -> Stack:
    config = config.with_defaults(num_key_value_heads=32, **_WINDOW)
    ffn = dense(config)
    mixers = [attention(config, window=w, qkv_bias=True) for w in _upper_windows(config)]
    return stack(config, [(mixer, ffn) for mixer in mixers])


def qwen3(config: Config) -> Stack:
    config = config.with_defaults(num_key_value_heads=32, head_dim=128, **_WINDOW)
    ffn = dense(config)
    mixers = [biased_attention(config, window=w, qk_norm=True) for w in _upper_windows(config)]
    return stack(config, [(mixer, ffn) for mixer in mixers])


def qwen2_moe(config: Config) -> Stack:
    config = config.with_defaults(
        num_key_value_heads=16, num_experts_per_tok=4, qkv_bias=True, **_WINDOW
    )
    last = config.count("max_window_layers", 0) if _slides(config) else 0
    types = [SLIDING if i < last and i % 2 == 0 else FULL for i in range(config.layers)]
    bias = config.flag("qkv_bias")
    mixers = [attention(config, window=w, qkv_bias=bias) for w in windows(config, types)]
    return stack(config, list(zip(mixers, sparse_ffns(config, shared=True), strict=True)))


def qwen3_moe(config: Config) -> Stack:
    config = config.with_defaults(num_key_value_heads=4, num_experts_per_tok=8, **_WINDOW)
    window = config.count("sliding_window") if _slides(config) else None
    mixer = biased_attention(config, window=window, qk_norm=True)
    return stack(config, [(mixer, ffn) for ffn in sparse_ffns(config, shared=False)])


def dense(config: Config) -> Block:
    return dense_ffn(config.hidden_size, config.count("intermediate_size"))


def mixture(config: Config, *, shared: bool) -> Block:
    routed = expert_ffn(config, _experts(config), config.count("moe_intermediate_size"))
    if not shared:
        return routed
    gate = Block((Matrix("mlp.shared_expert_gate", config.hidden_size, 1, "kept"),))
    width = config.count("shared_expert_intermediate_size", 0)
    return routed + mlp("mlp.shared_expert", config.hidden_size, width) + gate


def sparse_ffns(config: Config, *, shared: bool) -> list[Block]:
    """Each layer's FFN: a mixture on every `decoder_sparse_step`-th that is not opted out."""
    step = config.with_defaults(decoder_sparse_step=1).count("decoder_sparse_step")
    opted_out = set(config.numbers("mlp_only_layers"))
    return [
        mixture(config, shared=shared)
        if _experts(config) and index not in opted_out and (index + 1) % step == 0
        else dense(config)
        for index in range(config.layers)
    ]


def _experts(config: Config) -> int:
    return config.count(config.spelling("num_experts", "num_local_experts"), 0)


def _slides(config: Config) -> bool:
    return config.flag("use_sliding_window") and config.has("sliding_window")


def _upper_windows(config: Config) -> list[int | None]:
    first = config.count("max_window_layers", 0) if _slides(config) else config.layers
    return windows(config, [SLIDING if i >= first else FULL for i in range(config.layers)])

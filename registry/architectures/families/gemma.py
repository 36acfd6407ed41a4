"""Gemma. From Gemma 2 on: a norm after each block too, and sliding windows on most layers."""

from registry.architectures.architecture import Block, Layer, Matrix
from registry.architectures.blocks import (
    FULL,
    SLIDING,
    Stack,
    attention,
    biased_attention,
    dense_ffn,
    every,
    expert_ffn,
    mlp,
    stack,
    windows,
)
from registry.architectures.config import Config

# Published Gemma configs leave out whatever equals the default.
_DEFAULTS = {
    "head_dim": 256,
    "num_attention_heads": 8,
    "num_key_value_heads": 4,
    "tie_word_embeddings": True,
}
_PER_LAYER_KEYS = {"head_dim", "num_key_value_heads"}


def gemma(config: Config) -> Stack:
    heads = {"num_attention_heads": 16, "num_key_value_heads": 16}
    config = config.with_defaults(vocab_size=256_000, **_DEFAULTS | heads)
    ffn = dense_ffn(config.hidden_size, config.count("intermediate_size"))
    return stack(config, [(biased_attention(config), ffn)] * config.layers)


def gemma2(config: Config) -> Stack:
    return _dense_stack(config.with_defaults(vocab_size=256_000), period=2, qk_norm=False)


def gemma3(config: Config) -> Stack:
    config = config.with_defaults(vocab_size=262_208, sliding_window_pattern=6)
    return _dense_stack(config, config.count("sliding_window_pattern"), qk_norm=True)


def _dense_stack(config: Config, period: int, *, qk_norm: bool) -> Stack:
    config = config.with_defaults(sliding_window=4096, **_DEFAULTS)
    norm = Block(vectors=config.hidden_size)
    ffn = dense_ffn(config.hidden_size, config.count("intermediate_size")) + norm
    sizes = windows(config, every(period, config.layers, SLIDING))
    mixers = [biased_attention(config, window=w, qk_norm=qk_norm) + norm for w in sizes]
    return stack(config, [(mixer, ffn) for mixer in mixers])


def gemma4(config: Config) -> Stack:
    config = config.with_defaults(
        global_head_dim=512,
        hidden_size_per_layer_input=256,
        sliding_window=512,
        vocab_size=262_144,
        vocab_size_per_layer_input=262_144,
        **_DEFAULTS,
    )
    types = [*config.layer_types((FULL, SLIDING), every(6, config.layers, SLIDING))[:-1], FULL]
    owners = config.layers - (config.optional("num_kv_shared_layers", config.layers - 1) or 0)
    overrides = _per_layer_overrides(config, types)
    layers = [
        _gemma4_layer(config.with_values(**overrides.get(i, {})), kind, borrows=i >= owners)
        for i, kind in enumerate(types)
    ]
    return Stack(config, layers, config.head_dim, config.kv_heads, outside=_layer_inputs(config))


def _per_layer_overrides(config: Config, types: list[str]) -> dict[int, dict[str, int]]:
    """Full-attention layers have heads of their own, stated once or, in newer files, for each."""
    if not config.has("per_layer_config"):
        heads = {"head_dim": config.optional("global_head_dim") or config.head_dim}
        if config.flag("attention_k_eq_v") and config.has("num_global_key_value_heads"):
            heads["num_key_value_heads"] = config.count("num_global_key_value_heads")
        return {index: heads for index, kind in enumerate(types) if kind == FULL}
    stated, overrides = config.section("per_layer_config"), {}
    for index in stated.values:
        layer = stated.section(index)
        if not (index.isdecimal() and len(index) < 5 and layer.values.keys() <= _PER_LAYER_KEYS):
            config.reject("per_layer_config", "head_dim and num_key_value_heads by layer index")
        overrides[int(index)] = {key: layer.count(key) for key in layer.values}
    return overrides


def _gemma4_layer(config: Config, kind: str, *, borrows: bool) -> Layer:
    hidden, bias = config.hidden_size, config.flag("attention_bias")
    k_is_v = kind == FULL and config.flag("attention_k_eq_v")
    mixer = attention(
        config,
        window=config.count("sliding_window") if kind == SLIDING else None,
        qkv_bias=bias,
        output_bias=bias,
        qk_norm=True,
        projections=0 if borrows else 1 if k_is_v else 2,
    )
    wide = borrows and config.flag("use_double_wide_mlp")
    ffn = _gemma4_ffn(config, config.count("intermediate_size") * (2 if wide else 1))
    if size := config.optional("hidden_size_per_layer_input"):
        gate = Matrix("per_layer_input_gate", hidden, size, "ffn")
        ffn += Block((gate, Matrix("per_layer_projection", size, hidden, "ffn")), hidden)
    norm = Block(vectors=hidden)
    return mixer + norm, ffn + norm


def _gemma4_ffn(config: Config, width: int) -> Block:
    hidden = config.hidden_size
    if not config.flag("enable_moe_block"):
        return dense_ffn(hidden, width)
    experts = config.count("num_experts")
    config = config.with_values(num_experts_per_tok=config.count("top_k_experts", most=experts))
    expert_width = config.count("moe_intermediate_size")
    routed = expert_ffn(config, experts, expert_width, name="experts.{}", router="router.proj")
    # The dense FFN is a shared expert here. Three more norms, and the router's two scales.
    return routed + mlp("mlp", hidden, width) + Block(vectors=4 * hidden + experts)


def _layer_inputs(config: Config) -> Block:
    """The E models' second embedding table, which is looked up and not read whole."""
    size = config.optional("hidden_size_per_layer_input")
    if not size:
        return Block()
    vocabulary, width = config.count("vocab_size_per_layer_input"), config.layers * size
    return Block(
        matrices=(Matrix("per_layer_model_projection", config.hidden_size, width, "kept"),),
        vectors=size,
        tables=(Matrix("embed_tokens_per_layer", width, vocabulary, "embedding"),),
    )

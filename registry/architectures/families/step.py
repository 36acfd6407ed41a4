"""Step 3.5 and 3.7: a gate for each head, and more query heads on the layers with a window."""

import re

from registry.architectures.architecture import Block
from registry.architectures.blocks import (
    FULL,
    SLIDING,
    Stack,
    biased_attention,
    dense_ffn,
    expert_ffn,
    into_heads,
    mlp,
    routing_bias,
    sparse_layers,
    stack,
)
from registry.architectures.config import Config

_LAYER_NUMBERS = re.compile(r"[0-9]{1,4}(, ?[0-9]{1,4})*,?")


def step3p7(config: Config) -> Stack:
    config = config.with_defaults(
        first_k_dense_replace=3,
        head_dim=128,
        num_experts_per_tok=8,
        num_key_value_heads=8,
        share_expert_dim=1280,
    ).respelled(
        num_experts_per_tok="moe_top_k",
        num_key_value_heads="num_attention_groups",
        share_expert_dim="share_expert_dims",
    )
    types = [FULL] * config.layers
    if config.has("layer_types"):
        types = config.per_layer(config.kinds("layer_types", (FULL, SLIDING)))
    mixers = {kind: _attention(config, kind) for kind in dict.fromkeys(types)}
    width, bias = config.count("intermediate_size"), config.flag("mlp_bias")
    ffns = {True: _mixture(config), False: dense_ffn(config.hidden_size, width, bias=bias)}
    kinds = zip(types, _sparse_layers(config), strict=True)
    return stack(config, [(mixers[kind], ffns[sparse]) for kind, sparse in kinds])


def _attention(config: Config, kind: str) -> Block:
    window = None
    if kind == SLIDING:
        other = config.optional_section("attention_other_setting").optional("num_attention_heads")
        heads = config.optional("num_sliding_attention_heads") or other or config.heads
        config, window = (
            config.with_values(num_attention_heads=heads),
            config.count("sliding_window"),
        )
    gate = into_heads("self_attn.g_proj", config.hidden_size, config.heads)
    return biased_attention(config, window=window, qk_norm=True) + Block((gate,))


def _mixture(config: Config) -> Block:
    experts = config.count(config.spelling("moe_num_experts", "n_routed_experts", "num_experts"))
    width, shared = config.count("moe_intermediate_size"), config.count("share_expert_dim")
    # The checkpoint has one tensor for each projection of all the experts.
    routed = expert_ffn(config, experts, width, name="moe", router="moe.gate")
    routed += routing_bias(experts)
    return routed + mlp("share_expert", config.hidden_size, shared, bias=config.flag("mlp_bias"))


def _sparse_layers(config: Config) -> list[bool]:
    stated = config.values.get("moe_layers_enum")
    if stated is None or config.has("mlp_layer_types"):
        return sparse_layers(config, config.count("first_k_dense_replace", 0))
    if isinstance(stated, str) and _LAYER_NUMBERS.fullmatch(stated):
        numbers = {int(number) for number in stated.split(",") if number}
    else:
        numbers = set(config.numbers("moe_layers_enum"))
    return [index in numbers for index in range(config.layers)]

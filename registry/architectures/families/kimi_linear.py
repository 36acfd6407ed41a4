"""Kimi Linear and Kimi K3: delta-rule layers, with latent attention on about one in four."""

from dataclasses import replace

from registry.architectures.architecture import Block, DividedCount, Matrix
from registry.architectures.blocks import (
    FULL,
    LINEAR,
    Stack,
    dense_ffn,
    into_heads,
    mixtral_ffn,
    mlp,
    out_of_heads,
    recurrent_state,
    routing_bias,
    sparse_layers,
)
from registry.architectures.config import Config
from registry.architectures.families.deepseek import LATENT, latent_attention, latent_stack

_DEFAULTS = LATENT | {
    "first_k_dense_replace": 1,
    "linear_conv_kernel_dim": 4,
    "linear_head_dim": 128,
    "linear_num_heads": 32,
    "n_shared_experts": 1,
    "num_experts_per_tok": 8,
    "q_lora_rank": None,
}
_MIXTURE = "block_sparse_moe"


def kimi_linear(config: Config) -> Stack:
    config = config.with_defaults(**_DEFAULTS).respelled(
        n_shared_experts="num_shared_experts",
        num_experts_per_tok="num_experts_per_token",
        num_local_experts="num_experts",
    )
    linear = config.optional_section("linear_attn_config").with_defaults(
        head_dim=config.values["linear_head_dim"],
        num_heads=config.values["linear_num_heads"],
        short_conv_kernel_size=config.values["linear_conv_kernel_dim"],
    )
    # K3 weighs earlier layers' outputs before each block and the head, with a norm and a score.
    residual = Block(vectors=2 * config.hidden_size if config.has("attn_res_block_size") else 0)
    mixers = {FULL: _full(config) + residual, LINEAR: _delta(config, linear) + residual}
    ffns = {
        True: _mixture(config) + residual,
        False: dense_ffn(config.hidden_size, config.count("intermediate_size")) + residual,
    }
    types = config.layer_types(mixers, _pattern(config, linear))
    sparse = sparse_layers(config, config.count("first_k_dense_replace", 0))
    stack = latent_stack(config, [mixers[kind] for kind in types], [ffns[kind] for kind in sparse])
    heads = linear.count("num_heads")
    return replace(stack, linear_heads=(heads, heads), outside=residual)


def _pattern(config: Config, linear: Config) -> list[str]:
    numbers = range(1, config.layers + 1)  # the config counts layers from 1
    full = set(
        linear.numbers("full_attn_layers") if linear.has("full_attn_layers") else numbers[4::4]
    )
    return [FULL if number in full else LINEAR for number in numbers]


def _full(config: Config) -> Block:
    if not config.flag("mla_use_output_gate"):
        return latent_attention(config)
    outputs = config.heads * config.count("v_head_dim")
    gate = into_heads("self_attn.g_proj", config.hidden_size, outputs)
    return latent_attention(config) + Block((gate,))


def _delta(config: Config, linear: Config) -> Block:
    hidden, heads, size = config.hidden_size, linear.count("num_heads"), linear.count("head_dim")
    width, kernel = heads * size, linear.count("short_conv_kernel_size")

    def low_rank(name: str) -> list[Matrix]:
        down = Matrix(f"self_attn.{name}_a_proj", hidden, size, "attention")
        return [down, into_heads(f"self_attn.{name}_b_proj", size, width)]

    full_gate = [into_heads("self_attn.g_proj", hidden, width)]
    return Block(
        matrices=(
            *(into_heads(f"self_attn.{name}_proj", hidden, width) for name in "qkv"),
            *low_rank("f"),  # the decay
            into_heads("self_attn.b_proj", hidden, heads),  # the write strength
            *(full_gate if linear.flag("use_full_rank_gate") else low_rank("g")),
            out_of_heads("self_attn.o_proj", width, hidden),
        ),
        vectors=hidden + 3 * width * kernel + width + heads + size,
        caches=(recurrent_state(config, heads, width * size, 3 * width * (kernel - 1)),),
        splits=(
            DividedCount("linear_num_key_heads", heads),
            DividedCount("linear_num_value_heads", heads),
        ),
    )


def _mixture(config: Config) -> Block:
    hidden, latent = config.hidden_size, config.optional("routed_expert_hidden_size")
    experts, width = config.count("num_local_experts"), config.count("moe_intermediate_size")
    shared = (config.optional("n_shared_experts") or 0) * width
    block = mixtral_ffn(config, experts, width, latent) + routing_bias(experts)
    block += mlp(f"{_MIXTURE}.shared_experts", hidden, shared)
    if not latent:
        return block
    # The published files keep these two at 16 bits, though no list names them.
    down = Matrix(f"{_MIXTURE}.routed_expert_down_proj", hidden, latent, "kept")
    up = Matrix(f"{_MIXTURE}.routed_expert_up_proj", latent, hidden, "kept")
    return block + Block((down, up), latent if config.flag("latent_moe_use_norm") else 0)

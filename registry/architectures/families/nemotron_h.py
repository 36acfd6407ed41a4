"""Nemotron-H and Nemotron 3: each layer is one block of Mamba-2, attention, FFN or experts."""

from collections.abc import Callable
from functools import partial

from registry.architectures.architecture import Block, DividedCount, Matrix
from registry.architectures.blocks import (
    UNGATED,
    Stack,
    attention,
    dense_ffn,
    expert_ffn,
    into_heads,
    mlp,
    out_of_heads,
    recurrent_state,
    routing_bias,
)
from registry.architectures.config import Config


def nemotron_h(config: Config) -> Stack:
    older = config.values.get  # the first checkpoints spell some keys differently
    config = config.with_defaults(
        conv_kernel=older("mamba_d_conv", 4),
        head_dim=older("attention_head_dim", 128),
        mamba_head_dim=64,
        n_groups=older("mamba_n_groups", 8),
        num_experts_per_tok=2,
        num_key_value_heads=8,
        ssm_state_size=128,
        use_conv_bias=older("mamba_conv_bias", True),
    )
    key = config.spelling("layers_block_type", "layer_types", "hybrid_override_pattern")
    kinds = config.kinds(key, _BLOCKS)
    blocks = {kind: _BLOCKS[kind](config) for kind in dict.fromkeys(kinds)}
    layers = [(blocks[kind],) for kind in kinds]
    return Stack(config, layers, config.head_dim, config.kv_heads, prefix="backbone.")


def _mamba(config: Config) -> Block:
    hidden, heads = config.hidden_size, config.count("mamba_num_heads")
    state, kernel = config.count("ssm_state_size"), config.count("conv_kernel")
    inner = heads * config.count("mamba_head_dim")
    convolved = inner + 2 * config.count("n_groups") * state  # x, B and C
    projected = inner + convolved + heads  # with the gate and the time step
    convolution = convolved * (kernel + config.flag("use_conv_bias"))
    biases = config.flag("use_bias") * (projected + hidden)
    return Block(
        matrices=(
            into_heads("mixer.in_proj", hidden, projected),
            out_of_heads("mixer.out_proj", inner, hidden),
        ),
        vectors=hidden + inner + 3 * heads + convolution + biases,
        caches=(recurrent_state(config, heads, inner * state, convolved * (kernel - 1)),),
        splits=(DividedCount("mamba_num_heads", heads),),
    )


def _ffn(config: Config) -> Block:
    width = config.count("intermediate_size")
    return dense_ffn(config.hidden_size, width, UNGATED, bias=config.flag("mlp_bias"), name="mixer")


def _mixture(config: Config) -> Block:
    hidden, bias = config.hidden_size, config.flag("mlp_bias")
    experts, width = config.count("n_routed_experts"), config.count("moe_intermediate_size")
    latent = config.optional("moe_latent_size")
    names = {"name": "mixer.experts.{}", "router": "mixer.gate"}
    block = expert_ffn(config, experts, width, UNGATED, latent=latent, **names)
    shared = config.count("moe_shared_expert_intermediate_size")
    block += mlp("mixer.shared_experts", hidden, shared, UNGATED, bias=bias) + routing_bias(experts)
    if not latent:
        return block
    down = Matrix("mixer.fc1_latent_proj", hidden, latent, "ffn")
    up = Matrix("mixer.fc2_latent_proj", latent, hidden, "ffn")
    return block + Block((down, up), bias * (latent + hidden))


_BLOCKS: dict[str, Callable[[Config], Block]] = {
    **dict.fromkeys(("M", "mamba", "linear_attention"), _mamba),
    **dict.fromkeys(("*", "attention", "full_attention"), partial(attention, name="mixer")),
    **dict.fromkeys(("-", "mlp"), _ffn),
    **dict.fromkeys(("E", "moe"), _mixture),
}

"""Llama-Nemotron (DeciLM): a Llama in which a search has thinned or removed each block."""

from registry.architectures.architecture import Block, Layer, Matrix, Role
from registry.architectures.blocks import Stack, biased_attention, dense_ffn
from registry.architectures.config import Config

_UNSUPPORTED = ("sparsify", "window_length", "num_sink_tokens")
_WIDTH_STEP = 256
_LINEAR_NAMES: dict[Role, str] = {"attention": "self_attn.linear_attn", "ffn": "mlp.linear_mlp"}


def nemotron_nas(config: Config) -> Stack:
    stated = config.values.get("block_configs")
    if not (isinstance(stated, list) and len(stated) == config.layers):
        config.reject("block_configs", f"a list of {config.layers} layers")
    layers = [
        _layer(config, config.with_values(block_configs=entry).section("block_configs"))
        for entry in stated
    ]
    return Stack(config, layers, config.head_dim, num_kv_heads=None)


def _layer(config: Config, entry: Config) -> Layer:
    parts = {role: entry.section(role) for role in _LINEAR_NAMES}
    return tuple(
        _block(config, part, role) for role, part in parts.items() if not part.flag("no_op")
    )


def _block(config: Config, part: Config, role: Role) -> Block:
    for key in _UNSUPPORTED:
        if part.values.get(key):
            config.refuse(f"a block sets {key!r}, which is not supported")
    if part.flag("replace_with_linear"):
        hidden = config.hidden_size
        return Block((Matrix(_LINEAR_NAMES[role], hidden, hidden, role),), hidden)
    return _attention(config, part) if role == "attention" else _ffn(config, part)


def _attention(config: Config, part: Config) -> Block:
    kv_heads = config.heads // part.count("n_heads_in_group", most=config.heads)
    return biased_attention(config.with_values(num_key_value_heads=kv_heads))


def _ffn(config: Config, part: Config) -> Block:
    multiple = part.values.get("ffn_mult")
    if isinstance(multiple, bool) or not (isinstance(multiple, int | float) and 0 < multiple < 1e3):
        part.reject("ffn_mult", "a number above 0 and below 1,000")
    # The multiple is that of a two-matrix FFN with as many weights; the width is rounded up.
    steps = -(-max(1, int(2 * multiple * config.hidden_size / 3)) // _WIDTH_STEP)
    return dense_ffn(config.hidden_size, steps * _WIDTH_STEP, bias=config.flag("mlp_bias"))

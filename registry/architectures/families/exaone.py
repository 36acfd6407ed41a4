"""EXAONE 3, a Llama with other names, and EXAONE 4, which norms Q and K and has sliding windows."""

from dataclasses import replace

from registry.architectures.blocks import (
    SLIDING,
    Stack,
    attention,
    dense_ffn,
    every,
    renamed,
    stack,
    windows,
)
from registry.architectures.config import Config
from registry.architectures.families.llama import llama

_NAMES = {
    **{f"self_attn.{part}_proj": f"attn.attention.{part}_proj" for part in "qkv"},
    "self_attn.o_proj": "attn.attention.out_proj",
    "mlp.gate_proj": "mlp.c_fc_0",
    "mlp.up_proj": "mlp.c_fc_1",
    "mlp.down_proj": "mlp.c_proj",
}


def exaone(config: Config) -> Stack:
    plain = llama(
        config.with_defaults(num_key_value_heads=8).respelled(num_hidden_layers="num_layers")
    )
    layer = tuple(renamed(block, _NAMES) for block in plain.layers[0])
    return replace(plain, layers=[layer] * len(plain.layers), prefix="transformer.")


def exaone4(config: Config) -> Stack:
    config = config.with_defaults(
        num_key_value_heads=32, sliding_window=4096, sliding_window_pattern=4
    )
    sizes = windows(config, every(_period(config), config.layers, SLIDING))
    ffn = dense_ffn(config.hidden_size, config.count("intermediate_size"))
    return stack(config, [(attention(config, window=w, qk_norm=True), ffn) for w in sizes])


def _period(config: Config) -> int:
    """The layers from one of full attention to the next: a number, or letters such as `LLLG`."""
    key = "sliding_window_pattern"
    if config.has("layer_types") or not config.has("sliding_window"):
        return 1
    letters = config.values[key]
    is_spelled = isinstance(letters, str) and letters.lstrip("L") == "G"
    return len(letters) if is_spelled else config.count(key)

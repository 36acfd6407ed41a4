"""MiMo-V2-Flash: keys wider than values, and short windows that have heads of their own."""

from registry.architectures.architecture import Block
from registry.architectures.blocks import FULL, SLIDING, Stack, attention, every, stack
from registry.architectures.config import Config
from registry.architectures.families.deepseek import mixture_ffns


def mimo_v2_flash(config: Config) -> Stack:
    config = config.respelled(sliding_window="sliding_window_size").with_defaults(
        add_swa_attention_sink_bias=True,
        first_k_dense_replace=1,
        head_dim=192,
        num_experts_per_tok=8,
        num_key_value_heads=4,
        sliding_window=128,
        v_head_dim=128,
    )
    sliding = config.with_values(num_key_value_heads=2 * config.kv_heads).respelled(
        head_dim="swa_head_dim",
        num_attention_heads="swa_num_attention_heads",
        num_key_value_heads="swa_num_key_value_heads",
        v_head_dim="swa_v_head_dim",
    )
    mixers = {
        FULL: _attention(config, None, "add_full_attention_sink_bias"),
        SLIDING: _attention(sliding, config.count("sliding_window"), "add_swa_attention_sink_bias"),
    }
    stated = [SLIDING if flag else FULL for flag in config.numbers("hybrid_layer_pattern")]
    types = config.layer_types(mixers, stated or [FULL, *every(6, config.layers, SLIDING)[1:]])
    ffns = mixture_ffns(config)
    return stack(config, [(mixers[kind], ffn) for kind, ffn in zip(types, ffns, strict=True)])


def _attention(config: Config, window: int | None, sinks: str) -> Block:
    bias, value_dim = config.flag("attention_bias"), config.count("v_head_dim")
    block = attention(config, window=window, qkv_bias=bias, value_dim=value_dim)
    return block + Block(vectors=config.heads if config.flag(sinks) else 0)

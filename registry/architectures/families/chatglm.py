"""ChatGLM2 to GLM-4, the dense GLMs: in their first layout, and in that of `transformers`."""

from dataclasses import replace

from registry.architectures.architecture import Block
from registry.architectures.blocks import FUSED, Stack, attention, dense_ffn, renamed, stack
from registry.architectures.config import Config

# Q, K and V are one tensor. They stay apart here, since ranks divide Q further than K and V.
_NAMES = {
    **{f"self_attn.{part}_proj": "self_attention.query_key_value" for part in "qkv"},
    "self_attn.o_proj": "self_attention.dense",
    "mlp.gate_up_proj": "mlp.dense_h_to_4h",
    "mlp.down_proj": "mlp.dense_4h_to_h",
}


def chatglm(config: Config) -> Stack:
    config = config.with_defaults(multi_query_group_num=1, post_layer_norm=True, rmsnorm=True)
    config = config.respelled(
        head_dim="kv_channels",
        max_position_embeddings="seq_length",
        num_hidden_layers="num_layers",
        vocab_size="padded_vocab_size",
    )
    groups = "multi_query_group_num" if config.flag("multi_query_attention") else None
    kv_heads = config.count(groups, most=config.heads) if groups else config.heads
    config = config.with_values(num_key_value_heads=kv_heads)
    hidden, bias = config.hidden_size, config.flag("add_bias_linear")
    norm_bias = Block(vectors=0 if config.flag("rmsnorm") else hidden)
    mixer = attention(config, qkv_bias=bias or config.flag("add_qkv_bias"), output_bias=bias)
    ffn = dense_ffn(hidden, config.count("ffn_hidden_size"), FUSED, bias=bias)
    layer = tuple(renamed(block, _NAMES) + norm_bias for block in (mixer, ffn))
    final_norm = config.flag("post_layer_norm")
    return replace(
        stack(config, [layer] * config.layers),
        outside=norm_bias if final_norm else Block(),
        final_norm=final_norm,
        prefix="transformer.encoder.",
    )


def glm(config: Config) -> Stack:
    return _ported_stack(config, Block())


def glm4(config: Config) -> Stack:
    return _ported_stack(config, after_each=Block(vectors=config.hidden_size))


def _ported_stack(config: Config, after_each: Block) -> Stack:
    config = config.with_defaults(attention_bias=True, head_dim=128, num_key_value_heads=2)
    mixer = attention(config, qkv_bias=config.flag("attention_bias"))
    ffn = dense_ffn(config.hidden_size, config.count("intermediate_size"), FUSED)
    return stack(config, [(mixer + after_each, ffn + after_each)] * config.layers)

"""GLM-4.5 to GLM-5: DeepSeek's experts, after plain attention or its latent attention."""

from registry.architectures.blocks import Stack, attention, stack
from registry.architectures.config import Config
from registry.architectures.families.deepseek import deepseek_v3, indexed_stack, mixture_ffns

_HAS_INDEXER = {"full": True, "F": True, "shared": False, "S": False}


def glm4_moe(config: Config) -> Stack:
    config = config.with_defaults(
        first_k_dense_replace=1, n_shared_experts=1, num_experts_per_tok=8, num_key_value_heads=8
    )
    bias, norm = config.flag("attention_bias"), config.flag("use_qk_norm")
    mixer = attention(config, qkv_bias=bias, qk_norm=norm)
    return stack(config, [(mixer, ffn) for ffn in mixture_ffns(config)])


def glm4_moe_lite(config: Config) -> Stack:
    return deepseek_v3(
        config.with_defaults(
            first_k_dense_replace=1,
            num_experts_per_tok=4,
            q_lora_rank=768,
            qk_nope_head_dim=192,
            v_head_dim=256,
        )
    )


def glm_moe_dsa(config: Config) -> Stack:
    config = config.with_defaults(
        index_n_heads=32,
        index_skip_topk_offset=2,
        q_lora_rank=2048,
        qk_nope_head_dim=192,
        v_head_dim=256,
    )
    return indexed_stack(config, _indexed_layers(config))


def _indexed_layers(config: Config) -> list[bool]:
    key = config.spelling("indexer_types", "index_topk_pattern")
    if config.has(key):
        return [_HAS_INDEXER[kind] for kind in config.per_layer(config.kinds(key, _HAS_INDEXER))]
    period = config.optional("index_topk_freq") or 1
    first = config.count("index_skip_topk_offset", 0) - 1
    return [max(index - first, 0) % period == 0 for index in range(config.layers)]

"""MiniCPM3: DeepSeek's latent attention, with a dense FFN."""

from dataclasses import replace

from registry.architectures.architecture import Cache
from registry.architectures.blocks import Stack, dense_ffn
from registry.architectures.config import Config
from registry.architectures.families.deepseek import latent_attention, latent_stack


def minicpm3(config: Config) -> Stack:
    config = config.with_defaults(
        kv_lora_rank=256,
        q_lora_rank=768,
        qk_nope_head_dim=64,
        qk_rope_head_dim=32,
        tie_word_embeddings=True,
    )
    if not config.has("v_head_dim"):
        config = config.with_values(v_head_dim=config.hidden_size // config.heads)
    mixer = latent_attention(config)
    # vLLM expands the latent into each head's key and value, and pads the value to the key's size.
    size = config.count("qk_nope_head_dim", 0) + config.count("qk_rope_head_dim")
    expanded = Cache(config.heads, 2 * config.heads * size, 4 * config.heads * size)
    latent = replace(mixer.caches[0], in_vllm=expanded)
    width = config.count("intermediate_size")
    ffn = dense_ffn(config.hidden_size, width, bias=config.flag("mlp_bias"))
    times = expanded.elements_per_token / latent.elements_per_token
    note = (
        "SGLang caches this model's latent. vLLM caches whole keys and values, "
        f"which take {times:.0f} times the memory."
    )
    mixers = [replace(mixer, caches=(latent,))] * config.layers
    return replace(latent_stack(config, mixers, [ffn] * config.layers), notes=(note,))

"""Each family's knowledge: a function from a config to its layers, under its `model_type`."""

from collections.abc import Callable

from registry.architectures.blocks import Stack
from registry.architectures.config import Config
from registry.architectures.families import (
    deepseek,
    gemma,
    gpt_oss,
    llama,
    llama4,
    mistral,
    nemotron_h,
    nemotron_nas,
    qwen,
    qwen_hybrid,
)

Family = Callable[[Config], Stack]

WITH_EXPERTS: dict[str, Family] = {
    "deepseek_v2": deepseek.deepseek_v2,
    "deepseek_v3": deepseek.deepseek_v3,
    "gemma4": gemma.gemma4,
    "gpt_oss": gpt_oss.gpt_oss,
    "llama4": llama4.llama4,
    "mixtral": mistral.mixtral,
    "nemotron_h": nemotron_h.nemotron_h,
    "qwen2_moe": qwen.qwen2_moe,
    "qwen3_5_moe": qwen_hybrid.qwen3_5_moe,
    "qwen3_moe": qwen.qwen3_moe,
    "qwen3_next": qwen_hybrid.qwen3_next,
}
FAMILIES: dict[str, Family] = {
    **WITH_EXPERTS,
    "gemma2": gemma.gemma2,
    "gemma3": gemma.gemma3,
    "llama": llama.llama,
    "ministral3": mistral.ministral3,
    "mistral": mistral.mistral,
    "nemotron-nas": nemotron_nas.nemotron_nas,
    "qwen2": qwen.qwen2,
    "qwen3": qwen.qwen3,
    "qwen3_5": qwen_hybrid.qwen3_5,
}

# Other names for the same text model, mostly those of vision models built on it.
ALIASES = {
    "decilm": "nemotron-nas",
    "kimi_k2": "deepseek_v3",
    "kimi_k25": "deepseek_v3",
    "ministral": "mistral",
    "qwen2_5_vl": "qwen2",
    "qwen2_vl": "qwen2",
    "qwen3_vl": "qwen3",
    "qwen3_vl_moe": "qwen3_moe",
}

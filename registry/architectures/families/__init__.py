"""Each family's knowledge: a function from a config to its layers, under its `model_type`."""

from collections.abc import Callable

from registry.architectures.blocks import Stack
from registry.architectures.config import Config
from registry.architectures.families import (
    deepseek,
    deepseek_v4,
    gemma,
    glm,
    gpt_oss,
    kimi_linear,
    llama,
    llama4,
    mimo,
    minimax,
    mistral,
    nemotron_h,
    nemotron_nas,
    olmo,
    phi,
    qwen,
    qwen_hybrid,
    step,
)

Family = Callable[[Config], Stack]

WITH_EXPERTS: dict[str, Family] = {
    "deepseek_v2": deepseek.deepseek_v2,
    "deepseek_v3": deepseek.deepseek_v3,
    "deepseek_v32": deepseek.deepseek_v32,
    "deepseek_v4": deepseek_v4.deepseek_v4,
    "gemma4": gemma.gemma4,
    "glm4_moe": glm.glm4_moe,
    "glm4_moe_lite": glm.glm4_moe_lite,
    "glm_moe_dsa": glm.glm_moe_dsa,
    "gpt_oss": gpt_oss.gpt_oss,
    "kimi_linear": kimi_linear.kimi_linear,
    "llama4": llama4.llama4,
    "mimo_v2_flash": mimo.mimo_v2_flash,
    "minimax_m2": minimax.minimax_m2,
    "minimax_m3": minimax.minimax_m3,
    "mixtral": mistral.mixtral,
    "nemotron_h": nemotron_h.nemotron_h,
    "qwen2_moe": qwen.qwen2_moe,
    "qwen3_5_moe": qwen_hybrid.qwen3_5_moe,
    "qwen3_moe": qwen.qwen3_moe,
    "qwen3_next": qwen_hybrid.qwen3_next,
    "step3p7": step.step3p7,
}
FAMILIES: dict[str, Family] = {
    **WITH_EXPERTS,
    "gemma": gemma.gemma,
    "gemma2": gemma.gemma2,
    "gemma3": gemma.gemma3,
    "granite": llama.llama,
    "llama": llama.llama,
    "mimo": qwen.qwen2,
    "ministral3": mistral.ministral3,
    "mistral": mistral.mistral,
    "nemotron-nas": nemotron_nas.nemotron_nas,
    "olmo": olmo.olmo,
    "olmo2": olmo.olmo2,
    "olmo3": olmo.olmo3,
    "phi3": phi.phi3,
    "qwen2": qwen.qwen2,
    "qwen3": qwen.qwen3,
    "qwen3_5": qwen_hybrid.qwen3_5,
}

# Other names for the same text model, mostly those of vision models built on it.
ALIASES = {
    "decilm": "nemotron-nas",
    "deepseek_ref": "deepseek_v4",
    "kimi_k2": "deepseek_v3",
    "kimi_k25": "deepseek_v3",
    "minimax_m3_vl": "minimax_m3",
    "ministral": "mistral",
    "qwen2_5_vl": "qwen2",
    "qwen2_vl": "qwen2",
    "qwen3_vl": "qwen3",
    "qwen3_vl_moe": "qwen3_moe",
    "step3p5": "step3p7",
}

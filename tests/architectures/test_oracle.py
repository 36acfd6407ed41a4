"""Random small configs of each family, against the model that `transformers` builds from them.

Skipped unless `torch` and `transformers` are installed; the project depends on neither.
"""

import random

import pytest

from registry.architectures import read_architecture

torch = pytest.importorskip("torch")
transformers = pytest.importorskip("transformers")

ABSENT = object()
FLAG = [True, False, ABSENT]
COMMON = {
    "hidden_size": [128, 256],
    "num_hidden_layers": [8, 12],
    "num_attention_heads": [32, 64],
    "num_key_value_heads": [2, 4, ABSENT],
    "head_dim": [16, 48, ABSENT],
    "intermediate_size": [96, 160],
    "vocab_size": [1000, 1500],
    "tie_word_embeddings": FLAG,
    "attention_bias": FLAG,
    "mlp_bias": FLAG,
    "pad_token_id": [0],
}
WINDOW = {"sliding_window": [64, None, ABSENT]}
QWEN = {
    "use_sliding_window": FLAG,
    "sliding_window": [64, ABSENT],
    "max_window_layers": [3, ABSENT],
}
EXPERTS = {"moe_intermediate_size": [24, 40], "num_experts_per_tok": [2]}
QWEN_MOE = {
    **EXPERTS,
    "num_experts": [4, 6],
    "decoder_sparse_step": [1, 2, 3, ABSENT],
    "mlp_only_layers": [[], [1, 5], ABSENT],
    "shared_expert_intermediate_size": [32, 56],
}
DELTA_NET = {
    "full_attention_interval": [2, ABSENT],
    "linear_conv_kernel_dim": [3, ABSENT],
    "linear_key_head_dim": [8, ABSENT],
    "linear_value_head_dim": [24, ABSENT],
    "linear_num_key_heads": [4, ABSENT],
    "linear_num_value_heads": [16, ABSENT],
}
DEEPSEEK = {
    **EXPERTS,
    "num_key_value_heads": [None],
    "head_dim": [ABSENT],
    "n_routed_experts": [8, 16],
    "n_shared_experts": [1, 3, ABSENT],
    "first_k_dense_replace": [0, 1, ABSENT],
    "q_lora_rank": [None, 48, ABSENT],
    "kv_lora_rank": [32, ABSENT],
    "qk_nope_head_dim": [16, ABSENT],
    "qk_rope_head_dim": [8, ABSENT],
    "v_head_dim": [24, ABSENT],
}
FAMILIES = {
    "llama": {},
    "mistral": WINDOW,
    "ministral3": WINDOW,
    "mixtral": {**WINDOW, "num_local_experts": [4, 8]},
    "qwen2": QWEN,
    "qwen3": QWEN,
    "qwen2_moe": {**QWEN, **QWEN_MOE, "qkv_bias": FLAG},
    "qwen3_moe": {**QWEN, **QWEN_MOE},
    "qwen3_next": {**QWEN_MOE, **DELTA_NET},
    "qwen3_5_text": DELTA_NET,
    "qwen3_5_moe_text": {**QWEN_MOE, **DELTA_NET},
    "deepseek_v2": DEEPSEEK,
    "deepseek_v3": DEEPSEEK,
    "gpt_oss": {"num_local_experts": [4, 8], "sliding_window": [64, ABSENT]},
    "llama4_text": {
        "num_local_experts": [4, 8],
        "intermediate_size_mlp": [200, ABSENT],
        "interleave_moe_layer_step": [1, 2, ABSENT],
        "moe_layers": [[0, 3], ABSENT],
        "attention_chunk_size": [64, None, ABSENT],
        "no_rope_layer_interval": [2, ABSENT],
    },
    "gemma2": {"sliding_window": [64, ABSENT]},
    "gemma3_text": {"sliding_window": [64, ABSENT], "sliding_window_pattern": [3, ABSENT]},
    "gemma4_text": {
        "num_hidden_layers": [12, 14],
        "attention_k_eq_v": FLAG,
        "enable_moe_block": FLAG,
        "use_double_wide_mlp": FLAG,
        "num_experts": [4, 6],
        "top_k_experts": [2],
        "moe_intermediate_size": [24],
        "global_head_dim": [32, ABSENT],
        "num_global_key_value_heads": [1, None, ABSENT],
        "num_kv_shared_layers": [0, 5, ABSENT],
        "hidden_size_per_layer_input": [0, 8, ABSENT],
        "vocab_size_per_layer_input": [700, ABSENT],
    },
    "nemotron_h": {
        **EXPERTS,
        "num_hidden_layers": [6],
        "tie_word_embeddings": [False, ABSENT],  # their port of this family never ties
        "hybrid_override_pattern": ["M-M*-M", "MEM*E-"],
        "mamba_num_heads": [8, 16],
        "mamba_head_dim": [16, ABSENT],
        "n_groups": [2, ABSENT],
        "ssm_state_size": [32, ABSENT],
        "conv_kernel": [3, ABSENT],
        "use_bias": FLAG,
        "use_conv_bias": FLAG,
        "n_routed_experts": [4, 8],
        "moe_shared_expert_intermediate_size": [56],
        "moe_latent_size": [32, None, ABSENT],
    },
}


def random_config(model_type, seed):
    choose = random.Random(f"{model_type} {seed}").choice
    chosen = {key: choose(values) for key, values in {**COMMON, **FAMILIES[model_type]}.items()}
    return {"model_type": model_type} | {k: v for k, v in chosen.items() if v is not ABSENT}


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("model_type", FAMILIES)
def test_parameters_equal_those_of_the_built_model(model_type, seed):
    config = random_config(model_type, seed)
    their_config = transformers.AutoConfig.for_model(**config)
    with torch.device("meta"):
        model = transformers.AutoModelForCausalLM.from_config(their_config)
    ours = read_architecture(config)
    assert ours.parameters == sum(parameter.numel() for parameter in model.parameters())
    # The file that `transformers` would save has every default and layer type written out.
    assert read_architecture(their_config.to_dict()).blocks == ours.blocks

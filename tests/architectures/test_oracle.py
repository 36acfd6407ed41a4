"""Random small configs of each family, against the model that `transformers` builds from them.

Skipped unless `torch` and `transformers` are installed; the project depends on neither.
"""

import copy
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
INDEXER = {
    "index_head_dim": [16, ABSENT],
    "index_n_heads": [4, ABSENT],
    "q_lora_rank": [48, ABSENT],
}
FAMILIES = {
    "gemma": {},
    "granite": {},
    "olmo": {},
    "olmo2": {},
    "olmo3": {"sliding_window": [64, ABSENT]},
    "phi3": WINDOW,
    "phimoe": {**WINDOW, "num_local_experts": [4, 8], "lm_head_bias": FLAG},
    "cohere": {"use_qk_norm": FLAG},
    "cohere2": {"head_dim": [ABSENT], "sliding_window_pattern": [3, ABSENT]},
    "exaone": {},
    "exaone4": {"sliding_window": [64, ABSENT], "sliding_window_pattern": [3, ABSENT]},
    "glm": {},
    "glm4": {},
    "minicpm3": {key: values for key, values in DEEPSEEK.items() if "expert" not in key},
    "mllama_text_model": {
        "cross_attention_layers": [[0, 5], ABSENT],
        "tie_word_embeddings": [False, ABSENT],  # the embedding is longer than the head
    },
    "glm4_moe": {
        **EXPERTS,
        "n_routed_experts": [8, 16],
        "n_shared_experts": [2, ABSENT],
        "first_k_dense_replace": [0, 2, ABSENT],
        "use_qk_norm": FLAG,
    },
    "glm4_moe_lite": {**DEEPSEEK, "first_k_dense_replace": [1], "num_key_value_heads": [32]},
    "deepseek_v32": {**DEEPSEEK, **INDEXER, "num_key_value_heads": [32]},
    "glm_moe_dsa": {
        **DEEPSEEK,
        **INDEXER,
        "num_key_value_heads": [32],
        "index_topk_freq": [3, ABSENT],
        "index_skip_topk_offset": [3, ABSENT],
    },
    "deepseek_v4": {
        **EXPERTS,
        "intermediate_size": [ABSENT],
        "num_key_value_heads": [1, ABSENT],
        "head_dim": [128, ABSENT],
        "n_routed_experts": [8, 16],
        "compress_ratios": [[0, 0, 4, 128] * 3 + [0], ABSENT],
        "hc_mult": [2, ABSENT],
        "num_hash_layers": [0, 2, ABSENT],
        "o_groups": [4, ABSENT],
        "o_lora_rank": [32, ABSENT],
        **INDEXER,
    },
    "kimi_linear": {
        **{key: values for key, values in DEEPSEEK.items() if key != "n_routed_experts"},
        "num_experts": [8, 16],
        "linear_attn_config": [
            {"num_heads": 4, "head_dim": 8, "short_conv_kernel_size": 3},
            {"full_attn_layers": [2, 8], "kda_layers": [1, 3, 4, 5, 6, 7]},
            ABSENT,
        ],
        "num_hidden_layers": [8],
        "tie_word_embeddings": [False, ABSENT],  # their port of this family never ties
    },
    "minimax_m2": {"num_local_experts": [8, 16]},
    "minimax_m3_vl_text": {
        "num_hidden_layers": [4],
        "num_local_experts": [8, 16],
        "dense_intermediate_size": [200, ABSENT],
        "shared_intermediate_size": [56, ABSENT],
        "moe_layer_freq": [[0, 1, 1, 1], ABSENT],
        "sparse_attention_config": [
            {"sparse_attention_freq": [0, 0, 1, 1], "sparse_index_dim": 16},
            {"sparse_attention_freq": [1, 1, 1, 1], "sparse_num_index_heads": 2},
            ABSENT,
        ],
    },
    "mimo_v2_flash": {
        **EXPERTS,
        "n_routed_experts": [8, 16],
        "v_head_dim": [24, ABSENT],
        "sliding_window_size": [64],
    },
    "step3p5": {
        **EXPERTS,
        "num_hidden_layers": [6],
        "moe_num_experts": [8, 16],
        "share_expert_dim": [56, ABSENT],
        "layer_types": [["full_attention", "sliding_attention"] * 3, ABSENT],
        "sliding_window": [64],
        "moe_layers_enum": ["1,2,5", ABSENT],
        "attention_other_setting": [{"num_attention_heads": 96}, ABSENT],
    },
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


def count(module):
    return sum(parameter.numel() for parameter in module.parameters())


def build(config):
    """Their config, and the parameters of their model."""
    if config["model_type"] == "mllama_text_model":
        theirs = transformers.MllamaTextConfig(**config)
        with torch.device("meta"):
            return theirs, count(transformers.MllamaForCausalLM(theirs))
    if config["model_type"] != "step3p5":
        theirs = transformers.AutoConfig.for_model(**config)
        with torch.device("meta"):
            return theirs, count(transformers.AutoModelForCausalLM.from_config(theirs))
    tied = config.get("tie_word_embeddings", False)  # they have it only inside a vision model
    theirs = transformers.Step3p7Config(text_config=config, tie_word_embeddings=tied)
    with torch.device("meta"):
        model = transformers.Step3p7ForConditionalGeneration(theirs)
    head = 0 if tied else count(model.lm_head)
    return theirs.text_config, count(model.model.language_model) + head


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("model_type", FAMILIES)
def test_parameters_equal_those_of_the_built_model(model_type, seed):
    config = random_config(model_type, seed)
    their_config, counted = build(copy.deepcopy(config))
    ours = read_architecture(config)
    assert ours.parameters == counted
    # The file that `transformers` would save has every default and layer type written out.
    assert read_architecture(their_config.to_dict()).blocks == ours.blocks


@pytest.mark.parametrize(
    ("model_type", "vision"),
    [
        ("gemma3", {"vision_use_head": False}),
        ("gemma4", {}),
        ("llama4", {}),
        ("minimax_m3_vl", {}),
        ("mistral3", None),
        ("mllama", None),
        ("qwen2_vl", {"hidden_size": 8192}),
        ("qwen2_5_vl", {"out_hidden_size": 8192}),
        ("qwen3_vl", {"out_hidden_size": 4096}),
        ("qwen3_5", {"out_hidden_size": 4096}),
    ],
)
def test_a_vision_tower_is_all_that_lies_outside_the_text_model(model_type, vision):
    theirs = transformers.AutoConfig.for_model(model_type, vision_config=vision)
    theirs.tie_word_embeddings = getattr(theirs.text_config, "tie_word_embeddings", False)
    with torch.device("meta"):
        model = transformers.AutoModelForImageTextToText.from_config(theirs)
    ours = read_architecture(theirs.to_dict())
    assert ours.vision_parameters == count(model) - ours.parameters

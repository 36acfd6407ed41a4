"""Families and formats that the public files lack, against sizes that others have recorded.

The configs hold only the keys that sizing reads. A count "of the Hub" is Hugging Face's count of a
repository's safetensors, read from copies in public repositories and not from the Hub itself.
"""

import json

import pytest

from registry.architectures import UnsupportedArchitectureError, as_stored, read_architecture
from registry.calc.formulas.load import Load

LIKE_8B = {
    "hidden_size": 4096,
    "intermediate_size": 14336,
    "num_attention_heads": 32,
    "num_key_value_heads": 8,
}
PHI_MOE = LIKE_8B | {
    "model_type": "phimoe",
    "attention_bias": True,
    "intermediate_size": 6400,
    "lm_head_bias": True,
    "num_hidden_layers": 32,
    "num_local_experts": 16,
    "vocab_size": 32064,
}
AYA = LIKE_8B | {"model_type": "cohere", "num_hidden_layers": 32, "vocab_size": 256000}
COMMAND_R7B = AYA | {"model_type": "cohere2"}
COMMAND_R = AYA | {"hidden_size": 8192, "intermediate_size": 22528, "num_hidden_layers": 40}
COMMAND_R |= {"num_attention_heads": 64, "num_key_value_heads": 64}
EXAONE = LIKE_8B | {"model_type": "exaone", "num_layers": 32, "vocab_size": 102400}
CHATGLM3 = {
    "model_type": "chatglm",
    "add_qkv_bias": True,
    "ffn_hidden_size": 13696,
    "hidden_size": 4096,
    "kv_channels": 128,
    "multi_query_attention": True,
    "multi_query_group_num": 2,
    "num_attention_heads": 32,
    "num_layers": 28,
    "padded_vocab_size": 65024,
    "quantization_bit": 0,
}
MINICPM3 = {
    "model_type": "minicpm3",
    "hidden_size": 2560,
    "intermediate_size": 6400,
    "num_attention_heads": 40,
    "num_hidden_layers": 62,
    "vocab_size": 73448,
}
LLAMA_VISION = {
    "model_type": "mllama",
    "text_config": LIKE_8B
    | {"model_type": "mllama_text_model", "num_hidden_layers": 40, "vocab_size": 128256},
    "vision_config": {
        "hidden_size": 1280,
        "image_size": 560,
        "intermediate_size": 5120,
        "max_num_tiles": 4,
        "num_global_layers": 8,
        "num_hidden_layers": 32,
        "patch_size": 14,
        "vision_output_dim": 7680,
    },
}


def stored(config, **declared):
    return as_stored(read_architecture(config | {"quantization_config": declared}))


def cache_bytes(model, tokens):
    return Load(model, 2, 2, 1, tokens).sequence_bytes()


@pytest.mark.parametrize(
    ("config", "parameters", "bytes_a_token"),
    [
        # Of the Hub, in floschne/gimmick: aya-expanse-8b and Llama-3.2-11B-Vision-Instruct.
        (AYA, 8_028_033_024, 32 * 4096),
        (LLAMA_VISION, 10_670_220_835, 32 * 4096),
        # Of the Hub: c4ai-command-r-v01, c4ai-command-r7b-12-2024 and EXAONE-3.5-7.8B-Instruct.
        (COMMAND_R, 34_980_831_232, 40 * 32768),
        (COMMAND_R7B, 8_028_033_024, 32 * 4096),
        (EXAONE, 7_818_448_896, 32 * 4096),
        # What PyTorch counts in chatglm3-6b. The Hub adds a buffer of 32 rotary frequencies.
        (CHATGLM3, 6_243_584_000, 28 * 1024),
        # What llama-bench counts in Phi-mini-MoE-instruct.
        (PHI_MOE | {"intermediate_size": 960}, 7_647_632_704, 32 * 4096),
        # MiniCPM3-4B. This is another's count from its config; no count of its files was found.
        (MINICPM3, 4_073_875_968, 62 * 2 * (256 + 32)),
    ],
)
def test_a_family_has_its_published_parameters_and_its_cache(config, parameters, bytes_a_token):
    model = as_stored(read_architecture(config))
    assert model.parameters + (model.vision_parameters or 0) == parameters
    assert cache_bytes(model, 100) == 100 * bytes_a_token
    assert not any("base family" in note for note in model.notes)


def test_phi_moe_has_the_42b_and_the_6_6b_active_that_microsoft_states():
    model = read_architecture(PHI_MOE)  # as quoted in LiveBench/LiveBench, issue 45
    assert (round(model.parameters / 1e9), round(model.active_parameters / 1e9, 1)) == (42, 6.6)


@pytest.mark.parametrize(
    "config",
    [COMMAND_R7B, AYA | {"model_type": "exaone4", "sliding_window_pattern": "LLLG"}],
)
def test_three_layers_of_four_cache_only_their_window(config):
    assert cache_bytes(read_architecture(config), 10_000) == 4096 * (24 * 4096 + 8 * 10_000)


def test_only_sglang_caches_the_latent_of_minicpm3():
    model = read_architecture(MINICPM3)
    sizes = [cache_bytes(model.served_by(engine), 1) for engine in ("sglang", "vllm", "trtllm")]
    assert sizes == [62 * 2 * 288, 62 * 2 * 2 * 40 * 96, 62 * 2 * 2 * 40 * 96]
    assert "27 times" in model.notes[0]


def test_the_cache_of_images_is_left_out_with_a_note():
    assert "32,768 bytes for each patch" in read_architecture(LLAMA_VISION).notes[-1]


@pytest.mark.parametrize(
    ("config", "name"),
    [
        (CHATGLM3, "transformer.encoder.layers.3.mlp.dense_4h_to_h"),
        (EXAONE, "transformer.h.3.attn.attention.out_proj"),
        (LLAMA_VISION, "language_model.model.layers.3.cross_attn.q_proj"),
        (PHI_MOE, "model.layers.3.block_sparse_moe.experts.0.w2"),
    ],
)
def test_a_list_names_tensors_as_the_checkpoint_does(config, name):
    whole, spared = (stored(config, quant_algo="FP8", ignore=names) for names in ([], [name]))
    assert 0 < spared.stored_bytes - whole.stored_bytes < 60e6
    assert spared.notes == whole.notes


def test_chatglms_own_quantization_never_passes_for_16_bits():
    with pytest.raises(UnsupportedArchitectureError, match="quantization_bit"):
        as_stored(read_architecture(CHATGLM3 | {"quantization_bit": 4}))


def public(shared, name):
    return json.loads((shared / "checkpoints" / name / "config.json").read_text())


def test_auto_round_has_the_size_that_the_hub_lists(shared):
    # Intel/DeepSeek-R1-0528-Qwen3-8B-int4-AutoRound, which has Qwen3-8B's shape.
    model = stored(public(shared, "Qwen--Qwen3-8B"), quant_method="auto-round", bits=4)
    assert round(model.stored_bytes / 2**30, 2) == 5.68


def test_w4afp8_has_the_size_of_a_real_download(shared):
    # GLM-5.2-W4AFP8 is "about 400 GB" in a user's notes, with one more layer that predicts tokens.
    model = stored(public(shared, "zai-org--GLM-5.2"), quant_method="w4afp8")
    one_more = sum(block.stored_bytes for block in model.each_layer[-1])
    assert model.stored_bytes + one_more == pytest.approx(400e9, rel=0.005)
    kernels = {format.name: format.kernel for format in model.weights_by_format}
    assert kernels == {"int4": "fp8", "fp8_block": "fp8", "bf16": "bf16"}


MIXED = {
    "model.layers.0.mlp.down_proj": {"bits": 16},
    "self_attn": {"bits": 8, "group_size": 64},
    "lm_head": {"bits": 8},
}


@pytest.mark.parametrize(
    ("declared", "tensor_bytes"),
    [
        ({"extra_config": {"lm_head": {"bits": 16, "data_type": "float"}}}, 1_139_712),
        ({"extra_config": MIXED}, 1_413_120),
        ({"data_type": "mx_fp", "group_size": 32, "act_bits": 4}, 1_153_536),
        ({"data_type": "fp", "bits": 8, "group_size": [128, 128], "act_bits": 8}, 1_706_784),
    ],
)
def test_auto_round_has_the_bytes_that_its_version_0_16_writes(declared, tensor_bytes):
    small = {"model_type": "llama", "hidden_size": 256, "intermediate_size": 512, "vocab_size": 512}
    small |= {"num_hidden_layers": 2, "num_attention_heads": 4, "num_key_value_heads": 2}
    usual = {"quant_method": "auto-round", "bits": 4, "block_name_to_quantize": "model.layers"}
    model = stored(small, **usual | declared)
    assert (model.stored_bytes, model.notes) == (tensor_bytes, ())

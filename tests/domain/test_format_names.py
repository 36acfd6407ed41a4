import pytest

from registry.domain.format_names import (
    AS_DECLARED,
    element_format,
    format_in_name,
    kv_format,
    weight_format,
)


@pytest.mark.parametrize(
    ("ours", "words"),
    [
        ("bf16", "BF16 half torch.bfloat16 float16 unquant"),
        ("fp8", "fp8 fp8_e4m3 modelopt_fp8 w8a8_fp8 fbgemm_fp8 fp8_inc FP8-block"),
        ("nvfp4", "NVFP4 modelopt_fp4"),
        ("int4", "awq awq_marlin gptq_marlin W4A16"),
        (AS_DECLARED, "modelopt compressed-tensors quark None auto"),
        (None, "fp4 gguf bitsandbytes fp32"),
    ],
)
def test_a_weight_format_has_one_name(ours, words):
    assert {weight_format(word) for word in words.split()} == {ours}


def test_a_cache_and_a_kernel_have_their_own_words():
    caches = ("float16", "fp8_e5m2", "fp8_ds_mla", "auto", "awq")
    assert list(map(kv_format, caches)) == ["bf16", "fp8", "fp8", AS_DECLARED, None]
    assert list(map(element_format, ("Half", "f8e4m3", "INT32"))) == ["fp16", "fp8", "int32"]


@pytest.mark.parametrize(
    ("name", "format"),
    [
        ("nvidia/Llama-3.1-70B-Instruct-FP8", "fp8"),
        ("amd/Llama-3.1-70B-Instruct-FP8-KV", "fp8"),
        ("nvidia/Kimi-K2.5-NVFP4/", "nvfp4"),
        ("nvidia/DeepSeek-R1-FP4", "nvfp4"),
        ("someone/DeepSeek-R1-FP4", "fp4"),
        ("Qwen/Qwen3-32B-AWQ", "int4"),
        ("Qwen/Qwen2.5-7B-Instruct-GPTQ-Int8", "int8"),
        ("cyankiwi/Qwen3-32B-AWQ-8bit", "8bit"),
        ("RedHatAI/Meta-Llama-3.1-8B-Instruct-quantized.w4a16", "int4"),
        ("unsloth/Qwen3-8B-GGUF", "gguf"),
        ("nvidia/NVIDIA-Nemotron-3-Nano-30B-A3B-BF16", None),
        ("/fp8-tests/Qwen3-30B-A3B", None),
    ],
)
def test_a_name_may_state_a_format(name, format):
    assert format_in_name(name) == format

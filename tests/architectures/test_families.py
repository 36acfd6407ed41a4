import csv
import json
import random

import pytest

from registry.architectures import (
    UnsupportedArchitectureError,
    as_stored,
    model_type,
    read_architecture,
)
from registry.calc.formulas.load import Load

TINY = {
    "model_type": "llama",
    "hidden_size": 64,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
    "intermediate_size": 128,
    "vocab_size": 1000,
}
COLUMNS = {
    "total_params": "parameters",
    "layers": "layers",
    "hidden": "hidden_size",
    "heads": "num_heads",
    "kv_heads": "num_kv_heads",
    "head_dim": "head_dim",
    "vocab": "vocab_size",
    "linear_key_heads": "linear_num_key_heads",
    "linear_value_heads": "linear_num_value_heads",
}


def real(shared, name):
    return json.loads((shared / "configs" / name / "config.json").read_text())


def cache_bytes(config, tokens, **options):
    """Of one sequence, in BF16."""
    return Load(read_architecture(config), 2, 2, 1, tokens).sequence_bytes(**options)


def stored_bits(config):
    try:
        return as_stored(read_architecture(config)).main_format.bits
    except UnsupportedArchitectureError:
        return None


def test_real_configs_have_the_true_counts(shared):
    with (shared / "configs/expected.tsv").open() as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    assert len(rows) >= 18
    for row in rows:
        model = read_architecture(real(shared, row["name"]))
        expected = {name: int(row[column]) for column, name in COLUMNS.items() if row[column]}
        assert {name: getattr(model, name) for name in expected} == expected, row["name"]
        caching = (n for b, n in model.blocks if b.cache and b.cache.elements_per_token)
        assert sum(caching) == int(row["kv_layers"]), row["name"]


def test_a_searched_llama_is_sized_block_by_block(shared):
    config = real(shared, "nemotron-super-49b")
    widths = {0.5: 2816, 1.0: 5632, 1.3125: 7168, 2.625: 14336, 3.28125: 17920, 5.25: 28672}
    ffns = sum(8192 * (3 * widths[b["ffn"]["ffn_mult"]] + 1) for b in config["block_configs"])
    attention = 49 * 8192 * (2 * 8192 + 2 * 1024 + 1)
    model = read_architecture(config)
    assert model.parameters == ffns + attention + 8192 * (2 * 128256 + 1) == 49_867_145_216
    assert model.num_kv_heads is None


def test_head_dim_is_trusted_over_hidden_size():
    assert cache_bytes(TINY | {"head_dim": 32}, 1) == 512
    assert cache_bytes(TINY, 1) == 256


@pytest.mark.parametrize(
    ("changes", "parameters"),
    [
        ({"tie_word_embeddings": True}, 138_048),
        ({}, 202_048),
        ({"model_type": "mixtral", "num_local_experts": 8}, 547_136),
        ({"attention_bias": True}, 202_048 + 2 * (64 + 32 + 32 + 64)),
        ({"mlp_bias": True}, 202_048 + 2 * (128 + 128 + 64)),
        ({"model_type": "qwen2"}, 202_048 + 2 * (64 + 32 + 32)),
        ({"num_key_value_heads": None}, 202_048 + 2 * 2 * 64 * 32),
    ],
)
def test_options_change_the_count(changes, parameters):
    assert read_architecture(TINY | changes).parameters == parameters


@pytest.mark.parametrize(
    ("name", "tokens", "expected"),
    [
        ("deepseek-v3", 1000, 61 * 1000 * 576 * 2),
        ("gpt-oss-120b", 100, 36 * 100 * 2048),
        ("gpt-oss-120b", 1000, 18 * (1000 + 128) * 2048),
        ("llama-4-scout", 10_000, (12 * 10_000 + 36 * 8192) * 4096),
        ("gemma-4-26b-a4b", 2000, 25 * 1024 * 2 * 8 * 256 * 2 + 5 * 2000 * 2 * 2 * 512 * 2),
        ("qwen3.5-27b", 1000, 16 * 1000 * 4096 + 48 * (48 * 128 * 128 * 4 + 10240 * 3 * 2)),
        ("nemotron-3-nano-30b-a3b", 10, 6 * 10 * 1024 + 23 * (64 * 64 * 128 * 4 + 6144 * 3 * 2)),
    ],
)
def test_each_kind_of_layer_caches_what_it_needs(shared, name, tokens, expected):
    assert cache_bytes(real(shared, name), tokens) == expected


def test_a_window_counts_only_where_it_is_switched_on():
    qwen = TINY | {"model_type": "qwen2", "sliding_window": 10, "max_window_layers": 1}
    assert cache_bytes(qwen, 100) == 2 * 100 * 128
    assert cache_bytes(qwen | {"use_sliding_window": True}, 100) == (100 + 10) * 128
    assert cache_bytes(TINY | {"model_type": "mistral", "sliding_window": 10}, 100) == 20 * 128


def test_a_shared_cache_is_stored_once_and_read_by_each_layer():
    sizes = {"head_dim": 16, "global_head_dim": 16, "num_hidden_layers": 12}
    gemma = TINY | sizes | {"model_type": "gemma4_text", "num_kv_shared_layers": 4}
    assert cache_bytes(gemma, 10) == 8 * 10 * 128
    assert cache_bytes(gemma, 10, read=True) == 12 * 10 * 128


def test_a_derivative_is_known_by_the_base_it_names():
    model = read_architecture(TINY | {"model_type": "mine", "architectures": ["LlamaForCausalLM"]})
    assert (model.family, model.parameters) == ("llama", 202_048)
    assert "mine" in model.notes[0]


def test_a_vision_model_counts_its_text_model_and_says_so():
    text = TINY | {"model_type": "qwen3_vl_text", "head_dim": 16}
    config = {"model_type": "qwen3_vl", "text_config": text, "tie_word_embeddings": True}
    model = read_architecture(config)
    assert model_type(config) == "qwen3_vl_text"
    assert (model.family, model.parameters) == ("qwen3", 138_048 + 2 * 32)
    assert "Only the text model" in model.notes[0]
    untied = read_architecture(config | {"text_config": text | {"tie_word_embeddings": False}})
    assert (untied.parameters, "disagree" in untied.notes[-1]) == (202_048 + 2 * 32, True)


@pytest.mark.parametrize(
    ("declared", "bits"),
    [
        ({"quant_method": "fp8", "fmt": "e4m3"}, 8),
        ({"quant_method": "mxfp4"}, 4),
        ({"quant_method": "awq", "bits": 4}, 4),
        ({"quant_method": "modelopt", "quant_algo": "NVFP4"}, 4),
        ({"quant_method": "modelopt", "quant_algo": "W4A8_AWQ"}, 4),
        ({"quant_method": "bitsandbytes", "load_in_4bit": True, "load_in_8bit": False}, 4),
        ({"config_groups": {"group_0": {"weights": {"num_bits": 8}}}}, 8),
        ({"config_groups": {k: {"weights": {"num_bits": int(k)}} for k in "48"}}, None),
        ({"quant_method": "aqlm"}, None),
    ],
)
def test_the_width_of_quantized_weights_is_read_in_each_dialect(declared, bits):
    mixture = TINY | {"model_type": "mixtral", "num_local_experts": 4}
    assert stored_bits(mixture | {"quantization_config": declared}) == bits


@pytest.mark.parametrize(
    ("changes", "named"),
    [
        ({"model_type": "jamba"}, "'jamba'"),
        ({"model_type": "deepseek_v9", "architectures": ["DeepseekV9ForCausalLM"]}, "v9"),
        ({"model_type": None}, "no 'model_type'"),
        ({"num_local_experts": 8}, "num_local_experts"),
        ({"kv_lora_rank": 512}, "kv_lora_rank"),
        ({"model_type": "qwen3", "layer_types": ["full_attention", "mamba"]}, "mamba"),
        ({"model_type": "qwen3", "layer_types": ["full_attention"]}, "kinds of 1 layers"),
        ({"vocab_size": None}, "no 'vocab_size'"),
        ({"num_hidden_layers": 10**9}, "num_hidden_layers"),
        ({"hidden_size": True}, "hidden_size"),
        ({"hidden_size": float("inf")}, "hidden_size"),
        ({"tie_word_embeddings": "false"}, "tie_word_embeddings"),
        (dict.fromkeys(("hidden_size", "num_attention_heads", "head_dim"), 2**24), "63 bits"),
    ],
)
def test_what_cannot_be_sized_is_refused_by_name(changes, named):
    with pytest.raises(UnsupportedArchitectureError, match=named):
        read_architecture(TINY | changes)


JUNK = [
    None,
    True,
    -1,
    0,
    1,
    3,
    2**24,
    10**400,
    1.5,
    float("nan"),
    "",
    "x\0",
    [],
    [[]],
    {},
    {"a": 1},
]


def spoil(value, choose):
    """The value with one thing in it, at any depth, replaced."""
    if isinstance(value, dict) and value and choose(range(8)):
        key = choose(list(value))
        return value | {key: spoil(value[key], choose)}
    if isinstance(value, list) and value and choose(range(2)):
        return [spoil(value[0], choose), *value[1:]]
    return choose(JUNK)


@pytest.mark.slow
def test_any_json_is_sized_or_refused(shared):
    choose, sized = random.Random(4).choice, 0
    for path in sorted((shared / "configs").glob("*/config.json")):
        original = json.loads(path.read_text())
        for _ in range(150):
            config = spoil(original, choose)
            if isinstance(config, dict):
                assert isinstance(model_type(config), str | None)
                try:
                    assert 0 < read_architecture(config).parameters < 2**63
                    assert 0 < as_stored(read_architecture(config)).stored_bytes < 2**63
                    sized += 1
                except UnsupportedArchitectureError as error:
                    assert str(error).isprintable()  # noqa: PT017 (most are not refused)
    assert sized > 500

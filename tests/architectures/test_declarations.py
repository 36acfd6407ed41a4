"""Each quantizer's declaration: its bytes, what its lists match, and what is refused."""

from itertools import permutations

import pytest

from registry.architectures import (
    Checkpoint,
    UnsupportedArchitectureError,
    as_stored,
    read_checkpoint,
)
from registry.architectures.architecture import Matrix
from registry.architectures.quantization.names import TensorNamer

DENSE = {
    "model_type": "llama",
    "hidden_size": 1024,
    "num_hidden_layers": 12,
    "num_attention_heads": 8,
    "intermediate_size": 2048,
    "vocab_size": 1024,
}
MIXTURE = DENSE | {
    "model_type": "qwen3_moe",
    "num_experts": 12,
    "moe_intermediate_size": 256,
    "mlp_only_layers": [0],
}
AMPERE, HOPPER = {"bf16", "int8"}, {"bf16", "int8", "fp8"}
PARTS = (AMPERE, HOPPER, HOPPER | {"nvfp4"}, HOPPER | {"mxfp4"})
FP8 = {"quant_method": "fp8"}
AWQ = {"quant_method": "awq", "bits": 4, "group_size": 128}
GPTQ = {"quant_method": "gptq", "bits": 4, "group_size": 128}
ROUND = {"quant_method": "auto-round", "bits": 4}
NVFP4 = {"quant_algo": "NVFP4"}
BNB = {"quant_method": "bitsandbytes", "load_in_4bit": True}
INT4 = {"num_bits": 4, "type": "int", "group_size": 128}
FLOAT4, FLOAT8 = {"num_bits": 4, "type": "float"}, {"num_bits": 8, "type": "float"}
MX = {"dtype": "fp4", "group_size": 32, "scale_format": "e8m0"}


def tensors(weights, inputs=None, targets=("Linear",), **keys):
    group = {"targets": list(targets), "weights": weights, "input_activations": inputs}
    return {"quant_method": "compressed-tensors", "config_groups": {"group_0": group}, **keys}


def quark(weight=MX, inputs=MX, **keys):
    scheme = {"weight": weight, "input_tensors": inputs}
    return {"quant_method": "quark", "global_quant_config": scheme, **keys}


def mixed(**algorithms):
    layers = {name: {"quant_algo": algorithm} for name, algorithm in algorithms.items()}
    return {"quant_algo": "MIXED_PRECISION", "quantized_layers": layers}


def stored(declared, config=DENSE, **side_files):
    files = {f"{name}.json": content for name, content in side_files.items()}
    return as_stored(read_checkpoint(Checkpoint(config | {"quantization_config": declared}, files)))


def matrix(model, name):
    """Such as `3.mlp.up_proj`, or `lm_head`."""
    layer, _, inside = name.partition(".")
    blocks = model.each_layer[int(layer)] if inside else [model.head]
    return next(m for b in blocks for m in b.matrices + b.tables if m.name == (inside or name))


@pytest.mark.parametrize(
    ("declared", "bytes_a_weight", "peaks"),
    [
        (FP8, 1, "bf16 fp8 fp8 fp8"),
        (FP8 | {"weight_block_size": [128, 128]}, 1 + 4 / 128**2, "bf16 fp8 fp8 fp8"),
        ({"quant_method": "fbgemm_fp8"}, 1 + 4 / 1024, "bf16 fp8 fp8 fp8"),
        ({"quant_method": "mxfp8"}, 1.03125, "bf16 bf16 fp8 fp8"),
        (AWQ, 0.51953, "bf16 bf16 bf16 bf16"),
        (AWQ | {"zero_point": False}, 0.515625, "bf16 bf16 bf16 bf16"),
        (GPTQ, 0.51953 + 4 / 2048, "bf16 bf16 bf16 bf16"),
        (GPTQ | {"bits": 8, "group_size": -1}, 1 + 3 / 1024 + 4 / 2048, "bf16 bf16 bf16 bf16"),
        (NVFP4, 0.5625, "bf16 bf16 nvfp4 bf16"),
        ({"quant_algo": "W4A16_NVFP4"}, 0.5625, "bf16 bf16 bf16 bf16"),
        ({"quant_algo": "W8A16_FP8"}, 1, "bf16 " * 4),
        ({"quant_algo": "INT8_PB_WO", "group_size": 32}, 1 + 2 / 32, "bf16 " * 4),
        ({"quant_algo": "FP8_BLOCK_SCALES"}, 1 + 4 / 128**2, "bf16 fp8 fp8 fp8"),
        (ROUND, 0.51953, "bf16 " * 4),
        (ROUND | {"data_type": "nv_fp", "act_bits": 4}, 0.5625, "bf16 bf16 nvfp4 bf16"),
        ({"quant_algo": "MXFP8"}, 1.03125, "bf16 bf16 fp8 fp8"),
        (tensors(INT4), 0.5 + 2 / 128, "bf16 bf16 bf16 bf16"),
        (tensors(INT4 | {"symmetric": False}), 0.5 + 2.5 / 128, "bf16 bf16 bf16 bf16"),
        (tensors(INT4, FLOAT8), 0.5 + 2 / 128, "bf16 fp8 fp8 fp8"),
        (
            tensors({"num_bits": 8, "strategy": "channel"}, {"num_bits": 8}),
            1 + 2 / 1024,
            "int8 " * 4,
        ),
        (tensors(FLOAT8 | {"strategy": "channel"}, FLOAT8), 1 + 2 / 1024, "bf16 fp8 fp8 fp8"),
        (tensors(FLOAT8), 1, "bf16 bf16 bf16 bf16"),
        (tensors(FLOAT4 | {"group_size": 16}, FLOAT4), 0.5625, "bf16 bf16 nvfp4 bf16"),
        (tensors(FLOAT4 | {"group_size": 32}), 0.53125, "bf16 bf16 fp8 bf16"),
        (quark(), 0.53125, "bf16 bf16 nvfp4 mxfp4"),
        (quark({"dtype": "fp8_e4m3"}, {"dtype": "fp8_e4m3"}), 1, "bf16 fp8 fp8 fp8"),
        (BNB, 0.5625, "bf16 bf16 bf16 bf16"),
        (BNB | {"bnb_4bit_use_double_quant": True}, 0.51587, "bf16 bf16 bf16 bf16"),
        ({"quant_method": "bitsandbytes", "load_in_8bit": True}, 1 + 4 / 1024, "int8 " * 4),
    ],
)
def test_bytes_and_peaks_of_each_format(declared, bytes_a_weight, peaks):
    model = stored(declared)
    up = matrix(model, "0.mlp.up_proj")
    assert up.bytes / up.weights == pytest.approx(bytes_a_weight, abs=1e-5)
    assert [up.format.multiplies_in(part) for part in PARTS] == peaks.split()
    assert (model.head.stored_bytes, model.kv_dtype) == (2 * model.head.parameters, "bf16")


@pytest.mark.parametrize(
    ("declared", "spared", "quantized"),
    [
        (FP8 | {"modules_to_not_convert": ["gate", "mlp.gate"]}, "1.mlp.gate", "0.mlp.gate_proj"),
        (FP8 | {"ignored_layers": ["model.layers.1"]}, "1.self_attn.q_proj", "11.self_attn.q_proj"),
        (ROUND | {"extra_config": {"mlp.gate": {"bits": 16}}}, "1.mlp.gate", "0.mlp.gate_proj"),
        (
            ROUND | {"extra_config": {r"\.[qk]_": {"bits": 16}}},
            "1.self_attn.k_proj",
            "0.mlp.up_proj",
        ),
        (
            ROUND | {"block_name_to_quantize": [["model.layers.1"]]},
            "10.self_attn.q_proj",
            "1.self_attn.q_proj",
        ),
        (FP8 | {"ignored_layers": ["o_proj"]}, "5.self_attn.o_proj", "5.self_attn.q_proj"),
        (FP8 | {"ignored_layers": ["model.layers.*.mlp"]}, "0.mlp.up_proj", "0.self_attn.q_proj"),
        (FP8 | {"ignored_layers": ["self_attn.qkv_proj"]}, "0.self_attn.k_proj", "0.mlp.up_proj"),
        (FP8 | {"ignore": ["re:.*self_attn"]}, "0.self_attn.k_proj", "0.mlp.up_proj"),
        (NVFP4 | {"ignore": ["model.layers.1.*"]}, "1.self_attn.q_proj", "10.self_attn.q_proj"),
        (NVFP4 | {"ignore": ["model.layers.1*"]}, "10.self_attn.q_proj", "2.self_attn.q_proj"),
        (NVFP4 | {"ignore": ["*mlp.gate", "*.o_proj"]}, "0.self_attn.o_proj", "0.mlp.gate_proj"),
        (tensors(INT4, ignore=["re:.*attn", "re:mlp"]), "0.self_attn.q_proj", "0.mlp.up_proj"),
        (tensors(INT4, ignore=["re:(?!.*experts)"]), "0.mlp.up_proj", "1.mlp.experts.{}.up_proj"),
        (tensors(INT4, targets=["Linear", "lm_head"]), "embed_tokens", "lm_head"),
        (tensors(INT4, targets=["re:.*experts"]), "0.mlp.up_proj", "1.mlp.experts.{}.up_proj"),
        (AWQ | {"modules_to_not_convert": ["attn.q"]}, "3.self_attn.q_proj", "3.self_attn.k_proj"),
        (GPTQ | {"dynamic": {"-:.*attn.*": {}}, "lm_head": True}, "0.self_attn.q_proj", "lm_head"),
        (
            GPTQ | {"modules_in_block_to_quantize": [["mlp.up_proj"]]},
            "0.mlp.down_proj",
            "0.mlp.up_proj",
        ),
        (GPTQ | {"modules_to_not_convert": ["o_proj"]}, "0.self_attn.o_proj", "0.mlp.up_proj"),
        (quark(exclude=["model.layers.0.mlp.up_proj"]), "0.mlp.up_proj", "0.mlp.down_proj"),
        (
            BNB | {"llm_int8_skip_modules": ["model.layers.0.mlp"]},
            "0.mlp.up_proj",
            "0.self_attn.q_proj",
        ),
        ({"quant_method": "mxfp4"}, "0.mlp.up_proj", "1.mlp.experts.{}.up_proj"),
        (mixed(**{"model.layers.1.mlp": "FP8"}), "1.mlp.gate", "1.mlp.experts.{}.up_proj"),
        (mixed(lm_head="FP8"), "0.mlp.up_proj", "lm_head"),
        ({"bits": 4, "group_size": 64, "lm_head": False}, "lm_head", "embed_tokens"),
    ],
)
def test_what_each_list_matches(declared, spared, quantized):
    model = stored(declared, MIXTURE)
    assert matrix(model, spared).format.bits == 16 > matrix(model, quantized).format.bits


@pytest.mark.parametrize(
    "declared",
    [
        GPTQ | {"dynamic": {"+:.*q_proj": {"bits": 8}, "-:.*attn": {}}},
        quark(layer_quant_config={"*q_proj": {"weight": {"dtype": "fp8_e4m3"}}}),
        {"bits": 4, "group_size": 64, "model.layers.0.self_attn.q_proj": {"bits": 8}},
        mixed(**{"model.layers.0": "NVFP4", "model.layers.0.self_attn.q_proj": "FP8"}),
    ],
)
def test_an_entry_overrides_the_usual_format(declared):
    model = stored(declared)
    assert [matrix(model, n).format.bits for n in ("0.self_attn.q_proj", "0.mlp.up_proj")] == [8, 4]


@pytest.mark.parametrize(
    ("first", "second"),
    list(permutations(["*q_proj", "model.layers.0.*", "model.layers.0.self_attn.q_proj"], 2)),
)
def test_the_first_of_quarks_patterns_that_matches_counts(first, second):
    overrides = {first: {"weight": {"dtype": "fp8_e4m3"}}, second: {"weight": {"dtype": "int4"}}}
    model = stored(quark(layer_quant_config=overrides))
    assert matrix(model, "0.self_attn.q_proj").format.name == "fp8"


def test_the_first_of_gptqs_patterns_counts_also_by_a_fused_name():
    model = stored(GPTQ | {"dynamic": {r"+:.*self_attn\.qkv_proj": {"bits": 8}, "-:.*attn": {}}})
    assert [matrix(model, f"0.self_attn.{n}_proj").format.bits for n in "qo"] == [8, 16]


def test_a_tensors_other_names_have_one_order_with_the_fused_matrix_before_its_module():
    # Several modules, since an order that follows hashes could be right by chance for one.
    for module in (f"{letter}.experts" for letter in "abcdefgh"):
        others = [f"model.layers.0.{module}.gate_up_proj", f"model.layers.0.{module}"]
        up = Matrix(module + ".{}.up_proj", 1, 1, "expert")
        assert list(TensorNamer(others, "model.").in_layer(up, 0, 0).names[1:]) == others


@pytest.mark.parametrize(
    ("entry", "spared"), [("model.layers.1.mlp.experts.1.*", 1), ("*.experts.?.*", 10)]
)
def test_single_experts_can_be_spared(entry, spared):
    experts = matrix(stored(NVFP4 | {"ignore": [entry]}, MIXTURE), "1.mlp.experts.{}.up_proj")
    assert experts.stored_bytes == 256 * 1024 * (2 * spared + 0.5625 * (12 - spared)) + 8 * (
        12 - spared
    )


@pytest.mark.parametrize("prefix", ["model.language_model", "language_model.model", "model"])
def test_a_vision_models_layers_are_found_under_the_prefix_that_its_list_has(prefix):
    ignore = [f"{prefix}.layers.0.*", "model.visual*", "vision_tower.layers.1.*"]
    model = stored(NVFP4 | {"ignore": ignore}, {"model_type": "some_vl", "text_config": DENSE})
    assert [matrix(model, f"{n}.mlp.up_proj").format.bits for n in (0, 1)] == [16, 4]


def test_the_cache_is_quantized_only_where_that_is_declared():
    side = {"quantization": {"quant_algo": None, "kv_cache_quant_algo": "FP8"}}
    cache_only = stored(None, hf_quant_config=side)
    assert (cache_only.kv_dtype, cache_only.main_format.bits) == ("fp8", 16)
    assert stored(NVFP4, hf_quant_config=side).kv_dtype == "fp8"
    assert stored(FP8 | {"kv_cache_scheme": "static"}).kv_dtype == "fp8"
    assert stored(NVFP4 | {"kv_cache_scheme": FLOAT4}).kv_dtype == "nvfp4"
    assert stored(tensors(INT4, kv_cache_scheme=FLOAT8)).kv_dtype == "fp8"
    assert stored(quark(export={"kv_cache_group": ["*k_proj"]})).kv_dtype == "fp8"
    assert stored(quark(export={"kv_cache_group": []})).kv_dtype == "bf16"


def test_the_experts_of_an_8_bit_checkpoint_may_be_quantized_further():
    model = stored({"quant_method": "mxfp8", "moe_quant_algo": "NVFP4"}, MIXTURE)
    names = ("1.self_attn.q_proj", "1.mlp.experts.{}.up_proj")
    assert [matrix(model, name).format.name for name in names] == ["mxfp8", "nvfp4"]


def test_an_exclusion_that_names_no_known_tensor_of_a_layer_gets_a_note():
    known = ["model.layers.1.mlp.gate", "model.layers.1.input_layernorm", "model.layers.12.mtp"]
    assert stored(NVFP4 | {"ignore": known}, MIXTURE).notes == ()
    (note,) = stored(NVFP4 | {"ignore": [*known, "model.layers.1.attn*"]}, MIXTURE).notes
    assert "'model.layers.1.attn*'" in note


@pytest.mark.parametrize(
    ("declared", "key"),
    [(BNB, "llm_int8_skip_modules"), (FP8, "ignored_layers"), (NVFP4, "ignore")],
)
def test_an_exclusion_that_is_only_a_word_of_quantized_names_gets_a_note(declared, key):
    assert stored(declared | {key: ["lm_head", "visual", "gate", "model.layers.0.mlp"]}).notes == ()
    (note,) = stored(declared | {key: ["lm_head", "self_attn"]}).notes
    assert "'self_attn', which by that method's rule matches no tensor" in note


@pytest.mark.parametrize("key", ["quantize", "quantization_bit", "quant_config", "expert_dtype"])
def test_a_key_of_no_known_dialect_does_not_pass_for_16_bits(key):
    with pytest.raises(UnsupportedArchitectureError, match=key):
        stored(None, DENSE | {key: "w8a8"})
    assert stored(None, DENSE | {key: 0}).quantization is None


def test_other_places_that_declare():
    assert stored({"producer": {}, "quantization": NVFP4}).quantization == "modelopt NVFP4"
    assert stored(None, quant_config={"w_bit": 4, "q_group_size": 128}).quantization == "awq"
    assert stored(None, quantize_config={"bits": 8}).quantization == "gptq"
    assert (
        stored(None, DENSE | {"quantization": {"bits": 4, "group_size": 64}}).quantization == "mlx"
    )
    wide = stored(None, DENSE | {"torch_dtype": "float32"})
    assert (wide.stored_bytes, "float32" in wide.notes[0]) == (2 * wide.parameters, True)
    with pytest.raises(UnsupportedArchitectureError, match="float8_e4m3fn"):
        stored(None, DENSE | {"dtype": "float8_e4m3fn"})
    with pytest.raises(UnsupportedArchitectureError, match=r"'NVFP4' in config\.json, but 'FP8'"):
        stored(NVFP4, hf_quant_config={"quantization": {"quant_algo": "FP8"}})
    with pytest.raises(UnsupportedArchitectureError, match=r"hf_quant_config\.json.*quant_algo"):
        stored(None, hf_quant_config={"producer": {"name": "modelopt"}})


@pytest.mark.parametrize(
    ("declared", "named"),
    [
        ({"quant_method": "aqlm"}, "'aqlm'"),
        (ROUND | {"data_type": "mx_int"}, "'mx_int'"),
        ({"quant_algo": "FP3"}, "'FP3'"),
        ({"qformat_weight": "fp8"}, "'qformat_weight'"),
        ("fp8", "'quantization_config' must be an object"),
        ({"quant_method": "gptq"}, "no 'bits'"),
        (FP8 | {"weight_block_size": [128]}, "weight_block_size"),
        (FP8 | {"modules_to_convert": ["embed_tokens"]}, "modules_to_convert"),
        (FP8 | {"expert_dtype": "fp3"}, "'fp3'"),
        (FP8 | {"ignored_layers": "lm_head"}, "ignored_layers"),
        ({"quant_method": "mxfp4"}, "none of the tensors"),
        (mixed(**{"transformer.h.0": "FP8"}), "none of the tensors"),
        (mixed(**{"model.layers.0": "FP8", "model.layers.1.ff": "FP8"}), "'model.layers.1.ff'"),
        (tensors(INT4, targets=["LlamaMLP"]), "'LlamaMLP'"),
        (tensors(FLOAT4 | {"group_size": 64}), "groups of 64"),
        (tensors(INT4, sparsity_config={"format": "sparse-24-bitmask"}), "sparsity_config"),
        (tensors(INT4, ignore=["re:(attn"]), "not a regular expression"),
        (tensors(INT4, ignore=["re:((a{999}){999}){999}"]), "too large"),
        (tensors(INT4, ignore=[r"re:(.|..)*(.|..)*(.|..)*\1\2\3[!?]"]), "takes too long"),
    ],
)
def test_what_cannot_be_read_is_refused_by_name(declared, named):
    with pytest.raises(UnsupportedArchitectureError, match=named):
        stored(declared)

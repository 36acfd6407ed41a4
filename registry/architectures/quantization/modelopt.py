"""NVIDIA ModelOpt, declared in config.json, in hf_quant_config.json or in both."""

from dataclasses import replace

from registry.architectures import formats
from registry.architectures.config import brief
from registry.architectures.formats import Format
from registry.architectures.quantization import simple
from registry.architectures.quantization.declaration import (
    Declaration,
    Keys,
    Rule,
    first_of,
    projections,
)
from registry.architectures.quantization.lists import ModuleList
from registry.architectures.quantization.names import Tensor
from registry.architectures.quantization.schemes import kv_scheme

SIDE_FILE = "hf_quant_config.json"
_EXCLUDED = ("ignore", "exclude_modules")
_INT4 = formats.integers(4, 128, zero_point=False)
_ALGORITHMS = {
    "FP8": formats.FP8,
    "FP8_PER_CHANNEL_PER_TOKEN": formats.fp8_channels(4),
    "FP8_PB_WO": formats.fp8_blocks(128, 128),
    "FP8_BLOCK_SCALES": formats.fp8_blocks(128, 128),
    "W8A16_FP8": replace(formats.FP8, kernel="bf16", tensor_bytes=4),
    "INT8_PB_WO": formats.integers(8, 128, zero_point=False),
    "MXFP8": formats.MXFP8,
    "NVFP4": formats.NVFP4,
    "W4A16_NVFP4": formats.NVFP4.with_kernel("bf16"),
    "W4A16_AWQ": _INT4,
    "W4A8_AWQ": _INT4.with_kernel("fp8"),
}


def modelopt(keys: Keys, side: Keys) -> Declaration:
    """Read both files, as either may lack a key. `config_groups` can be wrong, and is not read."""
    algorithms = [str(k.values["quant_algo"]).upper() for k in (keys, side) if k.has("quant_algo")]
    if len(set(algorithms)) > 1:
        ours, theirs = map(brief, algorithms)
        keys.refuse(f"its quant_algo is {ours} in config.json, but {theirs} in {SIDE_FILE}")
    kv_dtype = declared_kv(keys, side)
    main = side if side.has("quant_algo") or not keys.values else keys
    if not algorithms and kv_dtype and not keys.has("config_groups"):
        return Declaration("modelopt", None, kv_dtype)
    excluded = keys.modules(keys.texts(*_EXCLUDED) + side.texts(*_EXCLUDED), ModuleList.glob)
    if main.choice("quant_algo", {**_ALGORITHMS, "MIXED_PRECISION": None}):
        rule, targets = projections(_format(main), excluded), None
    else:
        rule, targets = _listed(side if side.has("quantized_layers") else keys, excluded)
    if keys.values.get("quant_method") == "fp8":  # what ModelOpt left alone was FP8 already
        rule = first_of(rule, simple.fp8(keys.with_values(**dict.fromkeys(_EXCLUDED))).rule)
    return Declaration(f"modelopt {algorithms[0]}", rule, kv_dtype, targets=targets)


def declared_kv(*files: Keys) -> str | None:
    stated = (
        kv_scheme(keys, k) for keys in files for k in ("kv_cache_scheme", "kv_cache_quant_algo")
    )
    return next(filter(None, stated), None)


def _listed(keys: Keys, excluded: ModuleList) -> tuple[Rule, ModuleList]:
    layers = keys.section("quantized_layers")
    stated = {name: _format(layers.section(name)) for name in layers.values}
    listed = keys.modules(stated, ModuleList.glob)

    def rule(tensor: Tensor) -> Format | None:
        if tensor.role == "kept" and not listed.names_exactly(tensor):
            return None
        entry = listed.find(tensor)
        return None if entry is None or tensor in excluded else stated[entry]

    return rule, listed


def _format(keys: Keys) -> Format:
    format = keys.choice("quant_algo", _ALGORITHMS)
    group = keys.optional("group_size") if format.dtype in ("int4", "int8", "nvfp4") else None
    return replace(format, block=(1, group)) if group else format

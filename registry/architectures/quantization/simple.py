"""Declarations of one format and a list or two: FP8, MXFP4, AWQ, GPTQ, bitsandbytes and MLX."""

from collections.abc import Mapping
from dataclasses import replace

from registry.architectures import formats
from registry.architectures.formats import WHOLE, Format
from registry.architectures.quantization.declaration import (
    Declaration,
    Keys,
    Rule,
    first_of,
    projections,
)
from registry.architectures.quantization.lists import ModuleList
from registry.architectures.quantization.names import Tensor

_SKIPPED = ("modules_to_not_convert", "ignored_layers", "ignore", "exclude_modules")
_BNB_BLOCK = 64
_MLX_MODES = {
    "affine": None,
    "mxfp4": formats.MXFP4,
    "mxfp8": formats.MXFP8,
    "nvfp4": formats.NVFP4,
}


def fp8(keys: Keys) -> Declaration:
    key = keys.spelling("expert_dtype", "store_dtype")
    four_bit = keys.has(key) and keys.choice(key, {"fp8": False, "fp4": True, "mxfp4": True})
    format = formats.FP8
    if keys.has("weight_block_size"):
        block = keys.block("weight_block_size")
        # V3.2 also says ue8m0, but stores those powers of two as float32.
        one_byte = keys.values.get("scale_fmt") == "ue8m0" and (four_bit or block[0] == 1)
        format = formats.fp8_blocks(*block, scale_bytes=1 if one_byte else 4)
    four_bit_experts = formats.mxfp4_weights(keys.family) if four_bit else None
    return _eight_bit("fp8", keys, format, four_bit_experts)


def mxfp8(keys: Keys) -> Declaration:
    return _eight_bit("mxfp8", keys, formats.MXFP8)


def fbgemm_fp8(keys: Keys) -> Declaration:
    return _eight_bit("fbgemm_fp8", keys, formats.fp8_channels(4))


def w4afp8(keys: Keys) -> Declaration:
    """Routed experts in INT4 that multiply in FP8, and the other matrices in block FP8."""
    keys = keys.respelled(group_size="moe_group_size")
    keys = keys.with_defaults(group_size=128, weight_block_size=[128, 128])
    experts = formats.integers(4, keys.group(), zero_point=False).with_kernel("fp8")
    return _eight_bit("w4afp8", keys, formats.fp8_blocks(*keys.block("weight_block_size")), experts)


def _eight_bit(name: str, keys: Keys, usual: Format, experts: Format | None = None) -> Declaration:
    """One 8-bit format for the layers' matrices, and perhaps a narrower one for the experts."""
    if keys.values.get("modules_to_convert"):
        keys.refuse("it has 'modules_to_convert', which is not supported")
    excluded = keys.modules(keys.texts(*_SKIPPED), ModuleList.as_transformers)
    if keys.has("moe_quant_algo") and not keys.has("quantized_layers"):  # which says more
        experts = keys.choice("moe_quant_algo", {"NVFP4": formats.NVFP4})
    further = _experts(experts, excluded) if experts else None
    return Declaration(name, first_of(further, projections(usual, excluded)))


def mxfp4(keys: Keys) -> Declaration:
    excluded = keys.modules(keys.texts(*_SKIPPED), ModuleList.glob)
    return Declaration("mxfp4", _experts(formats.mxfp4_weights(keys.family), excluded))


def _experts(format: Format, excluded: ModuleList) -> Rule:
    return lambda tensor: format if tensor.role == "expert" and tensor not in excluded else None


def awq(keys: Keys) -> Declaration:
    keys = keys.respelled(bits="w_bit", group_size="q_group_size")
    keys = keys.with_defaults(group_size=128, zero_point=True)
    format = formats.integers(keys.bits("bits"), keys.group(), zero_point=keys.flag("zero_point"))
    excluded = keys.modules(keys.texts("modules_to_not_convert"), ModuleList.substring)
    return Declaration("awq", projections(format, excluded))


def gptq(keys: Keys) -> Declaration:
    keys = keys.with_defaults(group_size=128)
    usual, dynamic = _gptq_format(keys), keys.optional_section("dynamic")
    overrides = {
        entry: None
        if entry.startswith("-:")
        else _gptq_format(keys.holding({**keys.values, **dynamic.section(entry).values}))
        for entry in dynamic.in_order()
    }
    overridden = keys.modules(overrides, ModuleList.signed_pattern)
    only, head = _gptq_modules(keys), keys.flag("lm_head")
    excluded = keys.modules(keys.texts("modules_to_not_convert"), ModuleList.as_transformers)

    def rule(tensor: Tensor) -> Format | None:
        listed = tensor.is_projection and (not only.entries or tensor in only)
        if not (listed or (head and tensor.role == "head")) or tensor in excluded:
            return None
        entry = overridden.first_listed(tensor)
        return usual if entry is None else overrides[entry]

    return Declaration("gptq", rule)


def _gptq_format(keys: Keys) -> Format:
    return replace(
        formats.integers(keys.bits("bits"), keys.group(), zero_point=True), input_bytes=4
    )


def _gptq_modules(keys: Keys) -> ModuleList:
    """The modules that GPTQ quantized, which it may list in groups."""
    return keys.modules(keys.grouped_texts("modules_in_block_to_quantize"), ModuleList.suffix)


def bitsandbytes(keys: Keys) -> Declaration:
    if keys.flag("load_in_4bit") == keys.flag("load_in_8bit"):
        keys.refuse("one of 'load_in_4bit' and 'load_in_8bit' must be true")
    if keys.flag("load_in_8bit"):
        format = Format("int8", 8, "int8", (1, WHOLE), scale_bytes=4)
    else:
        # Double quantization keeps a byte of each float32 scale, and one float32 for 256 of them.
        scale_bytes = 1 + 4 / 256 if keys.flag("bnb_4bit_use_double_quant") else 4
        name = keys.with_defaults(bnb_4bit_quant_type="fp4").choice(
            "bnb_4bit_quant_type", {"fp4": "fp4", "nf4": "nf4"}
        )
        format = Format(name, 4, block=(1, _BNB_BLOCK), scale_bytes=scale_bytes)
    excluded = keys.modules(keys.texts("llm_int8_skip_modules"), ModuleList.as_transformers)
    return Declaration("bitsandbytes", projections(format, excluded))


def mlx(keys: Keys) -> Declaration:
    usual, shared = _mlx_format(keys), {key: keys.values[key] for key in ("bits", "group_size")}
    stated = {
        name: _mlx_format(keys.holding({**shared, **value}))
        if isinstance(value, Mapping)
        else (usual if value else None)
        for name, value in keys.values.items()
        if isinstance(value, bool | Mapping)
    }
    listed = keys.modules(stated, ModuleList.parent)

    def rule(tensor: Tensor) -> Format | None:
        if tensor.role == "kept" and not listed.names_exactly(tensor):
            return None
        entry = listed.find(tensor)
        return usual if entry is None else stated[entry]

    note = "MLX's formats are for Apple's chips; here they are taken to multiply in 16 bits."
    return Declaration("mlx", rule, notes=(note,))


def _mlx_format(keys: Keys) -> Format:
    bits, group = keys.bits("bits"), keys.count("group_size")
    if floating := keys.has("mode") and keys.choice("mode", _MLX_MODES):
        return floating.with_kernel("bf16")
    return Format(f"int{bits}", bits, block=(1, group), scale_bytes=4)  # a scale and an offset

"""compressed-tensors and AMD Quark, which describe the weights and the activations apart."""

from dataclasses import replace

from registry.architectures import formats
from registry.architectures.config import brief
from registry.architectures.formats import WHOLE, Format
from registry.architectures.quantization.declaration import Declaration, Keys
from registry.architectures.quantization.lists import ModuleList
from registry.architectures.quantization.names import Tensor

Number = tuple[str, int]  # `float` or `int`, and its bits

# INT8 is as wide as FP8, and `static` is what an FP8 checkpoint calls a cache that has scales.
_CACHE_WORDS = {"FP8": "fp8", "INT8": "fp8", "static": "fp8", "NVFP4": "nvfp4", "none": None}
_TYPES = {"float": "float", "int": "int"}
_MICROSCALED = {(4, 16): formats.NVFP4, (4, 32): formats.MXFP4, (8, 32): formats.MXFP8}
_MICROSCALED[6, 32] = replace(formats.MXFP8, name="mxfp6", bits=6)
_CLASSES = {
    "Linear": ("attention", "ffn", "expert"),
    "FusedMoE": ("expert",),
    "RoutedExperts": ("expert",),
    "Embedding": ("embedding",),
}
_QUARK_NUMBERS = {
    **dict.fromkeys(("fp8_e4m3", "fp8_e5m2", "fp8"), ("float", 8)),
    **dict.fromkeys(("fp6_e2m3", "fp6_e3m2"), ("float", 6)),
    "fp4": ("float", 4),
    **dict.fromkeys(("int8", "uint8"), ("int", 8)),
    **dict.fromkeys(("int4", "uint4"), ("int", 4)),
    **dict.fromkeys(("bfloat16", "float16"), ("float", 16)),
}


def compressed_tensors(keys: Keys) -> Declaration:
    if keys.optional_section("sparsity_config").values.get("format") not in (None, "dense"):
        keys.refuse("its sparsity_config stores the weights in a sparse format")
    targets, kv_dtype = _targets(keys), kv_scheme(keys)
    if not any(targets.values()):
        if not (kv_dtype or keys.has("sparsity_config")):
            keys.refuse("no group of its config_groups has weights")
        return Declaration("compressed-tensors", None, kv_dtype)
    by_role = {role: targets[c] for c, roles in _CLASSES.items() if c in targets for role in roles}
    named = keys.modules((entry for entry in targets if entry not in _CLASSES), ModuleList.exact)
    ignored = keys.modules(keys.texts("ignore"), ModuleList.exact)

    def rule(tensor: Tensor) -> Format | None:
        entry = named.find(tensor) if tensor.role != "embedding" else None
        if tensor.role == "kept" or tensor in ignored:
            return None
        return by_role.get(tensor.role) if entry is None else targets[entry]

    return Declaration("compressed-tensors", rule, kv_dtype, targets=named)


def _targets(keys: Keys) -> dict[str, Format | None]:
    groups = keys.optional_section("config_groups")
    targets: dict[str, Format | None] = {}
    for name in sorted(groups.values):
        group = groups.section(name).with_defaults(targets=["Linear"])
        if not group.has("weights"):
            continue
        format = _group_format(group)
        for target in group.texts("targets"):
            if target[:1].isupper() and target not in _CLASSES:
                keys.refuse(f"it targets the class {brief(target)}, whose modules are not known")
            if targets.setdefault(target, format) != format:
                keys.refuse(f"two of its config_groups target {brief(target)}")
    return targets


def _group_format(group: Keys) -> Format | None:
    weights = group.section("weights").with_defaults(symmetric=True)
    inputs = _number(group.section("input_activations")) if group.has("input_activations") else None
    if weights.has("block_structure"):
        block = weights.block("block_structure")
    elif weights.has("group_size"):
        block = 1, weights.group()
    elif weights.has("strategy"):
        block = weights.choice("strategy", {"tensor": (WHOLE, WHOLE), "channel": (1, WHOLE)})
    else:
        block = WHOLE, WHOLE
    format = _format(group, _number(weights), block, inputs, not weights.flag("symmetric"))
    reordered = format and weights.values.get("actorder") in ("group", True)
    return replace(format, input_bytes=4) if format and reordered else format


def _number(keys: Keys) -> Number:
    return keys.with_defaults(type="int").choice("type", _TYPES), keys.count("num_bits", most=16)


def kv_scheme(keys: Keys, key: str = "kv_cache_scheme") -> str | None:
    """The cache's dtype, from a word or from a number's description."""
    if not keys.has(key):
        return None
    if isinstance(keys.values[key], str):
        return keys.choice(key, _CACHE_WORDS)
    kind, bits = _number(keys.section(key))
    if bits != 8 and (kind, bits) != ("float", 4):
        keys.refuse(f"its {key} is {kind}{bits}; the known ones are 8-bit and 4-bit float")
    return "fp8" if bits == 8 else "nvfp4"


def quark(keys: Keys) -> Declaration:
    if keys.values.get("layer_type_quant_config"):
        keys.refuse("it has a layer_type_quant_config, which is not supported")
    usual = _quark_format(keys.section("global_quant_config"))
    layers = keys.optional_section("layer_quant_config")
    overrides = {entry: _quark_format(layers.section(entry)) for entry in layers.in_order()}
    overridden = keys.modules(overrides, ModuleList.glob)
    excluded = keys.modules(keys.texts("exclude"), ModuleList.exact_or_glob)

    def rule(tensor: Tensor) -> Format | None:
        if not tensor.is_projection or tensor in excluded:
            return None
        entry = overridden.first_listed(tensor)
        return usual if entry is None else overrides[entry]

    cached = keys.optional_section("export").texts("kv_cache_group")
    quantizes = usual or any(overrides.values()) or not cached
    return Declaration("quark", rule if quantizes else None, "fp8" if cached else None)


def _quark_format(keys: Keys) -> Format | None:
    if not keys.has("weight"):
        return None
    weight, inputs = keys.section("weight"), None
    if keys.has("input_tensors"):
        inputs = keys.section("input_tensors").choice("dtype", _QUARK_NUMBERS)
    if weight.has("block_size"):
        block = weight.block("block_size")
    elif weight.has("group_size"):
        block = 1, weight.group()
    else:
        block = (1, WHOLE) if weight.values.get("qscheme") == "per_channel" else (WHOLE, WHOLE)
    number = weight.choice("dtype", _QUARK_NUMBERS)
    return _format(keys, number, block, inputs, weight.values.get("symmetric") is False)


def _format(
    keys: Keys, number: Number, block: tuple[int, int], inputs: Number | None, zero_point: bool
) -> Format | None:
    kind, bits = number
    if bits == 16:
        return None
    if kind == "int":
        format = replace(formats.integers(bits, WHOLE, zero_point=zero_point), block=block)
    elif block[0] == 1 and (bits, block[1]) in _MICROSCALED:
        format = _MICROSCALED[bits, block[1]]
    elif bits != 8:
        keys.refuse(f"it has {bits}-bit floats in groups of {block[1] or 'a row'}")
    elif block == (WHOLE, WHOLE):
        format = formats.FP8
    else:
        format = formats.fp8_channels(2) if block == (1, WHOLE) else formats.fp8_blocks(*block, 2)
    if inputs is None and format == formats.MXFP4:
        return formats.mxfp4_weights(keys.family)
    return format.with_kernel(_kernel(format, inputs))


def _kernel(format: Format, inputs: Number | None) -> str:
    """The kind of kernel that multiplies, which the wider of weights and activations decides."""
    if inputs == ("int", 8):
        return "int8"
    if inputs in (("float", 8), ("float", 6)):
        return "mxfp8" if format.name.startswith(("mx", "nv")) else "fp8"
    return format.kernel if inputs == ("float", 4) else "bf16"

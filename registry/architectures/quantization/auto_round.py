"""Intel's AutoRound: one scheme for the layers, which `extra_config` overrides for some modules."""

from registry.architectures import formats
from registry.architectures.config import brief
from registry.architectures.formats import WHOLE, Format
from registry.architectures.quantization.declaration import Declaration, Keys
from registry.architectures.quantization.lists import ModuleList
from registry.architectures.quantization.names import Tensor

_MICROSCALED = {("mx", 4): formats.MXFP4, ("mx", 8): formats.MXFP8, ("nv", 4): formats.NVFP4}


def auto_round(keys: Keys) -> Declaration:
    keys = keys.with_defaults(act_bits=16, data_type="int", group_size=128)
    usual, extra = _format(keys), keys.optional_section("extra_config")
    overrides = {entry: _format(_overridden(keys, extra.section(entry))) for entry in extra.values}

    def precedence(entry: str) -> tuple[int, int, str]:
        """Longer names, then patterns. A stored map has no order, so the widest pattern wins."""
        parts = 0 if ModuleList.is_pattern(entry) else 1 + entry.count(".")
        return -parts, -(overrides[entry] or formats.BF16).bits, entry

    ranked = sorted(overrides, key=precedence)
    overridden = keys.modules(ranked, ModuleList.anywhere)
    blocks = keys.modules((f"{name}." for name in _blocks(keys)), ModuleList.parent)

    def rule(tensor: Tensor) -> Format | None:
        entry = overridden.first_listed(tensor)
        if entry is not None and (tensor.is_projection or _is_named(tensor, entry)):
            return overrides[entry]
        return usual if tensor.is_projection and (not blocks.entries or tensor in blocks) else None

    return Declaration("auto-round", rule)


def _is_named(tensor: Tensor, entry: str) -> bool:
    """Whether the entry is the tensor's own name, which alone quantizes a head or a router."""
    return any(name.endswith(entry) for name in tensor.names)


def _overridden(keys: Keys, own: Keys) -> Keys:
    return keys.holding({**keys.values, **{k: v for k, v in own.values.items() if v is not None}})


def _blocks(keys: Keys) -> list[str]:
    """The modules that hold the quantized layers: a text with commas, or a list, or lists."""
    key = "block_name_to_quantize"
    stated = keys.values.get(key)
    if isinstance(stated, str):
        return [name.strip() for name in stated.split(",") if name.strip()]
    return keys.grouped_texts(key)


def _format(keys: Keys) -> Format | None:
    if keys.count("bits", most=32) >= 16:
        return None
    bits, kind = keys.bits("bits"), str(keys.values["data_type"])
    weight_only = (keys.optional("act_bits") or 16) >= 16
    if kind.startswith("int"):
        # Each packing stores zero points, even those of a symmetric scheme.
        return formats.integers(bits, keys.group(), zero_point=True)
    if kind in ("fp", "fp8") and bits == 8:
        format = _fp8(keys)
        return format.with_kernel("bf16") if weight_only and not format.is_block_fp8 else format
    if "fp" not in kind or (kind[:2], bits) not in _MICROSCALED:
        keys.refuse(
            f"its data_type is {brief(kind)} of {bits} bits; the known ones are int, fp (8 bits), "
            "mx_fp (4 or 8) and nv_fp (4)"
        )
    format = _MICROSCALED[kind[:2], bits]
    return format.with_kernel("bf16") if weight_only else format


def _fp8(keys: Keys) -> Format:
    """FP8 with a scale for each block, each tensor (a `group_size` of 0) or each row (-1)."""
    if isinstance(keys.values["group_size"], list):
        return formats.fp8_blocks(*keys.block("group_size"))
    if keys.values["group_size"] == 0:
        return formats.FP8
    group = keys.group()
    return formats.fp8_channels(4) if group == WHOLE else formats.fp8_blocks(1, group)

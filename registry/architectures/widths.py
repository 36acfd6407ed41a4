"""The width of the weights that a `quantization_config` declares, in any of its dialects."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from registry.architectures.architecture import Quantization

_FORMAT = re.compile(r"(?:fp|nf|int|w)(4|8)(?!\d)")


def read_quantization(declared: object) -> Quantization | None:
    if not isinstance(declared, Mapping) or not declared:
        return None
    names = [declared.get(key) for key in ("quant_method", "quant_algo")]
    name = " ".join(text for text in names if isinstance(text, str) and text.isprintable())
    name = name[:60].lower()
    widths = set(_stated_bits(declared)) or {int(bits) for bits in _FORMAT.findall(name)[:1]}
    return Quantization(name or "unnamed", widths.pop() if len(widths) == 1 else None)


def _stated_bits(declared: Mapping[str, Any]) -> Iterator[int]:
    stated = [declared.get("bits"), declared.get("w_bit")]  # GPTQ and AWQ
    stated += [bits for bits in (4, 8) if declared.get(f"load_in_{bits}bit") is True]
    groups = declared.get("config_groups")  # compressed-tensors and ModelOpt
    for group in groups.values() if isinstance(groups, Mapping) else ():
        if isinstance(group, Mapping) and isinstance(group.get("weights"), Mapping):
            stated.append(group["weights"].get("num_bits"))
    return (bits for bits in stated if type(bits) is int and 0 < bits <= 32)

"""An answer's keys and values, as a person reads them."""

from collections.abc import Callable
from decimal import Decimal
from typing import Any

from registry.calc import Answer
from registry.figures_text import significant

Shown = Callable[[Any], str]


def number(value: float, figures: int = 3) -> str:
    text = significant(value, figures)
    return text if "e" in text else f"{Decimal(text):,f}"


def _in(unit: str) -> Shown:
    return lambda value: f"{number(value)} {unit}"


def _scaled(*units: str) -> Shown:
    """In the largest of these units, each a thousand of the one before, that gives at least 1."""

    def shown(value: float) -> str:
        power = sum(value >= 999.5 * 1000**index for index in range(len(units) - 1))
        return f"{number(value / 1000**power)} {units[power]}"

    return shown


_count: Shown = "{:,}".format
_bytes = _scaled("bytes", "kB", "MB", "GB", "TB")
_transfer = _scaled("µs", "ms", "s")

KEYS: dict[str, tuple[str, Shown]] = {
    "intra_to_inter_ratio": ("on-node over off-node", number),
    "withheld_fraction": ("SMs withheld", "{:.2%}".format),
    "read_us": ("read", _transfer),
    "write_us": ("write", _transfer),
    "break_even_bytes": ("latency equals transfer at", _bytes),
    "ridge_flop_per_byte": ("ridge", _in("flop/byte")),
    "full_read_ms": ("full read of memory", _in("ms")),
    "stack_gb": ("a stack's capacity", _in("GB")),
    "stack_gb_s": ("a stack's bandwidth", _in("GB/s")),
    "step_ms": ("step", _in("ms")),
    "bound": ("bound", str),
    "chips": ("chips", _count),
    "legal_tp": ("legal tensor-parallel size", _count),
    "parameters": ("parameters", _count),
    "weights_gb": ("weights", _in("GB")),
    "share_gb": ("on each chip", _in("GB")),
    "fill": ("share of capacity", lambda value: f"{number(value * 100)}%"),
    "read_ms": ("read once", _in("ms")),
    "tokens_per_s_user": ("tokens/s a user", number),
    "tokens_per_s": ("tokens/s", number),
    "joules_per_token": ("energy a token", _in("J")),
    "max_batch": ("largest batch", _count),
    "kv_bytes": ("KV cache", _bytes),
    "stored_bytes": ("stored in all", _bytes),
    "read_bytes": ("read a step", _bytes),
    "flops": ("work a step", _scaled("FLOP", "kFLOP", "MFLOP", "GFLOP", "TFLOP", "PFLOP")),
    "layer_us": ("layer", _in("µs")),
    "all_reduce_us": ("of which all-reduces", _in("µs")),
    "mb_per_core": ("weights a core", _in("MB")),
    "fits_sram": ("fits in SRAM", lambda fits: "yes" if fits else "no"),
    "num_heads": ("query heads", str),
    "num_kv_heads": ("KV heads", str),
    "intermediate_size": ("FFN width", str),
    "linear_num_key_heads": ("linear key heads", str),
    "linear_num_value_heads": ("linear value heads", str),
}
"""In the order in which they are shown: what answers the question comes first."""

_LOAD = "{dtype}, batch {batch:,}, context {context:,}"
_TITLES = {
    "ratio": "{chip} over {fabric}",
    "derate": "{chip}, with {sms} SMs fetching KV",
    "offload": "{moved} on {storage}",
    "ridge": "{part}, {dtype}",
    "fit": "{model} on {part}, {dtype}",
    "shard": "{model}, rank {rank} of {tp}",
    "decode": "{model} on {chips:,} × {part}, " + _LOAD,
    "layer": "a layer of {model} on {chips:,} × {part}, " + _LOAD,
    "compare": "{model}, " + _LOAD,
}


def shown(key: str, value: Any) -> str:
    if value is None:
        return "none" if key == "legal_tp" else "unknown"
    return KEYS[key][1](value)


def title(answer: Answer) -> str:
    resolved = answer.resolved
    dtype = resolved.get("dtype", "").upper()
    if (kv_dtype := resolved.get("kv_dtype", dtype).upper()) != dtype:
        dtype += f" with {kv_dtype} KV"
    moved = _bytes(resolved.get("bytes", 0))
    if "tokens" in resolved:
        moved = f"{resolved['tokens']:,} tokens of {resolved['model']}, {kv_dtype} KV: {moved}"
    text = _TITLES[answer.calculation].format_map(resolved | {"dtype": dtype, "moved": moved})
    if resolved.get("memory_fraction", 1) != 1:
        text += f", in {number(resolved['memory_fraction'] * 100)}% of memory"
    return text if answer.revision is None else f"{text} (revision {answer.revision})"

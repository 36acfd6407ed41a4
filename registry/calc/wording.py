"""An answer's values and titles, as a person reads them."""

from decimal import Decimal
from typing import Any

from registry.calc.answer import Values
from registry.calc.formulas.layout import ParallelLayout
from registry.figures_text import significant
from registry.phrases import Phrase

_LADDERS = {
    "bytes": ("bytes", "kB", "MB", "GB", "TB"),
    "FLOP": ("FLOP", "kFLOP", "MFLOP", "GFLOP", "TFLOP", "PFLOP"),
    "µs and up": ("µs", "ms", "s"),
}


class Aside(Phrase):
    """A routine note, which a table of many parts leaves out."""


class Alarm(Phrase):
    """A note without which the figures would mislead, and which therefore stands above them."""


def alarm(note: str) -> Alarm:
    return Alarm("{note}", note=note)


def aside(note: str) -> Aside:
    return Aside("{note}", note=note)


def rounded(value: float, figures: int = 3) -> str:
    text = significant(value, figures)
    return text if "e" in text else f"{Decimal(text):,f}"


def amount(value: Any, unit: str = "") -> str:
    """A unit of "%" or "0.00%" is for a fraction, and one of `_LADDERS` climbs by thousands."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if not isinstance(value, int | float):
        return str(value)
    if unit == "%":
        return f"{rounded(value * 100)}%"
    if unit == "0.00%":
        return f"{value:.2%}"
    if ladder := _LADDERS.get(unit):
        power = sum(value >= 999.5 * 1000**index for index in range(len(ladder) - 1))
        return f"{rounded(value / 1000**power)} {ladder[power]}"
    if unit:
        return f"{rounded(value)} {unit}"
    return f"{value:,}" if isinstance(value, int) else rounded(value)


def dtype_text(resolved: Values) -> str:
    dtype = str(resolved["dtype"]).upper()
    kv_dtype = resolved.get("kv_dtype", dtype).upper()
    return dtype if kv_dtype == dtype else f"{dtype} with {kv_dtype} KV"


def load_text(resolved: Values) -> str:
    load = f"{dtype_text(resolved)}, batch {resolved['batch']:,}, context {resolved['context']:,}"
    return load + memory_text(resolved)


def memory_text(resolved: Values) -> str:
    fraction = resolved.get("memory_fraction", 1)
    return "" if fraction == 1 else f", in {amount(fraction, '%')} of memory"


def layout_text(resolved: Values) -> str:
    """A layout as a title shows it; nothing for plain tensor parallelism."""
    if resolved.get("dp", 1) == resolved.get("ep", 1) == 1:
        return ""
    return " (tp {tp}, dp {dp}, ep {ep})".format_map(resolved)


def as_arguments(layout: ParallelLayout) -> Phrase:
    """What to ask for to get this layout."""
    words = [f"{{{name}}} {size}" for name, size in vars(layout).items() if size > 1]
    return Phrase(" ".join(words or ["{tp} 1"]))


def would_have_given(other: int | None, chips: int) -> str:
    if other in (None, chips):
        return ""
    return f", which would have given {other} {'chip' if other == 1 else 'chips'}"

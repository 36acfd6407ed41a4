"""Numbers as people read them."""

import math
from decimal import ROUND_HALF_UP, Decimal
from typing import Any


def significant(value: float, figures: int) -> str:
    """Rounded to so many figures, ties up, with no trailing zeros."""
    if not math.isfinite(value) or (value and not 1e-6 <= abs(value) < 1e16):
        return f"{value:.{figures}g}"
    exact = Decimal(f"{value:.15g}")
    step = Decimal(1).scaleb(exact.adjusted() - figures + 1)
    return f"{exact.quantize(step, ROUND_HALF_UP).normalize():f}"


def number_text(value: float) -> str:
    """A stored figure in a table: six figures, and all of its whole part."""
    return f"{value:.0f}" if 1e6 <= abs(value) < 1e16 else significant(value, 6)


def percent_change(before: Any, after: Any) -> float | None:
    """How far a value moved; None unless both are numbers with a meaningful quotient."""
    are_numbers = all(type(value) in (int, float) for value in (before, after))
    if not are_numbers or not 0 < abs(before) < 1e300 or not abs(after) < 1e300:
        return None
    return float((after - before) / abs(before) * 100)


def percent_text(percent: float | None) -> str:
    """A percentage with its sign, never rounded to zero."""
    if percent is None:
        return ""
    return f"{percent:+.1f}%" if abs(percent) >= 0.05 else f"{percent:+.1g}%"

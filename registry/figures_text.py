"""Numbers as people read them."""

import math
from decimal import ROUND_HALF_UP, Decimal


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

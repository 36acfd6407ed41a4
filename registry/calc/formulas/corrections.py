"""What coefficients do to the formulas."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from itertools import product
from typing import Any, TypeVar

Key = TypeVar("Key")


@dataclass(frozen=True)
class Corrections:
    """Coefficients' values by their role. The defaults leave each datasheet figure as it is."""

    hbm_derate: float = 1
    gemm_eps_max: float = 1
    gemm_m_half: float = 0
    fabric_efficiency: float = 1
    floor_us: float = 0
    transition_rate: float | None = None  # bytes a microsecond, as is peak_rate
    peak_rate: float | None = None
    gemms: Mapping[str, "Corrections"] = field(default_factory=dict, hash=False)
    """The GEMM terms of each format, for a model whose matrices have formats of their own."""

    def gemm_efficiency(self, batch: int) -> float:
        return self.gemm_eps_max * batch / (batch + self.gemm_m_half)


DATASHEET = Corrections()


def ranges_over(
    formula: Callable[[dict[Key, Any]], Mapping[str, Any]],
    intervals: Mapping[Key, tuple[float, float]],
) -> dict[str, list[float]]:
    """The lowest and highest value of each key that the intervals move.

    Every formula is monotonic in each coefficient, so the extremes are at the corners.
    """
    ends = product(*intervals.values())
    corners = [formula(dict(zip(intervals, corner, strict=True))) for corner in ends]
    numeric = (key for key, value in corners[0].items() if isinstance(value, float))
    spans = {key: [corner[key] for corner in corners] for key in numeric}
    return {key: [min(span), max(span)] for key, span in spans.items() if min(span) < max(span)}

"""How many replicas carry a load, and how much of it each takes."""

import math
from bisect import bisect_left
from collections.abc import Callable


def most_clients(meets_limits: Callable[[int], bool], room: int) -> int:
    """Latency never falls with load, so the loads that meet the limits come first."""
    return bisect_left(range(1, room + 1), True, key=lambda clients: not meets_limits(clients))


def share_clients(clients: int, most: int) -> tuple[int, int]:
    """The fewest replicas, and the clients of the busiest."""
    replicas = math.ceil(clients / most)
    return replicas, math.ceil(clients / replicas)


def share_rate(rate: float, most: int, rate_of: Callable[[int], float]) -> tuple[int, int]:
    """The fewest replicas, and the fewest clients at which each keeps up with its share."""
    replicas = math.ceil(rate / rate_of(most))
    fewer = bisect_left(range(1, most), True, key=lambda n: replicas * rate_of(n) >= rate)
    return replicas, fewer + 1


def cost_per_million(cost_per_hour: float, tokens_per_s: float) -> float:
    return cost_per_hour / (tokens_per_s * 3600) * 1e6

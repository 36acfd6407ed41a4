"""The search for the smallest count whose strain is at most 1."""

import math
from collections.abc import Callable

_BLIND_STEP, _LONGEST_STEP = 0.25, 0.7
"""As logarithms of the count."""
_FLATTEST, _MIDDLE = 0.1, 0.2


def fewest(strain: Callable[[int], float], guess: int, most: int, slack: float = 0) -> int | None:
    """A count that passes while the one below fails, near the guess. None if `most` fails too.

    Strain is taken to fall about as a power of the count, but only to choose what to try: a replay
    is a little noisy, so both ends are really tested. They may stay `slack` of the count apart.
    """
    tried: list[tuple[float, float]] = []
    low, high, count = 0, most + 1, min(max(guess, 1), most)
    while True:
        value = strain(count)
        low, high = (low, count) if value <= 1 else (count, high)
        if low == most:
            return None
        if high <= most and high - low <= max(1, slack * high):
            return high
        tried.append((math.log(count), math.log(value) if value else -math.inf))
        # A little past the crossing, so that the next try is likely to be the other end.
        aim = _crossing(tried) * (1 - slack / 3 if value <= 1 else 1 + slack / 3)
        count = math.floor(aim) if value <= 1 else math.ceil(aim)
        if low and high <= most:
            edge = _MIDDLE * (high - low)
            is_blind = math.isinf(tried[-1][1]) or not low < count < high
            count = (
                (low + high) // 2 if is_blind else round(min(max(count, low + edge), high - edge))
            )
        elif low:
            count = max(count, low + 2 ** (len(tried) - 1))
        else:
            count = min(count, high - 2 ** (len(tried) - 1))
        count = min(max(count, low + 1), high - 1)


def _crossing(tried: list[tuple[float, float]]) -> float:
    """Where the line through the last two tries has a strain of 1."""
    place, height = tried[-1]
    if math.isinf(height):
        return math.exp(place + math.copysign(_BLIND_STEP * len(tried), height))
    fall = 1.5
    if before := [each for each in tried[:-1] if math.isfinite(each[1])]:
        fall = max((before[-1][1] - height) / (place - before[-1][0]), _FLATTEST)
    return math.exp(place + min(max(height / fall, -_LONGEST_STEP), _LONGEST_STEP))

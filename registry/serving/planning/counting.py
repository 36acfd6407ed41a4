"""The search for the smallest count that passes a test."""

from collections.abc import Callable


def fewest(
    passes: Callable[[int], bool], guess: int, most: int, stride: float = 0, slack: float = 0
) -> int | None:
    """A count that passes while the one below does not, near the guess. None if `most` fails too.

    A replay is a little noisy, so more need not always be better: both ends are really tested. The
    first step is `stride` of the guess, and the two ends may stay `slack` of the count apart.
    """
    guess = min(max(guess, 1), most)
    step = max(1, round(stride * guess))
    low = high = guess
    if passes(guess):
        while (low := max(high - step, 0)) and passes(low):
            high, step = low, 2 * step
    else:
        while low < most and not passes(high := min(low + step, most)):
            low, step = high, 2 * step
        if low == most:
            return None
    while high - low > max(1, slack * high):
        middle = (low + high) // 2
        low, high = (low, middle) if passes(middle) else (middle, high)
    return high

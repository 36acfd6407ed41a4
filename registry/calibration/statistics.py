"""The seeded bootstrap, a search in one dimension, and residuals."""

from collections.abc import Callable, Iterator

import numpy as np
from numpy.typing import NDArray

from registry.calibration.fitting import Interval
from registry.calibration.results import CurvePoint

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]
Rounding = Callable[[float], float]

RESAMPLES = 1000
FEWEST_TO_RESAMPLE = 3
_CELLS_AT_ONCE = 100_000
_GRID, _ZOOMS = 17, 6


def resamples(*strata: int) -> Iterator[Indices]:
    """Batches of bootstrap resamples, a row of indices for each.

    The points lie in consecutive strata of these sizes, and each stratum is resampled apart.
    """
    # Unlike a Generator's, this stream is the same in every release of numpy.
    random = np.random.RandomState(0)
    sizes = np.repeat(strata, strata)
    starts = np.repeat(np.cumsum(strata) - strata, strata)
    batch = max(1, _CELLS_AT_ONCE // len(sizes))
    for done in range(0, RESAMPLES, batch):
        draws = random.random_sample((min(batch, RESAMPLES - done), len(sizes)))
        yield starts + (draws * sizes).astype(np.intp)


def bootstrap(estimator: Callable[[Indices], Floats], *strata: int) -> Floats:
    """`estimator` gives a row for each parameter, with a column for each resample."""
    return np.hstack([estimator(batch) for batch in resamples(*strata)])


def whole_sample(size: int) -> Indices:
    """The points themselves, in the form of one resample."""
    return np.arange(size)[np.newaxis]


def interval(value: float, draws: Floats, rounding: Rounding) -> Interval:
    """The middle 95% of the draws, widened to hold the value."""
    low, high = (rounding(float(end)) for end in np.percentile(draws, [2.5, 97.5]))
    return min(low, value), max(high, value)


def minimise(loss: Callable[[Floats], Floats], low: Floats, high: Floats) -> Floats:
    """For many problems at once, the argument of least loss between two positive bounds.

    A grid is laid over the range, and then over the best cell. Unlike a descent, that is not
    stopped by a flat stretch or a kink, and it takes the same steps on every machine.
    """
    for _ in range(_ZOOMS):
        grid = np.geomspace(low, high, _GRID)
        best = np.argmin([loss(candidates) for candidates in grid], axis=0)
        each = np.arange(len(best))
        low, high = grid[np.maximum(best - 1, 0), each], grid[np.minimum(best + 1, _GRID - 1), each]
    found: Floats = grid[best, each]
    return found


def curve_points(x: Floats, measured: Floats, fitted: Floats) -> list[CurvePoint]:
    return list(map(CurvePoint, x.tolist(), measured.tolist(), fitted.tolist()))


def residuals_text(fitted: Floats, measured: Floats) -> str:
    median, ninetieth = np.percentile(np.abs(fitted / measured - 1), [50, 90])
    return f"median {median:.0%}, 90th percentile {ninetieth:.0%}"

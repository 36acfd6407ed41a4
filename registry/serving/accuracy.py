"""How far predictions are from measurements."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean, median


@dataclass(frozen=True)
class Errors:
    """Of |predicted / measured − 1|, in percent."""

    median_pct: float
    p90_pct: float
    mean_pct: float
    bias_pct: float
    """The median with its sign: above zero, the predictions are too high."""


def errors_of(pairs: Iterable[tuple[float | None, float | None]]) -> Errors | None:
    """From predicted and measured times. A pair that lacks either does not count."""
    return errors_among([signed_pct(ours, theirs) for ours, theirs in pairs if ours and theirs])


def signed_pct(predicted: float, measured: float) -> float:
    """It is finite, however small a time a row states."""
    return (min(predicted / measured, 1e12) - 1) * 100


def errors_among(signed: Sequence[float]) -> Errors | None:
    if not signed:
        return None
    sizes = sorted(map(abs, signed))
    return Errors(median(sizes), _percentile(sizes, 0.9), fmean(sizes), median(signed))


def _percentile(ordered: Sequence[float], share: float) -> float:
    below, beyond = divmod(share * (len(ordered) - 1), 1)
    low, *high = ordered[int(below) : int(below) + 2]
    return low + beyond * (high[0] - low) if high else low

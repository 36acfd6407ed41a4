"""A scenario's predicted time for a token, from revision to revision."""

import math

from matplotlib.ticker import MaxNLocator

from registry.impact.tracking import Track
from registry.report.plots.canvas import (
    COEFFICIENT,
    Plot,
    are_drawable,
    finish,
    fit_left_margin,
    new_axes,
)
from registry.report.text import rounded


def plot_track(track: Track, now: int) -> Plot | None:
    """A bound is no prediction, so it leaves a gap."""
    times = [m.answer["tpot_ms"] if m.answer and m.is_prediction else math.nan for m in track.moves]
    known = [ms for ms in times if not math.isnan(ms)]
    if not known or not are_drawable(known):
        return None
    revisions = [move.revision for move in track.moves]
    axes = new_axes(5.2, 2.3, left=0.8, bottom=0.5)
    axes.hlines(times, revisions, [*revisions[1:], now], color=COEFFICIENT)
    axes.plot(revisions, times, "o", color=COEFFICIENT)
    axes.set(xlim=(revisions[0] - 0.5, now + 0.5), xlabel="revision")
    axes.set(ylim=(0, max(known) * 1.2), ylabel="predicted TPOT, ms")
    axes.xaxis.set_major_locator(MaxNLocator(6, integer=True, min_n_ticks=1))
    axes.yaxis.set_major_locator(MaxNLocator(4))
    axes.yaxis.set_major_formatter(lambda value, _: rounded(value))
    axes.grid(axis="y")
    fit_left_margin(axes, right=0.3)
    return finish(axes)

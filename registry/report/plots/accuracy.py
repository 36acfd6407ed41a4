"""Predicted against measured times. A point on the diagonal is exact."""

from collections.abc import Sequence

from registry.report.plots.canvas import (
    COEFFICIENT,
    MUTED,
    Plot,
    are_drawable,
    finish,
    fit_left_margin,
    log_ticks,
    new_axes,
)
from registry.serving.fitted_runs import HELD_OUT, IN_THE_FIT, UNSURE
from registry.serving.score import BacktestPoint

_MARKS = {IN_THE_FIT: ("x", MUTED), UNSURE: ("+", MUTED), HELD_OUT: ("o", COEFFICIENT)}


def plot_accuracy(points: Sequence[BacktestPoint], time: str) -> Plot | None:
    """`time` is tpot or ttft."""
    runs = [
        (p.standing, getattr(p, f"{time}_ms"), getattr(p, f"predicted_{time}_ms")) for p in points
    ]
    runs = [run for run in runs if run[1] and run[2]]
    times = [ms for _, *pair in runs for ms in pair]
    if not runs or not are_drawable(times):
        return None
    ends = min(times) / 1.5, max(times) * 1.5
    axes = new_axes(4.2, 3.9, left=0.8, bottom=0.52, top=0.35)
    axes.set(xscale="log", xlim=ends, xlabel=f"measured {time.upper()}, ms")
    axes.set(yscale="log", ylim=ends, ylabel=f"predicted {time.upper()}, ms")
    axes.plot(ends, ends, color=MUTED, linewidth=0.8)
    for label, (marker, color) in _MARKS.items():
        if own := [pair for seen, *pair in runs if seen == label]:
            axes.plot(*zip(*own, strict=True), marker, color=color, markersize=3.5, label=label)
    # Above the plot, since a point may lie anywhere in it.
    axes.legend(loc="lower left", bbox_to_anchor=(0, 1), ncols=2, borderaxespad=0, handlelength=1)
    axes.grid()
    log_ticks(axes.xaxis)
    log_ticks(axes.yaxis)
    fit_left_margin(axes, right=0.3)
    return finish(axes)

"""A part's roofs: the datasheet's solid, the corrected dashed."""

import math
from collections.abc import Sequence
from typing import Any

from matplotlib.axes import Axes
from matplotlib.lines import Line2D

from registry.report.plots.canvas import (
    COEFFICIENT,
    DATASHEET,
    Plot,
    are_drawable,
    finish,
    fit_left_margin,
    log_ticks,
    new_axes,
    width_of,
)
from registry.report.rooflines import Roof, Roofs

_LINE_SHARE = 0.058
"""A line of text, as a share of the plot's height."""
_LINES: dict[str, dict[str, Any]] = {
    "datasheet": {"color": DATASHEET, "marker": "o", "markersize": 5, "linewidth": 2},
    "corrected": {"color": COEFFICIENT, "marker": "D", "markersize": 4, "dashes": (3, 2)},
}


def roofline_axes() -> Axes:
    """One pair serves every part: making axes takes longer than drawing on them."""
    axes = new_axes(5.4, 3.3, left=0.72, bottom=0.52)
    axes.set(xscale="log", xlabel="arithmetic intensity (flop/byte)")
    axes.set(yscale="log", ylabel="attainable TFLOP/s")
    axes.grid()
    return axes


def plot_roofline(axes: Axes, by_dtype: Sequence[Roofs]) -> Plot | None:
    drawn = [("datasheet", roofs.datasheet) for roofs in by_dtype]
    drawn += [("corrected", roofs.corrected) for roofs in by_dtype if roofs.corrected]
    ridges, peaks = [roof.ridge for _, roof in drawn], [roof.tflops for _, roof in drawn]
    if not drawn or not all(ridges + peaks) or not are_drawable(ridges + peaks):
        return None
    left, right = min(ridges) / 6, max(ridges) * 7
    for artist in (*axes.lines, *axes.texts):
        artist.remove()
    axes.set(xlim=(left, right), ylim=(min(peaks) / 6, max(peaks) * 1.6))
    log_ticks(axes.xaxis)
    log_ticks(axes.yaxis)
    for kind, roof in drawn:
        _draw(axes, roof, left, right, _LINES[kind])
    names = [(roofs.datasheet.tflops, roofs.dtype.upper(), DATASHEET) for roofs in by_dtype]
    names += [(c.tflops, f"{d.upper()} corr.", COEFFICIENT) for d, _, c in by_dtype if c]
    fit_left_margin(axes, right=width_of(name for _, name, _ in names))
    _name_roofs(axes, names)
    kinds = dict.fromkeys(kind for kind, _ in drawn)
    keys = [Line2D([], [], label=kind, **_LINES[kind]) for kind in kinds]
    axes.legend(handles=keys, loc="lower right", handlelength=3)
    return finish(axes)


def _draw(axes: Axes, roof: Roof, left: float, right: float, line: dict[str, Any]) -> None:
    rates = [left * roof.tb_s, roof.tflops, roof.tflops]
    axes.plot([left, roof.ridge, right], rates, markevery=[1], **line)


def _name_roofs(axes: Axes, names: list[tuple[float, str, str]]) -> None:
    """Beside the plot, each at its roof's height or as near below as leaves the one above clear."""
    low, high = map(math.log, axes.get_ylim())
    height = math.inf
    for tflops, name, color in sorted(names, reverse=True):
        height = min((math.log(tflops) - low) / (high - low), height - _LINE_SHARE)
        axes.text(1.015, height, name, transform=axes.transAxes, va="center", color=color, size=8)

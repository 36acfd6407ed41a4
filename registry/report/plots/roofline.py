"""A part's roofs: the datasheet's solid, the corrected dashed."""

from collections.abc import Sequence
from typing import Any

from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.ticker import LogLocator, NullLocator

from registry.report.plots.canvas import (
    COEFFICIENT,
    DATASHEET,
    Plot,
    are_drawable,
    finish,
    new_axes,
)
from registry.report.rooflines import Roof, Roofs
from registry.report.text import rounded

_LINES: dict[str, dict[str, Any]] = {
    "datasheet": {"color": DATASHEET, "marker": "o", "markersize": 5, "linewidth": 2},
    "corrected": {"color": COEFFICIENT, "marker": "D", "markersize": 4, "dashes": (3, 2)},
}


def roofline_axes() -> Axes:
    """One pair serves every part: making axes takes longer than drawing on them."""
    axes = new_axes(4.8, 3.3, left=0.72, bottom=0.52)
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
    _label_axes_plainly(axes)
    for kind, roof in drawn:
        _draw(axes, roof, left, right, _LINES[kind])
    for dtype, datasheet, corrected in by_dtype:
        _name(axes, dtype.upper(), (right, datasheet.tflops), 0, DATASHEET)
        if corrected:
            _name(axes, f"{dtype.upper()} corr.", (right, corrected.tflops), 34, COEFFICIENT)
    kinds = dict.fromkeys(kind for kind, _ in drawn)
    keys = [Line2D([], [], label=kind, **_LINES[kind]) for kind in kinds]
    axes.legend(handles=keys, loc="lower right", handlelength=3)
    return finish(axes)


def _draw(axes: Axes, roof: Roof, left: float, right: float, line: dict[str, Any]) -> None:
    rates = [left * roof.tb_s, roof.tflops, roof.tflops]
    axes.plot([left, roof.ridge, right], rates, markevery=[1], **line)


def _name(axes: Axes, text: str, end: tuple[float, float], inset_pt: int, color: str) -> None:
    axes.annotate(
        text, end, (-inset_pt, 3), textcoords="offset points", ha="right", color=color, size=8
    )


def _label_axes_plainly(axes: Axes) -> None:
    for axis in (axes.xaxis, axes.yaxis):
        low, high = axis.get_view_interval()
        axis.set_major_locator(LogLocator(subs=(1, 2, 5) if high / low < 500 else (1,)))
        axis.set_major_formatter(lambda value, _: rounded(value))
        axis.set_minor_locator(NullLocator())

"""Measured points with the curve that was fitted to them, above the residuals."""

from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from registry.calibration.results import Curve
from registry.report.plots.canvas import (
    COEFFICIENT,
    INK,
    MUTED,
    Plot,
    are_drawable,
    finish,
    fit_left_margin,
    log_ticks,
    new_axes,
)
from registry.report.text import rounded

_WIDTH, _HEIGHT, _BOTTOM, _RESIDUALS = 5.4, 3.9, 0.52, 0.9
# Past this ratio of the largest value to the smallest, a linear axis would hide the small ones.
_LINEAR_SPAN = 100


def plot_curve(curve: Curve) -> Plot | None:
    xs, measured, fitted = zip(*((p.x, p.measured, p.fitted) for p in curve.points), strict=True)
    if min(*xs, *measured, *fitted) <= 0 or not are_drawable([*xs, *measured, *fitted]):
        return None
    axes = new_axes(_WIDTH, _HEIGHT, left=1, bottom=_BOTTOM + _RESIDUALS + 0.2)
    axes.plot(xs, measured, "o", color=INK, markersize=3, label="measured")
    axes.plot(xs, fitted, color=COEFFICIENT, dashes=(3, 2), label="fitted")
    axes.set(xscale="log", ylabel=curve.y_label)
    log_ticks(axes.xaxis)
    if max(measured) / min(measured) > _LINEAR_SPAN:
        axes.set_yscale("log")
        log_ticks(axes.yaxis)
    axes.tick_params(labelbottom=False)
    axes.grid()
    axes.legend(loc="best")
    fit_left_margin(axes, right=0.35, least=0.85)
    _add_residuals(axes, curve)
    return finish(axes)


def _add_residuals(above: Axes, curve: Curve) -> None:
    box = above.get_position()
    place = (box.x0, _BOTTOM / _HEIGHT, box.width, _RESIDUALS / _HEIGHT)
    axes = above.figure.add_axes(place, sharex=above, xlabel=curve.x_label, ylabel="residual")
    axes.axhline(0, color=MUTED, linewidth=0.6)
    residuals = [100 * point.residual for point in curve.points]
    axes.plot([point.x for point in curve.points], residuals, "o", color=COEFFICIENT, markersize=3)
    axes.yaxis.set_major_locator(MaxNLocator(3))
    axes.yaxis.set_major_formatter(lambda value, _: f"{rounded(round(value, 9))}%")

"""A coefficient's value from revision to revision, in the band of its interval."""

from collections.abc import Sequence

from matplotlib.ticker import MaxNLocator

from registry.documents.vocabulary import EVIDENCED_METHODS
from registry.history.revisions import Revision
from registry.report.plots.canvas import (
    COEFFICIENT,
    Plot,
    are_drawable,
    finish,
    fit_left_margin,
    new_axes,
)
from registry.report.text import number
from registry.report.trails import Trail, ValueSpan


class Timelines:
    """Draws them all on one pair of axes: making axes takes longer than drawing on them."""

    def __init__(self, revisions: Sequence[Revision]) -> None:
        self._dates = {revision.revision: revision.changed_at[:10] for revision in revisions}
        self._now = max(self._dates, default=0)
        self._axes = new_axes(5.2, 2.1, left=0.95, bottom=0.45)
        self._axes.yaxis.set_major_locator(MaxNLocator(4))
        self._axes.yaxis.set_major_formatter(lambda value, _: number(round(value, 14)))
        self._axes.grid(axis="y")

    def plot(self, trail: Trail) -> Plot | None:
        axes, spans = self._axes, trail.spans(self._now)
        values = [value for span in spans for value in (span.value, *(span.ci95 or ()))]
        if not are_drawable(values):
            return None
        for artist in (*axes.lines, *axes.collections):
            artist.remove()
        self._frame(spans[0].start, min(values), max(values), trail.units)
        self._draw(spans)
        return finish(axes)

    def _frame(self, first: int, low: float, high: float, units: str) -> None:
        length = self._now - first
        ticks = sorted({first, first + length // 2, self._now})
        self._axes.set_xticks(ticks, [f"revision {tick}\n{self._dates[tick]}" for tick in ticks])
        side = length * 0.12 or 1
        room = max((high - low) * 0.2, abs(high) * 1e-4) if high > low else abs(high) * 0.1 or 1
        self._axes.set_xlim(first - side, self._now + side)
        self._axes.set_ylim(low - room, high + room)
        self._axes.set_ylabel(units)
        fit_left_margin(self._axes, right=0.3)

    def _draw(self, spans: Sequence[ValueSpan]) -> None:
        axes = self._axes
        for span, following in zip(spans, [*spans[1:], None], strict=True):
            goes_on = following and following.start == span.end
            last = following.value if following and goes_on else span.value
            axes.plot(
                [span.start, span.end, span.end],
                [span.value, span.value, last],
                color=COEFFICIENT,
                marker="o",
                markevery=[0],
                markerfacecolor=COEFFICIENT if span.method in EVIDENCED_METHODS else "white",
            )
            if span.ci95:
                low, high = span.ci95
                ends = [span.start, span.end]
                axes.fill_between(ends, low, high, color=COEFFICIENT, alpha=0.15, linewidth=0)
                whisker = [span.start] * 2, span.ci95
                axes.plot(*whisker, color=COEFFICIENT, marker="_", linewidth=1, zorder=1.9)

"""Bar charts. A hatched bar is one to trust less."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from registry.documents.vocabulary import EVIDENCED_METHODS, METHODS
from registry.report.generations import VENDORS_WORD, Generation
from registry.report.plots.canvas import (
    COEFFICIENT,
    DATASHEET,
    INK,
    Plot,
    are_drawable,
    finish,
    new_axes,
    set_margins,
    width_of,
)
from registry.report.text import label, number

_MOST_BARS = 25


class _Bar(NamedTuple):
    name: str
    length: float
    text: str
    is_hatched: bool


def plot_methods(counts: Counter[str]) -> Plot | None:
    """How many coefficients each method accounts for."""
    bars = [_Bar(m, counts[m], f"{counts[m]:,}", m not in EVIDENCED_METHODS) for m in METHODS]
    return _plot(bars, COEFFICIENT, width=4.6)


def plot_generations(generations: Sequence[Generation], key: str) -> Plot | None:
    """One figure of each part."""
    return _plot([_bar_of(each, key) for each in generations], DATASHEET, width=3.5)


def _bar_of(generation: Generation, key: str) -> _Bar:
    part, figure = generation.part, generation.figures.get(key)
    name, is_preliminary = label(part.name), bool(part.package and part.package.preliminary)
    if figure is None or figure.value is None:
        return _Bar(name, 0, "not disclosed" if figure else "not stated", False)
    is_doubtful = figure.provenance not in VENDORS_WORD or key in generation.disputes
    return _Bar(name, float(figure.value), number(figure.value), is_doubtful or is_preliminary)


def _plot(bars: Sequence[_Bar], color: str, width: float) -> Plot | None:
    names, lengths = [bar.name for bar in bars], [bar.length for bar in bars]
    if not any(lengths) or len(bars) > _MOST_BARS or not are_drawable(lengths):
        return None
    left, right = width_of(names) + 0.1, width_of(bar.text for bar in bars if bar.length)
    height = 0.1 + 0.3 * len(bars)
    axes = new_axes(max(width, left + 1.5 + right), height, left=left, bottom=0.05, top=0.05)
    set_margins(axes, left, right)
    drawn = axes.barh(range(len(bars)), lengths, 0.62, color=color, tick_label=names)
    for bar, patch in zip(bars, drawn, strict=True):
        if bar.is_hatched and bar.length:
            patch.set(facecolor="none", edgecolor=color, hatch="////")
    axes.bar_label(drawn, [bar.text for bar in bars], padding=5)
    axes.set(xticks=[], xlim=(0, max(lengths) * 1.01), frame_on=False)
    axes.tick_params(length=0, pad=6, labelcolor=INK)
    axes.invert_yaxis()
    return finish(axes)

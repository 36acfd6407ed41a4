"""How many coefficients each method accounts for."""

from collections import Counter

from registry.documents.vocabulary import EVIDENCED_METHODS, METHODS
from registry.report.plots.canvas import COEFFICIENT, INK, Plot, finish, new_axes


def plot_evidence(counts: Counter[str]) -> Plot | None:
    if not counts:
        return None
    axes = new_axes(4.6, 2.3, left=0.95, bottom=0.05, top=0.05)
    bars = axes.barh(METHODS, [counts[method] for method in METHODS], 0.62, color=COEFFICIENT)
    for method, bar in zip(METHODS, bars, strict=True):
        if method not in EVIDENCED_METHODS and counts[method]:
            bar.set(facecolor="none", edgecolor=COEFFICIENT, hatch="////")
    axes.bar_label(bars, [f"{counts[method]:,}" for method in METHODS], padding=5)
    axes.set(xticks=[], xlim=(0, max(counts.values()) * 1.12), frame_on=False)
    axes.tick_params(length=0, pad=6, labelcolor=INK)
    axes.invert_yaxis()
    return finish(axes)

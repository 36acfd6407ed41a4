"""The ratios of parts to fabrics: darker is higher, and each cell has its number."""

import math
from collections.abc import Container, Iterator, Mapping, Sequence
from itertools import product

from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.collections import QuadMesh
from matplotlib.colors import LogNorm

from registry.figures_text import significant
from registry.report.plots.canvas import INK, Plot, are_drawable, finish, new_axes, width_of
from registry.report.text import label, rounded

_ROWS, _COLUMNS = 25, 8
_SHADES = colormaps["Blues"].resampled(32)
_KEY_INCHES = 0.75
_MOST_CELLS = 5_000


def plot_heat_maps(
    ratios: Mapping[str, Sequence[float | None]], fabrics: Sequence[str], starred: Container[str]
) -> Iterator[Plot]:
    """Panels of a readable size, on one scale."""
    known = [ratio for row in ratios.values() for ratio in row if ratio]
    if not 0 < len(known) <= _MOST_CELLS or not are_drawable(known):
        return
    scale, parts = LogNorm(min(known) / 1.3, max(known) * 1.3), list(ratios)
    for top, left in product(range(0, len(parts), _ROWS), range(0, len(fabrics), _COLUMNS)):
        rows, columns = parts[top : top + _ROWS], slice(left, left + _COLUMNS)
        cells = [[ratio or math.nan for ratio in ratios[part][columns]] for part in rows]
        names = [f"{label(part)} *" if part in starred else label(part) for part in rows]
        yield _panel(cells, names, [*map(label, fabrics[columns])], scale)


def _panel(cells: list[list[float]], parts: list[str], fabrics: list[str], scale: LogNorm) -> Plot:
    left, column = width_of(parts) + 0.1, max(0.9, width_of(fabrics))
    width, height = (
        left + max(2, column * len(fabrics)) + 0.2,
        0.35 + 0.36 * len(parts) + _KEY_INCHES,
    )
    axes = new_axes(width, height, left=left, bottom=_KEY_INCHES, top=0.35)
    mesh = axes.pcolormesh(cells, norm=scale, cmap=_SHADES, edgecolors="white", linewidth=1.5)
    _add_key(axes, mesh, scale, height)
    for y, row in enumerate(cells):
        for x, ratio in enumerate(row):
            if not math.isnan(ratio):
                color = "white" if scale(ratio) > 0.71 else "black"
                axes.text(x + 0.5, y + 0.5, rounded(ratio), color=color, ha="center", va="center")
    axes.set_xticks([x + 0.5 for x in range(len(fabrics))], fabrics)
    axes.set_yticks([y + 0.5 for y in range(len(parts))], parts)
    axes.tick_params(length=0, pad=6, labelcolor=INK, labeltop=True, labelbottom=False)
    axes.set_frame_on(False)
    axes.invert_yaxis()
    return finish(axes)


def _add_key(axes: Axes, mesh: QuadMesh, scale: LogNorm, height: float) -> None:
    box = axes.get_position()
    bar = axes.figure.add_axes((box.x0, 0.48 / height, box.width, 0.12 / height))
    key = axes.figure.colorbar(mesh, bar, orientation="horizontal", label="ratio")
    ticks = [float(significant(float(scale.inverse(share)), 2)) for share in (0.15, 0.5, 0.85)]
    key.set_ticks(ticks, labels=[*map(rounded, ticks)])
    key.minorticks_off()

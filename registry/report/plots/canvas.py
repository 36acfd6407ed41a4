"""What the plots share: one style, and a way to the same bytes each time."""

import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from hashlib import sha256
from io import BytesIO
from typing import NamedTuple

from matplotlib import font_manager, style
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator, NullLocator

from registry.report.text import abbreviated

INK, MUTED, RULE = "#1a2230", "#566173", "#e1e5eb"
DATASHEET, COEFFICIENT = "#1c5aa6", "#a8500a"

_FONT_POINTS = 9
_STYLE = {
    "axes.axisbelow": True,
    "axes.edgecolor": MUTED,
    "axes.labelcolor": MUTED,
    "axes.linewidth": 0.6,
    "axes.spines.right": False,
    "axes.spines.top": False,
    "font.sans-serif": ["DejaVu Sans", "Helvetica", "Arial"],
    "font.size": _FONT_POINTS,
    "grid.color": RULE,
    "legend.frameon": False,
    "savefig.transparent": True,
    "svg.fonttype": "none",
    "svg.hashsalt": "registry",
    "text.color": INK,
    "text.parse_math": False,
    "xtick.color": MUTED,
    "ytick.color": MUTED,
}
_CSS_PIXELS_AN_INCH = 96


class Plot(NamedTuple):
    path: str
    svg: bytes
    width: int
    height: int


@contextmanager
def house_style() -> Iterator[None]:
    """Also sets aside the user's matplotlibrc."""
    with style.context(["default", _STYLE]), warnings.catch_warnings():
        # The browser draws the text, in fonts of its own.
        warnings.filterwarnings("ignore", "Glyph .* missing from|Matplotlib currently does not")
        yield


def new_axes(width: float, height: float, *, left: float, bottom: float, top: float = 0.15) -> Axes:
    """Sizes in inches. Fixed margins save the second drawing that a layout engine takes."""
    box = left / width, bottom / height, 1 - (left + 0.2) / width, 1 - (bottom + top) / height
    return Figure((width, height)).add_axes(box)


def width_of(labels: Iterable[str]) -> float:
    """That of the widest, in inches, with room for a browser's wider font."""
    return 0.1 + 1.05 * max(sum(map(_letter_points, label)) for label in labels) / 72


@cache
def _letter_points(letter: str) -> float:
    font = font_manager.get_font(font_manager.findfont("DejaVu Sans"))
    font.set_size(_FONT_POINTS, 72)
    if not font.get_char_index(ord(letter)):
        return _FONT_POINTS  # The font lacks the wide scripts, whose letters are square.
    return font.load_char(ord(letter)).linearHoriAdvance / 2**16


def set_margins(axes: Axes, left: float, right: float = 0.2) -> None:
    """In inches."""
    assert isinstance(axes.figure, Figure)
    width, box = axes.figure.get_figwidth(), axes.get_position()
    axes.set_position((left / width, box.y0, 1 - (left + right) / width, box.height))


def fit_left_margin(axes: Axes, right: float = 0.2, least: float = 0) -> None:
    """Make room for the vertical axis's name and its longest number."""
    ticks = axes.yaxis.get_major_formatter().format_ticks([*axes.yaxis.get_majorticklocs()])
    set_margins(axes, max(least, 0.32 + width_of(ticks)), right)


def log_ticks(axis: Axis) -> None:
    """Plain numbers, few enough to stand apart."""
    low, high = axis.get_view_interval()
    steps = (1, 1.5, 2, 3, 5, 7) if high / low < 10 else (1, 2, 5) if high / low < 200 else (1,)
    axis.set_major_locator(LogLocator(subs=steps, numticks=6))
    axis.set_major_formatter(lambda value, _: abbreviated(value))
    axis.set_minor_locator(NullLocator())


def are_drawable(values: Iterable[float]) -> bool:
    """Near the ends of a float's range, an axis overflows."""
    return all(value == 0 or 1e-100 < abs(value) < 1e100 for value in values)


def finish(axes: Axes) -> Plot:
    """It is named by its content, so no browser shows a cached plot of an earlier report."""
    figure, file = axes.figure, BytesIO()
    assert isinstance(figure, Figure)
    figure.savefig(
        file, format="svg", metadata=dict.fromkeys(("Creator", "Date", "Format", "Type"))
    )
    svg = file.getvalue()
    width, height = (round(side * _CSS_PIXELS_AN_INCH) for side in figure.get_size_inches())
    return Plot(f"plots/{sha256(svg).hexdigest()[:20]}.svg", svg, width, height)

"""What the plots share: one style, and a way to the same bytes each time."""

import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from hashlib import sha256
from io import BytesIO
from typing import NamedTuple

from matplotlib import style
from matplotlib.axes import Axes
from matplotlib.figure import Figure

INK, MUTED, RULE = "#1a2230", "#566173", "#e1e5eb"
DATASHEET, COEFFICIENT = "#1c5aa6", "#a8500a"

_STYLE = {
    "axes.axisbelow": True,
    "axes.edgecolor": MUTED,
    "axes.labelcolor": MUTED,
    "axes.linewidth": 0.6,
    "axes.spines.right": False,
    "axes.spines.top": False,
    "font.sans-serif": ["DejaVu Sans", "Helvetica", "Arial"],
    "font.size": 9,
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
_INCHES_A_LETTER = 0.08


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
    """In inches, about."""
    return 0.1 + _INCHES_A_LETTER * max(map(len, labels))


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

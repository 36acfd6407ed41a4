"""The packages side by side, with what their chips add."""

import math
from typing import NamedTuple

from registry.domain.figures import StatedFigure, stated_figures
from registry.domain.parts import JoinedPart
from registry.report.contents import Contents

VENDORS_WORD = ("vendor_spec", "datasheet")
"""The provenances that a figure may be shown without."""


class Generation(NamedTuple):
    part: JoinedPart
    figures: dict[str, StatedFigure]
    """The package's, and the chip's where the package has no value."""
    disputes: dict[str, tuple[float, float]]


def generations_of(contents: Contents) -> list[Generation]:
    """A package has no date, so its memory bandwidth stands for its age."""
    found = [
        Generation(part, _figures(part), contents.disputes[name])
        for name, part in contents.parts.items()
        if part.package
    ]
    return sorted(found, key=lambda generation: generation.part.number("BwPeakTBs") or math.inf)


def _figures(part: JoinedPart) -> dict[str, StatedFigure]:
    stated = [figure for of in (part.chip, part.package) if of for figure in stated_figures(of)]
    return {figure.key: figure for figure in sorted(stated, key=lambda f: f.value is not None)}

"""The parts against one another, and against every fabric and model."""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

from registry.calc.answer import Values
from registry.calc.question import Question
from registry.calc.questions import fit, ratio
from registry.calc.request import Request
from registry.documents import Package
from registry.documents.vocabulary import MEASURED_LABEL
from registry.domain.dtypes import BYTES_PER_ELEMENT
from registry.errors import RefusedError
from registry.report.contents import Contents


class Cell(NamedTuple):
    result: Values
    device_labels: list[str]
    """The `measured:` labels of the figures that it rests on."""


@dataclass
class Fits:
    parameters: dict[str, int] = field(default_factory=dict)
    """Of each model that can be sized."""
    refusals: list[str] = field(default_factory=list)
    by_dtype: dict[str, dict[str, list[Cell | None]]] = field(default_factory=dict)
    """For each part, a cell for each of those models."""


def generations_of(contents: Contents) -> list[Package]:
    """A package has no date, so its memory bandwidth stands for its age."""

    def bandwidth(package: Package) -> float:
        figure = package.figures.get("BwPeakTBs")
        return float(figure.value) if figure and figure.value else math.inf

    return sorted((part.package for part in contents.parts.values() if part.package), key=bandwidth)


def ratios_of(contents: Contents) -> dict[str, list[float | None]]:
    """For each part with an on-node link, a ratio for each fabric."""

    def cell_of(part: str, fabric: str) -> float | None:
        cell = _ask(contents, ratio.QUESTION, ratio.RatioRequest(part, fabric))
        return cell.result["intra_to_inter_ratio"] if cell else None

    return {
        name: [cell_of(name, fabric.name) for fabric in contents.fabrics]
        for name, part in contents.parts.items()
        if contents.fabrics and part.stated("IntraNodeBwGBps")
    }


def fits_of(contents: Contents) -> Fits:
    fits = Fits()
    for name in contents.models:
        try:
            if sized := contents.catalog.model(name):
                fits.parameters[name] = sized.architecture.parameters
        except RefusedError as refusal:
            fits.refusals.append(str(refusal))
    fits.parameters = dict(sorted(fits.parameters.items(), key=lambda item: item[1]))
    for dtype in BYTES_PER_ELEMENT if fits.parameters and contents.parts else ():
        fits.by_dtype[dtype] = {
            part: [
                _ask(contents, fit.QUESTION, fit.FitRequest(model, part, dtype=dtype))
                for model in fits.parameters
            ]
            for part in contents.parts
        }
    return fits


def _ask(contents: Contents, question: Question[...], request: Request) -> Cell | None:
    try:
        found = question.ask(contents.catalog, request)
    except RefusedError:
        return None
    labels = (used.provenance for used in found.inputs)
    return Cell(found.result, [label for label in labels if label.startswith(MEASURED_LABEL)])

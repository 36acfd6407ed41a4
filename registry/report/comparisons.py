"""The parts against one another, and against every fabric and model."""

from dataclasses import dataclass, field

from registry.architectures import Architecture
from registry.architectures.config import STATED
from registry.calc.answer import Values
from registry.calc.question import Question
from registry.calc.questions import fit, ratio
from registry.calc.request import Request
from registry.domain.dtypes import BYTES_PER_ELEMENT
from registry.errors import RefusedError
from registry.report.contents import Contents


@dataclass
class ModelFits:
    parameters: dict[str, int] = field(default_factory=dict)
    """Of each model that can be sized."""
    stored: dict[str, Architecture] = field(default_factory=dict)
    """Those models in their checkpoints' formats, where these can be read."""
    stated: set[str] = field(default_factory=set)
    """Those whose sizes their user states."""
    refusals: list[str] = field(default_factory=list)
    by_dtype: dict[str | None, dict[str, list[Values | None]]] = field(default_factory=dict)
    """For each part, a result for each of those models. With no dtype, they are as stored."""


def ratios_of(contents: Contents) -> dict[str, list[float | None]]:
    """For each part with an on-node link, a ratio for each fabric."""

    def cell_of(part: str, fabric: str) -> float | None:
        cell = _ask(contents, ratio.QUESTION, ratio.RatioRequest(part, fabric))
        return cell["intra_to_inter_ratio"] if cell else None

    return {
        name: [cell_of(name, fabric.name) for fabric in contents.fabrics]
        for name, part in contents.parts.items()
        if contents.fabrics and part.stated("IntraNodeBwGBps")
    }


def fits_of(contents: Contents) -> ModelFits:
    fits = ModelFits()
    for name in contents.models:
        try:
            if sized := contents.catalog.model(name):
                fits.parameters[name] = sized.architecture.parameters
                if sized.architecture.family == STATED:
                    fits.stated.add(name)
                fits.stored[name] = sized.stored
        except RefusedError as refusal:
            fits.refusals.append(str(refusal))
    fits.parameters = dict(sorted(fits.parameters.items(), key=lambda item: item[1]))
    for dtype in (None, *BYTES_PER_ELEMENT) if fits.parameters and contents.parts else ():
        fits.by_dtype[dtype] = {
            part: [
                _ask(contents, fit.QUESTION, fit.FitRequest(model, part, dtype=dtype))
                for model in fits.parameters
            ]
            for part in contents.parts
        }
    return fits


def _ask(contents: Contents, question: Question[...], request: Request) -> Values | None:
    try:
        return question.ask(contents.catalog, request).result
    except RefusedError:
        return None

"""The share of a chip that a KV fetch takes."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Annotated, TypedDict

from registry.calc import options
from registry.calc.answer import Worksheet
from registry.calc.inputs.catalog import Catalog
from registry.calc.question import BOUND, Label, Question, Sides
from registry.calc.request import Parameter, Request, count
from registry.calc.touched import Touched
from registry.errors import RefusedError
from registry.phrases import Phrase

DEFAULT_SMS = 12


@dataclass(frozen=True)
class DerateRequest(Request):
    chip: options.Chip
    sms: Annotated[
        int | None, Parameter(f"SMs that the fetch occupies. Default: {DEFAULT_SMS}.", count(10**6))
    ] = field(default=None, kw_only=True)


class DerateResult(TypedDict):
    withheld_fraction: Annotated[float, Label("SMs withheld", "0.00%", headline=True)]


def derate(catalog: Catalog, request: DerateRequest, sheet: Worksheet) -> Sides[DerateResult]:
    """The share of a chip's SMs that a KV fetch withholds."""
    part, sms = catalog.part(request.chip), request.sms or DEFAULT_SMS
    sheet.record(chip=part.name, sms=sms)
    total = part.require("SMCount", sheet)
    if sms > total:
        text = "{name} has only {total} SMs, so {sms} cannot be {asked}"
        raise RefusedError(Phrase(text, name=part.name, total=total, asked=sms))
    sheet.note(BOUND)
    return Sides(DerateResult(withheld_fraction=sms / total))


def _probes(touched: Touched) -> Iterator[DerateRequest]:
    return map(DerateRequest, touched.parts)


_TITLE = "{chip}, with {sms} SMs fetching KV"
QUESTION = Question(derate, DerateRequest, DerateResult, _TITLE.format_map, _probes)

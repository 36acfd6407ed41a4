"""A chip's on-node link against a network."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, TypedDict

from registry.calc import options
from registry.calc.answer import Worksheet
from registry.calc.formulas.links import intra_to_inter_ratio
from registry.calc.inputs import figures
from registry.calc.inputs.catalog import Catalog
from registry.calc.question import BOUND, Label, Question, Sides
from registry.calc.request import NAME, Parameter, Request
from registry.calc.touched import Touched
from registry.documents import Fabric


@dataclass(frozen=True)
class RatioRequest(Request):
    chip: options.Chip
    fabric: Annotated[str, Parameter("A fabric, such as ib-400g.", NAME)]


class RatioResult(TypedDict):
    intra_to_inter_ratio: Annotated[float, Label("on-node over off-node", headline=True)]


def ratio(catalog: Catalog, request: RatioRequest, sheet: Worksheet) -> Sides[RatioResult]:
    """How many times faster a chip's on-node link is than a fabric."""
    part, fabric = catalog.part(request.chip), catalog.fabric(request.fabric)
    sheet.record(chip=part.name, fabric=fabric.name)
    on_node = part.require("IntraNodeBwGBps", sheet)
    off_node = figures.required(fabric, "InterNodeBwGBps", sheet)
    sheet.note(BOUND)
    return Sides(RatioResult(intra_to_inter_ratio=intra_to_inter_ratio(on_node, off_node)))


def _probes(touched: Touched) -> Iterator[RatioRequest]:
    for fabric in touched.lasting(Fabric):
        for part in touched.lasting_parts if fabric in touched.changed(Fabric) else touched.parts:
            yield RatioRequest(part, fabric)


QUESTION = Question(ratio, RatioRequest, RatioResult, "{chip} over {fabric}".format_map, _probes)

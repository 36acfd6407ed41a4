"""One layer under tensor parallelism."""

from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass, replace
from itertools import chain
from typing import Annotated, TypedDict, cast

from registry.calc import options
from registry.calc.answer import Answer, Values, Worksheet
from registry.calc.formulas import roofline
from registry.calc.formulas.corrections import DATASHEET, Corrections
from registry.calc.formulas.layout import ParallelLayout
from registry.calc.formulas.links import all_reduce_us
from registry.calc.formulas.load import Load
from registry.calc.inputs.catalog import Catalog
from registry.calc.inputs.coefficients import Corrector, corrections, decoding
from registry.calc.inputs.collectives import read_all_reduce
from registry.calc.inputs.groups import Group
from registry.calc.inputs.loads import note_split, read_demand
from registry.calc.inputs.parts import Part
from registry.calc.inputs.precision import choose_gemm_terms, roofline_of
from registry.calc.question import BOUND, Label, Question, Sides
from registry.calc.request import Parameter
from registry.calc.touched import Touched
from registry.calc.wording import amount, load_text
from registry.domain.terms import HBM_DERATE


@dataclass(frozen=True)
class LayerRequest(options.CorrectionOptions, options.NetworkOptions, options.LoadOptions):
    model: options.Model
    part: options.Part
    _: KW_ONLY
    chips: Annotated[int, Parameter("Chips that share the model.", options.CHIPS)]


def _sram_label(answer: Answer) -> str:
    room = answer.resolved.get("sram_mb_per_core")
    return f"fits a core's {amount(room, 'MB')} of SRAM" if room else "fits in SRAM"


class LayerResult(TypedDict):
    layer_us: Annotated[float, Label("layer", "µs", headline=True)]
    all_reduce_us: Annotated[float, Label("of which all-reduces", "µs")]
    mb_per_core: Annotated[float | None, Label("weights a core", "MB")]
    fits_sram: Annotated[bool | None, Label(_sram_label)]


def layer(catalog: Catalog, request: LayerRequest, sheet: Worksheet) -> Sides[LayerResult]:
    """The time of one layer, with its all-reduces."""
    model, dtype, load = read_demand(catalog, request.model, request, sheet)
    part, chips = catalog.part(request.part), request.chips
    sheet.record(part=part.name, chips=chips)
    chip, group = roofline_of(part, load, dtype, sheet), Group.read(catalog, request, part, chips)
    group.require_fabric()
    links, sram = group.interconnect(sheet), _sram(load, part, chips, sheet)

    def formula(reduce_us: float, factors: Corrections) -> LayerResult:
        return cast(LayerResult, roofline.layer(load, chips, chip, reduce_us, factors) | sram)

    result = formula(all_reduce_us(load.activation_bytes, links, DATASHEET), DATASHEET)
    note_split(load, ParallelLayout(chips), sheet)
    if not load.model.uniform:
        sheet.note(f"The {load.model.layers} layers differ, so this is their mean.")
    corrected = None
    if request.corrected:
        corrector = Corrector(catalog, request, group.query(model.name), sheet)
        corrector.take(HBM_DERATE, *choose_gemm_terms(corrector, chip, part, dtype, sheet))
        all_reduce = read_all_reduce(group, load.activation_bytes, corrector, sheet)
        corrector.mark_extrapolated(decoding(load))
        corrected = corrector.evaluate(lambda v: formula(all_reduce.us(v), corrections(v)))
    sheet.note(BOUND)
    return Sides(result, corrected)


def _sram(load: Load, part: Part, chips: int, sheet: Worksheet) -> Values:
    cores = part.read("Cores", sheet, "a core's share of the layer is unknown")
    if not cores:
        return {"mb_per_core": None, "fits_sram": None}
    mb_per_core = roofline.layer_mb_per_core(load, chips, cores)
    sram_mb = part.read("SramMB", sheet, "whether the layer fits in SRAM is unknown")
    room = sram_mb and sram_mb / cores
    sheet.record(sram_mb_per_core=room)
    return {"mb_per_core": mb_per_core, "fits_sram": room and mb_per_core <= room}


def _title(resolved: Values) -> str:
    return "a layer of {model} on {chips:,} × {part}, ".format_map(resolved) + load_text(resolved)


def _probes(touched: Touched) -> Iterator[LayerRequest]:
    pairs = ((model, case, 2, None) for model, case in touched.sizing_cases())
    for model, case, chips, fabric in chain(pairs, touched.group_cases()):
        plain = LayerRequest(model, case.part, dtype=case.dtype, chips=chips, fabric=fabric)
        yield replace(plain, corrected=case.corrected)
    for model, part, workload in touched.workload_cases():
        yield LayerRequest(model, part, chips=1, workload=workload)


QUESTION = Question(layer, LayerRequest, LayerResult, _title, _probes)

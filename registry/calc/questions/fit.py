"""How many chips the weights take."""

from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass, replace
from typing import Annotated, TypedDict, cast

from registry.architectures import USUAL_FORMATS
from registry.calc import options
from registry.calc.answer import Answer, Values, Worksheet
from registry.calc.formulas import roofline
from registry.calc.formulas.capacity import chips_for_weights
from registry.calc.formulas.layout import ParallelLayout
from registry.calc.formulas.load import Load
from registry.calc.formulas.shard import next_legal_size
from registry.calc.formulas.step import Step
from registry.calc.inputs.catalog import Catalog
from registry.calc.inputs.coefficients import Corrector, TermValues, corrections
from registry.calc.inputs.groups import Group
from registry.calc.inputs.layouts import holding_layout, layout_advice, stated_layout
from registry.calc.inputs.loads import read_model
from registry.calc.inputs.models import SizedModel, parse_count
from registry.calc.inputs.parts import Capacity, capacity_bytes
from registry.calc.inputs.precision import choose_weights, note_split_blocks
from registry.calc.question import BOUND, Label, Question, Sides
from registry.calc.request import MODEL, Parameter
from registry.calc.touched import Touched
from registry.calc.wording import dtype_text, layout_text, memory_text, would_have_given
from registry.domain.dtypes import BYTES_PER_ELEMENT
from registry.domain.terms import DEVICE_MEMORY, HBM_DERATE
from registry.errors import RefusedError, UsageError
from registry.phrases import Phrase

_LARGE_SIDE = 2**14  # of a matrix, beside which the scales of the whole tensor are nothing


@dataclass(frozen=True)
class FitRequest(options.CorrectionOptions, options.LayoutOptions, options.WeightOptions):
    model: Annotated[
        options.ModelReference | int,
        Parameter(f"{options.MODEL_HELP}, or a count like 405B.", MODEL),
    ]
    part: options.Part
    _: KW_ONLY
    memory_fraction: options.MemoryFraction = None


def _legal_label(answer: Answer) -> str | None:
    return "legal tensor-parallel size" if "config" in answer.resolved else None


class FitResult(TypedDict):
    chips: Annotated[int, Label("chips", headline=True)]
    legal_tp: Annotated[int | None, Label(_legal_label, when_null="none")]
    parameters: Annotated[int, Label("parameters")]
    weights_gb: Annotated[float, Label("weights", "GB")]
    share_gb: Annotated[float, Label("on each chip", "GB")]
    fill: Annotated[float, Label("share of capacity", "%")]
    read_ms: Annotated[float | None, Label("read once", "ms", headline=True)]
    tokens_per_s: Annotated[float | None, Label("tokens/s")]


def fit(catalog: Catalog, request: FitRequest, sheet: Worksheet) -> Sides[FitResult]:
    """How many chips hold a model's weights."""
    model, parameters = _read_size(catalog, request, sheet)
    part, fraction = catalog.part(request.part), request.memory_fraction or 1
    sheet.record(part=part.name, memory_fraction=fraction)
    load = _weights_alone(model, request, sheet) if model else None
    weights = load.model_bytes if load else parameters * _bytes_each(request, sheet)
    capacity = part.require_capacity(sheet)
    tb_s = part.read("BwPeakTBs", sheet, "the time of a read is unknown")
    placed = None
    if load and request.states_layout:
        placed = _place(load, request, capacity.bytes * fraction, part.name, sheet)
        sheet.note(*capacity.explain())
    else:
        _note_capacity(capacity, weights, fraction, sheet)

    def formula(values: TermValues) -> FitResult:
        size = values.get(DEVICE_MEMORY, capacity.bytes)
        chips = placed.layout.chips if placed else chips_for_weights(weights, size * fraction)
        share = (placed.weight_bytes if placed else weights) / chips
        spread = roofline.spread(
            weights, chips, share, size, tb_s and tb_s * 1e12, corrections(values)
        )
        legal_tp = placed.layout.tp if placed else _legal_size(model, chips, sheet)
        return cast(FitResult, {"parameters": parameters, **spread, "legal_tp": legal_tp})

    result, corrected = formula({}), None
    if load and (tp := result["legal_tp"]):
        note_split_blocks(load.model, placed.layout if placed else ParallelLayout(tp), sheet)
    if request.corrected:
        query = Group(part, result["chips"]).query(model.name if model else None)
        query = replace(query, tp=placed.layout.tp, ep=request.ep) if placed else query
        corrector = Corrector(catalog, request, query, sheet)
        corrector.take(HBM_DERATE)
        corrector.take_optional(DEVICE_MEMORY)
        corrected = corrector.evaluate(formula)
        if placed and corrected["fill"] > fraction:
            sheet.note("This layout does not fit in the memory that the device reports.")
    sheet.note("Weights only, all of them read for each token; `calc decode` adds the KV cache.")
    sheet.note(BOUND)
    return Sides(result, corrected)


def _read_size(
    catalog: Catalog, request: FitRequest, sheet: Worksheet
) -> tuple[SizedModel | None, int]:
    text = str(request.model)
    named = isinstance(request.model, str) and catalog.model(text)
    if not named and (parameters := parse_count(text)):
        if request.states_layout:
            hint = Phrase("give a model with {tp}, {dp} or {ep}")
            raise UsageError("a parameter count has no heads or experts to divide", hint)
        sheet.record(model=text, parameters=parameters)
        return None, parameters
    model = read_model(catalog, cast(options.ModelReference, request.model), sheet)
    return model, model.architecture.parameters


def _weights_alone(model: SizedModel, request: FitRequest, sheet: Worksheet) -> Load:
    weights = choose_weights(model, request, sheet)
    return Load(weights.architecture, weights.bytes_each, 0, 1, 1)


def _bytes_each(request: FitRequest, sheet: Worksheet) -> float:
    """The bytes of each parameter, for a model that is given as a bare count."""
    dtype = request.dtype or request.quantization or "bf16"
    sheet.record(dtype=dtype)
    if not request.quantization:
        return BYTES_PER_ELEMENT[dtype]
    sheet.note(f"A count names no tensors, so every parameter is {dtype.upper()}, with scales.")
    return USUAL_FORMATS[dtype].bytes(_LARGE_SIDE, _LARGE_SIDE) / _LARGE_SIDE**2


def _place(load: Load, request: FitRequest, usable: float, part: str, sheet: Worksheet) -> Step:
    def share(layout: ParallelLayout) -> float:
        return Step(load, layout).weight_bytes / layout.chips

    def holds(layout: ParallelLayout) -> bool:
        return share(layout) <= usable

    layout = stated_layout(load.model, request, holds)
    if not holds(layout):
        other = holding_layout(load.model, layout.chips, holds)
        raise RefusedError(
            f"{layout.chips:,} × {part} cannot hold these weights: each would store "
            f"{share(layout) / 1e9:,.1f} GB in {usable / 1e9:,.1f} GB",
            layout_advice(other) if other else "no legal layout holds them",
        )
    sheet.record(**vars(layout))
    return Step(load, layout)


def _note_capacity(capacity: Capacity, weights: float, fraction: float, sheet: Worksheet) -> None:
    if capacity.other:
        chips = chips_for_weights(weights, capacity.bytes * fraction)
        other = chips_for_weights(weights, capacity_bytes(capacity.other) * fraction)
        sheet.note(*capacity.explain(would_have_given(other, chips)))


def _legal_size(model: SizedModel | None, chips: int, sheet: Worksheet) -> int | None:
    if model is None:
        sheet.note("A parameter count has no heads to divide, so no legal size is known.")
        return None
    size = next_legal_size(model.architecture.splits, chips)
    if size is None:
        sheet.note(f"No tensor-parallel size of {chips:,} or more divides this model.")
    return size


def _title(resolved: Values) -> str:
    where = f"{resolved['model']} on {resolved['part']}{layout_text(resolved)}"
    return f"{where}, {dtype_text(resolved)}{memory_text(resolved)}"


def _probes(touched: Touched) -> Iterator[FitRequest]:
    for model, case in touched.sizing_cases():
        yield FitRequest(model, case.part, dtype=case.dtype, corrected=case.corrected)


QUESTION = Question(fit, FitRequest, FitResult, _title, _probes)

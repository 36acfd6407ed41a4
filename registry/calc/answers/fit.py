"""How many chips the weights take."""

from registry.calc.answer import Values, Worksheet
from registry.calc.answers import BOUND
from registry.calc.formulas import roofline
from registry.calc.formulas.capacity import chips_for_weights
from registry.calc.formulas.corrections import DATASHEET, Corrections
from registry.calc.formulas.load import BYTES_PER_ELEMENT
from registry.calc.formulas.shard import next_legal_size
from registry.calc.inputs.catalog import Catalog
from registry.calc.inputs.coefficients import Corrector
from registry.calc.inputs.groups import Group
from registry.calc.inputs.loads import read_model
from registry.calc.inputs.models import SizedModel, choose_dtype, parse_count
from registry.calc.inputs.parts import Capacity, capacity_bytes
from registry.calc.request import Request
from registry.domain.terms import HBM_DERATE


def fit(catalog: Catalog, request: Request, sheet: Worksheet) -> None:
    model, parameters = _read_size(catalog, request, sheet)
    part, fraction = catalog.part(str(request.part)), request.memory_fraction or 1
    sheet.resolved |= {"part": part.name, "memory_fraction": fraction}
    dtype = choose_dtype(request.dtype, model.architecture if model else None, sheet)
    weights, capacity = parameters * BYTES_PER_ELEMENT[dtype], part.require_capacity(sheet)
    tb_s = part.read("BwPeakTBs", sheet, "the time of a read is unknown")
    chips = chips_for_weights(weights, capacity.bytes * fraction)
    _note_capacity(capacity, weights, fraction, sheet)
    legal_tp = _legal_size(model, chips, sheet)

    def formula(corrections: Corrections) -> Values:
        values = roofline.fit(weights, capacity.bytes, tb_s and tb_s * 1e12, fraction, corrections)
        return {"parameters": parameters, **values, "legal_tp": legal_tp}

    sheet.result = formula(DATASHEET)
    if request.corrected:
        query = Group(part, chips).query(model.name if model else None)
        corrector = Corrector(catalog, request, query, sheet)
        corrector.take(HBM_DERATE)
        sheet.corrected = corrector.evaluate(formula)
    sheet.note("Weights only, all of them read for each token; `calc decode` adds the KV cache.")
    sheet.note(BOUND)


def _read_size(
    catalog: Catalog, request: Request, sheet: Worksheet
) -> tuple[SizedModel | None, int]:
    text = str(request.model)
    named = isinstance(request.model, str) and catalog.model(text)
    if not named and (count := parse_count(text)):
        sheet.resolved |= {"model": text, "parameters": count}
        return None, count
    model = read_model(catalog, request, sheet)
    return model, model.architecture.parameters


def _note_capacity(capacity: Capacity, weights: float, fraction: float, sheet: Worksheet) -> None:
    if capacity.other:
        chips = chips_for_weights(weights, capacity.bytes * fraction)
        other = chips_for_weights(weights, capacity_bytes(capacity.other) * fraction)
        sheet.note(*capacity.explain(would_have_given(other, chips)))


def would_have_given(other: int | None, chips: int) -> str:
    if other in (None, chips):
        return ""
    return f", which would have given {other} chip{'s' * (other != 1)}"


def _legal_size(model: SizedModel | None, chips: int, sheet: Worksheet) -> int | None:
    if model is None:
        sheet.note("A parameter count has no heads to divide, so no legal size is known.")
        return None
    size = next_legal_size(model.architecture.splits, chips)
    if size is None:
        sheet.note(f"No tensor-parallel size of {chips:,} or more divides this model.")
    return size

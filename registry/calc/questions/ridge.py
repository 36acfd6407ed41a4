"""Where a part's roofline turns."""

from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass
from typing import Annotated, TypedDict, cast

from registry.calc import options
from registry.calc.answer import Values, Worksheet
from registry.calc.formulas import roofline
from registry.calc.inputs.catalog import Catalog
from registry.calc.inputs.coefficients import Corrector, TermValues, corrections
from registry.calc.question import BOUND, Label, Question, Sides
from registry.calc.touched import Touched
from registry.calc.wording import dtype_text
from registry.domain.resolution import Query
from registry.domain.terms import DEVICE_MEMORY, GEMM_EPS_MAX, HBM_DERATE


@dataclass(frozen=True)
class RidgeRequest(options.CorrectionOptions):
    part: options.Part
    _: KW_ONLY
    dtype: options.PeakDtype = None


class RidgeResult(TypedDict):
    ridge_flop_per_byte: Annotated[float, Label("ridge", "flop/byte", headline=True)]
    full_read_ms: Annotated[float | None, Label("full read of memory", "ms")]
    stack_gb: Annotated[float | None, Label("a stack's capacity", "GB")]
    stack_gb_s: Annotated[float | None, Label("a stack's bandwidth", "GB/s")]


def ridge(catalog: Catalog, request: RidgeRequest, sheet: Worksheet) -> Sides[RidgeResult]:
    """The flops a byte at which a part becomes compute-bound."""
    part = catalog.part(request.part)
    dtype = request.dtype or "bf16"
    sheet.record(part=part.name, dtype=dtype)
    chip, capacity = part.roofline(dtype, sheet), part.capacity(sheet)
    if capacity:
        sheet.note(*capacity.explain())
    else:
        sheet.note(f"{part.why_missing('MemoryGB')}, so what needs the capacity is unknown.")
    stacks = part.read("MemoryStacks", sheet, "a stack's share is unknown")

    def formula(values: TermValues) -> RidgeResult:
        size = values.get(DEVICE_MEMORY, capacity.bytes if capacity else None)
        return cast(RidgeResult, roofline.ridge(chip, size, stacks, corrections(values)))

    corrected = None
    if request.corrected:
        corrector = Corrector(catalog, request, Query(hardware=part.name), sheet)
        corrector.take(HBM_DERATE, GEMM_EPS_MAX.of(dtype=part.compute_dtype(dtype)))
        corrector.take_optional(DEVICE_MEMORY)
        corrected = corrector.evaluate(formula)
    sheet.note(BOUND)
    return Sides(formula({}), corrected)


def _title(resolved: Values) -> str:
    return f"{resolved['part']}, {dtype_text(resolved)}"


def _probes(touched: Touched) -> Iterator[RidgeRequest]:
    """A ridge for each changed part. For one that came or went, it is the only probe."""
    for case in touched.part_cases():
        yield RidgeRequest(case.part, dtype=case.dtype, corrected=case.corrected)


QUESTION = Question(ridge, RidgeRequest, RidgeResult, _title, _probes)

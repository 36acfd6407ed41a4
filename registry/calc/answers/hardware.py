"""What follows from hardware alone: ratio, derate, offload and ridge."""

from functools import partial

from registry.calc.answer import Worksheet
from registry.calc.answers import BOUND
from registry.calc.formulas import links, roofline
from registry.calc.formulas.load import Load
from registry.calc.inputs import figures
from registry.calc.inputs.catalog import Catalog
from registry.calc.inputs.coefficients import Corrector
from registry.calc.inputs.loads import note_cache, read_dtypes, read_model
from registry.calc.inputs.models import choose_dtype
from registry.calc.request import Request
from registry.documents import StorageClass
from registry.domain.resolution import Query
from registry.domain.terms import HBM_DERATE, gemm_terms
from registry.errors import RefusedError, UsageError

DEFAULT_SMS = 12


def ratio(catalog: Catalog, request: Request, sheet: Worksheet) -> None:
    part, fabric = catalog.part(str(request.chip)), catalog.fabric(str(request.fabric))
    sheet.resolved |= {"chip": part.name, "fabric": fabric.name}
    sheet.result["intra_to_inter_ratio"] = links.intra_to_inter_ratio(
        part.require("IntraNodeBwGBps", sheet), figures.required(fabric, "InterNodeBwGBps", sheet)
    )
    sheet.note(BOUND)


def derate(catalog: Catalog, request: Request, sheet: Worksheet) -> None:
    part, sms = catalog.part(str(request.chip)), request.sms or DEFAULT_SMS
    sheet.resolved |= {"chip": part.name, "sms": sms}
    count = part.require("SMCount", sheet)
    if sms > count:
        raise RefusedError(f"{part.name} has only {count} SMs, so --sms cannot be {sms}")
    sheet.result["withheld_fraction"] = sms / count
    sheet.note(BOUND)


def offload(catalog: Catalog, request: Request, sheet: Worksheet) -> None:
    storage = catalog.snapshot.get(StorageClass, str(request.storage).removeprefix("storage/"))
    sheet.resolved["storage"] = storage.name
    size = sheet.resolved["bytes"] = _offloaded_bytes(catalog, request, sheet)
    read, write, latency = (
        figures.required(storage, key, sheet)
        for key in ("read_bandwidth_mb_s", "write_bandwidth_mb_s", "base_latency_us")
    )
    sheet.result = {
        "read_us": links.transfer_us(size, read, latency),
        "write_us": links.transfer_us(size, write, latency),
        "break_even_bytes": links.break_even_bytes(read, latency),
    }
    sheet.note(BOUND)


def _offloaded_bytes(catalog: Catalog, request: Request, sheet: Worksheet) -> float:
    of_a_model = request.model, request.tokens, request.dtype, request.kv_dtype
    if request.bytes and not any(of_a_model):
        return request.bytes
    if request.bytes or not (request.model and request.tokens):
        raise UsageError("give either --bytes alone, or --model with --tokens")
    model = read_model(catalog, request, sheet)
    load = Load(model.architecture, *read_dtypes(model, request, sheet), 1, request.tokens)
    sheet.resolved["tokens"] = request.tokens
    note_cache(load, sheet)
    return roofline.plain(load.sequence_bytes())


def ridge(catalog: Catalog, request: Request, sheet: Worksheet) -> None:
    part = catalog.part(str(request.part))
    sheet.resolved["part"] = part.name
    dtype = choose_dtype(request.dtype, None, sheet)
    chip, capacity = part.roofline(dtype, sheet), part.capacity(sheet)
    if capacity:
        sheet.note(*capacity.explain())
    else:
        sheet.note(f"{part.why_missing('MemoryGB')}, so what needs the capacity is unknown.")
    stacks = part.read("MemoryStacks", sheet, "a stack's share is unknown")
    formula = partial(roofline.ridge, chip, capacity.bytes if capacity else None, stacks)
    sheet.result = formula()
    if request.corrected:
        corrector = Corrector(catalog, request, Query(hardware=part.name), sheet)
        corrector.take(HBM_DERATE, gemm_terms(part.compute_dtype(dtype))[0])
        sheet.corrected = corrector.evaluate(formula)
    sheet.note(BOUND)

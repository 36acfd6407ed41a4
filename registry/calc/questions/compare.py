"""Every part, each with the fewest chips that serve a batch."""

from collections.abc import Iterator, Mapping
from dataclasses import KW_ONLY, dataclass, replace
from typing import Annotated, Any, NotRequired, TypedDict, cast

from registry.calc import options
from registry.calc.answer import Values, Worksheet
from registry.calc.formulas.capacity import fewest_replicas
from registry.calc.formulas.load import Load
from registry.calc.formulas.step import Step
from registry.calc.inputs.catalog import Catalog
from registry.calc.inputs.coefficients import Corrector
from registry.calc.inputs.decoders import Decoder
from registry.calc.inputs.groups import Group
from registry.calc.inputs.loads import Demand, note_cache, read_demand
from registry.calc.inputs.parts import MissingFigureError, Part
from registry.calc.question import BOUND, Label, Question, Sides
from registry.calc.touched import Touched
from registry.calc.wording import aside, load_text
from registry.domain.terms import DEVICE_MEMORY

_TOO_LARGE = "no legal size holds the weights and one sequence"


@dataclass(frozen=True)
class CompareRequest(options.CorrectionOptions, options.NetworkOptions, options.LoadOptions):
    model: options.Model
    _: KW_ONLY
    parts: options.Parts = ()
    memory_fraction: options.MemoryFraction = None


class CompareRow(TypedDict):
    """Sizes are those on each chip. A part that cannot run the model has only its `reason`."""

    part: Annotated[str, Label("part")]
    chips: Annotated[int | None, Label("chips", headline=True)]
    tp_size: Annotated[int | None, Label("size")]
    replicas: Annotated[int | None, Label("replicas")]
    batch: Annotated[int | None, Label("a replica's batch")]
    weights_gb: Annotated[float | None, Label("weights", "GB")]
    kv_gb: Annotated[float | None, Label("KV", "GB")]
    headroom_gb: Annotated[float | None, Label("headroom", "GB")]
    step_ms: Annotated[float | None, Label("step", "ms", headline=True)]
    tokens_per_s: Annotated[float | None, Label("tokens/s")]
    decode: Annotated[Values | None, Label(None)]
    reason: Annotated[str | None, Label(None)]
    coefficients: NotRequired[Annotated[list[str], Label(None)]]
    missing_terms: NotRequired[Annotated[list[str], Label(None)]]


class CompareResult(TypedDict):
    rows: list[CompareRow]


def compare(catalog: Catalog, request: CompareRequest, sheet: Worksheet) -> Sides[CompareResult]:
    """For every part, the fewest chips that serve a batch."""
    demand = read_demand(catalog, request.model, request, sheet)
    sheet.record(memory_fraction=request.memory_fraction or 1)
    note_cache(demand.load, sheet)
    parts = {part.name: part for part in map(catalog.part, request.parts)} or catalog.parts
    pairs = []
    for part in parts.values():
        own = Worksheet()
        pairs.append(_rows(catalog, request, demand, part, own))
        sheet.absorb(own)
    sheet.note(_CORRECTED_ORDER if request.corrected else _DATASHEET_ORDER, BOUND)
    result, corrected = (
        CompareResult(rows=sorted((p[side] for p in pairs), key=_rank)) for side in (0, 1)
    )
    return Sides(result, corrected if request.corrected else None)


_DATASHEET_ORDER = "The order is that of the datasheet steps, which count no all-reduce."
_CORRECTED_ORDER = (
    "Wholly corrected steps come first; one that lacks a term looks faster than it is."
)


def correctedness(row: Mapping[str, Any]) -> str:
    """Whether coefficients correct a row's step "wholly", "partly" or "not"."""
    if not row.get("missing_terms"):
        return "wholly"
    return "partly" if set(row["coefficients"]) - {DEVICE_MEMORY.name} else "not"


def _rank(row: CompareRow) -> tuple[bool, int, float]:
    tier = ("wholly", "partly", "not").index(correctedness(row))
    return row["step_ms"] is None, tier, row["step_ms"] or 0


def _rows(
    catalog: Catalog, request: CompareRequest, demand: Demand, part: Part, sheet: Worksheet
) -> tuple[CompareRow, CompareRow]:
    """A part's datasheet row and its corrected one, which is the same unless asked for."""
    try:
        decoder = Decoder.read(part, demand, request.memory_fraction, sheet)
    except MissingFigureError as error:
        return _no_answer(part, error.message), _no_answer(part, error.message)
    sheet.note(*(aside(f"{part.name}: {note}") for note in decoder.capacity.explain()))
    load, usable = demand.load, decoder.usable_bytes()
    if (way := _fastest(load, decoder, usable)) is None:
        return _no_answer(part, _TOO_LARGE), _no_answer(part, _TOO_LARGE)
    replica, replicas = way
    row = _row(part, load, replica, replicas, decoder.time(replica), usable)
    if not request.corrected:
        return row, row
    return row, _corrected_row(catalog, request, demand, decoder, replica.layout.chips, sheet)


def _corrected_row(
    catalog: Catalog,
    request: CompareRequest,
    demand: Demand,
    decoder: Decoder,
    datasheet_size: int,
    sheet: Worksheet,
) -> CompareRow:
    """A part's corrected row, with its layout chosen again for the memory that it reports."""
    part, load = decoder.part, demand.load
    group = Group.read(catalog, request, part, datasheet_size)
    memory = Corrector(catalog, request, group.query(demand.model.name), sheet)
    memory.take_optional(DEVICE_MEMORY)
    usable = decoder.usable_bytes(memory.values)
    if (way := _fastest(load, decoder, usable)) is None:
        return _no_answer(part, f"{_TOO_LARGE}, in the memory that the device reports")
    replica, replicas = way
    group = replace(group, chips=replica.layout.chips)
    corrector = Corrector(catalog, request, group.query(demand.model.name), sheet)
    if (step := decoder.correct(replica, group, corrector, sheet)) is None:
        return _no_answer(part, part.why_missing("IntraNodeBwGBps"))
    row = _row(part, load, replica, replicas, step, usable)
    row["coefficients"] = [term.name for term in corrector.taken]
    row["missing_terms"] = [term.name for term in corrector.missing]
    return row


def _fastest(load: Load, decoder: Decoder, usable_bytes: float) -> tuple[Step, int] | None:
    """The fastest way to serve the load on the fewest chips: a replica's step, and their number."""
    ways = fewest_replicas(load, usable_bytes)
    return min(ways, key=lambda way: decoder.time(way[0])["step_ms"], default=None)


def _row(
    part: Part, load: Load, replica: Step, replicas: int, step: Values, usable_bytes: float
) -> CompareRow:
    size = replica.layout.chips
    weights, stored = load.model_bytes / size, step["stored_bytes"] / size
    return CompareRow(
        part=part.name,
        chips=size * replicas,
        tp_size=size,
        replicas=replicas,
        batch=replica.load.batch,
        weights_gb=weights / 1e9,
        kv_gb=(stored - weights) / 1e9,
        headroom_gb=(usable_bytes - stored) / 1e9,
        step_ms=step["step_ms"],
        tokens_per_s=load.batch * step["tokens_per_s_user"],
        decode=step,
        reason=None,
    )


def _no_answer(part: Part, reason: str) -> CompareRow:
    keys = (key for key in CompareRow.__annotations__ if key in CompareRow.__required_keys__)
    return cast(CompareRow, dict.fromkeys(keys) | {"part": part.name, "reason": reason})


def _title(resolved: Values) -> str:
    return f"{resolved['model']}, {load_text(resolved)}"


def _probes(touched: Touched) -> Iterator[CompareRequest]:
    """One part at a time, at a load that takes several chips."""
    for model, case in touched.sizing_cases():
        if case.dtype == "bf16":
            load = CompareRequest(model, parts=[case.part], batch=64, context=8192)
            yield replace(load, corrected=case.corrected)
    for model, part, workload in touched.workload_cases():
        yield CompareRequest(model, parts=[part], workload=workload)


QUESTION = Question(compare, CompareRequest, CompareRow, _title, _probes, rows="rows")

"""Which hardware, how many and at what cost, for given limits on latency."""

from collections.abc import Callable, Iterable
from dataclasses import KW_ONLY, dataclass, field
from functools import partial
from typing import Annotated

from registry.calc import options
from registry.calc.answer import Answer, Input, Values, Worksheet
from registry.calc.inputs.catalog import Catalog
from registry.calc.inputs.loads import read_model
from registry.calc.inputs.parts import Part
from registry.calc.inputs.predictors import Bound, Predictor
from registry.calc.inputs.servers import NOT_MODELLED, Host, read_lengths, read_served_model
from registry.calc.planning import Exclusion, Goal, Plan, Plans, Search
from registry.calc.question import Question, Sides
from registry.calc.request import NAME, Parameter, number
from registry.calc.serving_options import CLIENTS, ServingOptions
from registry.calc.touched import Touched
from registry.calc.wording import dtype_text
from registry.documents import PriceList
from registry.documents.problems import a_few
from registry.domain.terms import term_of
from registry.errors import RefusedError, UsageError
from registry.phrases import Phrase

_MILLISECONDS = number(1e-3, 1e9)
_IDLE = 1.25
"""A plan that serves this many times the rate is worth a note."""


@dataclass(frozen=True)
class PlanRequest(ServingOptions):
    model: options.Model
    _: KW_ONLY
    tpot_ms: Annotated[float, Parameter("The limit on the time per output token.", _MILLISECONDS)]
    ttft_ms: Annotated[
        float | None, Parameter("The limit on the time to the first token.", _MILLISECONDS)
    ] = None
    rate: Annotated[float | None, Parameter("Requests a second, in all.", number(1e-6, 1e9))] = None
    concurrency: Annotated[int | None, Parameter("Requests in flight, in all.", CLIENTS)] = None
    parts: options.Parts = ()
    prices: Annotated[str | None, Parameter("Rank by the costs in this price list.", NAME)] = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if bool(self.rate) == bool(self.concurrency):
            raise UsageError(Phrase("give the load as {rate} or as {concurrency}, and not as both"))


@dataclass(frozen=True)
class PlanAnswer(Answer):
    """`corrected` has the predicted plans. `result` has those that the datasheet's bound allows."""

    excluded: list[Exclusion] = field(default_factory=list)
    """The parts that have no predicted plan."""


def plan(catalog: Catalog, request: PlanRequest, sheet: Worksheet) -> Sides[Plans]:
    """The parts, layouts and replicas that meet limits on latency, cheapest first."""
    demand = read_served_model(read_model(catalog, request.model, sheet), request, sheet)
    lengths = read_lengths(catalog, request, demand.load, sheet)
    goal = Goal(*lengths, request.tpot_ms, request.ttft_ms, request.rate, request.concurrency)
    prices = catalog.get(PriceList, request.prices) if request.prices else None
    sheet.record(**vars(goal), currency=prices and prices.currency)
    catalog.require_sets(tuple(request.sets))
    if request.fabric:
        catalog.fabric(request.fabric)
    bounds, predicted = Plans(plans=[], excluded=[]), Plans(plans=[], excluded=[])
    for part in _parts(catalog, request):
        own = Worksheet()
        read_host = partial(Host.read, catalog, request, demand, part, own)
        search = partial(_search, read_host, goal, prices, own)
        _add(bounds, part, partial(search, predicts=False))
        if _add(predicted, part, partial(search, predicts=True)):
            sheet.absorb(own)
        else:
            sheet.missing_terms += own.missing_terms
    for side in (bounds, predicted):
        side["plans"].sort(key=_rank)
    sheet.extrapolated += (name for row in predicted["plans"] for name in row["extrapolated"])
    sheet.inputs.sort(key=lambda item: term_of(item.name) is not None)
    _note(request, predicted["plans"], sheet)
    return Sides(bounds, predicted, {"excluded": predicted["excluded"]})


def _parts(catalog: Catalog, request: PlanRequest) -> Iterable[Part]:
    parts = {part.name: part for part in map(catalog.part, request.parts)} or catalog.parts
    if not parts:
        raise RefusedError("this registry has no chips or packages to plan on")
    return parts.values()


def _search(
    read_host: Callable[[], Host],
    goal: Goal,
    prices: PriceList | None,
    sheet: Worksheet,
    predicts: bool,
) -> list[Plan]:
    host = read_host()
    price = prices.price(host.part.name) if prices else None
    if predicts:
        search = Search(host, goal, price, lambda it: Predictor.read(host, it, sheet))
    else:
        search = Search(host, goal, price, lambda it: Bound(it.server, host.usable_bytes))
    plans = search.plans()
    if prices and price is None:
        raise RefusedError(f"it meets the limits, but {prices.file} has no price for it")
    if prices and price:
        name, unit = f"price of {host.part.name}", f"{prices.currency} per chip-hour"
        cite = f"{prices.source}, {prices.date}"
        sheet.use(Input(name, price, unit, "price list", prices.file, cite, prices.revision))
    return plans


def _add(side: Plans, part: Part, search: Callable[[], list[Plan]]) -> bool:
    try:
        side["plans"] += search()
    except RefusedError as refusal:
        side["excluded"].append(Exclusion(part=part.name, reason=refusal.message))
        return False
    return True


def _rank(row: Plan) -> tuple[float, int, float]:
    return row["cost_per_million_tokens"] or 0, row["chips"], -row["tokens_per_s"]


def _note(request: PlanRequest, plans: list[Plan], sheet: Worksheet) -> None:
    if any(row["within_error"] for row in plans):
        sheet.note(
            "Some plans meet a limit by less than the expected error, so a real run may well "
            "miss it. Measure such a plan, or tighten the limit."
        )
    rescaled = sorted({row["part"] for row in plans if row["rescaled"]})
    if rescaled and not all(row["rescaled"] for row in plans):
        sheet.note(
            f"The times on {a_few(rescaled)} are rescaled to runs of this model, and the others "
            "are not. What those runs showed may hold for the others too, so compare with care."
        )
    cheapest = min(plans, key=lambda row: row["cost_per_hour"] or 0, default=None)
    if cheapest and cheapest is not plans[0]:
        sheet.note(
            f"Plans are ranked by cost per token. {cheapest['chips']:,} × {cheapest['part']} "
            "costs less per hour than the first, and also carries the load."
        )
    if request.rate and any(row["requests_per_s"] > _IDLE * request.rate for row in plans):
        sheet.note(
            "At this rate some plans are idle part of the time. Their tokens a second and cost "
            "per token are those of a busy plan, so compare the cost per hour, or the chips."
        )
    if request.rate:
        sheet.note("The rate is taken as steady. Bursts of arrivals need spare replicas.")
    sheet.note("The limits are on mean times, not on percentiles.", NOT_MODELLED)


def _title(resolved: Values) -> str:
    load = "{rate:,g} requests/s" if resolved["rate"] else "{concurrency:,} clients"
    first = ", {ttft_ms:,g} ms to the first" if resolved["ttft_ms"] else ""
    lengths = "{input_tokens:,} tokens in and {output_tokens:,} out"
    asked = (load + ", " + lengths + ", within {tpot_ms:,g} ms per token" + first).format_map(
        resolved
    )
    return f"{resolved['model']}, {dtype_text(resolved)}, {resolved['engine']}: {asked}"


def _probes(touched: Touched) -> list[PlanRequest]:
    """None: a plan needs limits that only its user knows, and `serve` shows what moved."""
    return []


QUESTION = Question(plan, PlanRequest, Plans, _title, _probes, heading="bound", answer=PlanAnswer)

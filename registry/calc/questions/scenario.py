"""A stored scenario: whether its pools fit, and how a colocated one serves."""

import math
from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass, field
from typing import Annotated, Any, NamedTuple, TypedDict

from registry.calc import options
from registry.calc.answer import Answer, Values, Worksheet
from registry.calc.formulas.layout import expert_counts
from registry.calc.formulas.server import Traffic
from registry.calc.inputs.catalog import Catalog
from registry.calc.inputs.coefficients import Corrector
from registry.calc.inputs.layouts import stated_layout
from registry.calc.inputs.loads import read_model
from registry.calc.inputs.predictors import Bound, Served
from registry.calc.inputs.scenarios import (
    DEFAULT,
    Decisions,
    Override,
    doubt_about,
    engine_of,
    engine_options,
    list_unread,
    unmodelled_in,
    weigh_rack,
)
from registry.calc.inputs.servers import Host, Placement, read_lengths, read_served_model
from registry.calc.question import Label, Question, Sides
from registry.calc.questions.serve import ServeAnswer, ServeRequest, serve
from registry.calc.request import NAME, Parameter
from registry.calc.serving_options import CLIENTS, TOKENS
from registry.calc.touched import Touched
from registry.documents import Deployment, Entity, Model, Scenario, Workload
from registry.documents.kinds import BY_ENTITY
from registry.documents.kinds.runs.deployment import Pool
from registry.documents.kinds.runs.placement import misfits
from registry.documents.problems import a_few
from registry.domain.runs import by_scenario, gpus_per_node
from registry.errors import RefusedError, UsageError
from registry.phrases import Phrase

DEFAULT_CONCURRENCY = 32
DEFAULT_TOKENS = 1024
_NO_NUMBERS = dict.fromkeys(Served.__required_keys__)
_NO_ROOM = {"fits": False, **_NO_NUMBERS, "batch": 0, "kv_tokens": 0}


@dataclass(frozen=True)
class ScenarioRequest(options.CoefficientOptions):
    name: Annotated[str, Parameter("A stored scenario.", NAME)]
    _: KW_ONLY
    concurrency: Annotated[
        int | None,
        Parameter(f"Requests in flight on one engine. Default: {DEFAULT_CONCURRENCY}.", CLIENTS),
    ] = None
    input: Annotated[
        int | None, Parameter("Tokens in the mean prompt, in place of its workload's.", TOKENS)
    ] = None
    output: Annotated[
        int | None, Parameter("Tokens in the mean output, in place of its workload's.", TOKENS)
    ] = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if bool(self.input) != bool(self.output):
            raise UsageError(Phrase("give both {input} and {output}, or neither"))


class Fits(TypedDict):
    fits: Annotated[bool | None, Label("every pool fits", headline=True)]


class ScenarioResult(Fits, Served):
    """Of one engine. Where something is not modelled, all but `fits` is None."""


class PoolFit(TypedDict):
    """Sizes are those on each chip, by the datasheet, with one sequence of `tokens`."""

    role: str
    engines: int | None
    chips: int
    tokens: int
    stored_gb: float
    usable_gb: float
    fits: bool | None
    scope: Values
    """What its coefficients are looked up by."""


@dataclass(frozen=True)
class ScenarioAnswer(ServeAnswer):
    overrides: list[Override] = field(default_factory=list)
    pools: list[PoolFit] = field(default_factory=list)


class _Run(NamedTuple):
    scenario: Scenario
    deployment: Deployment
    gpus_per_node: int | None


class _Fitted(NamedTuple):
    row: PoolFit
    pool: Pool
    host: Host
    placement: Placement
    request_tokens: int


def scenario(catalog: Catalog, request: ScenarioRequest, sheet: Worksheet) -> Sides[Any]:
    """A stored scenario: whether each pool fits, and how one colocated engine serves."""
    run = _read_run(catalog, request, sheet)
    decisions = Decisions(unmodelled=unmodelled_in(run.scenario, run.deployment))
    shared = _shared_options(catalog, run, request, decisions)
    list_unread(run.scenario, run.deployment, decisions)
    pools = run.deployment.pools
    prefixes = [f"pools[{n}].engine." if pools[1:] else "" for n in range(1, len(pools) + 1)]
    try:
        asked = [
            _serve_request(
                catalog, run, pool, shared | engine_options(pool, prefix, decisions), decisions
            )
            for pool, prefix in zip(pools, prefixes, strict=True)
        ]
        sized = [
            _fit(catalog, run, pool, its_request, prefix, decisions, sheet)
            for pool, its_request, prefix in zip(pools, asked, prefixes, strict=True)
        ]
    except UsageError as error:
        # A file may state more than an argument may be, and that is no mistake of the caller's.
        text = "the scenario {name!r} is past the limits of calc serve, whose {limit}"
        raise RefusedError(Phrase(text, name=run.scenario.name, limit=error.cause)) from None
    fitted = [each.row for each in sized]
    faults = misfits(run.deployment, run.scenario.cluster, run.gpus_per_node)
    verdicts = {pool["fits"] for pool in fitted}
    fits = False if faults or False in verdicts else None if None in verdicts else True
    sheet.record(part=run.scenario.cluster.hardware, concurrency=shared["concurrency"])
    more = {"overrides": decisions.overrides, "pools": fitted}

    obstacles = [f"The pools do not fit the cluster: {fault.message}." for fault in faults]
    obstacles += _obstacles(decisions, fitted, sheet.resolved)
    lacks_room = not decisions.absent_sets and any(_lacks_room(each, sheet) for each in sized)
    if obstacles:
        sheet.note(*obstacles)
        return Sides({"fits": fits, **_NO_NUMBERS}, {**_NO_ROOM} if lacks_room else None, more)
    if lacks_room:
        return Sides({"fits": fits, **_bound(sized[0], sheet.resolved)}, {**_NO_ROOM}, more)
    served = serve(catalog, asked[0], sheet)
    if pools[0].engine.get("enable_prefix_caching", True):
        sheet.note("Prefix caching is on, and is predicted with no hits.")
    predicted = served.corrected and _with_fit(served.corrected, fitted[0], pools[0], sheet)
    return Sides({"fits": fits, **served.result}, predicted, more | served.more)


def _bound(fitted: _Fitted, resolved: Values) -> Served:
    traffic = Traffic(*(resolved[key] for key in Traffic._fields))
    return Bound(fitted.placement.server, fitted.host.usable_bytes).answer(traffic)


def _with_fit(predicted: Served, fitted: PoolFit, pool: Pool, sheet: Worksheet) -> Values:
    room = predicted["kv_tokens"] and predicted["kv_tokens"] // pool.parallel.dp
    fits = room is None or room >= fitted["tokens"] or "max_model_len" not in pool.engine
    if not fits:
        sheet.note(
            f"After the engine's own reserve the cache holds {room:,} tokens, fewer than "
            "max_model_len, so the engine may refuse to start."
        )
    return {"fits": fits, **predicted}


def _read_run(catalog: Catalog, request: ScenarioRequest, sheet: Worksheet) -> _Run:
    stored = catalog.get(Scenario, request.name)
    deployment = by_scenario(catalog.all(Deployment)).get(stored.name)
    if deployment is None:
        hint = f"add one to {stored.file} after '---', or give a lone one this name"
        raise RefusedError(f"the scenario {stored.name!r} has no deployment", hint)
    documents: list[Entity] = [stored, deployment, catalog.get(Model, stored.model)]
    if stored.workload and stored.workload.shape and not request.input:
        documents.append(catalog.get(Workload, stored.workload.shape))
    read = [
        {"kind": BY_ENTITY[type(d)].name, "name": d.name, "file": d.file, "revision": d.revision}
        for d in documents
    ]
    sheet.record(scenario=stored.name, documents=read)
    return _Run(
        stored, deployment, gpus_per_node(stored.cluster, catalog.part(stored.cluster.hardware))
    )


def _shared_options(
    catalog: Catalog, run: _Run, request: ScenarioRequest, decisions: Decisions
) -> Values:
    """The keywords of `serve` that are the same for every pool."""
    stored, cluster = run.scenario, run.scenario.cluster
    sets = stored.coefficients
    if request.sets:
        sets = tuple(decisions.override("coefficients", [*sets], [*request.sets], "as asked"))
        catalog.require_sets(sets)
    decisions.absent_sets += (name for name in sets if name not in catalog.set_names)
    if not cluster.gpus_per_node:
        reason = (
            "the part's" if run.gpus_per_node else "unknown, so an engine counts as in one node"
        )
        decisions.override("gpus_per_node", None, run.gpus_per_node, reason)
    return {
        "model": f"model/{stored.model}",
        "part": cluster.hardware,
        "fabric": cluster.fabric,
        "gpus_per_node": cluster.gpus_per_node,
        "sets": sets,
        "prefer": request.prefer,
        "concurrency": decisions.stated_or("concurrency", request.concurrency, DEFAULT_CONCURRENCY),
        **_lengths(catalog, stored, request, decisions),
        "engine": engine_of(stored, decisions),
    }


def _lengths(
    catalog: Catalog, stored: Scenario, request: ScenarioRequest, decisions: Decisions
) -> Values:
    traffic = stored.workload
    if request.input:
        lengths = {"input": request.input, "output": request.output}
        if traffic:
            decisions.override("workload", traffic.shape or traffic.form, lengths, "as asked")
        return lengths
    if traffic and traffic.shape and not catalog.get(Workload, traffic.shape).replay:
        return {"workload": traffic.shape}
    if traffic:
        decisions.unmodelled.append("recorded traffic, which states no lengths")
    return {key: decisions.stated_or(key, None, DEFAULT_TOKENS) for key in ("input", "output")}


def _serve_request(
    catalog: Catalog, run: _Run, pool: Pool, given: Values, decisions: Decisions
) -> ServeRequest:
    layout, model = pool.parallel, catalog.model(given["model"])
    ep = layout.tp * layout.dp if layout.enable_expert_parallel else 1
    is_dense = bool(model and not expert_counts(model.architecture))
    if ep > 1 and is_dense:
        decisions.override("enable_expert_parallel", True, False, "the model has no experts")
        ep = 1
    # A dense model's data-parallel ranks exchange nothing, so it does not matter where they lie.
    linked = layout.gpus_per_rank if is_dense else layout.gpus
    node_size = run.gpus_per_node or linked
    if (local := _local_chips(pool)) < min(linked, node_size):
        reason = "dp_local puts only this many of an engine's chips on a node"
        node_size = decisions.override("gpus_per_node", run.gpus_per_node, local, reason)
        given = given | {"gpus_per_node": node_size}
    cluster = run.scenario.cluster
    if linked > node_size and cluster.switch_groups[1:] and cluster.uplink_oversubscription != 1:
        decisions.unmodelled.append("an engine that may cross oversubscribed uplinks")
    part = catalog.part(cluster.hardware)
    own_rack = part.number("IntraRackBwGBps") and part.number("GPUsPerRack")
    weigh_rack(cluster.gpus_per_rack, int(own_rack or 0), linked, node_size, decisions)
    return ServeRequest(**given, tp=layout.tp, dp=layout.dp, ep=ep)


def _local_chips(pool: Pool) -> int:
    """The most of one engine's chips that may share a node. Too few nodes cannot spread them."""
    layout = pool.parallel
    ranks = max(layout.dp_local or layout.dp, math.ceil(layout.dp / pool.nodes))
    return ranks * layout.gpus_per_rank


def _fit(
    catalog: Catalog,
    run: _Run,
    pool: Pool,
    asked: ServeRequest,
    prefix: str,
    decisions: Decisions,
    sheet: Worksheet,
) -> _Fitted:
    """An engine starts only if its cache holds the longest sequence that it accepts."""
    demand = read_served_model(read_model(catalog, asked.model, sheet), asked, sheet)
    longest = pool.engine.get("max_model_len")
    request = sum(read_lengths(catalog, asked, demand.load, sheet))
    tokens = min(longest, options.MOST_CONTEXT) if isinstance(longest, int) else request
    if tokens != longest:
        reason = "the most that is sized" if isinstance(longest, int) else "one request's length"
        decisions.override(prefix + "max_model_len", longest, tokens, reason)
    host = Host.read(catalog, asked, demand, catalog.part(asked.part), sheet)
    placement = host.place(stated_layout(demand.load.model, asked, lambda _: True))
    parallel = pool.parallel
    stored, cache = _chip_bytes(pool, placement, tokens)
    if parallel.pp > 1:
        sheet.note("The fit takes a pipeline's stages to be equal.")
    if "speculative_config" in pool.engine:
        sheet.note("The fit leaves out the weights and cache of the draft.")
    fixed = pool.engine.get("kv_cache_memory_bytes", math.inf)
    fits: bool | None = stored <= host.usable_bytes and cache <= fixed
    if doubt := doubt_about(pool, bool(fits)):
        sheet.note(f"Whether the {pool.role} pool fits is unknown: {doubt}.")
        fits = None
    gpus = len(pool.gpu_placements) or pool.nodes * (run.gpus_per_node or 0)
    row = PoolFit(
        role=pool.role,
        engines=gpus // parallel.gpus if gpus else None,
        chips=parallel.gpus,
        tokens=tokens,
        stored_gb=stored / 1e9,
        usable_gb=host.usable_bytes / 1e9,
        fits=fits,
        scope=placement.query.stated(),
    )
    return _Fitted(row, pool, host, placement, min(request, tokens))


def _chip_bytes(pool: Pool, placement: Placement, tokens: int) -> tuple[float, float]:
    """All that a chip stores with one such sequence, and what that sequence needs of the cache."""
    step, parallel = placement.server.step(1, tokens), pool.parallel
    cache = step.sequence_bytes / parallel.tp / parallel.pp
    fixed = pool.engine.get("kv_cache_memory_bytes", cache)
    return step.fullest_chip_bytes / parallel.pp + (fixed - cache), cache


def _lacks_room(fitted: _Fitted, sheet: Worksheet) -> bool:
    """Whether the engine's own reserve leaves a pool that fits too little for one request."""
    row, pool, host, placement, request = fitted
    if not row["fits"] or doubt_about(pool, fits=False):
        return False
    own = Worksheet()
    corrector = Corrector(host.catalog, host.options, placement.query, own)
    usable = host.usable_by_engine(placement, corrector, own)
    stored, _ = _chip_bytes(pool, placement, request)
    if stored <= usable:
        return False
    is_fixed = "kv_cache_memory_bytes" in pool.engine
    remedy = "lower kv_cache_memory_bytes" if is_fixed else "raise gpu_memory_utilization"
    sheet.absorb(own)
    sheet.note(
        f"The {pool.role} pool does not fit after the engine's own reserve: with one request a "
        f"chip would store {stored / 1e9:,.1f} GB in {usable / 1e9:,.1f} GB. "
        f"Raise the deployment's parallel.tp, or {remedy}."
    )
    return True


def _obstacles(decisions: Decisions, fitted: list[PoolFit], resolved: Values) -> Iterator[str]:
    if decisions.unmodelled:
        what = "; ".join(dict.fromkeys(decisions.unmodelled))
        yield f"There is no prediction, since these are not modelled: {what}."
    if absent := decisions.absent_sets:
        text = "There is no prediction, since no set here is named {names}; use {sets}."
        yield Phrase(text, names=a_few(absent))
    for pool in (pool for pool in fitted if pool["fits"] is False):
        sequence = f"one sequence of {pool['tokens']:,} tokens"
        sizes = f"{pool['stored_gb']:,.1f} GB in {pool['usable_gb']:,.1f} GB"
        why = (
            f"with {sequence} a chip would store {sizes}"
            if pool["stored_gb"] > pool["usable_gb"]
            else f"kv_cache_memory_bytes is too little for {sequence}"
        )
        yield f"The {pool['role']} pool does not fit: {why}."
    request = resolved["input_tokens"] + resolved["output_tokens"]
    if request > fitted[0]["tokens"]:
        yield f"There is no prediction: a request of {request:,} tokens is past max_model_len."


def defaults_in(answer: Answer | RefusedError) -> list[str]:
    """Each setting that nothing stated, with the value that it took."""
    overrides = answer.overrides if isinstance(answer, ScenarioAnswer) else ()
    defaulted = (o for o in overrides if o["reason"] == DEFAULT)
    return [f"{override['key']} {override['resolved']}" for override in defaulted]


def _title(resolved: Values) -> str:
    return (
        "{scenario}: {model} on {part}, {concurrency:,} clients an engine, "
        "{input_tokens:,} tokens in and {output_tokens:,} out"
    ).format_map(resolved)


def _probes(touched: Touched) -> Iterator[ScenarioRequest]:
    """Every one that is stored: these are the answers that someone relies on."""
    for name in touched.lasting(Scenario) if touched.changes else ():
        yield ScenarioRequest(name)


QUESTION = Question(
    scenario,
    ScenarioRequest,
    ScenarioResult,
    _title,
    _probes,
    heading="bound",
    answer=ScenarioAnswer,
)

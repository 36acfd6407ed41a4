"""A scenario's answer: whether each pool fits, and then that of its run."""

from collections.abc import Iterable, Iterator
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import Annotated, Any, ClassVar, TypedDict

from registry.calc.answer import Values, Worksheet
from registry.calc.inputs.catalog import Catalog
from registry.calc.options import CoefficientOptions
from registry.calc.question import Label, Sides
from registry.calc.request import NAME, Parameter, parameters_of
from registry.documents import Entity, Model, Scenario, Workload
from registry.documents.kinds import BY_ENTITY
from registry.documents.kinds.runs.placement import misfits
from registry.documents.problems import a_few
from registry.phrases import Phrase, parameters_in
from registry.serving.answering import ServeAnswer, answer_run, described
from registry.serving.engines import Settings
from registry.serving.predict import Forecaster
from registry.serving.request import TRUST, AcceptedTokens, Confidence, Like, require_no_conflict
from registry.serving.run import Run
from registry.serving.scenarios.block import EngineBlock
from registry.serving.scenarios.decisions import DEFAULT, Override
from registry.serving.scenarios.deployed import Deployed
from registry.serving.scenarios.fit import PoolFit, Room
from registry.serving.scenarios.traffic import ScenarioTraffic, traffic_fields
from registry.serving.served import Served, bounded

_NO_NUMBERS = dict.fromkeys(
    key for key in Served.__annotations__ if key in Served.__required_keys__
)
_NO_ROOM = {"fits": False, **_NO_NUMBERS, "batch": 0, "kv_tokens": 0}


@dataclass(frozen=True)
class ScenarioRequest(CoefficientOptions, ScenarioTraffic):
    GROUPS: ClassVar = dict.fromkeys(("sets", "prefer"), TRUST)

    name: Annotated[str, Parameter("A stored scenario.", NAME)]
    _: KW_ONLY
    accepted_tokens: AcceptedTokens = None
    like: Like = None
    confidence: Confidence = None

    def __post_init__(self) -> None:
        super().__post_init__()
        self.require_whole_lengths()


class Fits(TypedDict):
    fits: Annotated[bool | None, Label("every pool fits", headline=True)]


class ScenarioResult(Fits, Served):
    """Where something is not modelled, all but `fits` is None."""


@dataclass(frozen=True)
class ScenarioAnswer(ServeAnswer):
    """An answer of `serve`, with each pool's fit and each setting that was not taken as stated."""

    overrides: list[Override] = field(default_factory=list)
    pools: list[PoolFit] = field(default_factory=list)

    @property
    def defaults(self) -> list[str]:
        """Each setting that nothing stated, with the value that it took."""
        return [f"{o['key']} {o['resolved']}" for o in self.overrides if o["reason"] == DEFAULT]


def answer_scenario(catalog: Catalog, request: ScenarioRequest, sheet: Worksheet) -> Sides[Any]:
    stored = catalog.get(Scenario, request.name)
    model = catalog.require_model(stored.model)
    model.report(sheet)
    deployed = Deployed.read(catalog, stored, model)
    decisions, sets = deployed.decisions, request.sets or stored.coefficients
    if request.sets:
        decisions.override("coefficients", [*stored.coefficients], [*sets], "as asked")
    absent = [] if request.sets else [name for name in sets if name not in catalog.set_names]
    choice = CoefficientOptions(sets=() if absent else sets, prefer=request.prefer)
    forecaster = Forecaster(catalog, choice, model, request.like)

    traffic = traffic_fields(catalog, stored, request, decisions, sheet)
    run = deployed.run(traffic, request.accepted_tokens)
    require_no_conflict(vars(run))
    rooms = [
        Room.by_datasheet(forecaster, pool, deployed.engine_run(pool, traffic), sheet)
        for pool in deployed.pools
    ]
    _record_defaults(rooms)
    sheet.record(**described(forecaster.system(run, sheet), run), scenario=stored.name)
    sheet.record(gpus_per_node=run.gpus_per_node or deployed.gpus_per_node)
    sheet.record(documents=_documents(catalog, deployed, request))

    sides = _weigh(forecaster, deployed, run, rooms, absent, request.confidence, sheet)
    sheet.notes[:] = (_in_its_words(note, deployed.decoding.block) for note in sheet.notes)
    pools = [room.row(deployed.engines(room.settings.block.pool)) for room in rooms]
    if absent:
        pools = [pool | {"fits": None if pool["fits"] else pool["fits"]} for pool in pools]
    return replace(sides, more=sides.more | {"overrides": decisions.overrides, "pools": pools})


def _weigh(
    forecaster: Forecaster,
    deployed: Deployed,
    run: Run,
    rooms: list[Room],
    absent_sets: list[str],
    confidence: float | None,
    sheet: Worksheet,
) -> Sides[Any]:
    faults = misfits(deployed.deployment, deployed.scenario.cluster, deployed.gpus_per_node)
    fits = False if faults else _all_of(room.fits for room in rooms)
    notes = [f"The pools do not fit the cluster: {fault.message}." for fault in faults]
    notes += (room.why_not() for room in rooms if not room.fits)
    if absent_sets:
        text = (
            "There is no prediction, and no pool is known to fit: no set here is named {names}, "
            "so the engine's reserve is unknown too. Add it, or use {sets}."
        )
        sheet.notes[:0] = [*notes, Phrase(text, names=a_few(absent_sets))]
        return Sides({"fits": None if fits else fits, **_NO_NUMBERS})

    own = Worksheet()
    reserved = [room.after_reserve(forecaster, own) for room in rooms if room.fits]
    tight = [room for room in reserved if room and room.fits is False]
    has_room = all(room.serves for room in tight)
    notes += (room.why_not() for room in tight)
    if unmodelled := "; ".join(dict.fromkeys(_unmodelled(deployed, rooms))):
        notes.append(f"There is no prediction, since these are not modelled: {unmodelled}.")
    is_served = not (faults or unmodelled) and all(room.serves for room in rooms)
    if is_served and has_room:
        sides: Sides[Any] = answer_run(forecaster, run, confidence, sheet)
        if not sides.corrected and sheet.missing_terms:
            sheet.notes.insert(1, Phrase("Only the scenario's sets count; {sets} names others."))
    else:
        sides = Sides(bounded(forecaster.bound(run)) if is_served else _NO_NUMBERS)
    if tight:
        sheet.absorb(own)
    sheet.notes[:0] = notes
    sheet.note(*_left_out(deployed, run))
    if sides.corrected:
        corrected = {"fits": False if tight else fits, **sides.corrected}
    else:
        corrected = dict(_NO_ROOM) if tight else {}
    return Sides({"fits": fits, **sides.result}, corrected or None, sides.more)


def _all_of(verdicts: Iterable[bool | None]) -> bool | None:
    found = set(verdicts)
    return False if False in found else None if None in found else True


def _unmodelled(deployed: Deployed, rooms: list[Room]) -> Iterator[str]:
    yield from deployed.decisions.unmodelled
    for room in (room for room in rooms if room.settings is deployed.prefilling):
        budget = room.system.settings(room.system.pool).max_num_batched_tokens
        if room.run.chunked_prefill is False and room.run.longest_prompt > budget:
            yield f"prompts past a step's {budget:,} tokens, prefilled without chunks"


def _left_out(deployed: Deployed, run: Run) -> Iterator[str]:
    if deployed.prefilling.caches_prefixes and run.cached_tokens is None:
        yield Phrase("Prefix caching is on, and is predicted with no hits; see {cached_tokens}.")
    if any(pool.fields["pp"] > 1 for pool in deployed.pools):
        yield "The fit takes a pipeline's stages to be equal."
    if run.draft_tokens:
        yield "The fit leaves out the weights and cache of the draft."


def _record_defaults(rooms: list[Room]) -> None:
    for room in rooms:
        block, taken = room.settings.block, room.system.settings(room.system.pool)
        for name in (name for name in Settings._fields if not getattr(room.run, name)):
            block.override(name, getattr(taken, name))
        if not room.settings.max_model_len:
            block.override("max_model_len", room.tokens, "the longest request")


def _documents(catalog: Catalog, deployed: Deployed, request: ScenarioRequest) -> list[Values]:
    stored = deployed.scenario
    documents: list[Entity] = [stored, deployed.deployment, catalog.get(Model, stored.model)]
    if workload := request.workload_for(stored):
        documents.append(catalog.get(Workload, workload))
    return [
        {"kind": BY_ENTITY[type(d)].name, "name": d.name, "file": d.file, "revision": d.revision}
        for d in documents
    ]


def _in_its_words(note: str, block: EngineBlock) -> str:
    """With the deployment's keys in place of options that only `serve` has."""
    foreign = [name for name in parameters_in(note) if name not in parameters_of(ScenarioRequest)]
    if not (foreign and isinstance(note, Phrase)):
        return note
    inner = {
        k: _in_its_words(v, block) if isinstance(v, str) else v for k, v in note.values.items()
    }
    return type(note)(note.template, **{name: block.name(name) for name in foreign} | inner)

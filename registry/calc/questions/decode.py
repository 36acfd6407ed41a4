"""One decode step."""

from collections.abc import Callable, Iterator
from dataclasses import KW_ONLY, dataclass, replace
from typing import Annotated, TypedDict, cast

from registry.calc import options
from registry.calc.answer import Values, Worksheet
from registry.calc.formulas.capacity import fewest_chips, fewest_replicas
from registry.calc.formulas.layout import ParallelLayout
from registry.calc.formulas.load import Load
from registry.calc.formulas.shard import next_legal_size
from registry.calc.formulas.step import Step
from registry.calc.inputs.catalog import Catalog
from registry.calc.inputs.coefficients import Corrector
from registry.calc.inputs.decoders import Decoder
from registry.calc.inputs.groups import Group
from registry.calc.inputs.layouts import holding_layout, layout_advice, stated_layout
from registry.calc.inputs.loads import note_split, read_demand
from registry.calc.inputs.parts import capacity_bytes
from registry.calc.options import MOST_CHIPS
from registry.calc.question import BOUND, Label, Question, Sides
from registry.calc.request import Parameter
from registry.calc.touched import Touched
from registry.calc.wording import layout_text, load_text, would_have_given
from registry.errors import RefusedError
from registry.phrases import Phrase, joined


@dataclass(frozen=True)
class DecodeRequest(
    options.CorrectionOptions, options.NetworkOptions, options.LayoutOptions, options.LoadOptions
):
    model: options.Model
    part: options.Part
    _: KW_ONLY
    chips: Annotated[
        int | None,
        Parameter("Chips that share the model. Default: the fewest that fit.", options.CHIPS),
    ] = None
    memory_fraction: options.MemoryFraction = None


class DecodeResult(TypedDict):
    step_ms: Annotated[float, Label("step", "ms", headline=True)]
    bound: Annotated[str, Label("bound")]
    chips: Annotated[int, Label("chips", headline=True)]
    tokens_per_s_user: Annotated[float, Label("tokens/s a user")]
    tokens_per_s: Annotated[float, Label("tokens/s")]
    joules_per_token: Annotated[float | None, Label("energy a token", "J")]
    max_batch: Annotated[int, Label("largest batch")]
    kv_bytes: Annotated[float, Label("KV cache", "bytes")]
    stored_bytes: Annotated[float, Label("stored in all", "bytes")]
    read_bytes: Annotated[float, Label("read a step", "bytes")]
    flops: Annotated[int, Label("work a step", "FLOP")]


def decode(catalog: Catalog, request: DecodeRequest, sheet: Worksheet) -> Sides[DecodeResult]:
    """The time, memory and energy of one decode step: a bound, where serve predicts."""
    demand = read_demand(catalog, request.model, request, sheet)
    model, load, part = demand.model, demand.load, catalog.part(request.part)
    decoder = Decoder.read(part, demand, request.memory_fraction, sheet)
    layout = _choose_layout(load, decoder, request, sheet)
    sheet.record(part=part.name, chips=layout.chips, memory_fraction=decoder.memory_fraction)
    sheet.record(**vars(layout))
    step = Step(load, layout)
    group = Group.read(catalog, request, part, layout.chips if step.exchanges else layout.tp)
    note_split(load, layout, sheet)
    corrected = None
    if request.corrected:
        query = replace(group.query(model.name), tp=layout.tp, ep=request.ep)
        corrected = decoder.correct(step, group, Corrector(catalog, request, query, sheet), sheet)
    if corrected and corrected["max_batch"] < load.batch:
        sheet.note("This batch does not fit in the memory that the device reports.")
    if group.chips > 1:
        sheet.note(f"The datasheet step counts no all-reduce{_added(step) if corrected else ''}.")
    sheet.note(BOUND, "Real engines often take three times as long; `calc serve` predicts them.")
    return Sides(cast(DecodeResult, decoder.time(step)), cast(DecodeResult | None, corrected))


def _added(step: Step) -> str:
    added = [str(step.all_reduces)] if step.layout.tp > 1 else []
    if step.exchanges:
        added.append(f"{step.exchanges} exchanges of the whole batch with the experts")
    return f"; the corrected one adds {', and '.join(added)}"


def _choose_layout(
    load: Load, decoder: Decoder, request: DecodeRequest, sheet: Worksheet
) -> ParallelLayout:
    usable, consequence = decoder.usable_bytes(), ""
    if request.states_layout:
        layout = stated_layout(load.model, request, _holds(load, usable), request.chips)
    elif request.chips:
        layout = ParallelLayout(request.chips)
    elif fewest := fewest_chips(load, usable, MOST_CHIPS):
        layout = ParallelLayout(fewest)
        if decoder.capacity.other:
            other_bytes = capacity_bytes(decoder.capacity.other) * decoder.memory_fraction
            consequence = would_have_given(fewest_chips(load, other_bytes, MOST_CHIPS), fewest)
    else:
        raise _no_size_holds(load, decoder)
    if not Step(load, layout).fits(usable):
        raise _too_few(Step(load, layout), decoder)
    sheet.note(*decoder.capacity.explain(consequence))
    return layout


def _holds(load: Load, usable_bytes: float) -> Callable[[ParallelLayout], bool]:
    return lambda layout: Step(load, layout).fits(usable_bytes)


def _too_few(step: Step, decoder: Decoder) -> RefusedError:
    """Every size that it advises is a legal one."""
    load, chips, usable = step.load, step.layout.chips, decoder.usable_bytes()
    advice: list[str] = []
    fewest = (
        fewest_chips(load, usable, MOST_CHIPS) if step.layout == ParallelLayout(chips) else None
    )
    legal = fewest and next_legal_size(load.model.splits, fewest)
    other = holding_layout(load.model, chips, _holds(load, usable))
    if other and not (legal and legal <= other.chips):
        advice.append(layout_advice(other))
    if legal:
        advice.append(
            f"{'tensor parallelism alone' if advice else 'it'} needs at least {legal:,} chips"
        )
    if room := step.max_batch(usable):
        advice.append(f"a batch of {room:,} fits as it is")
    return RefusedError(
        f"{chips:,} × {decoder.part.name} cannot hold this: each would store "
        f"{step.fullest_chip_bytes / 1e9:,.1f} GB in {usable / 1e9:,.1f} GB",
        joined("; ", advice) if advice else _SHORTEN,
    )


_SHORTEN = Phrase("no legal size holds even one sequence; shorten {context} or narrow the dtypes")


def _no_size_holds(load: Load, decoder: Decoder) -> RefusedError:
    name, usable = decoder.part.name, decoder.usable_bytes()
    if load.model_bytes > MOST_CHIPS * usable:
        return RefusedError(
            f"the weights alone need more than the limit of {MOST_CHIPS:,} × {name}"
        )
    advice = _SHORTEN
    if load.expert_bytes and (layout := holding_layout(load.model, 1, _holds(load, usable))):
        advice = layout_advice(layout)
    elif ways := fewest_replicas(load, usable):
        text = "{size} chips × {replicas} replicas would, each with {chips} {size} {batch} {n}"
        step, replicas = ways[-1]
        advice = Phrase(text, size=step.layout.chips, replicas=replicas, n=step.load.batch)
    least_bytes = load.batch * load.sequence_bytes(MOST_CHIPS) / MOST_CHIPS
    return RefusedError(
        f"no number of {name} holds this KV cache: it cannot be divided below "
        f"{least_bytes / 1e9:,.1f} GB a chip, and a chip has {usable / 1e9:,.1f} GB",
        advice,
    )


def _title(resolved: Values) -> str:
    where = "{model} on {chips:,} × {part}".format_map(resolved)
    return f"{where}{layout_text(resolved)}, {load_text(resolved)}"


def _probes(touched: Touched) -> Iterator[DecodeRequest]:
    for model, case in touched.sizing_cases():
        plain = DecodeRequest(model, case.part, dtype=case.dtype, corrected=case.corrected)
        yield plain
        if touched.moves_arithmetic(case):
            yield replace(plain, batch=512, context=128)
    for model, case, chips, fabric in touched.group_cases():
        if case.corrected:
            plain = DecodeRequest(model, case.part, dtype=case.dtype, corrected=True)
            yield replace(plain, chips=chips, fabric=fabric)
    for model, part, workload in touched.workload_cases():
        yield DecodeRequest(model, part, workload=workload)


QUESTION = Question(decode, DecodeRequest, DecodeResult, _title, _probes)

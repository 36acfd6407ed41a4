"""Latency and throughput under load."""

from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass, replace
from typing import Annotated

from registry.calc import options
from registry.calc.answer import Answer, Values, Worksheet
from registry.calc.formulas.layout import ParallelLayout
from registry.calc.formulas.server import Traffic
from registry.calc.inputs.catalog import Catalog
from registry.calc.inputs.layouts import holding_layout, layout_advice, stated_layout
from registry.calc.inputs.loads import note_split, read_model
from registry.calc.inputs.parts import MissingFigureError
from registry.calc.inputs.predictors import (
    Bound,
    ExpectedError,
    NoPredictionError,
    Predictor,
    Served,
)
from registry.calc.inputs.servers import (
    NOT_MODELLED,
    Host,
    Placement,
    read_lengths,
    read_served_model,
)
from registry.calc.question import Question, Sides
from registry.calc.request import Parameter
from registry.calc.serving_options import CLIENTS, ServingOptions
from registry.calc.touched import Touched
from registry.calc.wording import amount, dtype_text, layout_text
from registry.domain.terms import term_of
from registry.errors import RefusedError
from registry.phrases import Phrase


@dataclass(frozen=True)
class ServeRequest(ServingOptions, options.LayoutOptions):
    model: options.Model
    part: options.Part
    _: KW_ONLY
    concurrency: Annotated[int, Parameter("Requests in flight, on all the chips.", CLIENTS)]


@dataclass(frozen=True)
class ServeAnswer(Answer):
    """`result` is the datasheet's bound, and `corrected` is the prediction."""

    expected_error: ExpectedError | None = None
    """Of the prediction, on runs that its coefficients were not fitted on."""


def serve(catalog: Catalog, request: ServeRequest, sheet: Worksheet) -> Sides[Served]:
    """Latency and throughput under load: a prediction, beside the datasheet's bound."""
    demand = read_served_model(read_model(catalog, request.model, sheet), request, sheet)
    traffic = Traffic(request.concurrency, *read_lengths(catalog, request, demand.load, sheet))
    host = Host.read(catalog, request, demand, catalog.part(request.part), sheet)
    placement = host.place(_choose_layout(host, traffic, request))
    layout = placement.server.layout
    sheet.record(part=host.part.name, chips=layout.chips, concurrency=traffic.concurrency)
    sheet.record(**vars(layout))
    note_split(replace(demand.load, context=traffic.context), layout, sheet)
    predicted, error = _predict(host, placement, traffic, sheet)
    sheet.note(NOT_MODELLED)
    bound = Bound(placement.server, host.usable_bytes).answer(traffic)
    return Sides(bound, predicted, {"expected_error": error})


def _predict(
    host: Host, placement: Placement, traffic: Traffic, sheet: Worksheet
) -> tuple[Served | None, ExpectedError | None]:
    try:
        predictor = Predictor.read(host, placement, sheet)
    except (NoPredictionError, MissingFigureError) as lack:
        sheet.note(f"This is the bound alone, which real engines miss widely: {lack.cause}.")
        return None, None
    if not predictor.server.holds(traffic, predictor.usable_bytes):
        cause = "There is no prediction: after the engine's own reserve, not one request fits."
        sheet.note(Phrase("{cause} Raise {tp} or {memory_fraction}.", cause=cause))
        return None, None
    outside = predictor.outside_fit(traffic)
    sheet.extrapolated += outside
    sheet.note(*outside.values())
    predicted = predictor.answer(traffic)
    if waiting := traffic.concurrency - predicted["batch"]:
        sheet.note(
            f"{waiting:,} requests wait for room, for {amount(predicted['queue_ms'], 'ms')} each. "
            "TPOT may then be too high: shorter prompts would let more requests run at once, and "
            "it is never put below what they would give."
        )
    if predictor.is_held_to_bound(traffic):
        sheet.note(
            "The terms give a time that the datasheet does not allow, so it is held to the bound, "
            "and the error to expect is unknown. Check the terms, and the runs behind them."
        )
        return predicted, None
    return predicted, predictor.expected_error


def _choose_layout(host: Host, traffic: Traffic, request: ServeRequest) -> ParallelLayout:
    def holds(layout: ParallelLayout, usable_bytes: float = host.budget_bytes) -> bool:
        return host.place(layout).server.holds(traffic, usable_bytes)

    def holds_all(layout: ParallelLayout) -> bool:
        """Each request at its longest, which leaves some room for the engine's reserve."""
        server, group, _ = host.place(layout)
        step = server.step(traffic.concurrency, traffic.input_tokens + traffic.output_tokens)
        return step.fits(host.budget_bytes) and not group.needs_fabric

    model = host.demand.load.model
    layout = stated_layout(model, request, holds_all)
    if not holds_all(layout):
        layout = stated_layout(model, request, holds)
    if holds(layout, host.usable_bytes):
        return layout
    step = host.place(layout).server.step(1, traffic.input_tokens + traffic.output_tokens)
    other = holding_layout(model, layout.chips, holds)
    raise RefusedError(
        f"{layout.chips:,} × {host.part.name} cannot hold the weights and one request: each would "
        f"store {step.fullest_chip_bytes / 1e9:,.1f} GB in {host.usable_bytes / 1e9:,.1f} GB",
        layout_advice(other) if other else Phrase("try {quantization}, or a shorter {input}"),
    )


def _title(resolved: Values) -> str:
    where = "{model} on {chips:,} × {part}".format_map(resolved)
    load = "{concurrency:,} clients, {input_tokens:,} tokens in and {output_tokens:,} out"
    return (
        f"{where}{layout_text(resolved)}, {dtype_text(resolved)}, {resolved['engine']}, "
        f"{load.format_map(resolved)}"
    )


def _probes(touched: Touched) -> Iterator[ServeRequest]:
    """On each engine that a changed coefficient is for."""
    for model, part in touched.pairs:
        terms = ((entry, term_of(entry.name)) for entry in touched.entries_for(part))
        moved = [entry for entry, term in terms if term and serve.__name__ in term.readers]
        engines = [name for entry in moved for name in entry.scope.engine or [None]]
        for engine in dict.fromkeys(engines + [None] * touched.moves_datasheet(model, part)):
            yield ServeRequest(model, part, concurrency=32, input=1024, output=1024, engine=engine)
    for model, part, workload in touched.workload_cases():
        yield ServeRequest(model, part, concurrency=32, workload=workload)


QUESTION = Question(
    serve, ServeRequest, Served, _title, _probes, heading="bound", answer=ServeAnswer
)

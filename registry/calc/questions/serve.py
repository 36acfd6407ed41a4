"""Latency and throughput under load."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from registry.calc import options
from registry.calc.answer import Worksheet
from registry.calc.inputs.catalog import Catalog
from registry.calc.inputs.loads import read_model
from registry.calc.question import Question, Sides
from registry.calc.touched import Touched
from registry.domain.terms import GEMM_EPS_MAX, GEMM_M_HALF, term_of
from registry.serving.answering import ServeAnswer, answer_run, run_title
from registry.serving.placing import placed
from registry.serving.predict import Forecaster
from registry.serving.request import PoolOptions, ServingOptions, run_of
from registry.serving.run import DEFAULT_ENGINE
from registry.serving.served import Served


@dataclass(frozen=True)
class ServeRequest(PoolOptions, ServingOptions):
    model: options.Model
    part: options.Part


def serve(catalog: Catalog, request: ServeRequest, sheet: Worksheet) -> Sides[Served]:
    """Latency and throughput under load: a prediction, beside the datasheet's bound."""
    model = read_model(catalog, request.model, sheet, request.quantization)
    forecaster = Forecaster(catalog, request, model, request.like)
    run = run_of(catalog, request, sheet, model=model.name or model.file, hardware=request.part)
    return answer_run(forecaster, placed(forecaster, run, request), request.confidence, sheet)


def _probes(touched: Touched) -> Iterator[ServeRequest]:
    """On each engine that a changed coefficient is for, and over each changed link or store."""
    usual = partial(ServeRequest, concurrency=32, input=1024, output=1024)
    for model, part in touched.pairs:
        terms = ((entry, term_of(entry.name)) for entry in touched.entries_for(part))
        moved = [entry for entry, term in terms if term and serve.__name__ in term.readers]
        engines = [name for entry in moved for name in entry.scope.engine or [None]]
        for engine in dict.fromkeys(engines + [None] * touched.moves_datasheet(model, part)):
            yield usual(model, part, engine=None if engine == DEFAULT_ENGINE else engine)
        if any(term_of(entry.name) in (GEMM_EPS_MAX, GEMM_M_HALF) for entry in moved):
            yield usual(model, part, quantization="fp8")
    groups = (
        (model, case.part, chips, fabric) for model, case, chips, fabric in touched.group_cases()
    )
    for model, part, chips, fabric in dict.fromkeys(groups):
        yield usual(model, part, tp=chips, fabric=fabric)
    for model, part, storage in touched.storage_cases():
        yield usual(model, part, cached_tokens=768, offload=storage)
    for model, part, workload in touched.workload_cases():
        yield ServeRequest(model, part, concurrency=32, workload=workload)


QUESTION = Question(
    serve, ServeRequest, Served, run_title, _probes, heading="bound", answer=ServeAnswer
)

"""Evaluation runs: `evaluations/NAME.yaml`. What a harness measured on a scenario."""

from dataclasses import dataclass

from registry.documents.keys.containers import ListOf
from registry.documents.keys.records import Draft, Record, key
from registry.documents.keys.scalars import Integer, Name, Text
from registry.documents.kind import Entity
from registry.documents.kinds.runs.values import (
    AMOUNT,
    COUNT,
    FRACTION,
    document_record,
    first_repeat,
)


@dataclass(frozen=True, kw_only=True)
class EvaluationPoint:
    """The format does not say whether a latency is a mean or a percentile."""

    concurrency: int = key(Integer(), "The requests in flight; each value once in a run.")
    completed_requests: int | None = key(COUNT, "The requests that ended.", default=None)
    output_tokens_per_sec: float | None = key(AMOUNT, "Output.", unit="tokens/s", default=None)
    input_tokens_per_sec: float | None = key(AMOUNT, "Input.", unit="tokens/s", default=None)
    ttft_ms: float | None = key(AMOUNT, "Time to the first token.", unit="ms", default=None)
    itl_ms: float | None = key(AMOUNT, "Time between tokens; not TPOT.", unit="ms", default=None)
    e2e_ms: float | None = key(AMOUNT, "Time to the last token.", unit="ms", default=None)
    mean_isl: int | None = key(COUNT, "The mean prompt.", unit="tokens", default=None)
    mean_osl: int | None = key(COUNT, "The mean output.", unit="tokens", default=None)
    preemptions: int | None = key(COUNT, "The requests that were put back.", default=None)
    kv_utilization: float | None = key(FRACTION, "The cache's share in use.", default=None)
    prefix_cache_hit_rate: float | None = key(FRACTION, "The share of hits.", default=None)


def _check_point(point: Draft) -> None:
    if "output_tokens_per_sec" in point.values and point.lacks("ttft_ms") and point.lacks("itl_ms"):
        point.warn("output_tokens_per_sec", "the point has a throughput, but no ttft_ms or itl_ms")


@dataclass(frozen=True, kw_only=True)
class Evaluation(Entity):
    """A measured sweep over concurrency."""

    scenario: str = key(Name(), "The scenario that was run.")
    harness: str = key(Text(), "What sent the requests.")
    harness_version: str | None = key(Text(), "Its version.", default=None)
    engine_version: str = key(Text(), "The engine's version in this run.")
    date: str | None = key(Text(), "When it was run.", default=None)
    points: tuple[EvaluationPoint, ...] = key(
        ListOf(Record(EvaluationPoint, rules=_check_point)), "One or more points."
    )


def _check_evaluation(run: Draft) -> None:
    if repeat := first_repeat(point.concurrency for point in run.values.get("points", ())):
        run.error("points", f"two points have a concurrency of {repeat}; keep one")


EVALUATION_KEYS = document_record(Evaluation, "EvaluationRun", _check_evaluation)

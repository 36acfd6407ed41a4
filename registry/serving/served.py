"""The figures of an answer, under their JSON keys."""

from typing import Annotated, Any, NotRequired, TypedDict, cast

from registry.calc.answer import Answer
from registry.calc.question import Label
from registry.serving.bound import Bound
from registry.serving.limits import limited_by, tpot_parts_ms
from registry.serving.predict import Forecast
from registry.serving.replay import Times

_Hidden = Annotated[float | None, Label(None)]


def _cache_label(answer: Answer) -> str | None:
    """In an answer with no times, None does not mean that the cache has no limit."""
    return None if answer.result["tpot_ms"] is None else "KV tokens that fit"


class Latencies(TypedDict):
    """None where there is no such time."""

    tpot_ms: float | None
    tpot_p50_ms: float | None
    tpot_p90_ms: float | None
    tpot_p99_ms: float | None
    ttft_ms: float | None
    ttft_p50_ms: float | None
    ttft_p90_ms: float | None
    ttft_p99_ms: float | None


class Served(TypedDict):
    """The bound has only the keys that are required."""

    tpot_ms: Annotated[float, Label("time per output token (TPOT)", "ms", headline=True)]
    ttft_ms: Annotated[
        float | None, Label("time to first token (TTFT)", "ms", headline=True, when_null="no end")
    ]
    tokens_per_s: Annotated[float, Label("output tokens/s")]
    requests_per_s: Annotated[float, Label("requests/s")]
    max_requests_per_s: Annotated[float, Label("most requests/s")]
    batch: Annotated[int, Label("running at once")]
    kv_tokens: Annotated[int | None, Label(_cache_label, when_null="no limit")]
    tpot_p50_ms: NotRequired[_Hidden]
    tpot_p90_ms: NotRequired[_Hidden]
    tpot_p99_ms: NotRequired[_Hidden]
    ttft_p50_ms: NotRequired[_Hidden]
    ttft_p90_ms: NotRequired[_Hidden]
    ttft_p99_ms: NotRequired[_Hidden]
    in_flight: NotRequired[_Hidden]
    queue_ms: NotRequired[_Hidden]
    overloaded: NotRequired[Annotated[bool, Label(None)]]
    limited_by: NotRequired[Annotated[str, Label(None)]]
    cautious: NotRequired[Annotated[Latencies, Label(None)]]
    tpot_parts_ms: NotRequired[Annotated[dict[str, float], Label(None)]]


def latencies(tpot: Times | None, ttft: Times | None) -> Latencies:
    values = (*(tpot or [None] * 4), *(ttft or [None] * 4))
    return cast(Latencies, dict(zip(Latencies.__annotations__, values, strict=True)))


def bounded(bound: Bound) -> Served:
    return Served(
        tpot_ms=bound.tpot_ms,
        ttft_ms=bound.ttft_ms,
        tokens_per_s=bound.requests_per_s * bound.run.output_tokens,
        requests_per_s=bound.requests_per_s,
        max_requests_per_s=bound.max_requests_per_s,
        batch=bound.batch,
        kv_tokens=bound.kv_tokens,
    )


def predicted(forecast: Forecast, confidence: float) -> Served:
    outcome = forecast.outcome
    figures: dict[str, Any] = {
        **latencies(outcome.tpot, outcome.ttft),
        "tokens_per_s": outcome.requests_per_s * forecast.run.output_tokens,
        "requests_per_s": outcome.requests_per_s,
        "max_requests_per_s": forecast.max_requests_per_s,
        "batch": max(1, round(outcome.running)),
        "kv_tokens": forecast.trial.machine.kv_tokens,
        "in_flight": outcome.in_flight,
        "queue_ms": outcome.queue_ms,
        "overloaded": forecast.is_overloaded,
        "limited_by": limited_by(forecast),
        "cautious": latencies(*forecast.cautious(confidence)),
        "tpot_parts_ms": tpot_parts_ms(forecast),
    }
    return cast(Served, figures)

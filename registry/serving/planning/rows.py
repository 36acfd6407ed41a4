"""A plan under its JSON keys."""

import math
from collections.abc import Iterator
from typing import Annotated, Any, TypedDict, cast

from registry.calc.question import Label
from registry.serving.bound import Bound
from registry.serving.caveats import extrapolated
from registry.serving.error import ExpectedError
from registry.serving.limits import limited_by
from registry.serving.planning.goal import Goal, Miss
from registry.serving.planning.launch import Launch
from registry.serving.planning.search import Verdict
from registry.serving.planning.settings import PlanSettings
from registry.serving.planning.sizing import Sizer
from registry.serving.planning.wariness import causes_of
from registry.serving.predict import Forecast
from registry.serving.run import Run
from registry.serving.served import Latencies, latencies
from registry.serving.trial import FULL


class BestGuess(TypedDict):
    """What the same layout needs if the prediction is right."""

    chips: int
    replicas: int
    prefill_replicas: int | None


class Plan(Latencies, PlanSettings):
    """Its own times are the best guess. Rates and costs are those of all its chips, at the load."""

    part: str
    chips: int
    replicas: int
    tp: int
    dp: int
    ep: int
    pp: int
    prefill_replicas: int | None
    prefill_tp: int | None
    prefill_dp: int | None
    prefill_ep: int | None
    cautious: Latencies
    """The times that meet the limits."""
    best_guess: BestGuess
    concurrency: int
    """The requests in flight on one replica."""
    tokens_per_s: float
    requests_per_s: float
    max_requests_per_s: float
    """What it can sustain, whatever the times."""
    max_load: float
    """A rate, or a number of clients, at which it still meets the limits."""
    headroom_pct: float
    first_miss: Miss | None
    """What it misses first as the load grows."""
    limited_by: str
    cost_per_hour: float | None
    cost_per_million_tokens: float | None
    methods: list[str]
    """Those of the coefficients that predict it, such as `calibrated` or `transferred`."""
    like: str | None
    rescaled: bool
    """Whether the user's own runs adjust the prediction."""
    slow_elsewhere: bool
    """Whether its margin includes the slowdown of their runs in another layout or load."""
    expected_error: ExpectedError | None
    within_error: list[str]
    """The limits that its best guess meets by less than the median error."""
    extrapolated: list[str]
    launch: Launch


class Exclusion(TypedDict):
    part: str
    reason: str
    verdict: Verdict
    """`unknown` if nothing could be predicted, and `unsure` if only the best guess is in time."""


class Plans(TypedDict):
    plans: Annotated[list[Any], Label(None)]
    excluded: Annotated[list[Exclusion], Label(None)]


def plan_row(
    sizer: Sizer, run: Run, settings: PlanSettings, launch: Launch, price: float | None
) -> Plan:
    forecast, guess, headroom = (
        sizer.forecast(run, FULL),
        sizer.best_guess(run),
        sizer.headroom(run),
    )
    outcome = forecast.outcome
    tokens_per_s = outcome.requests_per_s * run.output_tokens
    hourly = None if price is None else price * run.chips
    row = {
        **_layout(run),
        **latencies(outcome.tpot, outcome.ttft),
        "cautious": latencies(*sizer.goal.cautious(forecast)),
        "best_guess": {key: getattr(guess, key) for key in BestGuess.__annotations__},
        "concurrency": math.ceil((run.concurrency or outcome.in_flight or 1) / run.replicas),
        "tokens_per_s": tokens_per_s,
        "requests_per_s": outcome.requests_per_s,
        "max_requests_per_s": forecast.max_requests_per_s,
        "max_load": headroom.load,
        "headroom_pct": round(
            100 * (headroom.load / (run.request_rate or run.concurrency or 1) - 1), 1
        ),
        "first_miss": headroom.miss,
        "limited_by": limited_by(forecast),
        "cost_per_hour": hourly,
        "cost_per_million_tokens": hourly and hourly / (tokens_per_s * 3600) * 1e6,
        **settings,
        "methods": sorted({entry.method for entry in forecast.entries}),
        "like": forecast.fitted.lender,
        "rescaled": bool(forecast.adjustment.entries),
        "slow_elsewhere": sizer.goal.has_margin and bool(causes_of(forecast)),
        "expected_error": forecast.expected_error,
        "within_error": list(_within_error(sizer.goal, forecast)),
        "extrapolated": extrapolated(forecast),
        "launch": launch,
    }
    return cast(Plan, row)


def bound_row(bound: Bound) -> dict[str, Any]:
    """No engine reaches it, so it has no cost and no commands."""
    run = bound.run
    return _layout(run) | {
        "concurrency": math.ceil((run.concurrency or bound.batch) / run.replicas),
        "tpot_ms": bound.tpot_ms,
        "ttft_ms": bound.ttft_ms,
        "tokens_per_s": bound.requests_per_s * run.output_tokens,
        "requests_per_s": bound.requests_per_s,
        **dict.fromkeys(("cost_per_hour", "cost_per_million_tokens", "expected_error")),
        **{key: [] for key in ("methods", "within_error", "extrapolated")},
        "rescaled": False,
    }


def _layout(run: Run) -> dict[str, Any]:
    keys = ["chips", "replicas", "tp", "dp", "ep", "pp"]
    keys += ["prefill_replicas", "prefill_tp", "prefill_dp", "prefill_ep"]
    return {"part": run.hardware} | {key: getattr(run, key) for key in keys}


def _within_error(goal: Goal, forecast: Forecast) -> Iterator[str]:
    error, outcome = forecast.expected_error, forecast.outcome
    if not (error and outcome.ttft):
        return
    if goal.limited(outcome.tpot) > goal.tpot_ms * (1 - error["tpot_median_pct"] / 100):
        yield "tpot_ms"
    if goal.ttft_ms and goal.limited(outcome.ttft) > goal.ttft_ms * (
        1 - error["ttft_median_pct"] / 100
    ):
        yield "ttft_ms"

"""The error that an answer states, and the times that a real run stays under.

The logarithm of measured over predicted time is taken to follow a Laplace distribution. Its scale
grows with each doubt about the answer, by terms that were fitted to held-out runs.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple, Self, TypedDict

from registry.domain.serving_terms import (
    DOUBT_TERMS,
    DOUBTS,
    MARGIN_TERMS,
    OPEN_LOOP_TERMS,
    TAIL_TERMS,
)
from registry.domain.term import Term
from registry.serving.reach import Reach, inputs_of
from registry.serving.replay import Times
from registry.serving.run import Run
from registry.serving.trial import Outcome, Trial

DEFAULT_CONFIDENCE = 0.9
PROBE = 1.15
"""A second replay, with steps this many times as long, shows how near a knee the load is."""
_STEEPEST, _CROWD, _WIDEST = 8, 64, 2

Doubts = dict[str, float]


class ExpectedError(TypedDict):
    tpot_median_pct: float
    tpot_p90_pct: float
    ttft_median_pct: float
    ttft_p90_pct: float


class Standing(NamedTuple):
    """How a run's terms stand to the runs that they were fitted on."""

    part: Reach
    vendor: Reach
    is_borrowed: bool = False
    is_foreign: bool = False


@dataclass(frozen=True)
class Uncertainty:
    """That of one time in one answer, as scales of the logarithm."""

    scale: float
    tail: float
    """That of the 99th percentile."""
    step: float
    """That of a step alone, before the load magnifies it."""
    margin: float = 1
    """How much wider the slow side is."""

    @classmethod
    def of(cls, time: str, doubts: Doubts, values: Mapping[Term, float], run: Run) -> Self:
        factor = values[OPEN_LOOP_TERMS[time]] if run.request_rate else 1
        parts = {name: factor * values[DOUBT_TERMS[time, name]] * doubts[name] for name in DOUBTS}

        def without(*names: str) -> float:
            return min(_WIDEST, math.hypot(*(parts[name] for name in parts if name not in names)))

        tail = without() * values[TAIL_TERMS[time, run.states_spread]]
        return cls(without(), tail, without("knee"), values[MARGIN_TERMS[time]])

    def error_pct(self, share: float) -> float:
        """What |predicted / measured − 1| stays within, for that share of runs."""
        low, high, power = 0.0, 1e3, 1 / max(self.scale, 1e-9)
        for _ in range(36):
            error = (low + high) / 2
            beyond = ((1 + error) ** -power + max(0, 1 - error) ** power) / 2
            low, high = (error, high) if 1 - beyond < share else (low, error)
        return round(100 * high, 2)

    def cautious(self, times: Times, confidence: float) -> Times:
        scales = self.scale, self.scale, (self.scale + self.tail) / 2, self.tail
        factors = (self.factor(scale, confidence) for scale in scales)
        return Times(*(time * factor for time, factor in zip(times, factors, strict=True)))

    def factor(self, scale: float, confidence: float) -> float:
        """What a real time over the predicted one stays under, with that probability."""
        return math.exp(-self.margin * scale * math.log(2 * (1 - confidence)))


def expected_error(tpot: Uncertainty, ttft: Uncertainty) -> ExpectedError:
    return ExpectedError(
        tpot_median_pct=tpot.error_pct(0.5),
        tpot_p90_pct=tpot.error_pct(0.9),
        ttft_median_pct=ttft.error_pct(0.5),
        ttft_p90_pct=ttft.error_pct(0.9),
    )


def doubts_about(
    trial: Trial, outcome: Outcome, slower: Outcome, standing: Standing
) -> dict[str, Doubts]:
    """For each time, the size of each doubt. `slower` is the outcome with steps `PROBE` as long."""
    run, inputs = trial.run, inputs_of(trial, outcome)
    in_flight = (outcome.in_flight or math.inf) / trial.copies
    shared = {
        "engine": 1,
        "part": 1,
        "borrowed": standing.is_borrowed,
        "foreign": standing.is_foreign,
        "near": math.sqrt(standing.part.distance(inputs)),
        "far": math.sqrt(standing.vendor.distance(inputs) + bool(run.cached_tokens)),
        "queue": in_flight > 0.9 * trial.seats,
        "crowd": math.log2(max(1, inputs["requests"] / _CROWD)),
        "burst": bool(run.requests and not run.request_rate),
        "pools": bool(run.prefill_replicas),
        "drafts": bool(run.draft_tokens),
        "layers": "recurrent_or_sparse_layers" in inputs,
    }
    return {
        "tpot": shared | {"knee": _steepness(outcome.tpot, slower.tpot)},
        "ttft": shared | {"knee": _steepness(outcome.ttft, slower.ttft)},
    }


def _steepness(times: Times | None, slower: Times | None) -> float:
    """How much faster than in proportion the mean grows with the time of a step."""
    if not (times and slower):
        return _STEEPEST
    return min(max(0, math.log(slower.mean / times.mean) / math.log(PROBE) - 1), _STEEPEST)

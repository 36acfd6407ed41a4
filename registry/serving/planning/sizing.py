"""How many replicas a layout needs, and how much more load they can take."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from registry.calc.options import MOST_BATCH
from registry.serving.bound import Bound
from registry.serving.planning.counting import fewest
from registry.serving.planning.goal import BEST_GUESS, Goal, Miss
from registry.serving.predict import Forecast, Forecaster
from registry.serving.run import MOST_RATE, Run
from registry.serving.system import System
from registry.serving.trial import FULL, ROUGH, Effort

ROUGH_STRIDE, ROUGH_SLACK = 0.2, 0.04
_IDLEST = 20
"""No plan has more replicas than this for each request in flight."""
_MORE_LOAD = (1.02, 1.05, 1.1, 1.15, 1.2, 1.3, 1.4, 1.5, 1.75, 2, 2.5, 3, 4, 6, 10, 20, 50, 100)


class Headroom(NamedTuple):
    load: float
    """A rate or a number of clients that still meets the limits."""
    miss: Miss | None
    """What a little more misses. None if nothing that was tried does."""


@dataclass(frozen=True)
class Sizer:
    goal: Goal
    forecast: Callable[[Run, Effort], Forecast]

    @classmethod
    def of(cls, forecaster: Forecaster, goal: Goal) -> "Sizer":
        """It keeps every forecast, so that none is replayed twice."""
        return cls(goal, cache(lambda run, effort: forecaster.forecast(run, effort=effort)))

    @property
    def guessing(self) -> "Sizer":
        """The same with no margin."""
        return replace(self, goal=replace(self.goal, confidence=BEST_GUESS))

    def meets(self, run: Run, effort: Effort = FULL) -> bool:
        return not self.goal.missed_by(self.forecast(run, effort))

    def strain(self, run: Run, effort: Effort = FULL) -> float:
        return self.goal.strain(*self.goal.cautious(self.forecast(run, effort)))

    def resized(
        self, run: Run, pool: str, most: int, effort: Effort = FULL, stride: float = 0
    ) -> Run | None:
        """With the fewest replicas, searched from the count in its field `pool`."""

        def sized(count: int) -> Run:
            return replace(run, **{pool: count})  # type: ignore[arg-type]

        slack = 0 if effort is FULL else ROUGH_SLACK
        count = fewest(
            lambda n: self.meets(sized(n), effort), getattr(run, pool), most, stride, slack
        )
        return sized(count) if count else None

    def trimmed(self, run: Run, effort: Effort = FULL, stride: float = 0) -> Run:
        """A run that meets the limits, with no replica to spare in any pool."""
        pools = ["replicas", "prefill_replicas"] if run.prefill_replicas else ["replicas"]
        while True:
            before = run
            for pool in pools:
                run = self.resized(run, pool, getattr(run, pool), effort, stride) or run
            if run == before or not run.prefill_replicas or effort is ROUGH:
                return run
            stride = 0

    def best_guess(self, run: Run) -> Run:
        """The same layout, with as many replicas as it needs if the prediction is right."""
        if self.goal.confidence <= BEST_GUESS:
            return run
        rough = self.guessing.trimmed(run, ROUGH, ROUGH_STRIDE)
        for pool in ("replicas", "prefill_replicas"):
            if getattr(run, pool) and (
                found := self.guessing.resized(rough, pool, getattr(run, pool))
            ):
                return self.guessing.trimmed(found)
        return self.guessing.trimmed(run)

    def headroom(self, run: Run) -> Headroom:
        load = run.request_rate or run.concurrency or 1
        if run.request_rate:
            loads = [min(load * factor, MOST_RATE) for factor in _MORE_LOAD]
            runs = [replace(run, request_rate=rate) for rate in loads]
        else:
            clients = [min(math.ceil(load * factor), MOST_BATCH) for factor in _MORE_LOAD]
            loads, runs = [*clients], [replace(run, concurrency=n) for n in clients]
        guess = sum(factor < 1 + 0.5 / run.replicas for factor in _MORE_LOAD)
        first = fewest(lambda n: not self.meets(runs[n - 1]), guess, len(runs))
        if first is None:
            return Headroom(loads[-1], None)
        miss = self.goal.missed_by(self.forecast(runs[first - 1], FULL))
        return Headroom([load, *loads][first - 1], miss)


def most_replicas(bound: Bound) -> int:
    """So many copies of a bound's one replica that more would hardly shorten a time."""
    run = bound.run
    if not run.request_rate:
        return run.concurrency or 1
    alone_s = (bound.ttft_ms + run.output_tokens * bound.tpot_at(1)) / 1e3
    return min(math.ceil(_IDLEST * run.request_rate * alone_s) + 1, MOST_BATCH)


def least_bound(goal: Goal, system: System, run: Run) -> Bound | None:
    """With the fewest replicas that the datasheet allows. `system` is that of one replica."""

    def bound(count: int) -> Bound:
        return Bound(replace(system, replicas=count), replace(run, replicas=count))

    one = bound(1)
    most = most_replicas(one)
    if not goal.is_allowed_by(bound(most)):
        return None
    guess = math.ceil((run.request_rate or 0) / one.max_requests_per_s)
    return bound(fewest(lambda count: goal.is_allowed_by(bound(count)), guess, most) or most)

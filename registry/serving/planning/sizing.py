"""How many replicas a layout needs, and how much more load they can take."""

import math
from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple

from registry.calc.answer import Worksheet
from registry.calc.options import MOST_BATCH
from registry.serving.bound import Bound
from registry.serving.planning.counting import fewest
from registry.serving.planning.goal import BEST_GUESS, Goal, Miss
from registry.serving.planning.wariness import SlowRuns
from registry.serving.predict import Forecast, Forecaster
from registry.serving.run import MOST_RATE, Run
from registry.serving.system import System
from registry.serving.trial import FULL, ROUGH, Effort

_ROUGH_SLACK = 0.1
_IDLEST = 20
"""No plan has more replicas than this for each request in flight."""
_WHOLE, _HEADROOM_SLACK = 1000, 0.03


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
        """The forecaster keeps the forecasts, so that no other goal replays them again."""

        def forecast(run: Run, effort: Effort) -> Forecast:
            def read(_: Worksheet) -> Forecast:
                usual = forecaster.forecast(run, None, effort)
                return SlowRuns.of(forecaster, usual).heeded_by(usual)

            return forecaster.remembered(("forecast", run, effort), read, None)

        return cls(goal, forecast)

    @property
    def guessing(self) -> "Sizer":
        """The same with no margin."""
        return replace(self, goal=replace(self.goal, confidence=BEST_GUESS))

    def strain(self, run: Run, effort: Effort = FULL) -> float:
        return self.goal.strain(self.forecast(run, effort)).share

    def meets(self, run: Run, effort: Effort = FULL) -> bool:
        return self.strain(run, effort) <= 1

    def smallest(
        self, sized: Callable[[int], Run], guess: int, most: int, effort: Effort
    ) -> Run | None:
        """Of a family of runs that grow with a count, the first that meets the limits."""
        slack = 0 if effort is FULL else _ROUGH_SLACK
        count = fewest(lambda n: self.strain(sized(n), effort), guess, most, slack)
        return sized(count) if count else None

    def resized(self, run: Run, pool: str, most: int, effort: Effort = FULL) -> Run | None:
        """With the fewest replicas, searched from the count in its field `pool`."""
        return self.smallest(partial(with_count, run, pool), getattr(run, pool), most, effort)

    def trimmed(self, run: Run, effort: Effort = FULL) -> Run:
        """A run that meets the limits, with no replica to spare in any pool."""
        before = run
        for pool in _pools(run):
            run = self.resized(run, pool, getattr(run, pool), effort) or run
        is_settled = run.prefill_replicas == before.prefill_replicas or effort is ROUGH
        return run if is_settled else self.trimmed(run)

    def best_guess(self, run: Run) -> Run:
        """The same layout, with as many replicas as it needs if the prediction is right."""
        guessing = self.guessing
        if not self.goal.has_margin:
            return run
        if not run.prefill_replicas:
            guess = replace(run, replicas=round(run.replicas / self.goal.usual_margin))
            return guessing.resized(guess, "replicas", run.replicas) or run

        def shrunk(count: int) -> Run:
            return in_ratio(run, run.replicas, run.prefill_replicas or 1, count)

        most = max(run.replicas, run.prefill_replicas)
        guess = guessing.smallest(shrunk, round(most / self.goal.usual_margin), most, FULL) or run
        return guessing.trimmed(guess)

    def headroom(self, run: Run) -> Headroom:
        """A load is searched for as a count: the run's own is that many thousandths of it."""
        failed: dict[int, Miss] = {}

        def strain(share: int) -> float:
            found = self.goal.strain(self.forecast(_loaded(run, _WHOLE / share), FULL))
            failed.update({share: found.limit} if found.share > 1 else {})
            return found.share

        # One replica fewer misses, so the same growth of the load will too.
        least = 1 - 1 / run.replicas if not run.prefill_replicas else 0
        guess = min(max(self.strain(run) ** 0.7, least), 1 - _HEADROOM_SLACK)
        share = fewest(strain, math.ceil(guess * _WHOLE), _WHOLE, _HEADROOM_SLACK) or _WHOLE
        most = _loaded(run, _WHOLE / share)
        return Headroom(
            most.request_rate or most.concurrency or 0, failed.get(max(failed, default=0))
        )


def _loaded(run: Run, factor: float) -> Run:
    """With that many times its load, as a round figure."""
    if not run.request_rate:
        return replace(run, concurrency=min(int((run.concurrency or 1) * factor), MOST_BATCH))
    rate = max(float(f"{run.request_rate * factor:.3g}"), run.request_rate)
    return replace(run, request_rate=min(rate, MOST_RATE)) if factor > 1 else run


def with_count(run: Run, pool: str, count: int) -> Run:
    counts: dict[str, Any] = {pool: count}
    return replace(run, **counts)


def in_ratio(run: Run, decoders: float, prefillers: float, count: int) -> Run:
    """With its pools in that ratio, and `count` replicas in the larger."""
    larger = max(decoders, prefillers)
    decode, prefill = (max(1, math.ceil(count * n / larger - 1e-9)) for n in (decoders, prefillers))
    return replace(run, replicas=decode, prefill_replicas=prefill)


def _pools(run: Run) -> list[str]:
    return ["replicas", "prefill_replicas"] if run.prefill_replicas else ["replicas"]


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
    least = min(max(1, math.ceil((run.request_rate or 0) / one.max_requests_per_s)), most)
    if goal.is_allowed_by(first := bound(least)):
        return first
    counts = range(least + 1, most + 1)
    return bound(counts[bisect_left(counts, True, key=lambda n: goal.is_allowed_by(bound(n)))])

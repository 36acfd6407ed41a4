"""A plan's limits, and whether a forecast or a bound meets them."""

import math
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from registry.serving.bound import Bound
from registry.serving.error import Uncertainty
from registry.serving.predict import Forecast
from registry.serving.replay import Times
from registry.serving.trial import ROUGH, Trial

BEST_GUESS = 0.5
ASSUMED = {
    "tpot": Uncertainty(scale=0.4, tail=0.65, step=0.35),
    "ttft": Uncertainty(scale=0.7, tail=0.85, step=0.6),
}
"""For terms with no known error. It is wider than that of a fitted part, away from a knee."""

Miss = Literal["tpot_ms", "ttft_ms", "capacity"]


class Strain(NamedTuple):
    """The time that is nearest to its limit, or farthest past it."""

    share: float
    limit: Miss


@dataclass(frozen=True)
class Goal:
    tpot_ms: float
    ttft_ms: float | None
    percentile: int | None
    confidence: float

    @property
    def has_margin(self) -> bool:
        return self.confidence > BEST_GUESS

    def limited(self, times: Times) -> float:
        """The statistic that the limits are on."""
        time: float = getattr(times, f"p{self.percentile}" if self.percentile else "mean")
        return time

    def cautious(self, forecast: Forecast) -> tuple[Times | None, Times | None]:
        return forecast.cautious(self.confidence, ASSUMED)

    def strain(self, forecast: Forecast) -> Strain:
        """It meets the limits if the share is at most 1. What needs fewer replays comes first."""
        if not self._seats_its_clients(forecast) or forecast.is_overloaded:
            return Strain(math.inf, "capacity")
        if self._parks_its_clients(forecast):
            return Strain(math.inf, "capacity")
        share, limit = self._strain(forecast.outcome.tpot, forecast.outcome.ttft)
        if share > 1:
            return Strain(share * self.usual_margin, limit)
        return self._strain(*self.cautious(forecast))

    @property
    def usual_margin(self) -> float:
        """About what caution multiplies a time by. It only guides the search."""
        return math.pow(2 * (1 - self.confidence), -0.4 if self.percentile else -0.25)

    def is_allowed_by(self, bound: Bound) -> bool:
        run = bound.run
        return (
            bound.ttft_ms <= (self.ttft_ms or math.inf)
            and bound.tpot_ms <= self.tpot_ms
            and (bool(self.ttft_ms) or bound.room >= (run.concurrency or 0))
            and bound.max_requests_per_s >= (run.request_rate or 0)
        )

    def _strain(self, tpot: Times | None, ttft: Times | None) -> Strain:
        if not (tpot and ttft):
            return Strain(math.inf, "capacity")
        return max(
            Strain(self.limited(tpot) / self.tpot_ms, "tpot_ms"),
            Strain(self.limited(ttft) / (self.ttft_ms or math.inf), "ttft_ms"),
        )

    def _seats_its_clients(self, forecast: Forecast) -> bool:
        """Clients may wait for the cache only where a limit on TTFT says for how long."""
        trial, system = forecast.trial, forecast.trial.machine.system
        ranks = system.replicas * system.pool.layout.dp
        seats = ranks * system.settings(system.pool).max_num_seqs
        most = seats if self.ttft_ms else int(trial.seats) * trial.copies
        return (forecast.run.concurrency or 0) <= most

    def _parks_its_clients(self, forecast: Forecast) -> bool:
        """A starved prefill pool meets any limit on TPOT, since clients wait more than they run."""
        run = forecast.run
        if self.ttft_ms or run.request_rate or not run.prefill_replicas:
            return False
        alone = Trial(forecast.trial.machine, replace(run, concurrency=1, requests=1), ROUGH)
        loaded, idle = forecast.outcome, replace(forecast, trial=alone).outcome
        if not (loaded.ttft and idle.ttft):
            return False
        waiting_ms = loaded.ttft.mean - idle.ttft.mean
        return waiting_ms > idle.ttft.mean + (run.output_tokens - 1) * loaded.tpot.mean

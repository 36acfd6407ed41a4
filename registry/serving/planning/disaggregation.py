"""The search for a prefill pool and a decode pool: their layouts, and the ratio of their sizes.

Each layout is first rated alone in each role, by its steps. The best pairs are then replayed.
"""

import math
from bisect import bisect_left
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import product
from typing import NamedTuple

from registry.calc.options import MOST_BATCH
from registry.errors import RefusedError
from registry.phrases import Phrase
from registry.serving.intake import full_pass, prefill_ms
from registry.serving.planning.layouts import USUAL_CHIPS, WIDE_CHIPS, linked_chips
from registry.serving.planning.search import Candidate, NoPlanError, PartSearch
from registry.serving.planning.sizing import in_ratio, with_count
from registry.serving.run import Run
from registry.serving.step import Pass, step_ms
from registry.serving.trial import FULL, ROUGH, Effort

_UNTRIMMED = 1.5
"""Pools in a guessed ratio may have this many times the chips that they come to need."""
_HOPEFUL = 0.7
"""Or they may come to need only this share of what their steps say."""
_MOST_GROWTH = 8


class Need(NamedTuple):
    """The replicas of one layout that one pool needs, by its steps alone."""

    run: Run
    replicas: float

    @property
    def chips(self) -> float:
        """Of two that need the same whole replicas, the less busy comes first."""
        return self.run.chips * (math.ceil(self.replicas) + self.replicas / 100)


@dataclass
class PoolSearch:
    part: PartSearch
    breadth: int
    """The layouts of each pool that are replayed."""
    _lack: RefusedError | None = None

    def plans(self, rivals: list[Run]) -> list[Run]:
        """`rivals` are the part's colocated plans."""
        sizes: tuple[int, ...] = USUAL_CHIPS + WIDE_CHIPS
        if not self.part.host.is_mixture and any(map(self.part.candidates, USUAL_CHIPS)):
            sizes = USUAL_CHIPS
        most = min(self._linked, self.part.ceiling(rivals))
        candidates = [each for n in sizes if n < most for each in self.part.candidates(n)]
        decoders = self._best([*map(self._decoders, candidates)])
        prefillers = self._best([self._prefillers(it) for it in candidates if it.run.pp == 1])
        found: list[Run] = []
        for (i, decode), (j, prefill) in product(enumerate(decoders), enumerate(prefillers)):
            if i + j < self.breadth + (not found):
                try:
                    found += filter(
                        None, [self._rough(decode, prefill, self.part.ceiling(rivals + found))]
                    )
                except RefusedError as lack:
                    self._lack = lack
        confirmed: list[Run] = []
        for run in sorted(found, key=lambda run: run.chips):
            if run.chips < min((other.chips for other in confirmed), default=math.inf):
                confirmed += filter(None, [self._confirmed(run)])
        return confirmed

    def why_none(self) -> NoPlanError:
        if self._lack:
            return NoPlanError("unknown", self._lack.cause, self._lack.hint or "")
        if not self.part.is_predicted():
            return self.part.why_none()
        cause = "no prefill pool and decode pool were found that meet the limits"
        if self.part.run.fabric and self._linked > USUAL_CHIPS[-1]:
            return NoPlanError("no", cause)
        hint = Phrase("pools on more chips need a {fabric}")
        if not (self.part.run.gpus_per_node or self.part.host.part.number("GPUsPerNode")):
            hint = Phrase("pools on more chips need {gpus_per_node} and a {fabric}")
        return NoPlanError("no", f"{cause} on {self._linked:,} chips", hint)

    @cached_property
    def _linked(self) -> int:
        return linked_chips(self.part.host, self.part.run)

    @property
    def _margin(self) -> float:
        return self.part.sizer.goal.usual_margin

    def _best(self, needs: list[Need | None]) -> list[Need]:
        fitting = (need for need in needs if need and need.chips < self._linked)
        return sorted(fitting, key=lambda need: need.chips)[: self.breadth + 1]

    def _decoders(self, candidate: Candidate) -> Need | None:
        run, forecast = candidate.run, self.part.sizer.forecast(candidate.run, ROUGH)
        timer, rule, _ = forecast.trial.parts(forecast.fitted.terms, forecast.adjustment.slowdown)

        def tpot_ms(batch: int) -> float:
            return step_ms(timer, Pass(float(batch), run.context)) / rule.accepted

        batches, limit = range(1, int(forecast.trial.seats) + 1), self.part.sizer.goal.tpot_ms
        if tpot_ms(1) > limit:
            return None
        batch = max(1, bisect_left(batches, limit / self._margin, key=tpot_ms))
        rate = run.request_rate or 0
        running = run.concurrency or rate * run.output_tokens * tpot_ms(batch) / 1e3
        return Need(run, running / batch)

    def _prefillers(self, candidate: Candidate) -> Need | None:
        run, forecast = candidate.run, self.part.sizer.forecast(candidate.run, ROUGH)
        goal, cached = self.part.sizer.goal, run.cached_tokens or 0
        *_, intake = forecast.trial.parts(forecast.fitted.terms, forecast.adjustment.slowdown)
        full = full_pass(intake, run.fresh_tokens)
        each_ms = prefill_ms(intake, run.fresh_tokens, cached, full) / full
        alone_ms = prefill_ms(intake, run.fresh_tokens, cached, 1)
        if alone_ms > (limit := goal.ttft_ms or math.inf):
            return None
        # A queue's wait grows as 1 / (1 − its load), so a slow pass leaves room for little load.
        load = max(0.1, 1 - alone_ms * self._margin**2 / limit)
        request_ms = alone_ms + run.output_tokens * goal.tpot_ms / self._margin
        rate = run.request_rate or 1e3 * (run.concurrency or 1) / request_ms
        return Need(run, rate * each_ms / 1e3 / load)

    def _rough(self, decode: Need, prefill: Need, ceiling: float) -> Run | None:
        """Both pools grow in the ratio of their needs. Then each gives up what it can spare."""
        own = prefill.run
        run = replace(
            decode.run,
            **{f"prefill_{name}": size for name, size in vars(own.layout).items()},
            prefill_replicas=1,
            max_num_batched_tokens=own.max_num_batched_tokens,
            memory_fraction=min(decode.run.memory_fraction or 1, own.memory_fraction or 1),
        )
        if run.chips > self._linked or _HOPEFUL * (decode.chips + prefill.chips) > ceiling:
            return None
        if not self.part.forecaster.machine(run).holds(run.longest_tokens):
            return None
        grown = self._grown(run, decode.replicas, prefill.replicas, ceiling * _UNTRIMMED, ROUGH)
        if not grown:
            return None
        trimmed = self.part.sizer.trimmed(grown, ROUGH)
        return self._traded(trimmed, ROUGH) if trimmed.chips <= ceiling else None

    def _confirmed(self, run: Run) -> Run | None:
        sizer = self.part.sizer
        grown = run if sizer.meets(run) else None
        grown = grown or self._grown(run, run.replicas, run.prefill_replicas or 1, math.inf, FULL)
        return grown and self._traded(sizer.trimmed(grown), FULL)

    def _grown(
        self, run: Run, decoders: float, prefillers: float, ceiling: float, effort: Effort
    ) -> Run | None:
        sized, guess = (
            partial(in_ratio, run, decoders, prefillers),
            math.ceil(max(decoders, prefillers)),
        )
        counts = range(1, min(_MOST_GROWTH * guess, MOST_BATCH) + 1)
        most = bisect_left(counts, True, key=lambda n: sized(n).chips > min(ceiling, self._linked))
        return self.part.sizer.smallest(sized, guess, most, effort) if most else None

    def _traded(self, run: Run, effort: Effort) -> Run:
        """One pool a little larger may let the other shrink by more."""
        assert run.prefill_layout
        assert run.prefill_replicas
        prefill = run.prefill_replicas * run.prefill_layout.chips
        pools = {
            "replicas": (run.chips - prefill) // run.replicas,
            "prefill_replicas": run.prefill_layout.chips,
        }
        for grows, shrinks in (list(pools), reversed(pools)):
            more = math.ceil(getattr(run, grows) / 10)
            left = getattr(run, shrinks) - more * pools[grows] // pools[shrinks] - 1
            other = with_count(with_count(run, grows, getattr(run, grows) + more), shrinks, left)
            if left > 0 and self.part.sizer.meets(other, effort):
                return self._traded(self.part.sizer.trimmed(other, effort), effort)
        return run

"""The search of one part's layouts for the plans with the fewest chips."""

import math
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple

from registry.calc.answer import Worksheet
from registry.calc.options import MOST_BATCH
from registry.calc.wording import amount
from registry.documents.problems import counted
from registry.errors import RefusedError
from registry.phrases import Phrase
from registry.serving.bound import Bound
from registry.serving.planning.layouts import (
    USUAL_CHIPS,
    WIDE_CHIPS,
    how_to_link_more,
    linked_chips,
    replicas_of,
)
from registry.serving.planning.settings import with_settings
from registry.serving.planning.sizing import Sizer, least_bound, most_replicas
from registry.serving.predict import Forecaster
from registry.serving.run import Run
from registry.serving.system import Host
from registry.serving.trial import ROUGH

Verdict = Literal["no", "unsure", "unknown", "unpriced"]
_NOISE = 1.05
"""A rough search may give this many times the chips of a full one."""


class NoPlanError(RefusedError):
    """Why a part has no plan."""

    def __init__(self, verdict: Verdict, cause: str, hint: str = "") -> None:
        super().__init__(cause, hint)
        self.verdict: Verdict = verdict


class Candidate(NamedTuple):
    """A layout that holds the longest request, and that terms predict."""

    run: Run
    """On one replica, with the engine's settings stated."""
    least: int
    most: int


@dataclass
class PartSearch:
    forecaster: Forecaster
    sizer: Sizer
    run: Run
    """The traffic and the engine on this part, in no layout yet."""
    spread: float
    """Plans are kept that have up to this many times the chips of the part's best."""
    sheet: Worksheet = field(default_factory=Worksheet)
    """What the layouts that could not be predicted lacked."""
    _bounds: dict[int, list[Bound]] = field(default_factory=dict)
    _candidates: dict[int, list[Candidate]] = field(default_factory=dict)
    _too_slow: list[Bound] = field(default_factory=list)
    _lacks: list[RefusedError] = field(default_factory=list)

    @cached_property
    def host(self) -> Host:
        host = self.forecaster.host(self.run)
        if self.run.engine_name == "trtllm" and host.part.vendor not in (None, "nvidia"):
            raise NoPlanError("no", "TensorRT-LLM runs only on NVIDIA's parts")
        return host

    def bound(self) -> Bound:
        """With the fewest chips that the datasheet allows, with no prefill pool."""
        found: list[Bound] = []
        for chips in (*USUAL_CHIPS, *WIDE_CHIPS):
            if not found or chips < found[0].run.chips:
                found = sorted(found + self._allowed(chips), key=lambda bound: bound.run.chips)
        if not found:
            raise self.why_none()
        return found[0]

    def is_predicted(self) -> bool:
        return any(map(self.candidates, (*USUAL_CHIPS, *WIDE_CHIPS)))

    def colocated(self) -> list[Run]:
        """Past 8 chips, a wider replica is tried only while the widest so far is the best."""
        found: list[Run] = []
        for sizes in (USUAL_CHIPS[:-1], *zip((USUAL_CHIPS[-1], *WIDE_CHIPS))):
            best = min(found, key=_chips, default=None)
            is_too_wide = best and sizes[0] > max(2 * best.chips // best.replicas, USUAL_CHIPS[-1])
            if is_too_wide or sizes[0] > self.ceiling(found):
                break
            candidates = [each for chips in sizes for each in self.candidates(chips)]
            for start, most in sorted(map(self._start, candidates), key=lambda it: it[0].chips):
                found += filter(None, [self._rough(start, most, _NOISE * self.ceiling(found))])
        confirmed: list[Run] = []
        for run in sorted(found, key=lambda run: (run.chips, self.sizer.strain(run, ROUGH))):
            # Its rough count may be one too many.
            if run.chips * (1 - 1 / max(run.replicas, 10)) < self.ceiling(confirmed):
                most = most_replicas(self.forecaster.bound(replace(run, replicas=1)))
                most = min(most, _affordable(run, self.ceiling(confirmed) - 1e-3))
                if most and (sized := self.sizer.resized(run, "replicas", most)):
                    confirmed.append(sized)
        return confirmed

    def ceiling(self, found: list[Run]) -> float:
        """The most chips that are still of interest."""
        return self.spread * min(map(_chips, found), default=math.inf)

    def candidates(self, chips: int) -> list[Candidate]:
        """A layout that lacks a term or a figure must not put out the part's other layouts."""
        if chips not in self._candidates:
            self._candidates[chips] = []
            for bound in self._allowed(chips):
                one = replace(bound.system, replicas=1)
                run = with_settings(replace(bound.run, replicas=1), one)
                try:
                    if self.forecaster.machine(run).holds(run.longest_tokens):
                        self.forecaster.forecast(run, self.sheet)
                        most = most_replicas(Bound(one, run))
                        self._candidates[chips].append(Candidate(run, bound.run.replicas, most))
                except RefusedError as lack:
                    self._lacks.append(lack)
        return self._candidates[chips]

    def why_none(self) -> NoPlanError:
        goal, linked = self.sizer.goal, linked_chips(self.host, self.run)
        widest = counted(max(n for n in (*USUAL_CHIPS, *WIDE_CHIPS) if n <= linked), "chip")
        hint = how_to_link_more(self.host, self.run) if linked < WIDE_CHIPS[-1] else ""
        if candidates := [each for listed in self._candidates.values() for each in listed]:
            return self._why_too_slow(candidates, widest, hint)
        if self._lacks:
            return NoPlanError("unknown", self._lacks[0].cause, self._lacks[0].hint or "")
        if self._too_slow and not any(self._bounds.values()):
            in_time = [it for it in self._too_slow if it.tpot_at(1) <= goal.tpot_ms]
            best = _time_text(
                min(it.tpot_at(1) for it in self._too_slow),
                min((it.ttft_ms for it in in_time), default=None),
            )
            if not any(it.ttft_ms <= (goal.ttft_ms or math.inf) for it in in_time):
                cause = f"by the datasheet even one request alone takes {best}, on up to {widest}"
                return NoPlanError("no", cause, hint)
            return NoPlanError("no", "the load needs more replicas than a plan can have")
        request = f"a request of {self.run.longest_tokens:,} tokens"
        return NoPlanError("no", f"the weights and {request} do not fit on {widest}", hint)

    def _why_too_slow(self, candidates: list[Candidate], widest: str, hint: str) -> NoPlanError:
        goal, guessing = self.sizer.goal, self.sizer.guessing
        idle = (replace(each.run, replicas=each.most) for each in candidates)
        run = min(idle, key=lambda each: guessing.strain(each, ROUGH))
        is_unsure = guessing.meets(run, ROUGH)
        tpot, ttft = (goal if is_unsure else guessing.goal).cautious(
            self.sizer.forecast(run, ROUGH)
        )
        if not (tpot and ttft):
            return NoPlanError("no", "the load needs more replicas than a plan can have")
        is_in_time = goal.limited(tpot) <= goal.tpot_ms
        best = _time_text(goal.limited(tpot), goal.limited(ttft) if is_in_time else None)
        if is_unsure:
            cause = (
                f"only its best guess meets the limits: it may take {best}, however many replicas"
            )
            return NoPlanError("unsure", cause, Phrase("measure it, or lower {confidence}"))
        return NoPlanError("no", f"even idle replicas take {best}, on up to {widest}", hint)

    def _allowed(self, chips: int) -> list[Bound]:
        """The layouts that the datasheet allows, each with its fewest replicas."""
        if chips not in self._bounds:
            self._bounds[chips] = []
            for run in replicas_of(self.host, self.run, chips):
                system = self.forecaster.system(run)
                if not system.holds(run.longest_tokens):
                    continue
                if bound := least_bound(self.sizer.goal, system, run):
                    self._bounds[chips].append(bound)
                else:
                    self._too_slow.append(Bound(system, run))
        return self._bounds[chips]

    def _start(self, candidate: Candidate) -> tuple[Run, int]:
        """With the replicas that the load needs if each is full, and the most to try."""
        run, count, most = candidate
        one = self.sizer.forecast(run, ROUGH)
        if run.request_rate:
            count = max(count, math.ceil(run.request_rate / one.saturated.requests_per_s))
        else:
            count = max(count, math.ceil((run.concurrency or 1) / one.trial.seats))
        return replace(run, replicas=min(count, most)), most

    def _rough(self, start: Run, most: int, ceiling: float) -> Run | None:
        """One replay at the most replicas that are of interest puts out most layouts."""
        affordable = min(most, _affordable(start, ceiling))
        if not affordable or (start.request_rate and affordable < start.replicas):
            return None
        guess = (
            affordable
            if affordable < most
            else round(start.replicas * self.sizer.goal.usual_margin)
        )
        return self.sizer.resized(replace(start, replicas=guess), "replicas", affordable, ROUGH)


def _affordable(run: Run, chips: float) -> int:
    """The replicas of its layout that so many chips make."""
    return int(min(chips * run.replicas / run.chips, MOST_BATCH))


def _chips(run: Run) -> int:
    return run.chips


def _time_text(tpot_ms: float, ttft_ms: float | None) -> str:
    if ttft_ms is None:
        return f"{amount(tpot_ms, 'ms')} per token"
    return f"{amount(ttft_ms, 'ms')} to the first token"

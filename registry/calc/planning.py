"""The search of one part's layouts for those that meet a plan's limits."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Annotated, TypedDict

from registry.calc.formulas import replicas
from registry.calc.formulas.layout import ParallelLayout, expert_counts, legal_layouts
from registry.calc.formulas.server import Traffic
from registry.calc.formulas.shard import split_blocks
from registry.calc.inputs.groups import Group
from registry.calc.inputs.parts import MissingFigureError
from registry.calc.inputs.predictors import (
    Bound,
    ExpectedError,
    NoPredictionError,
    Predictor,
    Served,
)
from registry.calc.inputs.servers import Host, Placement
from registry.calc.options import MOST_BATCH
from registry.calc.question import Label
from registry.calc.wording import amount
from registry.documents.problems import counted
from registry.domain.old_serving_terms import SCALE_TERMS
from registry.errors import RefusedError
from registry.phrases import Phrase

USUAL_CHIPS = (1, 2, 4, 8)
WIDE_CHIPS = (16, 32, 64)
"""Tried only where no usual size meets the limits, since few runs so wide have been measured."""

Estimator = Bound | Predictor


class Plan(TypedDict):
    part: str
    tp: int
    dp: int
    ep: int
    replicas: int
    chips: int
    """Of all the replicas, as are the rates and the costs."""
    concurrency: int
    """Of one replica."""
    tpot_ms: float
    ttft_ms: float
    tokens_per_s: float
    requests_per_s: float
    cost_per_hour: float | None
    cost_per_million_tokens: float | None
    """Of output tokens."""
    methods: list[str]
    """Of the coefficients that predict it, such as `calibrated` or `transferred`."""
    rescaled: bool
    """Whether runs of this very model, part and engine rescale the prediction."""
    expected_error: ExpectedError | None
    within_error: list[str]
    """The limits, of `tpot_ms` and `ttft_ms`, that it meets by less than the median error."""
    extrapolated: list[str]


class Exclusion(TypedDict):
    part: str
    reason: str


class Plans(TypedDict):
    plans: Annotated[list[Plan], Label(None)]
    excluded: Annotated[list[Exclusion], Label(None)]


@dataclass(frozen=True)
class Goal:
    """Either `rate` or `concurrency` is the load."""

    input_tokens: int
    output_tokens: int
    tpot_ms: float
    ttft_ms: float | None
    rate: float | None
    concurrency: int | None

    def traffic(self, clients: int) -> Traffic:
        return Traffic(clients, self.input_tokens, self.output_tokens)

    def is_met_by(self, served: Served) -> bool:
        is_prompt = self.ttft_ms is None or served["ttft_ms"] <= self.ttft_ms
        return is_prompt and served["tpot_ms"] <= self.tpot_ms

    def within_error(self, served: Served, error: ExpectedError | None) -> Iterator[str]:
        if error is None:
            return
        if served["tpot_ms"] > self.tpot_ms * (1 - error["tpot_median_pct"] / 100):
            yield "tpot_ms"
        if self.ttft_ms and served["ttft_ms"] > self.ttft_ms * (1 - error["ttft_median_pct"] / 100):
            yield "ttft_ms"


@dataclass
class Search:
    host: Host
    goal: Goal
    price: float | None
    estimator_of: Callable[[Placement], Estimator]
    _too_slow: list[Served] = field(default_factory=list)
    _lacks: list[RefusedError] = field(default_factory=list)

    def plans(self) -> list[Plan]:
        """At least one; a RefusedError says why there is none."""
        tried: list[Estimator] = []
        for sizes in (USUAL_CHIPS, WIDE_CHIPS):
            estimators = [each for chips in sizes for each in self._estimators(chips)]
            if plans := list(filter(None, map(self._plan, estimators))):
                return plans
            tried += estimators
        if self._lacks and not self._too_slow:
            raise self._lacks[0]
        raise self._why_none(max((each.server.layout.chips for each in tried), default=1))

    def _estimators(self, chips: int) -> Iterator[Estimator]:
        """A layout that lacks a term or a figure must not put out the part's other layouts."""
        for placement in self._placements(chips):
            try:
                yield self.estimator_of(placement)
            except (NoPredictionError, MissingFigureError) as lack:
                self._lacks.append(lack)

    def _placements(self, chips: int) -> Iterator[Placement]:
        """A dense model's `dp` is the plan's replicas. Expert groups are chosen, not searched."""
        model, by_tp = self.host.demand.load.model, dict[int, list[ParallelLayout]]()
        for layout in legal_layouts(model, chips):
            if layout.dp == 1 or expert_counts(model):
                by_tp.setdefault(layout.tp, []).append(layout)
        for layouts in by_tp.values():
            whole = (it for it in layouts if not any(split_blocks(model, it.tp, it.expert_tp)))
            layout = next(whole, layouts[-1]) if layouts[0].dp == 1 else layouts[-1]
            placement = self.host.place(layout)
            if _is_connected(placement.group):
                yield placement

    def _plan(self, estimator: Estimator) -> Plan | None:
        goal, server = self.goal, estimator.server
        if not server.holds(goal.traffic(1), estimator.usable_bytes):
            return None
        served = cache(lambda clients: estimator.answer(goal.traffic(clients)))
        room = server.batch(goal.traffic(goal.concurrency or MOST_BATCH), estimator.usable_bytes)
        if not goal.is_met_by(served(1)):
            self._too_slow.append(served(1))
            return None
        most = replicas.most_clients(lambda clients: goal.is_met_by(served(clients)), room)
        if goal.rate:
            tokens_per_s = goal.rate * goal.output_tokens
            count, each = replicas.share_rate(
                tokens_per_s, most, lambda n: served(n)["tokens_per_s"]
            )
        else:
            count, each = replicas.share_clients(goal.concurrency or 1, most)
        return self._row(estimator, count, each, served(each))

    def _row(self, estimator: Estimator, count: int, clients: int, served: Served) -> Plan:
        layout, goal = estimator.server.layout, self.goal
        chips, tokens_per_s = count * layout.chips, count * served["tokens_per_s"]
        hourly = self.price and self.price * chips
        error, outside, methods, rescaled = None, [], [], False
        if isinstance(estimator, Predictor):
            is_held = estimator.is_held_to_bound(goal.traffic(clients))
            error = None if is_held else estimator.expected_error
            outside = list(estimator.outside_fit(goal.traffic(clients)))
            methods = sorted({entry.method for entry in estimator.entries()})
            rescaled = bool(estimator.entries(SCALE_TERMS))
        return Plan(
            part=self.host.part.name,
            tp=layout.tp,
            dp=layout.dp,
            ep=layout.ep,
            replicas=count,
            chips=chips,
            concurrency=clients,
            tpot_ms=served["tpot_ms"],
            ttft_ms=served["ttft_ms"],
            tokens_per_s=tokens_per_s,
            requests_per_s=tokens_per_s / goal.output_tokens,
            cost_per_hour=hourly,
            cost_per_million_tokens=hourly and replicas.cost_per_million(hourly, tokens_per_s),
            methods=methods,
            rescaled=rescaled,
            expected_error=error,
            within_error=list(goal.within_error(served, error)),
            extrapolated=outside,
        )

    def _why_none(self, widest: int) -> RefusedError:
        hint = Phrase("more chips need a {fabric}") if widest < WIDE_CHIPS[-1] else ""
        if self._lacks or self.host.options.fabric or not self.host.part.number("GPUsPerNode"):
            hint = ""
        chips = counted(widest, "chip")
        if not self._too_slow:
            return RefusedError(f"the weights and one request do not fit on {chips}", hint)
        in_time = [it for it in self._too_slow if it["tpot_ms"] <= self.goal.tpot_ms]
        best = f"{amount(min(it['tpot_ms'] for it in self._too_slow), 'ms')} per token"
        if in_time:
            best = f"{amount(min(it['ttft_ms'] for it in in_time), 'ms')} to the first token"
        return RefusedError(f"even one request alone takes {best}, on up to {chips}", hint)


def _is_connected(group: Group) -> bool:
    """Whether the links between these chips are known."""
    if group.gpus_per_node or group.part.number("GPUsPerNode"):
        return group.fabric is not None or not group.needs_fabric
    return group.chips in USUAL_CHIPS

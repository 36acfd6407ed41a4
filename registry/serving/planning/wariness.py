"""Slow runs of one layout count against a model's other layouts on that part, until they are run.

A scale holds only near its runs. Left at that, a plan would flee from the layout that was measured
and found slow to one that nobody measured. So a plan's margin includes the slowdown there too.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Self

from registry.calc.answer import Worksheet
from registry.calc.inputs.coefficients import Corrector
from registry.domain.resolution import Query, Resolution
from registry.domain.serving_terms import MOST_SCALES, TIMES, scale_term
from registry.serving.error import DEFAULT_CONFIDENCE, Uncertainty
from registry.serving.locality import LENGTHS, LOAD, distance, weight_at
from registry.serving.predict import Forecast, Forecaster
from registry.serving.replay import Times
from registry.serving.run import Run
from registry.serving.scales import Adjustment, Influence, Scale, scales_of

_TERMS = [scale_term(time, n) for time in TIMES for n in range(1, MOST_SCALES + 1)]
_SLIGHT = 0.01


@dataclass(frozen=True)
class _Feared(Adjustment):
    step: float = 1
    first_token: float = 1

    @property
    def slowdown(self) -> float:
        return super().slowdown * self.step

    @property
    def ttft_factor(self) -> float:
        return super().ttft_factor * self.first_token


@dataclass(frozen=True)
class WaryForecast(Forecast):
    """Its cautious times are those of a system that is as slow as the runs elsewhere were."""

    feared: Forecast
    causes: Sequence[Scale]

    def cautious(
        self, confidence: float = DEFAULT_CONFIDENCE, assumed: dict[str, Uncertainty] | None = None
    ) -> tuple[Times | None, Times | None]:
        if confidence <= 0.5:
            return super().cautious(confidence, assumed)
        return self.feared.cautious(confidence, assumed)


@dataclass(frozen=True)
class SlowRuns:
    """The scales above 1 of one model, part and engine, in any layout."""

    corrector: Corrector
    found: Sequence[tuple[Scale, Resolution]]

    @classmethod
    def of(cls, forecaster: Forecaster, forecast: Forecast) -> "SlowRuns":
        query = replace(forecast.trial.machine.system.query, tp=None, ep=None, nodes_spanned=None)
        key = "slow runs", query
        return forecaster.remembered(key, lambda own: cls._read(forecaster, query, own), None)

    @classmethod
    def _read(cls, forecaster: Forecaster, query: Query, sheet: Worksheet) -> Self:
        corrector = Corrector(forecaster.catalog, forecaster.choice, query, sheet)
        slow = []
        for layout in dict.fromkeys(_layouts_with_scales(forecaster, query)):
            found = corrector.find(_TERMS, layout)
            scales = scales_of({term: it.winner for term, it in found.items()})
            slow += [(scale, found[scale.term]) for scale in scales if scale.log_factor > 0]
        return cls(corrector, slow)

    def heeded_by(self, forecast: Forecast) -> Forecast:
        """The slowest counts, for as much as the forecast's own scales do not."""
        factors, causes = dict.fromkeys(TIMES, 1.0), []
        for time in TIMES:
            own = forecast.adjustment.influences.get(time, Influence())
            scales = [scale for scale, _ in self.found if scale.time == time]
            worst = max(scales, key=lambda it: _log_factor(it, forecast.run), default=None)
            if worst and (more := (1 - own.weight) * _log_factor(worst, forecast.run)) > _SLIGHT:
                factors[time] = math.exp(more)
                causes.append(worst)
        if not causes:
            return forecast
        usual = forecast.adjustment
        adjustment = _Feared(usual.influences, usual.entries, factors["tpot"], factors["ttft"])
        feared = replace(forecast, adjustment=adjustment)
        return WaryForecast(forecast.trial, forecast.fitted, usual, feared, causes)

    def write(self, forecast: Forecast, sheet: Worksheet) -> None:
        """Those that it heeds become inputs."""
        for scale, resolution in self.found:
            if scale in causes_of(forecast):
                self.corrector.writing_on(sheet).use({scale.term: resolution})


def causes_of(forecast: Forecast) -> Sequence[Scale]:
    return forecast.causes if isinstance(forecast, WaryForecast) else ()


def _layouts_with_scales(forecaster: Forecaster, query: Query) -> Iterator[Query]:
    names, sets = tuple(term.name for term in _TERMS), tuple(forecaster.choice.sets)
    for entry in forecaster.catalog.coefficients(names, query.hardware, sets):
        sizes = (entry.scope.tp, entry.scope.ep, entry.scope.nodes_spanned)
        for tp, ep, nodes in product(*(stated or [None] for stated in sizes)):
            yield replace(query, tp=tp, ep=ep, nodes_spanned=nodes)


def _log_factor(scale: Scale, run: Run) -> float:
    """It fades with other lengths alone, since the search chooses each replica's load."""
    spans = {name: span for name, span in scale.spans.items() if name in LENGTHS}
    spot = {name: max(getattr(run, name), 1) for name in LENGTHS} | {LOAD: 1}
    return scale.log_factor * weight_at(distance(scale.time, spans, spot))

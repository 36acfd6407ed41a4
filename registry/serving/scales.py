"""What a user's own runs do to the answers near them.

A TPOT scale slows every step, so TTFT, queues and capacity follow it. A TTFT scale includes that
slowdown; only what it has beyond it multiplies TTFT, and that fades sooner.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from registry.calc.answer import Worksheet
from registry.calc.inputs.coefficients import Corrector, Found
from registry.documents import Coefficient
from registry.domain.baseline import Baseline
from registry.domain.evidence import cited_measurement
from registry.domain.serving_terms import MOST_SCALES, TIMES, scale_term
from registry.domain.term import Term
from registry.serving.error import Uncertainty
from registry.serving.fitted import Fitted
from registry.serving.locality import (
    Spans,
    Spot,
    distance,
    is_of_kind,
    kind_of,
    traffic_of,
    weight_at,
)
from registry.serving.reach import Reach
from registry.serving.step import Pass, Terms, step_ms
from registry.serving.trial import Trial

SCALES_IN_CI95 = math.log(20)
"""95 in 100 logarithms of a Laplace distribution lie within this many of its scales."""
_TERMS = {(t, n): scale_term(t, n) for t in TIMES for n in range(1, MOST_SCALES + 1)}
_STANDARD_TOKENS, _STANDARD_BATCH = 1024, 16
_TOUCHING = 0.01


class Influence(NamedTuple):
    """That of the nearest runs on one time of one answer."""

    weight: float = 0
    log_factor: float = 0
    """What it would be on the runs themselves."""
    error: float | None = None
    """The scale of the logarithm's error there."""

    @property
    def factor(self) -> float:
        return math.exp(self.weight * self.log_factor)


@dataclass(frozen=True)
class Adjustment:
    influences: Mapping[str, Influence] = field(default_factory=dict)
    entries: tuple[Coefficient, ...] = ()
    """Those that gave it."""

    @classmethod
    def slowed(cls, slowdown: float) -> Self:
        return cls({"tpot": Influence(1, math.log(slowdown))})

    @property
    def slowdown(self) -> float:
        """Multiplies the time of every step."""
        return self.influences.get("tpot", Influence()).factor

    @property
    def ttft_factor(self) -> float:
        return self.influences.get("ttft", Influence()).factor

    def narrowed(self, time: str, general: Uncertainty) -> Uncertainty:
        """That of the runs near them, and the general one far away. It may be the wider too."""
        weight, log_factor, error = self.influences.get(time, Influence())
        if error is None:
            return general
        # On the way out, the truth may keep the whole factor or none of it.
        between = weight * (1 - weight) * log_factor**2
        own = weight**2
        step = math.sqrt(own * error**2 + (1 - own) * general.step**2 + between)
        scale = math.sqrt(max(0, general.scale**2 - general.step**2) + step**2)
        # No percentile was fitted, so none is surer than it was.
        tail = math.sqrt(general.tail**2 + max(0, scale**2 - general.scale**2))
        return replace(general, scale=scale, tail=tail, step=step)


class Scale(NamedTuple):
    time: str
    term: Term
    entry: Coefficient
    spans: Spans
    log_factor: float

    @property
    def error(self) -> float | None:
        low, high = self.entry.ci95 or (0, 0)
        return math.log(high / low) / 2 / SCALES_IN_CI95 if low > 0 and self.spans else None


@dataclass(frozen=True)
class Scales:
    """Those in the scope of one query."""

    corrector: Corrector
    found: Found
    scales: Sequence[Scale]

    @classmethod
    def read(cls, corrector: Corrector) -> Self:
        found = corrector.find(_TERMS.values())
        return cls(corrector, found, scales_of({term: it.winner for term, it in found.items()}))

    def adjustment(self, trial: Trial, fitted: Fitted, sheet: Worksheet | None) -> Adjustment:
        adjustment, stale = adjust(self.scales, trial, fitted)
        if sheet and self.scales:
            corrector = self.corrector.writing_on(sheet)
            corrector.use(
                {t: it for t, it in self.found.items() if it.winner in adjustment.entries}
            )
            sheet.note(*_notes(adjustment, stale))
            sheet.unused_coefficients += (entry.name for entry in stale)
        return adjustment


def scales_of(entries: Mapping[Term, Coefficient]) -> list[Scale]:
    scales = []
    for (time, number), term in _TERMS.items():
        if entry := entries.get(term):
            steps = entries.get(_TERMS["tpot", number]) if time == "ttft" else None
            included = steps.value if steps and steps.fit_range == entry.fit_range else 1
            spans = Reach.of_entry(entry).spans
            scales.append(Scale(time, term, entry, spans, math.log(entry.value / included)))
    return scales


def adjust(
    scales: Sequence[Scale], trial: Trial, fitted: Fitted
) -> tuple[Adjustment, list[Coefficient]]:
    """With the entries that would count, had they been fitted on these terms."""
    kind = kind_of(trial) if scales else {}
    if not (scales := [scale for scale in scales if is_of_kind(scale.spans, kind)]):
        return Adjustment(), []
    traffic, now = traffic_of(trial, fitted.terms), baseline_of(trial, fitted.terms)
    near = [scale for scale in scales if weight_at(distance(scale.time, scale.spans, traffic))]
    holding = [scale for scale in near if _holds(scale, now, fitted)]
    influences = {
        time: _blend(own, traffic)
        for time in TIMES
        if (own := [scale for scale in holding if scale.time == time])
    }
    stale = [scale.entry for scale in near if scale not in holding]
    return Adjustment(influences, tuple(scale.entry for scale in holding)), stale


def baseline_of(trial: Trial, terms: Terms) -> Baseline:
    tokens = float(_STANDARD_TOKENS)
    run = replace(trial.run, input_tokens=tokens, output_tokens=1, cached_tokens=None)
    timer, *_ = Trial(trial.machine, run).parts(terms)
    decode = Pass(float(_STANDARD_BATCH), tokens)
    prefill = Pass(0.0, tokens, prompt_tokens=tokens, busiest_tokens=tokens, position=tokens / 2)
    return Baseline(step_ms(timer, decode), step_ms(timer, prefill))


def _holds(scale: Scale, now: Baseline, fitted: Fitted) -> bool:
    if then := Baseline.of_entry(scale.entry):
        return then.agrees_with(now)
    if not any(cited_measurement(source.cite) for source in scale.entry.sources):
        return True  # Someone's own word, for any terms.
    # An earlier release fitted it, on its terms. It timed steps much as we do, but not TTFT.
    return scale.time == "tpot" and not fitted.is_complete


def _blend(scales: Sequence[Scale], traffic: Spot) -> Influence:
    """The nearer runs count for far more, and alone inside their range."""
    distances = [distance(scale.time, scale.spans, traffic) for scale in scales]
    pulls = [weight_at(away) / (away + _TOUCHING) ** 2 for away in distances]

    def mean(values: Sequence[float]) -> float:
        return sum(pull * value for pull, value in zip(pulls, values, strict=True)) / sum(pulls)

    errors = [scale.error or 0 for scale in scales]
    return Influence(
        weight_at(min(distances)),
        mean([scale.log_factor for scale in scales]),
        mean(errors) if all(errors) else None,
    )


def _notes(adjustment: Adjustment, stale: Sequence[Coefficient]) -> Iterator[str]:
    for file in dict.fromkeys(entry.file for entry in stale):
        names = " and ".join(entry.name for entry in stale if entry.file == file)
        yield (
            f"Not used: {names} in {file}, fitted on other serving terms than these. Calibrate "
            "those runs again."
        )
    if adjustment.entries:
        weight = max(influence.weight for influence in adjustment.influences.values())
        faded = f" That is {weight:.0%} of what was fitted, for other traffic." * (weight < 0.95)
        yield (
            f"Rescaled by {adjustment.entries[0].file}: steps take {adjustment.slowdown:.2f} "
            f"times as long, and TTFT {adjustment.ttft_factor:.2f} times beyond that.{faded}"
        )

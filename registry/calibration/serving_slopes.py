"""How a run's figures move with each term.

A replay is not smooth, so a slope taken from it alone is mostly noise where a term matters little.
But most terms act only through the time of a step. So replays tell how the figures follow three
typical steps, and the timer tells exactly how those follow each term.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from registry.calibration.serving_samples import Sample
from registry.calibration.statistics import Floats
from registry.serving.figures import Observed, predicted_like
from registry.serving.intake import full_pass
from registry.serving.step import Pass, Terms, step_ms
from registry.serving.trial import ROUGH

OUTSIDE_STEPS = {"request_us", "intake_us", "wait_steps", "length_spread"}
OUTSIDE_STEPS |= {"drift_tokens", "acceptance", "transfer_efficiency", "handover_us"}
NARROW, WIDE = 0.02, 0.6
"""The nudges of a term that acts through the steps, and of one that does not."""
_SLOWER = 1.2


def slopes_of(sample: Sample, here: Terms, nudged: Sequence[Terms], sign: int) -> Floats:
    """For each figure and term. `nudged` has the terms with each in turn moved by its nudge."""
    trial = replace(sample.trial, effort=ROUGH)
    run, outcome = trial.run, trial.outcome(here)
    timer, rule, intake = trial.parts(here)

    def figures(terms: Terms, slowdown: float = 1) -> Floats:
        found = predicted_like(trial.outcome(terms, slowdown), run, sample.percentile)
        return np.log(np.array(found, dtype=float))

    decoding = outcome.requests_per_s * run.output_tokens * outcome.tpot.mean / 1e3
    sequences = max(1, min(decoding, outcome.running) / trial.machine.system.replicas)
    beside = 0 if rule.prefills_first or intake.prefill_replicas else sequences - 1
    one, place = min(run.fresh_tokens, intake.lane_tokens), run.input_tokens - run.fresh_tokens / 2
    prompts = min(full_pass(intake, one), max(2, outcome.running / trial.copies))
    burst = Pass(beside, run.context, prompts * one, max(1, prompts / timer.costs.dp) * one, place)
    decode, lone = Pass(sequences, run.context), Pass(beside, run.context, one, one, place)

    def steps(terms: Terms) -> Floats:
        decoder, prefiller = timer._replace(terms=terms), intake.prefill._replace(terms=terms)
        return np.log([step_ms(decoder, decode), step_ms(prefiller, lone), step_ms(prefiller, burst)])

    base = np.log(np.array(predicted_like(outcome, run, sample.percentile), dtype=float))
    base_steps, slower = steps(here), _SLOWER**sign
    heavier = here._replace(activation_passes=here.activation_passes + 0.3 * np.exp(base_steps[2]) / (burst.busiest_tokens + beside) / timer.costs.activation_ms)
    extra_floors = 0.2 * np.exp(base_steps[1]) / step_ms(timer, Pass(1, 1))
    eager = here._replace(prefill_floors=here.prefill_floors + 3 * extra_floors)
    causes = np.array([[np.log(slower)] * 3, steps(heavier) - base_steps, steps(eager) - base_steps])
    effects = np.array([figures(here, slower), figures(heavier), figures(eager)]) - base
    # Two of the steps may be one, so what tells them apart is damped.
    follows = np.linalg.solve(causes.T @ causes + 1e-3 * np.eye(3), causes.T @ np.nan_to_num(effects))

    slopes = np.zeros((len(Observed._fields), len(Terms._fields)))
    for role in trial.roles:
        column = Terms._fields.index(role)
        if role in OUTSIDE_STEPS:
            slopes[:, column] = np.nan_to_num(figures(nudged[column]) - base) / (sign * WIDE)
        else:
            slopes[:, column] = (steps(nudged[column]) - base_steps) @ follows / (sign * NARROW)
    return slopes

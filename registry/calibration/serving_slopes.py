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
from registry.serving.trial import ROUGH, Outcome, Trial

OUTSIDE_STEPS = {"request_us", "intake_us", "wait_steps", "length_spread", "drift_tokens"}
OUTSIDE_STEPS |= {"acceptance", "transfer_efficiency", "handover_us"}
NARROW, WIDE = 0.02, 0.6
"""The nudges of a term that acts through the steps, and of one that does not."""
_SLOWER, _DAMPING = 1.2, 1e-3


def slopes_of(sample: Sample, here: Terms, nudged: Sequence[Terms], sign: int) -> Floats:
    """For each figure and term. `nudged` has the terms with each in turn moved by its nudge."""
    trial = replace(sample.trial, effort=ROUGH)
    outcome = trial.outcome(here)
    decode, lone, burst = _typical_passes(trial, outcome, here)

    def logs(found: Outcome) -> Floats:
        figures = predicted_like(found, trial.run, sample.percentile)
        logarithms: Floats = np.log(np.array(figures, dtype=float))
        return logarithms

    def steps(terms: Terms) -> Floats:
        decoder, _, (prefiller, *_) = trial.parts(terms)
        times = step_ms(decoder, decode), step_ms(prefiller, lone), step_ms(prefiller, burst)
        logarithms: Floats = np.log(times)
        return logarithms

    base, base_steps, slower = logs(outcome), steps(here), _SLOWER**sign
    _, lone_ms, burst_ms = np.exp(base_steps).tolist()
    passes = 0.3 * burst_ms / (burst.busiest_tokens + burst.sequences) / trial.costs.activation_ms
    floors = 0.6 * lone_ms / step_ms(trial.parts(here)[0], Pass(1, 1))
    probes = [
        here._replace(activation_passes=here.activation_passes + passes),
        here._replace(prefill_floors=here.prefill_floors + floors),
    ]
    causes = np.array([[np.log(slower)] * 3, *(steps(probe) - base_steps for probe in probes)])
    outcomes = trial.outcome(here, slower), *map(trial.outcome, probes)
    effects = np.nan_to_num(np.array(list(map(logs, outcomes))) - base)
    # Two of the steps may be one, so what tells them apart is damped.
    follows = np.linalg.solve(causes.T @ causes + _DAMPING * np.eye(3), causes.T @ effects)

    slopes = np.zeros((len(Observed._fields), len(Terms._fields)))
    for column in map(Terms._fields.index, trial.roles):
        if Terms._fields[column] in OUTSIDE_STEPS:
            slopes[:, column] = np.nan_to_num(logs(trial.outcome(nudged[column])) - base) / WIDE
        else:
            slopes[:, column] = (steps(nudged[column]) - base_steps) @ follows / NARROW
    return sign * slopes


def _typical_passes(trial: Trial, outcome: Outcome, terms: Terms) -> tuple[Pass, Pass, Pass]:
    """One that only decodes, one with a lone prompt, and one full of prompts."""
    run, (_, rule, intake) = trial.run, trial.parts(terms)
    sequences = trial.decoding(outcome)
    beside = 0 if rule.prefills_first or intake.prefill_replicas else sequences - 1
    one, place = min(run.fresh_tokens, intake.lane_tokens), run.input_tokens - run.fresh_tokens / 2
    prompts = min(full_pass(intake, one), max(2, outcome.running / trial.copies))
    busiest = max(1, prompts / intake.prefill.costs.dp) * one
    return (
        Pass(sequences, run.context),
        Pass(beside, run.context, one, one, place),
        Pass(beside, run.context, prompts * one, busiest, place),
    )

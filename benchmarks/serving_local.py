"""`python -m benchmarks.serving_local DATA`: what three runs of one's own do to other answers.

From each sweep of the public runs (one measurement, model, part, engine, layout and lengths), three
are drawn and calibrated on. The other runs of that model and part are scored before and after.

The starter's terms were fitted on these very runs, which flatters "before". So it is done again
with each term moved at random, as if they had been fitted on other machines.
"""

import math
import random
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import fmean, median

from benchmarks.serving_data import all_samples, scratch_registry
from registry import Coefficient, RefusedError, Registry
from registry.calc.options import CoefficientOptions
from registry.calibration.calibrating import entry_of
from registry.calibration.fitting import Job
from registry.calibration.serving_clusters import clusters_of
from registry.calibration.serving_doubts import Compared
from registry.calibration.serving_rescale import believed, scale_estimates
from registry.calibration.serving_samples import Sample
from registry.domain.recipe import Recipe
from registry.domain.serving_terms import TIMES, TIMING_TERMS
from registry.domain.terms import Term, blanks_of, term_of
from registry.serving.compiled import expect_many
from registry.serving.figures import predicted_like
from registry.serving.locality import kind_of
from registry.serving.predict import Forecast, Forecaster
from registry.serving.scales import Adjustment, adjust, scales_of
from registry.serving.step import Terms

OWN_RUNS, DRAWS, MOST_OTHERS, NOISE = 3, 2, 8, 0.3
NEIGHBOURS, LENGTHS, AUTHORS, OTHERS = GROUPS = (
    "the rest of the sweep",
    "other lengths",
    "other authors",
    "other layouts, formats and engines",
)
_PARTED_BY = OTHERS, AUTHORS, LENGTHS

Scored = tuple[float, bool | None]
"""A run's error in percent, and whether that is within the one stated for nine in ten."""


def main(data: Path) -> None:
    expect_many()
    with scratch_registry(data) as (db, _):
        samples, _ = all_samples(db, data)
        for title, noise in ("The starter's terms", 0), (f"Terms moved by {NOISE:.0%}", NOISE):
            print(f"\n{title}")
            report(db, samples, noise)


def report(db: Registry, samples: Sequence[Sample], noise: float) -> None:
    scores: dict[tuple[str, str], list[tuple[Scored, Scored]]] = defaultdict(list)
    draws, fits, refused = random.Random(0), 0, 0
    with db._catalog() as catalog:
        runs = list(_compared(Forecaster(catalog, CoefficientOptions()), samples, noise))
        job = Job(catalog.snapshot, [])
    for own, others in _draws(runs, draws):
        entries = _calibrated(job, own)
        fits, refused = fits + 1, refused + (not entries)
        scales = scales_of({_term(entry): entry for entry in entries})
        for group, run in others:
            before = after = run.forecast
            if entries and before.trial.machine.system.query.admits(entries[0]):
                after = replace(before, adjustment=adjust(scales, before.trial, before.fitted)[0])
            for time in TIMES:
                if (old := _score(run, before, time)) and (new := _score(run, after, time)):
                    scores[group, time].append((old, new))
    print(f"{fits:,} draws, of which {refused} were refused and changed nothing.")
    print("| Scored on | Time | Runs | Median before | after | Within stated before | after |")
    for group, time in ((group, time) for group in GROUPS for time in TIMES):
        sides = list(zip(*scores[group, time], strict=True))
        errors = [median(error for error, _ in side) for side in sides]
        within = [100 * fmean(is_so for _, is_so in side if is_so is not None) for side in sides]
        figures = " | ".join(f"{figure:.1f}%" for figure in (*errors, *within))
        print(f"| {group} | {time.upper()} | {len(scores[group, time]):,} | {figures} |")


def _compared(
    forecaster: Forecaster, samples: Sequence[Sample], noise: float
) -> Iterator[Compared]:
    for sample in samples:
        try:
            fitted = forecaster.fitted(sample.trial)
        except RefusedError:
            continue
        moves = random.Random(repr((sample.model, sample.platform)))
        terms = {
            term.role: min(
                term.most, getattr(fitted.terms, term.role) * math.exp(moves.gauss(0, noise))
            )
            for term in TIMING_TERMS
        }
        fitted = replace(fitted, terms=Terms(**{role: float(it) for role, it in terms.items()}))
        yield Compared(sample, Forecast(sample.trial, fitted, Adjustment()))


def _draws(
    runs: Sequence[Compared], draws: random.Random
) -> Iterator[tuple[list[Compared], list[tuple[str, Compared]]]]:
    systems = defaultdict(list)
    for run in runs:
        systems[run.sample.model, run.sample.platform.part].append((_sweep(run), run))
    for system in systems.values():
        for sweep in dict.fromkeys(key for key, _ in system):
            groups = defaultdict(list)
            for key, run in system:
                differing = (
                    name for name, a, b in zip(_PARTED_BY, key, sweep, strict=True) if a != b
                )
                groups[next(differing, NEIGHBOURS)].append(run)
            for _ in range(DRAWS if len(groups[NEIGHBOURS]) > OWN_RUNS else 0):
                drawn = {name: draws.sample(own, len(own)) for name, own in groups.items()}
                own, drawn[NEIGHBOURS] = drawn[NEIGHBOURS][:OWN_RUNS], drawn[NEIGHBOURS][OWN_RUNS:]
                yield own, [(name, run) for name in drawn for run in drawn[name][:MOST_OTHERS]]


def _sweep(run: Compared) -> tuple[object, ...]:
    trial = run.sample.trial
    lengths = (round(math.log2(n)) for n in (trial.run.input_tokens, trial.run.output_tokens))
    return (
        (trial.machine.system.query, *kind_of(trial).items()),
        run.sample.held.measurement,
        (*lengths, bool(trial.run.request_rate)),
    )


def _calibrated(job: Job, runs: Sequence[Compared]) -> list[Coefficient]:
    clusters = enumerate(believed(job, list(clusters_of(runs))), 1)
    estimates = (it for number, cluster in clusters for it in scale_estimates(cluster, number))
    return [entry_of(estimate, "ours", (), Recipe()) for estimate in estimates]


def _term(entry: Coefficient) -> Term:
    term = term_of(entry.name)
    assert term
    return term.of(**blanks_of(entry.name))


def _score(run: Compared, forecast: Forecast, time: str) -> Scored | None:
    predicted = predicted_like(forecast.outcome, forecast.run, run.sample.percentile)
    ours, theirs = (getattr(each, f"{time}_ms") for each in (predicted, run.sample.measured))
    if not (ours and theirs):
        return None
    error, stated = 100 * abs(ours / theirs - 1), forecast.uncertainty
    return error, error <= stated[time].error_pct(0.9) if stated else None


if __name__ == "__main__":
    main(Path(sys.argv[1]))

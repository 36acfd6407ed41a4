"""`python -m benchmarks.serving DATA`: the accuracy tables of docs/serving.md.

DATA holds `serving/` and `traffic/`. Every run is scored, even one that a fit would leave out as
implausible.
"""

import sys
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from statistics import fmean, median
from typing import NamedTuple

from benchmarks.serving_data import CLOSED_LOOPS, QUOTED, all_samples, scratch_registry
from registry.calibration.serving_errors import fit_errors
from registry.calibration.serving_folds import Folds, Unseen
from registry.calibration.serving_refit import unseen_runs
from registry.calibration.serving_samples import Sample
from registry.calibration.serving_solver import Solver
from registry.domain.serving_terms import TIMES
from registry.serving.accuracy import errors_of
from registry.serving.error import DEFAULT_CONFIDENCE, Uncertainty
from registry.serving.step import Terms


class Scored(NamedTuple):
    """A held-out run, with the error that terms which never saw its fold state for it."""

    run: Unseen
    uncertainty: dict[str, Uncertainty]


def main(data: Path) -> None:
    with scratch_registry(data) as (db, _):
        samples, skipped = all_samples(db, data)
    print(f"{len(samples):,} of {len(samples) + skipped:,} runs are predicted.\n")
    folds = fitted_folds(samples)
    pool = unseen_runs(folds)
    models, authors, setups, parts = (
        list(_scored(folds.held_out(column, refinements=1), pool))
        for column in ("model", "measurement", "configuration", "hardware")
    )
    runners = defaultdict(set)
    for sample in samples:
        runners[sample.platform.part].add(sample.held.measurement)

    def among(runs: Sequence[Scored], keeps: Callable[[Sample], object]) -> list[Scored]:
        return [each for each in runs if keeps(each.run.sample)]

    closed = among(models, lambda s: s.held.measurement in (*CLOSED_LOOPS, QUOTED))
    others = among(authors, lambda s: s.held.measurement.startswith("independent"))
    shared = among(others, lambda s: len(runners[s.platform.part]) > 1)
    groups = {
        "Other authors, on parts that another ran": shared,
        "  their open loops": among(shared, lambda s: s.trial.run.request_rate),
        "  their closed loops": among(shared, lambda s: not s.trial.run.request_rate),
        "Other authors, on any part": others,
        "  their open loops ": among(others, lambda s: s.trial.run.request_rate),
        "  their closed loops ": among(others, lambda s: not s.trial.run.request_rate),
        "SemiAnalysis and NVIDIA, by model": closed,
        **{f"  {name}": runs for name, runs in _by(closed, lambda s: str(s.platform.engine))},
        **{f"  {name}": runs for name, runs in _by(closed, lambda s: s.model)},
        "  over 128 clients": among(closed, lambda s: (s.trial.run.concurrency or 0) > 128),
        "Prefill pools, by configuration": among(setups, lambda s: s.trial.run.prefill_replicas),
        "Drafts, by configuration": among(setups, lambda s: s.trial.run.draft_tokens),
        "Hybrid and sparse, by configuration": among(
            setups, lambda s: "hybrid" in s.held.measurement
        ),
        "Pipelines, by configuration": among(setups, lambda s: s.trial.run.pp > 1),
        "All, by part": parts,
        **{f"  {name}": runs for name, runs in _by(others, lambda s: s.held.measurement)},
    }
    print("| Held out | Runs | TPOT | TTFT | p99 TPOT | p99 TTFT | Tokens/s", end="")
    print(" | TPOT within, kept, margin, p99 kept | The same for TTFT |")
    for name, runs in groups.items():
        cells = [*_errors(runs), *(_promise(runs, time) for time in TIMES)]
        print(f"| {name} | {len(runs):,} | {' | '.join(cells)} |")


def fitted_folds(samples: Sequence[Sample]) -> Folds:
    solver = Solver(samples, Terms())
    solver.solve()
    return Folds(solver)


def _scored(held_out: Sequence[Unseen], pool: Sequence[Unseen]) -> Iterator[Scored]:
    for fold in sorted({run.fold for run in held_out}):
        own = [run for run in held_out if run.fold == fold]
        rows = {(run.sample.held.measurement, run.sample.held.row.row) for run in own}
        rest = [r for r in pool if (r.sample.held.measurement, r.sample.held.row.row) not in rows]
        fits = [fit for time in TIMES if (fit := fit_errors(time, rest))]
        for run in own:
            engine, asked = run.sample.platform.engine, run.sample.trial.run
            yield Scored(
                run,
                {
                    fit.time: Uncertainty.of(
                        fit.time, run.doubts[fit.time], fit.values(engine, run.part_runs), asked
                    )
                    for fit in fits
                },
            )


def _by(runs: Sequence[Scored], name: Callable[[Sample], str]) -> list[tuple[str, list[Scored]]]:
    groups = defaultdict(list)
    for each in runs:
        groups[name(each.run.sample)].append(each)
    return sorted(groups.items())


def _errors(runs: Sequence[Scored]) -> Iterator[str]:
    for place in range(5):
        errors = errors_of((r.predicted[place], r.sample.measured[place]) for r, _ in runs)
        yield f"{errors.median_pct:.1f} / {errors.p90_pct:.0f}%" if errors else ""


def _promise(runs: Sequence[Scored], time: str) -> str:
    """The shares within the stated 90th percentile and under the cautious time, and its margin."""
    within, kept, margins, tails = [], [], [], []
    for run, uncertainty in runs:
        ours, theirs = (
            getattr(side, f"{time}_ms") for side in (run.predicted, run.sample.measured)
        )
        if ours and theirs:
            own = uncertainty[time]
            margins.append(own.factor(own.scale, DEFAULT_CONFIDENCE))
            within.append(abs(ours / theirs - 1) * 100 <= own.error_pct(0.9))
            kept.append(theirs <= ours * margins[-1])
        ours, theirs = (
            getattr(it, f"{time}_p99_ms") for it in (run.predicted, run.sample.measured)
        )
        if ours and theirs:
            own = uncertainty[time]
            tails.append(theirs <= ours * own.factor(own.tail, DEFAULT_CONFIDENCE))
    tail = f", {fmean(tails):.0%}" if tails else ""
    return f"{fmean(within):.0%}, {fmean(kept):.0%}, {median(margins) - 1:+.0%}{tail}"


if __name__ == "__main__":
    main(Path(sys.argv[1]))

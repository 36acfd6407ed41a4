"""The serving terms, from serving runs: fitted anew from many, and rescaled from a few."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from registry.calc.inputs.catalog import Catalog
from registry.calc.inputs.predictors import fit_inputs, terms_needed
from registry.calc.inputs.serving_runs import RunReader
from registry.calibration.fitting import Estimate, Fit, Interval, Job, rounded
from registry.calibration.serving_rescale import rescale, timed_in_force
from registry.calibration.serving_samples import (
    Sample,
    Timed,
    error_figures,
    error_shares,
    held_out,
    samples_of,
)
from registry.calibration.serving_solver import Solution, solve
from registry.documents import Coefficient, Scope
from registry.domain.evidence import CITE_PREFIX
from registry.domain.serving_terms import (
    ERROR_TERMS,
    FIRST_TOKEN_TERMS,
    SCALE_TERMS,
    SCHEDULING_TERMS,
    TIMING_TERMS,
)
from registry.domain.term import Term
from registry.domain.terms import term_of
from registry.errors import RefusedError
from registry.phrases import Phrase

FEWEST_TO_FIT = 40
"""About two runs for each term."""
FEWEST_TO_REFIT = 100
"""With fewer, rescaling the terms in force is the safer guess."""
_FEWEST_FOR_AN_ERROR = 15
_FAR_MORE = 1.5
_TOLERANCE = 0.01


def fit_serving(job: Job) -> Iterator[Fit]:
    reader = RunReader(Catalog(job.snapshot))
    samples = list(samples_of(job, reader))
    _check_against_bound(job, samples)
    timed = list(timed_in_force(samples, reader)) if len(samples) < FEWEST_TO_REFIT else []
    if len(samples) >= FEWEST_TO_FIT and not _can_rescale(samples, timed, reader):
        yield _refit(job, samples)
        return
    if lacking := len(samples) - len(timed):
        why = f"no serving terms apply to rescale, and a fit needs {FEWEST_TO_FIT} runs"
        job.skip(why, lacking)
    if timed:
        job.note(f"Fewer than {FEWEST_TO_REFIT} runs rescale the terms in force, and refit none.")
    if timed and job.hold_out:
        job.note(Phrase("{hold_out} is for a refit, so nothing was held out."))
    yield from rescale(job, timed)


def _check_against_bound(job: Job, samples: list[Sample]) -> None:
    """A few such runs stay in the fit, since no run is dropped. Most of them mean a mistake."""
    fast = sum(sample.beats_bound for sample in samples)
    cause = f"{fast:,} of {len(samples):,} runs have a TPOT that the datasheet does not allow"
    hint = "check their unit of time, layout and formats; speculative decoding is not modelled"
    if fast > len(samples) / 2:
        raise RefusedError(cause, hint)
    if fast:
        job.note(f"{cause}: {hint}.")


def _can_rescale(samples: list[Sample], timed: Timed, reader: RunReader) -> bool:
    """Not if the terms in force came from these very runs: asking again must fit them again."""
    if len(timed) < len(samples):
        return False
    own = tuple({f"{CITE_PREFIX}{sample.held.measurement}@" for sample in samples})
    entries = (e for s in samples for e in reader.predictor(s.held.row).entries(TIMING_TERMS))
    return not any(source.cite.startswith(own) for entry in entries for source in entry.sources)


def _refit(job: Job, samples: list[Sample]) -> Fit:
    solution, column = solve([sample.run for sample in samples]), job.hold_out
    models = tuple(sorted({sample.value("model") for sample in samples}))
    timed = _held_out(job, samples)
    estimates = []
    for name in solution.platforms:
        own = [sample for sample in samples if sample.run.platform == name]
        unseen = [pair for pair in timed if pair[0].run.platform == name]
        # Runs of one model cannot tell what is the part's from what is the model's.
        platform = _Platform(name, own, models if len(models) == 1 else (), column, unseen)
        estimates += [*platform.timing(solution, len(samples)), *platform.errors()]
        if not any(sample.run.ttft_ms for sample in own):
            job.note("Where no run has a ttft_ms, the terms that only TTFT reads are not fitted.")
        if not any(sample.run.tpot_ms for sample in own):
            job.note("Where no run has a tpot_ms, the TPOT that the terms give is unchecked.")
    parts = {sample.value("hardware").casefold() for sample in samples}
    return Fit(
        measurements=tuple(sorted({sample.held.measurement for sample in samples})),
        estimates=estimates,
        held_out=list(_held_out_table(timed, column)) if timed and column else (),
        outdates=lambda entry: _is_outdated(entry, parts, models),
    )


def _held_out(job: Job, samples: list[Sample]) -> Timed:
    if job.hold_out is None:
        job.note(Phrase("Without {hold_out}, answers from these terms have no expected error."))
    elif len({sample.value(job.hold_out) for sample in samples}) == 1:
        job.note(f"All the runs have one {job.hold_out}, so none could be held out.")
    else:
        return held_out(samples, job.hold_out)
    return []


def _held_out_table(timed: Timed, column: str) -> Iterator[dict[str, Any]]:
    for value in sorted({sample.value(column) for sample, _ in timed}):
        own = [pair for pair in timed if pair[0].value(column) == value]
        yield {"held_out": value, **error_figures(own)}
    yield {"held_out": "each in turn", **error_figures(timed)}


def _is_outdated(entry: Coefficient, parts: set[str], models: Sequence[str]) -> bool:
    """What an earlier fit gave within the new scope, which names a model only if there is one."""
    scope = entry.scope.folded()
    is_ours = entry.fitted and term_of(entry.name) in (*TIMING_TERMS, *SCALE_TERMS, *ERROR_TERMS)
    is_covered = len(models) > 1 or entry.scope.model == tuple(models)
    return is_ours and is_covered and "hardware" in scope and scope["hardware"] <= parts


def _is_far_worse(runs: Timed, overall: dict[Term, float]) -> bool:
    return len(runs) >= _FEWEST_FOR_AN_ERROR and any(
        share > _FAR_MORE * overall[term] for term, share in error_shares(runs).items()
    )


@dataclass(frozen=True)
class _Platform:
    """The runs on parts that share their terms."""

    name: str
    samples: list[Sample]
    models: tuple[str, ...]
    held_out_column: str | None
    held_out: Timed

    def timing(self, solution: Solution, runs_in_all: int) -> Iterator[Estimate]:
        """Only the terms that some run depends on. An engine's follow, and so override."""
        told = {term for sample in self.samples for term in terms_needed(sample.placement)}
        if not any(sample.run.ttft_ms for sample in self.samples):
            told -= set(FIRST_TOKEN_TERMS)
        engines = sorted({sample.run.engine for sample in self.samples})
        wanted: list[tuple[Term, str | None]] = [(term, None) for term in TIMING_TERMS]
        wanted += [(term, engine) for engine in engines for term in SCHEDULING_TERMS]
        for term, engine in (pair for pair in wanted if pair[0] in told):
            yield Estimate(
                name=term.name,
                units=term.units,
                scope=self._scope(engine),
                value=rounded(getattr(solution.terms(self.name, engine), term.role), 3),
                method="calibrated",
                rationale="Fitted with the other serving terms, which overlap it, on "
                f"{runs_in_all:,} runs, {len(self.samples):,} of them on these parts.",
                fit_range=self._fit_range,
                validated=self._validation(len(self.held_out)),
                tolerance=_TOLERANCE,
            )

    def errors(self) -> Iterator[Estimate]:
        """An engine or part whose runs are missed by far more than the rest has errors of its own.

        The worst come last, so that they win where both an engine's and a part's apply.
        """
        whole, groups = self._scope(None), defaultdict(list)
        for sample, times in self.held_out:
            groups[replace(whole, engine=(sample.run.engine,))].append((sample, times))
            groups[replace(whole, hardware=(sample.value("hardware"),))].append((sample, times))
        overall = error_shares(self.held_out)
        worse = {scope: own for scope, own in groups.items() if _is_far_worse(own, overall)}
        # BLIS refuses entries that overlap in the same dimensions.
        if rest := tuple(p for p in whole.hardware if replace(whole, hardware=(p,)) not in worse):
            yield from self._errors(replace(whole, hardware=rest), self.held_out)
        for scope in sorted(worse, key=lambda scope: [*error_shares(worse[scope]).values()]):
            yield from self._errors(scope, worse[scope])

    def _errors(self, scope: Scope, runs: Timed) -> Iterator[Estimate]:
        for term, share in error_shares(runs).items():
            yield Estimate(
                name=term.name,
                units=term.units,
                scope=scope,
                value=rounded(share, 3),
                method="calibrated",
                rationale="Of |predicted / measured − 1|, on runs that the fit did not see.",
                validated=self._validation(len(runs)),
                tolerance=_TOLERANCE,
            )

    def _scope(self, engine: str | None) -> Scope:
        parts = tuple(sorted({sample.value("hardware") for sample in self.samples}))
        return Scope(hardware=parts, model=self.models, engine=(engine,) if engine else ())

    @cached_property
    def _fit_range(self) -> dict[str, Interval]:
        runs = [fit_inputs(sample.placement, sample.traffic) for sample in self.samples]
        return {dim: (min(r[dim] for r in runs), max(r[dim] for r in runs)) for dim in runs[0]}

    def _validation(self, runs: int) -> str:
        if not runs:
            return "Only on the runs that it was fitted on."
        noun = "part" if self.held_out_column == "hardware" else "model"
        return f"On {runs:,} runs, with each {noun} held out of the fit in turn."

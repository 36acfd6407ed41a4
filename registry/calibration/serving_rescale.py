"""With a few runs of a user's own: one factor on each time that the terms in force predict."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import median

from registry.calc.formulas.serving import Latency, latency
from registry.calc.inputs.serving_runs import RunReader
from registry.calibration.fitting import Estimate, Fit, Job, rounded
from registry.calibration.serving_samples import Sample, Timed
from registry.documents import Scope
from registry.domain.serving_terms import TPOT_SCALE, TTFT_SCALE
from registry.errors import RefusedError


def timed_in_force(
    samples: Sequence[Sample], reader: RunReader
) -> Iterator[tuple[Sample, Latency]]:
    """The runs that have terms. An earlier rescaling is left out, so that it never compounds."""
    for sample in samples:
        try:
            terms = reader.predictor(sample.held.row).terms
        except RefusedError:
            continue
        yield sample, latency(sample.run.work, replace(terms, tpot_scale=1, ttft_scale=1))


def rescale(job: Job, timed: Timed) -> Iterator[Fit]:
    for scope, own in by_scope(timed).items():
        measurements = tuple(sorted({sample.held.measurement for sample, _ in own}))
        if estimates := list(scales(own, scope)):
            yield Fit(measurements=measurements, estimates=estimates)
        else:
            job.skip("its only time is a wait for room in the cache", len(own))


def by_scope(timed: Timed) -> dict[Scope, Timed]:
    """Runs speak only of their own model, part and engine."""
    groups = defaultdict(list)
    for sample, times in timed:
        part, model = sample.value("hardware"), sample.value("model")
        scope = Scope(hardware=(part,), model=(model,), engine=(sample.run.engine,))
        groups[scope].append((sample, times))
    return {scope: groups[scope] for scope in sorted(groups, key=str)}


def scales(timed: Timed, scope: Scope) -> Iterator[Estimate]:
    unqueued = [(sample, times) for sample, times in timed if not times.queue_ms]
    ratios = {
        TPOT_SCALE: [s.run.tpot_ms / t.running_tpot_ms for s, t in timed if s.run.tpot_ms],
        TTFT_SCALE: [s.run.ttft_ms / t.ttft_ms for s, t in unqueued if s.run.ttft_ms],
    }
    for term, own in ratios.items():
        if own:
            yield Estimate(
                name=term.name,
                units=term.units,
                scope=scope,
                value=rounded(median(own), 3),
                method="calibrated",
                rationale="The median of measured time over what the serving terms in force "
                f"predict. The ratios run from {min(own):.2f} to {max(own):.2f}.",
                validated=f"Only on the runs that it was fitted on ({len(own)}).",
            )

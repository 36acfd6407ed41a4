"""The memory that an engine keeps back, from what its servers reported when they started."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import median
from typing import NamedTuple

from registry.calc.inputs.catalog import Catalog
from registry.calc.options import CoefficientOptions
from registry.calibration.fitting import Estimate, Fit, Job, rounded
from registry.documents import Coefficient, Scope
from registry.documents.problems import counted
from registry.domain.serving_terms import MEMORY_RESERVE, PARALLEL_RESERVE
from registry.domain.term import Term
from registry.domain.terms import term_of
from registry.errors import RefusedError
from registry.phrases import Phrase
from registry.serving.reader import RunReader
from registry.serving.start_ups import StartUp

MODELS_TO_GENERALIZE = 3
"""Activations differ by model, so the starts of fewer speak only of their own."""
_LARGEST_SHARE, _LARGEST_BYTES = 0.15, 8e9
"""A reserve above both of these is not believed."""
_LEAST_BYTES = 1e6
"""A value of zero would say that nothing was fitted."""
_WEIGHTS_APART = 1.2
_SLACK = 0.02
"""Of the device's bytes."""
_MISLABELLED = "likely a wrong memory_fraction, kv_dtype, quantization, layout or part"


class Reserve(NamedTuple):
    measurement: str
    start: StartUp
    bytes: float


def fit_reserves(job: Job) -> Iterator[Fit]:
    reader = RunReader(Catalog(job.snapshot), CoefficientOptions())
    groups: dict[Scope, list[Reserve]] = defaultdict(list)
    for name, row in job.rows:
        try:
            start = StartUp.read(reader, row)
            reserve = Reserve(name, start, _reserve_bytes(start))
            if not job.recipe.force:
                _require_believable(job, reserve)
        except RefusedError as refusal:
            job.skip(str(refusal.cause), 1)
            continue
        part, engine = start.system.host.part.name, start.system.run.engine_name
        groups[Scope(hardware=(part,), engine=(engine,))].append(reserve)
    for platform in sorted(groups, key=str):
        names = tuple(sorted({reserve.measurement for reserve in groups[platform]}))
        for scope, own in _scoped(platform, groups[platform]):
            yield _fit(scope, own, names)


def _reserve_bytes(start: StartUp) -> float:
    """That which gives the reported cache, by the engine's rule."""
    if (reported := start.reported_bytes) is None:
        raise RefusedError("it states neither kv_tokens nor kv_cache_bytes")
    slack, most = _SLACK * start.device_bytes, start.usable_bytes(0)
    if reported > most + slack:
        raise RefusedError(f"its cache is larger than its share of memory allows; {_MISLABELLED}")
    if start.usable_bytes(slack) == most and reported > most - slack:
        raise RefusedError("its share of memory limits its cache, so it shows no reserve")
    low, high = 0.0, start.device_bytes
    for _ in range(40):
        middle = (low + high) / 2
        low, high = (middle, high) if start.usable_bytes(middle) > reported else (low, middle)
    return low


def _require_believable(job: Job, reserve: Reserve) -> None:
    start = reserve.start
    ours = start.system.pool.chip_weight_bytes
    theirs = start.row.weight_bytes or ours
    if max(ours, theirs) > _WEIGHTS_APART * min(ours, theirs) + _SLACK * start.device_bytes:
        cause = "its weights are not of the model's size; likely another format or layout"
    elif reserve.bytes > max(_LARGEST_BYTES, _LARGEST_SHARE * start.device_bytes):
        cause = f"its cache is far smaller than expected; {_MISLABELLED}, or a shared chip"
    else:
        return
    job.note(Phrase("{force} also fits the starts that are far from what is expected."))
    raise RefusedError(cause)


def _scoped(platform: Scope, reserves: Sequence[Reserve]) -> Iterator[tuple[Scope, list[Reserve]]]:
    groups: dict[Scope, list[Reserve]] = defaultdict(list)
    is_general = len({it.start.system.model for it in reserves}) >= MODELS_TO_GENERALIZE
    has_single = not all(it.start.is_parallel for it in reserves)
    for reserve in reserves:
        system = reserve.start.system
        # With no start on one chip, the two reserves cannot be told apart.
        tp = () if is_general and has_single else (system.pool.layout.tp,)
        model = () if is_general else (str(system.model),)
        groups[replace(platform, model=model, tp=tp)].append(reserve)
    return ((scope, groups[scope]) for scope in sorted(groups, key=str))


def _fit(scope: Scope, reserves: Sequence[Reserve], measurements: tuple[str, ...]) -> Fit:
    single = [it.bytes for it in reserves if not it.start.is_parallel]
    parallel = [it.bytes for it in reserves if it.start.is_parallel]
    values = {MEMORY_RESERVE: median(single) if single else median(parallel) / 2}
    if parallel:
        values[PARALLEL_RESERVE] = median(parallel) - values[MEMORY_RESERVE]

    def outdates(entry: Coefficient) -> bool:
        return entry.fitted and term_of(entry.name) in values and scope.covers(entry.scope)

    estimates = [_estimate(term, scope, value, reserves) for term, value in values.items()]
    return Fit(measurements=measurements, estimates=estimates, outdates=outdates)


def _estimate(term: Term, scope: Scope, value: float, reserves: Sequence[Reserve]) -> Estimate:
    sizes = [reserve.bytes / 1e9 for reserve in reserves]
    is_halved = all(reserve.start.is_parallel for reserve in reserves)
    return Estimate(
        name=term.name,
        units=term.units,
        scope=scope,
        value=rounded(max(value, _LEAST_BYTES), 3),
        method="calibrated",
        rationale=f"From the median of what gives the cache reported in "
        f"{counted(len(sizes), 'start')}. In all, they kept back from {min(sizes):.1f} to "
        f"{max(sizes):.1f} GB of a chip."
        + " None was on one chip, so each of the two reserves has half."
        * is_halved,
        validated="Only on the starts that it was fitted on.",
    )

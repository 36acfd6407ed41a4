"""What a sweep of all-reduces tells: time = max(floor + bytes / transition, bytes / peak)."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np

from registry.calibration import statistics
from registry.calibration.fitting import SIXTEEN_BITS, Estimate, Fit, Job, RowGroup, rounded
from registry.calibration.results import Curve
from registry.calibration.statistics import FEWEST_TO_RESAMPLE, Floats, Indices, Rounding
from registry.documents import Scope
from registry.domain.terms import all_reduce_terms

_SMALL_BYTES = 4 * 2**10
"""Up to here the time is the floor."""
_LARGE_BYTES = 32 * 2**20
"""A sweep that stops short of this has not seen the peak."""
_FEWEST_BETWEEN = 3
_SEARCH = 100
"""The transition rate is sought within this factor of the peak."""
_FLOATS = (*SIXTEEN_BITS, "fp32", "fp64")
"""A wider float moves as many bytes in the same time, so it stands for 16 bits."""

_four_figures = partial(rounded, figures=4)


def _hundredths(time_us: float) -> float:
    return round(time_us, 2) if time_us >= 1 else rounded(time_us, 3)


_METHODS: tuple[tuple[str, Rounding], ...] = (
    ("The least time at or below 4 KiB", _hundredths),
    ("The rate of least mean |log(fit / measured)|, given the floor and the peak,", _four_figures),
    ("The greatest bytes / time", _four_figures),
)
"""For the floor, the transition rate and the peak rate: how each is found, and rounded."""


@dataclass(frozen=True)
class _Sweep:
    """In order of size."""

    sizes: Floats
    times_us: Floats

    @property
    def small(self) -> int:
        return int((self.sizes <= _SMALL_BYTES).sum())

    @property
    def strata(self) -> tuple[int, int]:
        return self.small, len(self.sizes) - self.small

    def terms(self, samples: Indices) -> Floats:
        """The floor, the transition rate and the peak rate of each sample."""
        sizes, times = self.sizes[samples], self.times_us[samples]
        floor = times[:, : self.small].min(1) if self.small else np.zeros(len(samples))
        peak = (sizes / times).max(1)

        def loss(transition: Floats) -> Floats:
            terms = (term[:, np.newaxis] for term in (floor, transition, peak))
            errors: Floats = np.abs(np.log(_time_us(sizes, *terms) / times)).mean(1)
            return errors

        return np.array([floor, statistics.minimise(loss, peak / _SEARCH, peak * _SEARCH), peak])

    def why_untold(self, transition: float, peak: float) -> tuple[str | None, ...]:
        """For each of the three terms, why this sweep cannot tell it."""
        no_floor = None if self.small else f"starts at {self.sizes[0]:,.0f} bytes, above 4 KiB"
        no_peak = None
        if self.sizes[-1] < _LARGE_BYTES:
            no_peak = f"ends at {self.sizes[-1]:,.0f} bytes, short of 32 MiB"
        between = {size for size in self.sizes[self.small :] if size < _LARGE_BYTES}
        no_transition = no_floor or no_peak
        if not no_transition and len(between) < _FEWEST_BETWEEN:
            no_transition = f"has fewer than {_FEWEST_BETWEEN} sizes between 4 KiB and 32 MiB"
        if not no_transition and not 2 / _SEARCH < transition / peak < _SEARCH / 2:
            no_transition = "shows no transition from its floor to its peak"
        return no_floor, no_transition, no_peak


def _time_us(sizes: Floats, *terms: Floats | float) -> Floats:
    floor, transition, peak = terms
    return np.maximum(floor + sizes / transition, sizes / peak)


def fit_all_reduce(job: Job) -> Iterator[Fit]:
    for group in job.groups("operation", "hardware", "ranks", "nodes", "fabric", "dtype", "kernel"):
        operation, dtype = group.shared["operation"], group.shared["dtype"]
        if operation != "all_reduce":
            job.skip(f"no term reads {operation}", len(group.rows))
        elif dtype.casefold() not in _FLOATS:
            job.skip(f"no term reads an all-reduce of {dtype}", len(group.rows))
        elif group.shared["ranks"] == 1:
            job.skip("an all-reduce on one rank crosses no link", len(group.rows))
        else:
            yield from _fit_sweep(job, group)


def _fit_sweep(job: Job, group: RowGroup) -> Iterator[Fit]:
    sweep = _Sweep(*np.array(sorted((r.bytes, r.time_us) for r in group.rows), dtype=float).T)
    exact = sweep.terms(statistics.whole_sample(len(group.rows)))[:, 0].tolist()
    values = [rounding(value) for (_, rounding), value in zip(_METHODS, exact, strict=True)]
    untold = sweep.why_untold(*exact[1:])
    fitted = _told_times(sweep, values, untold)
    scope = _scope(job, group)
    terms = all_reduce_terms(scope.hardware[0], group.shared["ranks"])
    draws = statistics.bootstrap(sweep.terms, *sweep.strata) if job.intervals else None
    points_behind = (sweep.small, len(sweep.sizes), sweep.strata[1])
    estimates = []
    for index, (term, (method, rounding)) in enumerate(zip(terms, _METHODS, strict=True)):
        if untold[index]:
            job.note(f"No {term.name}: the sweep of {group} {untold[index]}.")
            continue
        ci95 = None
        if draws is not None and points_behind[index] >= FEWEST_TO_RESAMPLE:
            ci95 = statistics.interval(values[index], draws[index], rounding)
        estimate = Estimate(
            name=term.name,
            units=term.units,
            scope=scope,
            value=values[index],
            ci95=ci95,
            fit_range={"bytes": (sweep.sizes[0], sweep.sizes[-1])},
            rationale=(
                f"{method} in {len(group.rows)} rows of {group}. Residuals of the sweep's "
                f"curve: {statistics.residuals_text(fitted, sweep.times_us)}."
            ),
        )
        estimates.append(estimate)
    if estimates:
        curve = Curve(
            title=f"All-reduce, {group}",
            x_label="size, bytes",
            y_label="time, µs",
            values={estimate.name: estimate.value for estimate in estimates},
            points=statistics.curve_points(sweep.sizes, sweep.times_us, fitted),
        )
        yield group.fit(estimates, curve, terms)


def _told_times(sweep: _Sweep, values: list[float], untold: tuple[str | None, ...]) -> Floats:
    """The curve of just those terms that the sweep tells."""
    terms = zip(values, untold, (0, np.inf, np.inf), strict=True)
    return _time_us(sweep.sizes, *(absent if why else value for value, why, absent in terms))


def _scope(job: Job, group: RowGroup) -> Scope:
    """A sweep across nodes holds only for that many, on that fabric."""
    hardware, nodes, fabric = (group.shared[column] for column in ("hardware", "nodes", "fabric"))
    part, ranks = job.part(hardware), group.shared["ranks"]
    node_size = part and part.number("GPUsPerNode")
    if not nodes and node_size and ranks > node_size:
        nodes = math.ceil(ranks / node_size)
        job.note(f"The rows of {group} state no nodes, and are taken to fill {nodes}.")
    return Scope(
        hardware=(part.name if part else hardware,),
        nodes_spanned=(nodes,) if nodes and nodes > 1 else (),
        fabric=(fabric,) if fabric and nodes != 1 else (),
    )

"""What timed matrix multiplications tell: the ramp to the peak, and the bandwidth."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from registry.calibration import statistics
from registry.calibration.fitting import SIXTEEN_BITS, Estimate, Fit, Job, RowGroup, rounded
from registry.calibration.results import Curve
from registry.calibration.statistics import Floats, Indices, Rounding
from registry.documents import Scope
from registry.domain.dtypes import ALL_PEAK_KEYS
from registry.domain.parts import JoinedPart
from registry.domain.terms import GEMM_FORMATS, HBM_DERATE, gemm_terms
from registry.serving.plausibility.physics import CACHED_BYTES

_FEWEST_BATCHES = 4
_GREATEST_M_HALF = 2.0**20
_PLATEAU = 2
"""The plateau is in sight once m is this many times m_half."""

_three_figures = partial(rounded, figures=3)
_RAMP_ROUNDINGS: tuple[Rounding, Rounding] = (_three_figures, round)


def fit_gemm(job: Job) -> Iterator[Fit]:
    for group in job.groups("hardware", "dtype", "kernel"):
        hardware, stated = group.shared["hardware"], group.shared["dtype"].casefold()
        dtype = "bf16" if stated in SIXTEEN_BITS else stated
        if dtype not in GEMM_FORMATS:
            job.skip(f"no term reads GEMMs of {stated}", len(group.rows))
        elif not (part := job.part(hardware)):
            job.skip(f"{hardware} is no chip or package, so it has no peak", len(group.rows))
        else:
            yield from _fit_ramp(job, group, part, dtype)
            yield from _fit_bandwidth(job, group, part) if dtype == "bf16" else ()


def _fit_ramp(job: Job, group: RowGroup, part: JoinedPart, dtype: str) -> Iterator[Fit]:
    peak_key = ALL_PEAK_KEYS[dtype.removesuffix("_block")]
    if not (peak := part.number(peak_key)):
        job.skip(f"{part.name} states no {peak_key}", len(group.rows))
        return
    m, efficiency = _best_efficiencies(group, peak)
    estimator = partial(_ramp, m, efficiency)
    eps_max, m_half = estimator(statistics.whole_sample(len(m)))[:, 0].tolist()
    if why := _why_no_ramp(m, m_half):
        job.note(f"No ramp for {group}: {why}.")
        return
    eps_max = _three_figures(eps_max)
    fitted = eps_max * m / (m + m_half)
    rationale = (
        f"Least squares of eps_max * m / (m + m_half), with eps_max at most 1, through the best "
        f"share of {peak_key} ({peak:g}) at each of {len(m)} values of m, among "
        f"{len(group.rows)} rows of {group}. Other shapes are slower. "
        f"Residuals: {statistics.residuals_text(fitted, efficiency)}."
    )
    draws = statistics.bootstrap(estimator, len(m)) if job.intervals else None
    estimates = [
        Estimate(
            name=term.name,
            units=term.units,
            scope=Scope(hardware=(part.name,)),
            value=value,
            ci95=None if draws is None else statistics.interval(value, draws[index], rounding),
            fit_range={"tokens": (m[0], m[-1])},
            rationale=rationale,
        )
        for index, (term, value, rounding) in enumerate(
            zip(gemm_terms(dtype), (eps_max, m_half), _RAMP_ROUNDINGS, strict=True)
        )
    ]
    if m[0] > m_half:
        job.note(f"No {estimates.pop().name} for {group}: the least m, {m[0]:g}, is past the ramp.")
    curve = Curve(
        title=f"GEMM ramp, {group}",
        x_label="m, tokens",
        y_label=f"best share of {peak_key}",
        values={estimate.name: estimate.value for estimate in estimates},
        points=statistics.curve_points(m, efficiency, fitted),
    )
    yield group.fit(estimates, curve, gemm_terms(dtype))


def _best_efficiencies(group: RowGroup, peak_tflops: float) -> tuple[Floats, Floats]:
    """Each m in order, and the greatest share of the peak that any shape reached there."""
    best: dict[int, float] = {}
    for row in group.rows:
        efficiency = 2 * row.m * row.n * row.k / row.time_us / (peak_tflops * 1e6)
        best[row.m] = max(efficiency, best.get(row.m, 0))
    m, efficiencies = np.array(sorted(best.items()), dtype=float).T
    return m, efficiencies


def _ramp(all_m: Floats, all_efficiencies: Floats, samples: Indices) -> Floats:
    """eps_max and a whole m_half. Given m_half, the best eps_max has a closed form."""
    m, efficiency = all_m[samples], all_efficiencies[samples]

    def eps_max_and_loss(m_half: Floats) -> tuple[Floats, Floats]:
        shape = m / (m + m_half[:, np.newaxis])
        eps_max = np.minimum(1, (shape * efficiency).sum(1) / (shape * shape).sum(1))
        return eps_max, ((eps_max[:, np.newaxis] * shape - efficiency) ** 2).sum(1)

    def loss(m_half: Floats) -> Floats:
        return eps_max_and_loss(m_half)[1]

    least = np.ones(len(samples))
    exact = statistics.minimise(loss, least, least * _GREATEST_M_HALF)
    below, above = np.floor(exact), np.ceil(exact)
    m_half = np.where(loss(below) <= loss(above), below, above)
    return np.array([eps_max_and_loss(m_half)[0], m_half])


def _why_no_ramp(m: Floats, m_half: float) -> str | None:
    if len(m) < _FEWEST_BATCHES:
        return f"it needs {_FEWEST_BATCHES} values of m, and has {len(m)}"
    if m[-1] < _PLATEAU * m_half:
        return f"the greatest m, {m[-1]:g}, is short of the plateau"
    return None


def _fit_bandwidth(job: Job, group: RowGroup, part: JoinedPart) -> Iterator[Fit]:
    """At m = 1 a GEMM's time is that of reading its weights."""
    rows = [row for row in group.rows if row.m == 1 and 2 * row.n * row.k >= CACHED_BYTES]
    peak = part.number("BwPeakTBs")
    lacking = f"No {HBM_DERATE.name} for {group}"
    if not peak:
        job.note(f"{lacking}: {part.name} states no BwPeakTBs.")
        return
    if len(rows) < statistics.FEWEST_TO_RESAMPLE:
        needed = f"{statistics.FEWEST_TO_RESAMPLE} rows with m = 1 and 256 MiB of weights or more"
        job.note(f"{lacking}: it needs {needed}, and has {len(rows)}.")
        return
    shares = ((2 * r.n * r.k, 2 * (r.n * r.k + r.n + r.k) / r.time_us / (peak * 1e6)) for r in rows)
    weight_bytes, share = np.array(sorted(shares), dtype=float).T
    value = _three_figures(float(np.median(share)))
    if value > HBM_DERATE.most:
        job.note(f"{lacking}: its rows are {value:g} times BwPeakTBs; check their unit and part.")
        return
    fitted, ci95 = np.full(len(rows), value), None
    if job.intervals:
        draws = statistics.bootstrap(lambda samples: np.median(share[samples], axis=1), len(rows))
        ci95 = statistics.interval(value, draws, _three_figures)
    estimate = Estimate(
        name=HBM_DERATE.name,
        units=HBM_DERATE.units,
        scope=Scope(hardware=(part.name,)),
        value=value,
        ci95=ci95,
        fit_range={"weight_bytes": (weight_bytes[0], weight_bytes[-1])},
        rationale=(
            f"Median share of BwPeakTBs ({peak:g}) in {len(rows)} rows of {group} with m = 1 and "
            f"256 MiB of weights or more. Smaller matrices are slower. "
            f"Residuals: {statistics.residuals_text(fitted, share)}."
        ),
    )
    curve = Curve(
        title=f"Memory bandwidth, {group}",
        x_label="weights, bytes",
        y_label="share of BwPeakTBs",
        values={estimate.name: value},
        points=statistics.curve_points(weight_bytes, share, fitted),
    )
    yield group.fit([estimate], curve)

"""The least-squares fit of the serving terms. It times the runs with `serve`'s own formulas."""

from collections.abc import Sequence
from dataclasses import fields, is_dataclass
from typing import Any, NamedTuple

import numpy as np

from registry.calc.formulas.serving import ServingTerms, Work, latency
from registry.calibration.statistics import Floats
from registry.domain.serving_terms import SCHEDULING_TERMS, TIMING_TERMS

_ORDERS_OF_MAGNITUDE = ServingTerms(
    weight_efficiency=0.8,
    cache_efficiency=0.8,
    matmul_efficiency=0.8,
    ragged_efficiency=0.5,
    link_efficiency=0.8,
    expert_spread=0.8,
    activation_passes=10,
    unpack_cost=0.3,
    block_us=30,
    special_cache_us=30,
    route_us=3,
    quantize_us=3,
    rescale_us=10,
    unpack_us=30,
    launch_floors=3,
    interference=0.9,
    request_us=10_000,
    wait_steps=1,
    burst_share=0.1,
    wave_tokens=300,
)
"""Where the search starts. A term that the runs hardly tell stays near it."""

# How hard a parameter is pulled to the start, and a platform's or an engine's to the common one.
_COMMON_PULL, _PLATFORM_PULL, _ENGINE_PULL = 0.3, 0.6, 0.3
# A log error counts in square up to its scale and in proportion beyond, so no row need be dropped.
_SCALES, _WEIGHTS = np.array([[0.1], [0.2]]), np.array([[1], [0.3]])
_NUDGE = 1e-6
_IS_SHARE = np.array([[term.most == 1] for term in TIMING_TERMS])
_SCHEDULING = [TIMING_TERMS.index(term) for term in SCHEDULING_TERMS]


class Run(NamedTuple):
    work: Work
    platform: str
    engine: str
    tpot_ms: float | None
    ttft_ms: float | None


class Solution(NamedTuple):
    """Each term is the common value, moved by its platform and, if it schedules, by its engine."""

    platforms: list[str]
    engines: list[str]
    parameters: Floats

    def terms(self, platform: str, engine: str | None) -> ServingTerms:
        """A platform or an engine that the fit did not see moves nothing."""
        design = _design(self.platforms, self.engines, [(platform, engine)])
        return _as_terms(_values(design @ self.parameters)[:, 0].tolist())


def solve(runs: Sequence[Run]) -> Solution:
    # Slow to import, and the audit runs only the other fits.
    from scipy.optimize import least_squares  # type: ignore[import-untyped]

    platforms, engines = sorted({r.platform for r in runs}), sorted({r.engine for r in runs})
    design = _design(platforms, engines, [(run.platform, run.engine) for run in runs])
    work = _stacked([run.work for run in runs])
    measured = np.array([[run.tpot_ms, run.ttft_ms] for run in runs], dtype=float).T
    start, pulls = _start(len(platforms), len(engines))

    def losses(unbounded: Floats) -> Floats:
        times = latency(work, _as_terms(_values(unbounded)))
        errors = np.nan_to_num(np.log(np.array([times.tpot_ms, times.ttft_ms]) / measured))
        softened: Floats = _WEIGHTS * errors * np.sqrt(2 / (1 + np.hypot(1, errors / _SCALES)))
        return softened

    def residuals(parameters: Floats) -> Floats:
        return np.concatenate([*losses(design @ parameters), pulls * (parameters - start)])

    def jacobian(parameters: Floats) -> Floats:
        # Differences for each term, rather than for each of thrice as many parameters.
        unbounded = design @ parameters
        here, nudges = losses(unbounded), _NUDGE * np.eye(len(TIMING_TERMS))[:, :, np.newaxis]
        slopes = np.array([(losses(unbounded + nudge) - here) / _NUDGE for nudge in nudges])
        by_run = slopes.transpose(2, 1, 0) @ design.transpose(1, 0, 2)
        return np.vstack([*by_run.transpose(1, 0, 2), np.diag(pulls)])

    found = least_squares(residuals, start, jacobian, method="lm", ftol=1e-10, xtol=1e-10)
    return Solution(platforms, engines, found.x)


def _design(
    platforms: list[str], engines: list[str], runs: Sequence[tuple[str, str | None]]
) -> Floats:
    """For each term and run, which parameters add up to it."""
    every = np.eye(len(TIMING_TERMS))
    columns = [(every, [True] * len(runs))]
    columns += [(every, [own == name for own, _ in runs]) for name in platforms]
    columns += [(every[:, _SCHEDULING], [own == name for _, own in runs]) for name in engines]
    return np.concatenate([np.einsum("tp,r->trp", *column) for column in columns], axis=2)


def _start(platforms: int, engines: int) -> tuple[Floats, Floats]:
    guesses = np.array([getattr(_ORDERS_OF_MAGNITUDE, term.role) for term in TIMING_TERMS])
    counts = [len(guesses), platforms * len(guesses), engines * len(_SCHEDULING)]
    common = np.log(guesses / (1 - guesses * _IS_SHARE[:, 0]))
    pulls = np.repeat([_COMMON_PULL, _PLATFORM_PULL, _ENGINE_PULL], counts)
    return np.concatenate([common, np.zeros(sum(counts[1:]))]), pulls


def _values(unbounded: Floats) -> Floats:
    """So that every term is positive, and no efficiency beats the datasheet."""
    positive = np.exp(unbounded)
    return np.where(_IS_SHARE, positive / (1 + positive), positive)


def _as_terms(values: Any) -> ServingTerms:
    return ServingTerms(**{t.role: value for t, value in zip(TIMING_TERMS, values, strict=True)})


def _stacked(items: Sequence[Any]) -> Any:
    """One record whose numbers are arrays, from a record for each run."""
    if not is_dataclass(items[0]):
        return np.array(items, dtype=float)
    columns = ([getattr(item, each.name) for item in items] for each in fields(items[0]))
    record: Any = type(items[0])
    return record(*map(_stacked, columns))

"""The fit of the serving terms: robust least squares on the logarithms of replayed times.

A term is a common value, moved by the run's vendor and then by its part or its engine. Each move is
pulled toward nothing, so what few runs tell stays near what the others do.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from registry.calibration.serving_samples import Platform, Sample
from registry.calibration.serving_slopes import NARROW, OUTSIDE_STEPS, WIDE, slopes_of
from registry.calibration.statistics import Floats
from registry.domain.serving_terms import (
    ENGINE_TERMS,
    PART_TERMS,
    TIMING_TERMS,
    VENDOR_TERMS,
)
from registry.domain.term import Term
from registry.runtime import Progress, no_progress
from registry.serving.compiled import expect_many
from registry.serving.figures import Observed
from registry.serving.step import Terms

_BY_ROLE = {term.role: term for term in TIMING_TERMS}
_TERMS = [_BY_ROLE[role] for role in Terms._fields]
_IS_SHARE = np.array([term.most == 1 for term in _TERMS])
_SLOWER = np.where(_IS_SHARE, -1, 1)
_LEVELS = {
    "common": _TERMS,
    "vendor": (*PART_TERMS, *VENDOR_TERMS),
    "part": PART_TERMS,
    "engine": ENGINE_TERMS,
}
_PULLS = {"common": 0.6, "vendor": 0.5, "part": 0.55, "engine": 0.4}

# For each field of Observed: its weight, and the log error up to which it counts in square. Beyond
# that it counts less and less, so no run need be dropped.
_WEIGHTS = np.array([1, 0.22, 0.04, 0.03, 0.12])
_SCALES = np.array([0.07, 0.22, 0.15, 0.25, 0.1])
_ROUNDS, _LONGEST_STEP = 5, 0.7
_SHARED_FAULTS = 0.35

Mask = NDArray[np.bool_]


class Solver:
    def __init__(self, samples: Sequence[Sample], start: Terms) -> None:
        expect_many()
        self.samples, self.weights = samples, _weights(samples)
        self._groups: dict[Platform, list[int]] = defaultdict(list)
        for index, sample in enumerate(samples):
            self._groups[sample.platform].append(index)
        moves = sorted({move for platform in self._groups for move in _moves(platform)})
        names = [(*move, term.role) for move in moves for term in _LEVELS[move[0]]]
        self._places = {name: place for place, name in enumerate(names)}
        self._pulls = np.array([_pull(level, _BY_ROLE[role]) for level, _, role in names]) ** 2
        self._design = cache(self._make_design)
        self._start = _unbounded(np.array(start))
        self._measured = np.log(np.array([sample.measured for sample in samples], dtype=float))
        self._slopes = np.zeros((len(samples), len(Observed._fields), len(_TERMS)))
        self._moves, self._residuals = np.zeros(len(names)), self._measured * 0

    def solve(self, rounds: int = _ROUNDS, progress: Progress = no_progress) -> None:
        every = np.ones(len(self.samples), dtype=bool)
        self._residuals = self._errors(self._moves, every)
        for round in progress(range(rounds), "Fitting"):
            self._take_slopes(round)
            self._moves = self._step(self._moves, self._residuals, every)
            self._residuals = self._errors(self._moves, every)

    def without(self, left_out: Mask, refinements: int) -> Floats:
        """The moves that fit the other runs alone. It starts from the whole fit and its slopes."""
        moves = self._step(self._moves, self._residuals, ~left_out, np.inf)
        for _ in range(refinements):
            moves = self._step(moves, self._errors(moves, ~left_out), ~left_out)
        return moves

    def terms(self, platform: Platform, moves: Floats | None = None) -> Terms:
        """A vendor, a part or an engine that the fit did not see moves nothing."""
        design = self._design(platform)
        unbounded = self._start + design @ self._moves
        if moves is not None:
            # A time is linear in a cost, and not in its logarithm, so a long step would overshoot.
            step = _SLOWER * (design @ (moves - self._moves))
            unbounded += _SLOWER * np.log1p(np.maximum(step, -0.8))
        return _as_terms(unbounded)

    def _errors(self, moves: Floats, chosen: Mask) -> Floats:
        """The logarithms of predicted over measured: not a number where either is lacking."""
        figures = np.full(self._measured.shape, np.nan)
        for platform, indexes in self._groups.items():
            terms = self.terms(platform, moves)
            for index in (index for index in indexes if chosen[index]):
                figures[index] = self.samples[index].predicted(terms)
        errors: Floats = np.log(figures) - self._measured
        return errors

    def _take_slopes(self, round: int) -> None:
        """Once the terms move little, those of two rounds are averaged to lessen their noise."""
        sign, kept = (-1) ** round, 0.5 * (round >= 2)
        nudges = sign * np.diag([WIDE if t.role in OUTSIDE_STEPS else NARROW for t in _TERMS])
        for platform, indexes in self._groups.items():
            unbounded = self._start + self._design(platform) @ self._moves
            here, nudged = _as_terms(unbounded), [_as_terms(unbounded + row) for row in nudges]
            for index in indexes:
                slopes = slopes_of(self.samples[index], here, nudged, sign)
                self._slopes[index] = kept * self._slopes[index] + (1 - kept) * slopes

    def _step(
        self, moves: Floats, errors: Floats, chosen: Mask, longest: float = _LONGEST_STEP
    ) -> Floats:
        """To the best moves if the errors were linear in them."""
        weights = (self.weights * chosen)[:, np.newaxis] * _WEIGHTS * ~np.isnan(errors)
        errors, step = np.nan_to_num(errors), np.zeros_like(moves)
        for _ in range(10):  # Each time with less weight on the runs that stay far off.
            normal, right = np.diag(self._pulls), -self._pulls * moves
            for platform, indexes in self._groups.items():
                design, slopes = self._design(platform), self._slopes[indexes]
                left = errors[indexes] + slopes @ (design @ step)
                soft = weights[indexes] / (1 + (left / _SCALES) ** 2)
                weighted = (soft[:, :, np.newaxis] * slopes).reshape(-1, len(_TERMS)).T
                normal += design.T @ (weighted @ slopes.reshape(-1, len(_TERMS))) @ design
                right -= design.T @ (weighted @ errors[indexes].reshape(-1))
            step = np.linalg.solve(normal, right)
        # Rounded, so that another machine's last digits do not lead down another path.
        return np.round(moves + np.clip(step, -longest, longest), 3)

    def _make_design(self, platform: Platform) -> Floats:
        """For each term, the moves that add up to it."""
        design = np.zeros((len(_TERMS), len(self._places)))
        for move in _moves(platform):
            for row, term in enumerate(_TERMS):
                if (place := self._places.get((*move, term.role))) is not None:
                    design[row, place] = 1
        return design


def _weights(samples: Sequence[Sample]) -> Floats:
    """The runs of one sweep share their faults, so a long sweep counts for less than its length."""
    sweeps = [(sample.held.measurement, sample.model, sample.platform) for sample in samples]
    sizes = Counter(sweeps)
    weights = np.array([sizes[sweep] for sweep in sweeps]) ** -_SHARED_FAULTS
    scaled: Floats = weights / weights.mean()
    return scaled


def _pull(level: str, term: Term) -> float:
    """A share near 1 moves little with its parameter, so it is held more loosely."""
    return _PULLS[level] * (0.3 if term.most == 1 else 1)


def _moves(platform: Platform) -> list[tuple[str, str]]:
    return [("common", ""), *(move for move in platform._asdict().items() if move[1])]


def _unbounded(values: Floats) -> Floats:
    values = np.where(_IS_SHARE, np.clip(values, 1e-3, 0.99), np.maximum(values, 1e-3))
    unbounded: Floats = np.log(values / (1 - values * _IS_SHARE))
    return unbounded


def _as_terms(unbounded: Floats) -> Terms:
    """So that every term is positive, and no efficiency beats the datasheet."""
    positive = np.exp(unbounded)
    return Terms(*np.where(_IS_SHARE, positive / (1 + positive), positive).tolist())

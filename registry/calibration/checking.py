"""Deriving again each coefficient that cites a measurement."""

import math
from collections.abc import Sequence
from functools import cache, partial

from registry.calibration.calibrating import fit_range
from registry.calibration.fits import rows_of, run_fits
from registry.calibration.fitting import Estimate
from registry.calibration.results import Refit
from registry.documents import Coefficient
from registry.documents.kinds.measurement import Measurement
from registry.documents.problems import a_few
from registry.documents.vocabulary import FITTABLE_METHODS
from registry.domain.evidence import Evidence, evidence_of
from registry.domain.recipe import Recipe
from registry.domain.terms import blanks_of, term_of
from registry.history.citations import citing_measurements
from registry.runtime import Progress, no_progress
from registry.store.snapshot import Snapshot


def check(snapshot: Snapshot, progress: Progress = no_progress) -> list[Refit]:
    held = {measurement.name: measurement for measurement in snapshot.all(Measurement)}

    @cache
    def estimates(names: frozenset[str], recipe: Recipe) -> list[Estimate]:
        rows = rows_of(snapshot, map(held.__getitem__, names))
        fits = run_fits(snapshot, rows, recipe, progress=progress).fits
        return [estimate for fit in fits for estimate in fit.estimates]

    refits = []
    for entry in citing_measurements(snapshot):
        if cited := evidence_of(entry, held):
            primary = [evidence for evidence in cited if evidence.role == "primary"]
            why, recipe = _why_unchecked(entry, primary), Recipe.of_entry(entry)
            if why or recipe is None:
                why = why or "it has no recipe that can be read; calibrate it again"
                refits.append(_refit(entry, cited)(refitted=None, status="not checked", reason=why))
            else:
                names = frozenset(evidence.measurement for evidence in primary)
                found = estimates(names, recipe)
                refits.append(_compare(entry, primary, found))
    return refits


def _refit(entry: Coefficient, cited: Sequence[Evidence]) -> partial[Refit]:
    return partial(
        Refit,
        name=entry.name,
        set=entry.set,
        scope=entry.scope.stated(),
        value=entry.value,
        measurements=[evidence.measurement for evidence in cited],
    )


def _why_unchecked(entry: Coefficient, primary: Sequence[Evidence]) -> str | None:
    if entry.method not in FITTABLE_METHODS:
        return f"its method is {entry.method}, so it claims no fit"
    if not primary:
        return "no measurement is a primary source of it"
    absent = [evidence.measurement for evidence in primary if not evidence.held]
    return f"{a_few(absent)} {'are' if absent[1:] else 'is'} not held" if absent else None


def _compare(entry: Coefficient, cited: Sequence[Evidence], found: Sequence[Estimate]) -> Refit:
    """An entry whose recipe names no kernel may come from any kernel of its measurements."""
    refit = _refit(entry, cited)
    named = [estimate for estimate in found if _stem(estimate.name) == _stem(entry.name)]
    if not named and not term_of(entry.name):
        return refit(refitted=None, status="not checked", reason="no fit gives this name")
    candidates = [estimate for estimate in named if estimate.scope.covers(entry.scope)]
    nearest = min(
        candidates,
        key=lambda each: (_difference(entry, each) is not None, abs(each.value - entry.value)),
        default=None,
    )
    difference = _difference(entry, nearest) if nearest else "the rows give no such name and scope"
    changed = a_few(evidence.measurement for evidence in cited if not evidence.current)
    reasons = filter(None, (difference, changed and f"the rows of {changed} have changed"))
    return refit(
        refitted=nearest and float(nearest.value),
        status="differs" if difference else "same",
        reason="; ".join(reasons) or None,
    )


def _stem(name: str) -> str:
    """A scale's number depends on what else its set held."""
    return name.rpartition("_")[0] if "number" in blanks_of(name) else name


def _difference(entry: Coefficient, estimate: Estimate) -> str | None:
    """An interval or a range that the entry does not state is no claim."""
    is_close = partial(math.isclose, rel_tol=estimate.tolerance)
    if entry.units != estimate.units:
        return f"the fit is in {estimate.units}"
    if not is_close(entry.value, estimate.value):
        return "the value does not come out"
    if entry.ci95 and not (estimate.ci95 and all(map(is_close, entry.ci95, estimate.ci95))):
        return f"the fit's ci95 is {list(map(float, estimate.ci95 or ())) or 'unknown'}"
    if entry.fit_range and set(entry.fit_range) != set(fit_range(estimate)):
        return "fit_range is not that of the rows"
    return None

"""Checking what `calibrate` was asked, before numpy is imported."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from registry import arguments
from registry.calibration import require_fitting
from registry.errors import UsageError
from registry.phrases import Phrase

if TYPE_CHECKING:
    from collections.abc import Sequence

    from registry.calibration.results import Calibration, Curve, Refit
    from registry.documents.folders import PathLike
    from registry.documents.kinds.measurement import Measurement
    from registry.domain.recipe import Recipe
    from registry.runtime import Progress
    from registry.store.snapshot import Snapshot


def calibrate(
    snapshot: Snapshot,
    measurements: Sequence[str],
    into: PathLike | None,
    set: str | None,
    recipe: Recipe,
    dry_run: bool,
    progress: Progress,
) -> Calibration:
    names = [name for given in measurements for name in arguments.texts("measurements", given)]
    if not names:
        raise UsageError(Phrase("name the measurements to fit, or pass {check}"))
    if into is None or set is None:
        raise UsageError(Phrase("say where to write: {into} a catalog's folder, and {set} a name"))
    require_fitting()
    from registry.calibration.calibrating import calibrate

    set = arguments.text("set", set)
    return calibrate(snapshot, names, Path(into), set, recipe, dry_run, progress)


def check(snapshot: Snapshot, is_alone: bool, progress: Progress) -> list[Refit]:
    if not is_alone:
        raise UsageError(
            Phrase("{check} fits again all that is cited, so it takes no other choice")
        )
    require_fitting()
    from registry.calibration.checking import check

    return check(snapshot, progress)


def curves(snapshot: Snapshot, measurement: Measurement) -> list[Curve]:
    require_fitting()
    from registry.calibration.fits import curves_of

    return curves_of(snapshot, measurement)

"""`python -m benchmarks.serving_starter DATA`: fits the starter's serving sets again."""

import shutil
import sys
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from benchmarks.serving_data import (
    FITTED,
    QUOTED,
    STARTER,
    TRANSFERRED,
    measurement_files,
    scratch_registry,
)
from benchmarks.serving_sets import write_set
from registry import Coefficient, Registry
from registry.serving.fitted_runs import write_starter_runs

SIBLINGS = {"mi325x": "mi300x"}


def main(data: Path) -> None:
    with scratch_registry(data, with_terms=False) as (db, catalog):
        calibration = db.calibrate(*measurement_files(data), into=catalog, set=FITTED)
        fitted = [each.new for each in calibration.coefficients]
        write_set(STARTER, FITTED, fitted)
        transfers = (_transfers(fitted, *pair) for pair in SIBLINGS.items())
        write_set(STARTER, TRANSFERRED, (entry for entries in transfers for entry in entries))
        _record_runs(db, measurement_files(data))
        quoted = f"measurements/{QUOTED}"
        shutil.copytree(catalog / quoted, STARTER / quoted, dirs_exist_ok=True)


def _record_runs(db: Registry, names: Iterable[str]) -> None:
    """So that a backtest knows the runs of the fit, which the starter does not hold."""
    with db._snapshot() as snapshot:
        measurements = map(db.measurement, names)
        write_starter_runs({each.sha256: snapshot.table_rows(each) for each in measurements})


def _transfers(fitted: Iterable[Coefficient], part: str, sibling: str) -> Iterator[Coefficient]:
    """An answer from transferred terms adds the error that borrowing showed."""
    for entry in (entry for entry in fitted if sibling in entry.scope.hardware):
        yield replace(
            entry,
            method="transferred",
            fitted=False,
            scope=replace(entry.scope, hardware=(part,)),
            transferred_from=f"hardware={sibling}",
            transfer_rule=f"Unchanged, since {part} runs the kernels of {sibling}.",
            rationale=f"No serving run on {part} was fitted.",
            sources=tuple(source for source in entry.sources if source.kind == "publication"),
            validated=None,
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]))

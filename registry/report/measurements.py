"""A measurement as its page shows it: its rows, its fits, and what rests on it."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any, NamedTuple

from registry.calibration import can_fit
from registry.calibration.results import Curve
from registry.documents import Coefficient
from registry.documents.kinds.measurement import Measurement
from registry.documents.kinds.measurement_rows import ROW_TYPES
from registry.domain.evidence import Evidence, evidence_of
from registry.store.snapshot import Snapshot

MOST_ROWS = 2_000
MOST_CURVES = 24

Citing = tuple[Coefficient, Evidence]


class ShownRows(NamedTuple):
    columns: list[str]
    """Those that some row fills."""
    rows: list[list[Any]]


def sample_of(snapshot: Snapshot, measurement: Measurement) -> ShownRows:
    rows = list(snapshot.table_rows(measurement, MOST_ROWS))
    names, empty = ROW_TYPES[measurement.type].keys, ROW_TYPES[measurement.type].implied
    columns = [name for name in names if any(getattr(row, name) != empty.get(name) for row in rows)]
    return ShownRows(columns, [[getattr(row, name) for name in columns] for row in rows])


def curves_in(snapshot: Snapshot, measurement: Measurement) -> list[Curve] | None:
    """None if nothing can be fitted here. Serving runs and memory have no curve."""
    if not can_fit():
        return None
    from registry.calibration.fits import curves_of

    return [] if measurement.type in ("serving", "memory") else curves_of(snapshot, measurement)


def citing_each(
    entries: Iterable[Coefficient], held: dict[str, Measurement]
) -> dict[str, list[Citing]]:
    found = defaultdict(list)
    for entry in entries:
        for evidence in evidence_of(entry, held):
            found[evidence.measurement].append((entry, evidence))
    return dict(found)

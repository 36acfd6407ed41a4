"""What servers logged of their memory, beside what the calculations count on."""

from typing import NamedTuple

from registry.calc.inputs.catalog import Catalog
from registry.calc.options import CoefficientOptions
from registry.documents.kinds.measurement import Measurement
from registry.documents.kinds.measurement_rows import MemoryRow
from registry.errors import RefusedError
from registry.report.measurements import MOST_ROWS
from registry.serving.predict import Forecaster
from registry.serving.start_ups import StartUp


class ServerStart(NamedTuple):
    row: MemoryRow
    weight_bytes: float | None = None
    kv_tokens: int | None = None
    skipped: str | None = None


def starts_in(catalog: Catalog, measurement: Measurement) -> list[ServerStart]:
    if measurement.type != "memory":
        return []
    forecaster = Forecaster(catalog, CoefficientOptions())
    return [_start(forecaster, row) for row in catalog.snapshot.table_rows(measurement, MOST_ROWS)]


def _start(forecaster: Forecaster, row: MemoryRow) -> ServerStart:
    try:
        start = StartUp.read(forecaster, row)
        usable_bytes = forecaster.machine(start.system.run).decode.usable_bytes
    except RefusedError as refusal:
        return ServerStart(row, skipped=str(refusal.cause))
    return ServerStart(row, start.system.pool.chip_weight_bytes, start.kv_tokens(usable_bytes))

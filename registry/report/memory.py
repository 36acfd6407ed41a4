"""What servers logged of their memory, beside what the calculations count on."""

from typing import NamedTuple

from registry.calc.inputs.catalog import Catalog
from registry.calc.options import CoefficientOptions
from registry.documents.kinds.measurement import Measurement
from registry.documents.kinds.measurement_rows import MemoryRow
from registry.errors import RefusedError
from registry.report.measurements import MOST_ROWS
from registry.serving.predict import Forecaster
from registry.serving.run import Run

_SHARED = ("model", "hardware", "engine", "quantization", "kv_dtype", "tp", "pp")
_SHARED += ("memory_fraction", "max_num_batched_tokens", "max_num_seqs")
_USUAL_TOKENS = 4096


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
    """A server counts its cache in sequences of the longest length."""
    prompt = max((row.max_model_len or _USUAL_TOKENS) - 1, 1)
    stated = {name: getattr(row, name) for name in _SHARED}
    try:
        machine = forecaster.machine(Run(**stated, input_tokens=prompt, output_tokens=1))
    except RefusedError as refusal:
        return ServerStart(row, skipped=str(refusal.cause))
    return ServerStart(row, machine.system.pool.chip_weight_bytes, machine.kv_tokens)

"""What a server said of its memory when it started, beside what the catalog gives for it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, fields
from typing import Self

from registry.calc.answer import Worksheet
from registry.calc.inputs.coefficients import Corrector
from registry.documents.kinds.measurement import Measurement
from registry.documents.kinds.measurement_rows import MemoryRow
from registry.domain.evidence import cited_measurement
from registry.domain.serving_terms import MEMORY_RESERVE, PARALLEL_RESERVE
from registry.domain.terms import DEVICE_MEMORY
from registry.errors import RefusedError
from registry.serving.accuracy import Errors, errors_of
from registry.serving.reader import RunReader
from registry.serving.run import Run
from registry.serving.system import System

_SETUP = {item.name for item in fields(MemoryRow)} & {item.name for item in fields(Run)}
_MUCH_BYTES = 1e13


@dataclass(frozen=True)
class StartUp:
    row: MemoryRow
    system: System
    device_bytes: float

    @classmethod
    def read(cls, reader: RunReader, row: MemoryRow) -> Self:
        cells = {name: getattr(row, name) for name in _SETUP}
        system = reader.system(Run(**cells, input_tokens=1, output_tokens=1))
        device = _corrector(reader, system).find([DEVICE_MEMORY]).get(DEVICE_MEMORY)
        return cls(row, system, device.value if device else system.host.capacity_bytes)

    @property
    def is_parallel(self) -> bool:
        return self.system.pool.chips > 1

    def usable_bytes(self, reserve_bytes: float) -> float:
        """What a chip has for weights and cache, by the engine's rule."""
        pool = self.system.pool
        share = self.system.settings(pool).memory_fraction
        rule = self.system.engine.usable_bytes
        return rule(self.device_bytes, share, reserve_bytes, pool.chip_weight_bytes)

    def kv_tokens(self, usable_bytes: float) -> int:
        """Those of one scheduler, as a row has them."""
        pool = self.system.pool
        return max(0, pool.kv_tokens(usable_bytes) or 0) // pool.layout.dp

    @property
    def reported_bytes(self) -> float | None:
        """What a chip must have had for weights and cache, to hold what the server reported."""
        weights = self.system.pool.chip_weight_bytes
        if self.row.kv_tokens and (many := self.kv_tokens(weights + _MUCH_BYTES)):
            return weights + _MUCH_BYTES * self.row.kv_tokens / many
        return weights + self.row.kv_cache_bytes if self.row.kv_cache_bytes else None


@dataclass(frozen=True)
class KvScore(Errors):
    """The errors of the KV tokens that fit."""

    rows: int
    in_sample: int
    """Those of a measurement that their reserve cites."""


def score_start_ups(
    reader: RunReader, measurements: Iterable[Measurement], skipped: Counter[str]
) -> KvScore | None:
    """A server that started where nothing is predicted to fit counts as 100% off."""
    pairs, in_sample = [], 0
    for measurement in measurements:
        for row in reader.catalog.snapshot.each_table_row(measurement):
            try:
                if not row.kv_tokens:
                    raise RefusedError("a start that states no kv_tokens")
                start = StartUp.read(reader, row)
                usable_bytes = reader.machine(start.system.run).decode.usable_bytes
            except RefusedError as refusal:
                skipped[str(refusal.cause)] += 1
                continue
            pairs.append((max(1, start.kv_tokens(usable_bytes)), row.kv_tokens))
            in_sample += measurement.sha256 in _cited(reader, start.system)
    errors = errors_of(pairs)
    return KvScore(**vars(errors), rows=len(pairs), in_sample=in_sample) if errors else None


def _cited(reader: RunReader, system: System) -> set[str]:
    found = _corrector(reader, system).find([MEMORY_RESERVE, PARALLEL_RESERVE]).values()
    cites = (cited_measurement(source.cite) for it in found for source in it.winner.sources)
    return {sha256 for _, sha256 in filter(None, cites)}


def _corrector(reader: RunReader, system: System) -> Corrector:
    return Corrector(reader.catalog, reader.choice, system.query, Worksheet())

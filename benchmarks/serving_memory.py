"""vLLM's memory reserve, from the KV tokens that it reported on H100s."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.serving_data import read_rows
from registry import Registry
from registry.calc.inputs.models import size_file
from registry.calc.options import CoefficientOptions
from registry.domain.terms import DEVICE_MEMORY
from registry.serving.accuracy import Errors, errors_of
from registry.serving.pool import PoolReplica
from registry.serving.reader import RunReader
from registry.serving.run import Run

SOURCE = "https://github.com/llm-d-incubation/llm-d-planner/tree/3c876c8/accuracy/results/v0.19.0"


class StartUp(NamedTuple):
    """One start of vLLM."""

    model: str
    pool: PoolReplica
    budget_bytes: float
    kv_tokens: int

    def predicted(self, reserve_bytes: float) -> int:
        return self.pool.kv_tokens(self.budget_bytes - reserve_bytes) or 0

    @property
    def reserve_bytes(self) -> float:
        """That which gives its tokens."""
        tokens_per_byte = (self.predicted(0) - self.predicted(1e9)) / 1e9
        return (self.predicted(0) - self.kv_tokens) / tokens_per_byte

    @property
    def is_parallel(self) -> bool:
        return self.pool.layout.tp > 1


def read_start_ups(db: Registry, folder: Path) -> Iterator[StartUp]:
    [device] = db.coefficients(DEVICE_MEMORY.name, hardware="h100")
    with db._catalog() as catalog:
        for row in read_rows(folder / "measured.tsv", delimiter="\t"):
            reader = RunReader(catalog, CoefficientOptions(), size_file(folder / row["config"]))
            run = Run(
                model=row["config"],
                hardware="h100",
                quantization=row["quantization"] or None,
                kv_dtype=row["kv_dtype"] or None,
                tp=int(row["tp"]),
                input_tokens=1,
                output_tokens=1,
            )
            pool = reader.system(run).pool
            budget = device.value * float(row["gpu_memory_utilization"])
            yield StartUp(row["config"], pool, budget, int(row["kv_tokens"]))


def reserve(start_ups: Sequence[StartUp], is_parallel: bool) -> float:
    return median(it.reserve_bytes for it in start_ups if it.is_parallel == is_parallel)


def held_out_errors(start_ups: Sequence[StartUp]) -> Errors | None:
    """Of the KV tokens, with each model held out in turn."""

    def predicted(one: StartUp) -> int:
        others = [it for it in start_ups if it.model != one.model]
        return one.predicted(reserve(others, one.is_parallel))

    return errors_of((predicted(it), it.kv_tokens) for it in start_ups)

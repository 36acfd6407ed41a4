"""`python -m benchmarks.serving_memory DATA [--write]`: vLLM's reserves, from its starts."""

import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.serving_data import STARTER, read_rows, write_measurement
from benchmarks.serving_sets import write_set
from registry import Coefficient, Registry
from registry.calc.options import CoefficientOptions
from registry.documents import Scope
from registry.serving.accuracy import Errors, errors_of
from registry.serving.engines import ENGINES
from registry.serving.reader import RunReader
from registry.serving.start_ups import StartUp

SOURCE = "https://github.com/llm-d-incubation/llm-d-planner/tree/3c876c8/accuracy/results/v0.19.0"
STARTS, RESERVES = "vllm-starts", "baseline-engines"


def write_reserves(data: Path) -> None:
    """Makes the starter's set of reserves again."""
    with _registry_of_starts(data) as (db, catalog):
        fitted = [it.new for it in db.calibrate(STARTS, into=catalog, set=RESERVES).coefficients]
    entries = [*map(_for_any_part, fitted), *fitted]
    write_set(STARTER, RESERVES, entries, "serving_memory DATA --write")


def held_out_errors(data: Path) -> Errors | None:
    """Of the KV tokens, with each model left out of `calibrate` in turn."""
    pairs = []
    with _registry_of_starts(data) as (db, catalog), db._catalog() as held:
        rows = held.snapshot.table_rows(db.measurement(STARTS))
        reader, models = RunReader(held, CoefficientOptions()), {row.model for row in rows}
        for model in models:
            others = {"model": models - {model}}
            fit = db.calibrate(STARTS, into=catalog, set=RESERVES, where=others, dry_run=True)
            single, parallel = (each.new.value for each in fit.coefficients)
            for start in (StartUp.read(reader, row) for row in rows if row.model == model):
                usable_bytes = start.usable_bytes(single + parallel * start.is_parallel)
                pairs.append((max(1, start.kv_tokens(usable_bytes)), start.row.kv_tokens))
    return errors_of(pairs)


def _for_any_part(entry: Coefficient) -> Coefficient:
    return replace(
        entry,
        method="transferred",
        fitted=False,
        scope=Scope(engine=tuple(sorted(ENGINES))),
        transferred_from="engine=vllm hardware=h100",
        transfer_rule="Unchanged: every engine keeps activations and buffers beside the cache.",
        rationale="No other part or engine was measured, and no reserve would overstate the cache.",
        sources=tuple(source for source in entry.sources if source.kind == "publication"),
        validated=None,
    )


@contextmanager
def _registry_of_starts(data: Path) -> Iterator[tuple[Registry, Path]]:
    starts = read_rows(data / "vllm-memory/measured.tsv", delimiter="\t")
    with TemporaryDirectory() as folder, Registry(f"{folder}/registry.db") as db:
        without = shutil.ignore_patterns("models", "measurements", "baseline-*")
        catalog = Path(shutil.copytree(STARTER, f"{folder}/catalog", ignore=without))
        for name in {start["config"] for start in starts}:
            model = catalog / "models" / name.lower()
            model.mkdir(parents=True)
            shutil.copyfile(data / "vllm-memory" / name / "config.json", model / "config.json")
            source = f"{{provider: local, repo: {name}, revision: unknown}}"
            (model / "model.yaml").write_text(f"name: {model.name}\nsource: {source}\n")
        write_measurement(catalog, STARTS, map(_row, starts), type="memory", source=SOURCE)
        db.ingest(catalog)
        yield db, catalog


def _row(start: dict[str, str]) -> dict[str, str]:
    return {
        "model": start["config"].lower(),
        "hardware": "h100",
        "engine": "vllm",
        "memory_fraction": start["gpu_memory_utilization"],
        "weight_bytes": str(round(float(start["weight_gib"]) * 2**30)),
        **{name: start[name] for name in ("quantization", "kv_dtype", "tp", "kv_tokens")},
    }


if __name__ == "__main__":
    if "--write" in sys.argv[2:]:
        write_reserves(Path(sys.argv[1]))
    print(f"KV tokens, each model held out: {held_out_errors(Path(sys.argv[1]))}")

"""A small catalog with serving terms, and runs that follow known terms."""

import csv
import io
import shutil

from registry.domain.serving_terms import DOUBT_TERMS, ERROR_TERMS, TIMING_TERMS
from registry.serving.step import Terms
from tests.support import CHIP, PROJECT, entry, write, write_set

MODEL, LARGER, MIXTURE = "llama-3.1-8b", "qwen3-32b", "mixtral-8x7b"
LOAD = {"input": 1000, "output": 200}

TERMS = Terms()._asdict()
ERRORS = dict.fromkeys(ERROR_TERMS, 1) | dict.fromkeys(DOUBT_TERMS.values(), 0.06)


def write_terms(root, name="base", parts=("h100", "h200"), **changes):
    """A change to None drops the term."""
    values = {term: (TERMS | changes)[term.role] for term in TIMING_TERMS} | ERRORS
    stated = {term: value for term, value in values.items() if value is not None}
    entries = (entry(term.name, value, parts, units=term.units) for term, value in stated.items())
    return write_set(root, *entries, name=name)


def write_lab(root):
    """`h100` and the faster `h200` have terms. `rumour` is faster still, and has none."""
    for part, bandwidth in (("h100", "3.35"), ("h200", "4.8"), ("rumour", "20")):
        figures = CHIP.replace("3.35", bandwidth)
        write(root, f"hardware/{part}.yaml", f"{figures}TFlopsFP8: 1979\nGPUsPerNode: 8\n")
    for folder in (*(f"models/{m}" for m in (MODEL, LARGER, MIXTURE)), "workloads", "networks"):
        shutil.copytree(PROJECT / "catalog" / folder, root / folder)
    write_terms(root)
    return root


def run_of(db, model=MODEL, hardware="h100", tp=2, concurrency=8, slower=1, **load):
    """A run that took `slower` times what the registry predicts."""
    load = LOAD | load
    predicted = db.calc.serve(model, hardware, tp=tp, concurrency=concurrency, **load).corrected
    return {
        "model": model,
        "hardware": hardware,
        "engine": "vllm",
        "tp": tp,
        "input_tokens": load["input"],
        "output_tokens": load["output"],
        "concurrency": concurrency,
        "tpot_ms": predicted["tpot_ms"] * slower,
        "ttft_ms": predicted["ttft_ms"] * slower,
    }


def write_runs(root, name, runs):
    table = io.StringIO()
    writer = csv.DictWriter(table, list({column: None for run in runs for column in run}))
    writer.writeheader()
    writer.writerows(runs)
    write(root, f"measurements/{name}/measurement.yaml", "kind: Measurement\ntype: serving\n")
    write(root, f"measurements/{name}/rows.csv", table.getvalue())

"""`python -m benchmarks.serving_comparison DATA PYTHON`: errors and speed, beside aiconfigurator.

PYTHON is the interpreter of an environment that has aiconfigurator.
"""

import argparse
import json
import random
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import Any

from benchmarks.measure import run
from benchmarks.serving import fitted_folds
from benchmarks.serving_data import CLOSED_LOOPS, all_samples, scratch_registry
from registry import Registry
from registry.calibration.serving_folds import Unseen
from registry.serving.accuracy import errors_of

PEER = Path(__file__).with_name("aiconfigurator_peer.py")
PLAN: dict[str, Any] = {"input": 4000, "output": 1000, "tpot_ms": 50, "ttft_ms": 2000, "rate": 20}
SEARCH = {
    "model_path": "Qwen/Qwen3-32B-FP8",
    "system": "h200_sxm",
    "total_gpus": 32,
    "isl": PLAN["input"],
    "osl": PLAN["output"],
    "tpot": PLAN["tpot_ms"],
    "ttft": PLAN["ttft_ms"],
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("python", type=Path)
    parser.add_argument("--points", type=int, default=60)
    arguments = parser.parse_args()
    with scratch_registry(arguments.data) as (db, catalog):
        folds = fitted_folds(all_samples(db, arguments.data)[0])
        kinds = {
            "colocated": [
                u for u in folds.held_out("model") if u.sample.held.measurement in CLOSED_LOOPS
            ],
            "disaggregated": [
                u for u in folds.held_out("configuration") if u.sample.trial.run.prefill_replicas
            ],
        }
        samples = {kind: _drawn(runs, arguments.points) for kind, runs in kinds.items()}
        asked, answered = catalog.parent / "asked.json", catalog.parent / "answered.json"
        rows = {kind: [asdict(u.sample.held.row) for u in runs] for kind, runs in samples.items()}
        asked.write_text(json.dumps({"rows": rows, "search": SEARCH}))
        run(arguments.python, PEER, asked, answered)
        peer = json.loads(answered.read_text())
        for kind, runs in samples.items():
            _print_errors(kind, runs, peer["rows"][kind])
        _print_speeds(db, peer)


def _drawn(runs: list[Unseen], count: int) -> list[Unseen]:
    on_nvidia = [each for each in runs if each.sample.platform.vendor == "nvidia"]
    return random.Random(0).sample(on_nvidia, count)


def _print_errors(kind: str, runs: list[Unseen], theirs: list[dict[str, Any]]) -> None:
    both = [(ours, peer) for ours, peer in zip(runs, theirs, strict=True) if "tpot_ms" in peer]
    print(f"aiconfigurator answered {len(both)} of {len(runs)} {kind} runs.")
    for refusal, count in Counter(peer["refusal"] for peer in theirs if "refusal" in peer).items():
        print(f"  {count} × {refusal}")
    for key in ("tpot_ms", "ttft_ms"):
        measured = [getattr(ours.sample.measured, key) for ours, _ in both]
        own = (getattr(ours.predicted, key) for ours, _ in both)
        print(f"{key}, ours, held out: {errors_of(zip(own, measured, strict=True))}")
        other = (peer[key] for _, peer in both)
        print(f"{key}, theirs: {errors_of(zip(other, measured, strict=True))}")


def _print_speeds(db: Registry, peer: dict[str, Any]) -> None:
    for kind, names in (("colocated", CLOSED_LOOPS), ("disaggregated", ["disaggregated"])):
        theirs = fmean(row["cpu_seconds"] for row in peer["rows"][kind] if "tpot_ms" in row)
        runs = db.backtest(*names).rows
        ours = _cpu_seconds(partial(db.backtest, *names)) / runs
        _print_speed(f"one of {runs:,} {kind} runs in a backtest", ours, theirs)
    for model in ("qwen3-32b", "minimax-m2.5"):
        ours = _cpu_seconds(partial(db.calc.plan, model, quantization="fp8", **PLAN))
        _print_speed(f"a plan of {model} on every part", ours, peer["search_cpu_seconds"])


def _print_speed(what: str, ours: float, theirs: float) -> None:
    print(f"CPU for {what}: {ours:.3g} s against {theirs:.3g} s, {theirs / ours:,.0f} times")


def _cpu_seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


if __name__ == "__main__":
    main()

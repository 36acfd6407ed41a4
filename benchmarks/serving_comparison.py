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
from pathlib import Path
from statistics import fmean
from typing import Any

from benchmarks.measure import run
from benchmarks.serving_data import all_samples, scratch_registry
from registry import Registry
from registry.calibration.serving_samples import Timed, held_out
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
    parser.add_argument("--points", type=int, default=100)
    arguments = parser.parse_args()
    with scratch_registry(arguments.data) as (db, catalog):
        timed = held_out(all_samples(db)[0], "model")
        on_nvidia = [pair for pair in timed if pair[0].run.platform == "nvidia"]
        sample = random.Random(0).sample(on_nvidia, arguments.points)
        asked, answered = catalog.parent / "asked.json", catalog.parent / "answered.json"
        rows = [asdict(each.held.row) for each, _ in sample]
        asked.write_text(json.dumps({"rows": rows, "search": SEARCH}))
        run(arguments.python, PEER, asked, answered)
        peer = json.loads(answered.read_text())
        _print_errors(sample, peer["rows"])
        _print_speeds(db, peer)


def _print_errors(sample: Timed, theirs: list[dict[str, Any]]) -> None:
    both = [(*pair, peer) for pair, peer in zip(sample, theirs, strict=True) if "tpot_ms" in peer]
    print(f"aiconfigurator answered {len(both)} of {len(sample)} runs.")
    for refusal, count in Counter(peer["refusal"] for peer in theirs if "refusal" in peer).items():
        print(f"  {count} × {refusal}")
    for key in ("tpot_ms", "ttft_ms"):
        ours = errors_of((getattr(times, key), getattr(s.run, key)) for s, times, _ in both)
        print(f"{key}, ours with the model held out: {ours}")
        print(
            f"{key}, theirs: {errors_of((peer[key], getattr(s.run, key)) for s, _, peer in both)}"
        )


def _print_speeds(db: Registry, peer: dict[str, Any]) -> None:
    theirs = fmean(row["cpu_seconds"] for row in peer["rows"] if "tpot_ms" in row)
    runs = db.backtest().rows
    _print_speed(f"a point of a backtest of {runs:,}", _cpu_seconds(db.backtest) / runs, theirs)
    for model in ("qwen3-32b", "minimax-m2.5"):
        ours = _cpu_seconds(lambda: db.calc.plan(model, quantization="fp8", **PLAN))  # noqa: B023
        _print_speed(f"a plan of {model} on every part", ours, peer["search_cpu_seconds"])


def _print_speed(what: str, ours: float, theirs: float) -> None:
    print(f"CPU for {what}: {ours:.3g} s against {theirs:.3g} s, {theirs / ours:,.0f} times")


def _cpu_seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


if __name__ == "__main__":
    main()

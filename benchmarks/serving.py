"""`python -m benchmarks.serving DATA [--write]`: the accuracy tables of docs/serving.md.

DATA holds `serving/` and `vllm-memory/`. With --write, the starter's serving sets and its quoted
runs are first made again from them. It exits with 1 if the starter's terms do not come out.
"""

import argparse
import random
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import permutations
from pathlib import Path
from statistics import median

from registry.calibration.serving_rescale import by_scope, scales

from benchmarks import serving_memory, serving_starter
from benchmarks.serving_data import all_samples, scratch_registry
from registry.calibration.serving_samples import Sample, Timed, error_figures, held_out
from registry.serving.accuracy import Errors, errors_of

OWN_POINTS, DRAWS = 3, 20


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--write", action="store_true")
    arguments = parser.parse_args()
    with scratch_registry(arguments.data) as (db, catalog):
        start_ups = list(serving_memory.read_start_ups(db, arguments.data / "vllm-memory"))
        if arguments.write:
            serving_starter.fit_reserves(db, catalog, start_ups)
        samples, skipped = all_samples(db)
        by_model, by_part = held_out(samples, "model"), held_out(samples, "hardware")
        if arguments.write:
            serving_starter.fit_timing(db, catalog, by_part)
            serving_starter.copy_to_starter(catalog)
        refits = db.calibrate(check=True)
    print(f"{len(samples):,} of {len(samples) + skipped:,} runs are predicted.\n")
    _print_table("Held out", [("Each model", by_model), ("Each part", by_part)])
    for column, timed in (("model", by_model), ("hardware", by_part), ("engine", by_model)):
        values = sorted({sample.value(column) for sample, _ in timed})
        groups = [(v, [pair for pair in timed if pair[0].value(column) == v]) for v in values]
        _print_table(column, groups)
    crowded = [pair for pair in by_model if pair[0].traffic.concurrency > 128]
    full = [(sample, times) for sample, times in by_model if times.queue_ms]
    _print_table("load", [("over 128 clients", crowded), ("a full cache", full)])
    print(f"TPOT after {OWN_POINTS} own runs, model held out: {_after_rescaling(by_model)}")
    print(f"TPOT after {OWN_POINTS} own runs, part held out: {_after_rescaling(by_part)}")
    print(f"KV tokens, each model held out: {serving_memory.held_out_errors(start_ups)}")
    _print_spread(samples)
    checked = Counter(refit.status for refit in refits if refit.set == serving_starter.FITTED)
    print(f"calibrate --check of {serving_starter.FITTED}: {dict(checked)}")
    sys.exit(set(checked) != {"same"})


def _print_table(heading: str, groups: Iterable[tuple[str, Timed]]) -> None:
    print(f"| {heading} | Runs | TPOT median | p90 | mean | TTFT median | p90 | mean |")
    for name, timed in groups:
        rows, *percents = error_figures(timed).values()
        print(f"| {name} | {rows:,} | {' | '.join(f'{each:.1f}%' for each in percents)} |")
    print()


def _print_spread(samples: Sequence[Sample]) -> None:
    """How far the runs lie from the bound, and from each other."""
    ratios = (
        s.run.tpot_ms / s.placement.server.least_tpot_ms(s.traffic, _batch(s))
        for s in samples
        if s.run.tpot_ms
    )
    print(f"Measured TPOT over the bound, median: {median(ratios):.1f}")
    alike = defaultdict(list)
    for sample in samples:
        row = sample.held.row
        asked = (row.model, row.hardware, row.quantization, row.kv_dtype, row.tp, row.dp, row.ep)
        alike[*asked, sample.traffic].append(sample.run)
    pairs = [
        (a, b) for runs in alike.values() for a, b in permutations(runs, 2) if a.engine != b.engine
    ]
    print(f"One engine against another on the same request, {len(pairs) // 2} pairs:")
    print(f"  TPOT {errors_of((a.tpot_ms, b.tpot_ms) for a, b in pairs)}")
    print(f"  TTFT {errors_of((a.ttft_ms, b.ttft_ms) for a, b in pairs)}")


def _batch(sample: Sample) -> int:
    return min(sample.traffic.concurrency, round(sample.run.work.step.routed_tokens))


def _after_rescaling(timed: Timed) -> Errors | None:
    """On a model's other runs on a part and engine, over seeded draws of the user's own."""
    draws, pairs = random.Random(0), list[tuple[float, float | None]]()
    for scope, runs in by_scope(timed).items():
        for _ in range(DRAWS if len(runs) > OWN_POINTS else 0):
            shuffled = draws.sample(runs, len(runs))
            scale = next(scales(shuffled[:OWN_POINTS], scope)).value
            pairs += [(t.tpot_ms * scale, s.run.tpot_ms) for s, t in shuffled[OWN_POINTS:]]
    return errors_of(pairs)


if __name__ == "__main__":
    main()

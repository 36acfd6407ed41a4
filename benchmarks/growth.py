"""How costs grow with the history, as a Markdown table: `python -m benchmarks.growth`."""

import argparse
import shutil
import sqlite3
import sys
import tempfile
import time
from contextlib import closing
from functools import partial
from itertools import pairwise
from pathlib import Path

from benchmarks.generator import nudge_values, write_catalog
from benchmarks.measure import alternately, run
from registry import Registry

REGISTRY = Path(sys.executable).with_name("registry")
REFITTED, REFITS = 20, (100, 400)
CHIPS, SETS, ENTRIES_PER_SET, REVISIONS = 200, 20, 1000, (1, 100, 200)


def row(work: str, short: float, long: float, target: float) -> None:
    verdict = "met" if long / short <= target else "**missed**"
    figures = f"{short:.3f} s | {long:.3f} s | {long / short:.2f}×"
    print(f"| {work} | {figures} | ≤ {target:g}×: {verdict} |", flush=True)


def history_views(folder: Path, rounds: int) -> None:
    """Every revision refits all the entries and changes all the chips."""
    catalog, db = folder / "catalog", folder / "registry.db"
    write_catalog(catalog, REFITTED, 1, REFITTED)
    seconds: dict[str, list[float]] = {"coefficient_history": [], "chip_history": []}
    with Registry(db) as registry:
        for revision in range(1, max(REFITS) + 1):
            nudge_values(catalog / "coefficients/batch-0.yaml", REFITTED)
            for chip in catalog.glob("hardware/*.yaml"):
                kept = chip.read_text().partition("GPUsPerRack")[0]
                chip.write_text(f"{kept}GPUsPerRack: {8 * revision}\n")
            registry.ingest(catalog, author="benchmark")
            for view in seconds if revision in REFITS else ():
                seconds[view].append(min(_read_view(db, view) for _ in range(rounds)))
    for view, (short, long) in seconds.items():
        work = f"`{view}`, {REFITTED} entities changed {REFITS[0]} and {REFITS[1]} times"
        row(work, short, long, 5)


def _read_view(db: Path, view: str) -> float:
    with closing(sqlite3.connect(db)) as connection:
        start = time.process_time()
        connection.execute(f"select * from {view}").fetchall()
        return time.process_time() - start


def previews(folder: Path, rounds: int) -> None:
    """Each revision changes another 1% of the values, and so does the folder that is previewed."""
    catalog, db = folder / "catalog", folder / "registry.db"
    write_catalog(catalog, CHIPS, SETS, ENTRIES_PER_SET)
    stages = []
    with Registry(db) as registry:
        for revision in range(1, max(REVISIONS) + 1):
            registry.ingest(catalog, author="benchmark")
            turn, number = divmod(revision, SETS)
            count = SETS * ENTRIES_PER_SET // 100
            file = catalog / f"coefficients/batch-{number}.yaml"
            nudge_values(file, count, skip=turn * count % ENTRIES_PER_SET)
            if revision in REVISIONS:
                stages.append(shutil.copytree(catalog, folder / f"after-{revision}"))
                registry.copy(stages[-1].with_suffix(".db"))
    for command, *options in (["diff"], ["audit", "--fail-on", "never"]):
        runs = (
            partial(run, REGISTRY, command, stage, *options, "--db", stage.with_suffix(".db"))
            for stage in stages
        )
        costs = zip(REVISIONS, alternately(rounds, *runs), strict=True)
        entries = f"{SETS * ENTRIES_PER_SET:,} entries"
        for (fewer, short), (more, long) in pairwise(costs):
            work = f"`{command} DIR`, {entries} at {fewer} and {more} revisions"
            row(work, short.cpu_seconds, long.cpu_seconds, 1.5)


def main() -> None:
    parts = {part.__name__: part for part in (history_views, previews)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts)
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    print("| Work (CPU time) | Short history | Long history | Ratio | Target |")
    print("|---|---|---|---|---|")
    for name in [arguments.only] if arguments.only else parts:
        with tempfile.TemporaryDirectory(prefix="registry-growth-") as folder:
            parts[name](Path(folder), arguments.rounds)


if __name__ == "__main__":
    main()

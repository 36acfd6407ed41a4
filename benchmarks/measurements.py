"""A large measurement against sqlite-utils, as a table: `python -m benchmarks.measurements`."""

import argparse
import shutil
import tempfile
from pathlib import Path
from random import Random

from benchmarks.measure import Cost, alternately, run
from benchmarks.speed import BIN, row, within
from registry import Registry
from tests import postgres

HEADER = (
    "model,hardware,engine,engine_version,quantization,kv_dtype,tp,dp,ep,input_tokens,"
    "output_tokens,concurrency,ttft_ms,tpot_ms,output_tokens_per_s,statistic,measured_on"
)


def write_serving_rows(file: Path, count: int) -> None:
    """The widest type of row. Hardly a result repeats, so each has to be checked."""
    random = Random(0)
    with file.open("w") as out:
        print(HEADER, file=out)
        for _ in range(count):
            names = f"model-{random.randrange(40)},chip-{random.randrange(12)},vllm,0.19.0,fp8,fp8"
            layout = f"{2 ** random.randrange(4)},1,1"
            load = ",".join(str(random.randrange(1, most)) for most in (8000, 2000, 512))
            results = ",".join(f"{random.uniform(1, most):.4f}" for most in (5000, 200, 20000))
            print(f"{names},{layout},{load},{results},mean,2026-03-17", file=out)


def measure(folder: Path, count: int, rounds: int) -> None:
    sheet, catalog, db = folder / "runs.csv", folder / "catalog", folder / "db" / "registry.db"
    write_serving_rows(sheet, count)
    command = ("import", "csv", sheet, "--type", "serving", "--into", catalog, "--name", "runs")
    imported = run(BIN / "registry", *command)

    def ingest() -> Cost:
        return run(BIN / "registry", "ingest", catalog, "--db", db)

    def first_ingest() -> Cost:
        shutil.rmtree(db.parent, ignore_errors=True)
        db.parent.mkdir()
        return ingest()

    def insert() -> Cost:
        (peer := folder / "peer.db").unlink(missing_ok=True)
        return run(BIN / "sqlite-utils", "insert", peer, "runs", sheet, "--csv")

    peer, ours = alternately(rounds, insert, first_ingest)
    within(f"First ingest of {count:,} rows; `sqlite-utils insert --csv`", ours, peer, 1)
    sizes = (f"{cost.megabytes:.0f} MB" for cost in (ours, peer))
    row("Its memory", *sizes, "", "< 300 MB", ours.megabytes < 300)
    with postgres.Server(postgres.find_binaries(), fsync="on") as server:
        served = run(BIN / "registry", "ingest", catalog, "--db", server.url)
    within("The same into Postgres; the same", served, peer, 1)
    row("Its memory", f"{served.megabytes:.0f} MB", "", "", "< 300 MB", served.megabytes < 300)
    rows = catalog / "measurements/runs/rows.csv"
    rows.write_bytes(rows.read_bytes().replace(b",mean,", b",median,", 1))
    changed, diff = ingest(), run(BIN / "registry", "diff", 1, "--db", db)
    print(f"\nThe import: {imported}. Ingesting one changed cell: {changed}. Its diff: {diff}.")


def moving_window(folder: Path, rows: int = 2_000, daily: int = 40, days: int = 50) -> None:
    """Each day a measurement drops its oldest rows and gains as many."""
    write_serving_rows(sheet := folder / "days.csv", rows + daily * days)
    header, *lines = sheet.read_text().splitlines(keepends=True)
    (held := folder / "window/measurements/runs").mkdir(parents=True)
    (held / "measurement.yaml").write_text("kind: Measurement\ntype: serving\n")
    db, megabytes = folder / "window.db", []
    for start in range(0, daily * days, daily):
        (held / "rows.csv").write_text("".join([header, *lines[start : start + rows]]))
        with Registry(db) as registry:
            registry.ingest(folder / "window", author="benchmark")
        megabytes.append(db.stat().st_size / 1e6)
    print(
        f"A window of {rows:,} rows, of which {daily} are replaced each day, on SQLite: "
        f"{megabytes[0]:.1f} MB on the first day, and {megabytes[-1]:.1f} MB after {days}."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=300_000)
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    print("| Work; what it is set against | Ours | Against | Ratio | Target |\n" + "|---" * 5 + "|")
    with tempfile.TemporaryDirectory() as folder:
        measure(Path(folder), arguments.rows, arguments.rounds)
        moving_window(Path(folder))


if __name__ == "__main__":
    main()

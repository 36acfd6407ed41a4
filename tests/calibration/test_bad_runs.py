"""The public cases of benchmarks gone wrong, from their files to the answers."""

import csv
import shutil

import pytest

from tests.support import SHARED, files_in

CASES_FILE = SHARED / "data/bad-runs/cases.tsv"
LINES = CASES_FILE.read_text().splitlines() if CASES_FILE.is_file() else []
CASES = list(csv.DictReader(LINES, delimiter="\t"))
LOADS = [(1, 1000, 8), (1, 1000, 64), (1, 1000, 256), (1, 16_000, 4), (8, 4000, 32)]
"""The tp, the prompt and the clients of the answers that must stay."""


def answers(db):
    served = (
        db.calc.serve("llama-3.1-8b", "h100", tp=tp, input=tokens, output=250, concurrency=clients)
        for tp, tokens, clients in LOADS
    )
    step = db.calc.decode("llama-3.1-70b", "h100", tp=8, batch=256, corrected=True).corrected
    return [step["step_ms"], *(it.corrected[t] for it in served for t in ("tpot_ms", "ttft_ms"))]


@pytest.mark.slow
@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
def test_a_bad_run_has_its_right_outcome(case, starter, db, cli, shared, tmp_path):
    root, expected = shutil.copytree(starter, tmp_path / "ours"), case["expected"]
    importer, *options = case["import"].split()
    file = shared / "bad-runs" / case["file"]
    imported = cli("import", importer, file, *options, "--into", root, "--name", "bad")
    if imported.status:
        assert "nothing to import" in imported.err
        assert expected.endswith(("no row", "no effect"))
        return
    assert expected != "no row"
    db.ingest(root, prune=True)
    rows = db.sql("select * from serving_measurements where measurement = 'bad'")
    if expected == "no effect":
        before = answers(db)
        cli("calibrate", "bad", "--into", root, "--set", "zz-ours")
        db.ingest(root)
        assert answers(db) == pytest.approx(before, rel=0.02)
    elif expected == "no DUMMY":
        assert rows
        assert not any(b"DUMMY" in data for data in files_in(root).values())
        assert "DUMMY" not in imported.out + imported.err
    elif expected.endswith(" rows"):
        assert len(rows) == int(expected.split()[0])
    else:
        cells = dict(pair.split("=") for pair in expected.removesuffix(" or no row").split())
        assert rows
        for row in rows:
            assert {name: str(row[name]).removesuffix(".0") for name in cells} == cells

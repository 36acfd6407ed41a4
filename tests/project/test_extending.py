"""The recipes of docs/extending.md, followed in a copy of the source."""

import os
import re
import shutil
import subprocess
import sys
from textwrap import dedent

import pytest

from registry.store import schema
from tests.manual import blocks, page
from tests.support import CHIP, PROJECT, edit, only, write

USE = """
from pathlib import Path
from registry import Registry

db, rack = Registry(), Path("catalog/racks/a.yaml")
db.ingest("catalog")
rack.write_text(rack.read_text().replace("40", "50"))
db.ingest("catalog")
assert db.sql("select change, power_kw from rack_history") == [("added", 40), ("changed", 50)]
assert [change.key for change in db.diff(1)[0].differences()] == ["power_kw"]
assert db.at(1).list("rack")[0].parts == ("h100",)
db.export("out", canonical=True)
assert "PowerW: 700" in Path("out/hardware/h100.yaml").read_text()
assert not db.diff("out") and db.verify().ok

from registry.cli import main

assert db.calc.energy("h100", hours=10).result == {"kwh": 7}
assert main(["calc", "energy", "h100", "--hours", "10"]) == 0
chip = Path("catalog/hardware/h100.yaml")
chip.write_text(chip.read_text().replace("700", "350"))
assert {"kwh": 8.4} in [change.after for change in db.diff("catalog", impact=True)]
"""

SERVE = """
from registry import Registry, import_measurement

db, model, lengths = Registry(), "llama-3.1-8b", {"input": 1000, "output": 200}
run = {"model": model, "hardware": "h100", "tp": 1, "input_tokens": 1000, "output_tokens": 200}
run["clock_share"] = 0.5
imported = import_measurement("loadgen", "runs.json", into="catalog", name="a", **run)
assert imported.added_rows == 1 and imported.skipped
db.ingest("catalog")
assert db.sql("select clock_share from serving_measurements where measurement = 'a'") == [(0.5,)]

full, capped = (
    db.calc.serve(model, "h100", concurrency=8, clock_share=share, **lengths).corrected["tpot_ms"]
    for share in (None, 0.5)
)
assert capped > 1.9 * full
assert abs(db.backtest("a").tpot.bias_pct - 100 * (capped / 14 - 1)) < 1

question = {"rate": 60, "tpot_ms": 30, "parts": ["h100"], "disaggregate": "never", **lengths}
db.calc.plan(model, clock_share=0.5, save="capped", into="catalog", **question)
db.ingest("catalog")
assert db.sql("select * from plans where name = 'capped'")[0][-2:] == (2, 0.5)
capped, full = (
    db.calc.plan(saved="capped", clock_share=share).corrected["plans"][0]["chips"]
    for share in (None, 1)
)
assert capped > full
"""


def python_under(heading):
    section = page("docs/extending.md").partition(f"## {heading}\n")[2].partition("\n## ")[0]
    return [dedent(code) for code in re.findall(r"```python\n(.*?) *```", section, re.DOTALL)]


@pytest.fixture
def run(tmp_path):
    """Runs a command in a copy of the source."""
    for folder in ("registry", "migrations"):
        shutil.copytree(PROJECT / folder, tmp_path / folder)
    shutil.copy(PROJECT / "alembic.ini", tmp_path)
    path = f"{os.path.dirname(sys.executable)}{os.pathsep}{os.environ['PATH']}"
    environment = os.environ | {
        "PATH": path,
        "PYTHONPATH": str(tmp_path),
        "REGISTRY_DB": "scratch.db",
    }

    def run(*command):
        done = subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr

    return run


def migrate(run, root, upgrade):
    create, try_out = (block for block in blocks("docs/extending.md", "sh") if "alembic" in block)
    run("bash", "-ec", create)
    migration = f"migrations/versions/{int(schema.latest()) + 1:04}_add_racks.py"
    edit(root, migration, "def upgrade() -> None:\n    pass\n", upgrade)
    run("bash", "-ec", try_out)


@pytest.mark.slow
def test_a_new_serving_feature_and_importer(run, tmp_path, catalog):
    def insert(file, new, before):
        edit(tmp_path, f"registry/{file}.py", before, new + before)

    field, saved, upgrade, option, model = python_under("Adding a serving feature")
    insert("documents/kinds/run_fields", f"    {field}", "\n\ndef as_in_a_run")
    insert("documents/kinds/measurement_rows", "clock_share", '"""\nROW_TYPES')
    insert("documents/kinds/plan", f"    {saved}", "\n    @property\n    def options")
    insert("serving/request", f"    {option}", "    like: Like")
    insert("serving/trial", f"        {model}", "        timer = Timer(")
    migrate(run, tmp_path, upgrade)

    write(tmp_path, "registry/importers/loadgen.py", only(python_under("Adding an importer")))
    insert("importers/formats", "    loadgen,\n", "    nccl_tests,\n")
    insert("importers/formats", "    loadgen.IMPORTER,\n", "    any_csv.IMPORTER")
    write(tmp_path, "runs.json", '{"clients": 8, "token_ms": 14} {"clients": 9, "failures": 1}')
    run(sys.executable, "-c", SERVE)


@pytest.mark.slow
def test_a_new_kind_key_and_question(run, tmp_path):
    kind, stored, table = python_under("Adding a kind of document")
    write(tmp_path, "registry/documents/kinds/rack.py", kind)
    listed = "KINDS: tuple[Kind, ...] = (\n"
    with_rack = f"from registry.documents.kinds.rack import RACK\n{listed}RACK,"
    edit(tmp_path, "registry/documents/kinds/__init__.py", listed, with_rack)
    write(tmp_path, "registry/store/kinds/rack.py", stored)
    power = '    power_w: float | None = key(Number(), "Power.", name="PowerW", default=None)\n'
    edit(
        tmp_path,
        "registry/documents/kinds/chip.py",
        "\n\ndef _check_chip",
        f"{power}\n\ndef _check_chip",
    )

    write(tmp_path, "registry/calc/questions/energy.py", only(python_under("Adding a question")))
    calculator, first = "registry/calc/calculator.py", "    ratio = _method("
    edit(tmp_path, calculator, "    fit,\n", "    energy,\n    fit,\n")
    edit(tmp_path, calculator, first, f"    energy = _method(energy.QUESTION)\n{first}")

    migrate(run, tmp_path, table + only(python_under("Adding a key")).partition("\n")[2])

    write(tmp_path, "catalog/racks/a.yaml", "kind: Rack\npower_kw: 40\nparts: [h100]\n")
    write(tmp_path, "catalog/hardware/h100.yaml", CHIP + "PowerW: 700\n")
    run(sys.executable, "-c", USE)

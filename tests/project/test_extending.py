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


def python_under(heading):
    section = page("docs/extending.md").partition(f"## {heading}\n")[2].partition("\n## ")[0]
    return [dedent(code) for code in re.findall(r"```python\n(.*?) *```", section, re.DOTALL)]


@pytest.mark.slow
def test_a_new_kind_key_and_question(tmp_path):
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

    create, try_out = (block for block in blocks("docs/extending.md", "sh") if "alembic" in block)
    run("bash", "-ec", create)
    migration = f"migrations/versions/{int(schema.latest()) + 1:04}_add_racks.py"
    columns = only(python_under("Adding a key")).partition("\n")[2]
    edit(tmp_path, migration, "def upgrade() -> None:\n    pass\n", table + columns)
    run("bash", "-ec", try_out)

    write(tmp_path, "catalog/racks/a.yaml", "kind: Rack\npower_kw: 40\nparts: [h100]\n")
    write(tmp_path, "catalog/hardware/h100.yaml", CHIP + "PowerW: 700\n")
    run(sys.executable, "-c", USE)

"""A command imports only what it needs: the imports are most of a small ingest's time."""

import subprocess
import sys

import pytest

from registry.cli import main
from tests.support import CHIP, entry, write, write_set

PROGRAM = "import sys, registry.cli as cli; assert not cli.main(sys.argv[1:]); print(*sys.modules)"
NEVER = (
    *("alembic", "pydantic", "rich", "regex", "numpy", "psycopg", "jinja2", "dateutil"),
    *(f"registry.{name}" for name in ("architectures", "audit", "calc", "importers", "serving")),
    *("registry.store.views", "registry.store.query", "registry.history.changes"),
)


def test_an_ingest_that_changes_little_or_nothing_imports_no_more_than_it_needs(tmp_path):
    root = tmp_path / "catalog"
    write(root, "hardware/h100.yaml", CHIP)
    write_set(root, entry(value=0.8))
    command = ["ingest", str(root), "--db", str(tmp_path / "r.db"), "--format", "table"]
    assert main(command) == 0
    write_set(root, entry(value=0.7))
    for expected in ("1 changed", "Nothing changed"):
        printed = subprocess.check_output([sys.executable, "-c", PROGRAM, *command], text=True)
        modules = printed.splitlines()[-1].split()
        assert expected in printed
        assert "registry.store.ingest.ingesting" in modules
        assert [name for name in NEVER if name in modules] == []


@pytest.mark.parametrize("option", [["--format", "xml"], ["--limit", "few"]])
def test_a_value_that_is_not_plainly_right_is_still_checked(option, capsys):
    assert main(["log", *option]) == 2
    assert f"Invalid value for '{option[0]}'" in capsys.readouterr().err

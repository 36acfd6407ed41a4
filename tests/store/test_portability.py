"""Figures at the ends of a double's range, other systems' paths, and libraries that are too old."""

import math
import os
import sqlite3
import subprocess
from itertools import product
from pathlib import PurePosixPath, PureWindowsPath

import pytest
import yaml

from registry import Registry
from registry.store.backends.sqlite import file_uri
from registry.store.views import VIEWS
from tests.support import CHIP, COMMAND, PROJECT, write

EXTREMES = ("5e-324", "1e-300", "1e-12", "2", "1e300", "1.7976931348623157e308")


def test_no_valid_figure_overflows_a_view_and_the_engines_agree(new_database, tmp_path):
    for file in (PROJECT / "catalog/models/llama-3.1-8b").iterdir():
        write(tmp_path, f"models/llama-3.1-8b/{file.name}", file.read_bytes())
    for size, speed in product(EXTREMES, repeat=2):
        chip = CHIP.replace("80", size).replace("989.5", size).replace("450", size)
        write(tmp_path, f"hardware/{size}_{speed}.yaml", chip.replace("3.35", speed))
        fabric = f"Provenance: vendor_spec\nInterNodeBwGBps: {speed}\n"
        write(tmp_path, f"networks/{speed}.yaml", fabric)
    answers = []
    for engine in ("sqlite", "postgres"):
        with Registry(new_database(engine, "schema")) as db:
            db.ingest(tmp_path)
            rows = {view: db.sql(f"select * from {view}") for view in VIEWS}
            numbers = (x for view in rows.values() for row in view for x in row if type(x) is float)
            assert all(map(math.isfinite, numbers))
            answers.append(
                [{*map(tuple, rows[v])} for v in ("rooflines", "model_fits", "chip_fabrics")]
            )
    assert answers[0] == answers[1]
    ridges = {row.part: row.ridge_flop_per_byte for row in rows["rooflines"]}
    assert [ridges[p] for p in ("1e300_1e300", "1e300_1e-300", "1e-300_1e300")] == [1, None, None]
    chips = {row.part: row.chips for row in rows["model_fits"] if row.dtype == "fp8"}
    assert (chips["1e300_2"], chips["2_2"], chips["1e-12_2"] > 1e12) == (1, 4, True)
    assert chips["1e-300_2"] is None


@pytest.mark.parametrize("path", [r"C:\Users\a@b\r.db", r"\\server\share\a:b@c.db", "a@b.db"])
def test_a_path_is_not_taken_for_a_url(path, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with Registry(path) as db:
        db.upgrade()
    assert path in os.listdir()


def test_a_files_uri_has_no_host():
    assert file_uri(PureWindowsPath(r"\\server\share\r.db")) == "file:////server/share/r.db"
    assert file_uri(PureWindowsPath(r"C:\a@b\r?.db")) == "file:///C:/a%40b/r%3F.db"
    assert file_uri(PurePosixPath("/é/100%.db")) == "file:///%C3%A9/100%25.db"


def test_redirected_output_is_utf_8_whatever_the_code_page(tmp_path):
    write(tmp_path, "hardware/→.yaml", CHIP + "é→: 1\n")
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run([*COMMAND, "validate", tmp_path], capture_output=True, env=environment)
    assert "é→".encode() in done.stdout + done.stderr


def test_too_old_a_sqlite_and_a_pyyaml_without_libyaml_are_named(run, tmp_path, monkeypatch):
    write(tmp_path, "hardware/h100.yaml", CHIP)
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    outcome = run("ingest", tmp_path, "--db", tmp_path / "r.db")
    assert "3.34.1 is too old; use a Python that has 3.35" in outcome.complaint(3)
    monkeypatch.delattr(yaml, "CBaseLoader")
    assert "without libyaml" in run("validate", tmp_path).complaint(3)

"""An export writes only in its folder, and on a full disk writes nothing."""

import os

import pytest

from benchmarks.generator import write_catalog
from tests.faults.processes import run_command
from tests.support import CHIP, by_hand, files_in, write
from tests.tampering import drop_guards


@pytest.fixture
def out(tmp_path):
    return tmp_path / "place" / "out"


@pytest.fixture
def documents(db, tmp_path):
    write_catalog(tmp_path / "catalog", chips=100, sets=4, entries_per_set=100)
    db.ingest(tmp_path / "catalog")
    return files_in(tmp_path / "catalog")


@pytest.fixture
def outside(tmp_path):
    write(tmp_path, "outside/h100.yaml", "mine")
    return tmp_path / "outside"


@pytest.mark.parametrize("form", [[], ["--canonical"]], ids=["exact", "canonical"])
def test_on_a_full_disk_a_file_keeps_its_old_content(db, url, documents, out, form):
    write(out, "coefficients/batch-0.yaml", "old")
    ended = run_command("export", out, "--force", *form, "--db", url, file_bytes=2**15)
    assert "batch-0.yaml" in ended.complaint(3)
    assert files_in(out) == {"coefficients/batch-0.yaml": b"old"}


def test_a_rerun_clears_the_scrap_of_a_killed_one(db, documents, out):
    write(out, "hardware/.registry-0123456789abcdef", "Provenance: ven")
    write(out, "hardware/.registry-notes", "mine")
    db.export(out, force=True)
    assert files_in(out) == documents | {"hardware/.registry-notes": b"mine"}


@pytest.mark.parametrize("link", [os.symlink, os.link])
@pytest.mark.parametrize("name", ["h100.yaml", "stale.yaml"])
def test_a_link_to_a_file_is_replaced_and_its_target_kept(db, starter, out, outside, link, name):
    (out / "hardware").mkdir(parents=True)
    link(outside / "h100.yaml", out / "hardware" / name)
    (out / "hardware/h200.yaml").symlink_to(outside / "absent.yaml")
    db.export(out, force=True)
    assert files_in(outside) == {"h100.yaml": b"mine"}
    assert files_in(out / "hardware") == files_in(starter / "hardware")


@pytest.mark.parametrize("folder", ["hardware", "models/llama-3.1-8b"])
def test_a_link_to_a_folder_is_never_written_through(cli, starter, out, outside, folder):
    (out / folder).parent.mkdir(parents=True)
    (out / folder).symlink_to(outside)
    outcome = cli("export", out, "--force")
    assert (outcome.status, "is a link" in outcome.err) == (1, True)
    assert files_in(outside) == {"h100.yaml": b"mine"}


def test_nothing_is_removed_behind_a_link(db, out, outside, tmp_path):
    write(tmp_path, "catalog/hardware/a.yaml", CHIP)
    db.ingest(tmp_path / "catalog")
    (out / "coefficients").mkdir(parents=True)
    for link in ("networks", "coefficients/deeper"):
        (out / link).symlink_to(outside)
    db.export(out, force=True)
    assert files_in(outside) == {"h100.yaml": b"mine"}


def test_no_name_in_the_database_leads_outside(cli, db, url, engine, out, tmp_path):
    write(tmp_path, "catalog/hardware/a.yaml", CHIP)
    db.ingest(tmp_path / "catalog")
    drop_guards(url, engine)
    escapes = ["../x", f"{out.parent}/x", "coefficients/../../x", f"coefficients/{out.parent}/x"]
    for key in [*escapes, "hardware/..", "coefficients//x", ".git/x"]:
        by_hand(url, f"update file_versions set document = '{key}', path = '{key}.yaml'")
        outcome = cli("export", out)
        assert (outcome.status, "registry verify" in outcome.err) == (3, True), key
        assert not out.parent.exists()

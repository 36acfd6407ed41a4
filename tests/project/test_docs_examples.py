"""What the manual shows works."""

import os
import re
import shutil
import subprocess
import sys
import uuid
from pathlib import Path

import pytest
import sqlalchemy as sa
import yaml

from registry import Registry, validate
from tests.manual import blocks, follow
from tests.support import CHIP, PROJECT, Repo, by_hand, edit, measured, only, write, write_set
from tests.tampering import eventful_registry

SCRIPTS = Path(sys.executable).parent


@pytest.fixture(autouse=True)
def _activated(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", f"{SCRIPTS}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.chdir(tmp_path)


@pytest.mark.blank_database
def test_the_readme(url, catalog, tmp_path, monkeypatch):
    monkeypatch.setenv("REGISTRY_DB", url)
    assert "make demo " in blocks("README.md", "sh")[0]
    installed = [f"VENV={SCRIPTS.parent}", "--assume-old", SCRIPTS.parent / "installed-all"]
    make = ["make", "-f", PROJECT / "Makefile", *installed, "demo", f"DB={url}"]
    assert re.search(rb"h100 +ib-400g +9\n", subprocess.check_output(make))
    follow("README.md", tmp_path)


@pytest.mark.blank_database
def test_the_tutorial(url, tmp_path, monkeypatch):
    monkeypatch.setenv("REGISTRY_DB", url)
    follow("docs/tutorial.md", tmp_path)


def test_the_calculations(run, catalog, tmp_path):
    run("ingest", catalog)
    follow("docs/calculations.md", tmp_path)


def test_the_python(catalog):
    for name in ("docs/python.md", "docs/clients.md", "docs/calculations.md"):
        assert blocks(name, "python")
        for code in blocks(name, "python"):
            exec(code, {})


def test_each_query_finds_something(db, catalog, tmp_path):
    repo = eventful_registry(db, tmp_path)
    primitives = "coefficients/blis-primitives.yaml"
    edit(repo.root, primitives, "value: 0.8\n", "value: 0.7\n")
    edit(repo.root, primitives, "method: vendor_spec", "method: assumed")
    db.ingest(repo.root)
    for name in ("docs/sql.md", "docs/auditing.md", "docs/measurements.md"):
        assert blocks(name, "sql")
        for query in blocks(name, "sql"):
            assert db.sql(query), query


def test_the_package_example_is_valid(tmp_path):
    example = only([text for text in blocks("docs/formats.md", "yaml") if "Title" in text])
    assert validate(write(tmp_path, "packages/h200.yaml", example)) == []


def run_workflow(folder, other=""):
    """Each step's exit status, and the summary that it posts."""
    runner = {"RUNNER_TEMP": str(folder / "runner"), "GITHUB_STEP_SUMMARY": "summary.md"}
    runner["OTHER"] = other
    text = only([text for text in blocks("docs/pull-requests.md", "yaml") if "jobs:" in text])
    statuses = [
        subprocess.run(["bash", "-ec", step["run"]], env=os.environ | runner).returncode
        for step in yaml.safe_load(text)["jobs"]["review"]["steps"]
        if "run" in step and "env" not in step  # The others need GitHub.
    ]
    return statuses, (folder / "summary.md").read_text()


@pytest.mark.slow
@pytest.mark.parametrize("changed", ["coefficients", "chips"])
def test_the_workflow_of_two_repositories_weighs_a_change_in_either(tmp_path, changed):
    this, other = Repo(tmp_path), Repo(tmp_path / "other")
    coefficients, chips = (this, other) if changed == "coefficients" else (other, this)
    write_set(coefficients.root / "catalog", measured(value=0.8))
    write(chips.root, "catalog/hardware/h100.yaml", CHIP)
    model = "catalog/models/llama-3.1-8b"
    shutil.copytree(PROJECT / model, chips.root / model)
    for repo in (other, this):
        repo.commit("The base")
    if changed == "coefficients":
        edit(this.root, "catalog/coefficients/mine.yaml", "0.8", "0.88")
        cause, finding = "0.8 → 0.88", "changed-without-evidence"
    else:
        edit(this.root, "catalog/hardware/h100.yaml", "3.35", "3.5")
        cause, finding = "3.35 → 3.5", "datasheet-moved"
    this.commit("The pull request")
    statuses, summary = run_workflow(tmp_path, other="other/catalog")
    assert statuses == [0, 0, 0, 1]
    assert re.search(rf"\| decode llama-3.1-8b h100 .*--corrected .*{cause}", summary)
    assert (finding in summary, "removed" in summary) == (True, False)


@pytest.mark.slow
def test_the_workflow_describes_a_pull_request_and_stops_a_silent_change(catalog, tmp_path):
    repo = Repo(tmp_path)
    repo.commit("The base")
    edit(catalog, "packages/h100.yaml", "value: 80", "value: 70")
    repo.commit("The pull request")
    statuses, summary = run_workflow(tmp_path)
    assert statuses == [0, 0, 0, 1]
    assert summary.startswith("### Your plans and scenarios\n\n- llama-70b-summaries: ")
    assert "| fit llama-3.1-70b h100 --dtype fp8 | chips | 1 | 2 |" in summary
    assert "changed-without-evidence" in summary


def test_the_grants_let_a_writer_ingest_and_a_reader_read(new_database, catalog, request):
    url, prefix = new_database("postgres"), f"test_{uuid.uuid4().hex[:12]}_"
    with Registry(url) as owner:
        owner.upgrade()
    urls = {}
    for role in (f"{prefix}writer", f"{prefix}reader"):
        by_hand(url, f"CREATE ROLE {role} LOGIN PASSWORD 'secret'")
        request.addfinalizer(lambda r=role: by_hand(url, f"DROP OWNED BY {r}", f"DROP ROLE {r}"))
        urls[role.removeprefix(prefix)] = sa.make_url(url).set(username=role, password="secret")
    by_hand(url, only(blocks("docs/postgres.md", "sql")).replace("registry_", prefix))
    with Registry(urls["writer"]) as writer, Registry(urls["reader"]) as reader:
        writer.ingest(catalog)
        edit(catalog, "hardware/h100.yaml", "BwPeakTBs: 3.35", "BwPeakTBs: 3.4")
        writer.ingest(catalog)
        writer.tag("v1")
        assert reader.at("v1").chip("h100").bw_peak_tb_s == 3.4

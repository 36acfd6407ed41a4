"""Installed outside the checkout. The dependencies are this environment's, so no index is asked."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support import PROJECT, Repo

pytestmark = [pytest.mark.slow, pytest.mark.blank_database]

PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
OFFLINE = ["--no-deps", "--no-build-isolation", "--no-index"]


def from_a_wheel(repo, tmp_path):
    subprocess.run([*PIP, "wheel", *OFFLINE, "-w", tmp_path, repo.root], check=True)
    return next(tmp_path.glob("*.whl"))


def from_a_git_url(repo, tmp_path):
    return f"git+{repo.root.as_uri()}"


@pytest.mark.parametrize("source", [from_a_wheel, from_a_git_url])
def test_an_installed_copy_starts_a_catalog_and_ingests_it(source, url, tmp_path):
    repo, site = Repo(tmp_path / "source"), tmp_path / "site"
    for folder in ("registry", "migrations", "catalog"):
        shutil.copytree(PROJECT / folder, repo.root / folder)
    for file in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(PROJECT / file, repo.root)
    repo.commit()
    install = [*PIP, "install", *OFFLINE, "--target", site, source(repo, tmp_path)]
    subprocess.run(install, check=True)
    shutil.rmtree(repo.root)

    def output_of(*command):
        environment = os.environ | {"PYTHONPATH": str(site), "REGISTRY_DB": url}
        return subprocess.check_output(command, cwd=tmp_path, env=environment, text=True)

    where = "from registry.bundled import bundled; print(bundled('migrations'))"
    assert output_of(sys.executable, "-c", where).startswith(str(site))
    output_of(site / "bin/registry", "init", "c")
    assert "Made revision 1" in output_of(site / "bin/registry", "ingest", "c")
    shipped = {file.relative_to(site) for file in site.rglob("*")}
    sources = (
        file for file in (PROJECT / "registry").rglob("*") if "__pycache__" not in file.parts
    )
    assert {file.relative_to(PROJECT) for file in sources} <= shipped

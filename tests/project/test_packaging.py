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


def leave_no_place_for_a_cache(site, monkeypatch):
    """Permissions do not bind root, so a file stands wherever a cache's folder would be made."""
    for package in site.rglob("__init__.py"):
        (package.parent / "__pycache__").touch()
    for file in site.rglob("*"):
        if file.is_file():
            file.chmod(0o555)
    monkeypatch.delenv("NUMBA_CACHE_DIR", raising=False)
    monkeypatch.setenv("XDG_CACHE_HOME", os.devnull)
    monkeypatch.setenv("HOME", os.devnull)


@pytest.mark.parametrize(
    ("source", "is_read_only"), [(from_a_wheel, True), (from_a_git_url, False)]
)
def test_an_installed_copy_ingests_and_plans(source, is_read_only, url, tmp_path, monkeypatch):
    repo, site = Repo(tmp_path / "source"), tmp_path / "site"
    for folder in ("registry", "migrations", "catalog"):
        shutil.copytree(PROJECT / folder, repo.root / folder)
    for file in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(PROJECT / file, repo.root)
    repo.commit()
    install = [*PIP, "install", *OFFLINE, "--no-compile", "--target", site, source(repo, tmp_path)]
    subprocess.run(install, check=True)
    shutil.rmtree(repo.root)
    if is_read_only:
        leave_no_place_for_a_cache(site, monkeypatch)

    def output_of(*command):
        environment = os.environ | {"PYTHONPATH": str(site), "REGISTRY_DB": url}
        return subprocess.check_output(command, cwd=tmp_path, env=environment, text=True)

    where = "from registry.bundled import bundled; print(bundled('migrations'))"
    assert output_of(sys.executable, "-c", where).startswith(str(site))
    output_of(site / "bin/registry", "init", "c")
    assert "Made revision 1" in output_of(site / "bin/registry", "ingest", "c")
    ratio = "select intra_to_inter_ratio from chip_fabrics where chip = 'h100' order by 1 limit 1"
    assert output_of(site / "bin/registry", "sql", ratio).split()[-1] == "9"
    plan = "calc plan llama-3.1-8b --input 1000 --output 200 --rate 5 --tpot-ms 50 --part h100"
    assert "5 requests/s needs" in output_of(site / "bin/registry", *plan.split())
    assert any(site.rglob("*.nbi")) != is_read_only  # numba's index of what it compiled
    shipped = {file.relative_to(site) for file in site.rglob("*")}
    sources = (
        file for file in (PROJECT / "registry").rglob("*") if "__pycache__" not in file.parts
    )
    assert {file.relative_to(PROJECT) for file in sources} <= shipped

"""NVIDIA's tables give the published fits, and show up the rates that were misread."""

import os
import shutil
import sys
from pathlib import Path

import pytest

from benchmarks import refit_starter
from tests.manual import blocks, follow
from tests.support import edit, files_in, only

H100_TABLES = {
    "bf16": "gemm/h100_bf16_vllm-0.25.0.csv",
    "fp8": "gemm/h100_fp8_vllm-0.25.0.csv",
    "all-reduce": "all-reduce/h100_custom_vllm-0.24.0.csv",
}
EIGHT_RANKS = "collective_{}_all_reduce_fp16_8rank_h100"


@pytest.fixture
def lab(cli, shared, catalog, tmp_path):
    """The starter's H100, and its tables."""
    root = tmp_path / "lab"
    (root / "hardware").mkdir(parents=True)
    shutil.copy(catalog / "hardware/h100.yaml", root / "hardware")
    for name, file in H100_TABLES.items():
        options = ["--into", root, "--name", name, "--hardware", "h100"]
        assert cli("import", "aiconfigurator", shared / "benchmarks" / file, *options).status == 0
    return root


def test_import_ingest_calibrate_ingest_gives_the_published_fits(cli, db, lab):
    db.ingest(lab)
    into = ["--into", lab, "--set", "ours"]
    assert "--where kernel=vllm_eager or kernel=vllm_graph" in cli(
        "calibrate", "all-reduce", *into
    ).complaint(2)
    assert cli("calibrate", "bf16", "fp8", *into).status == 0
    assert cli("calibrate", "all-reduce", *into, "--where", "kernel=vllm_graph").status == 0
    db.ingest(lab)
    fitted = {each.name: each.winner for each in db.resolve(hardware="h100")}
    expected = {
        "gemm_eps_max_fp8": 0.648,
        "gemm_m_half_fp8": 131,
        "gemm_eps_max_bf16": 1,
        "gemm_m_half_bf16": 171,
        "hbm_derate": 0.854,
        EIGHT_RANKS.format("floor"): 4.61,
        EIGHT_RANKS.format("peak_rate"): 267_800,
        EIGHT_RANKS.format("transition_rate"): pytest.approx(194_000, rel=0.005),
    }
    assert {name: fitted[name].value for name in expected} == expected
    assert fitted["gemm_eps_max_fp8"].ci95 == pytest.approx((0.620, 0.676), abs=0.005)
    assert fitted["gemm_m_half_fp8"].ci95 == pytest.approx((107, 166), abs=5)
    assert "median 15%, 90th percentile 37%" in fitted[EIGHT_RANKS.format("floor")].rationale
    assert (
        db.measurement("fp8").citation
        in cli("calc", "ridge", "h100", "--dtype", "fp8", "--corrected").out
    )
    assert cli("calibrate", "--check").status == 0

    edit(lab, "coefficients/ours.yaml", "value: 0.648", "value: 0.65")
    db.ingest(lab)
    checked = cli("calibrate", "--check", "--format", "json")
    differing = only([row for row in checked.json if row["status"] == "differs"])
    assert (checked.status, differing["value"], differing["refitted"]) == (1, 0.65, 0.648)

    first_row = (lab / "measurements/fp8/rows.csv").read_text().splitlines()[1]
    edit(lab, "measurements/fp8/rows.csv", first_row, first_row.replace(",32768,", ",32767,"))
    db.ingest(lab)
    assert "measurement fp8" in only(db.audit(rules=["cited-data-changed"])).message
    assert len(cli("diff", 3, 4).out.splitlines()) < 24


def test_the_audit_reports_the_halved_rates_and_not_the_gemm_terms(db, lab, shared):
    db.ingest(lab, shared / "blis-registry")
    assert {finding.name for finding in db.audit(rules=["contradicts-data"])} == {
        f"collective_{rate}_rate_all_reduce_fp16_{ranks}rank_h100"
        for rate in ("peak", "transition")
        for ranks in (4, 8)
    }


def test_the_starter_is_what_its_script_makes(catalog, shared):
    before = files_in(catalog)
    refit_starter.refit(shared / "benchmarks", catalog)
    assert files_in(catalog) == before


def test_the_manual(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.chdir(tmp_path)
    follow("docs/calibration.md", tmp_path)
    exec(only(blocks("docs/calibration.md", "python")), {})

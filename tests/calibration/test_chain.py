"""From a measurement to a set, and from each coefficient back to its rows."""

import sys

import pytest

from registry import validate
from registry.domain.recipe import Recipe
from tests.calibration.sweeps import all_reduces, gemms, write_measurement
from tests.support import edit, entry, measured, only, write_set

SET = "coefficients/lab.yaml"
PEAK = "collective_peak_rate_all_reduce_fp16_8rank_h100"
TWO_KERNELS = all_reduces() + all_reduces(floor=20, peak=150e3, kernel="tree")


@pytest.fixture
def calibrated(db, root, hold):
    hold(sweep=TWO_KERNELS)
    db.calibrate("sweep", into=root, set="lab", where={"kernel": "ring"})
    db.ingest(root)


def citing(*cites, recipe="{}", **keys):
    sources = [{"kind": "measured_case", "cite": cite, "role": "primary"} for cite in cites]
    sources += (
        [{"kind": "model", "cite": f"calibrate:{recipe}", "role": "supporting"}] if recipe else []
    )
    return measured(sources=sources, **keys)


def test_calibrate_prints_old_beside_new_and_the_same_data_gives_the_same_file(cli, db, root, hold):
    write_set(root, entry("gemm_eps_max_bf16", 0.5), name="theirs")
    hold(ramp=gemms(), sweep=all_reduces())
    first = cli("calibrate", "ramp", "sweep", "--into", root, "--set", "lab")
    assert "gemm_eps_max_bf16 hardware=h100 0.5 0.8 +60.0%" in " ".join(first.out.split())
    assert "theirs will override gemm_eps_max_bf16" in first.out
    assert (validate(root), db.revision) == ([], 1)

    written = (root / SET).read_bytes()
    again = cli("calibrate", "sweep", "ramp", "--into", root, "--set", "lab", "--format", "json")
    assert again.json["written"] is False
    assert all(row["old"] == row["new"] for row in again.json["coefficients"])
    (root / SET).unlink()
    cli("calibrate", "sweep", "ramp", "--into", root, "--set", "lab")
    assert (root / SET).read_bytes() == written

    for arguments, cause in [
        (["ramp"], "--into"),
        (["--check", "ramp"], "--check"),
        (["ramp", "--into", root, "--set", "../x"], "--set must be a name"),
        (["ramp", "--into", root, "--set", "x", "--hold-out", "model"], "serving"),
    ]:
        assert cause in cli("calibrate", *arguments).complaint(2)
    assert "'ramp'?" in cli("calibrate", "rump", "--into", root, "--set", "x").complaint(1)


def test_choosing_an_all_reduces_kernel_keeps_the_gemms(db, root, hold):
    hold(sweep=TWO_KERNELS, ramp=gemms())
    both = db.calibrate("sweep", "ramp", into=root, set="lab", where="kernel=ring")
    assert (len(both.coefficients), both.skipped) == (5, {"not selected": len(all_reduces())})
    assert not db.calibrate("ramp", into=root, set="lab").written
    db.ingest(root)
    assert [refit.status for refit in db.calibrate(check=True)] == ["same"] * 5


def test_what_is_edited_by_hand_fails_the_check(cli, db, root, calibrated):
    passed = cli("calibrate", "--check")
    assert (passed.status, "3 the same, 0 different" in passed.out) == (0, True)
    assert "edits not yet ingested" in passed.out
    # Without its interval, which would refuse most edits before any check.
    rate = only(db.coefficients(PEAK)).value
    edit(root, SET, f"      ci95: [{rate:g}, {rate:g}]\n", "")
    original = (root / SET).read_text()
    for old, new, cause in [
        (f"value: {rate:g}", f"value: {rate + 100:g}", "the value does not come out"),
        ("ci95: [5, ", "ci95: [4.9, ", "the fit's ci95"),
        ("low: 256", "low: 1", "fit_range"),
        ("[h100]", "[h100, h200]", "no such name and scope"),
        ("units: us_per_transfer", "units: us_per_hop", "us_per_transfer"),
        ('kernel=ring"]', 'kernel=tree"]', "the value does not come out"),
    ]:
        (root / SET).write_text(original)
        edit(root, SET, old, new)
        db.ingest(root)
        failed = cli("calibrate", "--check")
        assert (failed.status, "1 different" in failed.out, cause in failed.out) == (1, True, True)


def test_a_rationale_may_be_reworded(db, root, calibrated):
    edit(root, SET, "The least time", "The shortest time")
    db.ingest(root)
    assert {refit.status for refit in db.calibrate(check=True)} == {"same"}
    assert Recipe.of_entry(only(db.coefficients(PEAK))) == Recipe.of("kernel=ring")


def test_the_check_says_what_it_could_not_derive(db, root, hold):
    hold(sweep=TWO_KERNELS)
    cite, rate = db.measurement("sweep").citation, {"name": PEAK, "units": "bytes_per_us"}
    write_set(
        root,
        citing(cite, value=150e3, **rate),
        citing(f"measurement:gone@{'0' * 64}", name="a"),
        citing(cite, name="b"),
        citing(cite, name="c", method="literature", fitted=False, rationale="Read off."),
        measured("d"),
        citing(cite, name="e", recipe=None),
        citing(cite, name="f", recipe='{"were": []}'),
    )
    db.ingest(root)
    assert [(refit.status, refit.reason) for refit in db.calibrate(check=True)] == [
        ("same", None),
        ("not checked", "gone is not held"),
        ("not checked", "no fit gives this name"),
        ("not checked", "its method is literature, so it claims no fit"),
        *[("not checked", "it has no recipe that can be read; calibrate it again")] * 2,
    ]
    evidence = "select measurement, held, current from coefficient_evidence order by 1"
    assert db.sql(evidence) == [("gone", False, False), *[("sweep", True, True)] * 5]


def test_a_changed_row_shows_along_the_whole_chain(cli, db, root, calibrated):
    cited = db.measurement("sweep")
    assert "measurement/sweep  held, as cited" in cli("show", PEAK).out
    assert db.audit(rules=["cited-data-changed", "contradicts-data", "cited-data-not-held"]) == []

    write_measurement(root, "sweep", [TWO_KERNELS[0] | {"time_us": 4.5}, *TWO_KERNELS[1:]])
    db.ingest(root, message="Retimed")
    finding = only(db.audit(rules=["cited-data-changed"]))
    assert (finding.severity, finding.set, finding.revision) == ("warning", "lab", 3)
    assert len(cli("diff", 2, 3).out.splitlines()) < 24
    assert cli("calibrate", "--check").status == 1
    view = "select distinct measurement, sha256, held, current from coefficient_evidence"
    assert db.sql(view) == [("sweep", cited.sha256, True, False)]
    assert db.at(2).sql(view) == [("sweep", cited.sha256, True, True)]

    line = only([line for line in db.blame(PEAK) if line.key == "measurement/sweep"])
    assert (line.value, line.message) == ("held, but changed since", "Retimed")
    assert only(only(cli("show", PEAK, "--format", "json").json)["evidence"])["current"] is False
    assert cli("show", "sweep").out.count("held, but changed since") == 3
    assert len(only(db.show("measurement/sweep")).coefficients) == 3

    db.calibrate("sweep", into=root, set="lab", where="kernel=ring")
    db.ingest(root)
    assert [finding for finding in db.audit(since=3) if finding.reaches("warning")] == []
    assert {refit.status for refit in db.calibrate(check=True)} == {"same"}


def test_without_numpy_the_audit_says_what_it_did_not_do(cli, calibrated, monkeypatch):
    monkeypatch.setitem(sys.modules, "numpy", None)
    assert "contradicts-data did not run" in cli("audit", "--since", "HEAD~1").out
    assert "install the calibrate extra" in cli("audit", "--rule", "contradicts-data").out
    assert "install the calibrate extra" in cli("calibrate", "--check").complaint(3)

"""Each fit finds a known curve again, and keeps silent on what its rows cannot tell."""

import numpy as np
import pytest

from registry import RefusedError, Scope, UsageError
from registry.calibration import statistics
from registry.domain.terms import GEMM_FORMATS
from tests.calibration.sweeps import SIZES, all_reduces, gemms
from tests.support import only

FLOOR, TRANSITION, PEAK = (
    f"collective_{term}_all_reduce_fp16_8rank_h100"
    for term in ("floor", "transition_rate", "peak_rate")
)


@pytest.fixture
def fit(db, root):
    return lambda *names, **options: db.calibrate(
        *names, into=root, set="lab", dry_run=True, **options
    )


def values(calibration):
    return {each.new.name: each.new.value for each in calibration.coefficients}


def test_known_curves_come_out_with_their_units_ranges_and_residuals(db, hold, fit):
    slower_shape = gemms(eps_max=0.4, n=1024)
    reads = [
        gemms(batches=[1], n=2**15 * factor)[0] | {"time_us": 2**28 * factor / (3.35e6 * share)}
        for factor, share in ((1, 0.7), (2, 0.85), (3, 0.9))
    ]
    hold(ramp=gemms() + slower_shape, reads=reads, sweep=all_reduces())
    ramp, sweep = fit("ramp"), fit("sweep")
    assert values(ramp) == {"gemm_eps_max_bf16": 0.8, "gemm_m_half_bf16": 100}
    assert values(sweep) == {FLOOR: 5, TRANSITION: pytest.approx(400e3, rel=1e-3), PEAK: 250e3}
    assert values(fit("reads")) == {"hbm_derate": 0.85}
    entries = [each.new for each in ramp.coefficients + sweep.coefficients]
    assert [entry.units for entry in entries] == [
        *("dimensionless", "tokens", "us_per_transfer", "bytes_per_us", "bytes_per_us")
    ]
    assert {tuple(vars(only(entry.fit_range)).values()) for entry in entries} == {
        ("tokens", 1, 8192),
        ("bytes", 256, 2**30),
    }
    assert all(entry.ci95[0] <= entry.value <= entry.ci95[1] for entry in entries)
    assert all("median 0%" in entry.rationale for entry in entries)

    curve = only(db.fits("ramp"))
    assert curve.values == values(ramp)
    assert [point.residual for point in curve.points] == pytest.approx([0] * 14, abs=1e-9)
    assert only(db.fits("sweep")).points[-1].residual == pytest.approx(0)


def test_only_what_the_rows_can_tell_is_fitted(hold, fit):
    hold(
        large=all_reduces(sizes=[size for size in SIZES if size >= 2**25]),
        small=all_reduces(sizes=[size for size in SIZES if size <= 2**20]),
        ends=all_reduces(sizes=[256, 2**30]),
        plateau=gemms(batches=[1024, 2048, 4096, 8192]),
        foot=gemms(batches=[1, 2, 4, 8, 16]),
        few=gemms(batches=[1, 8192]),
        milliseconds=[row | {"time_us": row["time_us"] / 1000} for row in gemms()],
        others=all_reduces(dtype="int8") + all_reduces(operation="all_gather"),
        no_peak=gemms(dtype="fp8") + gemms(hardware="h900"),
    )
    large = fit("large")
    assert list(values(large)) == [PEAK]
    assert "starts at 33,554,432 bytes" in large.notes[0]
    assert list(values(fit("small"))) == [FLOOR]
    assert {e.new.name: e.new.ci95 for e in fit("ends").coefficients} == {FLOOR: None, PEAK: None}
    assert list(values(fit("small", "large"))) == [FLOOR, TRANSITION, PEAK]
    assert values(fit("plateau")) == {"gemm_eps_max_bf16": 0.8}
    for name, cause in {
        "foot": "short of the plateau",
        "few": "needs 4 values of m",
        "milliseconds": "faster than its part's peak",
        "others": r"all_gather \(23 rows\).*int8 \(23 rows\)",
        "no_peak": "h100 states no TFlopsFP8.*h900 is no chip",
    }.items():
        with pytest.raises(RefusedError, match=cause):
            fit(name)


def test_every_format_that_a_term_reads_has_a_peak_to_look_for(hold, fit):
    hold(formats=[row for dtype in GEMM_FORMATS for row in gemms(dtype=dtype)])
    skipped = fit("formats").skipped
    assert {"h100 states no TOpsINT8", "h100 states no TFlopsMXFP4"} <= set(skipped)


def test_kernels_parts_and_node_counts_are_never_mixed(hold, fit):
    hold(
        kernels=all_reduces() + all_reduces(floor=20, kernel="tree") + all_reduces(ranks=4),
        places=all_reduces(floor=30, nodes=2, fabric="ib")
        + all_reduces(floor=7, hardware="GB-200")
        + all_reduces(),
    )
    with pytest.raises(UsageError, match="`where` kernel=ring or kernel=tree"):
        fit("kernels")
    tree = fit("kernels", where={"kernel": "TREE"})
    assert (values(tree)[FLOOR], tree.skipped) == (20, {"not selected": 46})
    assert len(values(fit("kernels", where=["kernel=ring", "ranks=4", "ranks=8.0"]))) == 6
    floors = [each.new for each in fit("places").coefficients if "floor" in each.new.name]
    assert [(entry.name[-10:], entry.scope, entry.value) for entry in floors] == [
        ("ank_gb_200", Scope(hardware=("GB-200",)), 7),
        ("8rank_h100", Scope(hardware=("h100",)), 5),
        ("8rank_h100", Scope(hardware=("h100",), fabric=("ib",), nodes_spanned=(2,)), 30),
    ]
    for where, cause in {
        "kernal=ring": "did you mean 'kernel'",
        "kernel=rung": "holds ring, tree",
        "kernel": "COLUMN=VALUE",
    }.items():
        with pytest.raises(UsageError, match=cause):
            fit("kernels", where=where)


@pytest.mark.parametrize("other", [{"kernel": "tree"}, {"dtype": "fp32"}])
def test_two_sweeps_never_share_one_curve(hold, fit, other):
    hold(small=all_reduces(sizes=SIZES[:4]), large=all_reduces(sizes=SIZES[-4:], **other))
    with pytest.raises(UsageError, match=f"one curve .* `where` {only([*other])}="):
        fit("small", "large")


def test_replacing_a_part_of_a_curve_says_what_is_kept_from_other_rows(db, root, hold, fit):
    def mixed(*names, **options):
        return [note for note in fit(*names, **options).notes if "mixes" in note]

    hold(
        sweep=all_reduces() + all_reduces(sizes=SIZES[:4], kernel="tree"),
        small=all_reduces(sizes=SIZES[:4]),
        far=all_reduces(sizes=SIZES[:4], ranks=4),
        ramp=gemms(),
        plateau=gemms(batches=[1024, 2048, 4096, 8192]),
    )
    assert mixed("small") == []
    db.calibrate("sweep", "ramp", into=root, set="lab", where="kernel=ring")
    assert f"keeps {TRANSITION} and {PEAK} from another" in only(mixed("small"))
    assert mixed("sweep", where="kernel=tree") == mixed("small")
    assert "keeps gemm_m_half_bf16" in only(mixed("plateau"))
    assert mixed("far") == mixed("sweep", where=["kernel=ring", "bytes=256"]) == []


def test_a_resample_stays_within_its_strata_and_is_the_same_every_time():
    drawn = np.vstack(list(statistics.resamples(3, 400)))
    assert drawn.shape == (1000, 403)
    assert (set(drawn[:, :3].flat), set(drawn[:, 3:].flat)) == ({0, 1, 2}, set(range(3, 403)))
    assert drawn[0, :5].tolist() == [1, 2, 1, 220, 172]

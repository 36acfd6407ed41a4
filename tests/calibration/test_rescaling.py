"""A few runs improve the answers near them, and move none far from them."""

import pytest

from registry import RefusedError
from tests.calibration.own_runs import Lab
from tests.serving import LARGER, MODEL, run_of, write_lab, write_terms
from tests.support import entry, write_set

TIMES = ("tpot_ms", "ttft_ms")


@pytest.fixture
def lab(db, tmp_path):
    return Lab(db, write_lab(tmp_path / "lab"))


def runs_of(db, slower=(1.25, 1.25, 1.25), **load):
    return [run_of(db, concurrency=4 << n, slower=by, **load) for n, by in enumerate(slower)]


def values(fitted):
    return {each.new.name: each.new.value for each in fitted.coefficients}


def ratios(after, before):
    return [after[time] / before[time] for time in TIMES]


def test_honest_slower_runs_move_their_neighbours_and_nothing_far(lab, db):
    far = [{"model": LARGER}, {"part": "h200"}, {"engine": "sglang"}, {"tp": 4}]
    far += [{"quantization": "fp8"}, {"kv_dtype": "fp8"}, {"draft_tokens": 2}]
    far += [{"input": 100_000, "output": 2, "concurrency": 1}]
    before, others = lab.answer(concurrency=12), [lab.answer(**options) for options in far]
    runs = runs_of(db)
    lab.calibrate(runs)
    after = lab.answer(concurrency=12)
    assert ratios(after.corrected, before.corrected) == pytest.approx([1.25, 1.25], rel=0.04)
    assert after.corrected["max_requests_per_s"] < 0.85 * before.corrected["max_requests_per_s"]
    assert after.expected_error["tpot_p90_pct"] < before.expected_error["tpot_p90_pct"]
    for options, old in zip(far, others, strict=True):
        new = lab.answer(**options)
        assert (new.corrected, new.expected_error) == (old.corrected, old.expected_error), options
    assert not lab.calibrate(runs).written, "a second rescaling must not compound"
    assert {refit.status for refit in db.calibrate(check=True)} == {"same"}


def test_a_fast_first_token_on_short_prompts_says_nothing_of_long_ones(lab, db):
    long = {"input": 8000}
    before = [lab.served(**long), lab.served(input=500)]
    runs = runs_of(db, (1, 1, 1), input=500)
    lab.calibrate([run | {"ttft_ms": 0.7 * run["ttft_ms"]} for run in runs])
    assert ratios(lab.served(**long), before[0]) == pytest.approx([1, 1], rel=0.005)
    assert ratios(lab.served(input=500), before[1]) == pytest.approx([1, 0.7], rel=0.05)


def test_runs_that_disagree_count_for_less_and_widen_the_error(lab, db):
    before, (agreeing, scattered) = (
        lab.answer(),
        (runs_of(db, (a, 1.1, b)) for a, b in ((1.1, 1.1), (0.8, 1.5))),
    )
    sure = values(lab.calibrate(agreeing))["serving_tpot_scale"]
    assert 1 < values(lab.calibrate(scattered))["serving_tpot_scale"] < sure
    assert lab.answer().expected_error["tpot_p90_pct"] > before.expected_error["tpot_p90_pct"]


def test_other_traffic_gets_a_scale_of_its_own_and_newer_runs_replace_older(lab, db):
    short, long = {"input": 300}, {"input": 9000}
    before = [lab.served(**load)["tpot_ms"] for load in (short, long)]
    first, second = runs_of(db, **short), runs_of(db, (0.9,) * 3, **long)
    third = runs_of(db, (1.1,) * 3, **short)
    lab.calibrate(first, "first")
    assert "serving_tpot_scale_2" in values(lab.calibrate(second, "second"))
    assert "serving_tpot_scale" in values(lab.calibrate(third, "third"))
    after = [lab.served(**load)["tpot_ms"] for load in (short, long)]
    assert after == pytest.approx([1.1 * before[0], 0.9 * before[1]], rel=0.02)
    assert [refit.status for refit in db.calibrate(check=True)] == ["same"] * 4


def test_runs_at_a_rate_are_rescaled_through_their_queue(lab, db):
    load = {"rate": 30, "requests": 300}
    write_set(lab.root, entry("serving_tpot_scale", 1.25), name="truth")
    db.ingest(lab.root)
    truth = lab.served(**load)
    run = run_of(db) | {"concurrency": None, "request_rate": 30, "requests": 300}
    (lab.root / "coefficients/truth.yaml").unlink()
    fitted = lab.calibrate([run | {time: truth[time] for time in TIMES}])
    assert values(fitted)["serving_tpot_scale"] == pytest.approx(1.25, rel=0.04)
    assert ratios(lab.served(**load), truth) == pytest.approx([1, 1], rel=0.08)


def test_a_fit_far_outside_the_expected_error_needs_force(lab, db):
    runs = runs_of(db, (3, 3, 3))
    with pytest.raises(RefusedError, match=r"far outside the expected error.*throttled.*force"):
        lab.calibrate(runs)
    assert not (lab.root / "coefficients/ours.yaml").exists()
    assert values(lab.calibrate(runs, force=True))["serving_tpot_scale"] == pytest.approx(3, 0.02)
    assert {refit.status for refit in db.calibrate(check=True)} == {"same"}


def test_odd_impossible_and_repeated_runs_are_counted_and_left_out(lab, db):
    honest = runs_of(db, (1.25,) * 4)
    odd = honest[1] | {"ttft_ms": 100 * honest[1]["ttft_ms"]}
    in_seconds = run_of(db, slower=0.001)
    fitted = lab.calibrate([*honest, odd, in_seconds, honest[0]])
    assert list(fitted.skipped.values()) == [1, 1, 1]
    assert values(fitted)["serving_tpot_scale"] == pytest.approx(1.25, rel=0.02)


def test_a_scale_is_not_put_on_other_terms_than_its_own(lab, db):
    lab.calibrate(runs_of(db))
    write_terms(lab.root, block_us=100)
    db.ingest(lab.root)
    answer = lab.answer()
    assert answer.corrected == lab.served(sets=["base"])
    assert any("fitted on other serving terms" in note for note in answer.notes)


def test_a_scale_with_no_range_holds_in_its_whole_scope(lab, db):
    before = lab.served(input=9000, concurrency=1)
    write_set(lab.root, entry("serving_tpot_scale", 1.3), entry("serving_ttft_scale", 1.3))
    db.ingest(lab.root)
    assert ratios(lab.served(input=9000, concurrency=1), before) == pytest.approx([1.3, 1.3], 0.05)


@pytest.mark.parametrize(("missing", "factor"), [({}, 1), ({"step_us": None}, 1.3)])
def test_an_earlier_releases_scale_holds_only_on_its_terms(lab, db, missing, factor):
    write_terms(lab.root, **missing)
    db.ingest(lab.root)
    before = lab.served()
    source = [{"kind": "measured_case", "cite": "measurement:old@" + "0" * 64, "role": "primary"}]
    scales = (
        entry(f"serving_{time}_scale", by, sources=source)
        for time, by in (("tpot", 1.3), ("ttft", 9))
    )
    write_set(lab.root, *scales)
    db.ingest(lab.root)
    assert ratios(lab.served(), before) == pytest.approx([factor, factor], rel=0.1)
    assert any("Calibrate those runs again" in note for note in lab.answer().notes)


def test_a_backtest_tells_the_rows_of_the_fit_from_the_rest(lab, db):
    lab.calibrate([run_of(db, MODEL, tp=tp, slower=1.3) for tp in (1, 2, 4)], where={"tp": [1, 2]})
    score = db.backtest(rows=True)
    assert [point.in_sample for point in score.points] == [True, True, False]

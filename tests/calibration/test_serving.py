"""Fitting the serving terms from many runs, and rescaling them from a few."""

from itertools import product

import pytest

from registry import RefusedError
from tests.serving import LARGER, LOAD, MIXTURE, MODEL, run_of, write_lab, write_runs, write_terms


@pytest.fixture
def root(db, tmp_path):
    root = write_lab(tmp_path / "lab")
    db.ingest(root)
    return root


@pytest.fixture
def calibrate(db, root):
    """Ingests runs, fits them, and ingests the fit."""

    def calibrate(runs, **options):
        write_runs(root, "ours", runs)
        db.ingest(root)
        fitted = db.calibrate("ours", into=root, set="ours", **options)
        db.ingest(root)
        return fitted

    return calibrate


def sweep(db, models=(MODEL, LARGER, MIXTURE), parts=("h100",), slower=()):
    grid = product(models, parts, (2, 4, 8), (1, 8, 32, 64), (500, 4000), (100, 1000))
    with db.snapshot() as snapshot:
        return [
            run_of(
                snapshot, model, part, tp, clients, dict(slower).get(model, 1), input=i, output=o
            )
            for model, part, tp, clients, i, o in grid
        ]


def predicted(db, model=MODEL, part="h100", **options):
    return db.calc.serve(model, part, tp=2, concurrency=20, **LOAD, **options)


def values(fitted):
    return {each.new.name: each.new.value for each in fitted.coefficients}


def test_a_fit_recovers_the_terms_and_comes_out_again(db, root, calibrate):
    runs, before = sweep(db), predicted(db)
    write_terms(root, parts=["h200"])
    fitted = calibrate(runs, hold_out="model")
    assert values(fitted)["serving_block"] == pytest.approx(40, rel=0.05)
    assert "serving_unpack" not in values(fitted)
    assert {(e.new.method, e.new.scope.hardware) for e in fitted.coefficients} == {
        ("calibrated", ("h100",))
    }
    after = predicted(db)
    assert after.corrected["tpot_ms"] == pytest.approx(before.corrected["tpot_ms"], rel=0.02)
    kept = fitted.held_out[-1]["tpot_median_pct"]
    assert after.expected_error["tpot_median_pct"] == pytest.approx(kept, rel=0.01)
    assert {refit.status for refit in db.calibrate(check=True)} == {"same"}
    assert db.backtest().in_sample == len(runs)


def test_a_held_out_model_is_not_seen_by_its_fit(db, calibrate):
    fitted = calibrate(sweep(db, slower={LARGER: 2}), hold_out="model")
    errors = {row["held_out"]: row["tpot_median_pct"] for row in fitted.held_out}
    assert errors[LARGER] == pytest.approx(50, abs=3)
    assert list(errors) == [*sorted([MODEL, LARGER, MIXTURE]), "each in turn"]


def test_each_part_can_be_held_out(db, calibrate):
    fitted = calibrate(sweep(db, [MODEL, LARGER], ["h100", "h200"]), hold_out="hardware")
    rows = {row["held_out"]: row["rows"] for row in fitted.held_out}
    assert rows == {"h100": 96, "h200": 96, "each in turn": 192}


def test_errors_that_were_not_held_out_are_never_shown(db, calibrate):
    runs = sweep(db)
    calibrate(runs, hold_out="model")
    fitted = calibrate(runs)
    assert {entry.name for entry in fitted.removed} >= {"serving_tpot_median_error"}
    assert predicted(db).expected_error is None


def test_a_term_that_no_measured_time_depends_on_is_not_written(db, calibrate):
    fitted = calibrate([run | {"ttft_ms": None} for run in sweep(db)])
    assert {"serving_block", "serving_request"} & set(values(fitted)) == {"serving_block"}
    assert any("no run has a ttft_ms" in note for note in fitted.notes)


def test_a_fit_of_one_model_speaks_of_no_other(db, calibrate):
    before = predicted(db, LARGER).corrected
    runs = sweep(db, [MODEL], slower={MODEL: 1.5})
    fitted = calibrate([run | {"hardware": "rumour"} for run in runs], hold_out="model")
    assert any("none could be held out" in note for note in fitted.notes)
    assert predicted(db, part="rumour").corrected
    assert predicted(db, LARGER, "rumour").corrected is None
    assert predicted(db, LARGER).corrected == before


def test_a_few_runs_rescale_their_own_model_part_and_engine(db, calibrate):
    others = [{"model": LARGER}, {"part": "h200"}, {"engine": "sglang"}]
    before = [predicted(db, **options).corrected for options in [{}, *others]]
    runs = [run_of(db, concurrency=n, slower=by) for n, by in ((1, 1.2), (8, 1.3), (64, 9))]
    assert values(calibrate(runs)) == {"serving_tpot_scale": 1.3, "serving_ttft_scale": 1.3}
    own, *after = [predicted(db, **options).corrected for options in [{}, *others]]
    for time in ("tpot_ms", "ttft_ms"):
        assert own[time] == pytest.approx(1.3 * before[0][time])
    assert after == before[1:]
    assert not calibrate(runs).written, "a second rescaling must not compound"


def test_runs_that_the_datasheet_does_not_allow_are_refused_or_named(db, root, calibrate):
    in_seconds = [run_of(db, concurrency=n, slower=0.001) for n in (1, 8)]
    usual = [run_of(db, concurrency=n, slower=1.3) for n in (2, 4, 16)]
    with pytest.raises(RefusedError, match="2 of 3 runs have a TPOT that the datasheet does not"):
        calibrate([*in_seconds, usual[0]])
    assert not (root / "coefficients/ours.yaml").exists()
    assert any("2 of 5 runs" in note for note in calibrate([*in_seconds, *usual]).notes)


def test_a_backtest_tells_the_rows_of_the_fit_from_the_rest(db, calibrate):
    calibrate([run_of(db, tp=tp, slower=1.3) for tp in (1, 2, 4)], where={"tp": [1, 2]})
    score = db.backtest(rows=True)
    assert [point.in_sample for point in score.points] == [True, True, False]
    assert (score.in_sample, score.fitted_on) == (2, ["ours"])
    assert any("flatters the score" in note for note in score.notes)


def test_a_few_runs_of_a_part_with_no_terms_fit_nothing(db, root, calibrate):
    with pytest.raises(RefusedError, match="a fit needs 40 runs"):
        calibrate([run_of(db) | {"hardware": "rumour"}])
    assert not (root / "coefficients/ours.yaml").exists()

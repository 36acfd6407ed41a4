"""Fitting all the serving terms from many runs."""

from dataclasses import replace
from itertools import product

import pytest

from registry import RefusedError
from registry.calibration import serving
from registry.calibration.fitting import Estimate, Fit
from tests.calibration.own_runs import Lab
from tests.serving import LARGER, LOAD, MIXTURE, MODEL, run_of, write_lab, write_terms


@pytest.fixture
def lab(db, tmp_path):
    return Lab(db, write_lab(tmp_path / "lab"))


@pytest.fixture
def asked(monkeypatch):
    """What each full fit was asked, in place of its minutes of work."""
    calls = []

    def refit(job, samples, start, within):
        calls.append((samples, start, within))
        scope = replace(within, hardware=(samples[0].platform.part,))
        block = Estimate(
            name="serving_block",
            units="us_per_layer",
            scope=scope,
            value=2 * start.block_us,
            rationale="Doubled.",
        )
        return Fit(measurements=("ours",), estimates=[block])

    monkeypatch.setattr(serving, "refit", refit)
    monkeypatch.setattr(serving, "FEWEST_TO_REFIT", 4)
    return calls


def sweep(db, models=(MODEL,), sizes=(2,), slower=1.2):
    grid = product(models, sizes, (1, 2, 4, 8), (500,))
    with db.snapshot() as held:
        return [run_of(held, m, "h100", tp, n, slower, input=i, output=40) for m, tp, n, i in grid]


def test_a_full_fit_finds_a_new_parts_terms_and_comes_out_again(lab, db, cli):
    grid = product((MODEL, LARGER), (2, 4), (1, 2, 4, 8, 12), (200, 1500))
    with db.snapshot() as held:
        runs = [run_of(held, m, "h100", tp, n, 1.2, input=i, output=40) for m, tp, n, i in grid]
    before = lab.served(concurrency=6)
    write_terms(lab.root, parts=["h200"])
    lab.hold(runs)
    printed = cli(
        "calibrate", "ours", "--into", lab.root, "--set", "ours", "--hold-out", "model"
    ).out
    assert len(printed.splitlines()) < 25
    assert "each in turn" in printed
    assert "TTFT p90" in printed
    assert "These calc questions read them: serve, plan, scenario." in printed
    db.ingest(lab.root)
    assert lab.served(concurrency=6)["tpot_ms"] == pytest.approx(1.2 * before["tpot_ms"], rel=0.08)
    assert db.calc.serve("qwen3-32b", "h100", tp=8, concurrency=2, **LOAD).expected_error
    assert {refit.status for refit in db.calibrate(check=True)} == {"same"}


def test_a_fit_on_few_models_starts_from_the_terms_in_force_and_stays_with_them(lab, db, asked):
    write_terms(lab.root, block_us=12.5)
    db.ingest(lab.root)
    elsewhere = [{"model": MIXTURE}, {"tp": 4}, {"engine": "sglang"}, {"part": "h200"}]
    before = [lab.served(**options) for options in elsewhere]
    runs = sweep(db, (MODEL, LARGER))
    [block] = lab.calibrate(runs).coefficients
    assert block.new.value == 25
    assert str(block.new.scope) == f"engine=vllm hardware=h100 model={MODEL},{LARGER} tp=2"
    assert [lab.served(**options) for options in elsewhere] == before
    assert not lab.calibrate(runs).written
    write_terms(lab.root, name="later", block_us=7)
    db.ingest(lab.root)
    assert [refit.status for refit in db.calibrate(check=True)] == ["same"]


def test_a_fit_on_many_models_is_for_any_model_of_its_engines(lab, db, asked, monkeypatch):
    monkeypatch.setattr(serving, "MODELS_TO_GENERALIZE", 2)
    [block] = lab.calibrate(sweep(db, (MODEL, MIXTURE))).coefficients
    assert str(block.new.scope) == "engine=vllm hardware=h100"


def test_a_full_fit_far_from_the_terms_in_force_is_refused(lab, db, asked):
    runs = sweep(db, slower=10)
    with pytest.raises(RefusedError, match=r"far above the prediction.*another unit"):
        lab.calibrate(runs)
    assert not asked
    assert lab.calibrate(runs, force=True).written


def test_of_very_many_runs_a_fit_draws_from_every_model(lab, db, asked, monkeypatch):
    monkeypatch.setattr(serving, "MOST_RUNS", 6)
    fitted = lab.calibrate(sweep(db, sizes=(1, 2, 4)) + sweep(db, [LARGER])[:1])
    [(samples, _, _)] = asked
    assert sorted(sample.model for sample in samples) == [MODEL] * 5 + [LARGER]
    assert list(fitted.skipped.values()) == [7]


def test_a_few_runs_of_a_part_with_no_terms_fit_nothing(lab, db):
    with pytest.raises(RefusedError, match="a fit needs 40 runs"):
        lab.calibrate([run_of(db, slower=1.1) | {"hardware": "rumour"}])
    assert not (lab.root / "coefficients/ours.yaml").exists()

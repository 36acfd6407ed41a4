"""`backtest`: the score, what it could not predict, and how a change moves it."""

import csv

import pytest

from registry import RefusedError, UsageError
from tests.calibration.sweeps import gemms, write_measurement
from tests.serving import MIXTURE, run_of, write_lab, write_runs, write_terms
from tests.support import edit, entry, only, write_set


@pytest.fixture
def root(db, tmp_path):
    root = write_lab(tmp_path / "lab")
    db.ingest(root)
    return root


@pytest.fixture
def hold(db, root):
    def hold(*runs, name="ours"):
        write_runs(root, name, runs)
        db.ingest(root)

    return hold


def test_the_errors_are_shares_of_the_measured_time(db, hold):
    hold(*(run_of(db, slower=1 / ratio) for ratio in (0.5, 0.8, 0.9, 1, 1.3)))
    score = db.backtest()
    assert (score.rows, score.predicted, score.in_sample, score.skipped) == (5, 5, 0, [])
    expected = {"median_pct": 20, "p90_pct": 42, "mean_pct": 22, "bias_pct": -10}
    assert vars(score.tpot) == pytest.approx(expected)
    assert vars(score.ttft) == pytest.approx(expected)


def test_every_row_is_predicted_or_counted_with_its_reason(db, hold):
    run = run_of(db)
    unpredictable = {
        "no serving coefficient applies to rumour": {"hardware": "rumour"},
        "no model named 'llama-9'": {"model": "llama-9"},
        "h300": {"hardware": "h300"},
        "open loop": {"request_rate": 5},
        "tails are not modelled": {"statistic": "p99"},
        "do not fit": {"model": MIXTURE, "tp": 1},
        "divisible": {"tp": 3},
        "gguf": {"quantization": "gguf"},
    }
    hold(run | {"ttft_ms": None}, *(run | change for change in unpredictable.values()))
    score = db.backtest(rows=True)
    assert (score.rows, score.predicted, score.ttft) == (9, 1, None)
    assert sum(item.rows for item in score.skipped) == 8
    for point, words in zip(score.points[1:], unpredictable, strict=True):
        assert words in point.skipped
        assert point.predicted_tpot_ms is None


def test_any_column_parts_the_score(db, hold):
    hold(run_of(db, slower=2), run_of(db, hardware="h200"), run_of(db, hardware="h200", tp=4))
    groups = db.backtest(by="hardware").groups
    scores = [(group.value, group.rows, round(group.tpot.bias_pct)) for group in groups]
    assert scores == [("h100", 1, -50), ("h200", 2, 0)]
    with pytest.raises(UsageError, match="did you mean 'hardware'"):
        db.backtest(by="hardwear")


def test_any_revision_or_set_can_be_scored(db, root, hold):
    hold(run_of(db))
    write_terms(root, "later", block_us=80)
    db.ingest(root)
    assert db.backtest().tpot.bias_pct > 20
    assert db.backtest(sets=["base"]).tpot == db.at(2).backtest().tpot
    assert db.at(2).backtest().tpot.median_pct == pytest.approx(0, abs=1e-9)


def test_only_serving_runs_are_scored(db, root):
    write_measurement(root, "matrices", gemms())
    db.ingest(root)
    with pytest.raises(RefusedError, match="no serving measurement"):
        db.backtest()
    with pytest.raises(RefusedError, match="is a gemm measurement"):
        db.backtest("matrices")


def test_the_command_gives_the_score_in_each_format(db, cli, hold):
    hold(run_of(db, slower=1.25), run_of(db) | {"hardware": "rumour"})
    shown = cli("backtest", "--by", "hardware", "--rows").out
    assert ("-20.0%" in shown, "applies to rumour" in shown) == (True, True)
    score = cli("backtest", "ours", "--format", "json").json
    assert (score["rows"], score["predicted"], only(score["skipped"])["rows"]) == (2, 1, 1)
    assert score["tpot"]["median_pct"] == pytest.approx(20)
    table = cli("backtest", "--rows", "--format", "csv")
    assert [row["row"] for row in csv.DictReader(table.out.splitlines())] == ["1", "2"]
    assert "skipped 1 row:" in table.err


def test_the_impact_says_how_a_change_moves_the_score(db, cli, root, hold):
    hold(run_of(db, slower=1.25))
    write_set(root, entry("serving_tpot_scale", 0.5 * 1.25))
    shown = cli("diff", root, "--impact").out
    assert "TPOT error 20.0% → 50.0%, TTFT error 20.0% → 20.0%, over 1 → 1 runs" in shown
    assert "serve llama-3.1-8b h100" in shown


def test_the_impact_scores_a_changed_figure_only_if_a_run_rests_on_it(db, root, hold):
    def scores():
        return [row for row in db.diff("HEAD", root, impact=True) if row.name == "backtest"]

    hold(run_of(db))
    edit(root, "hardware/h200.yaml", "4.8", "4")
    assert scores() == []
    edit(root, "hardware/h100.yaml", "3.35", "3")
    assert only(scores()).after["tpot_bias_pct"] > 3

"""The engines' reserves, from what servers reported when they started."""

import pytest

from benchmarks.serving_memory import held_out_errors
from registry import RefusedError
from tests.calibration.own_runs import Lab
from tests.serving import LARGER, MIXTURE, MODEL, write_lab, write_runs
from tests.support import entry, write, write_set

RESERVES = {"serving_memory_reserve": 4e9, "serving_parallel_reserve": 1.5e9}


@pytest.fixture
def lab(db, tmp_path):
    return Lab(db, write_lab(tmp_path / "lab"))


def starts_of(lab, layouts, engine="vllm", share=0.97):
    """As servers with RESERVES would report them."""
    truth = (entry(name, value, units="bytes_per_rank") for name, value in RESERVES.items())
    write_set(lab.root, *truth, name="truth")
    lab.db.ingest(lab.root)
    setups = [
        {"model": m, "tp": tp, "engine": engine, "memory_fraction": share} for m, tp in layouts
    ]
    starts = [
        it | {"hardware": "h100", "kv_tokens": lab.served(**it)["kv_tokens"]} for it in setups
    ]
    (lab.root / "coefficients/truth.yaml").unlink()
    lab.db.ingest(lab.root)
    return starts


def calibrate(lab, starts, **options):
    write_runs(lab.root, "starts", starts)
    write(lab.root, "measurements/starts/measurement.yaml", "kind: Measurement\ntype: memory\n")
    lab.db.ingest(lab.root)
    fitted = lab.db.calibrate("starts", into=lab.root, set="ours", **options)
    lab.db.ingest(lab.root)
    return fitted


@pytest.mark.parametrize("engine", ["vllm", "sglang", "trtllm"])
def test_the_reserves_come_out_by_each_engines_rule(lab, db, cli, engine):
    starts = starts_of(lab, [(MODEL, 1), (LARGER, 1), (MIXTURE, 2)], engine, 0.99)
    fitted = calibrate(lab, starts)
    assert {it.new.name: it.new.value for it in fitted.coefficients} == RESERVES
    assert {str(it.new.scope) for it in fitted.coefficients} == {f"engine={engine} hardware=h100"}
    score = db.backtest().kv_tokens
    assert (score.rows, score.in_sample, score.p90_pct) == (3, 3, pytest.approx(0, abs=0.01))
    assert db.backtest("starts", sets=["base"]).kv_tokens.bias_pct > 3
    assert "KV tokens" in cli("backtest").out
    assert {refit.status for refit in db.calibrate(check=True)} == {"same"}


def test_one_start_moves_only_its_own_answer(lab):
    [start] = starts_of(lab, [(MODEL, 2)])
    others = [{"model": LARGER}, {"part": "h200"}, {"tp": 1}]
    before = [lab.served(**options) for options in others]
    calibrate(lab, [start])
    assert lab.served(memory_fraction=0.97)["kv_tokens"] == start["kv_tokens"]
    assert [lab.served(**options) for options in others] == before


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ({"memory_fraction": 0.6}, "larger than its share"),
        ({"kv_dtype": "fp8"}, "far smaller than expected"),
        ({"weight_bytes": 8 * 10**9}, "weights are not of the model's size"),
    ],
)
def test_a_mislabelled_start_gives_no_reserve(lab, wrong, cause):
    [start] = starts_of(lab, [(MODEL, 1)])
    with pytest.raises(RefusedError, match=cause):
        calibrate(lab, [start | wrong])


def test_a_start_that_its_share_limits_shows_no_reserve(lab):
    with pytest.raises(RefusedError, match="shows no reserve"):
        calibrate(lab, starts_of(lab, [(MODEL, 1)], "sglang", 0.8))


@pytest.mark.slow
def test_the_public_starts_are_predicted_with_each_model_held_out(shared):
    assert held_out_errors(shared).median_pct < 3.5

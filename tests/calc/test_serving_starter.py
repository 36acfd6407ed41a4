"""The starter's serving terms: the rules that every prediction keeps, and their accuracy."""

import csv
import os
import re
import sys
from pathlib import Path
from statistics import median

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from registry import RefusedError, Registry
from registry.domain.serving_terms import SERVING_TERMS
from tests.manual import follow, page
from tests.serving import write_runs
from tests.support import PROJECT

MEASURED = ["h100", "h200", "b200", "b300", "gb200-nvl72", "mi300x", "mi355x"]
TRANSFERRED = ["gb300", "mi325x"]
MODELS = sorted(folder.name for folder in (PROJECT / "catalog/models").iterdir())
LOAD = {"concurrency": 32, "input": 1024, "output": 1024}
ROUNDING = 1 + 1e-9


@pytest.fixture(scope="module")
def shipped(tmp_path_factory):
    with Registry(tmp_path_factory.mktemp("starter") / "registry.db") as db:
        db.ingest(PROJECT / "catalog")
        with db.snapshot() as snapshot:
            yield snapshot


def sizes(most_bits):
    """Spread over the orders of magnitude."""
    return st.floats(0, most_bits).map(lambda bits: round(2**bits))


servers = st.fixed_dictionaries(
    {
        "model": st.sampled_from(MODELS),
        "part": st.sampled_from(MEASURED + TRANSFERRED),
        "tp": st.sampled_from([4, 8, 2, 1]),
        "dp": st.sampled_from([1, 2]),
        "quantization": st.sampled_from([None, "fp8", "nvfp4", "int4"]),
        "engine": st.sampled_from(["vllm", "sglang", "trtllm"]),
        "max_num_seqs": st.none() | sizes(9),
        "concurrency": sizes(13),
        "input": sizes(16),
        "output": sizes(13),
    }
)


def served(shipped, asked):
    try:
        answer = shipped.calc.serve(**asked)
    except RefusedError:
        answer = None
    assume(answer and answer.corrected)
    return answer


@settings(max_examples=300)
@given(servers, st.sampled_from(["concurrency", "input"]), sizes(12))
def test_no_prediction_beats_the_bound_or_gains_from_more_work(shipped, asked, grown, by):
    less, more = served(shipped, asked), served(shipped, asked | {grown: asked[grown] + by})
    for time in ("tpot_ms", "ttft_ms"):
        assert less.result[time] <= less.corrected[time] <= more.corrected[time] * ROUNDING
    assert less.corrected["tokens_per_s"] <= less.result["tokens_per_s"]
    if grown == "input":
        assert more.corrected["tokens_per_s"] <= less.corrected["tokens_per_s"] * ROUNDING


@pytest.mark.parametrize("part", MEASURED + TRANSFERRED)
def test_each_part_says_whether_its_terms_were_fitted_on_it(shipped, part):
    answer = shipped.calc.serve("gpt-oss-120b", part, tp=2, **LOAD)
    methods = {item.provenance for item in answer.inputs if item.name == "serving_block"}
    assert methods == {"transferred" if part in TRANSFERRED else "calibrated"}
    assert (answer.missing_terms, answer.extrapolated) == ([], [])
    assert answer.expected_error


@pytest.mark.parametrize(
    ("model", "options", "outside"),
    [
        ("llama-3.1-405b", {"tp": 16, "fabric": "ib-400g"}, ["chips", "network_nodes"]),
        ("llama-3.1-8b", {"input": 50_000}, ["input_tokens"]),
        ("llama-3.1-8b", {"engine": "tgi"}, ["engine"]),
        ("llama-3.1-8b", {"max_num_batched_tokens": 62}, ["max_num_batched_tokens"]),
        ("llama-3.1-8b", {"max_num_batched_tokens": 63}, []),
        ("qwen3.5-27b", {}, ["recurrent_or_sparse_layers"]),
    ],
)
def test_what_no_run_reached_is_marked(shipped, model, options, outside):
    assert shipped.calc.serve(model, "h100", **LOAD | options).extrapolated == outside


def test_an_engine_that_nobody_measured_has_no_more_room_than_vllm(shipped):
    known, unknown = (
        shipped.calc.serve("llama-3.1-70b", "h100", tp=2, engine=engine, **LOAD)
        for engine in ("vllm", "tensorrt-llm")
    )
    assert unknown.corrected["kv_tokens"] == known.corrected["kv_tokens"]
    assert "No memory reserve is known for tensorrt-llm, so it has vllm's." in unknown.notes
    assert any("trtllm" in note and "No run of tensorrt-llm" in note for note in unknown.notes)


@pytest.mark.parametrize("model", MODELS)
def test_each_model_says_when_a_request_is_too_long_for_it(shipped, model):
    answer = shipped.calc.serve(model, "b300", tp=8, concurrency=1, input=300_000, output=1)
    assert any("max_position_embeddings" in note for note in answer.notes)


@pytest.mark.usefixtures("starter")
def test_the_expected_error_says_where_it_may_not_hold(cli):
    def error_line(part, prompt):
        load = ("--concurrency", 8, "--input", prompt, "--output", 500)
        return " ".join(cli("calc", "serve", "llama-3.1-8b", part, *load).out.split())

    assert "further off" not in error_line("h100", 1000)
    assert "%. This answer is extrapolated, so it may be further off" in error_line("h100", 50_000)
    assert "%. These terms were not fitted on this part, so it may" in error_line("gb300", 1000)


def test_an_engine_that_is_predicted_worse_says_so(shipped):
    vllm, sglang = (
        shipped.calc.serve("qwen3-32b", "h200", engine=engine, **LOAD).expected_error
        for engine in ("vllm", "sglang")
    )
    assert sglang["tpot_median_pct"] > 1.5 * vllm["tpot_median_pct"]


@pytest.mark.parametrize("engine", ["vllm", "sglang"])
def test_a_part_that_is_predicted_worse_says_so(shipped, engine):
    b200, gb200 = (
        shipped.calc.serve("qwen3-32b", part, engine=engine, **LOAD).expected_error
        for part in ("b200", "gb200-nvl72")
    )
    assert b200["tpot_median_pct"] < 30 < 60 < gb200["tpot_median_pct"]


def test_the_quoted_runs_were_left_out_of_the_fit_and_meet_the_targets(shipped):
    score = shipped.backtest()
    assert (score.rows, score.predicted, score.in_sample) == (48, 48, 0)
    assert (score.tpot.median_pct < 12, score.tpot.p90_pct < 38) == (True, True)
    assert score.ttft.median_pct < 33


def test_the_kv_tokens_are_those_that_vllm_reported(shipped, shared):
    folder, errors = shared / "vllm-memory", []
    for row in csv.DictReader((folder / "measured.tsv").read_text().splitlines(), delimiter="\t"):
        answer = shipped.calc.serve(
            str(folder / row["config"]),
            "h100",
            tp=int(row["tp"]),
            quantization=row["quantization"] or None,
            kv_dtype=row["kv_dtype"].replace("auto", "") or None,
            memory_fraction=float(row["gpu_memory_utilization"]),
            **LOAD,
        )
        errors.append(abs(answer.corrected["kv_tokens"] / int(row["kv_tokens"]) - 1))
    assert median(errors) < 0.04


@pytest.mark.slow
def test_a_fit_of_the_public_runs_meets_the_targets_on_unseen_models(db, catalog, shared):
    names = []
    for file in (shared / "serving").glob("*.csv"):
        write_runs(catalog, file.stem, list(csv.DictReader(file.read_text().splitlines())))
        names.append(file.stem)
    db.ingest(catalog)
    score = db.backtest(*names)
    assert (score.rows, score.predicted, score.in_sample) == (1960, 1960, 1960)
    errors = db.calibrate(*names, into=catalog, set="ours", hold_out="model").held_out[-1]
    assert (errors["tpot_median_pct"] < 10, errors["tpot_p90_pct"] < 30) == (True, True)
    assert errors["ttft_median_pct"] < 33


def test_the_manual(tmp_path, monkeypatch):
    rows = re.findall(r"^\| `(serving_\w+)` \| `(\w+)` \| (.*) \|$", page("docs/serving.md"), re.M)
    assert rows == [(term.name, term.units, term.effect) for term in SERVING_TERMS]
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    follow("docs/serving.md", tmp_path)

"""`calc serve`: a prediction beside the bound, and what it says of its own limits."""

import csv

import pytest

from registry import RefusedError, UsageError
from registry.domain.serving_terms import MEMORY_RESERVE, TIMING_TERMS
from tests.serving import LARGER, LOAD, MIXTURE, MODEL, TERMS, write_lab, write_terms
from tests.support import entry, only, write_set

ARGUMENTS = ("--tp", 2, "--concurrency", 8, "--input", 1000, "--output", 200)


@pytest.fixture
def root(tmp_path):
    return write_lab(tmp_path / "lab")


@pytest.fixture
def serve(db, root):
    def serve(model=MODEL, part="h100", **options):
        db.ingest(root)
        return db.calc.serve(model, part, **{"concurrency": 8, **LOAD, **options})

    return serve


def test_one_client_takes_the_reads_and_the_floors(serve):
    """Llama 3.1 8B reads 15.01 GB of matrices, and 131,072 bytes for each token of context."""
    answer = serve(concurrency=1)
    weights_ms, cache_ms = 15.01 / 3.35, 1100 * 131_072 / 3.35e9
    floors_ms = (64 * TERMS["block_us"] + TERMS["step_us"] + TERMS["sequence_us"]) / 1000
    assert answer.result["tpot_ms"] == pytest.approx(weights_ms + cache_ms, rel=1e-3)
    expected_ms = weights_ms / 0.85 + cache_ms / 0.8 + floors_ms
    assert answer.corrected["tpot_ms"] == pytest.approx(expected_ms, rel=2e-3)
    parts = answer.corrected["tpot_parts_ms"]
    assert sum(parts.values()) == pytest.approx(answer.corrected["tpot_ms"])
    assert (parts["links"], parts["prefill"]) == (0, 0)


def test_the_bound_is_decodes_step_and_no_coefficient_moves_it(db, root, serve):
    before = serve(tp=2)
    step = db.calc.decode(MODEL, "h100", chips=2, batch=8, context=1100)
    assert before.result["tpot_ms"] == pytest.approx(step.result["step_ms"], rel=1e-12)
    assert any("`calc serve` predicts" in note for note in step.notes)
    write_terms(root, block_us=80)
    after = serve(tp=2)
    assert after.result == before.result
    assert after.corrected["tpot_ms"] > before.corrected["tpot_ms"] + 64 * 0.04


def test_terms_that_beat_the_datasheet_are_held_to_the_bound(root, serve):
    write_terms(root, **{t.role: 1e-9 if t.additive else 50 for t in TIMING_TERMS})
    answer = serve(concurrency=1)
    for key in ("tpot_ms", "ttft_ms"):
        assert answer.corrected[key] == pytest.approx(answer.result[key], rel=1e-3)
        assert answer.corrected[key] >= answer.result[key]
    assert answer.expected_error is None


def test_the_bounds_throughput_counts_prefill(serve):
    """A prompt of 8,000 tokens takes 2 × 6.98e9 flops for each, before its attention."""
    bound = serve(concurrency=50, input=8000, output=10).result
    assert bound["max_requests_per_s"] < 989.5e12 / (8000 * 2 * 6.98e9)


def test_measured_kernels_count_and_no_step_beats_the_corrected_decode(db, root, serve):
    def measure(slower):
        link = "all_reduce_fp16_2rank_h100"
        write_set(
            root,
            entry(f"collective_floor_{link}", 5 * slower, units="us_per_transfer"),
            entry(f"collective_transition_rate_{link}", 2e5 / slower, units="bytes_per_us"),
            entry(f"collective_peak_rate_{link}", 3e5 / slower, units="bytes_per_us"),
            entry("gemm_eps_max_bf16", 0.9 / slower),
            entry("gemm_m_half_bf16", 150, units="tokens"),
        )
        answer = serve(tp=2, input=10)
        step = db.calc.decode(MODEL, "h100", chips=2, batch=8, context=110, corrected=True)
        assert answer.corrected["tpot_ms"] >= step.corrected["step_ms"] * 0.999
        assert "gemm_eps_max_bf16" in {item.name for item in answer.inputs}
        return answer.corrected["tpot_ms"]

    assert measure(10) > 3 * measure(1)


def test_a_rate_gives_percentiles_and_an_overload_is_said_first(serve):
    calm = serve(concurrency=None, rate=5).corrected
    assert (calm["overloaded"], calm["requests_per_s"]) == (False, 5)
    assert calm["ttft_p50_ms"] < calm["ttft_p90_ms"] < calm["ttft_p99_ms"]
    rate = 1.5 * calm["max_requests_per_s"]
    over = serve(concurrency=None, rate=rate)
    assert over.corrected["overloaded"]
    assert {over.corrected[key] for key in ("ttft_ms", "ttft_p99_ms")} == {None}
    assert over.corrected["cautious"]["ttft_ms"] is None
    assert over.notes[0].startswith("This is an overload")
    finite = serve(concurrency=None, rate=rate, requests=2000).corrected
    assert (finite["overloaded"], finite["ttft_ms"] > 1000) == (True, True)


def test_cautious_times_grow_with_the_confidence_and_near_the_capacity(serve):
    def answer(share, confidence=None):
        return serve(concurrency=None, rate=share * most, confidence=confidence)

    most = serve().corrected["max_requests_per_s"]
    even, usual, sure = (answer(0.3, chance).corrected for chance in (0.5, None, 0.99))
    for key, cautious in usual["cautious"].items():
        assert usual[key] == even["cautious"][key] < cautious < sure["cautious"][key]
    calm, busy = answer(0.3), answer(0.93)
    assert busy.expected_error["ttft_p90_pct"] > 1.5 * calm.expected_error["ttft_p90_pct"]
    assert (busy.corrected["overloaded"], busy.corrected["cautious"]["ttft_ms"]) == (False, None)


def test_an_answer_names_the_settings_that_it_assumed(serve):
    answer = serve(max_num_seqs=64)
    assert answer.resolved["assumed"] == ["max_num_batched_tokens", "memory_fraction"]
    assert (answer.resolved["max_num_batched_tokens"], answer.resolved["max_num_seqs"]) == (
        8192,
        64,
    )
    assert any("vLLM's defaults" in note and "8,192" in note for note in answer.notes)


def test_each_engine_has_its_own_rule_for_memory(serve):
    """Qwen3 32B has 65.52 GB of weights, and 262,144 bytes for each token."""
    free = {
        "vllm": 0.8 * 80 * 2**30 - 65.524e9,
        "sglang": 0.8 * 80 * 2**30 - 65.524e9,
        "trtllm": 0.8 * (80 * 2**30 - 65.524e9),
    }
    for engine, free_bytes in free.items():
        answer = serve(LARGER, tp=1, engine=engine, memory_fraction=0.8)
        assert answer.corrected["kv_tokens"] == pytest.approx(free_bytes / 262_144, rel=1e-3)
    assert serve(LARGER, tp=1, engine="sglang").resolved["memory_fraction"] == 0.844


def test_a_prompt_that_the_engine_would_reject_is_named(serve):
    def rejects(**options):
        return any("would reject" in note for note in serve(input=9000, **options).notes)

    assert rejects(engine="trtllm")
    assert not rejects(engine="trtllm", max_num_batched_tokens=9000)
    assert not rejects(engine="vllm")


def test_a_part_with_no_terms_gets_the_bound_alone(serve):
    answer = serve(part="rumour")
    assert (answer.corrected, answer.expected_error) == (None, None)
    assert "serving_block" in answer.missing_terms
    assert "bound alone" in answer.notes[0]
    assert "`like`" in answer.notes[0]


def test_borrowed_terms_come_with_a_wider_error(serve):
    own, borrowed = serve(), serve(part="rumour", like="h100")
    assert borrowed.corrected["tpot_ms"] < own.corrected["tpot_ms"]
    assert borrowed.expected_error["tpot_p90_pct"] > 1.3 * own.expected_error["tpot_p90_pct"]
    assert (borrowed.resolved["like"], borrowed.extrapolated[-1]) == ("h100", "hardware")
    assert serve(like="h200").corrected == own.corrected


def test_a_set_that_lacks_the_newer_terms_predicts_with_no_error(root, serve):
    write_terms(root, step_us=None, prefill_floors=None)
    answer = serve()
    assert (answer.expected_error, answer.corrected["cautious"]["tpot_ms"]) == (None, None)
    assert any("calibrate it again" in note for note in answer.notes)


def test_a_missing_term_stops_only_the_predictions_that_need_it(root, serve):
    write_terms(root, route_us=None)
    assert serve(tp=2).corrected
    answer = serve(MIXTURE, tp=2)
    assert (answer.corrected, answer.missing_terms[-1]) == (None, "serving_route")


def test_an_error_speaks_only_of_the_terms_that_it_was_kept_with(root, serve):
    errors = serve().expected_error
    assert 0 < errors["tpot_median_pct"] < errors["tpot_p90_pct"]
    write_set(root, entry("serving_block", 5, units="us_per_layer"), name="mine")
    assert serve().expected_error is None
    assert serve(sets=["base"]).expected_error == errors


def test_with_no_layout_the_fewest_chips_that_hold_the_load_are_taken(serve):
    assert [serve(LARGER, concurrency=n).resolved["tp"] for n in (1, 100, 10**5)] == [1, 2, 1]
    assert serve(LARGER, concurrency=100, gpus_per_node=1).resolved["tp"] == 1


def test_requests_that_do_not_fit_wait(serve):
    room = serve(LARGER, tp=1, engine="trtllm", concurrency=1000).corrected["batch"]
    full, over = (serve(LARGER, tp=1, engine="trtllm", concurrency=n) for n in (room, 2 * room))
    assert over.corrected["batch"] == room
    assert over.corrected["ttft_ms"] > 180 * full.corrected["tpot_ms"]
    assert over.corrected["tokens_per_s"] == pytest.approx(full.corrected["tokens_per_s"], rel=0.1)
    assert f"{room} requests wait" in over.notes[0]
    assert serve(max_num_seqs=4).corrected["batch"] == 4


def test_the_reserve_comes_out_of_the_cache(root, serve):
    before = serve()
    assert before.missing_terms == [MEMORY_RESERVE.name]
    write_set(root, entry(MEMORY_RESERVE.name, 1000 * 131_072, units="bytes_per_rank"))
    after = serve()
    assert before.corrected["kv_tokens"] - after.corrected["kv_tokens"] == 1000
    assert (after.result, after.missing_terms) == (before.result, [])
    write_set(root, entry(MEMORY_RESERVE.name, 70e9, units="bytes_per_rank"))
    assert serve().corrected is None


def test_a_dense_models_replicas_share_the_load(serve):
    one, two = serve(concurrency=8).corrected, serve(concurrency=16, dp=2).corrected
    assert (two["tpot_ms"], two["ttft_ms"]) == pytest.approx((one["tpot_ms"], one["ttft_ms"]))
    assert two["tokens_per_s"] == pytest.approx(2 * one["tokens_per_s"])
    assert serve(concurrency=16, replicas=2).corrected["tpot_ms"] == two["tpot_ms"]


def test_what_cannot_be_served_is_refused(serve):
    with pytest.raises(RefusedError, match="cannot hold the weights and one request"):
        serve(MIXTURE, tp=1)
    with pytest.raises(RefusedError, match="no experts"):
        serve(tp=2, ep=2)
    with pytest.raises(UsageError, match="workload"):
        serve(workload="chatbot")
    with pytest.raises(UsageError, match="output"):
        serve(output=None)
    with pytest.raises(UsageError, match="give the load"):
        serve(concurrency=None)
    with pytest.raises(UsageError, match="`burstiness` shapes arrivals at a rate; give `rate`"):
        serve(burstiness=2)


def test_the_command_shows_the_error_and_where_the_time_goes(cli, root):
    cli("ingest", root)
    shown = cli("calc", "serve", MODEL, "h100", *ARGUMENTS).out
    for words in ("predicted", "Expect an error of", "others' prefills", "TTFT, cautious (90%)"):
        assert words in shown
    assert "predicted" not in cli("calc", "serve", MODEL, "rumour", *ARGUMENTS).out
    answer = cli("calc", "serve", MODEL, "h100", *ARGUMENTS, "--format", "json").json
    assert set(answer["result"]) > {"tpot_ms", "ttft_ms", "tokens_per_s", "batch", "kv_tokens"}
    table = cli("calc", "serve", MODEL, "h100", *ARGUMENTS, "--format", "csv").out
    row = only(list(csv.DictReader(table.splitlines())))
    assert float(row["corrected.tpot_ms"]) == answer["corrected"]["tpot_ms"]
    assert (
        float(row["corrected.expected_error.tpot_median_pct"])
        == answer["expected_error"]["tpot_median_pct"]
    )


def test_an_overload_stands_above_the_figures_and_has_no_error_of_a_ttft(cli, root):
    cli("ingest", root)
    shown = cli("calc", "serve", MODEL, "h100", "--rate", 900, *ARGUMENTS[4:]).out
    assert shown.splitlines()[2].startswith("This is an overload")
    assert shown.count("This is an overload") == 1
    assert "TTFT" not in only([line for line in shown.splitlines() if "Expect an error" in line])


def test_a_quantized_checkpoints_name_is_taken_with_its_quantization(serve):
    name = "nvidia/Llama-3.1-8B-Instruct-FP8"
    assert serve(name, quantization="fp8").corrected == serve(quantization="fp8").corrected
    with pytest.raises(RefusedError, match="quantized checkpoint"):
        serve(name)


def test_a_lender_that_is_not_needed_is_named(serve):
    assert "h100 has terms of its own, so `like` lends none." in serve(like="h200").notes

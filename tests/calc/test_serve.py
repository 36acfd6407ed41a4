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
    floors_ms = 64 * TERMS["block_us"] / 1000
    assert answer.result["tpot_ms"] == pytest.approx(weights_ms + cache_ms, rel=1e-3)
    expected_ms = weights_ms / 0.85 + cache_ms / 0.7 + floors_ms
    assert answer.corrected["tpot_ms"] == pytest.approx(expected_ms, rel=2e-3)
    parts = answer.corrected["tpot_parts_ms"]
    assert sum(parts.values()) == pytest.approx(answer.corrected["tpot_ms"])
    assert (parts["links"], parts["prefill"]) == (0, 0)


def test_the_bound_is_decodes_step_and_no_coefficient_moves_it(db, root, serve):
    before = serve(tp=2)
    step = db.calc.decode(MODEL, "h100", chips=2, batch=8, context=1100)
    assert before.result["tpot_ms"] == step.result["step_ms"]
    assert any("`calc serve` predicts" in note for note in step.notes)
    write_terms(root, block_us=80)
    after = serve(tp=2)
    assert after.result == before.result
    assert after.corrected["tpot_ms"] > before.corrected["tpot_ms"] + 64 * 0.04


def test_terms_that_beat_the_datasheet_are_held_to_the_bound(root, serve):
    write_terms(root, **{t.role: 1e-9 if t.additive else 50 for t in TIMING_TERMS})
    answer = serve(concurrency=1)
    for key in ("tpot_ms", "ttft_ms", "tokens_per_s"):
        assert answer.corrected[key] == answer.result[key]


def test_a_part_with_no_terms_gets_the_bound_alone(serve):
    answer = serve(part="rumour")
    assert (answer.corrected, answer.expected_error) == (None, None)
    assert "serving_block" in answer.missing_terms
    assert any("bound alone" in note for note in answer.notes)


def test_a_missing_term_stops_only_the_predictions_that_need_it(root, serve):
    write_terms(root, route_us=None)
    assert serve(tp=2).corrected
    answer = serve(MIXTURE, tp=2)
    assert (answer.corrected, answer.missing_terms) == (None, ["serving_route"])


def test_an_error_speaks_only_of_the_terms_that_it_was_kept_with(root, serve):
    errors = {"tpot_median_pct": 10, "tpot_p90_pct": 30, "ttft_median_pct": 25, "ttft_p90_pct": 80}
    assert serve().expected_error == errors
    write_set(root, entry("serving_block", 5, units="us_per_layer"), name="mine")
    assert serve().expected_error is None
    assert serve(sets=["base"]).expected_error == errors


def test_with_no_layout_the_fewest_chips_that_hold_the_load_are_taken(serve):
    assert [serve(LARGER, concurrency=n).resolved["tp"] for n in (1, 100, 10**5)] == [1, 2, 1]
    assert serve(LARGER, concurrency=100, gpus_per_node=1).resolved["tp"] == 1


def test_requests_that_do_not_fit_wait(serve):
    room = serve(LARGER, tp=1, concurrency=1000).corrected["batch"]
    full, over = (serve(LARGER, tp=1, concurrency=n) for n in (room, 2 * room))
    assert (full.corrected["queue_ms"], over.corrected["batch"]) == (0, room)
    assert over.corrected["ttft_ms"] > 200 * full.corrected["tpot_ms"]
    assert over.corrected["tokens_per_s"] == pytest.approx(full.corrected["tokens_per_s"], rel=0.1)
    assert any(f"{room} requests wait" in note for note in over.notes)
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


def test_what_cannot_be_served_is_refused(serve):
    with pytest.raises(RefusedError, match="cannot hold the weights and one request"):
        serve(MIXTURE, tp=1)
    with pytest.raises(RefusedError, match="no experts"):
        serve(tp=2, ep=2)
    with pytest.raises(UsageError, match="workload"):
        serve(workload="chatbot")
    with pytest.raises(UsageError, match="output"):
        serve(output=None)


def test_the_command_shows_the_error_and_where_the_time_goes(cli, root):
    cli("ingest", root)
    shown = cli("calc", "serve", MODEL, "h100", *ARGUMENTS).out
    for words in ("predicted", "10% in TPOT and 25% in TTFT", "others' prefills", "not modelled"):
        assert words in shown
    assert "predicted" not in cli("calc", "serve", MODEL, "rumour", *ARGUMENTS).out
    answer = cli("calc", "serve", MODEL, "h100", *ARGUMENTS, "--format", "json").json
    assert set(answer["result"]) == {"tpot_ms", "ttft_ms", "tokens_per_s", "batch", "kv_tokens"}
    table = cli("calc", "serve", MODEL, "h100", *ARGUMENTS, "--format", "csv").out
    row = only(list(csv.DictReader(table.splitlines())))
    assert float(row["corrected.tpot_ms"]) == answer["corrected"]["tpot_ms"]
    assert float(row["corrected.expected_error.tpot_median_pct"]) == 10

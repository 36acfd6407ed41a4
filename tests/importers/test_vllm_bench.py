import pytest

from registry import RefusedError, UsageError
from tests.importers.samples import SGLANG_SERVER, vllm_result
from tests.importers.support import imported

GIVEN = {"hardware": "h100", "tp": 1}


def test_a_run_is_a_row(tmp_path, catalog):
    runs = (
        vllm_result(),
        vllm_result(model_id="/m/Llama-3.1-8B", request_rate=2.5, max_concurrency=None),
    )
    result, rows = imported(tmp_path, "vllm-bench", "".join(runs), **GIVEN)
    assert rows[0] == {
        "model": "org/some-8b",
        "hardware": "h100",
        "tp": 1,
        "dp": 1,
        "ep": 1,
        "concurrency": 4,
        "input_tokens": 100.5,
        "output_tokens": 20,
        "ttft_ms": 30.5,
        "tpot_ms": 4.25,
        "output_tokens_per_s": 900.5,
        "statistic": "mean",
        "measured_on": "2026-05-13",
    }
    assert (rows[1]["model"], rows[1]["request_rate"]) == ("llama-3.1-8b", 2.5)
    assert "concurrency" not in rows[1]
    assert "the catalog has no model named org/some-8b" in result.notes
    assert imported(tmp_path, "vllm-bench", runs[0], statistic="p99", **GIVEN)[1][0]["tpot_ms"] == 6
    with pytest.raises(RefusedError, match=r"model is llama-3.1-8b here and org/some-8b before"):
        imported(tmp_path, "vllm-bench", *runs, model="one", **GIVEN)
    with pytest.raises(UsageError, match="does not state hardware, tp; pass `hardware`, `tp`"):
        imported(tmp_path, "vllm-bench", runs[0])


def test_sglang_counts_all_the_chips_under_dp_attention(tmp_path):
    (row,) = imported(
        tmp_path, "vllm-bench", vllm_result(server_info=SGLANG_SERVER), hardware="h100"
    )[1]
    assert (row["tp"], row["dp"], row["engine"]) == (2, 4, "sglang")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (vllm_result(completed=9), "completed 9 of 10 requests"),
        (vllm_result(errors=["", "Timeout"]), "1 of its requests gave an error"),
        (vllm_result(mean_ttft_ms=0.0), "its mean_ttft_ms is 0"),
        (vllm_result(server_info={"speculative_algorithm": "EAGLE"}), "speculative decoding"),
        (vllm_result(spec_decode_num_drafts=70), "speculative decoding"),
        (vllm_result(accept_length=2.4), "speculative decoding"),
        (vllm_result(ramp_up_strategy="linear", max_concurrency=None), "a rising request rate"),
        (vllm_result(request_rate="trace"), "a trace's arrival times"),
        (vllm_result(dataset_name="generated-shared-prefix"), "shared prefixes"),
        (vllm_result(total_input_vision_tokens=900), "uses images"),
        (vllm_result(mean_itl_ms=0.0), "was not streamed"),
        (vllm_result(num_prompts=None, input_lens=[9] * 12), "completed 10 of 12 requests"),
        (vllm_result().replace("mean_", "median_"), "choose with `statistic` among median, p99"),
        (vllm_result(server_info={"tp_size": 2}), "tp is 2, but `tp` says 1"),
        (vllm_result() + vllm_result()[:-9], ":2: this is not JSON, or it is cut short"),
        ('{"a": 1}', "no result of a serving benchmark"),
        ("[" * 100_000, "nested too deeply"),
        ("", "the file has no rows"),
    ],
    ids=range(18),
)
def test_what_is_not_data_is_refused_with_its_cause(tmp_path, content, cause):
    with pytest.raises(RefusedError, match=cause):
        imported(tmp_path, "vllm-bench", content, **GIVEN)


def test_a_zero_in_quotes_is_zero(tmp_path):
    zeros = ("total_input_vision_tokens", "spec_decode_num_drafts", "mean_tpot_ms")
    plain, quoted = (
        imported(tmp_path, "vllm-bench", vllm_result(**dict.fromkeys(zeros, zero)), **GIVEN)[1]
        for zero in (0, "0")
    )
    assert quoted == plain
    assert "tpot_ms" not in plain[0]


def test_what_a_file_leaves_in_doubt_is_noted(tmp_path):
    def notes(**changes):
        return " ".join(imported(tmp_path, "vllm-bench", vllm_result(**changes), **GIVEN)[0].notes)

    assert "some may have failed" in notes(num_prompts=None)
    assert "burstiness" in notes(request_rate=2, burstiness=0.5)
    assert not {"failed;", "burstiness"} & {*notes(burstiness=0.5).split()}


def test_real_results(shared, tmp_path):
    def read(pattern, *columns, **given):
        (file,) = shared.glob(f"benchmarks/serving/*{pattern}*")
        rows = imported(tmp_path, "vllm-bench", file, hardware="x", **given)[1]
        return [tuple(row.get(name) for name in columns) for row in rows]

    load = ("concurrency", "request_rate", "input_tokens", "output_tokens")
    assert read("arrays", *load, "tpot_ms", tp=8) == [
        (None, 16, 215.196, 120.689, 106.53889521346393)
    ]
    assert read("appended", *load, tp=1) == [(None, 16, 512, 128)] * 3
    assert read("serve_inf", *load, tp=1) == [(500, None, 512, 128)]
    assert read("sglang", *load, "model", "tp", "engine_version") == [
        (8, None, 61.45, 61.8, "Qwen/Qwen2.5-3B-Instruct", 1, "0.5.5.post3")
    ]
    with pytest.raises(UsageError, match="does not state input_tokens, output_tokens"):
        read("no_totals", tp=1)
    assert read("no_totals", *load, tp=1, input_tokens=9, output_tokens=7) == [(200, None, 9, 7)]
    with pytest.raises(RefusedError, match="failed: it completed 17 of 1,000 requests"):
        read("failed")

import csv
import re

import pytest

from registry import RefusedError, UsageError
from tests.importers.samples import SGLANG_SERVER, vllm_result
from tests.importers.support import imported
from tests.support import files_in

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
        "requests": 10,
        "ttft_p99_ms": 70,
        "tpot_p99_ms": 6,
    }
    assert (rows[1]["model"], rows[1]["request_rate"]) == ("llama-3.1-8b", 2.5)
    assert "concurrency" not in rows[1]
    assert "the catalog has no model named org/some-8b" in result.notes
    assert imported(tmp_path, "vllm-bench", runs[0], statistic="p99", **GIVEN)[1][0]["tpot_ms"] == 6
    with pytest.raises(RefusedError, match=r"model is llama-3.1-8b here and org/some-8b before"):
        imported(tmp_path, "vllm-bench", *runs, model="one", **GIVEN)
    with pytest.raises(UsageError, match="does not state hardware, tp; pass `hardware`, `tp`"):
        imported(tmp_path, "vllm-bench", runs[0])


def sglang(**server):
    return {"server_info": {"model_path": "m", "tp_size": 8, "dp_size": 1} | server}


EAGLE = {"speculative_algorithm": "EAGLE", "speculative_num_draft_tokens": 4}
RANDOM = {"dataset_name": "random", "random_range_ratio": 0.5}
POOLS = {"prefill": [{"tp_size": 4}], "decode": [{"tp_size": 8, "model_path": "m"}] * 2}


@pytest.mark.parametrize(
    ("stated", "cells"),
    [
        ({"server_info": SGLANG_SERVER}, {"tp": 2, "dp": 4, "engine": "sglang", "replicas": None}),
        (sglang(attn_dp_size=8, enable_dp_attention=True), {"tp": 1, "dp": 8}),
        (sglang(attn_dp_size=4, dp_size=2), {"tp": 2, "dp": 4, "replicas": 2}),
        (sglang(dp_size=4, pp_size=2), {"tp": 8, "dp": 1, "replicas": 4, "pp": 2}),
        (sglang(attn_dp_size=8, max_running_requests=256), {"max_num_seqs": 32}),
        (sglang(chunked_prefill_size=4096), {"max_num_batched_tokens": 4096}),
        (sglang(mem_fraction_static=0.8), {"memory_fraction": 0.8}),
        (sglang(quantization="modelopt_fp4"), {"quantization": "nvfp4"}),
        (sglang(kv_cache_dtype="fp8_e4m3", dcp_size=1), {"kv_dtype": "fp8"}),
        (sglang(**EAGLE) | {"accept_length": 2.4}, {"draft_tokens": 3, "accepted_tokens": 2.4}),
        ({"server_info": POOLS}, {"tp": 8, "replicas": 2, "prefill_tp": 4, "prefill_replicas": 1}),
        (
            {
                "tensor-parallel-size": 4,
                "data_parallel_size": "2",
                "enable_expert_parallel": "True",
            },
            {"tp": 4, "dp": 2, "ep": 8},
        ),
        ({"tp": 1, "speculative_config": '{"num_speculative_tokens": 2}'}, {"draft_tokens": 2}),
        (
            {"tp": 1, "spec_decode_num_drafts": 10, "spec_decode_draft_tokens": 29},
            {"draft_tokens": 3},
        ),
        ({"tp": 1, "cache_report": {"total_cached_tokens": 905}}, {"cached_tokens": 90.5}),
        ({"tp": 1, "request_rate": 2, "burstiness": 0.5}, {"burstiness": 0.5, "concurrency": 4}),
        ({"tp": 1, "burstiness": 0.5}, {"burstiness": None}),
        ({"tp": 1, "median_ttft_ms": 20, "p90_tpot_ms": 5}, {"ttft_p50_ms": 20, "tpot_p90_ms": 5}),
        ({"tp": 1, "output_lens": [10, 30] * 5}, {"output_tokens_stdev": 10}),
        ({"tp": 1, "random_input_len": 100} | RANDOM, {"input_tokens_stdev": 28.868}),
        ({"tp": 1, "random_input_len": 134} | RANDOM, {"input_tokens_stdev": 19.341}),
        ({"tp": 1, "mean_itl_ms": 42.5}, {"draft_tokens": None}),  # A stream interval.
        ({"tp": 1, "mean_itl_ms": 17}, {"draft_tokens": None}),
        ({"tp": 1, "total_output_tokens_retokenized": 174}, {"output_tokens": 20}),
    ],
    ids=lambda value: ",".join(value),
)
def test_what_a_file_states_reaches_its_row(tmp_path, stated, cells):
    (row,) = imported(tmp_path, "vllm-bench", vllm_result(**stated), hardware="h100")[1]
    assert {name: row.get(name) for name in cells} == cells


def test_a_result_with_our_columns_as_metadata_needs_no_option(tmp_path, catalog):
    cells = {"hardware": "h100", "tp": 2, "replicas": 4, "plan": "chat", "tpot_limit_ms": 50}
    cells |= {"limit_percentile": 99, "quantization": "fp8", "kv_dtype": "fp8", "engine": "vllm"}
    cells |= {"memory_fraction": 0.9, "max_num_seqs": 64, "draft_tokens": 2, "cached_tokens": 50}
    metadata = {name: str(value) for name, value in cells.items()}
    result = vllm_result(**metadata, registry_model="qwen3-32b", input_tokens="100")
    (row,) = imported(tmp_path, "vllm-bench", result)[1]
    assert row.items() >= (cells | {"model": "qwen3-32b", "input_tokens": 100.5}).items()


@pytest.mark.parametrize(
    ("stated", "given", "expected"),
    [
        ({"model_id": "Qwen/Qwen3-32B-FP8"}, {}, "fp8"),
        ({"model_id": "Qwen/Qwen3-32B-AWQ"}, {"model": "qwen3-32b"}, "int4"),
        ({"model_id": "/hub/models--Qwen--Qwen3-32B-FP8/snapshots/1a"}, {}, "fp8"),
        ({"model_id": "a/b-FP8", "registry_model": "qwen3-32b"}, {}, "fp8"),
        ({"model_id": "a/b-GPTQ-Int8", "quantization": "gptq"}, {"model": "qwen3-32b"}, "int8"),
        ({"model_id": "a/b-NVFP4", "quantization": "modelopt"}, {"model": "qwen3-32b"}, "nvfp4"),
        ({"model_id": "qwen3-32b", "quantization": "quark"}, {"quantization": "fp8"}, "fp8"),
        ({"model_id": "a/gpt-oss-120b-BF16"}, {"model": "gpt-oss-120b"}, "bf16"),
        ({"model_id": "a/b-FP8"}, {"model": "deepseek-v3"}, None),  # It is stored so.
    ],
)
def test_a_quantized_run_never_passes_for_the_plain_model(
    tmp_path, catalog, stated, given, expected
):
    (row,) = imported(tmp_path, "vllm-bench", vllm_result(**stated), **GIVEN, **given)[1]
    assert (row["model"], row.get("quantization")) == (given.get("model", "qwen3-32b"), expected)


def test_a_format_that_is_unstated_or_contradicted_is_refused(tmp_path, catalog):
    loaded = vllm_result(model_id="qwen3-32b", quantization="compressed-tensors")
    with pytest.raises(UsageError, match="in no stated format; pass `quantization`"):
        imported(tmp_path, "vllm-bench", loaded, **GIVEN)
    with pytest.raises(RefusedError, match="quantization is fp8, but `quantization` says bf16"):
        imported(
            tmp_path, "vllm-bench", vllm_result(model_id="b-FP8"), quantization="bf16", **GIVEN
        )


@pytest.mark.parametrize(
    ("stated", "cause"),
    [
        ({"total_output_tokens_retokenized": 40}, "stopped early"),
        ({"max_concurrency": None, "max_concurrent_requests": 2}, "at most 2 of 10 requests"),
        ({"max_concurrency": None, "duration": 100}, "as when a trace sets their times"),
        ({"mean_itl_ms": 10.4}, "2.4 tokens at a time"),
        ({"enforce_eager": True}, "no CUDA graphs"),
    ],
)
def test_a_doubtful_run_is_left_out_unless_it_is_kept(tmp_path, stated, cause):
    with pytest.raises(RefusedError, match=f"{cause}.*`keep_doubtful`"):
        imported(tmp_path, "vllm-bench", vllm_result(**stated), **GIVEN)
    assert imported(tmp_path, "vllm-bench", vllm_result(**stated), keep_doubtful=True, **GIVEN)[1]


def test_an_option_states_what_a_file_only_hints_at(tmp_path):
    (row,) = imported(
        tmp_path, "vllm-bench", vllm_result(accept_length=2.4), draft_tokens=3, **GIVEN
    )[1]
    assert (row["draft_tokens"], row["accepted_tokens"]) == (3, 2.4)
    plain = vllm_result(server_info={"speculative_algorithm": None})
    with pytest.raises(RefusedError, match="draft_tokens is 0, but `draft_tokens` says 3"):
        imported(tmp_path, "vllm-bench", plain, draft_tokens=3, **GIVEN)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (vllm_result(completed=9), "completed 9 of 10 requests"),
        (vllm_result(errors=["", "Timeout"]), "1 of its requests gave an error"),
        (vllm_result(mean_ttft_ms=0.0), "its mean_ttft_ms is 0"),
        (vllm_result(server_info={"speculative_algorithm": "EAGLE"}), "needs `draft_tokens`"),
        (vllm_result(server_info={"dcp_size": 8}), "context parallelism"),
        (vllm_result(decode_context_parallel_size="2"), "context parallelism"),
        (vllm_result(server_info={"enable_nsa_prefill_context_parallel": True}), "context par"),
        (vllm_result(server_info={"cpu_offload_gb": 10}), "weights in the host's memory"),
        (vllm_result(server_info={"disaggregation_mode": "decode"}), "needs `prefill_replicas`"),
        (vllm_result(cache_report={"host_cached_tokens": 9}), "needs `offload`"),
        (vllm_result(dataset_name="mooncake"), "a trace's arrival times"),
        (vllm_result(total_input_tokens=0), "counts no prompt tokens"),
        (vllm_result(best_of=4), "several outputs"),
        (vllm_result(tp="1", tensor_parallel_size=4), "tp is 1, but the server's settings give 4"),
        (vllm_result(tensor_parallel_size=4), "tp is 4, but `tp` says 1"),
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
    ids=lambda value: value if len(value) < 50 else "",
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
    assert "some may have failed" not in notes()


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


def test_the_runs_that_went_wrong(shared, tmp_path, catalog):
    """Those whose fault a reader can see. The others take physics to tell."""
    with (shared / "bad-runs/cases.tsv").open() as table:
        cases = [case for case in csv.DictReader(table, delimiter="\t") if ".json" in case["file"]]
    unseen = {"warm-cache.json", "replicas-left-out.json", "cold-start.json"}
    assert len(cases) > len(unseen)
    for case in (case for case in cases if case["file"] not in unseen):
        options = dict(re.findall(r"--(\w+) (\S+)", case["import"]))
        cells = dict(re.findall(r"(\w+)=(\S+)", case["expected"]))
        try:
            result, rows = imported(
                tmp_path, "vllm-bench", shared / "bad-runs" / case["file"], **options
            )
        except RefusedError:
            assert re.search("no row|no effect", case["expected"]), case
            continue
        assert cells or case["expected"] in ("no DUMMY", f"{len(rows)} rows"), case
        assert {name: str(rows[0][name]) for name in cells} == cells
        assert b"DUMMY" not in b"".join(files_in(result.folder).values())

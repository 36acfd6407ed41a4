"""Sheets of serving runs, under the names that clients, engines and people use."""

import pytest

from registry import RegistryError
from tests.importers.support import has, imported

PLAIN = {"model": "m", "hardware": "h100", "tp": 8, "input_tokens": 1000, "output_tokens": 200}
PLAIN |= {"concurrency": 8, "ttft_ms": 100, "tpot_ms": 10}


def sheet(*changes):
    """A row for each set of changes to a plain run. None takes a column away."""
    rows = [{k: v for k, v in (PLAIN | change).items() if v is not None} for change in changes]
    lines = [rows[0], *(row.values() for row in rows)]
    return "".join(",".join(map(str, line)) + "\n" for line in lines)


def rows_of(folder, content, **options):
    return imported(folder, "csv", content, type="serving", **options)[1]


@pytest.mark.parametrize(
    "header",
    [
        "model_id,max_concurrency,request_rate,completed,total_input_tokens,total_output_tokens,"
        "output_throughput,mean_ttft_ms,median_ttft_ms,p99_ttft_ms,std_ttft_ms,mean_tpot_ms,"
        "mean_itl_ms",
        "Model,Maximum request concurrency,Traffic request rate,Successful requests,"
        "Total input tokens,Total generated tokens,Output token throughput (tok/s),Mean TTFT (ms),"
        "Median TTFT (ms),P99 TTFT (ms),Max TTFT (ms),Mean TPOT (ms),Mean ITL (ms)",
    ],
)
def test_the_clients_keys_and_labels_need_no_map(tmp_path, header):
    content = f"# a comment\n{header}\nm,8,inf,50,50000,10000,760,100,90,300,40,10,30\n# another\n"
    (row,) = rows_of(tmp_path, content, hardware="h100", tp=8)
    assert has(row, **PLAIN, requests=50, request_rate=None, statistic="mean")
    assert has(row, ttft_p50_ms=90, ttft_p99_ms=300, output_tokens_per_s=760)


NO_LENGTHS = {"input_tokens": None, "output_tokens": None}
NO_TIMES = {"ttft_ms": None, "tpot_ms": None}
SPLIT = {"tp": None, "pd_enabled": "true", "prefill_tp": 2, "decode_tp": 4}


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({"pipeline_parallel_size": 2}, {"pp": 2}),
        (NO_LENGTHS | {"input": 512, "output": 64}, {"input_tokens": 512, "output_tokens": 64}),
        (
            {"input_tokens": 50000, "output_tokens": 10000, "completed": 50}
            | {"duration": 13, "output_throughput": 769},
            {"input_tokens": 1000, "output_tokens": 200},
        ),
        ({"Precision": "FP8"}, {"quantization": "fp8"}),
        ({"dtype": "bfloat16", "kv-cache-dtype": "fp8"}, {"quantization": None, "kv_dtype": "fp8"}),
        ({"dp_size": 2}, {"tp": 8, "dp": 2}),
        ({"dp_size": 2, "engine": "sglang"}, {"tp": 8, "dp": 1, "replicas": 2}),
        ({"dp_size": 4, "enable_dp_attention": "True"}, {"tp": 2, "dp": 4}),
        ({"enable_expert_parallel": "TRUE"}, {"ep": 8}),
        ({"speculative": "eagle", "num_speculative_tokens": 3}, {"draft_tokens": 3}),
        ({"speculative": "no", "cp_size": 1, "mode": "non-disagg"}, {"draft_tokens": None}),
        ({"draft_model": "", "draft_tokens": 3}, {"draft_tokens": 3}),
        ({"speculative": "false", "num_speculative_tokens": 3}, {"draft_tokens": None}),
        ({"request_rate": 2, "burstiness": "inf"}, {"burstiness": 1000}),
        ({"quantization": "modelopt", "precision": "nvfp4"}, {"quantization": "nvfp4"}),
        ({"quantization": "compressed-tensors"}, {"quantization": "compressed-tensors"}),
        ({"Cache hit rate (%)": 0.5}, {"cached_tokens": 5}),
        ({"cache_hit_rate": 0.5}, {"cached_tokens": 500}),
        ({"MaxNumSeqs": 4, "TTFT SLA status": "FAIL"}, {"max_num_seqs": 4}),
        ({"max-num-seqs": "default"}, {"max_num_seqs": None}),
        (SPLIT | {"prefill_node": 1}, {"tp": 4, "prefill_tp": 2, "prefill_replicas": 1}),
        (SPLIT | {"num_prefill_gpus": 6}, {"prefill_replicas": 3}),
        (SPLIT | {"pd_enabled": "false"}, {"tp": 4, "prefill_tp": None}),
        (
            {"hardware": None, "GPU": "8x NVIDIA H200 FP8"},
            {"hardware": "h200", "quantization": "fp8"},
        ),
        ({"concurrency": 7.93, "max_concurrency": 8}, {"concurrency": 8}),
        ({"concurrency": None, "request_rate": "inf", "num_prompts": 30}, {"concurrency": 30}),
        ({"concurrency": None, "completed": 4, "duration": 2.2}, {"concurrency": 4}),
        (NO_LENGTHS | {"ISL": 900, "OSL": 300}, {"input_tokens": 900, "output_tokens": 300}),
        (
            NO_LENGTHS | {"isl": 9, "osl": 900, "completed": 10, "total_output_tokens": 4000},
            {"output_tokens": 400},
        ),
        (
            NO_LENGTHS | {"isl": 9, "osl": 900, "statistic": "mean", "mean_e2el_ms": 4090},
            {"output_tokens": 400},
        ),
        (NO_TIMES | {"P99 TTFT (s)": 2}, {"ttft_ms": None, "ttft_p99_ms": 2000}),
        (
            {"ttft_ms": 0.1, "tpot_ms": 0.01, "output_throughput": 760},
            {"ttft_ms": 100, "tpot_ms": 10},
        ),
        ({"tpot_ms": 0.5, "output_throughput": 8000}, {"tpot_ms": 0.5}),
    ],
    ids=lambda value: "-".join(value),
)
def test_a_column_that_changes_a_run_is_read(tmp_path, change, expected):
    (row,) = rows_of(tmp_path, sheet(change))
    assert has(row, **expected)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"speculative": "true"}, r"speculative decoding \(see speculative\).*`draft_tokens`"),
        ({"accept_length": 2.5}, "speculative decoding"),
        ({"config": "tp8-EAGLE3"}, "speculative decoding"),
        ({"disaggregated": "yes"}, "separate prefill servers.*`prefill_replicas`"),
        (SPLIT | {"prefill_node": 2}, "separate prefill servers"),
        ({"random_prefix_len": 500}, "shared prefixes.*`cached_tokens`"),
        ({"dcp_size": 2}, "parallelism .* which no column can state"),
        ({"num_loras": 4}, "adapters"),
        ({"notes": "with EAGLE3"}, "speculative decoding"),
        ({"hardware": "16xH100"}, "ran on 16 chips"),
        ({"parallelism": "TP8 CP2"}, "the layout 'TP8 CP2'"),
        ({"parallelism": "TP4"}, "tp is 8, but the layout is 'TP4'"),
        ({"input_tokens": None, "ISL": "1k"}, "input_tokens must be a number, not '1k'"),
        ({"num_gpus": 16}, "ran on 16 chips, but its layout has 8"),
        ({"tensor_parallel_size": 4}, ":2: 'tp' and 'tensor_parallel_size' mean the same, but"),
        (
            {"total_output_tokens": 2000, "total_output_tokens_retokenized": 400},
            "nothing to import",
        ),
        ({"failed_turns": 2}, "it failed"),
        ({"num_prompts": 100, "request_throughput": 4, "duration": 20}, "leave requests over"),
        ({"Error %": 0.5}, "it failed"),
        (NO_TIMES | {"mean_ttft": 0.1}, "'mean_ttft' does not name its unit"),
        ({"date": "4/5/2026"}, ":2: the date '4/5/2026' is ambiguous: .*2026-04-05 or 2026-05-04"),
    ],
    ids=range(21),
)
def test_a_run_never_passes_for_a_plain_one(tmp_path, change, cause):
    with pytest.raises(RegistryError, match=cause):
        rows_of(tmp_path, sheet(change))


def test_an_option_states_drafts_only_of_the_runs_that_have_them(tmp_path):
    content = sheet({"spec_decoding": "none"}, {"spec_decoding": "mtp"})
    assert [row.get("draft_tokens") for row in rows_of(tmp_path, content, draft_tokens=2)] == [
        None,
        2,
    ]


def test_an_option_does_not_rename_the_part_or_the_chips_of_other_runs(tmp_path):
    labels = ("8xH100 FP8", "8xMI300X", "4xMI300X")
    content = sheet(*({"hardware": None, "tp": None, "gpu": label} for label in labels))
    rows = rows_of(tmp_path, content, hardware="h100", tp=8)
    assert [(r["hardware"], r["tp"]) for r in rows] == [("h100", 8), ("mi300x", 8), ("mi300x", 4)]
    with pytest.raises(RegistryError, match="it ran on h100, and not on h200"):
        rows_of(tmp_path, content, hardware="h200", tp=8)


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({"hardware": "NVIDIA H200"}, {"hardware": "h200"}),
        ({"hardware": "8x H100-SXM5-80GB"}, {"hardware": "h100"}),
        ({"hardware": "H100 x8"}, {"hardware": "h100"}),
        ({"hardware": "H100 PCIe"}, {"hardware": "h100 pcie"}),
        ({"hardware": "h100-fp8"}, {"hardware": "h100-fp8", "quantization": None}),
        ({"tp": None, "GPUs": 1}, {"tp": 1}),
        ({"tp": None, "parallelism": "TP4 + PP2"}, {"tp": 4, "pp": 2}),
    ],
)
def test_parts_and_layouts_as_people_write_them(tmp_path, change, expected):
    assert has(*rows_of(tmp_path, sheet(change)), **expected)


def test_a_markdown_table_is_a_sheet(tmp_path):
    header, row = (f"| {line.replace(',', ' | ')} |\n" for line in sheet({}).splitlines())
    content = header + "|:--" * len(PLAIN) + "|\n" + row.replace(" 10 ", " **10** ")
    assert has(*rows_of(tmp_path, content), **PLAIN)


def test_a_column_of_any_name_that_changes_the_times_is_not_dropped(tmp_path):
    def pair(heading, off, on, tpot_ms):
        return sheet({heading: off}, {heading: on, "tpot_ms": tpot_ms})

    for off, on in (("off", "on"), (0, 4), ("vllm", "sglang")):
        with pytest.raises(RegistryError, match=r"'jump' changes what a run is.* 2.0 times in tp"):
            rows_of(tmp_path, pair("jump", off, on, 5))
    assert len(rows_of(tmp_path, pair("jump", "off", "on", 5), keep_doubtful=True)) == 2
    for harmless in (("by", "a", "b", 9), ("run", "a", "b", 5), ("watts", 410.5, 520.5, 5)):
        assert len(rows_of(tmp_path, pair(*harmless))) == 2


def test_a_mapped_total_is_divided(tmp_path):
    total = {"input_tokens": None, "Total prompt size": 50_000}
    mapped = {"input_tokens": "Total prompt size"}
    assert has(
        rows_of(tmp_path, sheet(total | {"completed": 50}), map=mapped)[0], input_tokens=1000
    )
    with pytest.raises(RegistryError, match="is a total, and no column counts"):
        rows_of(tmp_path, sheet(total), map=mapped)


def test_an_option_chooses_among_the_statistics(tmp_path):
    times = NO_TIMES | {"mean_ttft_ms": 100, "p95_ttft_ms": 300, "p95_tpot_ms": 12}
    assert has(rows_of(tmp_path, sheet(times), statistic="p95")[0], ttft_ms=300, tpot_ms=12)
    assert has(rows_of(tmp_path, sheet(times))[0], ttft_ms=100, tpot_ms=None)


def test_a_heading_may_stand_twice_over_equal_cells(tmp_path):
    content = sheet({"tp ": "8.0"})
    assert has(rows_of(tmp_path, content)[0], tp=8)


def test_units_may_stand_in_a_second_row_and_digits_be_wide(tmp_path):
    header, row = sheet(NO_TIMES | {"TTFT": "\uff10.\uff11", "tpot_ms": 10}).splitlines()
    units = ["tokens" if "tokens" in name else "-" for name in header.split(",")[:-2]]
    content = f"```\n{header}\n{','.join(units)},[ms],(s)\n{row}\n```\n"
    assert has(rows_of(tmp_path, content)[0], **PLAIN)


def test_max_is_an_engine_unless_its_row_is_a_footer(tmp_path):
    header, row = sheet({"prefix_cache_status": "false"}).splitlines()
    content = f"engine,{header}\nMAX,{row}\nvllm,{row}\nMax,,,{row.split(',', 2)[2]}\n"
    assert [row["engine"] for row in rows_of(tmp_path, content)] == ["max", "vllm"]


@pytest.mark.parametrize(
    ("dates", "days"),
    [
        (["4/17/2026", "4/5/2026 3:04 PM"], ["2026-04-17", "2026-04-05"]),
        (["17.04.26", "4.5.2026", "2026-04-05"], ["2026-04-17", "2026-05-04", "2026-04-05"]),
        (["17-Apr-2026", "April 2026", "2026/4/5"], ["2026-04-17", "2026-04", "2026-04-05"]),
        (["46129", "46117.5"], ["2026-04-17", "2026-04-05"]),
        (["20260417-171419", "1776384000", "12:30"], ["2026-04-17", "2026-04-17", None]),
    ],
)
def test_the_files_own_dates_give_their_order(tmp_path, dates, days):
    content = sheet(*({"date": date} for date in dates))
    assert [row.get("measured_on") for row in rows_of(tmp_path, content)] == days


def test_dates_in_both_orders_are_refused(tmp_path):
    content = sheet({"date": "4/17/2026"}, {"date": "17/4/2026"})
    with pytest.raises(RegistryError, match=r":3: .* in another order than '4/17/2026' on line 2"):
        rows_of(tmp_path, content)
    assert len(rows_of(tmp_path, content, measured_on="2026-04-17")) == 2

"""What vLLM's and SGLang's clients print, in a log or on a page."""

import csv
import json
import re

import pytest

from registry import RefusedError, UsageError
from tests.importers.samples import PRINTED_SUMMARY as SUMMARY
from tests.importers.support import imported

GIVEN = {"model": "m", "hardware": "h100", "tp": 1}
OLD = re.sub(r"(Failed|Maximum|Peak).*\n", "", SUMMARY)
OTHER = SUMMARY.replace("30.50", "31.50")
SGLANG = """\
Backend:                                 sglang
Traffic request rate:                    2.0
Max reqeuest concurrency:                not set
Successful requests:                     10
Benchmark duration (s):                  5.00
Total input tokens:                      1005
Total generated tokens:                  210
Total generated tokens (retokenized):    205
Concurrency:                             0.26
Mean E2E Latency (ms):                   130.00
Mean TTFT (ms):                          30.00
"""


def rows_of(tmp_path, text, **given):
    return imported(tmp_path, "vllm-bench", text, **GIVEN | given)[1]


def each_line(template):
    return "".join(template.format(line) for line in SUMMARY.splitlines())


def test_a_summary_is_a_row(tmp_path):
    (row,) = rows_of(tmp_path, SUMMARY)
    lengths = {"input_tokens": 100.5, "output_tokens": 20, "concurrency": 4, "requests": 10}
    times = {"ttft_ms": 30.5, "ttft_p50_ms": 29, "ttft_p99_ms": 70, "tpot_ms": 4.25}
    rest = {"tpot_p99_ms": 6, "output_tokens_per_s": 606.06, "statistic": "mean", "dp": 1, "ep": 1}
    assert row == GIVEN | lengths | times | rest


@pytest.mark.parametrize(
    "text",
    [
        f"# Results\n\n```text\n{SUMMARY}```\nBefore, Mean TTFT (ms): 99.00\n",
        each_line("[pod/a] 2026-01-02T03:04:05Z \x1b[32m{}\x1b[0m\r\n"),
        each_line("> {}  \n\n"),
        each_line("{} "),
        each_line("{}\r"),
        SUMMARY.replace("  ", " \xa0").replace("1005", "1,005"),
        re.sub(r"(?m)^(.*): +(\S+)$", r"| **\1** | \2 |", SUMMARY),
        SUMMARY.partition("\n")[2].rstrip("=\n"),
        json.dumps({"cells": [{"log": SUMMARY.splitlines(keepends=True)}]}, indent=1),
        f"Traffic request rate: inf\nMaximum request concurrency: 4\n100%|█| 10/10\r\n{OLD}",
        f"vllm bench serve --model m \\\n  --max-concurrency 4 --num-prompts 10\n{OLD}",
        f"Traffic request rate: 9.0\nTraceback\nTraffic request rate: inf\n{SUMMARY}",
    ],
    ids=range(12),
)
def test_what_stands_around_it_changes_nothing(tmp_path, text):
    assert rows_of(tmp_path, text) == rows_of(tmp_path, SUMMARY)


def test_each_run_has_its_own_load(tmp_path):
    preamble = "Traffic request rate: 2.5\nBurstiness factor: 0.5 (Gamma distribution)\n"
    rows = rows_of(tmp_path, f"{SUMMARY}{preamble}Maximum request concurrency: None\n{OLD}{SGLANG}")
    loads = [
        [row.get(name) for name in ("concurrency", "request_rate", "burstiness")] for row in rows
    ]
    assert loads == [[4, None, None], [None, 2.5, 0.5], [None, 2, None]]
    assert rows[2]["tpot_ms"] == 5  # From the latency, since this version prints none.


def test_drafts_are_read(tmp_path):
    drafts = "Acceptance length: 2.40\nDrafts: 100\nDraft tokens: 300\nAccepted tokens: 140\n"
    (row,) = rows_of(tmp_path, SUMMARY.replace("P99 TPOT", f"{drafts}P99 TPOT"))
    assert (row["draft_tokens"], row["accepted_tokens"]) == (3, 2.4)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (
            SUMMARY.replace("requests:                         0", "requests: 2"),
            "2 of its requests",
        ),
        (f"Namespace(backend='vllm', num_prompts=12)\n{OLD}", "completed 10 of 12"),
        (f"python -m sglang.bench_serving --num-prompts 12\n{SGLANG}", "completed 10 of 12"),
        (OLD.replace("0.33", "33.00"), "does not state its load; pass `concurrency`"),
        (f"Self timing is set, using the timestamps\n{SUMMARY}", "a trace's arrival times"),
        (f"Traffic ramp-up strategy: linear.\n{SUMMARY}", "a rising request rate"),
        (f"{SGLANG}Accept length: 2.50\n", "needs `draft_tokens`"),
        (f"vllm serve m --decode-context-parallel-size 2\n{SUMMARY}", "context parallelism"),
        (SUMMARY.partition(".25")[0], "line 2 is cut short"),
        (SUMMARY.partition("Mean TTFT")[0], "has no TTFT"),
        (SUMMARY.replace("30.50", "30,50"), "'30,50' for mean_ttft_ms"),
        (SUMMARY.replace("30.50", "30.50   41.20"), "two values for mean_ttft_ms"),
        (SUMMARY.replace("Median", "Mean"), "has a figure twice"),
        ("a log with no results\n", "no summary with 'Successful requests:'"),
    ],
    ids=range(14),
)
def test_what_is_no_plain_run_is_refused_with_its_cause(tmp_path, text, cause):
    with pytest.raises(RefusedError, match=cause):
        rows_of(tmp_path, text)


@pytest.mark.parametrize(
    "server",
    [
        "vllm serve Qwen/Qwen3-32B-FP8 -tp 2 \\\n  --kv-cache-dtype fp8\n",
        "INFO non-default args: {'model': 'Qwen/Qwen3-32B-FP8', 'tensor_parallel_size': 2, "
        "'kv_cache_dtype': 'fp8'}\n",
        "server_args=ServerArgs(model_path='Qwen/Qwen3-32B-FP8', tp_size=2, "
        "kv_cache_dtype='fp8_e4m3', speculative_algorithm=None)\n",
    ],
    ids=["command", "vllm", "sglang"],
)
def test_the_server_above_the_summaries_is_read(tmp_path, catalog, server):
    rows = imported(tmp_path, "vllm-bench", server + SUMMARY + OTHER, hardware="h100")[1]
    stated = [[row[name] for name in ("model", "quantization", "tp", "kv_dtype")] for row in rows]
    assert stated == [["qwen3-32b", "fp8", 2, "fp8"]] * 2
    result, (row,) = imported(tmp_path, "vllm-bench", server + SUMMARY, **GIVEN)
    assert (row["tp"], row["quantization"]) == (1, "fp8")
    assert any("gives tp as 2, which `tp` replaced" in note for note in result.notes)


def test_of_two_example_commands_neither_is_taken(tmp_path):
    with pytest.raises(UsageError, match="does not state model, hardware, tp"):
        imported(tmp_path, "vllm-bench", f"vllm serve a -tp 2\nor\nvllm serve a -tp 4\n{SUMMARY}")


def test_one_option_does_not_merge_runs_that_the_text_tells_apart(tmp_path):
    page = (
        f"- Hardware: NVIDIA B200 GPU (8x)\nvllm serve m -tp 2\n{SUMMARY}"
        f"**Hardware:** 8 x H200\nvllm serve m -tp 4\n{OTHER}"
    )
    assert [(row["hardware"], row["tp"]) for row in rows_of(tmp_path, page)] == [
        ("b200", 2),
        ("h200", 4),
    ]
    (row,) = rows_of(tmp_path, page, runs="2", hardware="ours")
    assert (row["hardware"], row["ttft_ms"]) == ("ours", 31.5)
    with pytest.raises(UsageError, match=r"`runs` must be as 1-6,9, and .* has 2"):
        rows_of(tmp_path, page, runs="1-3")


def test_real_summaries(shared, tmp_path):
    with (shared / "clients/expected.tsv").open() as table:
        cases = [
            c for c in csv.DictReader(table, delimiter="\t") if c["file"].startswith("printed/")
        ]
    assert cases
    ours = ("concurrency", "input_tokens", "output_tokens", "ttft_ms", "tpot_ms")
    theirs = (
        "concurrency",
        "mean_prompt_tokens",
        "mean_output_tokens",
        "mean_ttft_ms",
        "mean_tpot_ms",
    )
    for case in cases:
        rows = rows_of(tmp_path, shared / "clients" / case["file"])
        assert len(rows) == int(case["runs"])
        assert [rows[0][name] for name in ours] == [float(case[name]) for name in theirs]


def test_a_server_started_without_an_argument_has_its_default(tmp_path):
    drafts = """--speculative-config '{"num_speculative_tokens": 3}'"""
    text = f"vllm serve a/m -tp 2 -q fp8 {drafts}\n{SUMMARY}vllm serve a/m\n{OTHER}"
    for given in ({}, {"tp": 2, "quantization": "fp8", "draft_tokens": 3}):
        _, rows = imported(tmp_path, "vllm-bench", text, hardware="h100", **given)
        stated = [(row["tp"], row.get("quantization"), row.get("draft_tokens")) for row in rows]
        assert stated == [(2, "fp8", 3), (1, None, None)]


@pytest.mark.parametrize(
    ("launch", "expected"),
    [
        ("docker run vllm/vllm-openai:v0.10.1 \\\n --model a/m -tp 2", {"tp": 2, "engine": "vllm"}),
        ("trtllm-serve a/m --tp_size 4", {"tp": 4, "engine": "trtllm"}),
        ("non-default args: {'model': 'a/m'}", {"tp": 1}),
        ("vllm serve a/m -tp 1 --max-num-batched-tokens 8K", {"max_num_batched_tokens": 8192}),
    ],
)
def test_other_ways_to_start_a_server(tmp_path, launch, expected):
    _, (row,) = imported(tmp_path, "vllm-bench", f"{launch}\n{SUMMARY}", hardware="h100")
    assert row.items() >= (expected | {"model": "a/m"}).items()


def test_a_run_on_a_variant_is_not_of_the_part_above_it(tmp_path):
    text = f"Hardware: H100 SXM\n{SUMMARY}Hardware: H100 PCIe\n{OTHER}"
    assert [row["hardware"] for row in rows_of(tmp_path, text)] == ["h100", "h100 pcie"]


def test_chunks_of_several_tokens_are_no_drafts_on_a_server_that_has_none(tmp_path):
    merged = re.sub(r"Mean ITL.*\n", "", SUMMARY).replace(
        "Mean TPOT", "Mean ITL (ms): 6.40\nMean TPOT"
    )
    with pytest.raises(RefusedError, match="as speculative decoding does"):
        rows_of(tmp_path, merged)
    assert rows_of(tmp_path, f"vllm serve a/m -tp 1\n{merged}")


def test_a_long_log_gives_the_same_rows_from_the_lines_that_are_kept(tmp_path, monkeypatch):
    noise = "INFO Received request 7: prompt: 'ls -l private', params: none\nINFO 200 OK\n"
    launch = "Hardware: H200\nvllm serve \\\n a/m \\\n -tp 2 \\\n --max-num-seqs 3\n"
    text = launch + noise + SUMMARY + noise + SGLANG
    _, whole = imported(tmp_path, "vllm-bench", text)
    monkeypatch.setattr("registry.importers.loading._STREAMED_FROM_BYTES", 100)
    result, rows = imported(tmp_path, "vllm-bench", text)
    assert rows == whole
    assert [(row["tp"], row["max_num_seqs"]) for row in rows] == [(2, 3)] * 2
    assert not re.search("private|200 OK", (result.folder / "raw/0.txt").read_text())


def test_a_checkpoint_in_modelscopes_cache_has_its_own_name(tmp_path):
    text = f"vllm serve /a/.cache/modelscope/hub/models/org/M-3___1-8B -tp 1\n{SUMMARY}"
    _, (row,) = imported(tmp_path, "vllm-bench", text, hardware="h100")
    assert row["model"] == "org/M-3.1-8B"

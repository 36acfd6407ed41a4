"""Of a detailed result, only the summary and the original's hash are kept."""

import hashlib
import json
import math

import pytest

from registry import RefusedError, UsageError
from registry.importers import loading, summaries
from tests.importers.samples import NCCL_LOG, vllm_result
from tests.importers.support import imported
from tests.support import files_in, write

GIVEN = {"hardware": "h100", "tp": 1}
DETAILS = {
    "request_rate": math.inf,
    "input_lens": [100, 101] * 5,
    "itls": [[0.01, math.nan] * 4000] * 10,
    "generated_texts": ['PRIVATE: Infinity, \ud83d "é" ]}'] * 10,
    "errors": [""] * 10,
    "extra": {"prompts": [[{"content": "PRIVATE"}]], "seed": 2**70},
}


@pytest.fixture(params=["small", "large"])
def size(request, monkeypatch):
    if request.param == "large":
        monkeypatch.setattr(loading, "_STREAMED_FROM_BYTES", 100)
        monkeypatch.setattr("registry.documents.limits.TABLE_BYTES", 10_000)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_prompts_and_generated_text_are_not_kept(tmp_path, size, encoding):
    runs = vllm_result(**DETAILS) + vllm_result(**DETAILS, max_concurrency=8)
    file = write(tmp_path, "r.json", runs.encode(encoding))
    result, rows = imported(tmp_path, "vllm-bench", file, **GIVEN)
    assert [(row["concurrency"], row["ttft_ms"]) for row in rows] == [(4, 30.5), (8, 30.5)]
    raw = files_in(result.folder / "raw")
    assert b"PRIVATE" not in raw["r.json"]
    assert json.loads(raw["r.json"].splitlines()[0])["extra"] == {"seed": 2**70}
    digest = hashlib.sha256(file.read_bytes()).hexdigest()
    assert raw["r.json.original.sha256"].decode() == f"{digest}  r.json\n"
    assert imported(tmp_path, "vllm-bench", raw["r.json"], name="again", **GIVEN)[1] == rows


def test_errors_still_count(tmp_path, size):
    with pytest.raises(RefusedError, match="2 of its requests gave an error"):
        imported(tmp_path, "vllm-bench", vllm_result(errors=["", "a", "b"]), **GIVEN)


def test_a_result_that_is_cut_short_is_refused_unquoted(tmp_path, size):
    text = vllm_result() + vllm_result(**DETAILS).partition("Infinity, \\")[0]
    with pytest.raises(RefusedError, match=":2: this is not JSON, or it is cut short") as caught:
        imported(tmp_path, "vllm-bench", text, **GIVEN)
    assert "PRIVATE" not in str(caught.value)


def test_the_limits(tmp_path, monkeypatch):
    monkeypatch.setattr(summaries, "MOST_SUMMARY_BYTES", 2**20)
    with pytest.raises(RefusedError, match="passes the limit of 1 MiB, at 'other'"):
        imported(tmp_path, "vllm-bench", vllm_result(**DETAILS, other="x" * 2**20), **GIVEN)
    with (file := write(tmp_path, "r.json", vllm_result())).open("ab") as opened:
        opened.truncate(2**30 + 1)
    with pytest.raises(UsageError, match="larger than the limit of 1024 MiB"):
        imported(tmp_path, "vllm-bench", file, **GIVEN)


def test_a_log_loses_the_requests_that_a_server_wrote_into_it(tmp_path):
    log = "INFO Received request cmpl-1: prompt: 'PRIVATE', params: x\n" + NCCL_LOG
    kept = files_in(imported(tmp_path, "nccl-tests", log)[0].folder)["raw/0.txt"]
    assert kept.decode() == "INFO Received request cmpl-1: [left out]\n" + NCCL_LOG

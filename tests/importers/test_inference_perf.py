import pytest

from registry import RegistryError
from tests.importers.client_samples import inference_perf
from tests.importers.support import has, imported

GIVEN = {"model": "m", "hardware": "h100", "tp": 1}
RATE = {"requested_rate": 5}


def row_of(folder, *contents):
    (row,) = imported(folder, "inference-perf", *contents, **GIVEN)[1]
    return row


def test_seconds_become_milliseconds(tmp_path):
    row = row_of(tmp_path, inference_perf(RATE, tpot=0.0105))
    assert has(row, ttft_ms=50, ttft_p50_ms=40, tpot_ms=10.5, request_rate=5, burstiness=1)
    assert row["input_tokens_stdev"] == round(1000 / 12**0.5)


def test_a_halved_tpot_is_worked_out_again(tmp_path):
    assert has(row_of(tmp_path, inference_perf(RATE, tpot=0.005)), tpot_ms=10, tpot_p99_ms=15)


def test_a_later_file_has_a_concurrency_and_the_servers_counts(tmp_path):
    counts = {"prompt_tokens": {"mean": 500, "cached": 5000}, "output_tokens": {"mean": 102}}
    row = row_of(tmp_path, inference_perf({"requested_rate": 50, "concurrency": 4}, **counts))
    assert has(row, concurrency=4, request_rate=None, cached_tokens=100, output_tokens=102)


def test_the_summary_of_all_stages_and_a_failed_stage_are_no_runs(tmp_path):
    summary, failed = inference_perf({}), inference_perf({"requested_rate": 90}, failed=3)
    assert has(row_of(tmp_path, summary, failed, inference_perf(RATE)), request_rate=5)
    with pytest.raises(RegistryError, match="stage_N_lifecycle_metrics"):
        row_of(tmp_path, '[{"start_time": 1}]')

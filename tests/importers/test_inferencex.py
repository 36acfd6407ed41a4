import json

import pytest

from registry import RegistryError
from tests.importers.client_samples import INFERENCEX as RUN
from tests.importers.support import has, imported
from tests.support import write


def rows_of(folder, *runs, **options):
    return imported(folder, "inferencex", json.dumps(runs), **options)[1]


def without(*keys):
    return {key: value for key, value in RUN.items() if key not in keys}


def test_lengths_are_means_and_throughput_is_of_all_chips(tmp_path):
    (row,) = rows_of(tmp_path, RUN)
    assert has(row, hardware="b200", engine="trtllm", quantization="nvfp4", tp=4, concurrency=8)
    assert has(row, input_tokens=900, output_tokens=1800, input_tokens_stdev=57.7)
    assert has(row, ttft_ms=100, ttft_p99_ms=300, tpot_ms=10, output_tokens_per_s=800)
    assert has(row, draft_tokens=None, tpot_p50_ms=9)
    assert has(rows_of(tmp_path, RUN | {"mean_e2el": 20.09})[0], input_tokens=1000)


def test_an_old_file_has_its_lengths_in_its_name_or_in_its_figures(tmp_path):
    old = without("isl", "osl")
    named = write(tmp_path, "agg_m_1k2k.json", json.dumps(old))
    assert has(imported(tmp_path, "inferencex", named)[1][0], input_tokens=921.6)
    assert has(rows_of(tmp_path, old)[0], input_tokens=900, output_tokens=1800)
    assert has(rows_of(tmp_path, old, input_tokens=910)[0], input_tokens=910)


def test_tp_counts_all_chips_under_dp_attention(tmp_path):
    (row,) = rows_of(tmp_path, RUN | {"dp_attention": "true", "ep": 4, "hw": "mi355x"})
    assert has(row, tp=1, dp=4, ep=4, output_tokens_per_s=800, quantization="mxfp4")


def test_pools_are_read(tmp_path):
    pools = {"disagg": True, "framework": "dynamo-sglang", "hw": "gb200"}
    pools |= {"prefill_tp": 4, "prefill_ep": 4, "prefill_dp_attention": "true"}
    pools |= {"prefill_num_workers": 3, "num_prefill_gpu": 12, "num_decode_gpu": 16}
    pools |= {"decode_tp": 8, "decode_ep": 8, "decode_num_workers": 2}
    run = without("tp", "ep", "dp_attention") | pools
    (row,) = rows_of(tmp_path, run)
    assert has(row, prefill_replicas=3, prefill_tp=1, prefill_dp=4, prefill_ep=4, engine="sglang")
    assert has(row, tp=8, ep=8, replicas=2, output_tokens_per_s=3200)
    with pytest.raises(RegistryError, match="ran on 32 decode chips, but its layout has 16"):
        rows_of(tmp_path, run | {"num_decode_gpu": 32})


def test_drafts_are_only_for_the_runs_that_speculate(tmp_path):
    runs = (
        RUN,
        RUN | {"spec_decoding": "mtp", "conc": 7},
        without("spec_decoding") | {"mtp": "on", "conc": 9},
    )
    assert len(rows_of(tmp_path, *runs)) == 1
    drafts = [row.get("draft_tokens") for row in rows_of(tmp_path, *runs, draft_tokens=2)]
    assert drafts == [None, 2, 2]


@pytest.mark.parametrize(
    ("changed", "cause"),
    [
        ({"scenario_type": "agentic-coding"}, "an agent's trace"),
        ({"num_requests_total": 10, "num_requests_successful": 9}, "completed 9 of 10"),
        ({"dcp_size": 2}, "parallelism"),
        ({"engine_mode": "offline"}, "no server"),
        ({"conc": None}, "no aggregated result"),
    ],
)
def test_what_is_no_plain_run_is_refused_with_its_cause(tmp_path, changed, cause):
    with pytest.raises(RegistryError, match=cause):
        rows_of(tmp_path, RUN | changed)


def test_a_run_that_only_looks_wrong_can_be_kept(tmp_path):
    odd = RUN | {"num_gpus": 16}
    with pytest.raises(RegistryError, match="it ran on 16 chips"):
        rows_of(tmp_path, odd)
    assert has(*rows_of(tmp_path, odd, keep_doubtful=True), tp=4)

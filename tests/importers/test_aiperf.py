import json

import pytest

from registry import RegistryError
from tests.importers.client_samples import AIPERF_CSV, aiperf, metric
from tests.importers.support import has, imported

CHIPS = {"hardware": "h100", "tp": 1}


def row_of(folder, content, **options):
    (row,) = imported(folder, "aiperf", content, **CHIPS, **options)[1]
    return row


def loadgen(data=None, **load):
    return {"endpoint": {"model_names": ["org/m"]}, "loadgen": load, "input": data}


def phases(dataset=None, **load):
    warmup = {"name": "warmup", "type": "concurrency", "concurrency": 1}
    models = {"items": [{"name": "org/m"}]}
    return {"models": models, "datasets": [dataset], "phases": [warmup, {"name": "p", **load}]}


def test_its_inter_token_latency_is_tpot(tmp_path):
    row = row_of(tmp_path, aiperf())
    assert has(row, model="org/m", ttft_ms=50, tpot_ms=10, tpot_p99_ms=12, ttft_p50_ms=45)
    assert has(row, input_tokens=1000, input_tokens_stdev=25, output_tokens=200, requests=40)
    assert has(row, concurrency=4, output_tokens_per_s=390, measured_on="2026-03-17")
    assert has(row_of(tmp_path, aiperf(), statistic="p95"), ttft_ms=80, statistic="p95")


def test_an_early_file_has_other_names_and_units(tmp_path):
    run = json.loads(aiperf(ttft=metric("ns", 5e7), time_to_first_token=None))
    early = {"records": run, "input_config": run["input_config"]}
    assert has(row_of(tmp_path, json.dumps(early)), ttft_ms=50, tpot_ms=10)


@pytest.mark.parametrize(
    ("config", "load"),
    [
        (loadgen(concurrency=100), (40, None, None)),
        (loadgen(request_rate=2), (None, 2, 1)),
        (loadgen(request_rate=2, request_rate_mode="constant", concurrency=8), (8, 2, 1000)),
        (loadgen(request_rate=2, arrival_pattern="gamma", arrival_smoothness=0.5), (None, 2, 0.5)),
        (phases(type="concurrency", concurrency=8), (8, None, None)),
        (phases(type="gamma", rate=3, smoothness=4), (None, 3, 4)),
        ({"model": ["org/m"], "concurrency": None, "request_rate": 5}, (None, 5, 1000)),
        (
            {"model_names": ["org/m"], "perf_analyzer": {"stimulus": {"concurrency": 6}}},
            (6, None, None),
        ),
    ],
)
def test_the_load_is_read_from_each_versions_settings(tmp_path, config, load):
    expected = dict(zip(("concurrency", "request_rate", "burstiness"), load, strict=True))
    assert has(row_of(tmp_path, aiperf(config)), model="org/m", **expected)


def test_cache_hits_are_the_servers_or_else_the_shared_prefix(tmp_path):
    shared = phases({"prefix_prompts": {"pool_size": 5, "length": 500}}, concurrency=4)
    assert has(row_of(tmp_path, aiperf(shared)), cached_tokens=450)
    assert has(row_of(tmp_path, aiperf(shared), cached_tokens=0), cached_tokens=0)
    reported = aiperf(shared, usage_prompt_cache_read_tokens=metric("tokens", 320))
    assert has(row_of(tmp_path, reported), cached_tokens=320)


def test_speculation_needs_its_drafts(tmp_path):
    content = aiperf(spec_decode_acceptance_length=metric("ratio", 2.5))
    with pytest.raises(RegistryError, match=r"speculative decoding.*`draft_tokens`"):
        row_of(tmp_path, content)
    assert has(row_of(tmp_path, content, draft_tokens=3), accepted_tokens=2.5, draft_tokens=3)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (aiperf(error_request_count=metric("requests", 3)), "3 of its requests gave an error"),
        (aiperf(was_cancelled=True), "stopped before its end"),
        (aiperf(time_to_first_token=None), "not streamed"),
        (aiperf(time_to_first_token=metric("min", 1)), ":1: a time has the unit 'min'"),
        (aiperf(loadgen({"fixed_schedule": True})), "a trace's arrival times"),
        (aiperf(phases(type="poisson", rate=1, rate_ramp={"duration": 9})), "a changing load"),
        (aiperf(loadgen({"conversation": {"turn": {"mean": 3}}}, concurrency=2)), "repeat earlier"),
        (AIPERF_CSV + "Error Request Count,2.00\n", "2 of its requests gave an error"),
        (AIPERF_CSV + "Theoretical Prefix Cache Hit (%),90.00\n", "repeat earlier"),
        (AIPERF_CSV.replace("10.25", "fast"), ":3: 'fast' is no number"),
        (AIPERF_CSV, "does not state model, concurrency"),
        ('{"a": 1}', "no result of aiperf"),
    ],
    ids=range(12),
)
def test_what_is_no_plain_run_is_refused_with_its_cause(tmp_path, content, cause):
    with pytest.raises(RegistryError, match=cause):
        row_of(tmp_path, content)


def test_a_csv_reads_the_same_however_it_was_saved(tmp_path):
    row = row_of(tmp_path, AIPERF_CSV, model="m", concurrency=4)
    assert has(
        row, ttft_ms=1050.25, ttft_p99_ms=1900, tpot_ms=10.25, input_tokens=3000, requests=40
    )
    german = AIPERF_CSV.replace('"1,', "1").replace('"2,', "2").replace('"3,', "3").replace('"', "")
    telemetry = "\n\nEndpoint,GPU_Index,Metric,avg\nhost,0,Request Power (W),80\n"
    for saved in (german.replace(",", ";").replace(".", ","), "My run\n" + AIPERF_CSV + telemetry):
        assert row_of(tmp_path, saved, model="m", concurrency=4) == row


def test_a_sweeps_tails_never_pass_for_means(tmp_path):
    sweep = (
        "Config Name,Request Rate,ISL,p99 Time To First Token (ms),p99 Output Sequence Length "
        "(tokens),Avg. Output Token Throughput (tokens/sec),Request Throughput (requests/sec)\n"
        "m_run_config_0,2,200,180.5,150.0,200.0,2.0\n\nConfig Name,GPU,p99 GPU Power Usage (W)\n"
        "m_run_config_0,gpu0,80.0\n"
    )
    row = row_of(tmp_path, sweep)
    assert has(row, model="m", ttft_ms=None, ttft_p99_ms=180.5, output_tokens=100, request_rate=2)

"""Small results in each client's shape, with made-up figures."""

import json


def metric(unit, avg, **others):
    return {"unit": unit, "avg": avg, **others}


def aiperf(config=None, **changed):
    load = {"endpoint": {"model_names": ["org/m"]}, "loadgen": {"concurrency": 4}}
    run = {
        "request_throughput": metric("requests/sec", 2.0),
        "request_count": metric("requests", 40.0),
        "time_to_first_token": metric("ms", 50.0, p50=45.0, p90=70.0, p95=80.0, p99=90.0),
        "inter_token_latency": metric("ms", 10.0, p50=9.5, p90=11.0, p95=11.5, p99=12.0),
        "inter_chunk_latency": metric("ms", 30.0),
        "input_sequence_length": metric("tokens", 1000.0, std=25.0),
        "output_sequence_length": metric("tokens", 200.0, std=0.0),
        "output_token_count": metric("tokens", 60.0),
        "output_token_throughput": metric("tokens/sec", 390.0),
        "input_config": load if config is None else config,
        "start_time": "2026-03-17T10:00:00",
    }
    return json.dumps(run | changed, indent=1)


AIPERF_CSV = """\
Metric,avg,min,max,p99,p90,p50
Time To First Token (ms),"1,050.25",10.00,"2,000.00","1,900.00","1,700.00",900.50
Inter Token Latency (ms),10.25,9.00,13.00,12.00,11.00,9.50
Output Sequence Length (tokens),200.00,200.00,200.00,200.00,200.00,200.00
Input Sequence Length (tokens),"3,000.00",1.00,1.00,1.00,1.00,1.00

Metric,Value
Output Token Throughput (per sec),260.50
Request Throughput (per sec),1.30
Request Count (count),40.00
"""


def guidellm(strategy, data="prompt_tokens=1000", errored=0, incomplete=0, most=8):
    def of(mean, **others):
        return {"successful": {"mean": mean, **others}}

    metrics = {
        "request_totals": {"successful": 40, "errored": errored, "incomplete": incomplete},
        "request_concurrency": {"total": {"max": most}},
        "prompt_token_count": of(1000, std_dev=50),
        "output_token_count": of(100, std_dev=1e-14),
        "time_to_first_token_ms": of(200, median=190, percentiles={"p90": 250, "p99": 300}),
        "inter_token_latency_ms": of(10, median=9, percentiles={"p90": 11, "p99": 12}),
        "time_per_output_token_ms": of(11.9),
    }
    run = {
        "type_": "generative_benchmark",
        "config": {"strategy": strategy, "backend": {"model": "org/m"}},
        "metrics": metrics,
        "requests": {"successful": [{"prompt": "a private prompt"}]},
        "start_time": 1773741600.0,
        "duration": 10.0,
    }
    return json.dumps({"args": {"data": [data]}, "benchmarks": [run]}, indent=1)


def inference_perf(load, tpot=0.01, failed=0, **changed):
    successes = {
        "count": 50,
        "latency": {
            "request_latency": {"mean": 1.05},
            "time_to_first_token": {"mean": 0.05, "median": 0.04, "p90": 0.06, "p99": 0.09},
            "time_per_output_token": {"mean": tpot, "median": tpot, "p99": tpot * 1.5},
            "normalized_time_per_output_token": {"mean": 0.0104},
        },
        "throughput": {"output_tokens_per_sec": 500.0},
        "prompt_len": {"mean": 500, "min": 0, "median": 500, "max": 1000}
        | {f"p{n}": 10 * n for n in (10, 25, 75, 90)},
        "output_len": {"mean": 101},
    }
    stage = {"load_summary": {"count": 50, **load}, "successes": successes | changed}
    return json.dumps(stage | {"failures": {"count": failed}}, indent=1)


INFERENCEX = {
    "hw": "b200-trt",
    "conc": 8,
    "model": "org/m",
    "framework": "trt",
    "precision": "fp4",
    "spec_decoding": "none",
    "disagg": False,
    "isl": 1000,
    "osl": 2000,
    "tp": 4,
    "ep": 1,
    "dp_attention": "false",
    "tput_per_gpu": 300.0,
    "output_tput_per_gpu": 200.0,
    "mean_ttft": 0.1,
    "p99_ttft": 0.3,
    "mean_tpot": 0.01,
    "median_tpot": 0.009,
    "mean_itl": 0.1,
    "mean_e2el": 18.09,
}


def vllm_start(arguments="", config="", tp=2, version="0.11.0", tokens="120,000"):
    return f"""\
\x1b[0;36m(APIServer pid=1)\x1b[0;0m INFO non-default args: {{'model': 'org/m'{arguments}}}
(EngineCore_DP0 pid=2) INFO Initializing a V1 LLM engine (v{version}) with config: model='org/m', \
{config}speculative_config=None, dtype=torch.bfloat16, max_seq_len=8192, \
tensor_parallel_size={tp}, pipeline_parallel_size=1, quantization=None, kv_cache_dtype=auto
(Worker_TP0 pid=3) INFO Model loading took 7.5 GiB and 12.1 seconds
(Worker_TP1 pid=4) INFO Model loading took 8.0 GiB memory and 12.3 seconds
(Worker_TP0 pid=3) INFO Available KV cache memory: 60.00 GiB
(EngineCore_DP0 pid=2) INFO GPU KV cache size: {tokens} tokens
(EngineCore_DP0 pid=2) INFO Maximum concurrency for 8,192 tokens per request: 14.65x
"""

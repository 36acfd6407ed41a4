"""The results of vLLM's and SGLang's serving benchmarks: a JSON object for each run."""

import re
from collections.abc import Iterator
from typing import Any

from registry.importers.importer import Importer
from registry.importers.json_values import json_values, number_at
from registry.importers.source import Reading, Source, as_cells
from registry.phrases import Phrase

Run = dict[str, Any]

_DATE = re.compile(r"(\d{4})(\d\d)(\d\d)-")
# vLLM's --metadata adds keys; these are taken as our columns.
_METADATA = ("hardware", "engine", "engine_version", "quantization", "kv_dtype", "tp", "dp", "ep")


def read(source: Source) -> Iterator[Reading]:
    for line, run in json_values(source):
        if not isinstance(run, dict) or not any(key.endswith("_ttft_ms") for key in run):
            source.refuse(line, "this is no result of a serving benchmark: it has no mean_ttft_ms")
        is_sglang = "server_info" in run or "mean_e2e_latency_ms" in run
        server = run["server_info"] if isinstance(run.get("server_info"), dict) else {}
        if reason := _why_it_failed(run) or _what_no_column_holds(run, server):
            source.skip("run", f"the run at line {line} {reason}")
            continue
        source.tools["SGLang bench_serving" if is_sglang else "vLLM bench serve"] = None
        _note_doubts(run, source)
        cells = _of_client(run) | _of_server(server) | _load(run, source)
        cells |= _results(run, line, source)
        yield Reading(line, "serving", as_cells(cells), str(run.get("date")))


def _requests_sent(run: Run) -> float | None:
    """SGLang has no num_prompts, but with --output-details it lists every request."""
    listed = run.get("input_lens")
    return number_at(run, "num_prompts") or (len(listed) if isinstance(listed, list) else None)


def _why_it_failed(run: Run) -> str:
    completed, asked = number_at(run, "completed"), _requests_sent(run)
    if completed is not None and asked and completed < asked:
        return f"failed: it completed {completed:,.0f} of {asked:,.0f} requests"
    if failed := number_at(run, "failed") or number_at(run, "errors"):
        return f"failed: {failed:,.0f} of its requests gave an error"
    for key in ("completed", "total_output_tokens", "mean_ttft_ms"):
        if number_at(run, key) == 0:
            return f"failed: its {key} is 0"
    outputs = number_at(run, "total_output_tokens") or 0
    if number_at(run, "mean_itl_ms") == 0 and completed and outputs > completed:
        return "was not streamed, so its first token cannot be told from its last"
    return ""


def _what_no_column_holds(run: Run, server: Run) -> str:
    """Such a run would pass for a plain one."""
    is_split = server.get("disaggregation_mode") not in (None, "null") or "decode" in server
    uses = {
        "pipeline parallelism": (number_at(server, "pp_size") or 1) > 1,
        "speculative decoding": server.get("speculative_algorithm")
        or number_at(run, "accept_length")
        or number_at(run, "spec_decode_num_drafts")
        or number_at(run, "spec_decode_acceptance_length"),
        "separate prefill and decode servers": is_split,
        "a rising request rate": run.get("ramp_up_strategy"),
        "a trace's arrival times": run.get("request_rate") == "trace",
        "shared prefixes": run.get("dataset_name") == "generated-shared-prefix",
        "images": number_at(run, "total_input_vision_tokens"),
    }
    return next((f"uses {what}, which no column can state" for what in uses if uses[what]), "")


def _note_doubts(run: Run, source: Source) -> None:
    if _requests_sent(run) is None and "failed" not in run:
        source.note(
            "a run does not say how many requests it sent, so some may have failed; "
            "SGLang lists them with --output-details"
        )
    if number_at(run, "request_rate") and number_at(run, "burstiness") not in (None, 1):
        source.note("a run's burstiness is not 1, which no column states")


def _of_client(run: Run) -> Run:
    cells = {key: run.get(key) for key in _METADATA} | {"model": run.get("model_id")}
    if day := _DATE.match(str(run.get("date"))):
        cells["measured_on"] = "-".join(day.groups())
    for side in ("input", "output"):
        total, completed = number_at(run, f"total_{side}_tokens"), number_at(run, "completed")
        if total is not None and completed:
            cells[f"{side}_tokens"] = total / completed
    return cells


def _of_server(server: Run) -> Run:
    if not server:
        return {}
    tp, dp = number_at(server, "tp_size"), number_at(server, "dp_size")
    kv_dtype = server.get("kv_cache_dtype")
    # With DP attention SGLang's tp_size counts all the chips, not those of one copy.
    if tp and dp and server.get("enable_dp_attention"):
        tp /= dp
    return {
        "model": server.get("model_path"),
        "engine": "sglang",
        "engine_version": server.get("version"),
        "quantization": server.get("quantization"),
        "kv_dtype": None if kv_dtype == "auto" else kv_dtype,
        "tp": tp and f"{tp:g}",
        "dp": dp and f"{dp:g}",
        "ep": server.get("ep_size"),
    }


def _load(run: Run, source: Source) -> Run:
    """SGLang's own `concurrency` is a measured mean, and not the load that was offered."""
    rate, cap = run.get("request_rate"), run.get("max_concurrency")
    requests = number_at(run, "num_prompts") or number_at(run, "completed")
    is_unlimited = str(rate).lower() in ("inf", "infinity")
    if requests and (limit := number_at(run, "max_concurrency")) and limit > requests:
        cap = requests
    if is_unlimited and cap is None and requests and "concurrency" not in source.given:
        source.note("a run with no limit sent all its requests at once, so that is its concurrency")
        cap = requests
    return {"request_rate": None if is_unlimited else rate, "concurrency": cap}


def _results(run: Run, line: int, source: Source) -> Run:
    statistic = source.given.get("statistic", "mean")
    if f"{statistic}_ttft_ms" not in run:
        names = (key.removesuffix("_ttft_ms") for key in run if key.endswith("_ttft_ms"))
        held = ", ".join(name for name in names if name != "std")
        hint = Phrase("choose with {statistic} among {held}", held=held[:200])
        source.refuse(line, f"the run has no {statistic}_ttft_ms", hint)
    tpot = f"{statistic}_tpot_ms"
    return {
        "statistic": statistic,
        "ttft_ms": run[f"{statistic}_ttft_ms"],
        "tpot_ms": None if number_at(run, tpot) == 0 else run.get(tpot),  # 0 for one-token outputs.
        "output_tokens_per_s": run.get("output_throughput"),
    }


IMPORTER = Importer(
    name="vllm-bench",
    summary="Import the results of vLLM's or SGLang's serving benchmark.",
    types=("serving",),
    read=read,
    per_request=frozenset({"ttfts", "itls", "latencies", "start_times", "queue_times", "errors"}),
    recognizes=lambda text: '_ttft_ms":' in text or "Serving Benchmark Result" in text,
)

"""The results of vLLM's and SGLang's serving benchmarks: a JSON object for each run."""

import json
import math
import re
from collections.abc import Iterator
from typing import Any

from registry.importers.source import Reading, Source
from registry.phrases import Phrase

Run = dict[str, Any]

_SPACE = re.compile(r"\s*")
_DATE = re.compile(r"(\d{4})(\d\d)(\d\d)-")
# vLLM's --metadata adds keys; these are taken as our columns.
_METADATA = ("hardware", "engine", "engine_version", "quantization", "kv_dtype", "tp", "dp", "ep")


def read(source: Source) -> Iterator[Reading]:
    for line, run in _runs(source):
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
        yield Reading(line, "serving", {k: str(v) for k, v in cells.items() if v is not None})


def _runs(source: Source) -> Iterator[tuple[int, Any]]:
    """Python's decoder takes SGLang's bare Infinity."""
    text, decoder = source.text(), json.JSONDecoder()
    line, end, counted_to = 1, 0, 0
    while (space := _SPACE.match(text, end)) and (start := space.end()) < len(text):
        line, counted_to = line + text.count("\n", counted_to, start), start
        try:
            value, end = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            if "= Serving Benchmark Result =" in text:
                hint = "import the JSON that vLLM's --save-result or SGLang's --output-file writes"
                source.refuse(error.lineno, "this is what the benchmark printed", hint)
            source.refuse(error.lineno, f"this is not JSON, or it is cut short: {error.msg}")
        except (RecursionError, ValueError):
            source.refuse(line, "the JSON is nested too deeply, or has too long a number")
        yield from ((line, run) for run in (value if isinstance(value, list) else [value]))


def _number(run: Run, key: str) -> float | None:
    """None unless it is a finite number, be it in quotes."""
    value = run.get(key)
    try:
        number = float(value) if type(value) in (int, float, str) else math.nan  # type: ignore[arg-type]
    except (ValueError, OverflowError):
        return None
    return number if math.isfinite(number) else None


def _requests_sent(run: Run) -> float | None:
    """SGLang has no num_prompts, but with --output-details it lists every request."""
    listed = run.get("input_lens")
    return _number(run, "num_prompts") or (len(listed) if isinstance(listed, list) else None)


def _why_it_failed(run: Run) -> str:
    completed, asked = _number(run, "completed"), _requests_sent(run)
    errors = run["errors"] if isinstance(run.get("errors"), list) else []
    if completed is not None and asked and completed < asked:
        return f"failed: it completed {completed:,.0f} of {asked:,.0f} requests"
    if failed := _number(run, "failed") or sum(map(bool, errors)):
        return f"failed: {failed:,.0f} of its requests gave an error"
    for key in ("completed", "total_output_tokens", "mean_ttft_ms"):
        if _number(run, key) == 0:
            return f"failed: its {key} is 0"
    outputs = _number(run, "total_output_tokens") or 0
    if _number(run, "mean_itl_ms") == 0 and completed and outputs > completed:
        return "was not streamed, so its first token cannot be told from its last"
    return ""


def _what_no_column_holds(run: Run, server: Run) -> str:
    """Such a run would pass for a plain one."""
    is_split = server.get("disaggregation_mode") not in (None, "null") or "decode" in server
    uses = {
        "pipeline parallelism": (_number(server, "pp_size") or 1) > 1,
        "speculative decoding": server.get("speculative_algorithm")
        or _number(run, "accept_length")
        or _number(run, "spec_decode_num_drafts")
        or _number(run, "spec_decode_acceptance_length"),
        "separate prefill and decode servers": is_split,
        "a rising request rate": run.get("ramp_up_strategy"),
        "a trace's arrival times": run.get("request_rate") == "trace",
        "shared prefixes": run.get("dataset_name") == "generated-shared-prefix",
        "images": _number(run, "total_input_vision_tokens"),
    }
    return next((f"uses {what}, which no column can state" for what in uses if uses[what]), "")


def _note_doubts(run: Run, source: Source) -> None:
    if _requests_sent(run) is None and "failed" not in run:
        source.note(
            "a run does not say how many requests it sent, so some may have failed; "
            "SGLang lists them with --output-details"
        )
    if _number(run, "request_rate") and _number(run, "burstiness") not in (None, 1):
        source.note("a run's burstiness is not 1, which no column states")


def _of_client(run: Run) -> Run:
    cells = {key: run.get(key) for key in _METADATA} | {"model": run.get("model_id")}
    if day := _DATE.match(str(run.get("date"))):
        cells["measured_on"] = "-".join(day.groups())
    for side in ("input", "output"):
        total, completed = _number(run, f"total_{side}_tokens"), _number(run, "completed")
        if total is not None and completed:
            cells[f"{side}_tokens"] = total / completed
    return cells


def _of_server(server: Run) -> Run:
    if not server:
        return {}
    tp, dp = _number(server, "tp_size"), _number(server, "dp_size")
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
    requests = _number(run, "num_prompts") or _number(run, "completed")
    is_unlimited = str(rate).lower() in ("inf", "infinity")
    if requests and (limit := _number(run, "max_concurrency")) and limit > requests:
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
        "tpot_ms": None if _number(run, tpot) == 0 else run.get(tpot),  # 0 for one-token outputs.
        "output_tokens_per_s": run.get("output_throughput"),
    }

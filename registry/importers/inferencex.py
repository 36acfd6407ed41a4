"""InferenceX's aggregated results, and those of InferenceMAX before it. Their times are seconds."""

import re
from collections.abc import Iterator
from pathlib import PurePath
from typing import Any

from registry.documents.kinds.measurement_rows import ROW_TYPES
from registry.documents.table.columns import NO_VALUE
from registry.importers.dates import day_of
from registry.importers.importer import Importer
from registry.importers.json_values import at, json_values, number_at
from registry.importers.serving_figures import Spread, spread, tidy, times, unstatable
from registry.importers.serving_headings import Switches, is_switched_on, meaning
from registry.importers.serving_records import reading_of
from registry.importers.source import InputFile, Reading, as_cells
from registry.importers.stated_runs import StatedRun
from registry.importers.stated_traffic import output_by_times

_COLUMNS = ROW_TYPES["serving"].keys
_MS = 1000
_LEAST_SHARE = 0.8
"""Lengths are drawn evenly from this share of isl or osl up to all of it."""
_FIXED_SHARE = 0.97
_LENGTHS_IN_NAME = re.compile(r"(?<![a-z\d])(\d{1,3})k(\d{1,3})k(?![a-z\d])")
_RUNNER = re.compile(r"(?:cluster:)?(g?[abh]\d{2,3}|mi\d{3}x)(?:[-_].*)?")
_ENGINES = {"trt": "trtllm"}
_SIGNS = re.compile(r'"(?:tput_per_gpu|mean_intvty|infmax_model_prefix)"')


def read(source: InputFile) -> Iterator[Reading]:
    for line, run in json_values(source):
        if isinstance(at(run, "metrics"), dict):  # As the site's API gives a run.
            run = run | run["metrics"]
        if at(run, "conc") is None:
            source.refuse(line, "this is no aggregated result of InferenceX: it has no conc")
        if reason := _why_left_out(run):
            source.skip("run", reason)
            continue
        row = {
            key: _text(value) for key, value in run.items() if not isinstance(value, dict | list)
        }
        names = {key: key if key in _COLUMNS else meaning(key) for key in row}
        stated = {name: row[key] for key, name in names.items() if name and row[key]}
        stated |= _results(run, line, source)
        _add_lengths(stated, run, source)
        traits = Switches((key, key) for key in row if not names[key]).of(row)
        reading, reason = reading_of(StatedRun(in_our_terms(stated, source), traits, line, source))
        if reason and source.doubt("run", reason):
            continue
        source.tools["InferenceX"] = None
        source.note("InferenceX's files count neither failed requests nor a server's own replicas")
        yield reading


def in_our_terms(stated: dict[str, str], source: InputFile) -> dict[str, str]:
    """A run of the JSON, or of the site's CSV, without InferenceX's own names and nominal sizes."""
    runner = (stated.pop("device", "") or stated.get("hardware", "")).lower()
    if runner:
        stated["hardware"] = part[1] if (part := _RUNNER.fullmatch(runner)) else runner
    if framework := stated.get("engine", "").lower().rpartition("-")[2]:  # As in dynamo-trt.
        stated["engine"] = _ENGINES.get(framework, framework)
    if stated.get("precision", "").lower() == "fp4":
        is_mx = runner.startswith("mi") or re.search(
            "gpt-?oss|mxfp4", stated.get("model", "").lower()
        )
        stated["precision"] = "mxfp4" if is_mx else "nvfp4"
    asked, measured = number_at(stated.get("nominal_output_tokens")), output_by_times(stated)
    if not (asked and measured and measured / asked > _FIXED_SHARE):
        for side in ("input_tokens", "output_tokens"):
            if (most := number_at(stated.get(f"nominal_{side}"))) and side not in source.given:
                source.note(
                    "InferenceX draws lengths from 80 to 100% of isl and osl; means are 90%"
                )
                stated[f"nominal_{side}"] = str(tidy(most * (1 + _LEAST_SHARE) / 2))
                if f"{side}_stdev" not in source.given:
                    stated[f"{side}_stdev"] = f"{most * (1 - _LEAST_SHARE) / 12**0.5:.1f}"
    return stated


def _text(value: Any) -> str:
    text = str(value).strip()
    return "" if text.lower() in NO_VALUE else text


def _why_left_out(run: Any) -> str:
    sent, completed = (number_at(run, f"num_requests_{n}") for n in ("total", "successful"))
    if sent and completed is not None and completed < sent:
        return f"it failed: it completed {completed:,.0f} of {sent:,.0f} requests"
    if "agentic" in f"{run.get('scenario_type')} {run.get('benchmark_type')}":
        return unstatable("an agent's trace")
    if run.get("engine_mode") == "offline" or "measured_decode_rounds" in run:
        return "it timed an engine's steps, and no server"
    if number_at(run, "tput_per_gpu") == 0 or number_at(run, "mean_ttft") == 0:
        return "it failed: its throughput or its TTFT is 0"
    return ""


def _time(run: Any, name: str) -> Spread:
    suffix = f"_{name}"
    return spread({k.removesuffix(suffix): v for k, v in run.items() if k.endswith(suffix)}, _MS)


def _results(run: Any, line: int, source: InputFile) -> dict[str, str]:
    figures = times(_time(run, "ttft"), _time(run, "tpot"), line, source)
    figures["latency_ms"] = _time(run, "e2el").get("mean")
    # The throughput of all replicas was divided by the chips of one.
    is_split, per_chip = (
        is_switched_on(_text(run.get("disagg"))),
        number_at(run, "output_tput_per_gpu"),
    )
    if per_chip and not is_split and (tp := number_at(run, "tp")):
        width = (number_at(run, "pp") or 1) * (number_at(run, "dp_size") or 1)
        figures["output_tokens_per_s"] = tidy(per_chip * tp * width)
    version = re.search(
        r"(?:vllm|sglang|tensorrt-llm)[^:]*:v?(\d+\.\d+\.[\w.]+)", str(run.get("image"))
    )
    if version and "engine_version" not in source.given and "dynamo" not in run["image"]:
        figures["engine_version"] = version[1]
    figures["measured_on"] = day_of(run.get("date"))
    return as_cells(figures)


def _add_lengths(stated: dict[str, str], run: Any, source: InputFile) -> None:
    """Old files have them only in their name, as 1k8k; else the run's own figures give them."""
    if "nominal_output_tokens" in stated:
        return
    measured = output_by_times(stated)
    named = _LENGTHS_IN_NAME.search(PurePath(source.path).name.lower())
    if named and (
        not measured or _LEAST_SHARE * 1024 * int(named[2]) < measured < 1100 * int(named[2])
    ):
        stated["nominal_input_tokens"] = str(1024 * int(named[1]))
        stated["nominal_output_tokens"] = str(1024 * int(named[2]))
        return
    every, output = number_at(run, "tput_per_gpu"), number_at(run, "output_tput_per_gpu")
    prompt = (
        measured * (every / output - 1) if measured and every and output and "tp" in run else None
    )
    for side, tokens in (("input_tokens", prompt), ("output_tokens", measured)):
        if tokens and side not in source.given:
            source.note("the file states no lengths; its times and throughputs give them")
            stated[side] = f"{tokens:.1f}"


IMPORTER = Importer(
    name="inferencex",
    summary="Import the aggregated JSON results of InferenceX.",
    types=("serving",),
    read=read,
    recognizes=lambda text: bool(_SIGNS.search(text)),
)

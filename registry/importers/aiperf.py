"""The results of aiperf and of genai-perf, its forerunner. Their inter-token latency is TPOT."""

import re
from collections.abc import Iterator
from typing import Any

from registry.importers import aiperf_tables
from registry.importers.aiperf_traffic import AiperfTraffic, traffic_of
from registry.importers.dates import day_of
from registry.importers.headings import NANOSECONDS
from registry.importers.importer import Importer
from registry.importers.json_values import at, json_values, number_at
from registry.importers.serving_figures import (
    NOT_STREAMED,
    Figures,
    Spread,
    lengths,
    needs,
    prefix_hits,
    spread,
    tidy,
    times,
    unless_given,
    unstatable,
)
from registry.importers.source import InputFile, Reading, as_cells

# Each metric's tags in the JSON, or its label in the CSV, over the versions.
_TTFT = ("time_to_first_token", "ttft")
_PROMPTS = ("input_sequence_length", "num_input_token")
_OUTPUTS = ("output_sequence_length", "num_output_token")  # output_token_count omits reasoning.
_ACCEPTED = ("spec_decode_acceptance_length", "acceptance_length")
_COUNTS = ("request_throughput", "request_count", "error_request_count")
_IMAGES = ("num_images", "number_of_images")
_SIGNS = re.compile(
    r'"(?:inter_token_latency|request_latency|request_throughput)":\s*\{\s*"(?:unit|tag|avg)"'
    r'|"aiperf_version"|^\W*(?:Metric\W+avg\W|Config Name\W)',
    re.MULTILINE,
)


def read(source: InputFile) -> Iterator[Reading]:
    is_json = re.search(r"^\s*(?:\[\s*)?\{", source.text[:2000], re.MULTILINE)
    for line, run in json_values(source) if is_json else aiperf_tables.runs(source):
        metrics = at(run, "records") or run
        if not (at(run, "error_summary") or isinstance(_metric(metrics, *_COUNTS), dict)):
            cause = "this is no result of aiperf or genai-perf: it has no request throughput"
            source.refuse(
                line, cause, "import profile_export_aiperf or …_genai_perf, .json or .csv"
            )
        traffic = traffic_of(at(run, "input_config"))
        if reason := _why_it_failed(run, metrics) or _why_not_plain(metrics, traffic, source):
            source.skip("run", reason)
            continue
        source.tools[f"{traffic.tool} {at(run, 'aiperf_version') or ''}".strip()] = None
        start = str(at(run, "start_time") or "")
        figures = _results(metrics, line, source) | _offered(metrics, traffic, source)
        figures["measured_on"] = day_of(start)
        yield Reading(line, "serving", as_cells(figures), start)


def _metric(metrics: Any, *tags: str) -> Any:
    return next(filter(None, (at(metrics, tag) for tag in tags)), None)


def _mean(metrics: Any, *tags: str) -> float | None:
    return number_at(_metric(metrics, *tags), "avg")


def _cached(metrics: Any) -> float | None:
    return _mean(metrics, "usage_prompt_cache_read_tokens")


def _why_it_failed(run: Any, metrics: Any) -> str:
    if errors := _mean(metrics, "error_request_count"):
        return f"it failed: {errors:,.0f} of its requests gave an error or were cancelled"
    if at(run, "error_summary"):
        return "it failed: its error_summary lists errors"
    if at(run, "was_cancelled") or at(run, "is_complete") is False:
        return "it failed: it was stopped before its end"
    return "" if _metric(metrics, *_TTFT) else NOT_STREAMED


def _why_not_plain(metrics: Any, traffic: AiperfTraffic, source: InputFile) -> str:
    if what := traffic.unstatable or ("images" if _mean(metrics, *_IMAGES) else ""):
        return unstatable(what)
    if _mean(metrics, *_ACCEPTED) and "draft_tokens" not in source.given:
        return needs("speculative decoding", "draft_tokens")
    repeats_text = traffic.has_history or _mean(metrics, "theoretical_prefix_cache_hit")
    if repeats_text and _cached(metrics) is None and "cached_tokens" not in source.given:
        return needs("a trace or conversations, whose prompts repeat earlier text", "cached_tokens")
    return ""


def _milliseconds(metric: Any, line: int, source: InputFile) -> Spread:
    unit = str(at(metric, "unit"))
    if metric and unit not in NANOSECONDS:
        source.refuse(line, f"a time has the unit {unit[:20]!r}, and not ns, us, ms or sec")
    return spread(metric, NANOSECONDS.get(unit, 0) / NANOSECONDS["ms"])


def _results(metrics: Any, line: int, source: InputFile) -> Figures:
    ttft = _milliseconds(_metric(metrics, *_TTFT), line, source)
    tpot = _milliseconds(at(metrics, "inter_token_latency"), line, source)
    figures = lengths(spread(_metric(metrics, *_PROMPTS)), spread(_metric(metrics, *_OUTPUTS)))
    tokens_per_s = _mean(metrics, "output_token_throughput")
    requests_per_s = _mean(metrics, "request_throughput")
    if figures["output_tokens"] is None and tokens_per_s and requests_per_s:
        figures |= unless_given(source, output_tokens=tidy(tokens_per_s / requests_per_s))
    return {
        **figures,
        **times(ttft, tpot, line, source),
        "output_tokens_per_s": tokens_per_s,
        "accepted_tokens": _mean(metrics, *_ACCEPTED),
    }


def _offered(metrics: Any, traffic: AiperfTraffic, source: InputFile) -> Figures:
    requests, cap = _mean(metrics, "request_count"), traffic.concurrency
    figures: Figures = {
        "model": traffic.model,
        "requests": requests,
        "concurrency": min(cap, requests) if cap and requests else cap,
        "request_rate": traffic.request_rate,
        "burstiness": traffic.burstiness if traffic.request_rate else None,
    }
    if (cached := _cached(metrics)) is not None:
        return figures | {"cached_tokens": cached}
    return figures | prefix_hits(traffic.prefix_tokens, traffic.prefixes, requests or 0, source)


IMPORTER = Importer(
    name="aiperf",
    summary="Import the JSON or CSV of aiperf or genai-perf.",
    types=("serving",),
    read=read,
    recognizes=lambda text: bool(_SIGNS.search(text)),
    per_request=frozenset({"sessions"}),
)

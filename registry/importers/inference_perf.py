"""inference-perf's report of one stage. Its times are seconds."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from registry.importers.importer import Importer
from registry.importers.json_values import at, json_values, number_at
from registry.importers.serving_figures import (
    NOT_STREAMED,
    POISSON,
    Figures,
    Spread,
    spread,
    tidy,
    times,
    unless_given,
    unstatable,
)
from registry.importers.source import InputFile, Reading, as_cells

_MS = 1000
_TPOT_TOLERANCE = 0.8
"""A mean over requests and a mean over tokens differ, but seldom by more than this factor."""
_ENOUGH_PERCENTILES = 5


def read(source: InputFile) -> Iterator[Reading]:
    for line, stage in json_values(source):
        if number_at(stage, "successes", "count") is None or not at(stage, "load_summary"):
            cause = "this is no report of an inference-perf stage: it has no successes"
            source.refuse(line, cause, "import the files named stage_N_lifecycle_metrics.json")
        if reason := _why_left_out(stage, source):
            source.skip("run", reason)
            continue
        source.tools["inference-perf"] = None
        source.note(
            "inference-perf's report shows neither speculation nor the data set, "
            "so its runs were taken as plain ones"
        )
        figures = _load(stage) | _results(at(stage, "successes"), line, source)
        yield Reading(line, "serving", as_cells(figures))


def _why_left_out(stage: Any, source: InputFile) -> str:
    successes = at(stage, "successes")
    if failed := number_at(stage, "failures", "count"):
        return f"it failed: {failed:,.0f} of its requests gave an error"
    if not number_at(successes, "count"):
        return "it failed: no request was completed"
    if not _latency(successes, "time_to_first_token").get("mean"):
        return NOT_STREAMED
    for medium in ("image", "video", "audio"):
        if number_at(successes, medium, "count", "mean"):
            return unstatable(f"{medium} inputs")
    stated = {name for name, value in _load(stage).items() if value} | {*source.given}
    if not stated & {"concurrency", "request_rate"}:
        return "it states no load, so it sums up all stages or replays a trace"
    return ""


def _load(stage: Any) -> Figures:
    """Beside a concurrency, the rate is only the number of requests."""
    summary, requests = at(stage, "load_summary"), number_at(stage, "successes", "count") or 0
    if clients := number_at(summary, "concurrency"):
        return {"requests": requests, "concurrency": min(clients, requests)}
    rate = number_at(summary, "requested_rate") or None
    # Its `constant` load draws exponential gaps too.
    return {"requests": requests, "request_rate": rate, "burstiness": rate and POISSON}


def _latency(successes: Any, name: str) -> Spread:
    return spread(at(successes, "latency", name), _MS)


def _results(successes: Any, line: int, source: InputFile) -> Figures:
    prompts = spread(at(successes, "prompt_tokens")) | spread(at(successes, "prompt_len"))
    outputs = spread(at(successes, "output_len")) | spread(at(successes, "output_tokens"))
    ttft, cached = _latency(successes, "time_to_first_token"), prompts.get("cached")
    figures: Figures = {
        "input_tokens": prompts.get("mean"),
        "output_tokens": outputs.get("mean"),
        "output_tokens_per_s": number_at(successes, "throughput", "output_tokens_per_sec"),
        # A server that does not report its hits gives 0 too.
        "cached_tokens": tidy(cached / (number_at(successes, "count") or 1)) if cached else None,
    }
    figures |= unless_given(
        source, input_tokens_stdev=_stdev(prompts), output_tokens_stdev=_stdev(outputs)
    )
    return figures | times(ttft, _tpot(successes, ttft, outputs, source), line, source)


def _tpot(successes: Any, ttft: Spread, outputs: Spread, source: InputFile) -> Spread:
    """Old versions divided by the stream's lines, blank ones too, and no file names its version."""
    stated = _latency(successes, "time_per_output_token")
    latency, later_tokens = _latency(successes, "request_latency"), outputs.get("mean", 0) - 1
    if "mean" not in latency or later_tokens <= 0 or latency["mean"] <= ttft["mean"]:
        return stated
    derived = (latency["mean"] - ttft["mean"]) / later_tokens
    if not (share := derived and stated.get("mean", 0) / derived):
        return {"mean": tidy(derived)}
    counts_tokens = bool(at(successes, "output_tokens"))
    if share >= _TPOT_TOLERANCE and (counts_tokens or share <= 1 / _TPOT_TOLERANCE):
        return stated
    source.note(
        "time_per_output_token is not by the token, as in old versions of inference-perf; "
        "TPOT is (latency - TTFT) / (output - 1), and its percentiles were scaled alike"
    )
    return {name: tidy(value / share) for name, value in stated.items()}


def _stdev(tokens: Spread) -> float | None:
    """From the percentiles, as if lengths were uniform between each two. The file has no other."""
    ranks = {name: number_at(name[1:]) for name in tokens if name.startswith("p")}
    ranks |= {"min": 0, "max": 100}
    points = sorted((r / 100, tokens[n]) for n, r in ranks.items() if r is not None and n in tokens)
    if len(points) < _ENOUGH_PERCENTILES + 2 or "mean" not in tokens:
        return None
    gaps = [(share, value - tokens["mean"]) for share, value in points]
    variance = sum((q - p) * (a * a + a * b + b * b) / 3 for (p, a), (q, b) in pairwise(gaps))
    return float(f"{variance**0.5:.3g}")


IMPORTER = Importer(
    name="inference-perf",
    summary="Import inference-perf's JSON reports, one for each stage.",
    types=("serving",),
    read=read,
    recognizes=lambda text: '"load_summary"' in text,
)

"""The results of vLLM's and SGLang's serving benchmarks: their JSON, or what they print."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from registry.errors import UsageError
from registry.importers import vllm_cells, vllm_signs
from registry.importers.importer import FormatOption, Importer
from registry.importers.json_values import json_values, number_at
from registry.importers.printed_summaries import USED_LINES, has_printed_runs, printed_runs
from registry.importers.server_settings import Feature, is_on, read_settings
from registry.importers.source import InputFile, Reading, as_cells
from registry.importers.summaries import starts_as_json
from registry.importers.surroundings import surroundings
from registry.importers.vllm_cells import Cells
from registry.importers.vllm_signs import Result
from registry.phrases import Phrase, parameter

_LEAST_BUSY_SHARE = 0.25
"""Of the requests of a run that sent them all at once, this share or more is in flight."""


@dataclass
class _ClientRun:
    line: int
    result: Result
    is_sglang: bool
    cells: Cells = field(default_factory=dict)
    """What is stated of its model, part and server."""
    features: list[Feature] = field(default_factory=list)
    settled: frozenset[str] = frozenset()
    is_plain: bool = False
    """Whether its server says that it does not speculate."""
    fault: str = ""
    doubt: str = ""


def read(source: InputFile) -> Iterator[Reading]:
    is_saved = starts_as_json(source.text) and '_ttft_ms"' in source.text
    is_printed = not is_saved and has_printed_runs(source.text)
    for run in _printed(source) if is_printed else _saved(source):
        cells = _cells(run, source)
        reason = run.fault or vllm_signs.why_it_failed(run.result) or _unstated(run, cells, source)
        if reason:
            source.skip("run", _of_run(run, reason))
            continue
        doubts = filter(None, _doubts(run, cells, source))
        if any(source.doubt("run", _of_run(run, why)) for why in doubts):
            continue
        source.tools["SGLang bench_serving" if run.is_sglang else "vLLM bench serve"] = None
        _complete(run, cells, source)
        stamp = str(run.result.get("date") or run.result.get("duration"))
        yield Reading(run.line, "serving", as_cells(cells), stamp, settled=run.settled)


def _of_run(run: _ClientRun, why: str) -> Phrase:
    return Phrase("the run at line {line} {why}", line=run.line, why=why)


def _chosen(source: InputFile, count: int) -> set[int]:
    """The places, from 0, of the runs that the user wants."""
    wanted = source.options.get("runs")
    if wanted is None:
        return set(range(count))
    ranges = [re.fullmatch(r" *(\d{1,9})(?:-(\d{1,9}))? *", part) for part in wanted.split(",")]
    ends = [(int(found[1]), int(found[2] or found[1])) for found in ranges if found]
    if len(ends) < len(ranges) or not all(1 <= first <= last <= count for first, last in ends):
        template = "{runs} must be as 1-6,9, and {path} has {count}, not {wanted}"
        raise UsageError(Phrase(template, path=source.path, count=count, wanted=repr(wanted)))
    return {place for first, last in ends for place in range(first - 1, last)}


def _saved(source: InputFile) -> Iterator[_ClientRun]:
    if source.text.strip() and not source.text.lstrip().startswith(("{", "[")):
        source.refuse(1, "this is not JSON, and no summary with 'Successful requests:' is in it")
    results = list(json_values(source))
    for line, result in map(results.__getitem__, sorted(_chosen(source, len(results)))):
        if not isinstance(result, dict) or not any(key.endswith("_ttft_ms") for key in result):
            source.refuse(line, "this is no result of a serving benchmark: it has no mean_ttft_ms")
        info = result["server_info"] if isinstance(result.get("server_info"), dict) else {}
        run = _ClientRun(line, result, "server_info" in result or "mean_e2e_latency_ms" in result)
        # vLLM's sweep adds the server's arguments to the client's keys.
        servers, swept = vllm_cells.of_servers(info), read_settings(result)
        run.features = servers.features + swept.features
        run.is_plain = "speculative_algorithm" in info and not is_on(info["speculative_algorithm"])
        run.cells = swept.cells | servers.cells
        for name, value in vllm_cells.metadata(result).items():
            run.cells[name] = _agreed(name, value, run, source)
        run.cells["checkpoint"] = vllm_cells.checkpoint(result, info)
        run.cells["model"] = result.get("registry_model") or run.cells["checkpoint"]
        yield run


def _agreed(name: str, value: object, run: _ClientRun, source: InputFile) -> object:
    """A key that the user added may not contradict the server's own numbers."""
    own, added = number_at(run.cells, name), number_at({name: value}, name)
    if own is not None and added is not None and own != added and name != "engine_version":
        source.refuse(run.line, f"{name} is {added:g}, but the server's settings give {own:g}")
    return value


def _printed(source: InputFile) -> Iterator[_ClientRun]:
    every = printed_runs(source.text)
    chosen = [every[place] for place in sorted(_chosen(source, len(every)))]
    for printed, above in zip(chosen, surroundings(chosen, source), strict=True):
        asked, result = printed.asked, printed.result
        is_certain = printed.client and printed.client.is_printed
        sent = None if is_certain else asked.pop("num_prompts", None)
        is_sglang = "backend" in result or "total_output_tokens_retokenized" in result
        run = _ClientRun(printed.line, asked | result, is_sglang, *above, fault=printed.fault)
        if "failed" in result or "max_concurrent_requests" in result:
            # A version that prints these also prints a rate and a cap, if it has them.
            run.result |= {"request_rate": "inf", "max_concurrency": None} | result
        if "mean_ttft_ms" not in result and "median_ttft_ms" not in result:
            run.fault = run.fault or "has no TTFT, or is cut short"
        if "failed" not in result and sent:
            failure = vllm_signs.why_it_failed(result | {"num_prompts": sent})
            run.doubt = failure and f"{failure}, if the command above it is its own"
        yield run


def _cells(run: _ClientRun, source: InputFile) -> Cells:
    result = run.result
    statistic = source.given.get("statistic") or run.cells.get("statistic") or "mean"
    measured = {"measured_on": vllm_cells.measured_on(result)} | vllm_cells.lengths(result)
    measured |= vllm_cells.load(result) | vllm_cells.times(result, statistic)
    # The length that was asked for and the mean that was measured seldom agree to the token.
    cells = as_cells(vllm_cells.speculation(result)) | as_cells(run.cells) | as_cells(measured)
    for spread in ("input_tokens_stdev", "output_tokens_stdev"):
        if spread in source.given and spread.replace("tokens_stdev", "lens") not in result:
            cells.pop(spread, None)  # It was worked out, and not measured.
    if run.is_plain and "draft_tokens" in source.given:
        cells.setdefault("draft_tokens", "0")
    return cells


def _unstated(run: _ClientRun, cells: Cells, source: InputFile) -> str:
    """Why its row would pass for a plain run's."""
    for what, column, is_handicap in (*run.features, *vllm_signs.features_of_traffic(run.result)):
        if not column and not is_handicap:
            return f"uses {what}, which no column can state"
        if column and column not in cells and column not in source.given:
            return Phrase("uses {what}, and needs {it}", what=what, it=parameter(column))
    return ""


def _doubts(run: _ClientRun, cells: Cells, source: InputFile) -> Iterator[str]:
    """Why it looks like no plain run. An empty reason is none."""
    result, known = run.result, {**cells, **source.given}
    yield run.doubt
    yield from (
        f"had {each.what}, which no column can state" for each in run.features if each.is_handicap
    )
    yield vllm_signs.why_answers_look_cut(result)
    if not run.is_plain and "draft_tokens" not in known:
        why = vllm_signs.why_it_looks_speculative(result, number_at(known, "output_tokens"))
        yield why and Phrase("{why}; {draft_tokens} states its drafts, or 0", why=why)
    requests = vllm_signs.requests_sent(result) or number_at(result, "completed")
    if "request_rate" in known or "concurrency" in source.given or not requests:
        return
    clients = number_at(cells, "concurrency")
    if not clients and "request_rate" not in result and requests > 1:
        busy = vllm_signs.mean_in_flight(result) or 0
        if busy < _LEAST_BUSY_SHARE * requests:
            yield Phrase("does not state its load; pass {concurrency} or {request_rate}")
    else:
        yield vllm_signs.why_the_load_looks_lower(result, clients or requests, bool(clients))


def _complete(run: _ClientRun, cells: Cells, source: InputFile) -> None:
    """Fill in what follows from the rest, and say so."""
    result, statistic = run.result, cells["statistic"]
    if f"{statistic}_ttft_ms" not in result:
        names = (key.removesuffix("_ttft_ms") for key in result if key.endswith("_ttft_ms"))
        held = ", ".join(name for name in names if name != "std")
        hint = Phrase("choose with {statistic} among {held}", held=held[:200])
        source.refuse(run.line, f"the run has no {statistic}_ttft_ms", hint)
    sent = vllm_signs.requests_sent(result)
    if sent is None and "failed" not in result:
        source.note(
            "a run does not say how many requests it sent, so some may have failed; "
            "SGLang lists them with --output-details"
        )
    if requests := sent or number_at(result, "completed"):
        cells.setdefault("requests", f"{requests:.0f}")
        if not {*cells, *source.given} & {"concurrency", "request_rate"}:
            source.note(
                "a run with no limit sent all its requests at once, so that is its concurrency"
            )
            cells["concurrency"] = f"{requests:.0f}"
    if (
        statistic == "mean"
        and "mean_tpot_ms" not in result
        and (tpot := vllm_cells.tpot_from_latency(result))
    ):
        source.note("a run has no TPOT, so it was worked out from its mean latency and TTFT")
        cells["tpot_ms"] = tpot


IMPORTER = Importer(
    name="vllm-bench",
    summary="Import what vLLM's or SGLang's serving benchmark saves or prints.",
    types=("serving",),
    read=read,
    recognizes=lambda text: '_ttft_ms":' in text or has_printed_runs(text),
    options=(FormatOption("runs", "Only these runs of each file, counted from 1.", "1-6,9"),),
    per_request=frozenset({"ttfts", "itls", "latencies", "start_times", "queue_times", "errors"}),
    used_lines=USED_LINES,
)

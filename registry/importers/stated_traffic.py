"""The lengths, the load and the results that follow from a flat record of a run."""

from collections.abc import Mapping
from decimal import Decimal

from registry.documents.kinds.measurement_rows import SERVING_PERCENTILES
from registry.documents.yaml.nodes import shown
from registry.importers.json_values import number_at
from registry.importers.serving_figures import EVEN, tidy
from registry.importers.serving_headings import PREFILL_POOL
from registry.importers.source import scaled
from registry.importers.stated_runs import UNLIMITED, StatedRun
from registry.importers.vllm_signs import why_answers_look_cut

_TIMES = ("ttft_ms", "tpot_ms", "latency_ms", *SERVING_PERCENTILES)
_NOMINAL_TOLERANCE = 0.1
_ROUNDING, _ALL_REQUESTS = 0.005, 0.95
_WHOLE_RUN = 0.85


def read_traffic(run: StatedRun) -> None:
    _read_lengths(run)
    _read_load(run)
    _read_results(run)


def output_by_times(stated: Mapping[str, str]) -> float | None:
    """The mean length of an output, from a record's mean latency, TTFT and TPOT."""
    latency, ttft, tpot = (number_at(stated.get(f"{t}_ms")) for t in ("latency", "ttft", "tpot"))
    if latency and ttft and tpot and latency > ttft and stated.get("statistic") == "mean":
        return tidy((latency - ttft) / tpot + 1)
    return None


def _read_lengths(run: StatedRun) -> None:
    cells = run.cells
    if (completed := run.number("completed")) and completed > 1:  # A 1 may be a flag.
        run.estimate("requests", completed)
    requests = completed if completed and completed > 1 else _completed(run) or completed
    if requests and requests > 1 and _are_totals(run):
        run.source.note("lengths were totals over the requests, as the throughput shows; divided")
        for side in cells.keys() & {"input_tokens", "output_tokens"}:
            cells[f"total_{side}"] = cells.pop(side)
    for side in ("input_tokens", "output_tokens"):
        if (total := run.number(f"total_{side}")) and requests:
            run.fill(side, total / requests)
        elif f"nominal_{side}" in cells or {f"total_{side}", "completed"} <= cells.keys():
            nominal_text = cells.get(f"nominal_{side}", "")
            # So that an error names the line, and quotes what is no number.
            cells.setdefault(side, "" if number_at(nominal_text) else nominal_text)
    counts = {
        "total_output_tokens": run.number("total_output_tokens"),
        "total_output_tokens_retokenized": run.number("retokenized_tokens"),
    }
    if why := why_answers_look_cut(counts):
        run.doubt = f"it {why}"
    asked, measured = run.number("nominal_output_tokens"), output_by_times(cells)
    is_off = asked and measured and abs(measured / asked - 1) > _NOMINAL_TOLERANCE
    if is_off and not run.number("output_tokens"):
        run.source.note("outputs were not as long as was asked; their times give the length")
        run.estimate("output_tokens", measured)
    # SGLang draws lengths from this share of the nominal one up to all of it.
    ratio = run.number("range_ratio")
    share = (1 + ratio) / 2 if ratio and run.is_sglang() else 1
    for side in ("input_tokens", "output_tokens"):
        if nominal := run.number(f"nominal_{side}"):
            run.estimate(side, nominal * share)
    if (rate := cells.get("hit_rate")) and (prompt := run.number("input_tokens")):
        run.estimate("cached_tokens", prompt * _share(run, rate))


def _are_totals(run: StatedRun) -> bool:
    """Whether the length of an output is all that the run generated."""
    tokens = number_at(run.cells.get("output_tokens"))
    tokens_per_s, seconds = run.number("output_tokens_per_s"), run.number("duration_s")
    if not (tokens and tokens_per_s and seconds):
        return False
    return abs(tokens_per_s * seconds / tokens - 1) < _NOMINAL_TOLERANCE


def _completed(run: StatedRun) -> float | None:
    """Of a record that does not count them. Its rate of requests may have only two decimals."""
    sent, rate, seconds = map(run.number, ("requests", "requests_per_s", "duration_s"))
    if sent and rate and seconds and (rate + _ROUNDING) * seconds < sent * _ALL_REQUESTS:
        run.doubt = "it failed: its throughput and duration leave requests over"
    return sent or (round(rate * seconds) if rate and seconds and rate >= 1 else None)


def _share(run: StatedRun, text: str) -> float:
    number = number_at(text.removesuffix("%").replace(",", "."))
    if number is None or not 0 <= number <= 100:
        run.source.refuse(run.line, f"the cache's hit rate, {shown(text)}, is no share")
    return number / 100 if number > 1 or text.endswith("%") else number


def _read_load(run: StatedRun) -> None:
    cells, requests = run.cells, run.number("requests") or run.number("completed")
    if "cap" in cells:  # Beside its cap, SGLang's `concurrency` is a measured mean.
        cap = "" if UNLIMITED.fullmatch(cells["cap"]) else cells["cap"]
        is_beyond = requests and requests > 1 and (number_at(cap) or 0) > requests
        if not cells.get("concurrency", "").isdigit():
            cells["concurrency"] = f"{requests:g}" if is_beyond else cap
    is_at_once = bool(cells.get("request_rate") and UNLIMITED.fullmatch(cells["request_rate"]))
    if is_at_once:
        cells["request_rate"] = ""
    if cells.get("burstiness", "").lower() in ("inf", "infinity"):
        cells["burstiness"] = str(EVEN)
    if not run.number("request_rate"):
        cells.pop("burstiness", None)
        if requests and not run.number("concurrency") and (is_at_once or _was_one_wave(run)):
            run.source.note("a run sent all its requests at once, so that is its concurrency")
            run.fill("concurrency", requests)


def _was_one_wave(run: StatedRun) -> bool:
    """If a request lasted for nearly the whole run, none can have come much later."""
    ttft, tpot = run.number("ttft_ms") or 0, run.number("tpot_ms") or 0
    mean_ms = ttft + tpot * ((run.number("output_tokens") or 1) - 1)
    longest_ms = max(mean_ms, run.number("ttft_p99_ms") or 0)
    seconds = run.number("duration_s")
    return bool(seconds and _WHOLE_RUN <= longest_ms / 1000 / seconds < 1 / _WHOLE_RUN)


def _read_results(run: StatedRun) -> None:
    if per_chip := run.number("output_per_chip"):
        is_split = run.traits.get(PREFILL_POOL)
        chips = run.number("decode_chips") if is_split else run.number("chips")
        chips = chips or run.product("tp", "dp", "pp", "replicas")
        run.fill("output_tokens_per_s", per_chip * chips)
    if (total := run.number("total_output_tokens")) and (seconds := run.number("duration_s")):
        run.estimate("output_tokens_per_s", total / seconds)
    if _are_seconds(run):
        run.source.note("times under ms were seconds, as the throughput shows; converted")
        for name in run.cells.keys() & _TIMES:
            run.cells[name] = scaled(run.cells[name], Decimal(1000))
    for name in run.cells.keys() & _TIMES:
        if name.startswith("tpot") and run.number("output_tokens") == 1:
            run.cells[name] = ""  # The clients write 0.


def _are_seconds(run: StatedRun) -> bool:
    """By Little's law, a closed loop's throughput gives the time of a request."""
    names = ("tpot_ms", "output_tokens", "concurrency", "output_tokens_per_s")
    tpot, tokens, clients, tokens_per_s = map(run.number, names)
    if not (tpot and tokens and clients and tokens_per_s) or run.number("request_rate"):
        return False
    latency = (run.number("ttft_ms") or 0) + tpot * (tokens - 1)
    return tpot < 1 and 1 / 3 < latency / (clients * tokens / tokens_per_s) < 3

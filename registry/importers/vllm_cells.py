"""A result of vLLM's or SGLang's client, as our columns."""

import math
import re
from statistics import fmean, pstdev
from typing import Any

from registry.documents.kinds.measurement_rows import PERCENTILES, ROW_TYPES
from registry.importers.json_values import at, number_at
from registry.importers.names import part_name, repository_in
from registry.importers.server_settings import Feature, ServerSettings, is_on, read_settings
from registry.importers.serving_figures import EVEN
from registry.importers.vllm_signs import Result

Cells = dict[str, Any]

_SERVING = ROW_TYPES["serving"]
# The clients have keys of these names themselves.
_NO_METADATA = {"model", "concurrency", "request_rate", "burstiness", *_SERVING.results}
_DATE = re.compile(r"(\d{4})(\d\d)(\d\d)-")


def metadata(result: Result) -> Cells:
    """The keys that are named as our columns, as vLLM's --metadata adds them."""
    stated = {
        name: value
        for name in _SERVING.keys.keys() - _NO_METADATA
        if type(value := result.get(name)) in (str, int, float)
        and str(value).lower() not in ("", "none", "null", "auto")
    }
    stated.pop("quantization", None)  # It is the servers' word too, and is read with theirs.
    if "hardware" in stated:
        stated["hardware"] = part_name(str(stated["hardware"])) or stated["hardware"]
    return stated


def of_servers(info: Result) -> ServerSettings:
    """From SGLang's `server_info`. Its router lists the servers of each pool."""
    pools = {role: info.get(role) for role in ("prefill", "decode")}
    if not all(isinstance(pool, list) and pool for pool in pools.values()):
        cells, features = read_settings(info)
        if "decode" in info:
            features.append(Feature("separate prefill and decode servers", "prefill_replicas"))
        version = {"engine_version": info["version"]} if info.get("version") else {}
        return ServerSettings(cells | version | ({"engine": "sglang"} if info else {}), features)
    (prefill, of_prefill), (decode, of_decode) = (_of_pool(info[role]) for role in pools)
    names = ("replicas", "tp", "dp", "ep")
    own = {f"prefill_{name}": prefill[name] for name in names if name in prefill}
    if prefill.get("pp", 1) != decode.get("pp", 1):
        of_prefill.append(Feature("pools with different pipelines"))
    return ServerSettings(decode | own, of_prefill + of_decode)


def _of_pool(servers: list[Any]) -> ServerSettings:
    first, *others = (of_servers(each if isinstance(each, dict) else {}) for each in servers)
    unlike = [Feature("unlike servers in one pool")] if others.count(first) < len(others) else []
    replicas = len(servers) * first.cells.get("replicas", 1)
    return ServerSettings(first.cells | {"replicas": replicas}, first.features + unlike)


def checkpoint(result: Result, info: Result) -> str | None:
    """The name of what was served, which may say its format."""
    pool = info.get("decode")
    server = pool[0] if isinstance(pool, list) and pool else info
    name = at(server, "model_path") or result.get("model_id") or result.get("model")
    path = str(name)[:1000]
    return repository_in(path) or path if is_on(name) else None


def measured_on(result: Result) -> str | None:
    day = _DATE.match(str(result.get("date")))
    return day and "-".join(day.groups())


def lengths(result: Result) -> Cells:
    if not (completed := number_at(result, "completed")):
        return {}
    cells: Cells = {"requests": f"{completed:.0f}", "cached_tokens": _cached(result, completed)}
    for side in ("input", "output"):
        if (total := number_at(result, f"total_{side}_tokens")) is not None:
            cells[f"{side}_tokens"] = total / completed
            cells[f"{side}_tokens_stdev"] = _spread(result, side, completed, total / completed)
    return cells


def _of_each_request(result: Result, key: str, completed: float) -> list[int] | None:
    listed = result.get(key)
    is_whole = isinstance(listed, list) and len(listed) == completed
    return (
        listed
        if is_whole and all(type(n) is int and abs(n) < 2**53 for n in listed or ())
        else None
    )


def _cached(result: Result, completed: float) -> float | None:
    report = result.get("cache_report", result)
    if (total := number_at(report, "total_cached_tokens")) is not None:
        return total / completed
    percent, prompts = (
        number_at(report, "cache_hit_rate_pct"),
        number_at(result, "total_input_tokens"),
    )
    if percent is not None and prompts:
        return percent * prompts / 100 / completed
    listed = _of_each_request(result, "cached_tokens", completed)
    return (listed and fmean(listed)) or None


def _spread(result: Result, side: str, completed: float, mean: float) -> float | None:
    """Of the listed lengths, or else of the range that random ones were drawn from."""
    if listed := _of_each_request(result, f"{side}_lens", completed):
        return round(pstdev(listed), 3)
    asked, ratio = number_at(result, f"random_{side}_len"), number_at(result, "random_range_ratio")
    is_random = str(result.get("dataset_name")).startswith("random")
    if not is_random or not asked or ratio is None or not 0 <= ratio <= 1:
        return None
    # SGLang draws from rL to L, and vLLM from (1 - r)L to (1 + r)L. The mean tells which it was.
    ranges = ((ratio * asked, asked), ((1 - ratio) * asked, (1 + ratio) * asked))
    least, most = min(ranges, key=lambda ends: abs(fmean(ends) - mean))
    stdev = (most - least) / math.sqrt(12)
    fits = abs((least + most) / 2 - mean) <= 3 * stdev / math.sqrt(completed) + 0.05 * mean
    return round(stdev, 3) if fits else None


def speculation(result: Result) -> Cells:
    steps, drafts = (number_at(result, f"spec_decode_{n}") for n in ("num_drafts", "draft_tokens"))
    positions = result.get("spec_decode_per_position_acceptance_rates")
    most = len(positions) if isinstance(positions, list) else 0
    accepted = ("spec_decode_acceptance_length", "accept_length")
    return {
        # A sequence that is about to end drafts fewer.
        "draft_tokens": most or (math.ceil(drafts / steps - 0.01) if steps and drafts else None),
        "accepted_tokens": next(filter(None, (number_at(result, key) for key in accepted)), None),
    }


def load(result: Result) -> Cells:
    """SGLang's own `concurrency` is a measured mean, and not the load that was offered."""
    rate, cap = result.get("request_rate"), result.get("max_concurrency")
    requests = number_at(result, "num_prompts") or number_at(result, "completed")
    if requests and (number_at(result, "max_concurrency") or 0) > requests:
        cap = f"{requests:.0f}"
    cells = {"concurrency": cap if is_on(cap) else None}
    if rate is None or is_unlimited(rate):
        return cells
    burstiness = result.get("burstiness")
    shape = EVEN if is_unlimited(burstiness) else burstiness
    return cells | {"request_rate": rate, "burstiness": shape}


def is_unlimited(rate: object) -> bool:
    return str(rate).lower() in ("inf", "infinity", "1e999")


def times(result: Result, statistic: str) -> Cells:
    def time(name: str, *statistics: str) -> Any:
        keys = (f"{each}_{name}_ms" for each in statistics)
        # An output of one token has a TPOT of 0.
        return next((result[k] for k in keys if k in result and number_at(result, k) != 0), None)

    cells = {"statistic": statistic, "output_tokens_per_s": result.get("output_throughput")}
    for name in ("ttft", "tpot"):
        cells[f"{name}_ms"] = time(name, statistic)
        for n in PERCENTILES:
            cells[f"{name}_p{n}_ms"] = time(name, f"p{n}", *(["median"] if n == 50 else []))
    return cells


def tpot_from_latency(result: Result) -> float | None:
    """Some versions of SGLang print no TPOT. This one weighs each request by its tokens."""
    keys = ("mean_e2el_ms", "mean_ttft_ms", "total_output_tokens", "completed")
    latency, ttft, outputs, completed = (number_at(result, key) for key in keys)
    if latency and ttft and outputs and completed and latency > ttft and outputs > completed:
        return round((latency - ttft) / (outputs / completed - 1), 3)
    return None

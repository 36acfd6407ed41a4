"""The columns of each type of measurement."""

from dataclasses import dataclass
from datetime import date
from itertools import pairwise
from typing import Any

from registry.documents.keys.records import key
from registry.documents.keys.scalars import BadValue, Choice, Integer, Number, Pattern, Schema
from registry.documents.kinds.run_fields import (
    RUN_RULES,
    RunFields,
    as_in_a_run,
    experts_divide_the_chips,
)
from registry.documents.table.columns import CellText, RowType
from registry.documents.yaml.nodes import Checker, Node, shown

OPERATIONS = (
    *("all_reduce", "all_gather", "reduce_scatter", "all_to_all", "broadcast", "reduce"),
    *("gather", "scatter", "sendrecv", "hypercube"),
)
PERCENTILES = (50, 90, 99)
SERVING_PERCENTILES = tuple(f"{time}_p{n}_ms" for time in ("ttft", "tpot") for n in PERCENTILES)
SERVING_RESULTS = ("ttft_ms", "tpot_ms", "output_tokens_per_s", *SERVING_PERCENTILES)
MEMORY_RESULTS = ("weight_bytes", "kv_tokens", "kv_cache_bytes")
SERVING_LOADS = ("concurrency", "request_rate")

_PART = "The part's name, as in hardware/."
_OVER_REQUESTS = "A percentile over requests."


class _DayOrMonth(Pattern):
    def read(self, node: Node, key: str, check: Checker) -> Any:
        if (text := super().read(node, key, check)) is None:
            return None
        try:
            date.fromisoformat(f"{text}-01"[:10])
        except ValueError:
            raise BadValue(f"is {shown(text)}, which is not in the calendar") from None
        return text


class _Percentile(Integer):
    def read(self, node: Node, key: str, check: Checker) -> Any:
        if (number := super().read(node, key, check)) not in PERCENTILES:
            raise BadValue(f"must be 50, 90 or 99, not {shown(node)}")
        return number

    def schema(self) -> Schema:
        return {"enum": list(PERCENTILES)}


PERCENTILE = _Percentile()
DATE = _DayOrMonth(r"[0-9]{4}-[0-9]{2}(-[0-9]{2})?", "a date as 2026-03-17, or a month as 2026-03")
_STATISTIC = Pattern(r"mean|median|p[0-9]{1,2}(\.[0-9]+)?", "mean, median or a percentile as p99")


def _time(description: str) -> Any:
    return key(Number(), description, unit="ms", default=None)


@dataclass(frozen=True, kw_only=True)
class MeasuredRow:
    row: int
    """Its place in its measurement, from 1."""


@dataclass(frozen=True, kw_only=True)
class ServingRow(RunFields, MeasuredRow):
    """One benchmark run of an inference server."""

    engine_version: str | None = key(CellText(), "The server's version.", default=None)
    ttft_ms: float | None = _time("Time to the first token.")
    tpot_ms: float | None = _time("Time for each later token.")
    output_tokens_per_s: float | None = key(
        Number(), "The output of all replicas.", unit="tokens/s", default=None
    )
    statistic: str | None = key(
        _STATISTIC, "What ttft_ms and tpot_ms are: mean, median, or as p99.", default=None
    )
    measured_on: str | None = key(DATE, "The day or month of the run.", default=None)
    ttft_p50_ms: float | None = _time(_OVER_REQUESTS)
    ttft_p90_ms: float | None = _time(_OVER_REQUESTS)
    ttft_p99_ms: float | None = _time(_OVER_REQUESTS)
    tpot_p50_ms: float | None = _time(_OVER_REQUESTS)
    tpot_p90_ms: float | None = _time(_OVER_REQUESTS)
    tpot_p99_ms: float | None = _time(_OVER_REQUESTS)
    plan: str | None = key(CellText(), "The plan that the run was made to prove.", default=None)
    tpot_limit_ms: float | None = _time("That plan's limit.")
    ttft_limit_ms: float | None = _time("That plan's limit.")
    limit_percentile: int | None = key(
        PERCENTILE, "What the limits are on: 50, 90 or 99. Empty means the mean.", default=None
    )
    plan_load: float | None = key(
        Number(), "The rate, or else the clients, that the plan puts on these chips.", default=None
    )


@dataclass(frozen=True, kw_only=True)
class MemoryRow(MeasuredRow):
    """What an inference server said of its memory when it started."""

    model: str = as_in_a_run("model")
    hardware: str = as_in_a_run("hardware")
    engine: str | None = as_in_a_run("engine")
    engine_version: str | None = key(CellText(), "The server's version.", default=None)
    quantization: str | None = as_in_a_run("quantization")
    kv_dtype: str | None = as_in_a_run("kv_dtype")
    tp: int = as_in_a_run("tp")
    pp: int = as_in_a_run("pp")
    memory_fraction: float | None = as_in_a_run("memory_fraction")
    max_model_len: int | None = key(
        Integer(), "The longest sequence allowed.", unit="tokens", default=None
    )
    weight_bytes: int | None = key(
        Integer(), "The weights on one chip.", unit="bytes", default=None
    )
    kv_tokens: int | None = key(
        Integer(), "What one scheduler's KV cache holds.", unit="tokens", default=None
    )
    kv_cache_bytes: int | None = key(
        Integer(), "The KV cache on one chip.", unit="bytes", default=None
    )
    max_num_batched_tokens: int | None = as_in_a_run("max_num_batched_tokens")
    max_num_seqs: int | None = as_in_a_run("max_num_seqs")
    dp: int = as_in_a_run("dp")
    ep: int = as_in_a_run("ep")


@dataclass(frozen=True, kw_only=True)
class CollectiveRow(MeasuredRow):
    """The time of one collective operation at one size."""

    hardware: str = key(CellText(), _PART)
    fabric: str | None = key(
        CellText(), "The network between nodes, as in networks/.", default=None
    )
    operation: str = key(Choice(OPERATIONS), "The collective.")
    dtype: str = key(CellText(), "The elements' format, such as fp16.")
    ranks: int = key(Integer(), "The chips that take part.")
    nodes: int | None = key(Integer(), "The nodes that hold them, if known.", default=None)
    bytes: int = key(Integer(), "The size, as nccl-tests counts it.", unit="bytes")
    time_us: float = key(Number(), "The time of one operation.", unit="µs")
    kernel: str | None = key(CellText(), "The implementation, such as nccl.", default=None)


@dataclass(frozen=True, kw_only=True)
class GemmRow(MeasuredRow):
    """The time to multiply an m × k matrix by a k × n one."""

    hardware: str = key(CellText(), _PART)
    dtype: str = key(CellText(), "The weights' format, such as bf16 or fp8.")
    m: int = key(Integer(), "The input's rows.", unit="tokens")
    n: int = key(Integer(), "The output's width.")
    k: int = key(Integer(), "The input's width.")
    time_us: float = key(Number(), "The time of one multiplication.", unit="µs")
    kernel: str | None = key(CellText(), "The implementation.", default=None)


def _has_a_load(concurrency: int | None, request_rate: float | None) -> str | None:
    if concurrency or request_rate:
        return None
    return "the row has no load; give concurrency or request_rate"


def _has_a_result(
    ttft_ms: float | None,
    tpot_ms: float | None,
    output_tokens_per_s: float | None,
    ttft_p50_ms: float | None,
    ttft_p90_ms: float | None,
    ttft_p99_ms: float | None,
    tpot_p50_ms: float | None,
    tpot_p90_ms: float | None,
    tpot_p99_ms: float | None,
) -> str | None:
    if ttft_ms or tpot_ms or output_tokens_per_s:
        return None
    if ttft_p50_ms or ttft_p90_ms or ttft_p99_ms or tpot_p50_ms or tpot_p90_ms or tpot_p99_ms:
        return None
    return "the row has no result; give ttft_ms, tpot_ms, a percentile or output_tokens_per_s"


def _ttft_rises(ttft_p50_ms: Any, ttft_p90_ms: Any, ttft_p99_ms: Any) -> str | None:
    return _why_not_rising("ttft", ttft_p50_ms, ttft_p90_ms, ttft_p99_ms)


def _tpot_rises(tpot_p50_ms: Any, tpot_p90_ms: Any, tpot_p99_ms: Any) -> str | None:
    return _why_not_rising("tpot", tpot_p50_ms, tpot_p90_ms, tpot_p99_ms)


def _why_not_rising(time: str, *times: float | None) -> str | None:
    stated = [(f"{time}_p{n}_ms", ms) for n, ms in zip(PERCENTILES, times, strict=True) if ms]
    for (lower, lower_ms), (higher, higher_ms) in pairwise(stated):
        if lower_ms > higher_ms:
            return f"{lower} ({lower_ms:g}) is above {higher} ({higher_ms:g}); are they swapped?"
    return None


def _percentile_has_a_limit(
    limit_percentile: int | None, tpot_limit_ms: float | None, ttft_limit_ms: float | None
) -> str | None:
    if limit_percentile and not (tpot_limit_ms or ttft_limit_ms):
        return "limit_percentile has no limit; give tpot_limit_ms or ttft_limit_ms"
    return None


def _has_a_size(weight_bytes: int | None, kv_tokens: int | None) -> str | None:
    if weight_bytes or kv_tokens:
        return None
    return "the row has no result; give weight_bytes or kv_tokens"


def _nodes_within_ranks(nodes: int | None, ranks: int) -> str | None:
    return f"nodes ({nodes}) is above ranks ({ranks})" if nodes and nodes > ranks else None


_SERVING_ORDER = """
    model hardware engine engine_version quantization kv_dtype tp dp ep input_tokens output_tokens
    concurrency request_rate ttft_ms tpot_ms output_tokens_per_s statistic measured_on
    pp replicas prefill_replicas prefill_tp prefill_dp prefill_ep fabric
    max_num_seqs max_num_batched_tokens memory_fraction input_tokens_stdev output_tokens_stdev
    cached_tokens offload draft_tokens accepted_tokens burstiness requests
    ttft_p50_ms ttft_p90_ms ttft_p99_ms tpot_p50_ms tpot_p90_ms tpot_p99_ms
    plan tpot_limit_ms ttft_limit_ms limit_percentile plan_load
"""
ROW_TYPES = {
    "serving": RowType(
        ServingRow,
        SERVING_RESULTS,
        (_has_a_load, _has_a_result, *RUN_RULES, _ttft_rises, _tpot_rises, _percentile_has_a_limit),
        order=_SERVING_ORDER,
        implied=("pp", "replicas"),
    ),
    "collective": RowType(CollectiveRow, ("time_us",), [_nodes_within_ranks]),
    "gemm": RowType(GemmRow, ("time_us",)),
    "memory": RowType(MemoryRow, MEMORY_RESULTS, [_has_a_size, experts_divide_the_chips]),
}

"""The columns of each type of measurement."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from registry.documents.keys.records import key
from registry.documents.keys.scalars import BadValue, Choice, Integer, Number, Pattern
from registry.documents.table.columns import Fault, Label, RowType
from registry.documents.yaml.nodes import Checker, Node, shown

OPERATIONS = (
    *("all_reduce", "all_gather", "reduce_scatter", "all_to_all", "broadcast", "reduce"),
    *("gather", "scatter", "sendrecv", "hypercube"),
)
SERVING_RESULTS = ("ttft_ms", "tpot_ms", "output_tokens_per_s")
SERVING_LOADS = ("concurrency", "request_rate")

_PART = "The part's name, as in hardware/."


class _DayOrMonth(Pattern):
    def read(self, node: Node, key: str, check: Checker) -> Any:
        if (text := super().read(node, key, check)) is None:
            return None
        try:
            date.fromisoformat(f"{text}-01"[:10])
        except ValueError:
            raise BadValue(f"is {shown(text)}, which is not in the calendar") from None
        return text


DATE = _DayOrMonth(r"[0-9]{4}-[0-9]{2}(-[0-9]{2})?", "a date as 2026-03-17, or a month as 2026-03")
_STATISTIC = Pattern(r"mean|median|p[0-9]{1,2}(\.[0-9]+)?", "mean, median or a percentile as p99")


@dataclass(frozen=True, kw_only=True)
class MeasuredRow:
    row: int
    """Its place in its measurement, from 1."""


@dataclass(frozen=True, kw_only=True)
class ServingRow(MeasuredRow):
    """One benchmark run of an inference server."""

    model: str = key(Label(), "The model's name, as in models/.")
    hardware: str = key(Label(), _PART)
    engine: str | None = key(Label(), "The server, such as vllm.", default=None)
    engine_version: str | None = key(Label(), "Its version.", default=None)
    quantization: str | None = key(
        Label(), "The weights' format. Empty means the checkpoint as stored.", default=None
    )
    kv_dtype: str | None = key(Label(), "The KV cache's format.", default=None)
    tp: int = key(Integer(), "The tensor-parallel width. The layout has tp × dp chips.")
    dp: int = key(
        Integer(), "Replicas, or a mixture's copies of the attention. Empty means 1.", default=1
    )
    ep: int = key(Integer(), "A mixture's groups of experts. Empty means 1.", default=1)
    input_tokens: float = key(Number(), "The mean length of a prompt.", unit="tokens")
    output_tokens: float = key(Number(), "The mean length of an output.", unit="tokens")
    concurrency: int | None = key(
        Integer(), "The most requests in flight, on all the chips.", default=None
    )
    request_rate: float | None = key(
        Number(), "The rate of arrivals. Empty means no limit.", unit="requests/s", default=None
    )
    ttft_ms: float | None = key(Number(), "Time to the first token.", unit="ms", default=None)
    tpot_ms: float | None = key(Number(), "Time for each later token.", unit="ms", default=None)
    output_tokens_per_s: float | None = key(
        Number(), "The output of all the chips.", unit="tokens/s", default=None
    )
    statistic: str | None = key(
        _STATISTIC, "What the two times are: mean, median, or a percentile as p99.", default=None
    )
    measured_on: str | None = key(DATE, "The day or month of the run.", default=None)


@dataclass(frozen=True, kw_only=True)
class CollectiveRow(MeasuredRow):
    """The time of one collective operation at one size."""

    hardware: str = key(Label(), _PART)
    fabric: str | None = key(Label(), "The network between nodes, as in networks/.", default=None)
    operation: str = key(Choice(OPERATIONS), "The collective.")
    dtype: str = key(Label(), "The elements' format, such as fp16.")
    ranks: int = key(Integer(), "The chips that take part.")
    nodes: int | None = key(Integer(), "The nodes that hold them, if known.", default=None)
    bytes: int = key(Integer(), "The size, as nccl-tests counts it.", unit="bytes")
    time_us: float = key(Number(), "The time of one operation.", unit="µs")
    kernel: str | None = key(Label(), "The implementation, such as nccl.", default=None)


@dataclass(frozen=True, kw_only=True)
class GemmRow(MeasuredRow):
    """The time to multiply an m × k matrix by a k × n one."""

    hardware: str = key(Label(), _PART)
    dtype: str = key(Label(), "The weights' format, such as bf16 or fp8.")
    m: int = key(Integer(), "The input's rows.", unit="tokens")
    n: int = key(Integer(), "The output's width.")
    k: int = key(Integer(), "The input's width.")
    time_us: float = key(Number(), "The time of one multiplication.", unit="µs")
    kernel: str | None = key(Label(), "The implementation.", default=None)


def _check_serving(columns: Mapping[str, Sequence[Any]]) -> Iterator[Fault]:
    for what, names in (("load", SERVING_LOADS), ("result", SERVING_RESULTS)):
        for row, cells in enumerate(zip(*(columns[name] for name in names), strict=True)):
            if not any(cells):
                yield Fault(row, names[0], f"the row has no {what}; give {' or '.join(names)}")
    for row, (tp, dp, ep) in enumerate(
        zip(*map(columns.__getitem__, ("tp", "dp", "ep")), strict=True)
    ):
        if ep != 1 and _are_counts(tp, dp, ep) and tp * dp % ep:
            yield Fault(row, "ep", f"ep ({ep}) must divide the {tp * dp} chips of tp × dp")


def _check_collective(columns: Mapping[str, Sequence[Any]]) -> Iterator[Fault]:
    for row, (ranks, nodes) in enumerate(zip(columns["ranks"], columns["nodes"], strict=True)):
        if nodes != 1 and _are_counts(ranks, nodes) and nodes > ranks:
            yield Fault(row, "nodes", f"nodes ({nodes}) is above ranks ({ranks})")


def _are_counts(*cells: object) -> bool:
    return all(isinstance(cell, int) for cell in cells)


ROW_TYPES = {
    "serving": RowType(ServingRow, SERVING_RESULTS, _check_serving),
    "collective": RowType(CollectiveRow, ("time_us",), _check_collective),
    "gemm": RowType(GemmRow, ("time_us",)),
}

"""A scenario's `workload`: a shape from the catalog, a trace or a replay."""

from collections.abc import Mapping
from dataclasses import dataclass

from registry.documents.keys.containers import MapOf, Unchecked
from registry.documents.keys.records import Draft, Record, key
from registry.documents.keys.scalars import Choice, Integer, Name, Pattern, Text
from registry.documents.kinds.runs.values import AMOUNT, COUNT, FRACTION
from registry.documents.kinds.workload import CATEGORY, REPLAY, THINKING

_TIME_UNITS = ("ns", "nanoseconds", "us", "microseconds", "ms", "milliseconds", "s", "seconds")
_KEPT = "Kept as it is, unchecked."


@dataclass(frozen=True, kw_only=True)
class TraceServer:
    type: str | None = key(Text(), "The engine that served the trace.", default=None)
    model: str | None = key(Text(), "The model that it served.", default=None)
    tensor_parallel: int | None = key(COUNT, "Its tensor-parallel size.", default=None)
    max_num_seqs: int | None = key(COUNT, "Its largest batch.", default=None)
    block_size: int | None = key(COUNT, "Its cache block.", unit="tokens", default=None)
    max_model_len: int | None = key(COUNT, "Its longest sequence.", unit="tokens", default=None)
    gpu_memory_utilization: float | None = key(FRACTION, "Its share of memory.", default=None)


@dataclass(frozen=True, kw_only=True)
class LatencyTargets:
    ttft_ms: float | None = key(AMOUNT, "Time to the first token.", unit="ms", default=None)
    itl_ms: float | None = key(AMOUNT, "Time between tokens.", unit="ms", default=None)
    e2e_ms: float | None = key(AMOUNT, "Time to the last token.", unit="ms", default=None)


def _check_targets(targets: Draft) -> None:
    if not targets.values and not targets.refused:
        targets.error("ttft_ms", "a class needs ttft_ms, itl_ms or e2e_ms above 0")


@dataclass(frozen=True, kw_only=True)
class TraceHeader:
    trace_version: int = key(Integer(), "The version of the trace's format.")
    time_unit: str = key(Choice(_TIME_UNITS, guesses=False), "The unit of the trace's times.")
    mode: str = key(Choice(("real", "generated", "replayed", "converted")), "How it was made.")
    workload_seed: int | None = key(Integer("allowed"), "Its seed; 0 is one.", default=None)
    server: TraceServer | None = key(Record(TraceServer), "What served it.", default=None)
    goodput_slo_targets: Mapping[str, LatencyTargets] = key(
        MapOf(Record(LatencyTargets, rules=_check_targets)),
        "Latency targets, by class of request.",
        default={},
    )


@dataclass(frozen=True, kw_only=True)
class TokenBlocks:
    path: str = key(Text(), "The file's path.")
    sha256: str = key(Pattern("[0-9a-f]{64}", "64 lower-case hex digits"), "Its SHA-256.")


@dataclass(frozen=True, kw_only=True)
class Trace:
    data: str = key(Text(), "The path of the requests' CSV file, which is not read.")
    sha256: str | None = key(
        Pattern("[0-9a-fA-F]{64}", "64 hex digits"), "That file's SHA-256.", default=None
    )
    rows: int | None = key(COUNT, "That file's rows.", default=None)
    token_blocks: TokenBlocks | None = key(Record(TokenBlocks), "The tokens' file.", default=None)
    category: str | None = key(CATEGORY, "The sort of traffic.", default=None)
    thinking: str | None = key(THINKING, "Whether the model reasons.", default=None)
    acceptance: str | None = key(Unchecked(), _KEPT, default=None)
    routing: str | None = key(Unchecked(), _KEPT, default=None)
    header: TraceHeader = key(Record(TraceHeader), "How to read the trace.")


@dataclass(frozen=True, kw_only=True)
class Traffic:
    """Exactly one of the three. `replay` is YAML text."""

    shape: str | None = key(Name(), "A workload of the catalog.", default=None)
    trace: Trace | None = key(Record(Trace), "Recorded requests.", default=None)
    replay: str | None = key(REPLAY, f"A replayed corpus. {_KEPT}", default=None)

    @property
    def form(self) -> str:
        return "shape" if self.shape else "trace" if self.trace else "replay"


def _check_one_form(traffic: Draft) -> None:
    stated = [name for name in TRAFFIC.keys if not traffic.lacks(name)]
    if len(stated) != 1:
        found = " and ".join(stated) or "none"
        message = f"workload needs exactly one of shape, trace and replay, and has {found}"
        traffic.error(stated[-1] if stated else "shape", message)


TRAFFIC: Record = Record(Traffic, rules=_check_one_form)

"""Saved plans: `plans/NAME.yaml`. The keys are the options of `calc plan`."""

from dataclasses import dataclass
from typing import Any, ClassVar

from registry.documents import limits, vocabulary
from registry.documents.keys.containers import ListOf
from registry.documents.keys.records import Draft, Key, Record, key, keys_of
from registry.documents.keys.scalars import Choice, Integer, Name, Number, Text
from registry.documents.kind import Entity, OneFileKind
from registry.documents.kinds.measurement_rows import PERCENTILE
from registry.documents.kinds.run_fields import as_in_a_run, conflicts
from registry.documents.kinds.runs.values import Bounded
from registry.documents.recognition import by_kind
from registry.documents.yaml.nodes import shown
from registry.phrases import worded

KIND = "Plan"
RUN_FIELDS = {
    "input": "input_tokens",
    "output": "output_tokens",
    "input_stdev": "input_tokens_stdev",
    "output_stdev": "output_tokens_stdev",
    "rate": "request_rate",
}
"""The keys whose field of a run has another name."""

_KEYS = {field: name for name, field in RUN_FIELDS.items()}
_DTYPE = Choice(vocabulary.DTYPES)
_NAMES = ListOf(Name(), may_be_empty=True)
_LENGTH = Bounded(Number("allowed"), 1, limits.CONTEXT_TOKENS // 2)
_CLIENTS = Bounded(Integer("allowed"), 1, limits.BATCH)
_MILLISECONDS = Bounded(Number("allowed"), 1e-3, 1e9)


@dataclass(frozen=True, kw_only=True)
class SavedPlan(Entity):
    """A question for `calc plan`, kept so that a change to its answer is noticed."""

    kind: str = key(Choice((KIND,)), "Tells this file from other people's in the folder.")
    description: str | None = key(Text(), "What the plan is for.", default=None)

    model: str = as_in_a_run("model")
    dtype: str | None = key(_DTYPE, "The format of every weight.", default=None)
    quantization: str | None = as_in_a_run("quantization", Choice(vocabulary.QUANTIZATIONS))
    kv_dtype: str | None = as_in_a_run("kv_dtype", _DTYPE)
    engine: str | None = as_in_a_run("engine")
    memory_fraction: float | None = as_in_a_run(
        "memory_fraction", Bounded(Number("allowed"), 0.001, 1)
    )
    max_num_seqs: int | None = as_in_a_run("max_num_seqs", _CLIENTS)
    max_num_batched_tokens: int | None = as_in_a_run(
        "max_num_batched_tokens", Bounded(Integer("allowed"), 1, limits.CONTEXT_TOKENS // 2)
    )
    fabric: str | None = as_in_a_run("fabric")
    gpus_per_node: int | None = key(
        Bounded(Integer("allowed"), 1, limits.CHIPS), "Chips in a node.", default=None
    )

    input: float | None = as_in_a_run("input_tokens", _LENGTH, optional=True)
    output: float | None = as_in_a_run("output_tokens", _LENGTH, optional=True)
    input_stdev: float | None = as_in_a_run("input_tokens_stdev")
    output_stdev: float | None = as_in_a_run("output_tokens_stdev")
    workload: str | None = key(Name(), "The workload that gives the lengths.", default=None)
    cached_tokens: float | None = as_in_a_run("cached_tokens")
    offload: str | None = as_in_a_run("offload")
    draft_tokens: int | None = as_in_a_run("draft_tokens")
    accepted_tokens: float | None = as_in_a_run("accepted_tokens")
    rate: float | None = as_in_a_run("request_rate", Bounded(Number("allowed"), 1e-6, 1e9))
    concurrency: int | None = as_in_a_run("concurrency", _CLIENTS)
    burstiness: float | None = as_in_a_run("burstiness")
    requests: int | None = as_in_a_run("requests")

    tpot_ms: float = key(_MILLISECONDS, "The limit on the time per output token.", unit="ms")
    ttft_ms: float | None = key(
        _MILLISECONDS, "The limit on the time to the first token.", unit="ms", default=None
    )
    percentile: int | None = key(
        PERCENTILE, "50, 90 or 99: what the limits are on, if not the means.", default=None
    )
    confidence: float | None = key(
        Bounded(Number("allowed"), 0.5, 0.999),
        "The probability that a real run meets the limits.",
        default=None,
    )
    disaggregate: str | None = key(
        Choice(("auto", "never", "always")), "Whether plans may have a prefill pool.", default=None
    )
    like: str | None = key(Name(), "The part whose serving terms others borrow.", default=None)
    parts: tuple[str, ...] = key(_NAMES, "Only these parts.", default=())
    prices: str | None = key(Name(), "The price list to rank by.", default=None)
    sets: tuple[str, ...] = key(_NAMES, "Only these coefficient sets, in order.", default=())
    prefer: str | None = key(
        Choice(vocabulary.PREFERENCES), "Which of the entries that apply wins.", default=None
    )

    @property
    def options(self) -> dict[str, Any]:
        """What it states, as keywords of `calc.plan`."""
        stated = {name: getattr(self, name) for name in OPTIONS}
        return {name: value for name, value in stated.items() if value not in (None, ())}


OPTIONS = tuple(k.name for k in keys_of(SavedPlan) if k.name not in ("kind", "description"))


def _check_plan(plan: Draft) -> None:
    stated = {*plan.values, *plan.refused}
    if {"dtype", "quantization"} <= stated:
        plan.error("dtype", "dtype and quantization both set the weights' format; keep one")
    if len(stated & {"rate", "concurrency"}) != 1:
        plan.error("rate", "give the load as rate or as concurrency, and not as both")
    if "workload" in stated:
        for name in sorted(stated & {"input", "output", "input_stdev", "output_stdev"}):
            plan.error(name, f"workload sets {name}; keep one of them")
    elif not {"input", "output"} <= stated:
        plan.error("input", "give both input and output, or a workload")
    if not plan.refused:
        _check_as_a_run(plan)


def _check_as_a_run(plan: Draft) -> None:
    def spelled(field: str) -> str:
        return _KEYS.get(field, field)

    run = {RUN_FIELDS.get(name, name): value for name, value in plan.values.items()}
    for field, reason in conflicts(run):
        # A workload may give the cached tokens that are loaded.
        if field != "offload" or "workload" not in run or "cached_tokens" in run:
            plan.error(spelled(field), worded(reason, spelled))


def _check_name(name: str, plan: Draft) -> None:
    if (stated := plan.values.get("name", name)) != name:
        plan.error("name", f"name is {shown(stated)}, but the file names the plan {name!r}")


class _PlanKind(OneFileKind):
    summary: ClassVar[str] = "{model} within {tpot_ms} ms per token"


_KIND_KEY, *_OTHER_KEYS = keys_of(SavedPlan)
_NAME_KEY = Key("name", "name", Name(), "The file's name without its extension.")
PLAN = _PlanKind(
    "plan",
    "plans",
    "plans/NAME.yaml",
    Record(SavedPlan, [_KIND_KEY, _NAME_KEY, *_OTHER_KEYS], rules=_check_plan, takes_notes=True),
    _check_name,
    recognize=by_kind(KIND),
)

"""What a serving run is. A request, a measured row and a saved plan all take these fields."""

from collections.abc import Iterator, Mapping
from dataclasses import MISSING, dataclass, fields
from inspect import signature
from typing import Any

from registry.documents.keys.records import key
from registry.documents.keys.scalars import Integer, Number, ValueType
from registry.documents.kinds.runs.values import Bounded
from registry.documents.table.columns import CellText, Rule
from registry.phrases import Phrase

_TOKENS_FROM_ZERO = Bounded(Number("allowed"))


@dataclass(frozen=True, kw_only=True)
class RunFields:
    """A model on some chips, under one engine and one load."""

    model: str = key(CellText(), "The model's name, as in models/.")
    hardware: str = key(CellText(), "The part's name, as in hardware/.")
    engine: str | None = key(CellText(), "The server, such as vllm.", default=None)
    quantization: str | None = key(
        CellText(), "The weights' format, if not the checkpoint's.", default=None
    )
    kv_dtype: str | None = key(CellText(), "The KV cache's format.", default=None)

    tp: int = key(Integer(), "The tensor-parallel width. A replica has tp × dp × pp chips.")
    dp: int = key(Integer(), "Copies of a dense model, or of a mixture's attention.", default=1)
    ep: int = key(Integer(), "A mixture's groups of experts.", default=1)
    pp: int = key(Integer(), "Pipeline stages.", default=1)
    replicas: int = key(Integer(), "Whole copies of the layout behind one router.", default=1)
    prefill_replicas: int | None = key(
        Integer(), "Replicas that only prefill. The others then only decode.", default=None
    )
    prefill_tp: int | None = key(Integer(), "The prefill pool's tp.", default=None)
    prefill_dp: int | None = key(Integer(), "The prefill pool's dp.", default=None)
    prefill_ep: int | None = key(Integer(), "The prefill pool's ep.", default=None)
    fabric: str | None = key(
        CellText(), "The network between nodes, as in networks/.", default=None
    )

    max_num_seqs: int | None = key(
        Integer(), "The most requests in a step, if not the engine's default.", default=None
    )
    max_num_batched_tokens: int | None = key(
        Integer(), "The most tokens in a step, if not the engine's default.", default=None
    )
    memory_fraction: float | None = key(
        Bounded(Number(), most=1), "The share of memory that the engine takes.", default=None
    )

    input_tokens: float = key(Number(), "The mean length of a prompt.", unit="tokens")
    output_tokens: float = key(Number(), "The mean length of an output.", unit="tokens")
    input_tokens_stdev: float | None = key(
        _TOKENS_FROM_ZERO, "The prompts' standard deviation.", unit="tokens", default=None
    )
    output_tokens_stdev: float | None = key(
        _TOKENS_FROM_ZERO, "The outputs' standard deviation.", unit="tokens", default=None
    )
    cached_tokens: float | None = key(
        _TOKENS_FROM_ZERO,
        "The mean part of a prompt that is found in the prefix cache.",
        unit="tokens",
        default=None,
    )
    offload: str | None = key(
        CellText(), "The storage class that cached tokens are loaded from.", default=None
    )
    draft_tokens: int | None = key(
        Bounded(Integer("allowed")), "Drafts in a step; 0 is no speculation.", default=None
    )
    accepted_tokens: float | None = key(
        Bounded(Number("allowed"), least=1),
        "The mean tokens that a step yields, from 1 to the drafts plus 1.",
        default=None,
    )

    concurrency: int | None = key(
        Integer(), "The most requests in flight, on all replicas.", default=None
    )
    request_rate: float | None = key(
        Number(),
        "Requests a second, arriving whether or not others have ended.",
        unit="requests/s",
        default=None,
    )
    burstiness: float | None = key(
        Number(),
        "The shape of the gamma gaps between arrivals: 1 is Poisson, 1000 nearly even.",
        default=None,
    )
    requests: int | None = key(Integer(), "The run ends after so many requests.", default=None)


def as_in_a_run(name: str, narrower: ValueType | None = None, *, optional: bool = False) -> Any:
    """A key with the type, meaning and default of a run's field, for another record."""
    (item,) = (item for item in fields(RunFields) if item.name == name)
    declared, default = item.metadata["key"], item.default
    default = None if optional and default is MISSING else default
    return key(narrower or declared.type, declared.description, unit=declared.unit, default=default)


def experts_divide_the_chips(ep: int | None, tp: int | None, dp: int | None) -> Phrase | None:
    if ep and tp and (chips := tp * (dp or 1)) % ep:
        return Phrase("{ep} ({n}) must divide the {chips} chips of {tp} × {dp}", n=ep, chips=chips)
    return None


def _prefill_layout_has_a_pool(
    prefill_replicas: int | None,
    prefill_tp: int | None,
    prefill_dp: int | None,
    prefill_ep: int | None,
) -> Phrase | None:
    if not prefill_replicas and (prefill_tp or prefill_dp or prefill_ep):
        return Phrase("a prefill pool has a layout but no size; give {prefill_replicas}")
    return None


def _prefill_experts_divide_the_chips(
    prefill_ep: int | None, prefill_tp: int | None, prefill_dp: int | None
) -> Phrase | None:
    if prefill_ep and prefill_tp and (chips := prefill_tp * (prefill_dp or 1)) % prefill_ep:
        return Phrase(
            "{prefill_ep} ({n}) must divide the {chips} chips of {prefill_tp} × {prefill_dp}",
            n=prefill_ep,
            chips=chips,
        )
    return None


def _cached_within_the_prompt(
    cached_tokens: float | None, input_tokens: float | None
) -> Phrase | None:
    if cached_tokens and input_tokens and cached_tokens > input_tokens:
        return Phrase(
            "{cached_tokens} ({cached:g}) is above the prompt's {prompt:g} tokens, which count it",
            cached=cached_tokens,
            prompt=input_tokens,
        )
    return None


def _offload_loads_something(offload: str | None, cached_tokens: float | None) -> Phrase | None:
    if offload and not cached_tokens:
        return Phrase("{offload} has nothing to load; give {cached_tokens}")
    return None


def _accepted_within_the_drafts(
    accepted_tokens: float | None, draft_tokens: int | None
) -> Phrase | None:
    if accepted_tokens and accepted_tokens > (most := (draft_tokens or 0) + 1):
        return Phrase(
            "{accepted_tokens} ({n:g}) is above {most}, which is {draft_tokens} plus 1",
            n=accepted_tokens,
            most=most,
        )
    return None


def _bursts_have_a_rate(burstiness: float | None, request_rate: float | None) -> Phrase | None:
    if burstiness not in (None, 1) and not request_rate:
        return Phrase("{burstiness} shapes arrivals at a rate; give {request_rate}")
    return None


RUN_RULES: tuple[Rule, ...] = (
    experts_divide_the_chips,
    _prefill_layout_has_a_pool,
    _prefill_experts_divide_the_chips,
    _cached_within_the_prompt,
    _offload_loads_something,
    _accepted_within_the_drafts,
    _bursts_have_a_rate,
)
_FIELDS_READ = {rule: tuple(signature(rule).parameters) for rule in RUN_RULES}


def conflicts(values: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    """Each field that cannot go with a run's others, and why. A field left out is unset."""
    for rule, names in _FIELDS_READ.items():
        if reason := rule(*map(values.get, names)):
            yield names[0], reason

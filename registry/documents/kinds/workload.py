"""Workloads: `workloads/NAME.yaml`. A shape of requests, or a replay."""

from dataclasses import dataclass
from typing import Any

from registry.documents.keys.containers import Unchecked
from registry.documents.keys.records import Draft, Record, key
from registry.documents.keys.scalars import BadValue, Choice, Integer, Pattern, Schema
from registry.documents.kind import Entity, OneFileKind, advise_on_name
from registry.documents.yaml.nodes import Checker, Node


@dataclass(frozen=True, kw_only=True)
class Lengths:
    """How long prompts or outputs are."""

    tokens: int = key(Integer(), "The mean length, within the bounds that are set.", unit="tokens")
    tokens_stdev: int | None = key(
        Integer("unset"), "Its standard deviation.", unit="tokens", default=None
    )
    tokens_min: int | None = key(Integer("unset"), "The shortest.", unit="tokens", default=None)
    tokens_max: int | None = key(Integer("unset"), "The longest.", unit="tokens", default=None)


def _check_bounds(lengths: Draft) -> None:
    mean, least, most = map(lengths.values.get, ("tokens", "tokens_min", "tokens_max"))
    if mean and least and mean < least:
        lengths.error("tokens", f"tokens ({mean}) is below tokens_min ({least})")
    if mean and most and mean > most:
        lengths.error("tokens", f"tokens ({mean}) is above tokens_max ({most})")


class _Replay(Unchecked):
    def read(self, node: Node, key: str, check: Checker) -> Any:
        if not isinstance(node, dict) or not node:
            raise BadValue("must be a non-empty map")
        return super().read(node, key, check)

    def schema(self) -> Schema:
        return {"type": "object", "minProperties": 1}


CATEGORY = Pattern(r"[a-z0-9][a-z0-9_-]*", "lower-case letters, digits, _ and -")
THINKING = Choice(("on", "off"))
REPLAY = _Replay()
_LENGTHS = Record(Lengths, rules=_check_bounds, takes_notes=True)


@dataclass(frozen=True, kw_only=True)
class Workload(Entity):
    """The requests that a deployment serves. `acceptance` and `replay` are YAML text."""

    prefix_tokens: int | None = key(
        Integer("unset"), "The shared prefix; at most prompt.tokens.", unit="tokens", default=None
    )
    prompt: Lengths | None = key(_LENGTHS, "Prompt lengths; a shape needs them.", default=None)
    output: Lengths | None = key(_LENGTHS, "Output lengths; a shape needs them.", default=None)
    category: str | None = key(CATEGORY, "The sort of traffic.", default=None)
    thinking: str | None = key(THINKING, "Whether the model reasons.", default=None)
    acceptance: str | None = key(Unchecked(), "Kept as it is, unchecked.", default=None)
    replay: str | None = key(
        REPLAY, "A recorded trace, in place of a shape. Kept unchecked.", default=None
    )

    @property
    def form(self) -> str:
        return "replay" if self.replay else "shape"


def _check_workload(workload: Draft) -> None:
    if not workload.lacks("replay"):
        for name in workload.node:
            if name != "replay" and name in _WORKLOAD.keys:
                workload.check.error(name, name, f"a replay takes no other key; remove {name!r}")
        return
    for name in ("prompt", "output"):
        if workload.lacks(name):
            workload.error(name, f"missing required key {name!r}; only a replay goes without")
    prefix, prompt = workload.values.get("prefix_tokens"), workload.values.get("prompt")
    if prefix and prompt and prefix > prompt.tokens:
        message = f"prefix_tokens ({prefix}) is above prompt.tokens ({prompt.tokens})"
        workload.error("prefix_tokens", message)


class _WorkloadKind(OneFileKind):
    def count_unchecked(self, entity: Any) -> int:
        return (entity.replay is not None) + (entity.acceptance is not None)

    def schema(self) -> Schema:
        forms = [{"required": ["prompt", "output"]}, {"required": ["replay"]}]
        return super().schema() | {"oneOf": forms}


_WORKLOAD: Record = Record(Workload, rules=_check_workload, takes_notes=True, advice=advise_on_name)
WORKLOAD = _WorkloadKind("workload", "workloads", "workloads/NAME.yaml", _WORKLOAD)

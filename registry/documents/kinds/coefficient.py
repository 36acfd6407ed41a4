"""One entry of a coefficient set, and the evidence that each method needs."""

from dataclasses import dataclass, field
from functools import lru_cache
from hashlib import sha256
from typing import Any

from registry.documents import vocabulary
from registry.documents.keys.containers import ListOf, TextOrList
from registry.documents.keys.records import Draft, Record, key
from registry.documents.keys.scalars import BadValue, Boolean, Choice, Number, Schema, Text
from registry.documents.kind import Entity, Place
from registry.documents.kinds.scope import SCOPE, Scope
from registry.documents.yaml.nodes import Checker, Node

_NEEDS = {
    "calibrated": ("rationale", "sources", "validated"),
    "literature": ("rationale", "sources"),
    "vendor_spec": ("rationale", "sources"),
    "copied": ("rationale", "copied_from"),
    "assumed": ("rationale",),
    "not_charged": ("rationale",),
}


@dataclass(frozen=True, kw_only=True)
class Source:
    """One piece of evidence."""

    kind: str = key(Choice(vocabulary.SOURCE_KINDS), "What sort of source it is.")
    cite: str = key(Text(), "A URL or a reference.")
    role: str = key(Choice(vocabulary.SOURCE_ROLES), "What it does for the value.")


class _Interval(ListOf):
    def read(self, node: Node, key: str, check: Checker) -> Any:
        if not isinstance(node, list) or len(node) != 2:
            raise BadValue("must be two numbers, [low, high]")
        low, high = super().read(node, key, check)
        if low > high:
            raise BadValue(f"must be [low, high], but {low:g} is above {high:g}")
        return low, high

    def schema(self) -> Schema:
        return super().schema() | {"minItems": 2, "maxItems": 2}


@dataclass(frozen=True, kw_only=True)
class Coefficient(Entity):
    """A figure that no datasheet gives, with how it was obtained."""

    set: str
    id: str = field(compare=False)
    """Made from its set, name and scope, so it is the same in every database."""
    position: int = field(default=0, compare=False)
    """Its place in its set, from 1."""

    value: float = key(
        Number("allowed"), "The figure; zero or absent exactly when not_charged.", default=0.0
    )
    units: str = key(Choice(vocabulary.UNITS), "The value's units.")
    method: str = key(Choice(vocabulary.METHODS), "How the value was obtained.")
    fitted: bool = key(Boolean(), "Whether it was fitted; only if measured or calibrated.")
    scope: Scope = key(SCOPE, "Where it applies: at least one non-empty list.")
    ci95: tuple[float, float] | None = key(
        _Interval(Number("allowed")),
        "Its 95% interval, [low, high], around the value.",
        default=None,
    )
    sources: tuple[Source, ...] = key(ListOf(Record(Source)), "The evidence.", default=())
    rationale: str | None = key(Text(), "Why this value.", default=None)
    copied_from: str | None = key(Text(), "The entry or scope that it copies.", default=None)
    supersedes: str | None = key(Text(), "What it replaces.", default=None)
    validated: str | tuple[str, ...] | None = key(
        TextOrList(), "Where it was checked.", default=None
    )
    unsupported: str | tuple[str, ...] | None = key(
        TextOrList(), "Where it is known not to hold.", default=None
    )

    @property
    def identity(self) -> str:
        return self.id

    @property
    def place(self) -> Place:
        return Place(self.set, self.scope)

    @property
    def evidenced(self) -> bool:
        return self.method in vocabulary.EVIDENCED_METHODS


def coefficient_id(set_name: str, name: str, scope: Scope) -> str:
    """Stored, and promised to be the same everywhere: the recipe must never change."""
    # No text holds a NUL and no value is empty, so these separators are unambiguous.
    parts = [set_name, name]
    for dimension, values in scope.stated().items():
        parts += ("", dimension, *sorted([str(value).casefold() for value in values]))
    return _id_prefix(set_name) + sha256("\0".join(parts).encode()).hexdigest()[:18]


@lru_cache(maxsize=1)
def _id_prefix(set_name: str) -> str:
    """A set's ids share it, which keeps them together in an index."""
    return sha256(set_name.encode()).hexdigest()[:6]


def _check_entry(entry: Draft) -> None:
    method = entry.values.get("method")
    _check_value(entry, method)
    if method is None:
        return
    if entry.values.get("fitted") and method not in vocabulary.FITTABLE_METHODS:
        entry.error("fitted", f"fitted may be true only if measured or calibrated, not {method}")
    for needed in _NEEDS.get(method, ()):
        if entry.lacks(needed):
            detail = " (one of kind measured_case)" * (
                method == "calibrated" and needed == "sources"
            )
            entry.error(needed, f"method {method} needs {needed!r}{detail}")
    sources = entry.values.get("sources")
    if method == "calibrated" and sources and all(s.kind != "measured_case" for s in sources):
        entry.error("sources", "method calibrated needs a source of kind measured_case")


def _check_value(entry: Draft, method: str | None) -> None:
    value = entry.values.get("value")
    if entry.lacks("value"):
        if method != "not_charged":
            entry.error("value", "missing required key 'value'; only not_charged goes without")
            return
        value = 0.0
    if value == 0 and method not in (None, "not_charged"):
        entry.error("value", f"value is zero, so the method must be not_charged, not {method}")
    if value and method == "not_charged":
        entry.error("value", f"method not_charged needs a value of zero, not {value:g}")
    interval = entry.values.get("ci95")
    if interval and value is not None and not interval[0] <= value <= interval[1]:
        entry.error("ci95", f"ci95 {list(interval)} must contain the value {value}")


ENTRY = Record(Coefficient, rules=_check_entry, ignored=("name",))

"""One entry of a coefficient set, and the evidence that each method needs."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from hashlib import sha256
from typing import Any

from registry.documents import vocabulary
from registry.documents.keys.containers import ListOf, TextOrList
from registry.documents.keys.records import Draft, Record, key
from registry.documents.keys.scalars import BadValue, Boolean, Choice, Number, Schema, Text
from registry.documents.kind import Entity, Place
from registry.documents.kinds.coefficient_evidence import (
    FIT_RANGES,
    KERNELS,
    FitRange,
    Kernel,
    Measures,
    Source,
)
from registry.documents.kinds.scope import SCOPE, Scope
from registry.documents.yaml.nodes import Checker, Node

_NEEDS = {
    "calibrated": ("rationale", "sources", "validated"),
    "literature": ("rationale", "sources"),
    "vendor_spec": ("rationale", "sources"),
    "transferred": ("rationale", "transferred_from", "transfer_rule"),
    "roofline": ("rationale", "sources"),
    "copied": ("rationale", "copied_from"),
    "assumed": ("rationale",),
    "not_charged": ("rationale",),
}
# A part of the id recipe, which never changes: the methods of release 0.1.0, the weakest first.
_FIRST_METHODS = "not_charged assumed copied vendor_spec literature calibrated measured"
_ID_KEEPERS = {method: rank for rank, method in enumerate(_FIRST_METHODS.split())}
_ONLY_WITH = {
    "transferred_from": ("transferred",),
    "transfer_rule": ("transferred",),
    "measured_on": ("transferred",),
    "fit_range": (*vocabulary.FITTABLE_METHODS, "transferred"),
    "measures": vocabulary.FITTABLE_METHODS,
    "kernel_impls": tuple(m for m in vocabulary.METHODS if m not in ("assumed", "not_charged")),
}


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
    """It follows from its file alone, so it is the same in every database."""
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
    transferred_from: str | None = key(
        Text(), "The scope that a transferred value was measured in.", default=None
    )
    transfer_rule: str | None = key(Text(), "How it was carried over, and why.", default=None)
    fit_range: tuple[FitRange, ...] = key(
        FIT_RANGES, "What its data covered; each dim once.", default=()
    )
    rate_basis: str | None = key(
        Choice(("memory", "work")),
        "What a rate in bytes_per_us counts; absent means memory traffic.",
        default=None,
    )
    kernel_impls: tuple[Kernel, ...] = key(KERNELS, "The only kernels it holds for.", default=())
    measured_on: tuple[Kernel, ...] = key(
        KERNELS, "The kernels that a transferred value was measured on.", default=()
    )
    measures: Measures | None = key(Record(Measures), "What its timings include.", default=None)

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
    """An entry's id, the same in every database: this recipe must never change."""
    # No text holds a NUL and no value is empty, so these separators are unambiguous.
    parts = [set_name, name]
    for dimension, values in scope.stated().items():
        parts += ("", dimension, *sorted([str(value).casefold() for value in values]))
    return _id_prefix(set_name) + sha256("\0".join(parts).encode()).hexdigest()[:18]


def with_distinct_ids(entries: Sequence[Coefficient]) -> list[Coefficient]:
    """The entries, with new ids for all but one of those that share a name and scope.

    One of them keeps that id: the one that would most likely have been there first, and alone. The
    others' ids take in the method and kernels. Neither depends on the order of the entries.
    """
    keepers: dict[str, int] = {}
    for entry in entries:
        if not entry.kernel_impls and entry.method in _ID_KEEPERS:
            rank = _ID_KEEPERS[entry.method]
            keepers[entry.id] = min(rank, keepers.get(entry.id, rank))
    return [
        entry
        if not entry.kernel_impls and _ID_KEEPERS.get(entry.method, -1) == keepers.get(entry.id)
        else replace(entry, id=_variant_id(entry))
        for entry in entries
    ]


def _variant_id(entry: Coefficient) -> str:
    kernels = (part for k in entry.kernel_impls for part in (k.library, k.variant, k.code_hash))
    parts = [entry.id, entry.method, *kernels]
    return _id_prefix(entry.set) + sha256("\0".join(parts).encode()).hexdigest()[:18]


@lru_cache(maxsize=1)
def _id_prefix(set_name: str) -> str:
    """A set's ids share it, which keeps them together in an index."""
    return sha256(set_name.encode()).hexdigest()[:6]


def _check_entry(entry: Draft) -> None:
    method = entry.values.get("method")
    _check_value(entry, method)
    if "rate_basis" in entry.values:
        _check_rate_basis(entry, method)
    if method is None:
        return
    _check_keys_suit(entry, method)
    if entry.values.get("fitted") and method not in vocabulary.FITTABLE_METHODS:
        entry.error("fitted", f"fitted may be true only if measured or calibrated, not {method}")
    for needed in _NEEDS.get(method, ()):
        if entry.lacks(needed):
            is_case = (method, needed) == ("calibrated", "sources")
            detail = " (one of kind measured_case)" if is_case else ""
            entry.error(needed, f"method {method} needs {needed!r}{detail}")
    sources = entry.values.get("sources")
    if method == "calibrated" and sources and all(s.kind != "measured_case" for s in sources):
        entry.error("sources", "method calibrated needs a source of kind measured_case")


def _check_keys_suit(entry: Draft, method: str) -> None:
    for name, methods in _ONLY_WITH.items():
        if name in entry.values and method not in methods:
            entry.error(name, f"method {method} takes no {name!r}; it is for {', '.join(methods)}")
    if method == "transferred" and "kernel_impls" in entry.values and entry.lacks("measured_on"):
        entry.error("kernel_impls", "method transferred with kernel_impls needs 'measured_on'")


def _check_rate_basis(entry: Draft, method: str | None) -> None:
    if (units := entry.values.get("units", "bytes_per_us")) != "bytes_per_us":
        entry.error("rate_basis", f"rate_basis is only for units of bytes_per_us, not {units}")
    if entry.values["rate_basis"] == "work" and method == "measured" and entry.lacks("rationale"):
        entry.error("rate_basis", "rate_basis work needs a 'rationale' that says what is counted")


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

"""What a coefficient says of its evidence: sources, the range of its fit, kernels and timing."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from registry.documents import vocabulary
from registry.documents.keys.containers import ListOf
from registry.documents.keys.records import Draft, Record, key
from registry.documents.keys.scalars import BadValue, Choice, Number, Pattern, Text
from registry.documents.yaml.nodes import Checker, Node, shown

KERNEL_FORM = "{library}/{variant}@{code_hash}"


@dataclass(frozen=True, kw_only=True)
class Source:
    """One piece of evidence."""

    kind: str = key(Choice(vocabulary.SOURCE_KINDS), "What sort of source it is.")
    cite: str = key(Text(), "A URL or a reference.")
    role: str = key(Choice(vocabulary.SOURCE_ROLES), "What it does for the value.")


@dataclass(frozen=True, kw_only=True)
class FitRange:
    """What the data covered of one quantity, both ends included."""

    dim: str = key(Text(), "The quantity, such as tokens, requests or context_tokens.")
    low: float = key(Number("allowed"), "The least in the data.")
    high: float = key(Number("allowed"), "The most in the data.")


@dataclass(frozen=True, kw_only=True)
class Kernel:
    """One build of a kernel."""

    library: str = key(Text(), "The library that has the kernel.")
    variant: str = key(Text(), "Which of its kernels.")
    code_hash: str = key(
        Pattern(r"[0-9a-f]{12,}", "at least 12 lower-case hexadecimal digits"),
        "A hash of its code: at least 12 lower-case hexadecimal digits.",
    )

    def __str__(self) -> str:
        return KERNEL_FORM.format_map(vars(self))


@dataclass(frozen=True, kw_only=True)
class Measures:
    """What the timings behind a value include."""

    time: str = key(Choice(("device", "device_and_host")), "Whose time was counted.")
    execution: str = key(Choice(("captured", "eager")), "Whether it ran as a captured graph.")
    harness: str = key(Text(), "What took the timings.")


@dataclass(frozen=True)
class _Distinct(ListOf):
    """A list that names nothing twice."""

    name_of: Callable[[Any], str] = str

    def read(self, node: Node, key: str, check: Checker) -> Any:
        items = super().read(node, key, check)
        for name, count in Counter(map(self.name_of, items or ())).items():
            if count > 1:
                raise BadValue(f"lists {shown(name)} more than once")
        return items


class _Kernels(_Distinct):
    def read(self, node: Node, key: str, check: Checker) -> Any:
        kernels = super().read(node, key, check)
        return kernels and tuple(sorted(kernels, key=str))


def _check_range(span: Draft) -> None:
    low, high = span.values.get("low"), span.values.get("high")
    if low is not None and high is not None and low > high:
        span.error("low", f"low ({low:g}) is above high ({high:g})")


FIT_RANGES = _Distinct(Record(FitRange, rules=_check_range), True, lambda span: span.dim)
KERNELS = _Kernels(Record(Kernel), may_be_empty=True)

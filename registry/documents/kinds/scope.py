"""Where a coefficient applies."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from registry.documents import limits
from registry.documents.keys.containers import ListOf
from registry.documents.keys.records import Draft, Record, key
from registry.documents.keys.scalars import Integer, Name
from registry.documents.yaml.nodes import Checker, Node, Unreadable


def fold(value: str | int) -> str | int:
    """A scope value as it is compared."""
    return value.casefold() if isinstance(value, str) else value


class _Values(ListOf):
    """A list whose order and repeats mean nothing."""

    def read(self, node: Node, key: str, check: Checker) -> Any:
        check.scope_values += len(node) if isinstance(node, list) else 0
        if check.scope_values > limits.SCOPE_VALUES:
            most = f"{limits.SCOPE_VALUES:,} values"
            raise Unreadable(
                node, f"the file's scopes have more than the limit of {most}; split it"
            )
        values = super().read(node, key, check)
        if values is None or len(values) == 1:
            return values
        distinct = {fold(value): value for value in sorted(values)}
        if key == "fabric" and len(distinct) < len(values):
            check.warn(node, key, "fabric names one fabric twice, which BLIS refuses")
        return tuple(sorted(distinct.values()))


_NAMES = _Values(Name(), may_be_empty=True)
_COUNTS = _Values(Integer(), may_be_empty=True)


@dataclass(frozen=True, kw_only=True)
class Scope:
    """The values that a coefficient holds for. An empty dimension does not restrict it."""

    hardware: tuple[str, ...] = key(_NAMES, "Chips, packages or storage classes.", default=())
    model: tuple[str, ...] = key(_NAMES, "Models.", default=())
    fabric: tuple[str, ...] = key(_NAMES, "Fabrics.", default=())
    tp: tuple[int, ...] = key(_COUNTS, "Tensor-parallel sizes.", default=())
    ep: tuple[int, ...] = key(_COUNTS, "Expert-parallel sizes.", default=())
    nodes_spanned: tuple[int, ...] = key(_COUNTS, "Numbers of nodes.", default=())
    engine: tuple[str, ...] = key(_NAMES, "Serving engines, such as vllm.", default=())

    def stated(self) -> dict[str, list[Any]]:
        """The dimensions that it states, keys and values sorted."""
        held = vars(self)
        return {name: list(held[name]) for name in sorted(held) if held[name]}

    def folded(self) -> dict[str, frozenset[str | int]]:
        return dict(_folded(self))

    def covers(self, other: "Scope") -> bool:
        """Whether every query that matches `other` matches this one."""
        theirs = other.folded()
        return all(
            name in theirs and theirs[name] <= values for name, values in self.folded().items()
        )

    def admits_hardware(self, name: str) -> bool:
        return not self.hardware or name.casefold() in map(str.casefold, self.hardware)

    def __str__(self) -> str:
        stated = self.stated().items()
        return " ".join(f"{name}={','.join(map(str, values))}" for name, values in stated)


def _check_scope(scope: Draft) -> None:
    if not scope.values and not scope.refused:
        message = f"scope needs at least one non-empty list among {', '.join(SCOPE.keys)}"
        scope.check.error(scope.node, "scope", message)


SCOPE = Record(Scope, rules=_check_scope)
DIMENSIONS = tuple(sorted(SCOPE.keys))


@lru_cache(1024)
def _folded(scope: Scope) -> dict[str, frozenset[str | int]]:
    """Many entries share a scope, and each query folds them all."""
    return {name: frozenset(map(fold, values)) for name, values in scope.stated().items()}

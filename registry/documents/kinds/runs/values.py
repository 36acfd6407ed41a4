"""The types that run documents share. BLIS reads an absent number as 0, so 0 mostly means unset."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from registry.documents.keys.containers import ListOf
from registry.documents.keys.records import Draft, Key, Record, keys_of
from registry.documents.keys.scalars import BadValue, Integer, Name, Number, Schema, ValueType
from registry.documents.yaml.nodes import Checker, Node, shown


@dataclass(frozen=True)
class Bounded(ValueType):
    """A number within closed bounds."""

    number: Number
    least: float = 0
    most: float | None = None

    def read(self, node: Node, key: str, check: Checker) -> Any:
        value = self.number.read(node, key, check)
        if value is not None and value < self.least:
            raise BadValue(f"must be at least {self.least:g}, not {node}")
        if value is not None and self.most is not None and value > self.most:
            raise BadValue(f"must be at most {self.most:g}, not {node}")
        return value

    def schema(self) -> Schema:
        most = {} if self.most is None else {"maximum": self.most}
        return self.number.schema() | {"minimum": self.least} | most


class DistinctNames(ListOf):
    def read(self, node: Node, key: str, check: Checker) -> Any:
        names = super().read(node, key, check)
        if repeat := first_repeat(names or ()):
            raise BadValue(f"names {shown(repeat)} twice; keep one")
        return names


def first_repeat(values: Any) -> Any:
    return next((value for value, count in Counter(values).items() if count > 1), None)


COUNT = Integer("unset")
AMOUNT = Number("unset")
FRACTION = Bounded(AMOUNT, most=1)
FROM_ZERO = Bounded(Integer("allowed"))
"""For a count or an index in which 0 is a statement."""
NAMES = DistinctNames(Name(), may_be_empty=True)


def document_record(model: type, kind: str, rules: Callable[[Draft], None]) -> Record:
    """The model's keys, after the `name` that names it. `kind` is checked before the rest."""
    name = Key("name", "name", Name(), f"Its name, which no other {kind} has.", required=True)
    return Record(model, [name, *keys_of(model)], rules=rules, ignored=("kind",))

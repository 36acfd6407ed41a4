"""The types of lists and of maps whose keys are names."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

from registry.documents import limits
from registry.documents.keys.scalars import (
    BadValue,
    Schema,
    Text,
    ValueType,
    name_fault,
)
from registry.documents.yaml.nodes import Checker, Node, Quoted, Unreadable, is_null, shown
from registry.documents.yaml.parser import read_yaml
from registry.documents.yaml.writer import Verbatim, needs_quotes, spell, write_yaml


@dataclass(frozen=True)
class ListOf(ValueType):
    """A list, read as a tuple."""

    item: ValueType
    may_be_empty: bool = False

    def read(self, node: Node, key: str, check: Checker) -> Any:
        if not isinstance(node, list):
            hint = "; put it in [brackets]" if isinstance(node, str) else "; start each with '- '"
            raise BadValue(f"must be a list, not {shown(node)}{hint}")
        if not node and not self.may_be_empty:
            raise BadValue("must not be an empty list")
        errors, read = check.errors, self.item.read
        items = []
        for item in node:
            try:
                items.append(None if is_null(item) else read(item, key, check))
            except BadValue as bad:
                bad.report(item, key, check)
                continue
            if items[-1] is None:
                check.error(item, key, f"{key} has an empty item")
        if check.errors > errors:
            raise BadValue
        return tuple(items) or None

    def plain(self, value: Any) -> Any:
        return [self.item.plain(item) for item in value]

    def schema(self) -> Schema:
        least = {} if self.may_be_empty else {"minItems": 1}
        return {"type": "array", "items": self.item.schema(), **least}


class TextOrList(ValueType):
    _one = Text()
    _many = ListOf(_one, may_be_empty=True)

    def read(self, node: Node, key: str, check: Checker) -> Any:
        return (self._many if isinstance(node, list) else self._one).read(node, key, check)

    def plain(self, value: Any) -> Any:
        return value if isinstance(value, str) else list(value)

    def schema(self) -> Schema:
        return {"anyOf": [self._one.schema(), self._many.schema()]}


def named_items(node: dict[str, Any], check: Checker) -> Iterator[tuple[str, Node]]:
    """The items of a map whose keys are names, each name checked."""
    for name, value in node.items():
        if fault := name_fault(name):
            check.error(name, name[:200], f"the name {shown(name)} {fault}")
        if is_null(value):
            check.error(name, name, f"{shown(name)} has no value")
        else:
            yield name, value


@dataclass(frozen=True)
class MapOf(ValueType):
    """A map from names of the author's choosing. Blank text is a value here, kept as typed."""

    item: ValueType

    def read(self, node: Node, key: str, check: Checker) -> Any:
        if not isinstance(node, dict):
            raise BadValue(f"must be a map, not {shown(node)}")
        errors = check.errors
        items = {}
        for name, value in named_items(node, check):
            try:
                item = self.item.read(value, name, check)
                items[str(name)] = str(value) if item is None else item
            except BadValue as bad:
                bad.report(value, name, check)
        if check.errors > errors:
            raise BadValue
        return dict(sorted(items.items())) or None

    def plain(self, value: Any) -> Any:
        return {name: self.item.plain(item) for name, item in value.items()}

    def schema(self) -> Schema:
        return {"type": "object", "additionalProperties": self.item.schema()}


class Unchecked(ValueType):
    """Anything at all, kept as YAML text in one layout so that equal content compares equal."""

    def read(self, node: Node, key: str, check: Checker) -> Any:
        return write_yaml(as_data(node))

    def plain(self, value: Any) -> Any:
        return read_yaml(value.encode(), "", lambda node, _: as_data(node))[0]

    def schema(self) -> Schema:
        return {}


def as_data(node: Node) -> Any:
    """An unchecked tree as data, typed only where writing it back gives the same scalar."""
    if next(islice(_descendants(node), limits.UNCHECKED_VALUES, None), None) is not None:
        most = f"{limits.UNCHECKED_VALUES:,} values"
        raise Unreadable(node, f"what is kept unchecked has more than the limit of {most}")
    return _as_data(node)


def _descendants(node: Node) -> Iterator[Node]:
    pending = [node]
    while pending:
        yield (node := pending.pop())
        if not isinstance(node, str):
            pending += node.values() if isinstance(node, dict) else node


def _as_data(node: Node) -> Any:
    if isinstance(node, dict):
        return {_as_text(key): _as_data(node[key]) for key in sorted(node)}
    if isinstance(node, list):
        return [_as_data(item) for item in node]
    if is_null(node):
        return None
    text = _as_text(node)
    if not isinstance(text, Verbatim):
        return text
    if text in ("true", "false"):
        return text == "true"
    try:
        number = int(text) if text.lstrip("-").isdigit() else float(text)
    except ValueError:
        return text
    return number if len(text) < 25 and math.isfinite(number) and spell(number) == text else text


def _as_text(node: str) -> str:
    is_typed = node and not isinstance(node, Quoted) and needs_quotes(node)
    return Verbatim(node) if is_typed else str(node)

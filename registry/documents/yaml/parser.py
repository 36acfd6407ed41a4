"""Bytes to a YAML tree, from the C parser's events. Limits are refused as they are met."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, NoReturn, TypeVar

import yaml
from yaml import (
    AliasEvent,
    MappingEndEvent,
    MappingStartEvent,
    ScalarEvent,
    SequenceEndEvent,
    SequenceStartEvent,
)

from registry.documents import limits
from registry.documents.problems import Problem
from registry.documents.yaml.libyaml import require_libyaml
from registry.documents.yaml.nodes import (
    Checker,
    Node,
    Placed,
    PlacedList,
    PlacedMap,
    PlacedPlain,
    PlacedQuoted,
    Quoted,
    Spot,
    Unreadable,
    is_comment_key,
    is_null,
    shown,
)
from registry.documents.yaml.syntax import explain

T = TypeVar("T")
P = TypeVar("P", bound=Placed)

# Placed nodes are large. This many of them, and the rest of the largest file, fit in 1 GB.
_PLACED_AT_ONCE = 2_000_000
_TEXTS_SHARED = 4096


def read_yaml(
    data: bytes, file: str, interpret: Callable[[Node, Checker], T], most_documents: int = 1
) -> tuple[T | None, list[Problem]]:
    """What `interpret` makes of the file, or None if it has errors; and its problems.

    Where a file may have several documents, `interpret` gets a list of them.
    """
    require_libyaml()
    check, placed = Checker(file), range(0)
    while True:
        value, tokens = _read(data, check, interpret, most_documents, placed)
        if not check.lacks_places or placed.stop > tokens:
            return None if check.errors else value, check.problems
        # The collector may be paused, and two readings must not be in memory together.
        del value
        check, placed = Checker(file, check), range(placed.stop, placed.stop + _PLACED_AT_ONCE)


def _read(
    data: bytes, check: Checker, interpret: Callable[[Node, Checker], T], most: int, placed: range
) -> tuple[T | None, int]:
    """Read the file once; return the value, and the number of tokens that were read."""
    composer, value = _Composer(data, check, placed), None
    try:
        roots = composer.compose(most)
        value = interpret(roots if most > 1 else roots[0], check)
    except Unreadable as stop:
        check.subject = ""
        check.report("error", stop.at, None, stop.message)
    except yaml.YAMLError as error:
        check.problems.append(explain(error, data, check.file))
        check.errors += 1
    return value, composer.tokens


def _placed(node: P, event: Any) -> P:
    node.line = event.start_mark.line + 1
    node.column = event.start_mark.column + 1
    return node


class _Composer:
    """A token is a scalar, an alias, or the start or the end of a list or a map."""

    def __init__(self, data: bytes, check: Checker, placed: range) -> None:
        self._next_event: Callable[[], Any] = yaml.CBaseLoader(data).get_event
        self._check = check
        self._placed = placed
        self._anchors: dict[str, Node] = {}
        self._aliased_nodes = 0
        self._aliased_characters = 0
        self.tokens = 0

    def compose(self, most: int) -> list[Node]:
        self._next_event()
        roots: list[Node] = []
        while isinstance(start := self._next_event(), yaml.DocumentStartEvent):
            if len(roots) == most:
                extra, limit = ("a second", "one") if most == 1 else ("one more", f"at most {most}")
                message = (
                    f"{extra} document starts here; a file holds {limit}, so remove this '---'"
                )
                self._check.error(_placed(Spot(), start), None, message)
                break
            roots.append(self._root())
        roots = [root for root in roots if not is_null(root)]
        if not roots:
            raise Unreadable(Spot(), "the file is empty; fill it in or delete it")
        return roots

    def _root(self) -> Node:
        """The hot loop: it runs once for each token of the catalog."""
        next_event, placed = self._next_event, self._placed
        shared = lru_cache(_TEXTS_SHARED)(str)
        items: list[Any] = []
        enclosing: list[tuple[Any, list[Any]]] = []
        node: Any
        allowed, places_any = range(self.tokens, limits.TOKENS + 1), bool(placed)
        for self.tokens in allowed:
            event = next_event()
            kind = type(event)
            with_place = places_any and self.tokens in placed
            if kind is ScalarEvent:
                if not (event.style or with_place or event.anchor or event.tag):
                    items.append(shared(event.value))
                    continue
                is_bare = not (event.style or with_place)
                node = event.value if is_bare else self._scalar(event, with_place)
            elif kind is MappingStartEvent or kind is SequenceStartEvent:
                if len(enclosing) == limits.NESTING:
                    self._refuse_nesting(event)
                enclosing.append((event, items))
                items = []
                continue
            elif kind is MappingEndEvent:
                if len(items) > 2 * limits.MAP_KEYS:
                    most = f"{limits.MAP_KEYS:,} keys"
                    self._refuse(enclosing[-1][0], f"this map has more than the limit of {most}")
                node = self._mapping(items)
                event, items = enclosing.pop()
                if with_place:
                    node = _placed(PlacedMap(node), event)
            elif kind is SequenceEndEvent:
                node = items
                event, items = enclosing.pop()
                if with_place:
                    node = _placed(PlacedList(node), event)
            elif kind is AliasEvent:
                items.append(self._alias(event, len(enclosing)))
                continue
            else:
                root: Node = items[0]
                return root
            if event.anchor or event.tag:
                self._note_properties(event, node)
            items.append(node)
        most = f"{limits.TOKENS:,} keys, values and brackets"
        message = f"the file has more than the limit of {most}; split it"
        raise Unreadable(_placed(Spot(), event), message)

    def _scalar(self, event: Any, with_place: object) -> str:
        text: str = event.value
        if "\0" in text:
            self._check.error(_placed(Spot(), event), None, "text may not hold a NUL character")
        if with_place:
            return _placed(PlacedQuoted(text) if event.style else PlacedPlain(text), event)
        return Quoted(text)

    def _note_properties(self, event: Any, node: Node) -> None:
        if event.anchor:
            self._anchors[event.anchor] = node
        if event.tag:
            tag = event.tag.replace("tag:yaml.org,2002:", "!!")
            message = f"explicit tag {shown(tag)} is not allowed; the key decides the type"
            self._check.error(_placed(Spot(), event), None, message)

    def _mapping(self, items: list[Any]) -> dict[str, Any]:
        pairs = iter(items)
        try:
            mapping = dict(zip(pairs, pairs))  # noqa: B905 - `strict` would double the cost
            if 2 * len(mapping) == len(items) and "<<" not in mapping:
                return mapping
        except TypeError:
            pass
        mapping = {}  # Frees the attempt, which may be very large.
        return self._irregular_mapping(items)

    def _irregular_mapping(self, items: list[Any]) -> dict[str, Any]:
        """A map with a merge, a repeated key or a key that is no scalar."""
        mapping: dict[str, Any] = {}
        first_uses: dict[str, str] = {}
        merged: dict[str, Any] = {}
        pairs = iter(items)
        for key, value in zip(pairs, pairs, strict=True):
            if not isinstance(key, str):
                self._check.error(key, None, f"a key must be text, not {shown(key)}")
                continue
            if key in first_uses:
                self._report_repeat(key, first_uses[key])
            first_uses.setdefault(key, key)
            if key == "<<" and not isinstance(key, Quoted):
                merged = self._merge(key, value)
            else:
                mapping[key] = value
        for key, value in merged.items():
            mapping.setdefault(key, value)
        return mapping

    def _report_repeat(self, key: str, first: str) -> None:
        if is_comment_key(key) and self._check.drops_warnings:
            return
        lines = f"lines {self._check.line_of(first)} and {self._check.line_of(key)}"
        message = f"repeated key {shown(key)}, on {lines}"
        if is_comment_key(key):
            self._check.warn(key, key, f"{message}; only the last is kept as a note")
        else:
            self._check.error(key, key, f"{message}; keep one")

    def _merge(self, key: str, value: Node) -> dict[str, Any]:
        merged: dict[str, Any] = {}
        for source in reversed(value) if isinstance(value, list) else [value]:
            if isinstance(source, dict):
                merged.update(source)
            else:
                self._check.error(key, key, f"'<<' merges maps, not {shown(source)}")
        return merged

    def _alias(self, event: Any, depth: int) -> Node:
        if event.anchor not in self._anchors:
            self._refuse(event, f"alias *{event.anchor} names no anchor that ends before it")
        node = self._anchors[event.anchor]
        self._count_aliased(node, event, depth)
        return node

    def _count_aliased(self, node: Node, event: Any, depth: int) -> None:
        self._aliased_nodes += 1
        if self._aliased_nodes > limits.ALIASED_NODES:
            self._refuse(event, f"aliases bring in more than {limits.ALIASED_NODES:,} nodes")
        if isinstance(node, str):
            self._aliased_characters += len(node)
            if self._aliased_characters > limits.ALIASED_CHARACTERS:
                most = limits.ALIASED_CHARACTERS
                self._refuse(event, f"aliases bring in more than {most:,} characters")
            return
        if depth == limits.NESTING:
            self._refuse_nesting(event)
        for child in [*node, *node.values()] if isinstance(node, dict) else node:
            self._count_aliased(child, event, depth + 1)

    def _refuse_nesting(self, event: Any) -> NoReturn:
        self._refuse(event, f"nesting is deeper than the limit of {limits.NESTING} levels")

    def _refuse(self, event: Any, message: str) -> NoReturn:
        raise Unreadable(_placed(Spot(), event), message)

"""Changing some items of a list, or keys of a map, in a YAML text, and nothing else of it."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import yaml

from registry.documents.yaml.writer import write_yaml

_LINE_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
_DASH = re.compile(r"(?<![^\r\n]) *-(?=\s)")
_COMMENT = re.compile(r"#[^\r\n]*")
_REST_OF_LINE = re.compile(r"[^\r\n]*")
_COMMA = ",\n  "

_Edit = tuple[int, int, str]
"""A span of the text, and what takes its place."""


class _Item(NamedTuple):
    start: int
    end: int
    comments: list[str]


class _Layout:
    """Where the parser's events lie in a text."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._line_starts = [0, *(found.end() for found in _LINE_BREAK.finditer(text)), len(text)]

    def item(self, events: list[Any]) -> _Item:
        # A block's own marks take in whatever comments follow it, and those stay where they are.
        spans = [(self._offset(event.start_mark), self._offset(event.end_mark)) for event in events]
        written = [(start, end) for start, end in spans if start < end]
        start, end = spans[0][0], written[-1][1]
        gaps = zip([start, *(stop for _, stop in written)], (at for at, _ in written), strict=False)
        comments = [found for gap in gaps for found in _COMMENT.findall(self.text, *gap)]
        return _Item(start, start + len(self.text[start:end].rstrip()), comments)

    def line_end(self, offset: int) -> int:
        return offset + len(_REST_OF_LINE.findall(self.text, offset)[0])

    def _offset(self, mark: Any) -> int:
        return int(self._line_starts[mark.line] + mark.column)


def splice_list(text: str, key: str, replaced: Mapping[int, Any], added: Sequence[Any]) -> str:
    """Replace items, by their index, in the list under a top-level key, and add some at its end.

    None removes an item. Either way its comments stay. The list must have an item, and keep one.
    """
    is_flow, items = _locate(text, key)
    if not items:
        return text
    return _edited(text, (_flow_edits if is_flow else _block_edits)(text, items, replaced, added))


def splice_map(text: str, before: Mapping[str, Any], after: Mapping[str, Any]) -> str:
    """Make a block map that holds `before` hold `after`. Check the result: anchors can spoil it."""
    root = list(yaml.parse(text, yaml.CBaseLoader))[2:-2]
    if not _is_block_map(root[0]):
        return text
    return _edited(text, _map_edits(_Layout(text), root, before, after))


def comments_in(text: str) -> list[str]:
    whole = _Layout(text).item(list(yaml.parse(text, yaml.CBaseLoader))[2:-2])
    above, below = _COMMENT.findall(text, 0, whole.start), _COMMENT.findall(text, whole.end)
    return [*above, *whole.comments, *below]


def _map_edits(
    layout: _Layout, events: list[Any], before: Mapping[str, Any], after: Mapping[str, Any]
) -> Iterator[_Edit]:
    children = list(_children(events))
    pairs = zip(children[::2], children[1::2], strict=True)
    held = {getattr(key[0], "value", ""): (key, value) for key, value in pairs}
    newline = "\n" + " " * children[0][0].start_mark.column

    def lines(names: Iterable[str]) -> list[str]:
        return [line for n in names for line in write_yaml({n: after[n]}).splitlines()]

    for name, (key, value) in held.items():
        old, new = before.get(name), after.get(name)
        if old == new:
            continue
        if isinstance(old, dict) and isinstance(new, dict) and _is_block_map(value[0]):
            yield from _map_edits(layout, value, old, new)
            continue
        item = layout.item([*key, *value])
        written = [*item.comments, *lines([name] if name in after else [])]
        if written or layout.line_end(item.end) > item.end:
            yield item.start, item.end, newline.join(written)
        else:
            yield len(layout.text[: item.start].rstrip()), item.end, ""
    end = layout.line_end(layout.item(events).end)
    yield end, end, "".join(newline + line for line in lines(n for n in after if n not in held))


def _is_block_map(start: Any) -> bool:
    return isinstance(start, yaml.MappingStartEvent) and not start.flow_style


def _edited(text: str, edits: Iterable[_Edit]) -> str:
    newline = next((ending for ending in ("\r\n", "\n", "\r") if ending in text), "\n")
    pieces, done = [], 0
    for start, end, written in edits:
        pieces += [text[done:start], written.replace("\n", newline)]
        done = end
    return "".join([*pieces, text[done:]])


def _block_edits(
    text: str, items: list[_Item], replaced: Mapping[int, Any], added: Sequence[Any]
) -> Iterator[_Edit]:
    def dash_of(index: int) -> re.Match[str]:
        *_, last = _DASH.finditer(text, items[index - 1].end if index else 0, items[index].start)
        return last

    dash = dash_of(0)[0]
    for index, data in sorted(replaced.items()):
        item, start = items[index], dash_of(index).start()
        comments = [*_COMMENT.findall(text, start, item.start), *item.comments]
        lines = [dash.replace("-", comment) for comment in comments]
        yield start, item.end, "\n".join(lines if data is None else [*lines, _block(dash, data)])
    end = items[-1].end + len(_REST_OF_LINE.findall(text, items[-1].end)[0])
    yield end, end, "".join(f"\n\n{_block(dash, data)}" for data in added)


def _block(dash: str, data: Any) -> str:
    lines = write_yaml(data).rstrip("\n").replace("\n", "\n" + " " * (len(dash) + 1))
    return f"{dash} {lines}"


def _flow_edits(
    text: str, items: list[_Item], replaced: Mapping[int, Any], added: Sequence[Any]
) -> Iterator[_Edit]:
    """The whole list is laid out again, which spares finding each comma."""
    pieces, end = [], items[0].start
    for index, item in enumerate(items):
        pieces += [f"{comment}\n  " for comment in _COMMENT.findall(text, end, item.start)]
        if index in replaced:
            pieces += [f"{comment}\n  " for comment in item.comments]
            pieces += [] if replaced[index] is None else [_flow(replaced[index]), _COMMA]
        else:
            pieces += [text[item.start : item.end].replace("\r\n", "\n"), _COMMA]
        end = item.end
    pieces += [piece for data in added for piece in (_flow(data), _COMMA)]
    del pieces[len(pieces) - 1 - pieces[::-1].index(_COMMA)]
    yield items[0].start, end, "".join(pieces)


def _flow(data: Any) -> str:
    """JSON, but with YAML's escape for what is not printable: it has no surrogate pairs."""
    text = json.dumps(data, ensure_ascii=False)
    return "".join(each if each.isprintable() else f"\\U{ord(each):08x}" for each in text)


def _locate(text: str, key: str) -> tuple[bool, list[_Item]]:
    """Whether the list is in brackets, and where its items lie."""
    root = list(yaml.parse(text, yaml.CBaseLoader))[2:-2]
    children = list(_children(root))
    for name, value in zip(children[::2], children[1::2], strict=True):
        if getattr(name[0], "value", None) == key and len(value) > 1:
            return bool(value[0].flow_style), list(map(_Layout(text).item, _children(value)))
    return False, []


def _children(events: list[Any]) -> Iterator[list[Any]]:
    """The events of each child of a map or a list."""
    depth, start = 0, 1
    for index, event in enumerate(events[1:-1], 1):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth == 0:
            yield events[start : index + 1]
            start = index + 1

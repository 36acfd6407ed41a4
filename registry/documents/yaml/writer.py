"""Plain data to YAML that every reader takes the same way."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import yaml

from registry.documents.yaml.libyaml import require_libyaml

# What some version of YAML, or our own reader, takes for a number, a boolean, a date or null.
_NOT_TEXT = re.compile(
    r"[-+]?(\.?[0-9][0-9_.:]*(e[-+]?[0-9]+)?|0[xob][0-9a-f_]+|\.inf|\.nan|\.[0-9_]*)"
    r"|[0-9]{4}-[0-9]{1,2}-[0-9]{1,2}([t ][0-9:.z +-]*)?"
    r"|true|false|yes|no|on|off|null|~|<<|=|",
    re.IGNORECASE,
)


class Verbatim(str):
    """A plain scalar of an unchecked part. Its type is not ours to decide, so it gets no quotes."""

    __slots__ = ()


def needs_quotes(text: str) -> bool:
    return _NOT_TEXT.fullmatch(text) is not None


def write_yaml(data: Any) -> str:
    require_libyaml()
    events = _stream(data)
    text: str = yaml.emit(events, Dumper=yaml.CDumper, allow_unicode=True, width=100)
    return text


def spell(value: float | bool | None) -> str:
    if value is None:
        return "null"
    if isinstance(value, bool):
        return "true" if value else "false"
    text = repr(value)
    # YAML 1.1 reads 1e-05 as text.
    return text.replace("e", ".0e") if "e" in text and "." not in text else text


def _stream(data: Any) -> Iterator[yaml.Event]:
    events: list[yaml.Event] = [yaml.StreamStartEvent(), yaml.DocumentStartEvent()]
    _append(data, events)
    yield from events
    yield from (yaml.DocumentEndEvent(), yaml.StreamEndEvent())


_MAP_START, _MAP_END = yaml.MappingStartEvent(None, None, True), yaml.MappingEndEvent()
_BLOCK_LIST = yaml.SequenceStartEvent(None, None, True, flow_style=False)
_FLOW_LIST = yaml.SequenceStartEvent(None, None, True, flow_style=True)
_LIST_END = yaml.SequenceEndEvent()


def _append(data: Any, events: list[yaml.Event]) -> None:
    if isinstance(data, dict):
        events.append(_MAP_START)
        for key, value in data.items():
            events.append(_scalar(key))
            _append(value, events)
        events.append(_MAP_END)
    elif isinstance(data, list):
        nested = any(isinstance(item, dict | list) for item in data)
        events.append(_BLOCK_LIST if nested else _FLOW_LIST)
        for item in data:
            _append(item, events)
        events.append(_LIST_END)
    else:
        events.append(_scalar(data))


def _scalar(value: str | float | bool | None) -> yaml.ScalarEvent:
    if isinstance(value, str):
        return _text(value)
    # Not cached, as 0.0 and -0.0 would share an entry.
    return yaml.ScalarEvent(None, None, (True, True), spell(value))


@lru_cache(maxsize=1024, typed=True)
def _text(text: str) -> yaml.ScalarEvent:
    return yaml.ScalarEvent(None, None, (True, True), str(text), style=_style(text))


def _style(text: str) -> str | None:
    if isinstance(text, Verbatim):
        return None
    if text.isprintable():
        return '"' if needs_quotes(text) else None
    line = text[:-1]
    is_paragraph = text[-1] == "\n" and line.isprintable() and line == " ".join(line.split())
    return ">" if line and is_paragraph else '"'

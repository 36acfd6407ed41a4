"""A first look at a YAML file that may be anyone's, and need not be valid."""

import re

import yaml

from registry.documents import limits
from registry.documents.yaml.libyaml import require_libyaml

Outline = dict[str, str]
"""The top-level keys of a file's first document, with their text; "" for a list or a map."""

_KEY_LINE = re.compile(r"""^["']?(\w+)["']? *:[ \t]*["']?([\w./-]*)""", re.MULTILINE)


def outline_of(data: bytes) -> Outline:
    require_libyaml()
    try:
        items = _top_level_items(data)
    except yaml.YAMLError:
        # A broken file still shows whose it is.
        return dict(reversed(_KEY_LINE.findall(data.decode("utf-8-sig", errors="replace"))))
    return dict(zip(items[::2], items[1::2], strict=False))


def _top_level_items(data: bytes) -> list[str]:
    """Keys and values in turn."""
    items: list[str] = []
    depth = 0
    for event in yaml.parse(data, yaml.CBaseLoader):
        if depth == 1 and isinstance(event, yaml.NodeEvent):
            items.append(getattr(event, "value", ""))
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        is_list = depth == 1 and isinstance(event, yaml.SequenceStartEvent)
        if is_list or depth > limits.NESTING or isinstance(event, yaml.DocumentEndEvent):
            break
    return items

"""A model as a lock file holds it."""

import json
from collections.abc import Iterator

from registry.documents import Model
from registry.documents.kinds import MODEL
from registry.history.changes import Content, flatten

_EVIDENCE = ("source", "licence")


def pinned_items(model: Model) -> Iterator[Content]:
    """An item for each key of a model's files, and one with no value for its source."""
    content = MODEL.describe(model)
    named = {"kind": MODEL.name, "name": content.pop("name")}
    evidence = {key: content.pop(key, None) for key in _EVIDENCE}
    if model.config_json is not None:
        # That is a hash of bytes, which a change of layout moves.
        content.pop("config", None)
    yield {**named, "key": "source", "value": None, **evidence}
    for key, value in flatten(content).items():
        # As text, which tools such as jq leave alone, and which a NaN does not make invalid.
        yield {**named, "key": key, "value": json.dumps(value, sort_keys=True)}

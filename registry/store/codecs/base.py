"""How one kind's entities become rows, and come back."""

import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

import sqlalchemy as sa

from registry.documents.kind import Kind
from registry.store.backends.base import Values

to_json = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode


def to_flag(value: bool | None) -> int | None:
    return None if value is None else int(value)


@dataclass(frozen=True)
class Codec:
    kind: Kind
    table: sa.Table
    """One row holds an entity's whole content. Its first column is the entity's identity."""
    encode: Callable[[Any], Values]
    """An entity as the table's content columns."""
    decode: Callable[[Any], dict[str, Any]]
    """A row as the entity's arguments."""
    lookups: Mapping[sa.Table, Callable[[Any], Iterable[Values]]] = field(default_factory=dict)
    """Further tables that the views need, and an entity's rows in each."""

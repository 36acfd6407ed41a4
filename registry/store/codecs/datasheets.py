"""Chips, fabrics and storage classes: a column for each key, and one for each key's label."""

from typing import Any

import sqlalchemy as sa

from registry.documents.kind import Kind
from registry.documents.kinds import CHIP, FABRIC, STORAGE
from registry.store import tables
from registry.store.backends.base import Values
from registry.store.codecs.base import Codec


def label_columns(kind: Kind, table: sa.Table) -> dict[str, str]:
    """The column that holds each key's `FieldProvenance` label."""
    columns = {name: f"{key.attribute}_label" for name, key in kind.record.keys.items()}
    return {name: column for name, column in columns.items() if column in table.c}


def _codec(kind: Kind, table: sa.Table) -> Codec:
    columns = [column.name for column in tables.content_columns(table)]
    attributes = [
        "name",
        *(k.attribute for k in kind.record.keys.values() if k.attribute in columns),
    ]
    labels = label_columns(kind, table)

    def encode(entity: Any) -> Values:
        row = {name: getattr(entity, name) for name in attributes}
        row |= {column: entity.field_provenance.get(key) for key, column in labels.items()}
        row["folded_name"] = entity.name.casefold()
        return tuple(int(v) if isinstance(v := row[name], bool) else v for name in columns)

    def decode(row: Any) -> dict[str, Any]:
        arguments = {name: getattr(row, name) for name in attributes}
        if labels:
            held = {key: getattr(row, column) for key, column in labels.items()}
            arguments["field_provenance"] = {key: label for key, label in held.items() if label}
        return arguments

    return Codec(kind, table, encode, decode)


CHIPS = _codec(CHIP, tables.chips)
FABRICS = _codec(FABRIC, tables.fabrics)
STORAGE_CLASSES = _codec(STORAGE, tables.storage_classes)

"""What chips and fabrics share: beside each figure's column, one for its label."""

from registry.documents.kind import Kind
from registry.documents.kinds.datasheet import Datasheet, figure_keys
from registry.store.codec import Field, StoredColumn
from registry.store.tables import TEXT


def label_columns(kind: Kind) -> dict[str, str]:
    """The column that holds each key's `FieldProvenance` label."""
    keys = figure_keys(kind.entity) if issubclass(kind.entity, Datasheet) else ()
    return {key.name: f"{key.attribute}_label" for key in keys}


def labels(kind: Kind) -> Field:
    columns = label_columns(kind)
    return Field(
        [StoredColumn(name, TEXT) for name in columns.values()],
        lambda by_key: map(by_key.get, columns),
        lambda held: {key: label for key, label in zip(columns, held, strict=True) if label},
    )

"""Measurements: `measurements/NAME/`, with `measurement.yaml`, `rows.csv` and perhaps `raw/`."""

from collections.abc import Mapping
from dataclasses import dataclass

from registry.documents.keys.containers import MapOf
from registry.documents.keys.records import Record, key
from registry.documents.keys.scalars import Choice, Pattern, Text
from registry.documents.kind import advise_on_name
from registry.documents.kinds.measurement_rows import ROW_TYPES
from registry.documents.recognition import NotOurs, by_kind
from registry.documents.table.kind import TableEntity, TableKind
from registry.documents.yaml.outline import Outline

_KIND = "Measurement"


@dataclass(frozen=True, kw_only=True)
class Measurement(TableEntity):
    """A table of measured rows: what they are, where they came from, and their hash."""

    kind: str = key(Choice((_KIND,)), f"Always {_KIND}.", default=_KIND)
    type: str = key(Choice(tuple(ROW_TYPES)), "What was measured, which decides the columns.")
    tool: str | None = key(Text(), "The benchmark that gave the rows.", default=None)
    source: str | None = key(Text(), "Who measured it, or where it is published.", default=None)
    licence: str | None = key(Text(), "The licence of the data.", default=None)
    description: str | None = key(Text(), "What else a reader should know.", default=None)
    raw: Mapping[str, str] = key(
        MapOf(Pattern("[0-9a-fA-F]{64}", "a SHA-256 of 64 hexadecimal digits")),
        "Each file under raw/, with its SHA-256.",
        default={},
    )

    @property
    def citation(self) -> str:
        """What a coefficient that rests on these rows cites."""
        return f"measurement:{self.name}@{self.sha256}"


def _recognize(keys: Outline) -> NotOurs | None:
    if "kind" not in keys and keys.get("type") in ROW_TYPES and keys.keys() <= _HEAD.keys.keys():
        return None
    return by_kind(_KIND)(keys)


_HEAD = Record(Measurement, takes_notes=True, advice=advise_on_name)
MEASUREMENT = TableKind(
    "measurement",
    "measurements",
    "measurements/NAME/measurement.yaml, rows.csv and raw/",
    _HEAD,
    ROW_TYPES,
    recognize=_recognize,
)

"""Workloads."""

from typing import Any

from registry.documents import Workload
from registry.documents.keys.records import keys_of
from registry.documents.kinds import WORKLOAD
from registry.documents.kinds.workload import Lengths
from registry.store import tables
from registry.store.backends.base import Values
from registry.store.codecs.base import Codec

_SIDES = ("prompt", "output")
_LENGTHS = [key.attribute for key in keys_of(Lengths)]
_OWN = ["name", *(key.attribute for key in keys_of(Workload) if key.attribute not in _SIDES)]


def _encode(workload: Workload) -> Values:
    row = {name: getattr(workload, name) for name in _OWN}
    for side in _SIDES:
        row |= {f"{side}_{name}": getattr(getattr(workload, side), name, None) for name in _LENGTHS}
    return tuple(row[column.name] for column in tables.content_columns(tables.workloads))


def _decode(row: Any) -> dict[str, Any]:
    arguments = {name: getattr(row, name) for name in _OWN}
    for side in () if row.replay else _SIDES:
        arguments[side] = Lengths(**{name: getattr(row, f"{side}_{name}") for name in _LENGTHS})
    return arguments


WORKLOADS = Codec(WORKLOAD, tables.workloads, _encode, _decode)

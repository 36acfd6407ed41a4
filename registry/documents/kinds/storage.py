"""Storage classes: `devices/storage.yaml`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from registry.documents.keys.containers import named_items
from registry.documents.keys.records import Record, key
from registry.documents.keys.scalars import Number, Schema
from registry.documents.kind import Entity, Kind, yaml_stem
from registry.documents.kinds.datasheet import advise_on_measured
from registry.documents.kinds.plausible import warn_of_implausible
from registry.documents.yaml.nodes import Checker, Node, is_comment_key, shown

STORAGE_PROVENANCE = "datasheet"
"""A storage class has no Provenance key: its file holds datasheet figures only."""


@dataclass(frozen=True, kw_only=True)
class StorageClass(Entity):
    """A tier that a KV cache can be moved to."""

    read_bandwidth_mb_s: float = key(Number(), "Read bandwidth.", unit="MB/s")
    write_bandwidth_mb_s: float = key(Number(), "Write bandwidth.", unit="MB/s")
    base_latency_us: float = key(Number(), "Latency of one access.", unit="µs")

    def provenance_of(self, key: str) -> str:
        return STORAGE_PROVENANCE


class _StorageKind(Kind):
    def document_name(self, path: str) -> str | None:
        return "storage" if yaml_stem(path) == "storage" else None

    def interpret(self, name: str, node: Node, check: Checker) -> Sequence[Entity]:
        if not isinstance(node, dict) or not node:
            check.error(node, None, "the file must be a map with at least one storage class")
            return ()
        _check_names_differ(node, check)
        classes = (self._read_class(*item, check) for item in named_items(node, check))
        return [found for found in classes if found]

    def _read_class(self, name: str, node: Node, check: Checker) -> Entity | None:
        if is_comment_key(name):
            message = "every top-level key is a storage class; move this comment inside one"
            check.error(name, name, f"{shown(name)} is not allowed here: {message}")
            return None
        check.subject = name
        draft = self.record.draft(node, "a storage class", check)
        if draft:
            warn_of_implausible(draft, self.record.keys)
        check.subject = ""
        if draft is None or check.errors:
            return None
        found: Entity = self.record.build(draft, name=str(name), notes=check.take_notes())
        return found

    def content(self, name: str, entities: Sequence[Any]) -> Any:
        return {entity.name: self.describe_with_notes(entity) for entity in entities}

    def schema(self) -> Schema:
        return {"type": "object", "minProperties": 1, "additionalProperties": self.record.schema()}


def _check_names_differ(classes: dict[str, Any], check: Checker) -> None:
    seen: dict[str, str] = {}
    for name in classes:
        first = seen.setdefault(name.casefold(), name)
        if first != name:
            message = f"{shown(name)} differs only in case from {shown(first)}"
            check.error(name, name, f"{message} on line {check.line_of(first)}")


STORAGE = _StorageKind(
    "storage",
    "devices",
    "devices/storage.yaml",
    Record(StorageClass, takes_notes=True, ignored=("name",), advice=advise_on_measured),
)

"""What chips and fabrics share: a provenance for the file, and one for each figure."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from registry.documents.keys.records import Draft, Key, Record, key, keys_of
from registry.documents.keys.scalars import BadValue, Choice, Name, Schema, Text
from registry.documents.kind import Entity, advise_on_name
from registry.documents.kinds.plausible import warn_of_implausible
from registry.documents.vocabulary import FIGURE_LABELS, MEASURED_LABEL, PROVENANCES
from registry.documents.yaml.nodes import Checker, Node, is_null, shown

BELONGS_IN_COEFFICIENTS = "a measured figure belongs in coefficients/"
DEVICE_REPORTED = ("MemoryGiB", "SMCount", "ComputeCapability", "GPUsPerNode", "GPUsPerRack")
"""What a device reports about itself: the only figures that may be labelled `measured:`."""

_SOUNDS_MEASURED = re.compile(r"mfu|measured|effective|efficiency|derate|achieved", re.IGNORECASE)


@dataclass(frozen=True, kw_only=True)
class Datasheet(Entity):
    provenance: str = key(
        Choice(PROVENANCES, advice=BELONGS_IN_COEFFICIENTS),
        "Where the figures come from: vendor_spec or derived.",
        name="Provenance",
    )
    field_provenance: Mapping[str, str] = field(default_factory=dict, hash=False)

    def provenance_of(self, key: str) -> str:
        """The label of one figure, named by its YAML key."""
        return self.field_provenance.get(key, self.provenance)

    @property
    def measured_keys(self) -> tuple[str, ...]:
        labels = self.field_provenance.items()
        return tuple(sorted(key for key, label in labels if label.startswith(MEASURED_LABEL)))


@dataclass(frozen=True)
class _Label(Text):
    may_be_measured: bool

    def read(self, node: Node, key: str, check: Checker) -> Any:
        label = super().read(node, key, check) or ""
        if label in FIGURE_LABELS:
            return label
        if label.startswith("measured") and not self.may_be_measured:
            raise BadValue(
                f"cannot be labelled measured: only {', '.join(DEVICE_REPORTED)} can; "
                "a measured rate is a coefficient and belongs in coefficients/"
            )
        if label.startswith(MEASURED_LABEL) and label.removeprefix(MEASURED_LABEL).strip():
            return label
        choices = f"{', '.join(FIGURE_LABELS)} or {MEASURED_LABEL}<device>"
        raise BadValue(f"must be labelled {choices}, not {shown(node)}")

    def schema(self) -> Schema:
        listed: Schema = {"enum": list(FIGURE_LABELS)}
        measured = {"type": "string", "pattern": f"^{MEASURED_LABEL}.+"}
        return {"anyOf": [listed, measured]} if self.may_be_measured else listed


def vendor_key() -> Any:
    meaning = "Who makes it. Only parts of one vendor share serving terms in a fit."
    return key(Name(), meaning, name="Vendor", default=None)


def figure_keys(model: type[Entity]) -> list[Key]:
    return [item for item in keys_of(model) if item.name not in ("Provenance", "Vendor")]


def datasheet_record(
    model: type[Datasheet],
    rules: Callable[[Draft], None] | None = None,
    misplaced: Callable[[str], str | None] = lambda name: None,
) -> Record:
    """The model's keys and `FieldProvenance`. `misplaced` says where other kinds' keys belong."""
    labels = [
        Key(name, name, _Label(name in DEVICE_REPORTED), f"Where {name} comes from.")
        for name in (figure.name for figure in figure_keys(model))
    ]
    labelled = Record(dict, labels)
    description = "A label for each figure whose provenance is not the file's."
    field_provenance = Key("FieldProvenance", "field_provenance", labelled, description)

    def all_rules(draft: Draft) -> None:
        written = draft.node.get("FieldProvenance")
        for name, label in written.items() if isinstance(written, dict) else ():
            if name in labelled.keys and is_null(label):
                draft.check.error(name, name, f"FieldProvenance gives {name} no label")
            elif name in labelled.keys and draft.lacks(name):
                message = f"FieldProvenance labels {name}, which this file does not state"
                draft.check.error(name, name, message)
        warn_of_implausible(draft, record.keys)
        if rules:
            rules(draft)

    def advice(name: str) -> str | None:
        return advise_on_measured(name) or misplaced(name) or advise_on_name(name)

    keys = [*keys_of(model), field_provenance]
    record = Record(model, keys, rules=all_rules, takes_notes=True, advice=advice)
    return record


def advise_on_measured(key: str) -> str | None:
    return BELONGS_IN_COEFFICIENTS if _SOUNDS_MEASURED.search(key) else None

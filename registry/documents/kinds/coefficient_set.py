"""Coefficient sets: `coefficients/NAME.yaml`, at any depth."""

from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath
from typing import Any

from registry.documents.keys.containers import named_items
from registry.documents.keys.records import Key, Record
from registry.documents.keys.scalars import BadValue, Choice, Schema, Text, ValueType
from registry.documents.kind import Entity, Kind, yaml_stem
from registry.documents.kinds.coefficient import (
    ENTRY,
    Coefficient,
    coefficient_id,
    with_distinct_ids,
)
from registry.documents.yaml.nodes import Checker, Node, shown


class _EntryList(ValueType):
    """Checks the list alone; its entries are read with the set's name at hand."""

    def read(self, node: Node, key: str, check: Checker) -> Any:
        if not isinstance(node, list):
            raise BadValue(f"must be a list, not {shown(node)}; start each entry with '- NAME:'")
        if not node:
            raise BadValue("must not be an empty list; delete the file to remove the set")
        return node

    def schema(self) -> Schema:
        entry = {"type": "object", "minProperties": 1, "maxProperties": 1}
        items = entry | {"additionalProperties": ENTRY.schema()}
        return {"type": "array", "minItems": 1, "items": items}


SET = Record(
    dict,
    [
        Key("kind", "kind", Choice(("CoefficientSet",)), "Always CoefficientSet.", required=True),
        Key("name", "name", Text(), "The file's name without its extension.", required=True),
        Key(
            "coefficients",
            "coefficients",
            _EntryList(),
            "A list of one-key maps, from a coefficient's name to its entry.",
            required=True,
        ),
    ],
)


class _SetKind(Kind):
    summary = "{value} {units}, {method}"

    def document_name(self, path: str) -> str | None:
        return yaml_stem(path)

    def interpret(self, name: str, node: Node, check: Checker) -> Sequence[Entity]:
        draft = SET.draft(node, "", check)
        if draft is None:
            return ()
        stem = PurePosixPath(name).name
        if (stated := draft.values.get("name", stem)) != stem:
            message = f"name is {shown(stated)}, but the file's stem {stem!r} names the set"
            draft.warn("name", message)
        entries = _read_entries(name, draft.values.get("coefficients", ()), check)
        return with_distinct_ids(list(entries))

    def content(self, name: str, entities: Sequence[Any]) -> Any:
        entries = [{entry.name: self.describe(entry)} for entry in entities]
        return {"kind": "CoefficientSet", "name": PurePosixPath(name).name, "coefficients": entries}

    def schema(self) -> Schema:
        return SET.schema()


def _read_entries(set_name: str, items: Sequence[Node], check: Checker) -> Iterator[Coefficient]:
    first_uses: dict[tuple[str, Any, Any], str] = {}
    for position, (name, node) in enumerate(_named_entries(items, check), 1):
        check.subject = name
        draft = ENTRY.draft(node, "an entry", check)
        if draft and "scope" in draft.values:
            identity = coefficient_id(set_name, name, draft.values["scope"])
            variant = (identity, draft.values.get("method"), draft.values.get("kernel_impls"))
            if variant in first_uses:
                lines = f"lines {check.line_of(first_uses[variant])} and {check.line_of(name)}"
                message = f"duplicate entry: the same name and scope on {lines}"
                check.error(name, name, f"{message}, with one method")
            first_uses.setdefault(variant, name)
            if not check.errors:
                yield ENTRY.build(
                    draft, name=str(name), set=set_name, id=identity, position=position
                )
        check.subject = ""


def _named_entries(items: Sequence[Node], check: Checker) -> Iterator[tuple[str, Node]]:
    for item in items:
        if isinstance(item, dict) and len(item) == 1:
            yield from named_items(item, check)
        else:
            found = f"a map of {len(item)} keys" if isinstance(item, dict) else shown(item)
            message = f"each item must be a one-key map from a name to its entry, not {found}"
            check.error(item, "coefficients", f"{message}; indent the entry below its name")


COEFFICIENT = _SetKind("coefficient", "coefficients", "coefficients/**/NAME.yaml", ENTRY)

"""Maps with fixed keys. A key is declared once, as a dataclass field made by `key`."""

import dataclasses
import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from registry.documents.keys.containers import as_data
from registry.documents.keys.scalars import BadValue, Schema, ValueType
from registry.documents.yaml.nodes import NULLS, Checker, Node, is_comment_key, is_null, shown
from registry.errors import did_you_mean


@dataclass(frozen=True)
class Key:
    """One key of a document: its name in YAML and in Python, type, unit and meaning."""

    name: str
    attribute: str
    type: ValueType
    description: str
    unit: str | None = None
    required: bool = False


def key(
    type: ValueType,
    description: str,
    *,
    name: str = "",
    unit: str | None = None,
    default: Any = dataclasses.MISSING,
) -> Any:
    """A dataclass field that is a document's key. It is required unless it has a default."""
    declared = Key(name, "", type, description, unit, required=default is dataclasses.MISSING)
    if isinstance(default, dict):
        return field(default_factory=dict, hash=False, metadata={"key": declared})
    return field(default=default, metadata={"key": declared})


def keys_of(model: type) -> list[Key]:
    """The keys that a dataclass declares."""
    return [
        dataclasses.replace(declared, name=declared.name or item.name, attribute=item.name)
        for item in dataclasses.fields(model)
        if (declared := item.metadata.get("key"))
    ]


def constructor(model: type) -> Callable[[dict[str, Any]], Any]:
    """A function that builds a frozen dataclass five times as fast as its `__init__`.

    It fills the instance as unpickling does, and leaves plain defaults to the class.
    """
    factories = [
        (item.name, item.default_factory)
        for item in dataclasses.fields(model)
        if item.default_factory is not dataclasses.MISSING
    ]

    def construct(arguments: dict[str, Any]) -> Any:
        for name, factory in factories:
            if name not in arguments:
                arguments[name] = factory()
        instance: Any = object.__new__(model)
        object.__setattr__(instance, "__dict__", arguments)
        return instance

    return construct


class Draft:
    """A map as far as it could be read, for the rules that span keys."""

    __slots__ = ("check", "node", "refused", "values")

    def __init__(self, node: dict[str, Any], check: Checker) -> None:
        self.node = node
        self.check = check
        self.values: dict[str, Any] = {}
        """What is set and valid, by the key's name."""
        self.refused: tuple[str, ...] = ()

    def lacks(self, name: str) -> bool:
        """Whether a key is unset. An invalid one is not: it has its own problem already."""
        return name not in self.values and name not in self.refused

    def error(self, name: str, message: str) -> None:
        self.check.error(self.node.get(name, self.node), name, message)

    def warn(self, name: str, message: str) -> None:
        self.check.warn(self.node.get(name, self.node), name, message)


class Record(ValueType):
    """A map with fixed keys, read into `model`: a dataclass, or dict."""

    def __init__(
        self,
        model: type,
        keys: Iterable[Key] | None = None,
        *,
        rules: Callable[[Draft], None] | None = None,
        takes_notes: bool = False,
        ignored: tuple[str, ...] = (),
        advice: Callable[[str], str | None] | None = None,
    ) -> None:
        self.model = model
        self.keys = {item.name: item for item in (keys_of(model) if keys is None else keys)}
        self._required = [name for name, item in self.keys.items() if item.required]
        self._readers = {name: item.type.read for name, item in self.keys.items()}
        self._renames = any(name != item.attribute for name, item in self.keys.items())
        self._construct = dict if model is dict else constructor(model)
        self._rules = rules
        self._takes_notes = takes_notes
        self._ignored = ignored
        self._advice = advice

    def read(self, node: Node, key: str, check: Checker) -> Any:
        errors = check.errors
        draft = self.draft(node, key, check, note_prefix=f"{key}.")
        if draft is None or check.errors > errors:
            raise BadValue
        return self.build(draft)

    def build(self, draft: Draft, **more: Any) -> Any:
        values = draft.values
        if self._renames:
            values = {self.keys[name].attribute: value for name, value in values.items()}
        return self._construct(values | more)

    def draft(self, node: Node, key: str, check: Checker, note_prefix: str = "") -> Draft | None:
        """Read every key and report every problem. None if the node is no map."""
        if not isinstance(node, dict):
            message = f"{key or 'the document'} must be a map of keys, not {shown(node)}"
            check.error(node, key or None, message)
            return None
        draft = Draft(node, check)
        readers, values = self._readers, draft.values
        for name, child in node.items():
            read = readers.get(name)
            if read is None:
                self._read_undeclared(name, child, check, note_prefix)
            elif not (isinstance(child, str) and child in NULLS and is_null(child)):
                try:
                    value = read(child, name, check)
                except BadValue as bad:
                    draft.refused += (name,)
                    bad.report(child, name, check)
                else:
                    if value is not None:
                        values[name] = value
        for name in self._required:
            if name not in values and name not in draft.refused:
                self._report_missing(draft, name)
        if self._rules:
            self._rules(draft)
        return draft

    def _report_missing(self, draft: Draft, name: str) -> None:
        fault = f"{name} has no value" if name in draft.node else f"missing required key {name!r}"
        meaning = self.keys[name].description.rstrip(".")
        draft.error(name, f"{fault} ({meaning})")

    def _read_undeclared(self, name: str, node: Node, check: Checker, note_prefix: str) -> None:
        if self._takes_notes and is_comment_key(name):
            text = "" if is_null(node) else node
            note = str(text) if isinstance(text, str) else json.dumps(as_data(text))
            check.notes[note_prefix + name] = note
        elif name not in self._ignored:
            check.error(name, name[:200], f"unknown key {shown(name)}{self._hint(name)}")

    def _hint(self, name: str) -> str:
        if is_comment_key(name):
            return "; comment keys are not allowed here, so use a # comment"
        if name.isdigit():
            return "; a comma inside {braces} ends a value, so write numbers without one"
        advice = self._advice(name) if self._advice else None
        known = [*self.keys, "_comment"] if self._takes_notes else self.keys
        hint = f"; {advice}" if advice else did_you_mean(name, known)
        return hint or f"; the keys are {', '.join(self.keys)}"

    def plain(self, value: Any) -> dict[str, Any]:
        held = value.get if isinstance(value, Mapping) else value.__getattribute__
        return {
            name: declared.type.plain(item)
            for name, declared in self.keys.items()
            if (item := held(declared.attribute)) is not None and item != () and item != {}
        }

    def schema(self) -> Schema:
        properties: Schema = {name: _key_schema(item) for name, item in self.keys.items()}
        properties |= {name: {"description": "Accepted, with no effect."} for name in self._ignored}
        schema: Schema = {"type": "object", "properties": properties, "additionalProperties": False}
        if self._required:
            schema["required"] = self._required
        if self._takes_notes:
            note = {"description": "A note. It is never read as a figure."}
            schema["patternProperties"] = {"^_comment(_.*)?$": note}
        return schema


def _key_schema(declared: Key) -> Schema:
    schema = declared.type.schema()
    if not declared.required:
        if "type" in schema:
            types = schema["type"]
            schema["type"] = [*([types] if isinstance(types, str) else types), "null"]
        elif schema:
            schema = {"anyOf": [schema, {"type": "null"}]}
    if declared.unit:
        description = f"{declared.description} Unit: {declared.unit}."
        return {"description": description, "x-unit": declared.unit, **schema}
    return {"description": declared.description, **schema}

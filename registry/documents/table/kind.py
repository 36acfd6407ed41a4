"""A kind whose document is a folder: a YAML head, `rows.csv`, and the files they came from."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from hashlib import sha256
from typing import Any

from registry.documents import limits
from registry.documents.kind import Entity, File, Kind, Parsed, yaml_stem
from registry.documents.problems import Problem, has_errors
from registry.documents.table.body import Body
from registry.documents.table.columns import RowType
from registry.documents.table.reading import read_table
from registry.documents.yaml.nodes import Checker, Node
from registry.documents.yaml.outline import outline_of
from registry.documents.yaml.parser import read_yaml

ROWS_FILE = "rows.csv"
RAW_FOLDER = "raw"
CREDENTIAL = "credential"
"""The `key` of the problem that a file holds a credential."""


@dataclass(frozen=True, kw_only=True)
class TableEntity(Entity):
    """A table's head. A subclass declares `type` and `raw` as keys, with its own."""

    type: str
    """Which columns it has."""
    raw: Mapping[str, str]
    """The SHA-256 of each file under raw/."""
    sha256: str = ""
    """The hash of its rows: the SHA-256 of rows.csv as a canonical export writes it."""
    row_count: int = 0
    body: Body | None = field(default=None, compare=False, repr=False)
    """The rows, on their way from a file to the store, which gives them only on demand."""


@dataclass(frozen=True)
class TableKind(Kind):
    row_types: Mapping[str, RowType] = field(hash=False)
    """By the head's `type`."""
    summary = "{type}, {rows} rows"

    def document_name(self, path: str) -> str | None:
        name, _, inner = path.partition("/")
        is_part = inner == ROWS_FILE or inner.startswith(f"{RAW_FOLDER}/")
        return name if is_part or yaml_stem(inner) == self.name else None

    def is_main_file(self, path: str) -> bool:
        return yaml_stem(_within_document(path)) == self.name

    def is_rows_file(self, path: str) -> bool:
        return _within_document(path) == ROWS_FILE

    def byte_limit(self, path: str) -> int:
        return limits.FILE_BYTES if self.is_main_file(path) else limits.TABLE_BYTES

    def interpret(self, name: str, node: Node, check: Checker) -> Sequence[Entity]:
        draft = self.record.draft(node, "", check)
        if draft is None or check.errors:
            return ()
        return [self.record.build(draft, name=name, notes=check.take_notes())]

    def read(self, name: str, files: Sequence[File]) -> Parsed:
        if leaks := [*filter(None, map(credential_in, files))]:
            return Parsed((), leaks)  # The other problems might quote them.
        by_path = {_within_document(file.path): file for file in files}
        head = next(file for file in files if self.is_main_file(file.path))
        parsed = super().read(name, [head])
        entity: Any = parsed.entities[0] if parsed.entities else None
        # The rows are checked even if the head has errors, so long as it plainly gives their type.
        type = entity.type if entity else outline_of(head.data).get("type", "")
        body, problems = self._read_body(head, by_path.get(ROWS_FILE), type)
        problems += parsed.problems
        if parsed.entities:
            problems += _check_raw_files(head, by_path)
        if body is None or has_errors(problems):
            return Parsed((), problems)
        whole = replace(entity, sha256=body.sha256(), row_count=len(body), body=body)
        return Parsed([whole], problems)

    def _read_body(
        self, head: File, rows: File | None, type: str
    ) -> tuple[Body | None, list[Problem]]:
        if rows is None:
            message = f"{ROWS_FILE} is missing; it goes beside this file"
            return None, [Problem.of_file(head.shown, message)]
        row_type = self.row_types.get(type)
        return read_table(rows.data, rows.shown, row_type) if row_type else (None, [])

    def content(self, name: str, entities: Sequence[Any]) -> Any:
        return self.describe_with_notes(entities[0])

    def describe(self, entity: Any) -> dict[str, Any]:
        head = {key: value for key, value in self.record.plain(entity).items() if key != "kind"}
        return head | {"rows": entity.row_count, "sha256": entity.sha256}


def _within_document(path: str) -> str:
    return path.split("/", 2)[-1]


def credential_in(file: File) -> Problem | None:
    """What is ingested can never be taken out of the history, so a secret must not get there."""
    from registry.documents.credentials import redacted_file  # Slow to load, and often not needed.

    _, redaction = redacted_file(file.data)
    if not redaction.found:
        return None
    is_raw = _within_document(file.path).startswith(f"{RAW_FOLDER}/")
    advice = "`registry import --append` of this file removes them" if is_raw else "remove them"
    message = (
        f"the file holds credentials ({redaction.found}); {advice}. If it was committed or "
        "shared, revoke them"
    )
    return Problem("error", file.shown, redaction.line, 1, CREDENTIAL, message)


def _check_raw_files(head: File, by_path: Mapping[str, File]) -> list[Problem]:
    prefix = f"{RAW_FOLDER}/"
    held = {p.removeprefix(prefix): file for p, file in by_path.items() if p.startswith(prefix)}
    hashes = {name: sha256(file.data).hexdigest() for name, file in held.items()}

    def compare(node: Any, check: Checker) -> None:
        listed = node["raw"] if isinstance(node.get("raw"), dict) else {}
        for name, stated in listed.items():
            if name not in held:
                check.error(name, "raw", f"{prefix}{name} is missing; does git ignore it?")
            elif hashes[name] != stated.lower():
                cause = _why_it_differs(held[name].data, stated.lower())
                check.error(stated, "raw", f"{prefix}{name} does not have this SHA-256: {cause}")
        for name in sorted(held.keys() - listed.keys()):
            message = (
                f"{prefix}{name} is not listed; add it to raw with its SHA-256, {hashes[name]}"
            )
            check.error(node.get("raw", node), "raw", message)

    return read_yaml(head.data, head.shown, compare)[1]


def _why_it_differs(data: bytes, stated: str) -> str:
    converted = (re.sub(rb"\r?\n", ending, data) for ending in (b"\n", b"\r\n"))
    if any(sha256(other).hexdigest() == stated for other in converted):
        return (
            "its line endings were converted; restore it, and put '**/raw/** -text' in "
            ".gitattributes so that git leaves them alone"
        )
    return "it has changed since it was imported; restore it, or import it again"

"""Putting a document that is a folder into a catalog: checked first, and whole or not at all."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from registry.destinations import check_folder
from registry.documents.folders import find_entries
from registry.documents.keys.scalars import name_fault
from registry.documents.kind import File, Kind
from registry.documents.problems import InvalidDocumentsError
from registry.documents.shared_folders import Sieve
from registry.documents.table.kind import TableKind
from registry.documents.tree import UnreadableError, claim
from registry.errors import RefusedError, UsageError
from registry.phrases import Phrase
from registry.writing import Transaction, transaction
from registry.writing.git_attributes import protect_line_endings

NOTHING_WRITTEN = "Nothing was written."


class DocumentFolder:
    """A document's files, by their paths in its folder. Any other, such as a README, is left."""

    def __init__(self, files: Transaction, kind: Kind, name: str) -> None:
        self._files, self._kind, self._name = files, kind, name
        self._prefix = f"{kind.folder}/{name}/"
        self.path = files.root / self._prefix
        found = [e for e in find_entries(files.root, [], [self._prefix[:-1]]) if claim(e.path)]
        for entry in found:
            files.watch(entry.path)
        self._held = {entry.path.removeprefix(self._prefix): entry for entry in found}
        self.paths = list(self._held)
        mains = (path for path in self.paths if kind.is_main_file(self._prefix + path))
        self.main_path = next(mains, f"{kind.name}.yaml")
        files.watch(self._prefix + self.main_path)

    def read(self, path: str) -> bytes:
        if path not in self._held:
            raise RefusedError(f"{self.path / path} is missing")
        try:
            return self._held[path].read()
        except UnreadableError as error:
            raise RefusedError(f"{self.path / path}: {error}") from None

    def main_file(self) -> File | None:
        path = self.main_path
        return self._file(path, self.read(path)) if path in self._held else None

    def replace(self, contents: Mapping[str, bytes]) -> Any:
        """Make these the document's only files; return the entity that they describe."""
        entity = self._described(contents)
        protect_line_endings(self._files)
        for path in sorted(self._held.keys() - contents.keys()):
            self._files.remove(self._prefix + path)
        for path in sorted(contents, key=lambda path: path == self.main_path):
            if not self._files.holds(self._prefix + path, contents[path]):
                self._files.write(self._prefix + path, contents[path])
        return entity

    def _file(self, path: str, data: bytes) -> File:
        return File(self._prefix + path, str(self.path / path), data)

    def _described(self, contents: Mapping[str, bytes]) -> Any:
        files = [self._file(path, data) for path, data in contents.items()]
        for file in files:
            if len(file.data) > (limit := self._kind.byte_limit(file.path)):
                cause = f"{file.shown} would be larger than the limit of {limit >> 20} MiB"
                raise RefusedError(cause)
        parsed = self._kind.read(self._name, files)
        if not parsed.entities:
            raise InvalidDocumentsError(parsed.problems, NOTHING_WRITTEN)
        return parsed.entities[0]


@contextmanager
def document_folder(into: Path, kind: Kind, name: str, may_exist: bool) -> Iterator[DocumentFolder]:
    """The folder to import into, which no other command touches until the block ends."""
    with _checked_transaction(into, kind, name, may_exist) as files:
        yield DocumentFolder(files, kind, name)


def check_destination(into: Path, kind: Kind, name: str, may_exist: bool) -> None:
    """Refuse now what would be refused after the slow work of reading."""
    with _checked_transaction(into, kind, name, may_exist):
        pass


@contextmanager
def _checked_transaction(
    into: Path, kind: Kind, name: str, may_exist: bool
) -> Iterator[Transaction]:
    if fault := name_fault(name) or _folder_name_fault(name):
        raise UsageError(Phrase("{name} {fault}", fault=fault))
    with transaction(into, "import") as files:
        _refuse_occupied(into, kind, name, may_exist)
        yield files


def _refuse_occupied(into: Path, kind: Kind, name: str, may_exist: bool) -> None:
    key = f"{kind.folder}/{name}"
    check_folder(into, [kind.folder, key], True, command="import", purpose="")
    siblings = os.listdir(into / kind.folder) if (into / kind.folder).is_dir() else []
    for other in siblings:
        if other != name and other.casefold() == name.casefold():
            raise RefusedError(f"{name!r} differs only in case from {into / kind.folder / other}")
    if name not in siblings or not any((into / key).iterdir()):
        return
    if not Sieve().keep_ours(find_entries(into, [], [key]), []):
        raise RefusedError(
            f"{into / key} holds other files than a {kind.name}'s", "choose another name"
        )
    if not may_exist:
        adding = ", or {append} to add to it" if isinstance(kind, TableKind) else ""
        raise RefusedError(f"{into / key} exists", Phrase("pass {force} to replace it" + adding))


def _folder_name_fault(name: str) -> str | None:
    if name.startswith(".") or name != name.strip() or not name.isprintable() or {*name} & {*"/\\"}:
        return f"must be the name of one visible folder, not {name!r}"
    return None

"""Putting a document that is a folder into a catalog: checked first, and whole or not at all."""

import os
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from registry.destinations import check_folder
from registry.documents.folders import find_entries
from registry.documents.keys.scalars import name_fault
from registry.documents.kind import File, Kind
from registry.documents.problems import InvalidDocumentsError
from registry.documents.shared_folders import Sieve
from registry.documents.tree import claim
from registry.errors import RefusedError, UsageError, system_faults
from registry.phrases import Phrase

NOTHING_WRITTEN = "Nothing was written."


def check_destination(into: Path, kind: Kind, name: str, force: bool) -> None:
    if fault := name_fault(name) or _folder_name_fault(name):
        raise UsageError(Phrase("{name} {fault}", fault=fault))
    key = f"{kind.folder}/{name}"
    check_folder(into, [kind.folder, key], True, command="import", purpose="")
    with system_faults():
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
    if not force:
        raise RefusedError(f"{into / key} exists", Phrase("pass {force} to replace it"))


def _folder_name_fault(name: str) -> str | None:
    if name.startswith(".") or name != name.strip() or not name.isprintable() or {*name} & {*"/\\"}:
        return f"must be the name of one visible folder, not {name!r}"
    return None


def write_document(
    into: Path, kind: Kind, name: str, contents: Mapping[str, bytes], force: bool
) -> Any:
    """Write the files, given by their paths in the folder; return the entity that they describe."""
    check_destination(into, kind, name, force)
    key = f"{kind.folder}/{name}"
    files = [File(f"{key}/{path}", str(into / key / path), data) for path, data in contents.items()]
    for file in files:
        if len(file.data) > (limit := kind.byte_limit(file.path)):
            raise RefusedError(f"{file.shown} would be larger than the limit of {limit >> 20} MiB")
    parsed = kind.read(name, files)
    if not parsed.entities:
        raise InvalidDocumentsError(parsed.problems, NOTHING_WRITTEN)
    with system_faults():
        _replace_folder(into, into / key, contents)
    return parsed.entities[0]


def _replace_folder(root: Path, folder: Path, contents: Mapping[str, bytes]) -> None:
    """What is in the old folder and no part of its document, such as a README, stays."""

    def of_the_document(parent: str, names: list[str]) -> list[str]:
        return [n for n in names if claim(Path(parent, n).relative_to(root).as_posix())]

    work = folder.with_name(f".registry-{os.urandom(8).hex()}")
    new, old = work / "new", work / "old"
    new.mkdir(parents=True)
    try:
        if folder.exists():
            shutil.copytree(folder, new, symlinks=True, ignore=of_the_document, dirs_exist_ok=True)
        for path, data in contents.items():
            if (new / path).parent.is_symlink():
                (new / path).parent.unlink()
            (new / path).parent.mkdir(parents=True, exist_ok=True)
            (new / path).write_bytes(data)
        if folder.exists():
            folder.rename(old)
        new.rename(folder)
    finally:
        if old.exists() and not folder.exists():
            old.rename(folder)
        shutil.rmtree(work)

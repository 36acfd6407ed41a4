"""A revision written out as a catalog folder."""

import os
from collections.abc import Iterator
from pathlib import Path, PurePath

from registry.destinations import check_files, check_folder
from registry.documents.folders import entry_at
from registry.documents.kinds import BY_FOLDER
from registry.documents.shared_folders import Sieve
from registry.documents.table.kind import TableKind
from registry.documents.tree import claim, document_key, is_shared, split_key
from registry.errors import FaultError, RefusedError, UsageError
from registry.files import is_scrap
from registry.runtime import Progress, collector_paused
from registry.store.blobs import hash_of
from registry.store.snapshot import Manifest, Snapshot, StoredFile
from registry.store.table_rows import body_of
from registry.writing import transaction


def export(
    snapshot: Snapshot, folder: Path, canonical: bool, force: bool, progress: Progress
) -> list[str]:
    """Write the documents, and return their paths."""
    if not snapshot.revision:
        raise UsageError("the registry has no revision yet; run `registry ingest CATALOG` first")
    manifest = snapshot.manifest()
    paths = _checked_paths(manifest)
    parents = {parent for path in paths for parent in PurePath(path).parents[:-1]}
    purpose = "make its documents match the revision"
    with transaction(folder, "export") as files, collector_paused():
        check_folder(folder, parents, force, command="export", purpose=purpose)
        check_files(folder, paths)
        ours = _our_files_in(folder)
        _refuse_mixing(folder, manifest, ours)
        # First, because on some disks a stale H100.yaml and a new h100.yaml are one file.
        for path in sorted(ours - set(paths)):
            files.remove(path)
        for key in progress(list(manifest), "Exporting"):
            for file in manifest[key]:
                files.write(file.path, _content(snapshot, key, file, canonical))
    return paths


def _content(snapshot: Snapshot, key: str, file: StoredFile, canonical: bool) -> bytes:
    kind, name = split_key(key)
    is_table = isinstance(kind, TableKind) and kind.is_rows_file(file.path)
    if not canonical or not (is_table or kind.is_main_file(file.path)):
        return snapshot.file_bytes(file)
    if entities := snapshot.document(key):
        if not is_table:
            return kind.write(name, entities)
        rows = body_of(snapshot, entities[0]).canonical()
        if hash_of(rows) == entities[0].sha256:
            return rows
    raise FaultError(f"the rows of {file.path} are missing or damaged; run `registry verify`")


def _checked_paths(manifest: Manifest) -> list[str]:
    """No name in the database is trusted to stay inside the folder."""
    for key, files in manifest.items():
        for path in (file.path for file in files):
            is_document = isinstance(path, str) and "\0" not in path and document_key(path) == key
            if not is_document or PurePath(path).parts != tuple(path.split("/")):
                raise FaultError(
                    f"the stored path {path!r} is no document's; run `registry verify`"
                )
    return sorted(file.path for files in manifest.values() for file in files)


def _files_in(folder: Path) -> Iterator[str]:
    """The files in a folder's known subfolders. No link to a folder is followed."""
    for top in (folder / name for name in BY_FOLDER):
        for parent, _, names in () if top.is_symlink() else os.walk(top):
            yield from (Path(parent, name).relative_to(folder).as_posix() for name in names)


def _our_files_in(folder: Path) -> set[str]:
    """Documents' files, and scraps."""
    paths = list(_files_in(folder))
    entries = (entry_at(folder, path, folder / path) for path in paths if claim(path))
    scraps = {path for path in paths if is_scrap(os.path.basename(path))}
    return {entry.path for entry in Sieve().keep_ours(entries, [])} | scraps


def _refuse_mixing(folder: Path, manifest: Manifest, ours: set[str]) -> None:
    """Someone else's file is neither replaced nor made a part of a document."""
    for path in _files_in(folder):
        if is_shared(path) and path not in ours and (key := document_key(path)) in manifest:
            raise RefusedError(
                f"{folder / path} is in the way of {key}, and is not a file of ours", "move it"
            )

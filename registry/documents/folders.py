"""Finding and reading a catalog's files on disk."""

import os
import stat
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

from registry.documents import limits
from registry.documents.kinds import BY_FOLDER
from registry.documents.problems import Problem, Severity, has_errors
from registry.documents.shared_folders import Sieve
from registry.documents.tree import (
    Entry,
    Tree,
    UnreadableError,
    byte_limit,
    check_size,
    claim,
    document_key,
    is_shared,
)
from registry.errors import UsageError

PathLike = str | os.PathLike[str]
Roots = PathLike | Iterable[PathLike]


def as_paths(*roots: Roots) -> list[Path]:
    """Paths given one by one or in lists."""
    groups = ([root] if isinstance(root, str | os.PathLike) else root for root in roots)
    paths = [Path(path) for group in groups for path in group]
    if not paths:
        raise UsageError("name at least one catalog folder")
    return paths


def scan(roots: Iterable[Path]) -> Tree:
    """The roots as one tree."""
    tree = Tree()
    for root in roots:
        if not os.path.isdir(root):
            fault = "is not a folder" if os.path.lexists(root) else "does not exist"
            raise UsageError(f"{root} {fault}; name a catalog's root folder")
        problems: list[Problem] = []
        found = list(find_entries(root, problems))
        entries = Sieve().keep_ours(found, problems)
        if not has_errors(problems) and not any(claim(entry.path) for entry in entries):
            raise UsageError(_no_documents(root, problems))
        tree.roots.append(root)
        tree.problems += problems
        passed_over = {entry.path for entry in found} - {entry.path for entry in entries}
        tree.left_alone.update(filter(None, map(document_key, passed_over)))
        own_folders = (folder for folder in BY_FOLDER if not is_shared(folder))
        tree.folders.update(folder for folder in own_folders if os.path.isdir(root / folder))
        for entry in entries:
            tree.add(entry)
    return tree


def _no_documents(root: Path, warnings: list[Problem]) -> str:
    if warnings:
        return f"no documents in {root} ({warnings[0].file}: {warnings[0].message})"
    if root.name in BY_FOLDER:
        return f"no documents in {root}; name the catalog's root, {root.parent}"
    return f"no documents in {root}; they go in {', '.join(f'{name}/' for name in BY_FOLDER)}"


def find_entries(
    root: Path, problems: list[Problem], folders: Iterable[str] = BY_FOLDER
) -> Iterator[Entry]:
    """The files below a root's known folders. Links are followed, but never twice."""
    pending = [
        folder
        for folder in sorted(folders, reverse=True)
        if os.path.isdir(root / folder) or os.path.islink(root / folder)
    ]
    visited: set[tuple[int, int]] = set()
    while pending:
        folder = pending.pop()
        try:
            children = _list_once(root / folder, visited)
        except UnreadableError as error:
            problems.append(Problem.of_file(str(root / folder), str(error), _severity(folder)))
            continue
        for child in children:
            path = f"{folder}/{child.name}"
            if os.path.isdir(child) if child.is_symlink() else child.is_dir():
                pending.append(path)
            elif claim(path) or not child.is_symlink() or os.path.exists(child):
                yield entry_at(root, path, child.path)
            else:
                message = "a link that is broken or loops; mend or remove it"
                problems.append(Problem.of_file(child.path, message, _severity(path)))


def entry_at(root: Path, path: str, file: PathLike) -> Entry:
    return Entry(path, str(file), partial(read_file, file, byte_limit(path)), str(root))


def _severity(path: str) -> Severity:
    """How grave it is that a path cannot be listed. In a shared folder it may not be ours."""
    return "warning" if is_shared(path) else "error"


def _list_once(folder: Path, visited: set[tuple[int, int]]) -> list[os.DirEntry[str]]:
    try:
        status = folder.stat()
        if (status.st_dev, status.st_ino) in visited:
            raise UnreadableError("a link loop: it leads to a folder that was read already")
        visited.add((status.st_dev, status.st_ino))
        with os.scandir(folder) as children:
            visible = [child for child in children if not child.name.startswith(".")]
    except OSError as error:
        raise UnreadableError(f"cannot read the folder: {error.strerror}") from error
    return sorted(visible, key=lambda child: child.name)


def read_file(path: PathLike, limit: int = limits.FILE_BYTES) -> bytes:
    """A regular file's bytes, within the size limit."""
    try:
        # Checked once it is open, as it may be swapped or may grow at any moment.
        with open(path, "rb", opener=_open_without_waiting) as file:
            if not stat.S_ISREG((status := os.fstat(file.fileno())).st_mode):
                raise UnreadableError("not a regular file, but a pipe, a device or the like")
            check_size(status.st_size, limit)
            data = file.read(status.st_size + 1)
            if len(data) > status.st_size:
                data += file.read(limit + 1 - len(data))
    except OSError as error:
        raise UnreadableError(f"cannot read the file: {error.strerror}") from error
    check_size(len(data), limit)
    return data


def _open_without_waiting(path: str, flags: int) -> int:
    """Opening a pipe would wait for a writer."""
    return os.open(path, flags | getattr(os, "O_NONBLOCK", 0))

"""The files that the next commit deletes, and the documents that this leaves with a file less."""

from pathlib import Path

from registry.documents.tree import document_key
from registry.history.git.line import folder_ends
from registry.history.git.repository import NoCommitError, Repository


def deleted_files() -> list[Path]:
    """The files below the working directory that HEAD has, and the index or disk lacks."""
    try:
        repository = Repository(Path())
    except NoCommitError:
        return []
    options = ("--name-only", "-z", "--no-renames", "--diff-filter=D")
    deleted = repository.git("diff", *options, repository.head, "--", repository.folder or ".")
    return [Path(path.removeprefix(repository.folder)) for path in deleted.split("\0")[:-1]]


def left_by(deleted: list[Path]) -> list[Path]:
    """The remaining files of the documents that these deleted files belonged to."""
    documents = {
        (Path(path[:start]), key)
        for path in map(Path.as_posix, deleted)
        for start in folder_ends(path)
        if (key := document_key(path[start:]))
    }
    files = {
        file
        for root, key in documents
        for file in root.joinpath(key).rglob("*")
        if document_key(file.relative_to(root).as_posix()) == key and file.is_file()
    }
    return sorted(files.difference(deleted))

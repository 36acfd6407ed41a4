"""The documents that a commit in the making leaves with a file less."""

from pathlib import Path

from registry.documents.folders import PathLike
from registry.documents.tree import document_key
from registry.history.git.line import folder_ends
from registry.history.git.repository import NoCommitError, Repository


def left_by_deletions(folder: PathLike = ".") -> list[Path]:
    """The remaining files of each document below the folder that has lost one since HEAD."""
    try:
        repository = Repository(Path(folder))
    except NoCommitError:
        return []
    options = ("--name-only", "-z", "--no-renames", "--diff-filter=D")
    deleted = repository.git("diff", *options, repository.head, "--", repository.folder or ".")
    documents = {
        (Path(folder, path[:start]), key)
        for path in (path.removeprefix(repository.folder) for path in deleted.split("\0"))
        for start in folder_ends(path)
        if (key := document_key(path[start:]))
    }
    return sorted(
        file
        for root, key in documents
        for file in root.joinpath(key).rglob("*")
        if document_key(file.relative_to(root).as_posix()) == key and file.is_file()
    )

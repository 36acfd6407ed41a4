"""Commits, and the documents' files that each changes, as `git log` tells them."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from registry.documents.tree import claim, document_key
from registry.timestamps import timestamp

_LAST_SECOND = 253_402_300_799
LOG_FORMAT = (
    *("--format=%x00%x00%H%x00=%P%x00=%aN%x00=%at%x00=%ct%x00=%B", "-z"),
    *("--root", "--encoding=UTF-8", "--no-notes", "--no-color"),  # whatever the user's config
)
FILES_FORMAT = ("--name-status", "--no-renames", "-z")


@dataclass(frozen=True)
class Commit:
    hash: str
    parents: tuple[str, ...]
    author: str
    authored_at: str
    committed_at: str
    message: str
    folder: str
    """Where in the repository the catalog is at this commit."""
    files: dict[str, str]
    """The documents' files that differ from its first parent's, each with git's letter for how."""

    @property
    def documents(self) -> set[str]:
        return {key for path in self.files if (key := document_key(path))}


def read_log(output: str, folder: str) -> list[Commit]:
    """Parse `git log`. Fields that may be empty start with '=', so two NULs part commits."""
    records = (record.strip("\0").split("\0") for record in output.split("\0\0") if record)
    return [
        Commit(
            commit,
            tuple(parents[1:].split()),
            author[1:],
            time_of(authored[1:]),
            time_of(committed[1:]),
            message[1:].strip(),
            folder,
            read_files(files, folder),
        )
        for commit, parents, author, authored, committed, message, *files in records
    ]


def read_files(fields: Sequence[str], folder: str) -> dict[str, str]:
    """The documents' files in a folder, from git's alternating letters and paths."""
    changes = zip(fields[::2], fields[1::2], strict=False)
    inside = ((how, path[len(folder) :]) for how, path in changes if path.startswith(folder))
    return {path: how.strip() for how, path in inside if claim(path)}


def time_of(seconds: str) -> str:
    return timestamp(datetime.fromtimestamp(min(int(seconds.strip() or 0), _LAST_SECOND), UTC))

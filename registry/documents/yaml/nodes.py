"""A YAML tree before types are applied, and the checker that collects its problems.

A node is a dict, a list or the text of a scalar. Most files have no problem, so they are read
first into those bare types, which is the fastest way. At the first problem the file is read again
into subclasses that carry their line and column.
"""

from typing import Any, TypeAlias

from registry.documents.problems import Problem, Severity

Node: TypeAlias = str | list[Any] | dict[str, Any]

_NULLS = ("", "~", "null", "Null", "NULL")


class Quoted(str):
    """A scalar written in quotes or as a block: always text."""

    __slots__ = ()


class Place:
    """A line and a column."""

    line = 1
    column = 1


class PlacedPlain(Place, str): ...


class PlacedQuoted(Place, Quoted): ...


class PlacedList(Place, list[Any]): ...


class PlacedMap(Place, dict[str, Any]): ...


class PlacesNeeded(Exception):
    """A problem was met in a tree that has no places."""


def is_null(node: Node) -> bool:
    return node in _NULLS and not isinstance(node, Quoted)


def is_comment_key(key: str) -> bool:
    return key == "_comment" or key.startswith("_comment_")


def line_of(node: object) -> int:
    if not isinstance(node, Place):
        raise PlacesNeeded
    return node.line


def shown(node: Node) -> str:
    """A node as a message names it."""
    if isinstance(node, str):
        return repr(node if len(node) <= 80 else f"{node[:77]}...")
    return "a list" if isinstance(node, list) else "a map"


class Checker:
    """Collects the problems and the notes of one file."""

    def __init__(self, file: str) -> None:
        self.file = file
        self.problems: list[Problem] = []
        self.errors = 0
        self.subject = ""
        """The entry being read, in a file that holds several."""
        self.notes: dict[str, str] = {}

    def error(self, at: object, key: str | None, message: str) -> None:
        self._report("error", at, key, message)
        self.errors += 1

    def warn(self, at: object, key: str | None, message: str) -> None:
        self._report("warning", at, key, message)

    def take_notes(self) -> dict[str, str]:
        notes, self.notes = self.notes, {}
        return notes

    def _report(self, severity: Severity, at: object, key: str | None, message: str) -> None:
        if not isinstance(at, Place):
            raise PlacesNeeded
        if self.subject:
            message = f"{self.subject[:200]}: {message}"
        key = None if key is None else str(key)
        self.problems.append(Problem(severity, self.file, at.line, at.column, key, message))

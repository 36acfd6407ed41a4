"""A YAML tree before types are applied, and the checker that collects its problems.

A node is a dict, a list or the text of a scalar. Most files have no problem, so they are read
first into those bare types, which is the fastest way. A file with a problem is read again into
subclasses that carry their line and column. Those are several times as large, so a very long file
is read more than once, and each reading places another stretch of it.
"""

from typing import Any, TypeAlias

from registry.documents import limits
from registry.documents.problem_log import too_many
from registry.documents.problems import Problem, Severity

Node: TypeAlias = str | list[Any] | dict[str, Any]

NULLS = frozenset(("", "~", "null", "Null", "NULL"))


class Quoted(str):
    """A scalar written in quotes or as a block: always text."""

    __slots__ = ()


class Placed:
    """A node that knows its line and column."""

    __slots__ = ()
    line: int
    column: int


class Spot(Placed):
    """A spot in the file where there is no node."""

    def __init__(self, line: int = 1, column: int = 1) -> None:
        self.line, self.column = line, column


class PlacedPlain(Placed, str):
    __slots__ = ("column", "line")


class PlacedQuoted(Placed, Quoted):
    __slots__ = ("column", "line")


class PlacedList(Placed, list[Any]):
    __slots__ = ("column", "line")


class PlacedMap(Placed, dict[str, Any]):
    __slots__ = ("column", "line")


class Unreadable(Exception):
    """An error after which reading cannot go on."""

    def __init__(self, at: object, message: str) -> None:
        self.at, self.message = at, message


def is_null(node: Node) -> bool:
    return isinstance(node, str) and node in NULLS and not isinstance(node, Quoted)


def is_comment_key(key: str) -> bool:
    return key == "_comment" or key.startswith("_comment_")


def shown(node: Node) -> str:
    """A node as a message names it."""
    if isinstance(node, str):
        return repr(node if len(node) <= 80 else f"{node[:77]}...")
    return "a list" if isinstance(node, list) else "a map"


class Checker:
    """Collects the problems and the notes of one reading of one file."""

    def __init__(self, file: str, earlier: "Checker | None" = None) -> None:
        self.file = file
        self.problems: list[Problem] = []
        self.errors = 0
        self.subject = ""
        """The entry being read, in a file that holds several."""
        self.notes: dict[str, str] = {}
        self.scope_values = 0
        self.lacks_places = False
        """Whether it was asked where a node is, and no reading so far has placed that node."""
        self._warnings = 0
        # Every reading asks for the same places in the same order.
        self._places: dict[int, tuple[int, int]] = earlier._places if earlier else {}
        self._asked = 0

    def error(self, at: object, key: str | None, message: str) -> None:
        if self.errors == limits.FILE_PROBLEMS:
            raise Unreadable(at, too_many(limits.FILE_PROBLEMS, "error", "this file"))
        self.report("error", at, key, message)

    def warn(self, at: object, key: str | None, message: str) -> None:
        self._warnings += 1
        if self._warnings <= limits.FILE_PROBLEMS:
            self.report("warning", at, key, message)
        elif self._warnings == limits.FILE_PROBLEMS + 1:
            self.report("warning", at, None, too_many(limits.FILE_PROBLEMS, "warning", "this file"))

    def report(self, severity: Severity, at: object, key: str | None, message: str) -> None:
        """Record a problem, even past the limit on their number."""
        if self.subject:
            message = f"{self.subject[:200]}: {message}"
        key = None if key is None else str(key)
        self.problems.append(Problem(severity, self.file, *self._place_of(at), key, message))
        self.errors += severity == "error"

    @property
    def drops_warnings(self) -> bool:
        return self._warnings > limits.FILE_PROBLEMS

    def line_of(self, node: object) -> int:
        return self._place_of(node)[0]

    def take_notes(self) -> dict[str, str]:
        notes, self.notes = self.notes, {}
        return notes

    def _place_of(self, node: object) -> tuple[int, int]:
        self._asked += 1
        if isinstance(node, Placed):
            self._places[self._asked] = node.line, node.column
        elif self._asked not in self._places:
            self.lacks_places = True
        return self._places.get(self._asked, (1, 1))

"""What is wrong with a document, and where."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from registry.errors import RegistryError

Severity = Literal["error", "warning"]


@dataclass(frozen=True, slots=True)
class Problem:
    """One error or warning. Lines and columns count from 1."""

    severity: Severity
    file: str
    line: int
    column: int
    key: str | None
    message: str

    @classmethod
    def of_file(cls, file: str, message: str, severity: Severity = "error") -> "Problem":
        """A problem of a file as a whole."""
        return cls(severity, file, 1, 1, None, message)

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}: {self.severity}: {self.message}"


def has_errors(problems: Iterable[Problem]) -> bool:
    return any(problem.severity == "error" for problem in problems)


def in_reading_order(problems: Iterable[Problem]) -> list[Problem]:
    """The problems by place, each once: an aliased node is checked wherever it is used."""
    return sorted(dict.fromkeys(problems), key=lambda p: (p.file, p.line, p.column))


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def a_few(words: Iterable[str], most: int = 8) -> str:
    """The first of the distinct words, and a count of the rest if there are several."""
    distinct = list(dict.fromkeys(words))
    if len(distinct) <= most + 1:
        return ", ".join(distinct)
    return f"{', '.join(distinct[:most])} and {len(distinct) - most:,} more"


def documents_text(keys: Iterable[str]) -> str:
    return a_few(sorted(keys), 3)


def summarize(problems: list[Problem]) -> str:
    files = {problem.file for problem in problems}
    return f"{counted(len(problems), 'problem')} in {counted(len(files), 'file')}"


class InvalidDocumentsError(RegistryError):
    """At least one document has an error. `problems` lists them all, warnings too."""

    def __init__(self, problems: Iterable[Problem], outcome: str = "Nothing was ingested.") -> None:
        self.problems = in_reading_order(problems)
        self.summary = f"{summarize(self.problems)}. {outcome}"
        super().__init__("\n".join([*map(str, self.problems), self.summary]))

"""The errors that a user can cause. Each class fixes the command line's exit status."""

from collections.abc import Iterable
from difflib import get_close_matches


class RegistryError(Exception):
    """The base of every expected failure."""

    exit_status = 1


class RefusedError(RegistryError):
    """A request or query that was understood and cannot be granted."""


class UnknownNameError(RefusedError, LookupError):
    """A name that the registry does not hold."""

    def __init__(self, what: str, name: str, known: Iterable[str] = ()) -> None:
        super().__init__(f"no {what} named {name!r}{did_you_mean(name, known, most=3)}")


class UsageError(RegistryError):
    """Arguments that make no sense together, or a path with nothing to read."""

    exit_status = 2


class FaultError(RegistryError):
    """A fault of the database or the system."""

    exit_status = 3


def did_you_mean(word: str, known: Iterable[str], most: int = 1, cutoff: float = 0.6) -> str:
    """A clause that names the nearest known words, or nothing if none is near."""
    spellings = {candidate.casefold(): candidate for candidate in known}
    nearest = get_close_matches(word[:200].casefold(), spellings, most, cutoff)
    if not nearest:
        return ""
    return f"; did you mean {' or '.join(repr(spellings[match]) for match in nearest)}?"

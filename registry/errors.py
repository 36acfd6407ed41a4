"""The errors that a user can cause. Each class fixes the command line's exit status."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from typing import Any

from registry.phrases import Phrase, parameters_in


class RegistryError(Exception):
    """The base of every expected failure: what went wrong, and a hint of what to do about it.

    Either may be a `Phrase`, which names parameters without knowing how its reader passes them.
    """

    exit_status = 1

    def __init__(self, cause: str = "", hint: str = "") -> None:
        self.cause, self.hint = cause, hint
        self.message = Phrase("{cause}; {hint}", cause=cause, hint=hint) if hint else cause
        super().__init__(str(self.message))

    @property
    def parameters(self) -> tuple[str, ...]:
        """The parameters that the message names."""
        return parameters_in(self.message)

    def __reduce__(self) -> tuple[Any, ...]:
        # Not through __init__, whose arguments differ from class to class.
        return type(self).__new__, (type(self), *self.args), self.__dict__


class RefusedError(RegistryError):
    """A request or query that was understood and cannot be granted."""


class UnknownNameError(RefusedError, LookupError):
    """A name that the registry does not hold."""

    def __init__(self, what: str, name: str, known: Iterable[str] = ()) -> None:
        hint = did_you_mean(name, known, most=3).removeprefix("; ")
        super().__init__(f"no {what} named {name!r}", hint)


class ReadOnlyQueryError(RefusedError):
    """A user's SQL that would do more than read."""

    def __init__(self) -> None:
        super().__init__(
            "sql is read-only and runs one SELECT",
            "to change a figure, edit the YAML and ingest it",
        )


class QueryTimeoutError(RefusedError):
    def __init__(self, seconds: float | None) -> None:
        super().__init__(f"the query was stopped at its timeout of {seconds:g} s")


class UsageError(RegistryError):
    """Arguments that make no sense together, or a path with nothing to read."""

    exit_status = 2


class ArgumentError(UsageError, TypeError):
    """An argument of the wrong type, or a keyword that there is not."""


class FaultError(RegistryError):
    """A fault of the database or the system."""

    exit_status = 3


@contextmanager
def system_faults() -> Iterator[None]:
    """Turn the system's errors, such as a full disk, into ours."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        raise FaultError(f"{place}{error.strerror or error}") from None


def did_you_mean(word: str, known: Iterable[str], most: int = 1) -> str:
    """A clause that names the nearest known words, or nothing if none is near."""
    spellings = {candidate.casefold(): candidate for candidate in known}
    nearest = get_close_matches(word[:200].casefold(), spellings, most)
    if not nearest:
        return ""
    return f"; did you mean {' or '.join(repr(spellings[match]) for match in nearest)}?"

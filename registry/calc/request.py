"""How a question declares its parameters, and the checks that run before anything is read."""

import os
import reprlib
from collections.abc import Callable, Collection, Iterable
from dataclasses import MISSING, dataclass, fields
from functools import cache
from numbers import Real
from typing import Any, NamedTuple, cast, get_type_hints

from registry.calc.answer import Values
from registry.errors import UsageError
from registry.phrases import Phrase, parameter


class Accepts(NamedTuple):
    """The values that a parameter takes."""

    expected: str
    admits: Callable[[Any], bool]
    plain: Callable[[Any], Any]
    """Makes a built-in value of one that it admits, such as a number from a data frame."""
    typed_as: Any
    """What a command line reads its text as."""


class Parameter(NamedTuple):
    """Annotates a field of a request. The API's keywords and the command's options follow it."""

    help: str
    accepts: Accepts
    metavar: str | None = None


def _is_number(value: object, least: float, most: float) -> bool:
    is_real = isinstance(value, Real) and not isinstance(value, bool)
    return is_real and least <= cast(float, value) <= most


def count(most: int, typed_as: type = int) -> Accepts:
    def admits(value: Any) -> bool:
        return _is_number(value, 1, most) and value == int(value)

    return Accepts(f"a whole number from 1 to {most:,}", admits, int, typed_as)


def number(least: float, most: float) -> Accepts:
    return Accepts(
        f"from {least:g} to {most:g}", lambda v: _is_number(v, least, most), float, float
    )


def one_of(choices: Collection[str]) -> Accepts:
    return Accepts(f"one of {', '.join(choices)}", [*choices].__contains__, str, str)


NAME = Accepts("a name", lambda value: isinstance(value, str), str, str)
NAMES = Accepts(
    "a list of names",
    lambda value: isinstance(value, Iterable),
    lambda value: (value,) if isinstance(value, str) else tuple(map(str, value)),
    list[str],
)
SWITCH = Accepts("true or false", lambda value: value in (True, False), bool, bool)
MODEL = Accepts(
    "a name or a path",
    lambda value: isinstance(value, str | os.PathLike | Real),
    lambda value: value.item() if hasattr(value, "item") else value,
    str,
)


@dataclass(frozen=True)
class Request:
    """What was asked of one question. A field left at None takes its default."""

    def __post_init__(self) -> None:
        for item in fields(self):
            value, accepts = getattr(self, item.name), parameters_of(type(self))[item.name].accepts
            if value is None and item.default is not MISSING:
                value = item.default
            elif accepts.admits(value):
                value = accepts.plain(value)
            else:
                raise _refusal(item.name, accepts, value)
            object.__setattr__(self, item.name, value)

    @property
    def needs_registry(self) -> bool:
        return True

    def stated(self) -> Values:
        """The arguments that were given, as JSON values."""
        return {
            name: _as_json(value)
            for name, value in vars(self).items()
            if value is not None and value is not False and value != ()
        }


def _read_parameters(request: Any) -> dict[str, Parameter]:
    hints = get_type_hints(request, include_extras=True)
    return {item.name: hints[item.name].__metadata__[0] for item in fields(request)}


parameters_of: Callable[[Any], dict[str, Parameter]] = cache(_read_parameters)


def _as_json(value: object) -> object:
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    return list(value) if isinstance(value, tuple) else value


def _refusal(name: str, accepts: Accepts, value: object) -> UsageError:
    words = {"name": parameter(name), "expected": accepts.expected, "value": reprlib.repr(value)}
    return UsageError(Phrase("{name} must be {expected}, not {value}", **words))

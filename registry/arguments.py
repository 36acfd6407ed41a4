"""The check of every argument that a Python caller passes.

A value of the wrong type raises `ArgumentError`, and one out of range `UsageError`. NumPy's numbers
and strings count, and come back as Python's own.
"""

import os
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import date
from numbers import Number, Real
from pathlib import Path
from types import GenericAlias
from typing import Any, Generic, TypeVar

from registry.errors import ArgumentError, UsageError
from registry.phrases import Phrase, parameter

T = TypeVar("T", covariant=True)


@dataclass(frozen=True)
class Accepts(Generic[T]):
    """The values that a parameter takes."""

    expected: str
    """Completes "… must be"."""
    has_type: Callable[[Any], bool]
    plain: Callable[[Any], T]
    """Makes a built-in value of one that has the type, such as a number from a data frame."""
    typed_as: Any = str
    """What a command line reads its text as."""
    in_range: Callable[[Any], bool] = lambda _: True
    each: "Accepts[Any] | None" = None
    """For a parameter that takes any number of values, what each of them must be."""

    def check(self, name: str, value: object) -> T:
        """The value as a built-in one, or an error that names the parameter."""
        if not self.has_type(value):
            shown = f"{value!r:.80} ({type(value).__name__})"
            raise ArgumentError(self._refusal(name, shown))
        if self.each:
            value = [self.each.check(name, item) for item in _items(value)]
        if not self.in_range(value):
            raise UsageError(self._refusal(name, f"{value!r:.80}"))
        return self.plain(value)

    def check_optional(self, name: str, value: object) -> T | None:
        return None if value is None else self.check(name, value)

    def _refusal(self, name: str, shown: str) -> Phrase:
        template = "{name} must be {expected}, not {value}"
        return Phrase(template, name=parameter(name), expected=self.expected, value=shown)


def _items(value: object) -> Iterable[object]:
    if isinstance(value, Iterable) and not isinstance(value, str | bytes):
        return value
    return (value,)


def _is_real(value: object) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool)


def _is_whole(value: Any) -> bool:
    """Whether a number is whole, as is the 8.0 of a pandas column that has a gap."""
    return _is_real(value) and bool(value % 1 == 0)


def _is_truth(value: object) -> bool:
    # An array has no truth of its own, so it must not reach the comparison.
    return not isinstance(value, Iterable) and value in (True, False, None)


def _is_cell(value: object) -> bool:
    return isinstance(value, str | Number | date | os.PathLike) and not isinstance(value, bool)


def any_number_of(each: Accepts[T]) -> Accepts[tuple[T, ...]]:
    """One value, or an iterable of them."""
    return Accepts(
        each.expected, lambda _: True, tuple, GenericAlias(list, each.typed_as), each=each
    )


TEXT: Accepts[str] = Accepts("text", lambda value: isinstance(value, str), str.__str__)
NAME = replace(TEXT, expected="a name")
NAMES = any_number_of(NAME)
INTEGER: Accepts[int] = Accepts("an integer", _is_whole, int, int)
REAL: Accepts[float] = Accepts("a number", _is_real, float, float)
SWITCH: Accepts[bool] = Accepts("True or False", _is_truth, bool, bool)
PATH: Accepts[Path] = Accepts("a path", lambda value: isinstance(value, str | os.PathLike), Path)
CELL: Accepts[str] = Accepts("text or a number", _is_cell, lambda value: str(value).strip())
_MAPPING: Accepts[dict[Any, Any]] = Accepts(
    "a dict of our columns and their headings", lambda value: isinstance(value, Mapping), dict
)


def count(most: int, typed_as: type = int, least: int = 1) -> Accepts[int]:
    def in_range(value: float) -> bool:
        return least <= value <= most

    return Accepts(f"a whole number from {least} to {most:,}", _is_whole, int, typed_as, in_range)


def number(least: float, most: float) -> Accepts[float]:
    def in_range(value: float) -> bool:
        return least <= value <= most

    return replace(REAL, expected=f"a number from {least:g} to {most:g}", in_range=in_range)


def one_of(choices: Collection[str]) -> Accepts[str]:
    return replace(TEXT, expected=f"one of {', '.join(choices)}", in_range=choices.__contains__)


# The checks that functions call by hand; a request's fields are checked from their declarations.
integer, text, optional_text = INTEGER.check, TEXT.check, TEXT.check_optional
path, flag, cell = PATH.check, SWITCH.check, CELL.check


def texts(name: str, values: object) -> list[str]:
    return [] if values is None else [text(name, value) for value in _items(values)]


def paths(name: str, values: Iterable[object]) -> list[Path]:
    """Paths given one by one or in lists."""
    return [path(name, value) for group in values for value in _items(group)]


def names_by_column(name: str, value: object) -> dict[str, str]:
    mapping = _MAPPING.check_optional(name, value) or {}
    return {text(name, ours): text(name, theirs) for ours, theirs in mapping.items()}

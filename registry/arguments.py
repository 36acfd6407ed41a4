"""What a Python caller passes: numpy's numbers and strings count, and a wrong type is refused."""

from collections.abc import Iterable
from numbers import Integral, Real

from registry.errors import ArgumentError
from registry.phrases import Phrase, parameter


def integer(name: str, value: object) -> int:
    """Also 8.0, which is what a pandas column of integers holds once it has a gap."""
    if isinstance(value, Integral) and not isinstance(value, bool):
        return int(value)
    if isinstance(value, Real) and not isinstance(value, bool) and value % 1 == 0:
        return int(float(value))
    raise wrong_type(name, "an integer", value)


def text(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise wrong_type(name, "text", value)
    return str.__str__(value)


def optional_text(name: str, value: object) -> str | None:
    return None if value is None else text(name, value)


def texts(name: str, values: object) -> list[str]:
    """One name, or any number of them."""
    if isinstance(values, Iterable) and not isinstance(values, str | bytes):
        return [text(name, value) for value in values]
    return [] if values is None else [text(name, values)]


def wrong_type(name: str, expected: str, value: object) -> ArgumentError:
    template = "{name} must be {expected}, not {value}"
    shown = f"{value!r:.80} ({type(value).__name__})"
    return ArgumentError(Phrase(template, name=parameter(name), expected=expected, value=shown))

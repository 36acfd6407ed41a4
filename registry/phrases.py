"""Text that names a function's parameters, so that each interface can spell them its own way."""

from collections.abc import Callable, Iterable
from string import Formatter
from typing import Any, Self

Spelling = Callable[[str], str]
_SINGULARS = {"sets": "set", "params": "param", "rules": "rule", "parts": "part"}


def as_keyword(parameter: str) -> str:
    return f"`{parameter}`"


def as_flag(parameter: str) -> str:
    """The option that passes a parameter. One that takes a list is repeated, and so singular."""
    return "--" + _SINGULARS.get(parameter, parameter).replace("_", "-")


class Phrase(str):
    """A format string, in which a field that is given no value is a parameter.

    `Phrase("pass {force} to replace {path}", path=path)` reads "pass `force` to replace …", and the
    command line words it with its flag. Users' text goes in a value, never in the template. To join
    phrases, make them values of another: `+` and f-strings give plain text.
    """

    template: str
    values: dict[str, Any]

    def __new__(cls, template: str, /, **values: Any) -> Self:
        phrase = super().__new__(cls, _fill(template, values, as_keyword))
        phrase.template, phrase.values = template, values
        return phrase

    def __getnewargs_ex__(self) -> tuple[tuple[str], dict[str, Any]]:
        return (self.template,), self.values


def worded(text: str, spell: Spelling) -> str:
    return _fill(text.template, text.values, spell) if isinstance(text, Phrase) else text


def parameters_in(text: str) -> tuple[str, ...]:
    found: dict[str, str] = {}
    worded(text, lambda parameter: found.setdefault(parameter, ""))
    return tuple(found)


def parameter(name: str) -> Phrase:
    """The phrase that names a parameter, for when its name is in a variable."""
    return Phrase(f"{{{name}}}")


def joined(separator: str, texts: Iterable[str]) -> Phrase:
    values = {f"text{index}": text for index, text in enumerate(texts)}
    return Phrase(separator.join(f"{{{name}}}" for name in values), **values)


def _fill(template: str, values: dict[str, Any], spell: Spelling) -> str:
    fields = (field for _, field, _, _ in Formatter().parse(template) if field)
    return template.format_map(
        {
            field: worded(values[field], spell) if field in values else spell(field)
            for field in fields
        }
    )

"""How a question declares its parameters, and the checks that run before anything is read."""

import os
from collections.abc import Callable, Mapping
from dataclasses import MISSING, dataclass, fields
from functools import cache
from numbers import Real
from typing import Any, ClassVar, NamedTuple, get_type_hints

from registry.arguments import NAME, NAMES, SWITCH, Accepts, count, number, one_of
from registry.calc.answer import Values

__all__ = [
    "MODEL",
    "NAME",
    "NAMES",
    "SWITCH",
    "Accepts",
    "Parameter",
    "Request",
    "count",
    "number",
    "one_of",
    "parameters_of",
]


class Parameter(NamedTuple):
    """Annotates a field of a request. The API's keywords and the command's options follow it."""

    help: str
    accepts: Accepts[Any]
    metavar: str | None = None
    group: str | None = None
    """The heading under which `--help` lists the option."""


MODEL: Accepts[Any] = Accepts(
    "a name or a path",
    lambda value: isinstance(value, str | os.PathLike | Real),
    lambda value: value.item() if hasattr(value, "item") else value,
)


@dataclass(frozen=True)
class Request:
    """What was asked of one question. A field left at None takes its default."""

    GROUPS: ClassVar[Mapping[str, str]] = {}
    """The headings in `--help` of parameters that it shares with other questions."""

    def __post_init__(self) -> None:
        for item in fields(self):
            value, accepts = getattr(self, item.name), parameters_of(type(self))[item.name].accepts
            is_left_out = value is None and item.default is not MISSING
            value = item.default if is_left_out else accepts.check(item.name, value)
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
    declared = {item.name: hints[item.name].__metadata__[0] for item in fields(request)}
    groups = (item for base in request.__mro__ for item in vars(base).get("GROUPS", {}).items())
    return declared | {name: declared[name]._replace(group=group) for name, group in groups}


parameters_of: Callable[[Any], dict[str, Parameter]] = cache(_read_parameters)


def _as_json(value: object) -> object:
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    return list(value) if isinstance(value, tuple) else value

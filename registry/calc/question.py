"""How a question is declared. The API, the command line and the impact all read that."""

import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, ParamSpec, TypeVar, get_type_hints

from registry.calc.answer import Answer, Values, Worksheet
from registry.calc.inputs.catalog import Catalog
from registry.calc.request import Request
from registry.errors import RefusedError
from registry.runtime import Progress, no_progress

if TYPE_CHECKING:
    from registry.calc.touched import Touched

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result", bound=Mapping[str, Any])

BOUND = "This is a bound from stated figures, not a prediction."


class Label(NamedTuple):
    """Annotates a key of a result. Tables show the keys in the order of their declaration."""

    text: str | Callable[[Answer], str | None] | None
    """None for a key that a table leaves out."""
    unit: str = ""
    """As `wording.amount` knows them."""
    headline: bool = False
    """Whether the impact's table shows it."""
    when_null: str = "unknown"


@dataclass(frozen=True)
class Sides(Generic[Result]):
    """What a question's function returns: the datasheet's result, and the corrected one."""

    result: Result
    corrected: Result | None = None
    more: Values = field(default_factory=dict)
    """The further fields of the question's own kind of Answer."""


@dataclass(frozen=True)
class Question(Generic[Arguments]):
    """One calculation. Its name and its help are its function's name and docstring."""

    function: Callable[[Catalog, Any, Worksheet], Sides[Any]]
    request: Callable[Arguments, Request]
    result: type
    """A TypedDict whose keys have Labels; with `rows`, that of one row."""
    title: Callable[[Values], str]
    """A heading, from what was resolved."""
    probes: Callable[["Touched"], Iterable[Request]]
    """The requests by which `diff --impact` weighs a change."""
    rows: str | None = None
    """The key under which a result is a row for each part, if it is."""
    heading: str = "datasheet"
    answer: type[Answer] = Answer

    @property
    def name(self) -> str:
        return self.function.__name__

    @property
    def labels(self) -> dict[str, Label]:
        return labels_of(self.result)

    def ask(self, catalog: Catalog, request: Request, progress: Progress = no_progress) -> Answer:
        sheet = Worksheet(progress=progress)
        try:
            sides = self.function(catalog, request, sheet)
            _require_finite([sheet.resolved, sides.result, sides.corrected])
        except ArithmeticError:
            read = ", ".join(f"{item.name} {item.value:g}" for item in dict.fromkeys(sheet.inputs))
            raise RefusedError(
                "the answer is beyond the range of a number", f"check the arguments and {read}"
            ) from None
        return self.answer(
            self.name,
            catalog.revision,
            request.stated(),
            sheet.resolved,
            sides.result,
            sides.corrected,
            **sheet.lists(),
            **sides.more,
        )


@cache
def labels_of(result: Any) -> dict[str, Label]:
    hints = get_type_hints(result, include_extras=True)
    return {key: _label(hint) for key, hint in hints.items()}


def _label(hint: Any) -> Label:
    """The Label in an `Annotated[…, Label]`, which may stand inside a `NotRequired`."""
    label: Label = hint.__metadata__[0] if hasattr(hint, "__metadata__") else _label(*hint.__args__)
    return label


def _require_finite(value: object) -> None:
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            _require_finite(item)
    elif isinstance(value, float) and not math.isfinite(value):
        raise OverflowError

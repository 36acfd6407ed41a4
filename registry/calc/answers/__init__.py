"""Each calculation: it gathers the inputs, calls the formula and fills in a worksheet."""

from collections.abc import Callable

from registry.calc.answer import Answer, Worksheet
from registry.calc.inputs.catalog import Catalog
from registry.calc.request import Request
from registry.errors import RefusedError

Calculation = Callable[[Catalog, Request, Worksheet], None]

BOUND = "This is a bound from stated figures, not a prediction."


def answer(calculation: Calculation, catalog: Catalog, request: Request) -> Answer:
    sheet = Worksheet()
    try:
        calculation(catalog, request, sheet)
        return sheet.finish(calculation.__name__, catalog.snapshot.revision, request.stated())
    except ArithmeticError:
        read = ", ".join(f"{item.name} {item.value:g}" for item in dict.fromkeys(sheet.inputs))
        raise RefusedError(
            f"the answer is beyond the range of a number; check the arguments and {read}"
        ) from None

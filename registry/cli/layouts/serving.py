"""What `calc plan` prints."""

from collections.abc import Iterator, Sequence
from typing import Any

from registry.calc import Answer
from registry.calc.answer import Values
from registry.calc.planning import Plan
from registry.calc.wording import amount, rounded
from registry.cli.layouts.predictions import error_text
from registry.cli.render import Output, print_heading, print_line, print_rows
from registry.cli.text import with_flags
from registry.documents.problems import counted
from registry.documents.vocabulary import EVIDENCED_METHODS

_FEW_PARTS, _MOST_FOR_A_PART = 3, 3
_CSV_COLUMNS = [key for key in Plan.__annotations__ if key != "expected_error"]


def print_plans(answer: Any, output: Output) -> None:
    plans, currency = answer.corrected["plans"], answer.resolved["currency"]
    has_many_parts = len({plan["part"] for plan in plans}) > _FEW_PARTS
    shown = _best_of_each_part(plans, 1 if has_many_parts else _MOST_FOR_A_PART)
    costs = [f"{currency}/hour", f"{currency}/M tokens"] if currency else []
    columns = ["part", "chips", "replicas", "layout", "clients", "TPOT", "TTFT", "tokens/s"]
    if shown:
        print_rows([*columns, *costs, "beware"], map(_line, shown), output)
    else:
        print_line("No part is predicted to meet the limits.", output)
    print()
    if hidden := len(plans) - len(shown):
        print_line(f"--format csv also lists {counted(hidden, 'other plan')}.", output)
    if error := plans and plans[0]["expected_error"]:
        text = error_text(error)
        print_line(f"{plans[0]['part']}: {text}", output)
    if answer.excluded:
        print_heading("left out", output)
        rows = list(_exclusions(answer))
        columns = ["part", "why", "by the bound alone"][: 3 if any(r[2] for r in rows) else 2]
        print_rows(columns, (row[: len(columns)] for row in rows), output)


def _best_of_each_part(plans: Sequence[Values], most: int) -> list[Values]:
    shown: list[Values] = []
    for plan in plans:
        if sum(other["part"] == plan["part"] for other in shown) < most:
            shown.append(plan)
    return shown


def _line(plan: Values) -> list[Any]:
    layout = ", ".join(f"{key} {plan[key]}" for key in ("tp", "dp", "ep") if plan[key] > 1)
    costs = (plan["cost_per_hour"], plan["cost_per_million_tokens"])
    warnings = [f"{key.removesuffix('_ms').upper()} within error" for key in plan["within_error"]]
    if plan["extrapolated"]:
        warnings.append(f"extrapolated {', '.join(plan['extrapolated'])}")
    warnings += (f"{it} terms" for it in plan["methods"] if it not in EVIDENCED_METHODS)
    if plan["rescaled"]:
        warnings.append("rescaled")
    if not plan["expected_error"]:
        warnings.append("error unknown")
    return [
        *(plan[key] for key in ("part", "chips", "replicas")),
        layout or "tp 1",
        plan["concurrency"],
        *(amount(plan[key], "ms") for key in ("tpot_ms", "ttft_ms")),
        *map(rounded, filter(None, (plan["tokens_per_s"], *costs))),
        "; ".join(warnings),
    ]


def _exclusions(answer: Any) -> Iterator[list[str]]:
    for row in answer.excluded:
        chips = [plan["chips"] for plan in answer.result["plans"] if plan["part"] == row["part"]]
        bound = f"at least {counted(min(chips), 'chip')}" if chips else ""
        yield [row["part"], with_flags(row["reason"]), bound]


def plan_rows(answer: Answer) -> tuple[list[str], Iterator[list[Any]]]:
    """For CSV: the predicted plans, then those of the bound."""
    sides = {"predicted": answer.corrected or {}, "bound": answer.result}
    rows = (
        [basis, *(_cell(plan[key]) for key in _CSV_COLUMNS)]
        for basis, side in sides.items()
        for plan in side["plans"]
    )
    return ["basis", *_CSV_COLUMNS], rows


def _cell(value: Any) -> Any:
    return " ".join(value) if isinstance(value, list) else value

"""What `calc scenario` adds to the answer of `serve`."""

from registry.calc.answer import Answer
from registry.calc.wording import amount
from registry.cli.render import Output, print_rows
from registry.history.wording import value_text
from registry.serving.scenarios.answering import ScenarioAnswer

_VERDICTS = {True: "yes", False: "no", None: "unknown"}


def verdict(fits: bool | None, answer: Answer) -> str:
    """The datasheet's, which is no plain yes if the engine's reserve overturns it."""
    is_overturned = fits and answer.corrected and not answer.corrected["fits"]
    return "before the reserve" if is_overturned else _VERDICTS[fits]


def print_pools_and_overrides(answer: ScenarioAnswer, output: Output) -> None:
    for print_table in (_print_pools, _print_overrides):
        print()
        print_table(answer, output)


def _print_pools(answer: ScenarioAnswer, output: Output) -> None:
    rows = (
        [
            pool["role"],
            pool["engines"],
            pool["chips"],
            pool["tokens"],
            amount(pool["stored_gb"], "GB"),
            amount(pool["usable_gb"], "GB"),
            verdict(pool["fits"], answer),
        ]
        for pool in answer.pools
    )
    columns = ["pool", "engines", "chips each", "longest sequence", "a chip stores", "of", "fits"]
    print_rows(columns, rows, output)


def _print_overrides(answer: ScenarioAnswer, output: Output) -> None:
    rows = (
        [
            o["key"],
            *(value_text("", o[side]) or "–" for side in ("requested", "resolved")),
            o["reason"],
        ]
        for o in answer.overrides
    )
    print_rows(["setting", "requested", "resolved", "why"], rows, output)

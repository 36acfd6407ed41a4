"""What `calc compare` prints: a row for each part, on one screen."""

from typing import Any

from registry.calc import Answer
from registry.calc.answer import Values
from registry.calc.questions.compare import correctedness
from registry.calc.wording import amount, rounded
from registry.cli.render import Output, print_line, print_rows
from registry.cli.text import with_flags

_DATASHEET = (
    *("part", "chips", "size × replicas", "weights", "KV", "headroom"),
    *("step", "tokens/s", "energy a token"),
)
# Two steps and an interval leave no room for the sizes.
_CORRECTED = ("part", "chips", "datasheet", "corrected", "tokens/s", "J a token")


def print_comparison(answer: Answer, output: Output) -> None:
    datasheet = {row["part"]: row for row in answer.result["rows"]}
    rows = (answer.corrected or answer.result)["rows"]
    # A part with no corrected step still shows its datasheet one.
    shown = [row for row in rows if datasheet[row["part"]]["chips"]]
    if answer.corrected:
        print_rows(_CORRECTED, (_corrected_line(datasheet[r["part"]], r) for r in shown), output)
    else:
        print_rows(_DATASHEET, map(_datasheet_line, shown), output)
    print()
    for row in rows:
        if row["reason"]:
            verdict = (
                "has no corrected step" if datasheet[row["part"]]["chips"] else "cannot run it"
            )
            print_line(f"{row['part']} {verdict}: {with_flags(row['reason'])}", output)
    if not answer.corrected:
        print_line("Weights, KV and headroom are those of each chip.", output)


def _datasheet_line(row: Values) -> list[Any]:
    return [
        row["part"],
        row["chips"],
        f"{row['tp_size']} × {row['replicas']}",
        *(amount(row[key], "GB") for key in ("weights_gb", "kv_gb", "headroom_gb")),
        amount(row["step_ms"], "ms"),
        *_rates(row, "J"),
    ]


def _corrected_line(datasheet: Values, corrected: Values) -> list[Any]:
    row = corrected if corrected["chips"] else datasheet
    chips = f"{row['tp_size']} × {row['replicas']}" if row["replicas"] > 1 else str(row["chips"])
    elsewhere = f" on {datasheet['chips']}" if row["chips"] != datasheet["chips"] else ""
    is_ranked = corrected["chips"] and correctedness(corrected) == "wholly"
    return [
        row["part"],
        chips,
        amount(datasheet["step_ms"], "ms") + elsewhere,
        _corrected_step(corrected),
        *(_rates(row, "") if is_ranked else ["", ""]),
    ]


def _rates(row: Values, energy_unit: str) -> list[str]:
    joules = row["decode"]["joules_per_token"]
    energy = "unknown" if joules is None else amount(joules, energy_unit)
    return [amount(row["tokens_per_s"]), energy]


def _corrected_step(row: Values) -> str:
    """A step that lacks a term must not pass for a measured one."""
    if row["step_ms"] is None:
        return "unknown"
    if correctedness(row) == "not":
        return "no coefficient"
    step, span = amount(row["step_ms"], "ms"), row["decode"].get("range", {}).get("step_ms")
    if correctedness(row) == "partly":
        return f"{step}, partly"
    ends = [rounded(end) for end in span or ()]
    return f"{step} ({' to '.join(ends)})" if len({*ends}) > 1 else step

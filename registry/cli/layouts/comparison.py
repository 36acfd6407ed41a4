"""What `calc compare` prints: a row for each part, on one screen."""

from typing import Any

from registry.calc import Answer
from registry.calc.answer import Values
from registry.calc.questions.compare import correctedness
from registry.calc.wording import amount, rounded
from registry.cli.render import Output, print_line, print_rows
from registry.cli.text import with_flags


def print_comparison(answer: Answer, output: Output) -> None:
    datasheet = {row["part"]: row for row in answer.result["rows"]}
    rows = (answer.corrected or answer.result)["rows"]
    steps = ["datasheet", "corrected"] if answer.corrected else ["step"]
    columns = ["part", "chips", "size × replicas", "weights", "KV", "headroom", *steps]
    # A part with no corrected step still shows its datasheet one.
    pairs = [(datasheet[row["part"]], row) for row in rows if datasheet[row["part"]]["chips"]]
    lines = (_line(*pair, answer.corrected is not None) for pair in pairs)
    print_rows([*columns, "tokens/s", "energy a token"], lines, output)
    print()
    for row in rows:
        if row["reason"]:
            verdict = (
                "has no corrected step" if datasheet[row["part"]]["chips"] else "cannot run it"
            )
            print_line(f"{row['part']} {verdict}: {with_flags(row['reason'])}", output)
    print_line("Weights, KV and headroom are those of each chip.", output)


def _line(datasheet: Values, corrected: Values, is_corrected: bool) -> list[Any]:
    row = corrected if corrected["chips"] else datasheet
    steps = [amount(datasheet["step_ms"], "ms")]
    if row["chips"] != datasheet["chips"]:
        steps[0] += f" on {datasheet['chips']}"
    if is_corrected:
        steps.append(_corrected_step(corrected))
    joules = row["decode"]["joules_per_token"]
    rates = [amount(row["tokens_per_s"]), "unknown" if joules is None else amount(joules, "J")]
    is_ranked = corrected["chips"] and correctedness(corrected) == "wholly"
    return [
        row["part"],
        row["chips"],
        f"{row['tp_size']} × {row['replicas']}",
        *(amount(row[key], "GB") for key in ("weights_gb", "kv_gb", "headroom_gb")),
        *steps,
        *(rates if is_ranked else ["", ""]),
    ]


def _corrected_step(row: Values) -> str:
    """A step that lacks a term must not pass for a measured one."""
    if row["step_ms"] is None:
        return "unknown"
    if correctedness(row) == "not":
        return "no coefficient"
    step, span = amount(row["step_ms"], "ms"), row["decode"].get("range", {}).get("step_ms")
    if correctedness(row) == "partly":
        return f"{step}, partly"
    return f"{step} ({' to '.join(map(rounded, span))})" if span else step

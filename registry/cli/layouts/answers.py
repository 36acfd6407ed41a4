"""An answer leads with the answer, then shows what it rests on."""

import shutil
import sys
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from typing import Any

from registry.calc import Answer, Input
from registry.calc.answer import Values
from registry.calc.inputs.coefficients import corrections_of
from registry.cli.calc_words import KEYS, number, shown, title
from registry.cli.render import Output, print_heading, print_line, print_object, print_rows, say
from registry.cli.text import markdown, one_line, with_flags
from registry.history.changes import flatten


def print_answer(answer: Answer, output: Output) -> None:
    answer = replace(answer, notes=[*map(with_flags, answer.notes)])
    if output is Output.json:
        print_object(asdict(answer))
    elif output is Output.csv:
        _print_flat(answer)
        for note in answer.notes:
            say(one_line(f"note: {note}"))
    else:
        print_heading(title(answer), output, first=True)
        if output is Output.table:
            print()
        (_print_parts if answer.calculation == "compare" else _print_result)(answer, output)
        _print_inputs(answer, output)
        _print_list("notes", answer.notes, output)


def _print_flat(answer: Answer) -> None:
    """One row, or one for each part. A corrected value has a column of its own."""
    results = answer.result.get("rows", [answer.result])
    corrected = answer.corrected or {}
    others = corrected.get("rows", [corrected] * len(results))
    rows = [
        flatten(result) | flatten(other, "corrected.")
        for result, other in zip(results, others, strict=True)
    ]
    columns = list(dict.fromkeys(key for row in rows for key in row if not key.endswith("decode")))
    print_rows(columns, ([row.get(key) for key in columns] for row in rows), Output.csv)


def _print_result(answer: Answer, output: Output) -> None:
    spans = (answer.corrected or {}).get("range")
    columns = ["", "a rank" if answer.calculation == "shard" else "datasheet"]
    if answer.corrected:
        columns.append("corrected" if corrections_of(answer) else "no coefficient")
    columns += ["over the 95% intervals"] * bool(spans)
    print_rows(columns, _result_rows(answer), output)


def _result_rows(answer: Answer) -> Iterator[list[str]]:
    sides = [answer.result, *filter(None, [answer.corrected])]
    spans = sides[-1].get("range")
    for key, (label, _) in KEYS.items():
        if key not in answer.result or (key.startswith("linear") and not answer.result[key]):
            continue
        if key == "legal_tp" and "config" not in answer.resolved:
            continue
        if key == "fits_sram" and (room := answer.resolved.get("sram_mb_per_core")):
            label = f"fits a core's {number(room)} MB of SRAM"
        row = [label, *(shown(key, side[key]) for side in sides)]
        yield [*row, " to ".join(shown(key, end) for end in spans.get(key, ()))] if spans else row


def _print_parts(answer: Answer, output: Output) -> None:
    rows = answer.result["rows"]
    corrected = answer.corrected["rows"] if answer.corrected else [None] * len(rows)
    columns = ["part", "chips", "size × replicas", "weights", "KV", "headroom", "step"]
    columns += ["corrected"] * bool(answer.corrected) + ["tokens/s", "energy a token"]
    served = [_part_row(*pair) for pair in zip(rows, corrected, strict=True) if pair[0]["chips"]]
    print_rows(columns, served, output)
    print()
    print_line("Weights, KV and headroom are those of each chip.", output)
    reasons = [f"{row['part']}: {row['reason']}" for row in rows if row["reason"]]
    _print_list("cannot run it", reasons, output)


def _part_row(row: Values, corrected: Values | None) -> list[Any]:
    return [
        row["part"],
        row["chips"],
        f"{row['tp_size']} × {row['replicas']}",
        *(f"{number(row[key])} GB" for key in ("weights_gb", "kv_gb", "headroom_gb")),
        shown("step_ms", row["step_ms"]),
        *([_corrected_step(corrected)] if corrected else []),
        shown("tokens_per_s", row["tokens_per_s"]),
        shown("joules_per_token", row["decode"]["joules_per_token"]),
    ]


def _corrected_step(row: Values) -> str:
    """A step that no coefficient touched must not pass for a measured one."""
    if row["step_ms"] and not row["coefficients"]:
        return "no coefficient"
    span = (row["decode"] or {}).get("range", {}).get("step_ms")
    return shown("step_ms", row["step_ms"]) + (
        f" ({' to '.join(map(number, span))})" if span else ""
    )


def _print_inputs(answer: Answer, output: Output) -> None:
    """Citations are long, so they follow the table under their numbers."""
    cites = dict.fromkeys(item.cite for item in answer.inputs if item.cite)
    marks = {cite: f"[{index}]" for index, cite in enumerate(cites, 1)}
    rows = [
        [item.name, _figure(item), item.provenance, _where(item, marks.get(item.cite or "", ""))]
        for item in answer.inputs
    ]
    if config := answer.resolved.get("config"):
        revision = f", revision {config['revision']}" if config["revision"] else ""
        size = f"{number(answer.resolved['parameters'] / 1e9)}B parameters"
        rows.append(["model", size, "config", config["file"] + revision])
    print()
    print_rows(["rests on", "value", "provenance", "from"], rows, output)
    _print_list("sources", [f"{mark} {cite}" for cite, mark in marks.items()], output, bullet="")


def _figure(item: Input) -> str:
    unit = "" if item.unit in (None, "dimensionless") else f" {item.unit}"
    return number(item.value, 15) + unit  # as it was written, not rounded


def _where(item: Input, mark: str) -> str:
    return f"{item.file}, revision {item.revision} {mark}".rstrip()


def _print_list(heading: str, lines: Sequence[str], output: Output, bullet: str = "- ") -> None:
    if lines:
        print_heading(heading, output)
    for line in lines:
        print(f"- {markdown(line)}" if output is Output.markdown else _wrapped(bullet + line))


def _wrapped(line: str) -> str:
    if not sys.stdout.isatty():
        return one_line(line)
    width = shutil.get_terminal_size().columns
    return textwrap.fill(
        one_line(line),
        width,
        subsequent_indent="  ",
        break_long_words=False,
        break_on_hyphens=False,
    )

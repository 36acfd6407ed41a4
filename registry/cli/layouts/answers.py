"""An answer leads with the answer, then shows what it rests on."""

import shutil
import sys
import textwrap
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, replace
from typing import Any

from registry.calc import Answer, Input
from registry.calc.answer import Values
from registry.calc.calculator import QUESTIONS
from registry.calc.inputs.coefficients import corrections_of
from registry.calc.question import Label
from registry.calc.wording import Alarm, Aside, amount, rounded
from registry.cli.layouts.comparison import print_comparison
from registry.cli.layouts.plans import plan_rows, print_plans, why_left_out
from registry.cli.layouts.predictions import is_prediction, print_prediction
from registry.cli.layouts.scenarios import print_pools_and_overrides, verdict
from registry.cli.render import Output, print_heading, print_line, print_object, print_rows, say
from registry.cli.text import markdown, one_line, with_flags
from registry.documents.problems import counted
from registry.domain.serving_terms import ERROR_TERMS
from registry.history.changes import flatten
from registry.serving.scenarios.answering import ScenarioAnswer


def _print_scenario(answer: Answer, output: Output) -> None:
    fits = verdict(answer.result["fits"], answer)
    print_result(replace(answer, result=answer.result | {"fits": fits}), output)


_OWN_TABLES: dict[str, Callable[[Answer, Output], None]] = {
    "compare": print_comparison,
    "plan": print_plans,
    "scenario": _print_scenario,
}
"""For the questions whose answer is more than a column of labelled values."""

_MOST_PARTS_IN_DETAIL = 3
_ERROR_NAMES = {term.name for term in ERROR_TERMS}


def print_answer(answer: Answer, output: Output) -> None:
    if output.is_for_people:
        _print_for_people(answer, output)
        return
    answer = replace(answer, notes=[*map(with_flags, answer.notes)])
    if output is Output.json:
        print_object(_worded(asdict(answer)))
        return
    _print_flat(answer)
    for note in answer.notes:
        say(one_line(f"note: {note}"))


def _worded(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _worded(item) for key, item in value.items()}
    return [*map(_worded, value)] if isinstance(value, list) else with_flags(value)


def _print_flat(answer: Answer) -> None:
    """One row, or the question's rows. A corrected value has a column of its own."""
    if answer.calculation == "plan":
        print_rows(*plan_rows(answer), Output.csv)
        for row in (answer.corrected or {})["excluded"]:
            say(one_line(f"note: {why_left_out(row)}"))
        return
    key, corrected = QUESTIONS[answer.calculation].rows, answer.corrected or {}
    results = answer.result[key] if key else [answer.result]
    if key:
        by_part = {row["part"]: row for row in results}
        pairs = [(by_part[row["part"]], row) for row in corrected.get(key, ())]
    else:
        lacks: Values = {"missing_terms": answer.missing_terms} if corrected else {}
        if is_prediction(answer):
            lacks |= {key: getattr(answer, key) for key in ("extrapolated", "expected_error")}
        pairs = [(answer.result, corrected | lacks)]
    pairs = pairs or [(row, {}) for row in results]
    rows = [_worded(flatten(result) | flatten(other, "corrected.")) for result, other in pairs]
    columns = list(dict.fromkeys(key for row in rows for key in row if not key.endswith("decode")))
    print_rows(columns, ([row.get(key) for key in columns] for row in rows), Output.csv)


def _print_for_people(answer: Answer, output: Output) -> None:
    question = QUESTIONS[answer.calculation]
    revision = "" if answer.revision is None else f" (revision {answer.revision})"
    print_heading(question.title(answer.resolved) + revision, output, first=True)
    if output is Output.table:
        print()
    if question.name != "plan":  # It chooses its own first note.
        answer = _print_alarms(answer, output)
    _OWN_TABLES.get(question.name, print_result)(answer, output)
    if question.name == "plan" and not answer.request.get("details"):
        return
    print_prediction(answer, output)
    if isinstance(answer, ScenarioAnswer):
        print_pools_and_overrides(answer, output)
    if _parts_in(answer) > _MOST_PARTS_IN_DETAIL:
        print_line("--part PART or --format json shows what each row rests on.", output)
        notes = [note for note in answer.notes if not isinstance(note, Aside)]
    else:
        _print_inputs(answer, output)
        notes = answer.notes
    _print_list("notes", [*map(with_flags, notes)], output)


def _print_alarms(answer: Answer, output: Output) -> Answer:
    """Returns the answer without them."""
    alarms = [note for note in answer.notes if isinstance(note, Alarm)]
    for note in alarms:
        print_line(with_flags(note), output)
    if alarms and output is Output.table:
        print()
    return replace(answer, notes=[note for note in answer.notes if note not in alarms])


def _parts_in(answer: Answer) -> int:
    if answer.calculation == "plan":
        return len({plan["part"] for plan in (answer.corrected or {})["plans"]})
    rows = QUESTIONS[answer.calculation].rows
    return len(answer.result[rows]) if rows else 1


def print_result(answer: Answer, output: Output) -> None:
    columns = ["", QUESTIONS[answer.calculation].heading]
    if answer.corrected:
        columns.append(_corrected_heading(answer))
        if answer.corrected.get("range"):
            columns.append("over the 95% intervals")
    print_rows(columns, (row[: len(columns)] for row in _result_rows(answer)), output)


def _corrected_heading(answer: Answer) -> str:
    if is_prediction(answer) or isinstance(answer, ScenarioAnswer):
        return "predicted"
    if not corrections_of(answer):
        return "no coefficient"
    return "partly corrected" if answer.missing_terms else "corrected"


def _result_rows(answer: Answer) -> Iterator[list[str]]:
    """A key that was not declared is shown under its own name, so that none can vanish."""
    sides = [answer.result, *filter(None, [answer.corrected])]
    spans, labels = sides[-1].get("range", {}), QUESTIONS[answer.calculation].labels
    for key in labels | answer.result:
        label = labels.get(key, Label(key))
        text = label.text(answer) if callable(label.text) else label.text
        if text and key in answer.result:
            span = " to ".join(_shown(end, label) for end in spans.get(key, ()))
            yield [text, *(_shown(side.get(key), label) for side in sides), span]


def _shown(value: Any, label: Label) -> str:
    return label.when_null if value is None else amount(value, label.unit)


def _print_inputs(answer: Answer, output: Output) -> None:
    """Citations are long, so they follow the table under their numbers."""
    cites = dict.fromkeys(item.cite for item in answer.inputs if item.cite)
    marks = {cite: f"[{index}]" for index, cite in enumerate(cites, 1)}
    rows = [
        [item.name, _figure(item), item.provenance, _where(item, marks.get(item.cite or "", ""))]
        for item in answer.inputs
        if item.name not in _ERROR_NAMES
    ]
    if errors := [item for item in answer.inputs if item.name in _ERROR_NAMES]:
        first, terms = errors[0], counted(len(errors), "term")
        where = _where(first, marks.get(first.cite or "", ""))
        rows.append(["the stated error", terms, first.provenance, where])
    if config := answer.resolved.get("config"):
        revision = f", revision {config['revision']}" if config["revision"] else ""
        size = f"{rounded(answer.resolved['parameters'] / 1e9)}B parameters"
        rows.append(["model", size, answer.resolved["sizes_from"], config["file"] + revision])
    print()
    print_rows(["rests on", "value", "provenance", "from"], rows, output)
    _print_list("sources", [f"{mark} {cite}" for cite, mark in marks.items()], output, bullet="")


def _figure(item: Input) -> str:
    unit = "" if item.unit in (None, "dimensionless") else f" {item.unit}"
    return rounded(item.value, 15) + unit  # as it was written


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

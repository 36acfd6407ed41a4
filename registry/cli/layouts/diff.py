"""What `diff` prints. Its Markdown is meant for a pull request."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from registry.cli.render import Output, print_heading, print_line, print_records, print_rows
from registry.figures_text import significant
from registry.history.changes import Change
from registry.history.wording import content_text, percent_text, scope_text, value_text

_IMPACT = "impact"


def print_diff(changes: Sequence[Change], with_impact: bool, output: Output) -> None:
    if not output.is_for_people:
        print_records(Change, changes, output)
        return
    edits = [change for change in changes if change.kind != _IMPACT]
    if not edits:
        print_line("No change of figures.", output)
        return
    counts = Counter(change.change for change in edits)
    print_heading(", ".join(f"{n:,} {change}" for change, n in counts.items()), output, first=True)
    has_entries = any(change.set for change in edits)
    columns = [
        "change",
        "kind",
        "name",
        *["set", "scope"] * has_entries,
        "key",
        "before",
        "after",
        "by",
    ]
    print_rows(columns, (row for edit in edits for row in _edit_rows(edit, has_entries)), output)
    if with_impact:
        _print_impact([change for change in changes if change.kind == _IMPACT], output)


def _edit_rows(edit: Change, has_entries: bool) -> Iterator[list[Any]]:
    which = [edit.change, edit.kind, edit.name, *[edit.set, scope_text(edit.scope)] * has_entries]
    if edit.change != "changed":
        yield [*which, "", *(content_text(side or {}) for side in (edit.before, edit.after)), ""]
        return
    for moved in edit.differences():
        values = (value_text(moved.key, side) for side in (moved.before, moved.after))
        yield [*which, moved.key, *values, percent_text(moved)]


def _print_impact(answers: Sequence[Change], output: Output) -> None:
    print_heading("Impact", output)
    if not answers:
        print_line("No answer moves.", output)
        return
    rows = (row for answer in answers for row in _impact_rows(answer))
    print_rows(["answer", "figure", "before", "after", "by", "because"], rows, output)


def _impact_rows(answer: Change) -> Iterator[list[Any]]:
    """The answer and its cause stand on the first of its rows."""
    name, because = answer.name, "; ".join(answer.because)
    if answer.change != "changed":
        states = ("answered" if side else "refused" for side in (answer.before, answer.after))
        yield [name, "", *states, "", because]
        return
    for moved in answer.differences():
        sides = (
            significant(v, 3) if isinstance(v, float) else v for v in (moved.before, moved.after)
        )
        yield [name, moved.key, *sides, percent_text(moved), because]
        name = because = ""

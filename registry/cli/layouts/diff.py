"""What `diff` prints. Its Markdown is meant for a pull request."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from registry.cli.layouts.folding import folded
from registry.cli.render import Output, print_heading, print_line, print_records, print_rows
from registry.cli.text import with_flags
from registry.figures_text import percent_text
from registry.history.changes import Change, differences
from registry.history.row_changes import RowChange, RowChanges
from registry.history.wording import (
    change_text,
    content_text,
    is_prose,
    rows_text,
    scope_text,
    side_texts,
    value_text,
)

_IMPACT = "impact"
_MOST_UNFOLDED = 5


def print_diff(changes: Sequence[Change], with_impact: bool, output: Output) -> None:
    if not output.is_for_people:
        worded = (replace(c, because=(*map(with_flags, c.because),)) for c in changes)
        print_records(Change, worded, output)
        return
    edits = [change for change in changes if change.kind != _IMPACT]
    if not edits:
        print_line("No change of figures.", output)
        return
    if not with_impact:
        _print_edits(edits, output)
    else:
        from registry.cli.layouts.impact import print_impact, print_saved
        from registry.impact.weighing import Weighed

        assert isinstance(changes, Weighed)
        if changes.saved:
            print_saved(changes, output)
        _print_edits(edits, output, is_first=not changes.saved)
        print_impact(changes, output)
    _print_prose(edits, output)


def _print_edits(edits: Sequence[Change], output: Output, is_first: bool = True) -> None:
    counts = Counter(edit.change for edit in edits)
    print_heading(", ".join(f"{n:,} {change}" for change, n in counts.items()), output, is_first)
    with folded("The changes", output, is_wanted=not is_first and len(edits) > _MOST_UNFOLDED):
        _print_table(edits, output)
        for edit in edits:
            if edit.rows:
                _print_changed_rows(edit.name, edit.rows, output)


def _print_table(edits: Sequence[Change], output: Output) -> None:
    has_entries = any(edit.set for edit in edits)
    of_entries = ["set", "scope"] if has_entries else []
    columns = ["change", "kind", "name", *of_entries, "key", "before", "after", "by"]
    print_rows(columns, (row for edit in edits for row in _edit_rows(edit, has_entries)), output)


def _edit_rows(edit: Change, has_entries: bool) -> Iterator[list[Any]]:
    """The entity is named on the first of its rows."""
    of_entry = [edit.set, scope_text(edit.scope)] if has_entries else []
    which = [edit.change, edit.kind, edit.name, *of_entry]
    if edit.change != "changed":
        sides = (content_text(side or {}, edit.kind) for side in (edit.before, edit.after))
        yield [*which, "", *sides, ""]
        return
    for moved in edit.differences():
        values = ("", "(below)") if is_prose(moved) else side_texts(moved)
        yield [*which, moved.key, *values, percent_text(moved.percent)]
        which = [""] * len(which)


def _print_changed_rows(name: str, rows: RowChanges, output: Output) -> None:
    print_heading(f"{name}: {rows_text(rows)}", output)
    if rows.first:
        lines = ([row.change, row.row, _cells_text(row)] for row in rows.first)
        print_rows(["change", "row", "cells"], lines, output)
    if hidden := rows.added + rows.changed + rows.removed - len(rows.first):
        print_line(f"and {hidden:,} more", output)


def _cells_text(row: RowChange) -> str:
    if row.before and row.after:
        return "; ".join(map(change_text, differences(row.before, row.after)))
    cells = row.before or row.after or {}
    return ", ".join(f"{column} {value_text(column, value)}" for column, value in cells.items())


def _print_prose(edits: Sequence[Change], output: Output) -> None:
    """Apart from the table, which long texts would stretch out of sight."""
    changed = (edit for edit in edits if edit.change == "changed")
    texts = [(edit, moved) for edit in changed for moved in edit.differences() if is_prose(moved)]
    if not texts:
        return
    with folded("Changed texts", output):
        for edit, moved in texts:
            print_heading(f"{moved.key} of {edit.name} {scope_text(edit.scope)}".strip(), output)
            for label, text in zip(("before:", "after: "), side_texts(moved), strict=True):
                print_line(f"{label} {text or 'unset'}", output)

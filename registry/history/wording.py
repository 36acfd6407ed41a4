"""Short phrases for scopes, times and changed values."""

import json
from collections import defaultdict
from collections.abc import Callable, Mapping
from typing import Any

from registry.documents.kinds import BY_NAME
from registry.documents.kinds.coefficient_evidence import KERNEL_FORM
from registry.documents.problems import counted
from registry.documents.vocabulary import measured_mark
from registry.figures_text import percent_text
from registry.history.changes import KeyChange
from registry.history.revisions import Revision
from registry.history.row_changes import RowChanges

ValueWording = Callable[[str, Any], str]
"""Gives the text of a key's value, as `value_text` does."""

_LONG = 40
_ITEM_FORMS = {
    "sources": "{cite} ({kind}, {role})",
    "fit_range": "{dim} {low} to {high}",
    "kernel_impls": KERNEL_FORM,
    "measured_on": KERNEL_FORM,
}


def scope_text(scope: Mapping[str, Any] | None) -> str:
    return " ".join(f"{key}={','.join(map(str, values))}" for key, values in (scope or {}).items())


def when(timestamp: str) -> str:
    """To the second, in a form that --at takes."""
    return f"{timestamp[:19]}Z"


def commit_text(revision: Revision) -> str:
    commit = (revision.git_commit or "")[:10]
    return f"{commit} + edits" if revision.git_dirty else commit


def subject(message: str) -> str:
    return message.partition("\n")[0]


def value_text(key: str, value: Any) -> str:
    """In full: rounding could hide a change."""
    if key == "scope":
        return scope_text(value)
    if key in _ITEM_FORMS and value and isinstance(value, list):
        items = ({name: value_text("", part) for name, part in item.items()} for item in value)
        return "; ".join(map(_ITEM_FORMS[key].format_map, items))
    if value is None or isinstance(value, str):
        return (value or "").strip()
    text = json.dumps(value, ensure_ascii=False)
    return text.removesuffix(".0") if isinstance(value, float) else text


def is_prose(change: KeyChange) -> bool:
    """Whether its values are too long to stand in a line."""
    lengths = (len(value_text(change.key, side)) for side in (change.before, change.after))
    return change.key != "scope" and max(lengths) > _LONG


def side_texts(change: KeyChange, worded: ValueWording = value_text) -> list[str]:
    """The value before and after."""
    sides = zip((change.before, change.after), change.provenances, strict=True)
    return [worded(change.key, value) + measured_mark(label) for value, label in sides]


def change_text(change: KeyChange, worded: ValueWording = value_text) -> str:
    """`value 0.8 → 0.75 (-6.2%)`. Of prose, only that it changed."""
    before, after = side_texts(change, worded)
    if is_prose(change):
        return f"{change.key} {'changed' if before and after else 'added' if after else 'removed'}"
    text, percent = f"{change.key} {before or 'unset'} → {after or 'unset'}", change.percent
    return text if percent is None else f"{text} ({percent_text(percent)})"


def rows_text(rows: RowChanges) -> str:
    """`1 row changed, 2 rows added`."""
    counts = {"changed": rows.changed, "added": rows.added, "removed": rows.removed}
    texts = [f"{counted(number, 'row')} {word}" for word, number in counts.items() if number]
    return ", ".join(texts) or "the same rows in another order"


def content_text(content: Mapping[str, Any], kind: str, worded: ValueWording = value_text) -> str:
    """An entity in a line: its kind's summary, or else its plain keys and figures."""
    if content and (summary := BY_NAME[kind].summary):
        texts = {key: worded(key, value) for key, value in content.items()}
        return summary.format_map(defaultdict(str, texts))
    values, labels = dict(content), dict(content.get("FieldProvenance", {}))
    for key, figure in content.get("Figures", {}).items():
        values[key] = figure.get("value", figure["status"])
        if figure["status"] == "derived":
            labels[key] = figure["status"]
    figures = (
        f"{key} {worded(key, value)}" + (f" ({labels[key]})" if key in labels else "")
        for key, value in values.items()
        if not isinstance(value, dict | list)
    )
    return ", ".join(figures)

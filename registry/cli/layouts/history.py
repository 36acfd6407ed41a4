"""What `log`, `tag`, `history` and `blame` print."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from registry.cli.render import Output, print_records, print_rows
from registry.history.blame import Blame
from registry.history.events import Event
from registry.history.revisions import Revision
from registry.history.tags import Tag
from registry.history.wording import (
    change_text,
    commit_text,
    content_text,
    rows_text,
    scope_text,
    subject,
    value_text,
    when,
)


def print_log(revisions: Sequence[Revision], output: Output) -> None:
    if not output.is_for_people:
        print_records(Revision, revisions, output)
        return
    rows = (
        [r.revision, when(r.changed_at), r.author, commit_text(r), subject(r.message)]
        for r in revisions
    )
    print_rows(["revision", "changed_at", "author", "commit", "message"], rows, output)


def print_tags(tags: Sequence[Tag], output: Output) -> None:
    if output.is_for_people:
        tags = [replace(tag, recorded_at=when(tag.recorded_at)) for tag in tags]
    print_records(Tag, tags, output)


def print_events(events: Sequence[Event], output: Output) -> None:
    if not output.is_for_people:
        print_records(Event, events, output)
        return
    which = _distinguishing_columns(events, _have_siblings(events))
    rows = (
        [
            e.revision,
            when(e.changed_at),
            e.author,
            *_which(e, which),
            e.change,
            _what(e),
            subject(e.message),
        ]
        for e in events
    )
    print_rows(
        ["revision", "changed_at", "author", *which, "change", "what", "message"], rows, output
    )


def print_blame(lines: Sequence[Blame], output: Output) -> None:
    if not output.is_for_people:
        print_records(Blame, lines, output)
        return
    entries = Counter((line.set, str(line.scope)) for line in lines if line.key == "method")
    which = _distinguishing_columns(lines, max(entries.values(), default=0) > 1)
    columns = [*which, "key", "revision", "changed_at", "author", "message", "value"]
    rows = (
        [
            *_which(line, which),
            *(line.key, line.revision, when(line.changed_at), line.author, subject(line.message)),
            value_text(line.key, line.value),
        ]
        for line in lines
    )
    print_rows(columns, rows, output)


def _distinguishing_columns(rows: Sequence[Event | Blame], with_method: bool) -> list[str]:
    """The columns among kind, set and scope in which the rows differ."""
    columns = ("kind", "set", "scope")
    differing = [name for name in columns if len({str(getattr(row, name)) for row in rows}) > 1]
    return [*differing, "method"] if with_method else differing


def _have_siblings(events: Sequence[Event]) -> bool:
    """Whether two entries ever shared a set and a scope."""
    living = Counter[tuple[str | None, str]]()
    for _, together in groupby(events, key=lambda event: event.revision):
        for event in (event for event in together if event.set):
            living.subtract((event.set, str(side["scope"])) for side in [event.before] if side)
            living.update((event.set, str(side["scope"])) for side in [event.after] if side)
        if max(living.values(), default=0) > 1:
            return True
    return False


def _which(row: Event | Blame, columns: list[str]) -> list[Any]:
    return [scope_text(row.scope) if name == "scope" else getattr(row, name) for name in columns]


def _what(event: Event) -> str:
    if event.change == "changed":
        rows = [rows_text(event.rows)] if event.rows else []
        return "; ".join([*rows, *map(change_text, event.differences())])
    summary = content_text(event.after or event.before or {}, event.kind)
    return f"was {summary}" if event.after is None else summary

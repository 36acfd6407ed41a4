"""Telling a user what a checkout would take back, and where the registry had it from."""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from registry.documents.problems import a_few
from registry.history.git.figures import ENTITY
from registry.history.git.guard import Loss
from registry.history.wording import value_text
from registry.store import tables
from registry.store.snapshot import Snapshot

_SHOWN = 3
_LONGEST_VALUE = 40


def documents_text(keys: Sequence[str]) -> str:
    return a_few(sorted(keys), _SHOWN)


def losses_text(head: Snapshot, losses: Sequence[Loss]) -> str:
    first = losses[0]
    others = {loss.document for loss in losses} - {first.document}
    more = f", and also change {documents_text([*others])}" if others else ""
    return f"it would {_change(first)}{_cause(head, first.revision)}{more}"


def _change(loss: Loss) -> str:
    figure = loss.figure
    if figure is None:
        return f"bring back an older text of {loss.document}"
    if figure.key == ENTITY:
        verb = "bring back" if loss.incoming else "remove"
        return f"{verb} the {figure.kind} {figure.name} ({loss.document})"
    held, incoming = (_value(figure.key, side) for side in (loss.held, loss.incoming))
    return f"change {figure.key} of {figure.name} ({loss.document}) from {held} to {incoming}"


def _value(key: str, value: Any) -> str:
    text = value_text(key, value) or "nothing"
    return text if len(text) <= _LONGEST_VALUE else f"{text[:_LONGEST_VALUE]}…"


def _cause(head: Snapshot, revision: int) -> str:
    log = tables.revisions
    for made in head.rows(sa.select(log).where(log.c.revision == revision)):
        if made.action == "restore":
            origin = "a restore"
        elif made.git_commit and not made.git_dirty:
            origin = f"commit {made.git_commit[:10]}"
        else:
            origin = "files that were not committed"
        return f", undoing revision {revision} ({made.author}, from {origin})"
    return ""

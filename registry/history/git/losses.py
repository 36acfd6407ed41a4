"""Telling a user what a checkout would take back, and where the registry had it from."""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from registry.documents.problems import documents_text
from registry.history.git.figures import ENTITY
from registry.history.git.guard import Loss
from registry.history.wording import value_text
from registry.store import tables
from registry.store.snapshot import Snapshot

_SHOWN = 3
_LONGEST_VALUE = 40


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


def remedy(head: Snapshot, losses: Sequence[Loss]) -> str:
    return _origin(_revision(head, losses[0].revision))[1]


def _cause(head: Snapshot, revision: int) -> str:
    made = _revision(head, revision)
    return f", undoing revision {revision} ({made.author}, from {_origin(made)[0]})" if made else ""


def _revision(head: Snapshot, revision: int) -> Any:
    log = tables.revisions
    return head.connection.execute(sa.select(log).where(log.c.revision == revision)).first()


def _origin(made: Any) -> tuple[str, str]:
    """Where a revision came from, and how a checkout gets its change."""
    if made and made.action == "restore":
        return "a restore", "commit the same change, as `git revert` would"
    if made and (made.git_dirty or not made.git_commit):
        return "files that were not committed", "commit that change or pull it"
    return f"commit {made.git_commit[:10]}" if made else "", "pull or merge what it lacks"

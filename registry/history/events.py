"""What happened to an entity, revision by revision."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from registry.documents.kind import Kind
from registry.history.changes import Change, ChangeType, Content, KeyChange, change_of, differences
from registry.history.names import locate, require_set
from registry.history.revisions import revisions_by_number
from registry.history.row_changes import RowChanges, rows_changed_at
from registry.store.snapshot import Snapshot
from registry.store.versions import Version, versions


@dataclass(frozen=True)
class Event:
    revision: int
    changed_at: str
    author: str
    message: str
    git_commit: str | None
    kind: str
    name: str
    set: str | None
    scope: Content | None
    change: ChangeType
    before: Content | None
    after: Content | None
    rows: RowChanges | None = None
    """How the rows changed, if the entity is a measurement."""

    @property
    def method(self) -> str | None:
        """The coefficient's method, which tells apart the entries of one set and scope."""
        return str((self.after or self.before or {})["method"]) if self.set else None

    def differences(self) -> list[KeyChange]:
        return differences(self.before, self.after)


def history(
    snapshot: Snapshot, text: str, hardware: str | None = None, set_name: str | None = None
) -> list[Event]:
    """An entity's events, oldest first. `hardware` and `set_name` narrow a coefficient's."""
    kinds, name = locate(snapshot, text, also_removed=True)
    found = [(kind, versions(snapshot, kind, name)) for kind in kinds]
    require_set(set_name, name, (version.entity for _, some in found for version in some))
    return [
        event
        for event in events_of(snapshot, found)
        if (set_name is None or event.set == set_name) and _concerns(event, hardware)
    ]


def events_of(snapshot: Snapshot, found: Iterable[tuple[Kind, list[Version]]]) -> list[Event]:
    """The events that some versions make up, oldest first."""
    changes = [item for kind, some in found for v in some for item in _changes(snapshot, kind, v)]
    stamps = revisions_by_number(snapshot, {number for number, _ in changes})
    return [
        Event(
            *(number, stamp.changed_at, stamp.author, stamp.message, stamp.git_commit),
            *(change.kind, change.name, change.set, change.scope),
            *(change.change, change.before, change.after, change.rows),
        )
        for number, change in sorted(changes, key=lambda item: item[0])
        if (stamp := stamps.get(number))
    ]


def _changes(snapshot: Snapshot, kind: Kind, version: Version) -> Iterator[tuple[int, Change]]:
    entity, previous = version.entity, version.previous.entity if version.previous else None
    if previous is None:
        yield version.valid_from, change_of(kind, "added", None, entity)
    elif previous != entity:
        rows = rows_changed_at(snapshot, previous, entity, version.valid_from)
        yield version.valid_from, replace(change_of(kind, "changed", previous, entity), rows=rows)
    for number in version.reordered_at:
        yield number, change_of(kind, "reordered", entity, entity)
    if version.valid_to and not version.was_replaced:
        yield version.valid_to, change_of(kind, "removed", entity, None)


def _concerns(event: Event, hardware: str | None) -> bool:
    if hardware is None or event.scope is None:
        return True
    scoped = [side["scope"].get("hardware") for side in (event.before, event.after) if side]
    return any(not names or hardware.casefold() in map(str.casefold, names) for names in scoped)

"""For each key of an entity, the revision that last changed it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from registry.documents import Coefficient
from registry.documents.kind import Entity, Kind
from registry.documents.kinds import MEASUREMENT
from registry.domain.evidence import cited_measurement, evidence_of
from registry.history.changes import Change, Content, change_of, flatten, is_same
from registry.history.names import locate, require_set
from registry.history.revisions import revisions_by_number
from registry.store.snapshot import Snapshot
from registry.store.versions import Version, note_versions, versions


@dataclass(frozen=True)
class Blame:
    kind: str
    name: str
    set: str | None
    scope: Content | None
    key: str
    value: Any
    revision: int
    changed_at: str
    author: str
    message: str
    git_commit: str | None
    method: str | None = None
    """The coefficient's method, which tells apart the entries of one set and scope."""


def blame(
    snapshot: Snapshot, text: str, hardware: str | None = None, set_name: str | None = None
) -> list[Blame]:
    kinds, name = locate(snapshot, text)
    current = [(k, v) for k in kinds for v in versions(snapshot, k, name) if v.valid_to is None]
    require_set(set_name, name, (version.entity for _, version in current))
    lines = [
        line
        for kind, version in current
        if _is_wanted(version.entity, hardware, set_name)
        for line in _lines(snapshot, kind, version)
    ]
    stamps = revisions_by_number(snapshot, {number for *_, number in lines})
    return [
        Blame(
            *(entity.kind, entity.name, entity.set, entity.scope, key, value, number),
            *(stamp.changed_at, stamp.author, stamp.message, stamp.git_commit),
            method=entity.after["method"] if entity.set and entity.after else None,
        )
        for entity, key, value, number in lines
        if (stamp := stamps.get(number))
    ]


def _is_wanted(entity: Entity, hardware: str | None, set_name: str | None) -> bool:
    if not (place := entity.place):
        return True
    return set_name in (None, place.set) and (not hardware or place.scope.admits_hardware(hardware))


def _lines(
    snapshot: Snapshot, kind: Kind, version: Version
) -> Iterator[tuple[Change, str, Any, int]]:
    entity = change_of(kind, "added", None, version.entity)
    content = flatten(entity.after)
    since = _unchanged_since(kind, version, content)
    yield from ((entity, key, value, since[key]) for key, value in content.items())
    if isinstance(version.entity, Coefficient):
        cited = _measurement_lines(snapshot, version.entity, since.get("sources", 0))
        yield from ((entity, *line) for line in cited)
    for note in sorted(note_versions(snapshot, kind, entity.name), key=lambda note: note.key):
        if note.valid_to is None or note.valid_to > snapshot.revision:
            yield entity, note.key, note.text, note.valid_from


def _measurement_lines(
    snapshot: Snapshot, entry: Coefficient, cited_since: int
) -> Iterator[tuple[str, str, int]]:
    """Each cited measurement, with the revision that last changed its rows."""
    names = [cited[0] for source in entry.sources if (cited := cited_measurement(source.cite))]
    living = {
        name: version
        for name in names
        for version in versions(snapshot, MEASUREMENT, name)
        if version.valid_to is None
    }
    for evidence in evidence_of(entry, {name: version.entity for name, version in living.items()}):
        revision = cited_since
        if version := living.get(evidence.measurement):
            rows = {"sha256": version.entity.sha256}
            revision = _unchanged_since(MEASUREMENT, version, rows)["sha256"]
        yield f"{MEASUREMENT.name}/{evidence.measurement}", evidence.standing, revision


def _unchanged_since(kind: Kind, version: Version, content: Content) -> dict[str, int]:
    since = dict.fromkeys(content, version.valid_from)
    unchanged, earlier = list(content), version.previous
    while earlier and unchanged:
        then = flatten(kind.describe(earlier.entity))
        unchanged = [key for key in unchanged if key in then and is_same(then[key], content[key])]
        since |= dict.fromkeys(unchanged, earlier.valid_from)
        earlier = earlier.previous
    return since

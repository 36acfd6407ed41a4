"""Each coefficient entry's life, followed across changes of its scope."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any, NamedTuple

from registry.documents import Coefficient
from registry.documents.kinds import COEFFICIENT
from registry.history.events import Event
from registry.report.addresses import slug
from registry.store.versions import Version


class ValueSpan(NamedTuple):
    """A value, and the revisions from and until which it held."""

    start: int
    end: int
    value: float
    ci95: list[float] | None
    method: str


@dataclass(eq=False)
class Trail:
    name: str
    events: list[Event] = field(default_factory=list)
    """Oldest first."""
    entry: Coefficient | None = None
    """None once it is removed."""
    anchors: list[str] = field(default_factory=list)
    """Its ids on its page: that of today first, then those that it had, so old links still work."""

    @property
    def units(self) -> str:
        last = self.events[-1]
        return str((last.after or last.before or {})["units"])

    @property
    def has_moved(self) -> bool:
        keys = (change.key for e in self.events if e.before for change in e.differences())
        return any(key in ("value", "ci95") for key in keys)

    def spans(self, now: int) -> list[ValueSpan]:
        """Those in its latest units: others cannot share their axis."""
        ends = [event.revision for event in self.events[1:]] + [now]
        return [
            ValueSpan(event.revision, end, held["value"], held.get("ci95"), held["method"])
            for event, end in zip(self.events, ends, strict=True)
            if (held := event.after) and held["units"] == self.units
        ]


def trails_of(events: Iterable[Event], entries: Iterable[Coefficient]) -> list[Trail]:
    """The living in the order of `entries`, then the removed."""
    trails: list[Trail] = []
    by_place: dict[str, Trail] = {}
    for _, together in groupby(sorted(events, key=_step), key=_step):
        # All leave their places first: in one revision, an entry may take the place of another.
        ordered = sorted(together, key=lambda event: event.before is None)
        found = [
            by_place.pop(_place(event, event.before or event.after), None) for event in ordered
        ]
        for event, trail in zip(ordered, found, strict=True):
            if trail is None:
                trails.append(trail := Trail(event.name))
            trail.events.append(event)
            if event.after:
                by_place[_place(event, event.after)] = trail
            else:
                by_place.setdefault(_place(event, event.before), trail)
    living = []
    for entry in entries:
        living.append(by_place[_place(entry, COEFFICIENT.describe(entry))])
        living[-1].entry = entry
    return living + [trail for trail in trails if trail.entry is None]


class TrailIndex:
    """Finds the trail that an event belongs to, and gives each trail its anchors."""

    def __init__(self, trails: Sequence[Trail], held: Iterable[Version]) -> None:
        self._trails = {_moment(event): trail for trail in trails for event in trail.events}
        owners = {trail.entry.id: trail for trail in trails if trail.entry}
        for version in sorted(held, key=lambda version: -(version.valid_to or 0)):
            if version.valid_to and version.entity.id not in owners:
                owners[version.entity.id] = self._of_version(version)
        for entry_id, trail in owners.items():
            trail.anchors.append(entry_id)
        for trail in trails:
            if not trail.anchors:  # Another entry has taken its id.
                trail.anchors.append(slug(json.dumps(_moment(trail.events[-1]))))

    def anchor_of(self, event: Event) -> str | None:
        """None unless the event is a coefficient's."""
        return self._trails[_moment(event)].anchors[0] if event.kind == COEFFICIENT.name else None

    def _of_version(self, version: Version) -> Trail:
        # A version that differs from the last only in its id has no event.
        while version.previous and version.previous.entity == version.entity:
            version = version.previous
        place = _place(version.entity, COEFFICIENT.describe(version.entity))
        return self._trails[version.valid_from, "changed" if version.previous else "added", place]


def _moment(event: Event) -> tuple[int, str, str]:
    return event.revision, event.change, _place(event, event.after or event.before)


def _step(event: Event) -> tuple[int, bool]:
    return event.revision, event.change == "reordered"


def _place(of: Event | Coefficient, content: Mapping[str, Any] | None) -> str:
    identifying = [(content or {}).get(key) for key in ("scope", "method", "kernel_impls")]
    return json.dumps([of.set, of.name, *identifying])

"""Each coefficient entry's life, followed across changes of its scope."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from registry.documents import Coefficient
from registry.history.events import Event


class Span(NamedTuple):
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

    @property
    def units(self) -> str:
        last = self.events[-1]
        return str((last.after or last.before or {})["units"])

    @property
    def has_moved(self) -> bool:
        keys = (change.key for e in self.events if e.before for change in e.differences())
        return any(key in ("value", "ci95") for key in keys)

    def spans(self, now: int) -> list[Span]:
        """Those in its latest units: others cannot share their axis."""
        ends = [event.revision for event in self.events[1:]] + [now]
        return [
            Span(event.revision, end, held["value"], held.get("ci95"), held["method"])
            for event, end in zip(self.events, ends, strict=True)
            if (held := event.after) and held["units"] == self.units
        ]


def trails_of(events: Iterable[Event], entries: Iterable[Coefficient]) -> list[Trail]:
    """The living in the order of `entries`, then the removed."""
    trails: list[Trail] = []
    by_place: dict[tuple[str | None, str, str], Trail] = {}
    for event in events:
        scope_before = event.before["scope"] if event.before else event.scope
        trail = by_place.pop(_place(event, scope_before), None)
        if trail is None:
            trails.append(trail := Trail(event.name))
        trail.events.append(event)
        by_place[_place(event, event.scope)] = trail
    living = []
    for entry in entries:
        living.append(by_place[_place(entry, entry.scope.stated())])
        living[-1].entry = entry
    return living + [trail for trail in trails if trail.entry is None]


def _place(of: Event | Coefficient, scope: Mapping[str, Any] | None) -> tuple[str | None, str, str]:
    return of.set, of.name, json.dumps(scope, sort_keys=True)

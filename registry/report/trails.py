"""Each coefficient entry's life, followed across changes of its scope."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any, NamedTuple

from registry.documents import Coefficient
from registry.documents.kinds import COEFFICIENT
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


def _step(event: Event) -> tuple[int, bool]:
    return event.revision, event.change == "reordered"


def _place(of: Event | Coefficient, content: Mapping[str, Any] | None) -> str:
    identifying = [(content or {}).get(key) for key in ("scope", "method", "kernel_impls")]
    return json.dumps([of.set, of.name, *identifying])

"""Lock files: the exact numbers behind a simulator run, and what has changed since."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from hashlib import sha256
from typing import Any

from registry.documents import Chip, Entity, Fabric, Package, StorageClass
from registry.documents.kinds import BY_ENTITY, COEFFICIENT
from registry.domain.figures import stated_figures
from registry.domain.resolution import Preference, Query, preference, why_none_applies
from registry.errors import RefusedError, UnknownNameError, UsageError
from registry.history.changes import ChangeType, Content
from registry.history.revisions import log
from registry.history.selection import check_request, select
from registry.phrases import Phrase
from registry.store.snapshot import Snapshot

_FORMAT = 1
_PINNED: dict[str, tuple[type[Entity], ...]] = {
    "hardware": (Chip, Package, StorageClass),
    "fabric": (Fabric,),
}
# Where a number sits in one registry says nothing about it in another.
_LOCAL = ("revision", "file")


@dataclass(frozen=True)
class Pin:
    format: int
    request: Content
    revision: int
    digest: str | None
    git_commit: str | None
    git_dirty: bool | None
    figures: list[Content]
    """The datasheet figures of the part and the fabric."""
    coefficients: list[Content]
    hash: str
    """Of the values and their units alone."""
    notes: list[str] = field(default_factory=list)
    """Where another order of the sets, or the other preference, gives another value."""


@dataclass(frozen=True)
class Drift:
    """A pinned figure or coefficient that now differs, be it only in its evidence."""

    kind: str
    name: str
    key: str | None
    change: ChangeType
    value_changed: bool
    before: Content | None
    after: Content | None


def pin(
    snapshot: Snapshot,
    name: str | None,
    query: Query,
    sets: Sequence[str],
    prefer: Preference = "last",
) -> Pin:
    """Refuses a request whose lock would lack what was asked for."""
    check_request(snapshot, name, query, sets)
    made = _pin(snapshot, name, query, sets, prefer)
    for dimension, models in _PINNED.items():
        if not (wanted := getattr(query, dimension)):
            continue
        known = [held for model in models for held in snapshot.names(model)]
        known += [held for e in made.coefficients for held in e["scope"].get(dimension, ())]
        if wanted.casefold() not in map(str.casefold, known):
            raise UnknownNameError(dimension, wanted, known)
    if name is not None and not made.coefficients:
        raise RefusedError(why_none_applies(name, snapshot.coefficients([name])))
    if not (made.figures or made.coefficients):
        raise RefusedError(
            "no figure or coefficient applies", Phrase("name a part with {hardware}")
        )
    return made


def _pin(
    snapshot: Snapshot, name: str | None, query: Query, sets: Sequence[str], prefer: Preference
) -> Pin:
    figures = list(_figures(snapshot, query))
    resolutions = select(snapshot, name, query, sets, prefer)
    coefficients = [
        {"name": entry.name, "set": entry.set, **COEFFICIENT.describe(entry)}
        | {"file": entry.file, "revision": entry.revision}
        for entry in (found.winner for found in resolutions)
    ]
    latest = next(iter(log(snapshot, limit=1)), None)
    return Pin(
        _FORMAT,
        {"name": name, "sets": list(sets), **asdict(query), "prefer": prefer},
        snapshot.revision,
        latest.digest if latest else None,
        latest.git_commit if latest else None,
        latest.git_dirty if latest else None,
        figures,
        coefficients,
        _hash(_items(figures, coefficients)),
        [found.note for found in resolutions if found.note],
    )


def check_pin(snapshot: Snapshot, lock: Pin | Mapping[str, Any]) -> list[Drift]:
    name, query, sets, prefer, then = _read_lock(asdict(lock) if isinstance(lock, Pin) else lock)
    present = _pin(snapshot, name, query, sets, prefer)
    now = _items(present.figures, present.coefficients)
    drifts = []
    for identity in then | now:
        before, after = then.get(identity), now.get(identity)
        if before != after:
            change: ChangeType = "changed" if before and after else "added" if after else "removed"
            drifts.append(Drift(*identity, change, _value(before) != _value(after), before, after))
    return sorted(drifts, key=lambda drift: not drift.value_changed)


Items = dict[tuple[str, str, str | None], Content]


def _read_lock(lock: Mapping[str, Any]) -> tuple[str | None, Query, list[str], Preference, Items]:
    try:
        request = dict(lock["request"])
        name, sets = request.pop("name"), request.pop("sets")
        prefer = preference(request.pop("prefer", "last"))
        query, items = Query(**request), _items(lock["figures"], lock["coefficients"])
        texts = [name, query.hardware, query.model, query.fabric, query.engine, query.kernel, *sets]
        is_readable = (
            lock["format"] == _FORMAT
            and all(isinstance(text, str | None) for text in texts)
            and all(isinstance(value, str | int) for value in query.stated().values())
        )
        is_intact = _hash(items) == lock["hash"]
    except (KeyError, TypeError, ValueError, AttributeError, OverflowError, UsageError):
        is_readable = False
    if not is_readable:
        raise RefusedError("this is not a lock file that `registry pin` of this release writes")
    if not is_intact:
        raise RefusedError("the lock file was edited: its values do not match its hash")
    return name, query, list(sets), prefer, items


def _figures(snapshot: Snapshot, query: Query) -> Iterator[Content]:
    wanted = [(model, getattr(query, key)) for key, models in _PINNED.items() for model in models]
    for model, name in wanted:
        for held in snapshot.names(model) if name else ():
            if name and held.casefold() == name.casefold():
                entity = snapshot.get(model, held)
                for figure in stated_figures(entity):
                    place = {"file": entity.file, "revision": entity.revision}
                    yield {"kind": BY_ENTITY[model].name, "name": held, **asdict(figure), **place}


def _items(figures: Sequence[Content], coefficients: Sequence[Content]) -> Items:
    keyed: Items = {(f["kind"], f["name"], f["key"]): f for f in figures}
    keyed |= {(COEFFICIENT.name, entry["name"], None): entry for entry in coefficients}
    return {
        identity: {key: value for key, value in item.items() if key not in _LOCAL}
        for identity, item in keyed.items()
    }


def _value(item: Content | None) -> list[Any] | None:
    if item is None:
        return None
    # As a float, because tools such as jq write 80.0 back as 80.
    value = float(item["value"]) if type(item["value"]) is int else item["value"]
    return [value, item.get("units") or item.get("unit")]


def _hash(items: Items) -> str:
    values = sorted(json.dumps([identity, _value(item)]) for identity, item in items.items())
    return sha256("\n".join(values).encode()).hexdigest()

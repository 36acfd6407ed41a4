"""Lock files: the exact numbers behind a simulator run, and what has changed since."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field, replace
from hashlib import sha256
from typing import Any

from registry.documents import Chip, Coefficient, Entity, Fabric, Model, Package, StorageClass
from registry.documents.kinds import BY_ENTITY, COEFFICIENT
from registry.domain.figures import stated_figures
from registry.domain.resolution import Preference, Query, preference, why_none_applies
from registry.errors import RefusedError, UnknownNameError, UsageError, did_you_mean
from registry.history.changes import ChangeType, Content
from registry.history.pinned_model import pinned_items
from registry.history.revisions import log
from registry.history.selection import check_request, select
from registry.phrases import Phrase
from registry.store.snapshot import E, Snapshot

_FORMAT = 1
_PINNED: dict[str, tuple[type[Entity], ...]] = {
    "hardware": (Chip, Package, StorageClass),
    "fabric": (Fabric,),
}
# Where a number sits in one registry says nothing about it in another.
_LOCAL = ("revision", "file")

Identity = tuple[str, str, str | None]
Items = dict[Identity, Content]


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
    """A hash of the values and their units alone."""
    notes: list[str] = field(default_factory=list)
    """Notes on a lacking model, and on values that another order or preference would change."""
    model: list[Content] = field(default_factory=list)
    """The model's configuration, key by key."""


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
    """The lock for a request. It is refused if it would lack what was asked for."""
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
    model = [item for held in _named(snapshot, Model, query.model) for item in pinned_items(held)]
    resolutions = select(snapshot, name, query, sets, prefer)
    coefficients = [pinned_entry(found.winner) for found in resolutions]
    request = {"name": name, "sets": list(sets), **asdict(query), "prefer": prefer}
    notes = [*_lacking_model(snapshot, query.model), *(r.note for r in resolutions if r.note)]
    return sealed(snapshot, request, figures, coefficients, model, notes)


def pinned_entry(entry: Coefficient) -> Content:
    """A coefficient as a lock file holds it, with all its evidence."""
    place = {"file": entry.file, "revision": entry.revision}
    return {"name": entry.name, "set": entry.set, **COEFFICIENT.describe(entry)} | place


def sealed(
    snapshot: Snapshot,
    request: Content,
    figures: list[Content],
    coefficients: list[Content],
    model: list[Content],
    notes: list[str],
) -> Pin:
    """A lock of these items, with their revision and the hash of their values."""
    latest = next(iter(log(snapshot, limit=1)), None)
    return Pin(
        _FORMAT,
        request,
        snapshot.revision,
        latest.digest if latest else None,
        latest.git_commit if latest else None,
        latest.git_dirty if latest else None,
        figures,
        coefficients,
        _hash(_items([*figures, *model], coefficients)),
        notes,
        model,
    )


def _lacking_model(snapshot: Snapshot, name: str | None) -> list[str]:
    """A note on a model that is not held. A registry of coefficients alone has no models."""
    if not name or _named(snapshot, Model, name):
        return []
    nearest = did_you_mean(name, snapshot.names(Model))
    return [f"the registry has no model named {name!r}, so no configuration is pinned{nearest}"]


def check_pin(snapshot: Snapshot, lock: Pin | Mapping[str, Any]) -> list[Drift]:
    content = content_of(lock)
    name, query, sets, prefer = _read_request(content)
    then, present = intact_items(content), _pin(snapshot, name, query, sets, prefer)
    # The first release's lock files hold no model.
    return drifts(then, present if "model" in content else replace(present, model=[]))


def drifts(then: Items, present: Pin) -> list[Drift]:
    """What differs between two locks, changed values first."""
    now = _items([*present.figures, *present.model], present.coefficients)
    # A file whose name changed only in case holds the same part or model.
    spellings = {_folded(identity): identity for identity in then}
    respelled = ((spellings.get(_folded(key), key), item) for key, item in now.items())
    now = {identity: item | {"name": identity[1]} for identity, item in respelled}
    found = []
    for identity in then | now:
        before, after = then.get(identity), now.get(identity)
        if before != after:
            change: ChangeType = "changed" if before and after else "added" if after else "removed"
            found.append(Drift(*identity, change, _value(before) != _value(after), before, after))
    return sorted(found, key=lambda drift: not drift.value_changed)


def _folded(identity: Identity) -> Identity:
    kind, name, key = identity
    return identity if kind == COEFFICIENT.name else (kind, name.casefold(), key)


def not_pinned(lock: Pin | Mapping[str, Any]) -> list[str]:
    """In words, what a check of this lock file does not look at."""
    content = content_of(lock)
    if is_of_a_saved_question(content):
        return ["figures and coefficients that the answer does not read"]
    name, query, sets, _ = _read_request(content)
    kinds = {kind for kind, _, _ in intact_items(content)}
    lacking = [
        f"the figures of {getattr(query, dimension) or f'any {word}'}"
        for dimension, word in (("hardware", "part"), ("fabric", "fabric"))
        if not kinds & {BY_ENTITY[model].name for model in _PINNED[dimension]}
    ]
    if not content.get("model"):
        lacking.append(f"the configuration of {query.model or 'any model'}")
    if name:
        lacking.append(f"coefficients other than {name}")
    if sets:
        lacking.append(f"sets other than {', '.join(sets)}")
    return [
        *lacking,
        "coefficients that do not apply to the request",
        "workloads, plans and scenarios",
    ]


def content_of(lock: Pin | Mapping[str, Any]) -> Mapping[str, Any]:
    return asdict(lock) if isinstance(lock, Pin) else lock


def is_of_a_saved_question(lock: object) -> bool:
    request = lock.get("request") if isinstance(lock, Mapping) else None
    return isinstance(request, Mapping) and ("scenario" in request or "plan" in request)


@contextmanager
def reading_a_lock() -> Iterator[None]:
    """Turn the errors of a malformed lock file, which may hold any JSON, into a refusal."""
    try:
        yield
    except (KeyError, TypeError, ValueError, AttributeError, OverflowError, UsageError):
        message = "this is not a lock file that `registry pin` of this release writes"
        raise RefusedError(message) from None


def intact_items(lock: Mapping[str, Any]) -> Items:
    with reading_a_lock():
        if lock["format"] != _FORMAT:
            raise ValueError
        items = _items([*lock["figures"], *lock.get("model", ())], lock["coefficients"])
        is_intact = _hash(items) == lock["hash"]
    if not is_intact:
        raise RefusedError("the lock file was edited: its values do not match its hash")
    return items


def _read_request(lock: Mapping[str, Any]) -> tuple[str | None, Query, list[str], Preference]:
    with reading_a_lock():
        request = dict(lock["request"])
        name, sets = request.pop("name"), request.pop("sets")
        prefer = preference(request.pop("prefer", "last"))
        query = Query(**request)
        texts = [name, query.hardware, query.model, query.fabric, query.engine, query.kernel, *sets]
        if not (
            all(isinstance(text, str | None) for text in texts)
            and all(isinstance(value, str | int) for value in query.stated().values())
        ):
            raise TypeError
        return name, query, list(sets), prefer


def _named(snapshot: Snapshot, model: type[E], name: str | None) -> list[E]:
    """The entity of that name, in any case, as a scope would match it."""
    if not name:
        return []
    names = (held for held in snapshot.names(model) if held.casefold() == name.casefold())
    return [snapshot.get(model, held) for held in names]


def _figures(snapshot: Snapshot, query: Query) -> Iterator[Content]:
    for dimension, models in _PINNED.items():
        for model in models:
            for entity in _named(snapshot, model, getattr(query, dimension)):
                named = {"kind": BY_ENTITY[model].name, "name": entity.name}
                place = {"file": entity.file, "revision": entity.revision}
                yield from (named | asdict(figure) | place for figure in stated_figures(entity))


def _items(figures: Sequence[Content], coefficients: Sequence[Content]) -> Items:
    keyed: Items = {(f["kind"], f["name"], f["key"]): f for f in figures}
    keyed |= {(COEFFICIENT.name, entry["name"], entry.get("key")): entry for entry in coefficients}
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

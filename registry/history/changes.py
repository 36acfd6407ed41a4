"""The net change between two revisions."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any, Literal

from registry.documents import Entity
from registry.documents.kind import Kind
from registry.documents.kinds import KINDS
from registry.documents.tree import split_key
from registry.domain.lineage import reordered
from registry.figures_text import percent_change
from registry.history.row_changes import RowChanges, rows_changed_between
from registry.runtime import collector_paused
from registry.store.kinds import stored_in
from registry.store.snapshot import Snapshot
from registry.store.stored_kind import StoredKind

ChangeType = Literal["added", "changed", "removed", "reordered"]
Content = dict[str, Any]

# A deployment's pools go by their number, and an evaluation run's points by their load.
_ITEM_KEYS = {"pools": "pools[{0}].", "points": "points[concurrency={1[concurrency]}]."}


@dataclass(frozen=True)
class KeyChange:
    key: str
    before: Any
    after: Any
    provenances: tuple[str | None, str | None] = (None, None)
    """The provenance before and after, where the figure has a label of its own."""

    @property
    def percent(self) -> float | None:
        """How far a number moved."""
        return percent_change(self.before, self.after)


@dataclass(frozen=True)
class Change:
    """One entity's net change. `before` and `after` are its content under its YAML keys."""

    kind: str
    name: str
    set: str | None
    scope: Content | None
    change: ChangeType
    before: Content | None
    after: Content | None
    because: tuple[str, ...] = ()
    """For an impact, the inputs that moved."""
    rows: RowChanges | None = None
    """How the rows changed, if the entity is a measurement."""

    def differences(self) -> list[KeyChange]:
        return differences(self.before, self.after)


def flatten(content: Mapping[str, Any] | None, prefix: str = "") -> Content:
    """Nested keys joined by dots. A scope stays whole, as do lists other than pools and points."""
    flat: Content = {}
    for key, value in (content or {}).items():
        if isinstance(value, dict) and value and (prefix or key != "scope"):
            flat |= flatten(value, f"{prefix}{key}.")
        elif key in _ITEM_KEYS and not prefix and value and isinstance(value, list):
            for number, item in enumerate(value, 1):
                flat |= flatten(item, _ITEM_KEYS[key].format(number, item))
        else:
            flat[f"{prefix}{key}"] = value
    return flat


def differences(before: Content | None, after: Content | None) -> list[KeyChange]:
    old, new = flatten(before), flatten(after)
    return [
        KeyChange(key, old.get(key), new.get(key), (_label(old, key), _label(new, key)))
        for key in new | old
        if not is_same(old.get(key), new.get(key))
    ]


def _label(flat: Content, key: str) -> str | None:
    """A figure's provenance: a chip labels its keys, and a pinned figure its value."""
    return flat.get("provenance" if key == "value" else f"FieldProvenance.{key}")


def is_same(first: Any, second: Any) -> bool:
    """Whether two values are equal, counting NaN, which a config.json may have, as itself."""
    return bool(first == second) or json.dumps(first) == json.dumps(second)


def change_of(kind: Kind, change: ChangeType, old: Entity | None, new: Entity | None) -> Change:
    entity = new or old
    assert entity is not None
    place = entity.place
    return Change(
        kind.name,
        entity.name,
        place.set if place else None,
        place.scope.stated() if place else None,
        change,
        kind.describe(old) if old else None,
        kind.describe(new) if new else None,
    )


def changed_documents(before: Snapshot, after: Snapshot) -> list[str]:
    """The keys of the documents whose bytes differ, in the order of the kinds."""
    old, new = before.manifest(), after.manifest()
    keys = [key for key in old.keys() | new.keys() if old.get(key) != new.get(key)]
    return sorted(keys, key=lambda key: (KINDS.index(split_key(key)[0]), key))


def diff(before: Snapshot, after: Snapshot) -> list[Change]:
    with collector_paused():
        return [
            change
            for keys in _compared_together(changed_documents(before, after))
            for held in stored_in(keys[0])
            for change in _compare(held, keys, before, after)
        ]


def _compared_together(keys: list[str]) -> Iterator[list[str]]:
    """Groups of documents to compare: each alone, unless entities can move between files."""
    for kind, group in groupby(keys, lambda key: split_key(key)[0]):
        of_kind = list(group)
        yield from [of_kind] if kind.named_by_key else ([key] for key in of_kind)


def _compare(held: StoredKind, keys: list[str], then: Snapshot, now: Snapshot) -> Iterator[Change]:
    before, after = (
        [e for key in keys for e in side.of_document(held.kind, key)] for side in (then, now)
    )
    kind, old = held.kind, {entity.identity: entity for entity in before}
    previous_ids, shuffled = _moves(held, before, after)
    for entity in after:
        previous = (
            old.pop(previous_ids[entity.identity]) if entity.identity in previous_ids else None
        )
        if previous is None:
            yield change_of(kind, "added", None, entity)
        elif previous != entity:
            rows = rows_changed_between(then, previous, now, entity)
            yield replace(change_of(kind, "changed", previous, entity), rows=rows)
        if entity.identity in shuffled:
            yield change_of(kind, "reordered", previous, entity)
    yield from (change_of(kind, "removed", entity, None) for entity in old.values())


def _moves(
    held: StoredKind, before: Sequence[Entity], after: Sequence[Entity]
) -> tuple[dict[str, str], set[str]]:
    """The previous identity of each entity that had one, and the identities of the reordered."""
    old = {entity.identity: entity for entity in before}
    if held.lineage is None:
        return {e.identity: e.identity for e in after if e.identity in old}, set()
    kept = {e.identity: e.identity for e in after if old.get(e.identity) == e}
    ended, begun = ([e for e in side if e.identity not in kept] for side in (before, after))
    previous_ids = kept | held.lineage.predecessors(ended, begun)
    order = [(entity.identity, entity.name) for entity in after]
    return previous_ids, set(reordered(list(old), order, previous_ids))

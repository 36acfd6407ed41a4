"""Each entity's latest change, and the evidence that came with it or after it."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Generic, TypeVar

from registry.documents import Coefficient, Entity, Scope
from registry.domain.figures import stated_figures
from registry.store.versions import Version

E = TypeVar("E", bound=Entity)
Aspect = Callable[[Any], Hashable]


@dataclass(frozen=True, slots=True)
class Transition(Generic[E]):
    revision: int
    before: E
    after: E
    now: E
    """As `after`, but for what was edited since without changing the figures."""


def latest_changes(
    versions: Sequence[Version], is_alike: Callable[[Any, Any], bool], content: Aspect
) -> Iterator[Transition[Any]]:
    """Each living entity's last change that counts, unless it went back to earlier `content`."""
    by_identity = defaultdict(list)
    for version in versions:
        by_identity[version.entity.identity.casefold()].append(version)
    for current in versions:
        if current.valid_to is not None or current.previous is None:
            continue
        first = current
        while first.previous and is_alike(first.previous.entity, current.entity):
            first = first.previous
        if first.previous is None:
            continue
        own = by_identity[current.entity.identity.casefold()]
        before = (v for v in own if v.valid_from < first.valid_from and v is not first.previous)
        earlier = {content(version.entity) for version in before}
        if not earlier or earlier.isdisjoint((content(first.entity), content(current.entity))):
            yield Transition(first.valid_from, first.previous.entity, first.entity, current.entity)


def unwrapped(text: str | None) -> str:
    return " ".join((text or "").split())


def entry_figures(entry: Coefficient) -> Hashable:
    return entry.value, entry.method, entry.units, _without_case(entry.scope)


def have_same_figures(before: Coefficient, after: Coefficient) -> bool:
    return entry_figures(before) == entry_figures(after)


@lru_cache(maxsize=16)
def _without_case(scope: Scope) -> Hashable:
    return frozenset(scope.folded().items())


def entry_content(entry: Coefficient) -> Hashable:
    return entry_figures(entry), entry_evidence(entry)


def entry_evidence(entry: Coefficient) -> frozenset[str]:
    texts = (entry.rationale, *(source.cite for source in entry.sources))
    return frozenset(map(unwrapped, texts)) - {""}


def gained_evidence(before: Coefficient, after: Coefficient) -> bool:
    if (before.rationale, before.sources) == (after.rationale, after.sources):
        return False
    return not entry_evidence(after) <= entry_evidence(before)


def last_grounded(version: Version) -> int:
    """The revision at which an entry last got its value, or new evidence that it still has."""
    now = version.entity
    while (previous := version.previous) and not (
        previous.entity.value != now.value or gained_evidence(previous.entity, now)
    ):
        version = previous
    return version.valid_from


def datasheet_figures(entity: Entity) -> frozenset[tuple[str, Any]]:
    return frozenset((f.key, f.value) for f in stated_figures(entity) if f.value is not None)


def no_figure_moved(before: Entity, after: Entity) -> bool:
    return not moved_figures(before, after)


def moved_figures(earlier: Entity, later: Entity) -> dict[str, tuple[Any, Any]]:
    """Each changed figure's value before and after. One only added or dropped has not moved."""
    before, after = dict(datasheet_figures(earlier)), dict(datasheet_figures(later))
    shared = sorted(before.keys() & after.keys())
    return {key: (before[key], after[key]) for key in shared if before[key] != after[key]}

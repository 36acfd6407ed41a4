"""A document as separate figures, and every value that the registry has held for each."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import sqlalchemy as sa

from registry.documents import Entity
from registry.documents.kinds import BY_ENTITY
from registry.history.changes import flatten, is_same
from registry.store import tables
from registry.store.kinds import stored_in
from registry.store.snapshot import MOST_IN_A_LIST, Snapshot

ENTITY = ""
"""The key of the figure that says that an entity exists."""


class FigureKey(NamedTuple):
    """Any one thing that a document states: also a source, a note or an order of entries."""

    kind: str
    name: str
    identity: str
    key: str


Figures = dict[FigureKey, Any]
"""A document's values by figure. One that is not stated has no item, and counts as None."""


def figures_of(entities: Iterable[Entity]) -> Figures:
    figures: Figures = {}
    namesakes = defaultdict(list)
    for entity in entities:
        kind = BY_ENTITY[type(entity)]
        stated = {ENTITY: True, **flatten(kind.describe(entity)), **entity.notes}
        figures |= {
            FigureKey(kind.name, entity.name, entity.identity, k): stated[k] for k in stated
        }
        namesakes[FigureKey(kind.name, entity.name, "", "order")].append(entity.identity)
    return figures | {figure: order for figure, order in namesakes.items() if len(order) > 1}


def differing(first: Figures, second: Figures) -> list[FigureKey]:
    return [each for each in first | second if not is_same(first.get(each), second.get(each))]


class HeldValue(NamedTuple):
    value: Any
    start: int
    end: int
    """The first revision that no longer had the value."""


@dataclass
class Past:
    """What one figure has been, up to the latest revision."""

    latest: int
    spans: list[HeldValue] = field(default_factory=list)

    def was(self, value: Any) -> bool:
        if value is None:
            return sum(span.end - span.start for span in self.spans) < self.latest
        return any(is_same(span.value, value) for span in self.spans)

    @property
    def since(self) -> int | None:
        """The revision that set the present value; None if the figure has no versions."""
        if not self.spans:
            return None
        last = self.spans[-1]
        if last.end <= self.latest:
            return last.end
        start = last.start
        for span in reversed(self.spans[:-1]):
            if span.end != start or not is_same(span.value, last.value):
                break
            start = span.start
        return start


def pasts_of(head: Snapshot, key: str, figures: Collection[FigureKey]) -> dict[FigureKey, Past]:
    pasts = {figure: Past(head.revision) for figure in figures}
    names = {figure.name for figure in figures}
    for held in stored_in(key):
        query = sa.select(held.table).where(held.table.c.document == key)
        if len(names) <= MOST_IN_A_LIST:
            query = query.where(held.table.c.name.in_(names))
        for row in head.rows(query.order_by(held.table.c.row_id)):
            span = (row.valid_from, row.valid_to or head.revision + 1)
            for figure, value in figures_of([held.entity_in(row)]).items():
                if figure in pasts:
                    pasts[figure].spans.append(HeldValue(value, *span))
    return pasts


def last_changes(head: Snapshot) -> dict[str, int]:
    """For each document that the registry holds or held, the revision that last changed it."""
    files = tables.files
    latest = sa.func.max(sa.func.coalesce(files.c.valid_to, files.c.valid_from))
    return dict(head.rows(sa.select(files.c.document, latest).group_by(files.c.document)))

"""All that the store knows of one kind: its table, codec, lookups and views."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from operator import itemgetter
from typing import Any

import sqlalchemy as sa

from registry.documents.kind import Entity, Kind
from registry.errors import FaultError
from registry.store import tables
from registry.store.backends.base import Values
from registry.store.codec import ELSEWHERE, Codec, Computed, Field
from registry.store.derived import Derived
from registry.store.selects import At, Shown, View, current, entity_history, named

RowsOf = Callable[[Any], Iterable[Values]]

_OF_EVERY_ENTITY = dict.fromkeys(("notes", "file", "revision"), ELSEWHERE)


@dataclass(frozen=True)
class Lineage:
    """The tables that follow a kind's entities when they move or their identity changes."""

    positions: sa.Table
    """`id` and `position`: apart, so that an insertion adds no version to what follows it."""
    moves: sa.Table
    """`id`, `move` and `previous_id`: what no version shows. Its rows are never closed.

    `rescoped` is a change that came with a new id, and `renumbered` a new id and nothing else.
    """
    predecessors: Callable[[Sequence[Any], Sequence[Any]], dict[str, str]]
    """Given the versions that end and those that begin, the id that each of the latter had."""
    figure: str
    """The column whose last change is what an audit wants to know of the past."""

    def position_of(self, table: sa.Table, at: int | At) -> sa.ColumnElement[int]:
        place = self.positions
        query = sa.select(place.c.position).where(place.c.id == table.c.id, tables.alive(place, at))
        return query.scalar_subquery().label("position")


class StoredKind:
    """One row of `table` holds an entity's whole content; its first column is the identity.

    `view` lists the entities and `history` their events. Both show `shown`, by default every
    column, unless `add_view` defines them. The columns of `later` came after a release, and so
    follow all others. `registry list` orders by `listed_by`, and gives people only the columns of
    `brief`. `fields`, `computed` and `first` are those of `Codec`.
    """

    def __init__(
        self,
        kind: Kind,
        *,
        view: str,
        history: str | None = None,
        shown: Shown | None = None,
        later: str = "",
        brief: str = "*",
        listed_by: str = "name",
        table: str | None = None,
        indexed: Sequence[str] = ("name",),
        fields: Mapping[str, Field] | None = None,
        computed: Collection[Computed] = (),
        first: str = "name",
        lookups: Mapping[sa.Table, RowsOf] | None = None,
        lineage: Lineage | None = None,
        derived: Derived | None = None,
    ) -> None:
        self.kind = kind
        self.codec = Codec(kind.entity, _OF_EVERY_ENTITY | dict(fields or {}), computed, first)
        columns = (sa.Column(c.name, c.type, nullable=c.nullable) for c in self.codec.columns)
        self.table = tables.versions(table or f"{kind.name}_versions", *columns, indexed=indexed)
        self.lookups = dict(lookups or {})
        """Further tables, and an entity's rows in each. No two rows of a document may be equal."""
        self.derived, self.lineage = derived, lineage
        if lineage:
            self.lookups[lineage.positions] = lambda entity: [(entity.identity, entity.position)]
        shown = shown or named(" ".join(column.name for column in self.codec.columns))
        appended = named(later)
        self.views: dict[str, View] = {
            view: lambda at: current(self.table, at, shown(self.table)).add_columns(
                *appended(self.table)
            )
        }
        if history:
            self.views[history] = lambda at: entity_history(
                self.table, lambda table: [*shown(table), *appended(table)], at
            )
        self._listing, self._brief = f"from {view} order by {listed_by}", ", ".join(brief.split())
        self.name_in = itemgetter([column.name for column in self.codec.columns].index("name"))
        self._content = slice(len(tables.BOOKKEEPING), len(self.table.c))

    def add_view(self, view: View) -> View:
        """A decorator: the function's name is the view's."""
        self.views[view.__name__] = view
        return view

    def listing(self, brief: bool) -> str:
        """The query behind `registry list`."""
        return f"select {self._brief if brief else '*'} {self._listing}"

    def rows_of(self, entities: Sequence[Entity]) -> dict[str, list[Values]]:
        """The content columns of one document's entities, by table name."""
        rows = {self.table.name: [self.codec.encode(entity) for entity in entities]}
        for table, rows_of in self.lookups.items():
            rows[table.name] = [row for entity in entities for row in rows_of(entity)]
            if len(set(rows[table.name])) < len(rows[table.name]):
                raise TypeError(f"equal rows of {table.name} would collapse into one; number them")
        return rows

    def entity_in(self, row: Any, **more: Any) -> Any:
        """The entity in a row that starts with all of the table's columns."""
        try:
            return self.codec.decode(row[self._content], revision=row.valid_from, **more)
        except (ValueError, TypeError, AttributeError, KeyError):
            message = f"the stored {self.kind.name} {row.name!r} is damaged; run `registry verify`"
            raise FaultError(message) from None

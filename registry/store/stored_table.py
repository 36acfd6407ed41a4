"""A stored kind whose documents are tables. Their rows are kept once, apart from the head."""

from typing import Any

import sqlalchemy as sa

from registry.documents.table.kind import TableKind
from registry.store import tables
from registry.store.codec import ELSEWHERE, Codec
from registry.store.selects import At, Query, Select, View
from registry.store.stored_kind import StoredKind

SHIFTS = tables.versions(
    "row_shift_versions", *tables.required(sa.BigInteger, "first_slot", "last_slot", "shift")
)
"""What to add to each of a run of slots, to get its row's number."""


class StoredTable(StoredKind):
    """Each type of row has a table, `TYPE_row_versions`, and a view such as `gemm_measurements`.

    The table's `row` is a slot, which a row keeps while others come and go. It is the row's number
    unless a shift covers it. So rows may repeat, and only those that change are stored again.
    """

    kind: TableKind

    def __init__(self, kind: TableKind, **options: Any) -> None:
        fields = {"body": ELSEWHERE, **options.pop("fields", {})}
        super().__init__(kind, fields=fields, **options)
        self.row_tables: dict[str, sa.Table] = {}
        for name, row_type in kind.row_types.items():
            columns = (
                sa.Column(c.name, c.type, nullable=c.nullable or c.name in row_type.implied)
                for c in Codec(row_type.model, first=" ".join(["row", *row_type.keys])).columns
            )
            self.row_tables[name] = tables.versions(f"{name}_row_versions", *columns)
            self.views[f"{name}_{kind.folder}"] = self._view_of(name)

    def rows_at(self, key: str, type: str, revision: int) -> Select:
        """A document's rows in order: `row`, then its cells."""
        table = self.row_tables[type]
        query = _numbered(table, revision, SHIFTS.c.document == key).where(table.c.document == key)
        return query.add_columns(*_cells(table)).order_by(query.selected_columns[0])

    def _view_of(self, type: str) -> View:
        rows, implied = self.row_tables[type], self.kind.row_types[type].implied
        cells = [
            sa.func.coalesce(c, implied[c.name]).label(c.name) if c.name in implied else c
            for c in _cells(rows)
        ]

        def view(at: At) -> Query:
            head, query = self.table, _numbered(rows, at)
            return (
                query.join(head, rows.c.document == head.c.document)
                .with_only_columns(
                    head.c.name.label(self.kind.name), *query.selected_columns, *cells
                )
                .where(tables.alive(head, at))
            )

        return view


def _cells(rows: sa.Table) -> tables.Columns:
    return tables.content_columns(rows)[1:]


def _numbered(rows: sa.Table, at: int | At, *of_shifts: sa.ColumnElement[bool]) -> Select:
    """The number of each valid row."""
    # DISTINCT, so that SQLite sets the valid shifts apart once, and not again for each row.
    shifts = (
        sa.select(SHIFTS.c.document, *tables.content_columns(SHIFTS))
        .where(tables.alive(SHIFTS, at), *of_shifts)
        .distinct()
        .subquery("shifts")
    )
    covers = rows.c.row.between(shifts.c.first_slot, shifts.c.last_slot)
    return (
        sa.select((rows.c.row + sa.func.coalesce(shifts.c.shift, 0)).label("row"))
        .outerjoin_from(rows, shifts, (shifts.c.document == rows.c.document) & covers)
        .where(tables.alive(rows, at))
    )

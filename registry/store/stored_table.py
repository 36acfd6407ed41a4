"""A stored kind whose documents are tables. Their rows are kept once, apart from the head."""

from typing import Any

import sqlalchemy as sa

from registry.documents.table.kind import TableKind
from registry.store import tables
from registry.store.codec import ELSEWHERE, Codec
from registry.store.selects import At, Query, Select, View
from registry.store.stored_kind import StoredKind


class StoredTable(StoredKind):
    """Each type of row has a table, `TYPE_row_versions`, and a view such as `gemm_measurements`.

    A row is known by its number, so rows may repeat, and an edited cell adds one version.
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
        chosen = table.c.document == key, tables.alive(table, revision)
        return sa.select(*tables.content_columns(table)).where(*chosen).order_by(table.c.row)

    def _view_of(self, type: str) -> View:
        rows, implied = self.row_tables[type], self.kind.row_types[type].implied
        columns = [
            sa.func.coalesce(c, implied[c.name]).label(c.name) if c.name in implied else c
            for c in tables.content_columns(rows)
        ]

        def view(at: At) -> Query:
            head = self.table
            return (
                sa.select(head.c.name.label(self.kind.name), *columns)
                .join_from(head, rows, rows.c.document == head.c.document)
                .where(tables.alive(head, at), tables.alive(rows, at))
            )

        return view

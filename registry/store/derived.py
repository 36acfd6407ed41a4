"""What formulas make of an entity: a cache outside the digests, with a row for each version.

Each row names the formulas that made it by a hash of their source, so nobody has to remember to
raise a version. A write replaces the rows of other formulas, and until then a query works them out.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from registry.store import tables
from registry.store.codec import Codec
from registry.store.selects import Columns

_PACKAGE = Path(__file__).parents[1]


def source_files(globs: Sequence[str]) -> Iterator[Path]:
    return (file for pattern in globs for file in sorted(_PACKAGE.glob(pattern)))


def source_hash(globs: Sequence[str]) -> str:
    source = "\0".join(file.read_text("utf-8") for file in source_files(globs))
    return sha256(source.encode()).hexdigest()[:16]


class Derived:
    """`derive` gives an entity's `record`. `sources` are globs for all the code that it runs."""

    def __init__(
        self, table: str, record: type, derive: Callable[[Any], Any], sources: Sequence[str]
    ) -> None:
        self._codec, self._derive, self.sources = Codec(record), derive, sources
        self.table = tables.cache(table, *(sa.Column(c.name, c.type) for c in self._codec.columns))

    @cached_property
    def formulas(self) -> str:
        return source_hash(self.sources)

    def row_of(self, row_id: int, entity: Any) -> tuple[Any, ...]:
        return row_id, self.formulas, *self._codec.encode(self._derive(entity))

    def of(self, version: sa.FromClause, names: str) -> Columns:
        """Some of the values, for a view of the kind's table."""
        own = self.table.c.row_id == version.c.row_id
        return [
            sa.select(self.table.c[name]).where(own).scalar_subquery().label(name)
            for name in names.split()
        ]

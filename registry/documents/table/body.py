"""A table's checked rows, held compactly, and their one canonical text."""

import csv
import io
import marshal
from collections.abc import Iterable, Iterator, Sequence
from hashlib import sha256
from itertools import islice
from typing import Any

from registry.documents.table.columns import BATCH_ROWS, Columns, RowType

Row = tuple[Any, ...]
"""A value for each column, in the order of their declaration; None for an empty cell."""


class Body:
    """Rows in order, which may repeat. As Python objects they would take five times the memory."""

    def __init__(self, columns: RowType, rows: Iterable[Row] = ()) -> None:
        self.names = tuple(columns.keys)
        self._implied = {self.names.index(name): held for name, held in columns.implied.items()}
        self._batches: list[bytes] = []
        self._count = 0
        self._filled: set[int] = set()
        remaining = iter(rows)
        while batch := list(islice(remaining, BATCH_ROWS)):
            self.extend(list(zip(*batch, strict=True)))

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[Row]:
        for batch in self._batches:
            yield from zip(*marshal.loads(batch), strict=True)

    def narrowed(self) -> Iterator[Row]:
        """The rows without the empty columns at their end, which most tables have many of."""
        width = max(self._filled) + 1
        for batch in self._batches:
            yield from zip(*marshal.loads(batch)[:width], strict=True)

    def extend(self, columns: Columns) -> None:
        self._batches.append(marshal.dumps(columns))
        self._count += len(columns[0])
        self._filled.update(n for n, cells in enumerate(columns) if cells.count(None) < len(cells))

    def canonical(self) -> bytes:
        return b"".join(self._canonical_pieces())

    def sha256(self) -> str:
        """The hash of the canonical text, which follows the values and not their spelling."""
        digest = sha256()
        for piece in self._canonical_pieces():
            digest.update(piece)
        return digest.hexdigest()

    def _canonical_pieces(self) -> Iterator[bytes]:
        """Coefficients cite the hash of this text, so it never changes.

        Empty columns are left out, which lets a later release add one.
        """
        filled = sorted(self._filled)
        yield _as_csv([[self.names[n] for n in filled]])
        for columns in map(marshal.loads, self._batches):
            for n in self._filled & self._implied.keys():
                columns[n] = [self._implied[n] if cell is None else cell for cell in columns[n]]
            yield _as_csv(zip(*(columns[n] for n in filled), strict=True))


def _as_csv(rows: Iterable[Sequence[Any]]) -> bytes:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue().encode()

"""The names that staged documents give, held against those that the registry will keep."""

from collections.abc import Collection, Iterator, Mapping, Sequence

import sqlalchemy as sa

from registry.documents import Problem
from registry.documents.name_clashes import GivenName, name_clashes
from registry.documents.tree import Document, split_key
from registry.store.ingest.staging import Staged
from registry.store.kinds import STORED_KINDS, stored_in
from registry.store.snapshot import Snapshot
from registry.store.tables import alive


def may_clash(key: str) -> bool:
    return split_key(key)[0].named_by_key


def clashes(
    head: Snapshot | None, staged: Sequence[Staged], documents: Mapping[str, Document]
) -> dict[str, Problem]:
    """The problem of each document whose name another has, by key.

    `staged` has the revision's documents that may clash, also those to be removed.
    """
    given = [
        GivenName(stored.kind.name, stored.name_in(row), document.key)
        for document in staged
        for stored in stored_in(document.key)
        for row in document.rows.get(stored.table.name, ())
    ]
    kept = _kept(head, {document.key for document in staged}) if head and given else ()
    return name_clashes([*kept, *given], documents)


def _kept(head: Snapshot, replaced: Collection[str]) -> Iterator[GivenName]:
    for stored in (each for each in STORED_KINDS if each.kind.named_by_key):
        table = stored.table
        query = sa.select(table.c.name, table.c.document).where(alive(table, head.revision))
        rows = (GivenName(stored.kind.name, *row) for row in head.rows(query))
        yield from (naming for naming in rows if naming.document not in replaced)

"""When each document changed."""

from collections import defaultdict

import sqlalchemy as sa

from registry.store import tables
from registry.store.snapshot import Snapshot


def revisions_by_document(snapshot: Snapshot) -> dict[str, set[int]]:
    """The revisions that touched each document's files, by its key in lower case."""
    files = tables.files
    found: dict[str, set[int]] = defaultdict(set)
    for key, *ends in snapshot.rows(
        sa.select(files.c.document, files.c.valid_from, files.c.valid_to)
    ):
        found[key.casefold()].update(end for end in ends if end and end <= snapshot.revision)
    return dict(found)

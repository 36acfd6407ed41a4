"""Which documents were read without a warning, so that an audit need not read them again.

This is a cache outside the digests. A row is a hash of a document's files and of the code that read
them, so a release that knows more warnings trusts none of an earlier one's rows.
"""

from collections.abc import Collection, Iterable
from functools import cache
from hashlib import sha256

import sqlalchemy as sa

from registry.store import tables
from registry.store.backends.base import Values
from registry.store.derived import source_hash
from registry.store.snapshot import Manifest, Snapshot, in_batches

_DIGEST = tables.clean_documents.c.digest


def digest_of(files: Iterable[Values]) -> str:
    """The hash of a document's stored files and of the code that reads them."""
    return sha256(repr([_reader(), *sorted(map(tuple, files))]).encode()).hexdigest()[:32]


def remember(head: Snapshot, digests: Collection[str]) -> None:
    if new := [(digest,) for digest in sorted({*digests} - _held(head, digests))]:
        head.backend.insert(head.connection, tables.clean_documents, [_DIGEST.name], new)


def present_rows(snapshot: Snapshot) -> list[tuple[str]]:
    """The cache's rows for the snapshot's documents, without those for past versions."""
    digests = [digest_of(files) for files in snapshot.manifest().values()]
    return [(digest,) for digest in sorted(_held(snapshot, digests))]


def may_have_warnings(snapshot: Snapshot, among: Manifest | None = None) -> Manifest:
    manifest = snapshot.manifest() if among is None else among
    digests = {key: digest_of(files) for key, files in manifest.items()}
    clean = _held(snapshot, digests.values())
    return {key: files for key, files in manifest.items() if digests[key] not in clean}


def _held(snapshot: Snapshot, digests: Iterable[str]) -> set[str]:
    queries = (sa.select(_DIGEST).where(some) for some in in_batches(_DIGEST, list(digests)))
    return {digest for query in queries for digest in snapshot.connection.scalars(query)}


@cache
def _reader() -> str:
    return source_hash(["documents/**/*.py"])

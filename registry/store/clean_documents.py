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
from registry.store.snapshot import Manifest, Snapshot

_DIGEST = tables.clean_documents.c.digest


def digest_of(files: Iterable[Values]) -> str:
    """Of a document's stored files."""
    return sha256(repr([_reader(), *sorted(map(tuple, files))]).encode()).hexdigest()[:32]


def remember(head: Snapshot, digests: Collection[str]) -> None:
    held = head.connection.scalars(sa.select(_DIGEST).where(_DIGEST.in_(digests)))
    if new := [(digest,) for digest in sorted({*digests} - {*held})]:
        head.backend.insert(head.connection, tables.clean_documents, [_DIGEST.name], new)


def may_have_warnings(snapshot: Snapshot) -> Manifest:
    clean = set(snapshot.connection.scalars(sa.select(_DIGEST)))
    manifest = snapshot.manifest()
    return {key: files for key, files in manifest.items() if digest_of(files) not in clean}


@cache
def _reader() -> str:
    return source_hash(["documents/**/*.py"])

"""Warning of the credentials that an earlier release stored, in files that have not changed."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from registry.documents import Problem
from registry.documents.kinds import MEASUREMENT
from registry.documents.table.kind import credential_in
from registry.documents.tree import Tree
from registry.store.clean_documents import may_have_warnings
from registry.store.snapshot import Manifest, Snapshot

_MOST_BYTES = 2**20
"""A larger file would slow every ingest, and is left to the audit."""


def unsearched(head: Snapshot, held: Manifest) -> list[str]:
    """The keys of the measurements that this release has not read."""
    folder = f"{MEASUREMENT.folder}/"
    return [*may_have_warnings(head, {k: v for k, v in held.items() if k.startswith(folder)})]


def warnings(tree: Tree, keys: Iterable[str]) -> Iterator[Problem]:
    files = (file for key in keys if key in tree.documents for file in tree.documents[key].load())
    for file in files:
        if len(file.data) <= _MOST_BYTES and (found := credential_in(file)):
            message = f"{found.message}; the registry's history holds them already"
            yield replace(found, severity="warning", message=message)

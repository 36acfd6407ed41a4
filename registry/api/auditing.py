"""Auditing folders that are not ingested yet, and accepting what is found there."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from registry.api.preview import preview
from registry.audit.audited import AuditedCatalog
from registry.documents import Problem
from registry.documents.folders import scan
from registry.errors import UsageError
from registry.runtime import Progress
from registry.store.database import Database


def layout_warnings(roots: Sequence[Path]) -> list[Problem]:
    """Warnings about the files that an ingest passes over, each named from its root."""
    return [
        replace(problem, file=Path(problem.file).relative_to(root).as_posix())
        for root in roots
        for problem in scan([root]).problems
    ]


@contextmanager
def as_it_would_be(
    database: Database, root: Path, add: bool, prune: bool, progress: Progress
) -> Iterator[AuditedCatalog]:
    """The catalog as it would be after ingesting a folder.

    The folder may be one for reviews alone, and still empty.
    """
    if root.is_dir() and not _has_documents(root):
        with database.reading() as head:
            yield AuditedCatalog(head)
    else:
        with preview(database, [root], add, prune, progress) as (_, after):
            yield AuditedCatalog(after, layout_warnings([root]))


def _has_documents(root: Path) -> bool:
    with suppress(UsageError):
        return bool(scan([root]))
    return False

"""What `validate` would warn of."""

import re
from collections.abc import Iterator

from registry.audit.audited import AuditedCatalog
from registry.audit.finding import Member, Observation, Subject
from registry.documents import Entity, Problem
from registry.documents.kind import File
from registry.documents.kinds import COEFFICIENT
from registry.documents.tree import split_key
from registry.store.clean_documents import may_have_warnings
from registry.store.ingest.parsing import problems_of
from registry.store.snapshot import Manifest, Snapshot

_LINES = re.compile(r"lines? [0-9]+( and [0-9]+)?")


def file_warning(catalog: AuditedCatalog) -> Iterator[Observation]:
    manifest, known = may_have_warnings(catalog.snapshot), catalog.problems_of_files
    unread = {document: files for document, files in manifest.items() if files not in known}
    known.update(zip(unread.values(), _read_again(catalog.snapshot, unread), strict=True))
    for document, files in manifest.items():
        if problems := known[files]:
            kind, name = split_key(document)
            revision = max(entity.revision for entity in catalog.snapshot.document(document))
            subject = Subject("set" if kind is COEFFICIENT else kind.name, name)
            for problem in problems:
                yield _observed(problem, f"{problem.file}:{problem.line}", subject, revision)
    for problem in catalog.layout_warnings:
        subject = Subject("file", problem.file)
        yield _observed(problem, problem.file, subject, catalog.snapshot.revision)


def _read_again(snapshot: Snapshot, documents: Manifest) -> list[list[Problem]]:
    """Their warnings are not stored, as a newer release may know of more."""
    loaded = (
        (document, [File(f.path, f.path, snapshot.file_bytes(f)) for f in sorted(files)])
        for document, files in documents.items()
    )
    return list(problems_of(loaded))


def _observed(problem: Problem, place: str, subject: Subject, revision: int) -> Observation:
    # A warning that an edit above it has pushed down the file is the same warning.
    lasting = _LINES.sub("", problem.message)
    member = Member(Entity(name=problem.file, revision=revision), lasting)
    return Observation([member], f"{place}: {problem.message}", subject, facts=lasting)

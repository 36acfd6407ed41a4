"""What `validate` would warn of."""

import re
from collections.abc import Iterable, Iterator

from registry.audit.audited import AuditedCatalog
from registry.audit.finding import Member, Observation, Subject
from registry.documents import Entity, Problem
from registry.documents.kind import File
from registry.documents.kinds import COEFFICIENT
from registry.documents.tree import split_key
from registry.runtime import collector_paused
from registry.store.snapshot import Snapshot, StoredFile

_LINES = re.compile(r"lines? [0-9]+( and [0-9]+)?")


def file_warning(catalog: AuditedCatalog) -> Iterator[Observation]:
    for document, files in catalog.snapshot.manifest().items():
        kind, name = split_key(document)
        if files not in catalog.problems_of_files:
            catalog.problems_of_files[files] = _read_again(catalog.snapshot, document, files)
        if problems := catalog.problems_of_files[files]:
            revision = max(entity.revision for entity in catalog.snapshot.document(document))
            subject = Subject("set" if kind is COEFFICIENT else kind.name, name)
            for problem in problems:
                yield _observed(problem, f"{problem.file}:{problem.line}", subject, revision)
    for problem in catalog.layout_warnings:
        subject = Subject("file", problem.file)
        yield _observed(problem, problem.file, subject, catalog.snapshot.revision)


def _read_again(snapshot: Snapshot, document: str, files: Iterable[StoredFile]) -> list[Problem]:
    """Warnings are not stored: a newer release may know of more."""
    kind, name = split_key(document)
    loaded = [File(file.path, file.path, snapshot.file_bytes(file)) for file in sorted(files)]
    with collector_paused():
        return kind.read(name, loaded).problems


def _observed(problem: Problem, place: str, subject: Subject, revision: int) -> Observation:
    # A warning that an edit above it has pushed down the file is the same warning.
    lasting = _LINES.sub("", problem.message)
    member = Member(Entity(name=problem.file, revision=revision), lasting)
    return Observation([member], f"{place}: {problem.message}", subject, facts=lasting)

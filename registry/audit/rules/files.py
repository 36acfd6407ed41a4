"""What `validate` would say of the stored files."""

import re
from collections.abc import Iterator

from registry.audit.audited import AuditedCatalog
from registry.audit.finding import Member, Observation, Subject
from registry.documents import Entity, Problem
from registry.documents.kind import File
from registry.documents.kinds import COEFFICIENT, MEASUREMENT, MODEL
from registry.documents.table.kind import CREDENTIAL, credential_in
from registry.documents.tree import split_key
from registry.store.clean_documents import may_have_warnings
from registry.store.ingest.parsing import problems_of
from registry.store.snapshot import Manifest, Snapshot
from registry.store.versions import files_ever_held

_LINES = re.compile(r"lines? [0-9]+( and [0-9]+)?")


def file_warning(catalog: AuditedCatalog) -> Iterator[Observation]:
    manifest, known = may_have_warnings(catalog.snapshot), catalog.problems_of_files
    unread = {document: files for document, files in manifest.items() if files not in known}
    known.update(zip(unread.values(), _read_again(catalog.snapshot, unread), strict=True))
    for document, files in manifest.items():
        if problems := [problem for problem in known[files] if problem.key != CREDENTIAL]:
            kind, name = split_key(document)
            revision = max(entity.revision for entity in catalog.snapshot.document(document))
            subject = Subject("set" if kind is COEFFICIENT else kind.name, name)
            for problem in problems:
                yield _observed(problem, f"{problem.file}:{problem.line}", subject, revision)
    for problem in catalog.layout_warnings:
        subject = Subject("file", problem.file)
        yield _observed(problem, problem.file, subject, catalog.snapshot.revision)


def credential_stored(catalog: AuditedCatalog) -> Iterator[Observation]:
    """In the imported files of any revision, since removing a file leaves it in the history."""
    snapshot = catalog.snapshot
    unsure = may_have_warnings(snapshot)
    manifest = snapshot.manifest().items()
    # A measurement that was read with no problem has been searched.
    searched = {
        file
        for document, files in manifest
        if document not in unsure and split_key(document)[0] is MEASUREMENT
        for file in files
    }
    for kind in (MEASUREMENT, MODEL):
        for document, file, revision, held_in in files_ever_held(snapshot, kind):
            if file in searched:
                continue
            if found := credential_in(File(file.path, file.path, held_in.file_bytes(file))):
                what = found.message.partition(";")[0].removeprefix("the file ")
                message = (
                    f"{file.path}:{found.line} {what} since revision {revision}; the history "
                    "cannot be edited, so revoke them, and then accept this finding"
                )
                member = Member(Entity(name=file.path, revision=revision), file.sha256)
                subject = Subject(kind.name, split_key(document)[1])
                yield Observation([member], message, subject, facts=file.sha256)


def _read_again(snapshot: Snapshot, documents: Manifest) -> list[list[Problem]]:
    """Parse stored documents for their warnings, of which a newer release may know more."""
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

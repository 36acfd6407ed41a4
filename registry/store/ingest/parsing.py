"""Documents to staged rows: only those that changed, and on two cores once there are many."""

import os
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from typing import NamedTuple, TypeVar

from registry.documents import InvalidDocumentsError, Problem
from registry.documents.kind import File
from registry.documents.problem_log import ProblemLog
from registry.documents.tree import Document, split_key
from registry.store.ingest.staging import Spool, Staged, stage, stored_files
from registry.store.snapshot import StoredFile

# Parsing this much takes about as long as starting a second process.
_ALONE_BYTES = 2 * 2**20

Result = TypeVar("Result")
ToRead = tuple[Document, frozenset[StoredFile] | None]
"""A document, and the files that the registry holds for it."""


class CheckedDocument(NamedTuple):
    staged: Staged | None
    """None if the document is unchanged or invalid."""
    problems: list[Problem]


class _Job(NamedTuple):
    key: str
    files: list[File]
    problems: list[Problem]


def parse_all(documents: Iterable[ToRead]) -> Generator[CheckedDocument]:
    """An outcome for each, in order, so that the same catalog always gives the same rows."""
    return _map_jobs(_parse, (_load(*item) for item in documents))


def problems_of(documents: Iterable[tuple[str, list[File]]]) -> Iterator[list[Problem]]:
    """For each document's key and files, in order."""
    return _map_jobs(_problems, (_Job(key, files, []) for key, files in documents))


def _map_jobs(function: Callable[[_Job], Result], jobs: Iterator[_Job]) -> Generator[Result]:
    parsed_bytes = 0
    for job in jobs:
        yield function(job)
        parsed_bytes += sum(len(file.data) for file in job.files)
        if parsed_bytes > _ALONE_BYTES and (os.cpu_count() or 1) > 1:
            from registry.store.ingest.second_process import map_on_two_cores

            yield from map_on_two_cores(function, jobs)


def check_and_spool(documents: Iterable[ToRead], spool: Spool) -> list[Problem]:
    """The problems. The changed documents are spooled, until one turns out to be invalid."""
    log = ProblemLog()
    with closing(parse_all(documents)) as outcomes:
        for outcome in outcomes:
            log.add(outcome.problems)
            if log.is_full:
                break
            if outcome.staged and not log.has_errors:
                spool.add(outcome.staged)
    return log.problems


def _load(document: Document, held: frozenset[StoredFile] | None) -> _Job:
    try:
        files = document.load()
    except InvalidDocumentsError as error:
        return _Job(document.key, [], error.problems)
    return _Job(document.key, [] if held and stored_files(files) == held else files, [])


def _parse(job: _Job) -> CheckedDocument:
    if not job.files:
        return CheckedDocument(None, job.problems)
    kind, name = split_key(job.key)
    parsed = kind.read(name, job.files)
    if not parsed.entities:
        return CheckedDocument(None, parsed.problems)
    staged = stage(job.key, job.files, parsed.entities)
    return CheckedDocument(replace(staged, is_clean=not parsed.problems), parsed.problems)


def _problems(job: _Job) -> list[Problem]:
    kind, name = split_key(job.key)
    return kind.read(name, job.files).problems

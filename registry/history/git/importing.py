"""`ingest --git`: repositories' past commits become revisions, one transaction each."""

import heapq
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from pathlib import Path

from registry.documents import InvalidDocumentsError, Problem
from registry.documents.problems import has_errors
from registry.history.git.aliases import record_aliases, unrecorded
from registry.history.git.cursors import Cursors
from registry.history.git.objects import Objects
from registry.history.git.sources import GitSource, open_repository, refuse_shared_documents
from registry.history.git.steps import Step
from registry.runtime import Progress, collector_paused
from registry.store.database import Database
from registry.store.ingest.parsing import Outcome, parse_all
from registry.store.ingest.revising import IngestResult, Rejection, Tally
from registry.store.ingest.staging import Spool
from registry.store.snapshot import Manifest


class _Overtaken(Exception):
    """Another writer changed the registry, so the plan has to be made again."""


class GitImport:
    def __init__(
        self, database: Database, roots: Sequence[Path], force: bool, progress: Progress
    ) -> None:
        self._database, self._force, self._progress = database, force, progress
        self._repositories = [open_repository(root) for root in roots]
        self._tally = Tally()
        self._rejected: list[Rejection] = []
        self._warnings: list[Problem] = []
        self._cursors = Cursors()
        self._revision = 0

    def run(self) -> IngestResult:
        while True:
            with suppress(_Overtaken), collector_paused(), ExitStack() as stack:
                tips = stack.enter_context(Spool())
                self._import(self._plan(stack, tips), tips)
                rejected, warnings = tuple(self._rejected), tuple(self._warnings)
                return replace(self._tally.result(), rejected=rejected, warnings=warnings)

    def _plan(self, stack: ExitStack, tips: Spool) -> list[GitSource]:
        """Every refusal comes before the first revision."""
        held, at_cursors = self._read_registry()
        sources = [
            GitSource(repository, stack.enter_context(Objects(repository)), self._cursors)
            for repository in self._repositories
        ]
        refuse_shared_documents(sources, self._cursors)
        for source in () if self._force else sources:
            source.refuse_overwriting(held, at_cursors.get(source.name, {}), self._cursors)
        self._warnings = [problem for source in sources for problem in source.check_tip(held, tips)]
        if has_errors(self._warnings):
            raise InvalidDocumentsError(self._warnings)
        return sources

    def _read_registry(self) -> tuple[Manifest, dict[str, Manifest]]:
        """What it holds now, and what it held at each source's cursor."""
        if self._database.schema_version() is None:
            return {}, {}
        self._database.upgrade_if_unshared()
        with self._database.reading() as head:
            self._cursors, self._revision = Cursors.read(head), head.revision
            cursors = self._cursors.by_source.items()
            return head.manifest(), {name: head.at(c.revision).manifest() for name, c in cursors}

    def _import(self, sources: list[GitSource], tips: Spool) -> None:
        for source in sources:
            if source.cursor and (followers := source.followers[source.cursor.commit]):
                self._alias(source.cursor.revision, followers)
        queues = ([(source, commit) for commit in source.pending] for source in sources)
        commits = list(heapq.merge(*queues, key=lambda item: item[1].committed_at))
        steps, ahead = _twice(Step(source, commit, tips) for source, commit in commits)
        last_steps: dict[str, Step] = {}
        with closing(parse_all(item for step in ahead for item in step.documents())) as outcomes:
            for _, step in zip(self._progress(commits, "Importing"), steps, strict=True):
                self._take(
                    step, outcomes, resync=self._force and step.source.name not in last_steps
                )
                last_steps[step.source.name] = step
        # A document that moved between repositories may have arrived before it had left.
        for source in (step.source for step in last_steps.values() if step.was_blocked):
            self._take(Step(source, source.pending[-1], tips), iter(()), resync=False)

    def _alias(self, revision: int, commits: list[str]) -> None:
        """An import with nothing new takes no write lock."""
        with self._database.reading() as head:
            commits = unrecorded(head, revision, commits)
        if commits:
            with self._database.writing() as head:
                record_aliases(head, revision, commits)

    def _take(self, step: Step, outcomes: Iterator[Outcome], resync: bool) -> None:
        with self._database.writing() as head:
            if head.revision != self._revision or not self._cursors.is_current(head):
                raise _Overtaken
            self._revision = step.write(head, outcomes, self._cursors, self._tally, resync)
        self._rejected += step.rejections


def _twice(steps: Iterator[Step]) -> tuple[Iterator[Step], Iterator[Step]]:
    """As itertools.tee, which would keep dozens of steps, each with a whole tree, after use."""
    queues: tuple[deque[Step], deque[Step]] = (deque(), deque())

    def follow(queue: deque[Step]) -> Iterator[Step]:
        while True:
            if not queue:
                if (step := next(steps, None)) is None:
                    return
                for each in queues:
                    each.append(step)
            yield queue.popleft()

    return follow(queues[0]), follow(queues[1])

"""The entry point: a registry's latest revision, its past, and the ways to write to it."""

from __future__ import annotations

import builtins
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Self

from registry.api.reader import Reader
from registry.api.transactions import Transactions
from registry.arguments import optional_text, text
from registry.documents.folders import PathLike, Roots, as_paths, scan
from registry.errors import RefusedError, UsageError, system_faults
from registry.history.revisions import find_revision
from registry.phrases import Phrase
from registry.runtime import Progress, no_progress
from registry.store.backends import Target
from registry.store.database import Database

if TYPE_CHECKING:
    from registry.documents.kinds.review import Review
    from registry.history.changes import Change
    from registry.history.tags import Tag
    from registry.history.verification import Verification
    from registry.store.ingest.revising import IngestResult
    from registry.store.snapshot import Snapshot


class Registry(Reader):
    """A registry in a SQLite file or a Postgres database: a path, a URL or a SQLAlchemy Engine.

    The default is `$REGISTRY_DB`, else `registry.db`. Nothing is created until the first write.
    """

    def __init__(self, db: Target | None = None, *, progress: Progress = no_progress) -> None:
        super().__init__(Transactions(Database(db), None), progress)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"Registry({self.name!r})"

    def close(self) -> None:
        self._database.close()

    @property
    def name(self) -> str:
        """The database's path or URL, without a password."""
        return self._database.backend.name

    def at(self, revision: int | str | None) -> Reader:
        """The registry at a number, `HEAD~N`, date, time, commit or tag; None is the latest."""
        if revision is None:
            return self
        with self._snapshot() as head:
            number = find_revision(head, revision)
        return Reader(Transactions(self._database, number), self._progress)

    def ingest(
        self,
        *roots: Roots,
        message: str | None = None,
        author: str | None = None,
        dry_run: bool = False,
        add: bool = False,
        prune: bool = False,
        force: bool = False,
        git: bool = False,
    ) -> IngestResult:
        """Record the roots as one revision, or none if nothing changed; with `git`, their past."""
        from registry.history.git.work_trees import WorkTrees
        from registry.store.ingest.ingesting import Ingest
        from registry.store.ingest.removals import mode_of
        from registry.writing import at_rest

        paths, mode = as_paths(*roots), mode_of(add, prune)
        message, author = optional_text("message", message), optional_text("author", author)
        if git and (message or author or add or prune):
            raise UsageError(
                Phrase("{git} takes messages, authors and removals from the commits alone")
            )
        with system_faults():
            if git:
                return self._import(paths, force, dry_run)
            with at_rest(paths):
                tree, origin = scan(paths), WorkTrees(paths, author, message or "", force)
                result = Ingest(self._database, tree, origin, mode, self._progress).run(dry_run)
            return replace(result, notes=(*result.notes, *origin.notes))

    def restore(
        self, revision: int | str, message: str, *, author: str | None = None
    ) -> IngestResult:
        """Make a new revision with an earlier one's content."""
        from registry.history.restore import restore
        from registry.store.ingest.writer import Stamp

        stamp = Stamp(_author(author), text("message", message), action="restore")
        with self._amending() as head:
            return restore(head, find_revision(head, revision), stamp, self._progress)

    def tag(self, name: str, at: int | str | None = None, *, author: str | None = None) -> Tag:
        """Name a revision for good: the latest, unless `at` names another."""
        from registry.history.tags import add_tag

        with self._amending() as head:
            revision = head.revision if at is None else find_revision(head, at)
            return add_tag(head, text("name", name), revision, _author(author))

    def diff(
        self,
        a: int | PathLike,
        *b: int | PathLike,
        impact: bool = False,
        add: bool = False,
        prune: bool = False,
    ) -> builtins.list[Change]:
        """The net change from revision `a` to `b`: a revision (the latest) or catalog roots.

        Roots alone are compared with the latest revision. With `impact`, the answers that moved
        follow, as changes of kind "impact".
        """
        from registry.history.changes import diff

        with self._sides([a, *b], add, prune) as (before, after):
            changes = diff(before, after)
            if impact:
                from registry.impact.weighing import weigh

                return weigh(before, after, changes)
            return changes

    def accept(
        self,
        rule: str,
        name: str,
        *,
        into: PathLike,
        reason: str,
        until: date | str | None = None,
        author: str | None = None,
        add: bool = False,
        prune: bool = False,
    ) -> Review:
        """Write a review into a catalog; it counts once it is ingested.

        It accepts the rule's findings about, or caused by, `name`, as that catalog would give them.
        """
        from registry.api.auditing import as_it_would_be
        from registry.audit import reviewing
        from registry.audit.rules import rule_named

        chosen, root = rule_named(text("rule", rule)), Path(into)
        if not text("reason", reason).strip():
            raise UsageError(Phrase("{reason} is empty"), "say why the findings need no action")
        lapses_on = None if until is None else reviewing.day_of(until)
        terms = (reason, _author(author, root), lapses_on)
        with system_faults():
            with as_it_would_be(self._database, root, add, prune, self._progress) as catalog:
                review = reviewing.draft_review(catalog, chosen, text("name", name), *terms)
            reviewing.write_review(review, root)
        return review

    def verify(self, digest: str | None = None) -> Verification:
        """Check that digests, stored files and rows agree, and that a kept digest is among them."""
        from registry.history.verification import verify

        with self._snapshot() as head:
            return verify(head, optional_text("digest", digest), self._progress)

    def copy(self, target: Target) -> int:
        """Make a verified copy in an empty database; return its latest revision."""
        from registry.store.copying import copy_registry

        with self._snapshot() as head, Registry(target) as copy:
            copy_registry(head, copy._database, self._progress, self._require_sound)
            return head.revision

    def schema_version(self) -> str | None:
        """The migration that the database is at; None if there is no registry yet."""
        return self._database.schema_version()

    def upgrade(self) -> tuple[str | None, str]:
        """Set up or migrate the database; return its schema's version before and after."""
        return self._database.upgrade()

    def _require_sound(self, copy: Snapshot) -> None:
        from registry.history.verification import verify

        for problem in verify(copy, None, self._progress).problems:
            place = f"revision {problem.revision}: " if problem.revision else ""
            raise RefusedError(
                f"the copy would not verify ({place}{problem.message}), so none was made",
                "run `registry verify` on the source",
            )

    def _import(self, roots: Sequence[Path], force: bool, dry_run: bool) -> IngestResult:
        from registry.api.preview import scratch_copy
        from registry.history.git.importing import GitImport

        if not dry_run:
            return GitImport(self._database, roots, force, self._progress).run()
        with scratch_copy(self._database, self._progress) as scratch:
            result = GitImport(scratch, roots, force, self._progress).run()
        note = f"the import would make {len(result.revisions)} revisions"
        return replace(
            result, revision=None, revisions=(), notes=(*result.notes, note), dry_run=True
        )

    @contextmanager
    def _amending(self) -> Iterator[Snapshot]:
        """The writer's lock on a registry that must exist already."""
        self._database.upgrade_if_unshared()
        self._database.require_registry()
        with self._database.writing() as head:
            yield head

    @contextmanager
    def _sides(
        self, names: Sequence[int | PathLike], add: bool, prune: bool
    ) -> Iterator[tuple[Snapshot, Snapshot]]:
        first, *rest = ["HEAD", *names] if self._is_folder(names[0]) else names
        if rest and (len(rest) > 1 or self._is_folder(rest[0])):
            from registry.api.preview import preview

            self._database.require_registry()
            roots = [str(root) for root in rest]
            with preview(self._database, roots, add, prune, self._progress) as (head, after):
                yield head.at(find_revision(head, str(first))), after
            return
        if add or prune:
            raise UsageError(Phrase("{add} and {prune} apply only to a comparison with a folder"))
        with self._snapshot() as head:
            numbers = [find_revision(head, str(name)) for name in (first, *(rest or ["HEAD"]))]
            yield head.at(numbers[0]), head.at(numbers[1])

    def _is_folder(self, name: int | PathLike) -> bool:
        """A revision's name wins over a folder's, which can be written as ./NAME."""
        if not isinstance(name, str):
            return isinstance(name, os.PathLike)
        if not os.path.isdir(name) and os.sep not in name:
            return False
        try:
            self.at(name)
        except RefusedError:
            return True
        return False


def _author(given: str | None, folder: Path = Path()) -> str:
    from registry.history.git.program import default_author

    return optional_text("author", given) or default_author(folder)

"""A change to several files of a catalog, which readers see whole or not at all."""

import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from hashlib import sha256
from pathlib import Path, PurePath

from registry.destinations import check_files, check_folder
from registry.errors import RefusedError, system_faults
from registry.writing.journal import Journal, Replacement, fingerprint
from registry.writing.locks import exclusive_lock, shared_lock


class Transaction:
    """Files to write and remove, by their paths in the root. They change in the order given."""

    def __init__(self, root: Path, command: str) -> None:
        self.root, self._command = root, command
        self._seen: dict[str, str | None] = {}
        self._planned: dict[str, Replacement] = {}
        self._journal: Journal | None = None

    def watch(self, path: str) -> None:
        """Call this before reading a file to rewrite, so that a later edit refuses the write."""
        if path not in self._seen:
            parents = PurePath(path).parents[:-1]
            check_folder(self.root, parents, force=True, command=self._command, purpose="")
            check_files(self.root, [path])
            self._seen[path] = fingerprint(self.root / path)

    def holds(self, path: str, data: bytes) -> bool:
        """Whether the file had these bytes when it was first watched."""
        self.watch(path)
        return self._seen[path] == sha256(data).hexdigest()

    def write(self, path: str, data: bytes) -> None:
        """A file keeps its permissions. A link is replaced, and its target left alone."""
        with self._preparing(path) as journal:
            place, new = self.root / path, journal.new_file(path)
            new.write_bytes(data)
            if place.is_file() and not place.is_symlink():
                shutil.copymode(place, new)
            self._planned[path] = Replacement(path, self._seen[path], fingerprint(new))

    def remove(self, path: str) -> None:
        with self._preparing(path):
            self._planned[path] = Replacement(path, self._seen[path], None)

    @contextmanager
    def _preparing(self, path: str) -> Iterator[Journal]:
        self.watch(path)
        place = self.root / path
        try:
            if not self._journal:
                self._journal = Journal.create(self.root)
                self._journal.hide_from_git()
            if path not in self._planned and (place.is_file() or place.is_symlink()):
                shutil.copy2(place, self._journal.old_file(path), follow_symlinks=False)
            yield self._journal
        except OSError as error:
            error.filename = str(place)
            raise

    def _commit(self) -> None:
        if not (journal := self._journal):
            return
        journal.record(self._command, list(self._planned.values()))
        for replacement in journal.replacements:
            # No lock binds an editor. Where case is ignored, a removal may have taken the file.
            if fingerprint(self.root / replacement.path) not in (replacement.old, None):
                cause = f"{self.root / replacement.path} was changed while {self._command} ran"
                raise RefusedError(cause, "run it again. Nothing was written.")
            journal.apply(replacement)

    def _close(self, has_failed: bool) -> None:
        if self._journal:
            if has_failed:
                self._journal.undo()
            self._journal.discard()


@contextmanager
def transaction(root: Path, command: str) -> Iterator[Transaction]:
    """Wait for the folder, undo what a killed command left half done, and commit at the end.

    Whatever decides the new bytes is to be read inside the block. Blocks must not be nested.
    """
    check_folder(root, [], force=True, command=command, purpose="")
    with system_faults(), exclusive_lock(root):
        for journal in Journal.left_in(root):
            if journal.is_half_done():
                journal.undo()
            journal.discard()
        files, has_failed = Transaction(root, command), True
        try:
            yield files
            files._commit()
            has_failed = False
        finally:
            files._close(has_failed)


@contextmanager
def at_rest(roots: Iterable[Path]) -> Iterator[None]:
    """Keep commands from writing to catalogs that are being read, and refuse a half-written one."""
    with ExitStack() as locks:
        for root in filter(os.path.isdir, roots):
            locks.enter_context(shared_lock(root))
            with system_faults():
                stopped = [each.command for each in Journal.left_in(root) if each.is_half_done()]
            if stopped:
                cause = f"{root} is half written: `registry {stopped[0]}` was stopped there"
                raise RefusedError(cause, "run that command again")
        yield

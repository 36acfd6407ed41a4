"""How a work tree's documents differ from its commit's."""

import os
from itertools import accumulate

from registry.documents.folders import find_entries
from registry.documents.shared_folders import Sieve
from registry.documents.tree import Tree, document_key, is_hidden, is_shared
from registry.history.git.objects import Objects
from registry.history.git.repository import Repository, catalog_paths

_SUBMODULE_MODE = "160000"
_STATUS = (
    *("status", "--porcelain", "-z", "--no-renames"),
    *("--untracked-files=all", "--ignored", "--ignore-submodules=none"),
)


class Edits:
    """A work tree's uncommitted changes, as documents' keys and paths of submodules or links."""

    def __init__(self, repository: Repository) -> None:
        self._repository = repository
        self._edited: set[str] = set()
        self._left_out: set[str] = set()
        self._edited_folders: set[str] = set()
        for line in self._list(*_STATUS):
            path = self._in_catalog(line[3:])
            if key := document_key(path):
                self._edited.add(key)
            elif os.path.isdir(repository.root / path) and not is_hidden(path):
                self._edited_folders.add(path)
        self._look_where_status_does_not()
        self._forget_other_peoples_files()

    def __bool__(self) -> bool:
        return bool(self._edited or self._edited_folders or self._left_out)

    def changes(self, key: str) -> bool:
        return key in self._edited or self.changes_folder_of(key)

    def changes_folder_of(self, key: str) -> bool:
        """Whether the document is in a submodule or a linked folder that is not as committed."""
        return bool(self._edited_folders & _with_folders(key))

    def leaves_out(self, key: str) -> bool:
        """Whether the commit has a file of the document that was never checked out."""
        return bool(self._left_out & _with_folders(key))

    def _look_where_status_does_not(self) -> None:
        """Check unset submodules, and files marked skip-worktree or assume-unchanged."""
        unwatched = []
        for line in self._list("ls-files", "-z", "-v", "--stage"):
            facts, _, in_repository = line.partition("\t")
            tag, mode, blob, _ = facts.split()
            path = self._in_catalog(in_repository)
            if mode == _SUBMODULE_MODE and not is_hidden(path):
                if not any(self._repository.root.joinpath(path).glob("*")):
                    self._left_out.add(path)
            elif (tag == "S" or tag.islower()) and (key := document_key(path)):
                if os.path.exists(self._repository.root / path):
                    unwatched.append((in_repository, key, blob))
                else:
                    self._left_out.add(key)
        if unwatched:
            paths = (path for path, _, _ in unwatched)
            blobs = self._repository.git("hash-object", "--stdin-paths", lines=paths).split()
            compared = zip(unwatched, blobs, strict=True)
            self._edited.update(key for (_, key, committed), now in compared if committed != now)

    def _forget_other_peoples_files(self) -> None:
        """In a shared folder, a file counts only if it is ours, on disk or at the commit."""
        shared = {key for key in self._edited | self._left_out if is_shared(key)}
        if not shared:
            return
        found = find_entries(self._repository.root, [], {key.partition("/")[0] for key in shared})
        with Objects(self._repository) as objects:
            committed, _ = objects.tree(self._repository.head)
        on_disk = Tree(Sieve().keep_ours(found, []))
        foreign = shared - on_disk.documents.keys() - committed.documents.keys()
        self._edited -= foreign
        self._left_out -= foreign

    def _list(self, *command: str) -> list[str]:
        paths = catalog_paths(self._repository.folder)
        return self._repository.git(*command, "--", *paths).split("\0")[:-1]

    def _in_catalog(self, path: str) -> str:
        return path.removeprefix(self._repository.folder).rstrip("/")


def _with_folders(key: str) -> set[str]:
    return set(accumulate(key.split("/"), "{}/{}".format))

"""A commit's documents, read from git's objects and never from the work tree."""

import os
from contextlib import suppress
from functools import partial
from typing import Self

from registry.documents import Problem
from registry.documents.shared_folders import Sieve
from registry.documents.tree import (
    Entry,
    Tree,
    UnreadableError,
    byte_limit,
    check_size,
    document_key,
    is_hidden,
)
from registry.history.git.program import GitError, run_git, start_git
from registry.history.git.repository import Repository, catalog_paths

_LINK_MODE = b"120000"
_NOT_FOLLOWED = "a link or submodule, which the git import does not follow; a plain ingest does"

Signatures = dict[str, list[bytes]]
"""Each document's lines in a commit's listing. Equal lines mean equal bytes."""


class Objects:
    def __init__(self, repository: Repository) -> None:
        self.repository, self._root = repository, repository.root
        self._reader = start_git(self._root, "cat-file", "--batch")
        self._sieve = Sieve()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._reader.kill()
        self._reader.communicate()

    def tree(self, commit: str, folder: str | None = None) -> tuple[Tree, Signatures]:
        """A commit's catalog and its signatures. `folder` is where it was, if it has moved."""
        folder = self.repository.folder if folder is None else folder
        tree = Tree()
        entries = []
        listed = ("-r", "-z", "--long", commit, "--", *catalog_paths(folder))
        listing = run_git(self.repository.top, "ls-tree", *listed)
        for line in filter(None, listing.split(b"\0")):
            facts, _, raw_path = line.partition(b"\t")
            mode, kind, name, size = facts.split()
            path = os.fsdecode(raw_path).removeprefix(folder)
            shown, key = os.path.join(self._root, path), document_key(path)
            if kind == b"blob" and (key or mode != _LINK_MODE):
                read = partial(self._read, path, mode, name, size)
                entries.append(Entry(path, shown, read, version=facts + os.fsencode(path)))
            elif not is_hidden(path):
                tree.problems.append(Problem.of_file(shown, _NOT_FOLLOWED, "warning"))
        signatures: Signatures = {}
        for entry in self._sieve.keep_ours(entries, tree.problems):
            tree.add(entry)
            if key := document_key(entry.path):
                signatures.setdefault(key, []).append(entry.version)
        # So that a document is read again once a clash of names is over.
        disputed = set(map(str.casefold, tree.disputed))
        for key in (key for key in signatures if key.casefold() in disputed):
            signatures[key].append(b"disputed")
        return tree, signatures

    def _read(self, path: str, mode: bytes, name: bytes, size: bytes) -> bytes:
        if mode == _LINK_MODE:
            raise UnreadableError("a link, which the git import does not follow; commit the file")
        if size.isdigit():
            check_size(int(size), byte_limit(path))
        requests, replies = self._reader.stdin, self._reader.stdout
        assert requests is not None
        assert replies is not None
        # If git has died, the missing reply says so.
        with suppress(BrokenPipeError):
            os.write(requests.fileno(), name + b"\n")
        header = replies.readline().split()
        data = replies.read(int(size) + 1) if header == [name, b"blob", size] else b""
        if not data or len(data) != int(size) + 1:
            raise GitError(f"git cannot read object {name.decode()} in {self._root}; run git fsck")
        return data[:-1]

"""A folder of a git repository, and what git knows of its checkout."""

import os
import platform
import re
from collections.abc import Iterable
from functools import cached_property
from hashlib import sha256
from pathlib import Path

from registry.documents.kinds import BY_FOLDER
from registry.history.git.commits import FILES_FORMAT, LOG_FORMAT, Commit, read_log, time_of
from registry.history.git.program import GitError, git_text, require_recent_git

_DIGITS = 16
_TRUNKS = ("main", "master")
# Revisions come as input, as there may be thousands, and this clone may lack some of them.
_FROM_INPUT = ("--ignore-missing", "--stdin")


class NoCommitError(GitError):
    """A folder that is in no repository, or in one with no commit yet."""


def short(commit: str) -> str:
    """A commit's abbreviated hash. A partial clone would fetch a whole hash that it lacks."""
    return commit[:_DIGITS]


class Repository:
    """A root's git checkout. Raises NoCommitError, or GitError if git cannot read it."""

    def __init__(self, root: Path) -> None:
        self.root = root
        place = root.resolve()
        try:
            facts = git_text(root, "rev-parse", "--is-shallow-repository", "HEAD", "--show-prefix")
        except GitError as error:
            if any(os.path.exists(folder / ".git") for folder in (place, *place.parents)):
                git_text(root, "rev-parse", "--git-dir")  # fails too, unless it only lacks a commit
            raise NoCommitError(str(error)) from None
        require_recent_git(root)
        shallow, self.head, self.folder = facts.removesuffix("\n").split("\n", 2)
        self.is_shallow = shallow == "true"
        self.top = (place, *place.parents)[self.folder.count("/")]
        self._contained = {self.head: True}

    def git(self, *arguments: str, lines: Iterable[str] = ()) -> str:
        """Run at the repository's top, so that paths start there."""
        return git_text(self.top, *arguments, lines=lines)

    @cached_property
    def identity(self) -> str | None:
        """The first commit, which every clone shares; None in a shallow clone."""
        first = ("rev-list", "--first-parent", "--max-parents=0", self.head)
        return None if self.is_shallow else self.git(*first).strip()

    @cached_property
    def remote(self) -> str | None:
        """A hash of the origin's URL, which may hold a password."""
        try:
            url = self.git("config", "remote.origin.url").strip().rpartition("@")[2]
        except GitError:
            return None
        address = url.rpartition("://")[2].replace(":", "/").rstrip("/").removesuffix(".git")
        return sha256(address.encode()).hexdigest()

    @cached_property
    def work_tree(self) -> str:
        """A hash that tells this checkout from others, here or on another machine."""
        return short(sha256(os.fsencode(f"{platform.node()}:{self.top}")).hexdigest())

    @cached_property
    def branch(self) -> str | None:
        """The branch checked out or, as build servers detach HEAD, a remote's that is at HEAD."""
        return self.git("branch", "--show-current").strip() or next(iter(self._published_as), None)

    @property
    def is_published(self) -> bool:
        return self.branch in self._published_as

    @cached_property
    def trunks(self) -> list[str]:
        """The names that the repository's main branch may have."""
        default = self.git("for-each-ref", "--format=%(symref:lstrip=3)", "refs/remotes/*/HEAD")
        return [*default.split(), *_TRUNKS]

    @cached_property
    def _published_as(self) -> list[str]:
        at_head = ("--format=%(refname:lstrip=3)", "--points-at", self.head, "refs/remotes")
        return [name for name in self.git("for-each-ref", *at_head).split() if name != "HEAD"]

    @cached_property
    def cut_off(self) -> dict[str, list[str]]:
        """A shallow clone's oldest commits, each with the parents that it names and lacks."""
        if not self.is_shallow:
            return {}
        oldest = self.git("rev-list", "--max-parents=0", "--pretty=raw", self.head, "--")
        found = re.findall(r"^commit (\w+).*\ntree \w+\n((?:parent \w+\n)+)", oldest, re.MULTILINE)
        return {commit: parents.split()[1::2] for commit, parents in found}

    def contains(self, commit: str) -> bool:
        """Whether the commit is provably in HEAD's history."""
        if commit not in self._contained:
            is_named = any(commit in parents for parents in self.cut_off.values())
            self._contained[commit] = is_named or self._is_ancestor(commit)
        return self._contained[commit]

    def _is_ancestor(self, commit: str) -> bool:
        try:
            self.git("merge-base", "--is-ancestor", "--end-of-options", short(commit), self.head)
        except GitError:
            return False
        return True

    def present(self, commits: Iterable[str]) -> set[str]:
        """Those of the commits that this clone has, on any branch or none."""
        return set(
            self.git("rev-list", "--no-walk", *_FROM_INPUT, lines=map(short, commits)).split()
        )

    def history(self, tip: str, without: Iterable[str] = ()) -> dict[str, str]:
        """The tip and its ancestors with their times, less `without` and their ancestors."""
        lines = [tip, *(f"^{short(commit)}" for commit in without)]
        words = self.git("rev-list", "--timestamp", *_FROM_INPUT, lines=lines).split()
        return dict(zip(words[1::2], map(time_of, words[::2]), strict=True))

    def log(self, folder: str, *options: str, revisions: Iterable[str]) -> list[Commit]:
        """The commits that change a document in that folder, oldest first."""
        walk = ("--reverse", "--full-history", "--diff-merges=first-parent", *options, *_FROM_INPUT)
        arguments = (*LOG_FORMAT, *FILES_FORMAT, *walk, "--", *catalog_paths(folder))
        commits = read_log(self.git("log", *arguments, lines=revisions), folder)
        return [commit for commit in commits if commit.files]

    def commit(self, commit: str, folder: str) -> Commit:
        """A commit's author, times and message, without its files."""
        return read_log(self.git("log", "-1", *LOG_FORMAT, commit, "--"), folder)[0]

    def credited_authors(self, commit: Commit) -> str:
        """The commit's author or, for a merge, those who changed its documents."""
        if len(commit.parents) < 2:
            return commit.author
        span = [commit.hash, f"^{commit.parents[0]}"]
        merged = self.log(commit.folder, "--no-merges", revisions=span)
        authors = (each.author for each in merged if commit.files.keys() & each.files.keys())
        return ", ".join(dict.fromkeys(authors)) or commit.author


def catalog_paths(folder: str) -> list[str]:
    return [folder + name for name in BY_FOLDER]

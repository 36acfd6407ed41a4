"""A folder of a git repository, reached through the `git` program."""

import getpass
import os
import subprocess
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import cached_property
from hashlib import sha256
from pathlib import Path

from registry.documents.kinds import BY_FOLDER
from registry.documents.tree import claim, is_hidden
from registry.errors import FaultError
from registry.timestamps import timestamp

# A hook sets these for its own repository, and they would override the folder that we name.
_HOOK_VARIABLES = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_PREFIX", "GIT_COMMON_DIR")
_LAST_SECOND = 253_402_300_799
_LOG_FORMAT = (
    *("--format=%x00%x00%H%x00=%P%x00=%an%x00=%at%x00=%ct%x00=%B", "-z"),
    *("--root", "--encoding=UTF-8", "--no-notes", "--no-color"),  # whatever the user's config
)
_PATHS_FORMAT = ("--name-only", "--no-renames", "--relative")


class GitError(FaultError):
    """Git is missing, or failed."""


class NoCommitError(GitError):
    """A folder that is in no repository, or in one with no commit yet."""


def start_git(folder: Path, *arguments: str) -> subprocess.Popen[bytes]:
    command = ["git", "--no-optional-locks", "-c", "log.showSignature=false", *arguments]
    environment = {key: value for key, value in os.environ.items() if key not in _HOOK_VARIABLES}
    pipe = subprocess.PIPE
    try:
        return subprocess.Popen(
            command, cwd=folder, env=environment, stdin=pipe, stdout=pipe, stderr=pipe
        )
    except OSError as error:
        raise GitError(f"cannot run git in {folder}: {error.strerror}") from None


def run_git(folder: Path, *arguments: str) -> bytes:
    with start_git(folder, *arguments) as process:
        output, complaint = process.communicate()
    if process.returncode:
        raise GitError(f"git in {folder}: {' '.join(complaint.decode(errors='replace').split())}")
    return output


def default_author(folder: Path) -> str:
    """Git's configured user, else the login name."""
    try:
        return run_git(folder, "config", "user.name").decode(errors="replace").strip()
    except GitError:
        try:
            return getpass.getuser()
        except (KeyError, OSError):
            return "unknown"


@dataclass(frozen=True)
class Commit:
    hash: str
    parents: tuple[str, ...]
    author: str
    authored_at: str
    committed_at: str
    message: str
    paths: tuple[str, ...]
    """The documents' files that differ from its first parent's."""


class Repository:
    """Raises NoCommitError, or GitError if there is a repository that git cannot read."""

    def __init__(self, root: Path) -> None:
        self.root = root
        try:
            facts = self._text("rev-parse", "--is-shallow-repository", "HEAD", "--show-prefix")
        except GitError as error:
            place = root.resolve()
            if any(os.path.exists(folder / ".git") for folder in (place, *place.parents)):
                self._text("rev-parse", "--git-dir")  # fails too, unless only a commit is lacking
            raise NoCommitError(str(error)) from None
        shallow, self.head, self.folder = facts.removesuffix("\n").split("\n", 2)
        self.is_shallow = shallow == "true"

    @cached_property
    def identity(self) -> str | None:
        """Its first commit, which every clone shares. A shallow one does not have it."""
        first = ("rev-list", "--first-parent", "--max-parents=0", self.head)
        return None if self.is_shallow else self._text(*first).strip()

    @cached_property
    def remote(self) -> str | None:
        """A hash of the origin's URL, which may hold a password."""
        try:
            url = self._text("config", "remote.origin.url").strip().rpartition("@")[2]
        except GitError:
            return None
        address = url.rpartition("://")[2].replace(":", "/").rstrip("/").removesuffix(".git")
        return sha256(address.encode()).hexdigest()

    @cached_property
    def committed_at(self) -> str:
        return _time(self._text("log", "-1", "--format=%ct", self.head))

    def contains(self, commit: str) -> bool:
        """Whether the commit is in HEAD's history."""
        try:
            run_git(self.root, "merge-base", "--is-ancestor", "--end-of-options", commit, self.head)
        except GitError:
            return False
        return True

    def has_uncommitted_documents(self) -> bool:
        options = ("--porcelain", "-z", "--no-renames", "--untracked-files=all", "--ignored")
        lines = self._text("status", *options, "--", *BY_FOLDER).split("\0")
        paths = (line[3:].removeprefix(self.folder) for line in lines if line)
        # Git lists a folder only if it is a submodule or a link.
        return any(claim(p) or (os.path.isdir(self.root / p) and not is_hidden(p)) for p in paths)

    def line_after(self, cursor: str | None) -> dict[str, Commit | None]:
        """The first-parent commits by hash, oldest first; None for one that changes no document."""
        if cursor and (merge := self._merge_of(cursor)):
            return {merge.hash: merge if merge.paths else None} | self.line_after(merge.hash)
        span = f"{cursor}..{self.head}" if cursor else self.head
        log = self._log("--first-parent", "--diff-merges=first-parent", span)
        changing = {commit.hash: commit for commit in log}
        hashes = self._text("rev-list", "--first-parent", "--reverse", span).split()
        return {each: changing.get(each) for each in hashes}

    def _merge_of(self, cursor: str) -> Commit | None:
        """If the cursor is on a branch, the merge that took it in, as a step from the cursor."""
        lines = self._text("rev-list", "--parents", "--ancestry-path", f"{cursor}..{self.head}")
        first_parents = dict(line.split()[:2] for line in lines.splitlines())
        oldest = parent = self.head
        while parent in first_parents:
            oldest, parent = parent, first_parents[parent]
        if parent == cursor:
            return None
        merge = _commit(self._text("log", "-1", *_LOG_FORMAT, oldest).strip("\0"))
        files = self._text("diff-tree", "-r", "-z", *_PATHS_FORMAT, cursor, oldest)
        paths = tuple(filter(claim, files.split("\0")))
        return replace(merge, parents=(cursor, *merge.parents), paths=paths)

    def credited_authors(self, commit: Commit) -> str:
        """For a merge, who made the merged commits that changed its documents."""
        merged = (
            self._log("--no-merges", commit.hash, f"^{commit.parents[0]}")
            if len(commit.parents) > 1
            else []
        )
        paths = set(commit.paths)
        authors = dict.fromkeys(each.author for each in merged if paths.intersection(each.paths))
        return ", ".join(authors) or commit.author

    def _log(self, *arguments: str) -> list[Commit]:
        options = (*_LOG_FORMAT, *_PATHS_FORMAT, "--reverse", "--full-history")
        output = self._text("log", *options, *arguments, "--", *BY_FOLDER)
        commits = (_commit(record.lstrip("\0")) for record in output.split("\0\0") if record)
        return [commit for commit in commits if commit.paths]

    def _text(self, *arguments: str) -> str:
        return run_git(self.root, *arguments).decode(errors="replace")


def _commit(record: str) -> Commit:
    """Fields that may be empty start with '=', so that two NULs only ever part commits."""
    commit, parents, author, authored, committed, message, *files = record.split("\0")
    paths = tuple(path for file in files if claim(path := file.lstrip("\n")))
    return Commit(
        commit,
        tuple(parents[1:].split()),
        author[1:],
        _time(authored[1:]),
        _time(committed[1:]),
        message[1:].strip(),
        paths,
    )


def _time(seconds: str) -> str:
    return timestamp(datetime.fromtimestamp(min(int(seconds.strip() or 0), _LAST_SECOND), UTC))

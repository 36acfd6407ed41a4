"""A folder of a git repository, reached through the `git` program."""

import getpass
import os
import subprocess
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from hashlib import sha256
from pathlib import Path

from registry.documents.kinds import BY_FOLDER
from registry.documents.tree import claim
from registry.errors import FaultError
from registry.timestamps import timestamp

# A hook sets these for its own repository, and they would override the folder that we name.
_HOOK_VARIABLES = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_PREFIX", "GIT_COMMON_DIR")
_LAST_SECOND = 253_402_300_799


class GitError(FaultError):
    """Git is missing, or failed."""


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
    """Raises GitError if the folder is in no repository with a commit."""

    def __init__(self, root: Path) -> None:
        self.root = root
        facts = self._text("rev-parse", "--is-shallow-repository", "HEAD", "--show-prefix")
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
        return any(claim(line[3:].removeprefix(self.folder)) for line in lines)

    def commits_after(self, cursor: str | None) -> list[Commit]:
        """The first-parent commits that change a document, oldest first."""
        span = f"{cursor}..{self.head}" if cursor else self.head
        commits = self._log("--first-parent", "--diff-merges=first-parent", span)
        if cursor:
            # The cursor may be on a branch that was merged since: what came before lacks it.
            descendants = set(self._text("rev-list", "--ancestry-path", span).split())
            commits = [commit for commit in commits if commit.hash in descendants]
        return commits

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
        form = "--format=%x00%x00%H%x00=%P%x00=%an%x00=%at%x00=%ct%x00=%B"
        options = ("-z", "--reverse", "--full-history", "--name-only", "--no-renames", "--relative")
        whatever_the_config = ("--root", "--encoding=UTF-8", "--no-notes", "--no-color")
        output = self._text(
            "log", form, *options, *whatever_the_config, *arguments, "--", *BY_FOLDER
        )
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

"""Running the `git` program."""

import getpass
import os
import re
import subprocess
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from registry.errors import FaultError

# The first with --diff-merges=first-parent.
_OLDEST = (2, 31)
# A hook sets these for its own repository, and they would override the folder that we name.
_HOOK_VARIABLES = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_PREFIX", "GIT_COMMON_DIR")
_OPTIONS = (
    *("--no-optional-locks", "--literal-pathspecs", "-c", "log.showSignature=false"),
    # Also where the work tree lacks the file.
    *("-c", "mailmap.blob=HEAD:.mailmap"),
)


class GitError(FaultError):
    """Git is missing, or failed."""


class OldGitError(GitError):
    """A git that lacks what we ask of it."""


def start_git(folder: Path, *arguments: str) -> subprocess.Popen[bytes]:
    environment = {key: value for key, value in os.environ.items() if key not in _HOOK_VARIABLES}
    command, pipe = ["git", *_OPTIONS, *arguments], subprocess.PIPE
    try:
        return subprocess.Popen(
            command, cwd=folder, env=environment, stdin=pipe, stdout=pipe, stderr=pipe
        )
    except OSError as error:
        raise GitError(f"cannot run git in {folder}: {error.strerror}") from None


def run_git(folder: Path, *arguments: str, lines: Iterable[str] = ()) -> bytes:
    """Run git in a folder, with `lines` as its input."""
    with start_git(folder, *arguments) as process:
        output, complaint = process.communicate(os.fsencode("".join(f"{x}\n" for x in lines)))
    if process.returncode:
        raise GitError(f"git in {folder}: {' '.join(complaint.decode(errors='replace').split())}")
    return output


def git_text(folder: Path, *arguments: str, lines: Iterable[str] = ()) -> str:
    return run_git(folder, *arguments, lines=lines).decode(errors="replace")


def require_recent_git(folder: Path) -> None:
    found = re.search(r"(\d+)\.(\d+)", git_text(folder, "--version"))
    if found and (int(found[1]), int(found[2])) < _OLDEST:
        raise OldGitError(f"git {found[0]} is too old", "install {}.{} or later".format(*_OLDEST))


def default_author(folder: Path) -> str:
    """Git's configured user, as .mailmap names them; else the login name."""
    with suppress(GitError):
        name = git_text(folder, "config", "user.name").strip()
        with suppress(GitError):
            address = git_text(folder, "config", "user.email").strip()
            mapped = git_text(folder, "check-mailmap", "--stdin", lines=[f"{name} <{address}>"])
            return mapped.rpartition(" <")[0] or name
        return name
    try:
        return getpass.getuser()
    except (KeyError, OSError):
        return "unknown"

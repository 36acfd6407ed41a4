"""The manual's pages, and what they show."""

import re
import shlex
import subprocess
from contextlib import chdir, redirect_stderr, redirect_stdout
from io import StringIO

from registry.cli import main
from tests.support import PROJECT, Outcome, write

PAGES = [PROJECT / "README.md", *sorted(PROJECT.glob("docs/*.md"))]


def page(name):
    return (PROJECT / name).read_text()


def blocks(name, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page(name), re.DOTALL | re.MULTILINE)


def follow(name, folder):
    """Do as a page says: save each block of data that follows a path, and run each command."""
    steps = r"`([^`\n]+)`:\n\n```(?:yaml|json|csv)\n(.*?)^```|^```console\n(.*?)^```"
    commands = 0
    for path, content, session in re.findall(steps, page(name), re.DOTALL | re.MULTILINE):
        if path:
            write(folder, path, content)
        for exchange in re.split(r"^\$ ", session, flags=re.MULTILINE)[1:]:
            check_command(*exchange.split("\n", 1), folder)
            commands += 1
    assert commands


def check_command(command, shown, folder):
    """The output must begin as shown, spacing aside. An ellipsis stands for anything."""
    done = _run(command, folder)
    assert done.status == command.endswith("# exits with 1"), (command, done.err)
    pattern = ".*".join(re.escape(" ".join(part.split())) for part in shown.split("…"))
    printed = done.out or done.err
    assert re.match(pattern, " ".join(printed.split())), f"$ {command}\n{printed}"


def _run(command, folder):
    """One of ours that needs no shell runs in this process, which saves most of its time."""
    if not re.fullmatch(r"registry [^|&;<>$*~`\\]*", command):
        done = subprocess.run(["bash", "-c", command], cwd=folder, capture_output=True, text=True)
        return Outcome(done.returncode, done.stdout, done.stderr)
    with chdir(folder), redirect_stdout(StringIO()) as out, redirect_stderr(StringIO()) as err:
        status = main(shlex.split(command, comments=True)[1:])
    return Outcome(status, out.getvalue(), err.getvalue())

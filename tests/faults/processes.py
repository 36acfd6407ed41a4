"""The command as a real process, which a test can freeze, signal and starve.

Processes are forked from one that has done the imports, so a run is all work and no start-up.
"""

import ctypes
import multiprocessing
import os
import resource
import signal
import sys
import tempfile
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

from registry.__main__ import run
from tests.support import Outcome

KILLS = int(os.environ.get("REGISTRY_TEST_KILLS", "2"))

_PATIENCE_S = 180
_DISK_EVENTS = ("os.mkdir", "os.rename", "os.link", "os.remove", "os.rmdir")
_CAPABILITIES_VERSION_3 = 0x20080522

FORKS = multiprocessing.get_context("forkserver")
FORKS.set_forkserver_preload(
    [
        *(__name__, "registry.cli", "registry.api.exports", "registry.history.git.importing"),
        *("registry.store.ingest.ingesting", "registry.store.backends.postgres"),
        *("sqlalchemy.dialects.postgresql", "sqlalchemy.dialects.sqlite", "alembic.command"),
        *("typer._adapters", "registry.cli.commands.importing", "registry.api.importing"),
        *("registry.importers.models", "registry.api.registry", "registry.store.export"),
    ]
)


class Command:
    """Leads a process group, as in a shell. Leaving the block kills what is left of it."""

    def __init__(self, *arguments, **caps):
        self._folder = tempfile.TemporaryDirectory()
        self.out, self.err = (Path(self._folder.name, name) for name in ("out", "err"))
        started, sender = FORKS.Pipe(duplex=False)
        given = ([*map(str, arguments)], dict(os.environ), self.out, self.err, sender)
        self._process = FORKS.Process(target=_become_command, args=(*given, caps))
        self._process.start()
        sender.close()
        with started:
            self.pid = started.recv()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.group():
            self.signal(signal.SIGKILL)
        self._process.join()
        self._folder.cleanup()

    def signal(self, number):
        """To the whole group, as a terminal sends Ctrl-C."""
        with suppress(ProcessLookupError):
            os.killpg(self.pid, number)

    def freeze(self):
        """Stop it where it is. False if it has ended."""
        with suppress(ProcessLookupError):
            os.kill(self.pid, signal.SIGSTOP)
        wait_until(lambda: _status(self.pid)[0] in "TZX")
        return _status(self.pid)[0] == "T"

    def thaw(self):
        self.signal(signal.SIGCONT)

    def is_running(self):
        return self._process.is_alive()

    def cpu_seconds(self):
        user_ticks = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()[11]
        return int(user_ticks) / os.sysconf("SC_CLK_TCK")

    def times_blocked(self):
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(status.partition("\nvoluntary_ctxt_switches:")[2].split()[0])

    def group(self):
        """The live processes among it and those that it started."""
        statuses = {int(pid): _status(pid) for pid in os.listdir("/proc") if pid.isdigit()}
        return {pid for pid, s in statuses.items() if s[1] == self.pid and s[0] not in "ZX"}

    def wait(self):
        """For it and for all that it started: an orphan fails the test."""
        self._process.join(_PATIENCE_S)
        assert not self.is_running(), "the command hangs"
        wait_until(lambda: not self.group())
        return Outcome(self._process.exitcode, self.out.read_text(), self.err.read_text())


def run_command(*arguments, **caps):
    with Command(*arguments, **caps) as command:
        return command.wait()


def wait_until(condition):
    deadline = time.monotonic() + _PATIENCE_S
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.002)
    return result


def _cap(which, most):
    resource.setrlimit(which, (most, most))


def _status(pid):
    """A process's state and group."""
    try:
        state, _, group, *_ = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    except (OSError, ValueError):
        return "X", None
    return state, int(group)


def _become_command(arguments, environment, out, err, started, caps):
    os.setsid()
    os.environ.clear()
    os.environ.update(environment)
    for path, stream in ((out, sys.stdout), (err, sys.stderr)):
        os.dup2(os.open(path, os.O_WRONLY | os.O_CREAT), stream.fileno())
    _restrict(**caps)
    sys.argv[1:] = arguments
    # A suite that runs in the background inherits "ignore".
    signal.signal(signal.SIGINT, signal.default_int_handler)
    started.send(os.getpid())
    run()


def _stop_at(step, stop):
    """Signal this process just before it changes the disk for the `step`th time."""
    steps = count(1)

    def watch(event, arguments):
        is_write = event == "open" and arguments[2] & os.O_WRONLY
        if (is_write or event in _DISK_EVENTS) and next(steps) == step:
            signal.raise_signal(stop)

    sys.dont_write_bytecode = True
    sys.addaudithook(watch)


def _restrict(file_bytes=None, more_mib=None, cpu_seconds=None, unprivileged=False, stop_at=None):
    if stop_at:
        _stop_at(*stop_at)
    if file_bytes:
        _cap(resource.RLIMIT_FSIZE, file_bytes)
    if more_mib:
        pages = int(Path("/proc/self/statm").read_text().split()[0])
        _cap(resource.RLIMIT_AS, pages * resource.getpagesize() + more_mib * 2**20)
    if cpu_seconds:
        _cap(resource.RLIMIT_CPU, cpu_seconds)
    if unprivileged:
        # Without its capabilities, root cannot write to a read-only file either.
        header, none = (ctypes.c_uint32 * 2)(_CAPABILITIES_VERSION_3, 0), (ctypes.c_uint32 * 6)()
        assert ctypes.CDLL(None).capset(header, none) == 0

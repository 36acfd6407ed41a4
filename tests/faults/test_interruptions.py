"""Whatever stops a write, whole revisions remain, and a rerun finishes the job.

REGISTRY_TEST_KILLS sets how often each fault strikes each job; `pytest -rP` shows where it struck.
"""

import os
import signal
import time
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from registry import Registry
from registry.store import schema
from tests.faults import jobs
from tests.faults.databases import contents, is_being_written, overwrite
from tests.faults.processes import KILLS, Command, run_command, wait_until
from tests.support import by_hand

pytestmark = [pytest.mark.slow, pytest.mark.blank_database]

on_postgres = pytest.mark.parametrize("engine", ["postgres"])


@pytest.fixture(scope="module")
def postgres_url(own_server):
    return own_server.url


class Trial:
    """A job, and what it leaves when nothing stops it."""

    def __init__(self, job, url, start, folder):
        self.url, self._start = url, start
        self._is_one_transaction = job is not jobs.git_import
        self.arguments = job(start, folder)(url)
        self.reset()
        self._before = contents(url, times=False)
        began = time.monotonic()
        assert run_command(*self.arguments).status == 0
        self._seconds = time.monotonic() - began
        self.after = contents(url, times=False)
        assert self.after != self._before

    def reset(self):
        overwrite(self.url, self._start)

    def strike(self, fault):
        """KILLS times, at moments spread over the run. Every other one waits for the lock."""
        random, struck = Random(0), Counter()
        while (number := struck.total()) < KILLS:
            self.reset()
            with Command(*self.arguments) as command:
                time.sleep(self._seconds * (number + random.random()) / KILLS)
                if moment := self._freeze(command, must_hold_lock=number % 2 == 0):
                    fault(command)
                    struck[f"{moment}, {self.check_and_finish()}"] += 1
                else:
                    assert command.wait().status == 0
                    self._seconds *= 0.8
        print(dict(struck))

    def _freeze(self, command, must_hold_lock):
        while command.freeze():
            if is_being_written(self.url):
                return "with the lock"
            if not must_hold_lock:
                return "without the lock"
            command.thaw()
            time.sleep(0.005)
        return None

    def check_and_finish(self):
        with Registry(self.url) as db:
            # A server may still be committing for a client that is gone.
            wait_until(lambda: not is_being_written(self.url))
            left = contents(self.url, times=False)
            assert left in (self._before, self.after) or not self._is_one_transaction
            assert db.schema_version() != schema.latest() or db.verify().ok
            if left == self.after:
                return "done"
            rerun = run_command(*self.arguments)
            assert rerun.status == 0, rerun.err
            # History is append-only, so half a revision would still show here.
            assert contents(self.url, times=False) == self.after
            assert db.verify().ok
        return "unfinished"


@pytest.fixture(params=jobs.JOBS, ids=lambda job: job.__name__)
def trial(request, url, engine, new_database, tmp_path):
    return Trial(request.param, url, new_database(engine), tmp_path)


def test_a_kill(trial):
    def kill(command):
        os.kill(command.pid, signal.SIGKILL)
        assert command.wait().status == -signal.SIGKILL

    trial.strike(kill)


def test_ctrl_c(trial):
    def interrupt(command):
        command.signal(signal.SIGINT)
        command.thaw()
        ended = command.wait()
        assert "Traceback" not in ended.err, ended.err
        # It may have been too late: the work was done, and the process was ending.
        if ended.status > 0 or contents(trial.url, times=False) != trial.after:
            assert (ended.status, ended.err.splitlines()[-1]) == (130, "Interrupted.")

    trial.strike(interrupt)


@on_postgres
def test_a_server_that_stops(trial, own_server):
    modes = Random(0)

    def stop(command):
        own_server.stop(modes.choice(["immediate", "fast"]))
        try:
            command.thaw()
            ended = command.wait()
        finally:
            own_server.start()
        assert ended.status == 0 or ended.complaint(3)

    trial.strike(stop)


def fill_disk(trial, most_bytes, run_with_room):
    """No file may grow past a size, until KILLS runs have failed for it."""
    random, failed = Random(0), Counter()
    while (number := failed.total()) < KILLS:
        trial.reset()
        # Room for the error's line, as that goes to a file too.
        ended = run_with_room(1000 + int(most_bytes * (number + random.random()) / KILLS))
        state = trial.check_and_finish()
        if ended.status:
            ended.complaint(3)
            failed[state] += 1
        else:
            assert state == "done"
            most_bytes *= 0.7
            assert most_bytes > 1000
    print(dict(failed))


@pytest.mark.parametrize("engine", ["sqlite"])
def test_a_full_disk(trial):
    size = Path(trial.url).stat().st_size
    fill_disk(trial, size, lambda room: run_command(*trial.arguments, file_bytes=room))


@on_postgres
def test_a_full_disk_on_the_server(trial, own_server):
    filled = 2**21

    def run_with_room(room):
        # The write-ahead log is filled to a known size, above what the server needs to start.
        filler = f"select pg_logical_emit_message(true, 'filler', repeat('x', {filled}))"
        by_hand(own_server.url, "select pg_switch_wal()", filler)
        with own_server.with_files_up_to(filled + 2**15 + room):
            return run_command(*trial.arguments)

    fill_disk(trial, 2**19, run_with_room)

"""Output that nobody reads, or that cannot be written."""

import os
import subprocess

import pytest

from tests.support import COMMAND

pytestmark = pytest.mark.slow

ENDLESS = "with recursive n(i) as (select 1 union all select i + 1 from n) select i from n"


@pytest.fixture
def closed_pipe():
    reading, writing = os.pipe()
    os.close(reading)
    yield writing
    os.close(writing)


def run_with(*arguments, **streams):
    streams = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE} | streams
    done = subprocess.run([*COMMAND, *arguments], text=True, **streams)
    return done.returncode, done.stderr


@pytest.mark.parametrize("query", ["select 1", ENDLESS], ids=["short", "endless"])
def test_a_closed_pipe_ends_a_command_in_silence(db, url, closed_pipe, query):
    db.upgrade()
    assert run_with("sql", query, "--db", url, stdout=closed_pipe) == (141, "")


@pytest.mark.parametrize("query", ["select 1", ENDLESS], ids=["short", "endless"])
@pytest.mark.parametrize("engine", ["sqlite"])
def test_output_to_a_full_disk_is_a_fault(db, url, query):
    db.upgrade()
    with open("/dev/full", "w") as full:
        outcome = run_with("sql", query, "--db", url, stdout=full)
    assert outcome == (3, "error: No space left on device\n")


def test_an_error_keeps_its_status_when_it_cannot_be_shown(tmp_path, closed_pipe):
    with open("/dev/full", "w") as full:
        for stream in (closed_pipe, full):
            assert run_with("log", "--db", tmp_path / "r.db", stderr=stream)[0] == 2


@pytest.mark.parametrize("engine", ["sqlite"])
@pytest.mark.blank_database
def test_an_ingest_needs_no_streams(db, url, catalog):
    status, _ = run_with("ingest", catalog, "--db", url, preexec_fn=lambda: os.closerange(0, 3))
    assert (status, db.verify().revisions) == (0, 1)

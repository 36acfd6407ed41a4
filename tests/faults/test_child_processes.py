"""The second parsing process and git: they end with the command, and their end is survived."""

import os
import random
import signal
from pathlib import Path

import pytest

from benchmarks.generator import write_catalog
from registry import FaultError, Registry
from registry.history.git.objects import Objects
from registry.history.git.repository import Repository
from tests.faults.processes import Command, wait_until
from tests.support import CHIP, Repo, write

pytestmark = pytest.mark.slow

SETS, ENTRIES = 20, 500


@pytest.fixture(scope="module")
def large(tmp_path_factory):
    if os.cpu_count() == 1:
        pytest.skip("one core parses alone")
    root = tmp_path_factory.mktemp("large")
    write_catalog(root, chips=1, sets=SETS, entries_per_set=ENTRIES)
    return root


def second_process_of(command):
    """Once it runs. The command is left frozen, so that it cannot finish first."""

    def find():
        command.thaw()
        wait_until(lambda: len(command.group()) > 1 or not command.is_running())
        assert command.freeze(), "it ended with no second process"
        return next((pid for pid in command.group() if b"second_process" in _program(pid)), None)

    return wait_until(find)


def _program(pid):
    try:
        return Path(f"/proc/{pid}/cmdline").read_bytes()
    except OSError:
        return b""


def test_a_killed_ingest_leaves_no_orphan(large, tmp_path):
    with Command("ingest", large, "--db", tmp_path / "r.db") as command:
        second_process_of(command)
        os.kill(command.pid, signal.SIGKILL)
        assert (command.wait().err, command.group()) == ("", set())


def test_ctrl_c_ends_both_processes_with_one_line(large, tmp_path):
    with Command("ingest", large, "--db", tmp_path / "r.db") as command:
        second_process_of(command)
        command.signal(signal.SIGINT)
        command.thaw()
        ended = command.wait()
    assert (ended.status, ended.err) == (130, "Interrupted.\n")


def test_an_ingest_outlives_its_second_process(large, tmp_path):
    with Command("ingest", large, "--db", tmp_path / "r.db") as command:
        os.kill(second_process_of(command), signal.SIGKILL)
        command.thaw()
        ended = command.wait()
    assert (ended.status, ended.err) == (0, "")
    with Registry(tmp_path / "r.db") as db:
        assert db.sql("select count(*) from coefficients") == [(SETS * ENTRIES,)]


def test_a_full_temporary_folder_is_named(tmp_path, tmp_path_factory, monkeypatch):
    # Noise does not compress, so these outgrow what an ingest spools in memory.
    noisy = tmp_path_factory.mktemp("noisy")
    for number in range(6):
        noise = random.Random(number).randbytes(2**20).hex()
        write(noisy, f"hardware/chip{number}.yaml", f"{CHIP}# {noise}\n")
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    with Command("ingest", noisy, "--db", tmp_path / "r.db", file_bytes=2**20) as command:
        assert f"{tmp_path}: " in command.wait().complaint(3)
    assert list(tmp_path.iterdir()) == []


def test_a_git_that_dies_is_a_fault_and_not_a_closed_output(tmp_path):
    repo = Repo(tmp_path)
    write(tmp_path, "hardware/a.yaml", CHIP)
    commit = repo.commit()
    with Objects(Repository(tmp_path)) as objects:
        tree, _ = objects.tree(commit)
        objects._reader.kill()
        objects._reader.wait()
        with pytest.raises(FaultError, match="git cannot read"):
            tree.documents["hardware/a"].load()

"""Many writers and readers at once, and files that change while they are read."""

import os
import signal
from concurrent.futures import ProcessPoolExecutor
from itertools import count

import pytest

from registry import Registry, UsageError
from registry.documents import folders
from registry.store.database import Database
from tests.faults.databases import is_being_written
from tests.faults.processes import FORKS, Command, wait_until
from tests.support import CHIP, Repo, by_hand, entry, files_in, is_postgres, write, write_set

WRITERS = READERS = 8
ROUNDS = 3
ENTRIES = 30

# A revision gives one writer's chip and all the entries of its set the same new figure.
CONSISTENT = """
select (select count(*) from revisions), (select sum(sm_count) from chips),
       (select sum(value) from coefficients)
"""


def write_rounds(url, root, start):
    start.wait()
    made = []
    with Registry(url) as db:
        for number in range(1, ROUNDS + 1):
            write(root, f"hardware/{root.name}.yaml", CHIP.replace("132", str(number)))
            write_set(root, *(entry(f"c{n}", number) for n in range(ENTRIES)), name=root.name)
            made.append(db.ingest(root, add=True, author=root.name).revision)
    return made


def read_until(url, done, start):
    start.wait()
    seen = set()
    with Registry(url) as db:
        while True:
            is_last = done.wait(0.02)
            try:
                seen.add(tuple(db.sql(CONSISTENT)[0]))
                assert db.verify().ok
            except UsageError:
                assert not seen, "a registry that was there is gone"
            if is_last:
                return seen


@pytest.mark.blank_database
@pytest.mark.slow
def test_eight_writers_and_eight_readers_from_an_empty_database(db, url, tmp_path):
    with ProcessPoolExecutor(WRITERS + READERS, FORKS) as pool, FORKS.Manager() as manager:
        start, done = manager.Barrier(WRITERS + READERS), manager.Event()
        readers = [pool.submit(read_until, url, done, start) for _ in range(READERS)]
        roots = [tmp_path / f"w{number}" for number in range(WRITERS)]
        writers = [pool.submit(write_rounds, url, root, start) for root in roots]
        try:
            made = [writer.result() for writer in writers]
        finally:
            done.set()
        seen = set().union(*(reader.result() for reader in readers))
    authors = {n: root.name for root, numbers in zip(roots, made, strict=True) for n in numbers}
    assert sorted(authors) == list(range(1, WRITERS * ROUNDS + 1))
    assert {revision.revision: revision.author for revision in db.log()} == authors
    assert seen <= {(n, n, n * ENTRIES) for n in authors}
    assert max(seen)[0] == WRITERS * ROUNDS


def run_together(times, *arguments):
    commands = [Command(*arguments, "--format", "json") for _ in range(times)]
    outcomes = []
    for command in commands:
        with command:
            outcomes.append(command.wait())
    assert [(ended.status, ended.err) for ended in outcomes] == [(0, "")] * times
    return sorted(number for ended in outcomes for number in ended.json["revisions"])


@pytest.mark.blank_database
@pytest.mark.slow
def test_the_same_ingest_eight_times_at_once_is_one_revision(db, url, catalog):
    assert run_together(WRITERS, "ingest", catalog, "--db", url) == [1]
    assert db.verify().ok


@pytest.mark.blank_database
@pytest.mark.slow
def test_the_same_import_eight_times_at_once_takes_each_commit_once(db, url, tmp_path):
    repo, commits = Repo(tmp_path / "repo"), []
    for value in range(1, 5):
        write_set(repo.root, entry(value=value))
        commits.append(repo.commit())
    assert run_together(WRITERS, "ingest", "--git", repo.root, "--db", url) == [1, 2, 3, 4]
    assert [revision.git_commit for revision in reversed(db.log())] == commits


def test_a_reader_does_not_wait_for_a_writer(db, url, catalog):
    def read_meanwhile(items, label):
        yield from items
        if label == "Writing":
            assert is_being_written(url)
            with Command("sql", "select count(*) as n from chips", "--db", url) as reader:
                seen.append(int(reader.wait().out.split()[-1]))

    seen, before = [], db.ingest(catalog).by_kind["chip"]["added"]
    write(catalog, "hardware/new.yaml", CHIP)
    with Registry(url, progress=read_meanwhile) as writer:
        writer.ingest(catalog)
    assert seen == [before]


@pytest.mark.slow
def test_ctrl_c_ends_the_wait_for_another_writer(db, url, catalog):
    def is_waiting():
        if is_postgres(url):
            waits = "wait_event = 'advisory' and datname = current_database()"
            return by_hand(url, f"select 1 from pg_stat_activity where {waits}")
        return command.times_blocked() > 200

    db.ingest(catalog)
    with Database(url).writing(), Command("tag", "v1", "--db", url) as command:
        wait_until(is_waiting)
        command.signal(signal.SIGINT)
        ended = command.wait()
    assert (ended.status, ended.err, db.tags()) == (130, "Interrupted.\n", [])


def test_a_file_that_changes_after_every_read_is_stored_as_it_was_parsed(db, tmp_path, monkeypatch):
    real_read, counts, root = folders.read_file, count(200), tmp_path / "catalog"

    def read_then_edit(*arguments):
        data = real_read(*arguments)
        write(root, "hardware/a.yaml", CHIP.replace("132", str(next(counts))))
        return data

    write(root, "hardware/a.yaml", CHIP)
    monkeypatch.setattr(folders, "read_file", read_then_edit)
    for revision in (1, 2):
        assert db.ingest(root).revision == revision
        db.export(tmp_path / "out", force=True)
        stored = files_in(tmp_path / "out")
        assert stored == {
            "hardware/a.yaml": CHIP.replace("132", str(db.chip("a").sm_count)).encode()
        }
        assert stored != files_in(root)


def test_edits_between_checking_and_writing_wait_for_the_next_ingest(db, url, catalog, tmp_path):
    def edit_meanwhile(items, label):
        if label == "Writing":
            write(catalog, "hardware/h100.yaml", "not: [valid")
            (catalog / "hardware/h200.yaml").unlink()
        return items

    before = {path: data for path, data in files_in(catalog).items() if "/" in path}
    with Registry(url, progress=edit_meanwhile) as writer:
        writer.ingest(catalog)
    assert files_in(catalog)["hardware/h100.yaml"] == b"not: [valid"
    db.export(tmp_path / "out")
    assert files_in(tmp_path / "out") == before
    assert db.chip("h100").sm_count == 132


@pytest.mark.parametrize("swap", ["pipe", "huge"])
def test_a_file_swapped_as_it_is_opened_is_still_held_to_the_limits(tmp_path, monkeypatch, swap):
    file, real_open = write(tmp_path, "hardware/a.yaml", CHIP), os.open

    def swap_then_open(path, *arguments):
        if swap == "pipe":
            file.unlink()
            os.mkfifo(file)
        else:
            os.truncate(file, 2**30)
        return real_open(path, *arguments)

    monkeypatch.setattr(os, "open", swap_then_open)
    with pytest.raises(folders.UnreadableError, match={"pipe": "pipe", "huge": "32 MiB"}[swap]):
        folders.read_file(file)

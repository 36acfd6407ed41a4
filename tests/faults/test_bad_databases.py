"""A database that cannot be used: one clear line, no password, and nothing changed."""

import os
import subprocess
import sys
from pathlib import Path
from random import Random
from urllib.parse import quote

import pytest
import sqlalchemy as sa

from registry import Registry
from tests.faults.databases import contents, make_history
from tests.faults.processes import run_command
from tests.support import by_hand, files_in

pytestmark = pytest.mark.slow

PASSWORD = "hunter2"
READS = [
    *(["log"], ["show", "h100"], ["list", "chip"], ["history", "h100"], ["blame", "h100"]),
    *(["sql", "select * from chips"], ["diff", "1"], ["resolve"], ["audit"], ["verify"]),
]

on_sqlite = pytest.mark.parametrize("engine", ["sqlite"])
on_postgres = pytest.mark.parametrize("engine", ["postgres"])


@pytest.fixture(scope="module")
def postgres_url(own_server):
    return own_server.url


@pytest.fixture
def past(url, tmp_path):
    make_history(url, tmp_path / "past")


@pytest.fixture
def writes(catalog):
    return [["ingest", catalog, "--add"], ["tag", "v1"], ["restore", "1", "-m", "Back"]]


@pytest.fixture
def reads(tmp_path):
    yield [*READS, ["export", tmp_path / "out"], ["db", "copy", tmp_path / "copy.db"]]
    assert not (tmp_path / "out").exists()
    assert not (tmp_path / "copy.db").exists()


def all_complain(commands, url, status, reason, **caps):
    for command in commands:
        ended = run_command(*command, "--db", url, **caps)
        assert reason in ended.complaint(status), command
        assert PASSWORD not in ended.err
        assert ended.out == ""


@pytest.mark.blank_database
def test_a_read_makes_no_registry(url, reads, writes):
    all_complain([*reads, *writes[1:], ["db", "current"]], url, 2, "registry ingest")
    assert not Path(url).exists()
    assert contents(url) == {}


def test_a_file_that_cannot_be(tmp_path, writes):
    os.mkfifo(tmp_path / "pipe")
    (tmp_path / "loop").symlink_to("loop")
    all_complain([writes[0]], tmp_path / "absent/r.db", 3, "folder does not exist")
    all_complain([writes[0]], tmp_path / "loop", 3, "check the path")
    for path in (tmp_path, tmp_path / "pipe"):
        all_complain([writes[0], ["log"]], path, 3, "not a regular file")


@on_postgres
def test_a_database_that_the_server_lacks(url, writes):
    all_complain([writes[0], ["log"]], url.replace("registry_test", "absent"), 3, "does not exist")


@pytest.mark.parametrize("table", ["orders", "revisions", "alembic_version"])
@pytest.mark.blank_database
def test_another_programs_database(url, engine, table, reads, writes, tmp_path):
    by_hand(url, f"create table {table} (a int)", f"insert into {table} values (1)")
    before = contents(url), engine == "sqlite" and files_in(Path(url).parent)
    all_complain([reads[0], writes[0], ["db", "upgrade"]], url, 3, "is not a registry")
    make_history(tmp_path / "source.db", tmp_path / "past")
    all_complain([["db", "copy", url]], tmp_path / "source.db", 3, "is not a registry")
    assert (contents(url), engine == "sqlite" and files_in(Path(url).parent)) == before


@pytest.mark.usefixtures("past")
def test_a_newer_releases_database(url, reads, writes):
    by_hand(url, "update alembic_version set version_num = '9999'")
    before = contents(url)
    all_complain([*reads, *writes, ["db", "upgrade"]], url, 3, "newer release")
    assert contents(url) == before


@pytest.mark.usefixtures("past")
def test_a_read_only_database(url, engine, writes):
    before = contents(url)
    if engine == "sqlite":
        os.chmod(url, 0o444)
    else:
        name = sa.make_url(url).database
        by_hand(url, f"alter database {name} set default_transaction_read_only = on")
    all_complain(writes, url, 3, "read-only", unprivileged=engine == "sqlite")
    assert run_command("verify", "--db", url, unprivileged=engine == "sqlite").status == 0
    assert contents(url) == before


@on_sqlite
@pytest.mark.usefixtures("past")
def test_read_only_companions_that_a_reader_left_are_named(url):
    os.chmod(url, 0o444)
    assert run_command("log", "--db", url, unprivileged=True).status == 0
    os.chmod(url, 0o644)
    ended = run_command("tag", "v1", "--db", url, unprivileged=True)
    assert "-shm" in ended.complaint(3)


@on_sqlite
@pytest.mark.usefixtures("past")
def test_in_a_read_only_folder_a_copy_can_be_read(db, url, writes):
    folder = Path(url).parent
    db.copy(folder / "copy.db")
    before = files_in(folder)
    folder.chmod(0o555)
    try:
        all_complain([["log"], *writes], url, 3, "read-only", unprivileged=True)
        all_complain(writes, folder / "copy.db", 3, "read-only", unprivileged=True)
        assert run_command("verify", "--db", folder / "copy.db", unprivileged=True).status == 0
    finally:
        folder.chmod(0o755)
    assert files_in(folder) == before


@on_sqlite
@pytest.mark.usefixtures("past")
@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        (lambda data: b"TFlopsPeak: 989.5\n" * 100, "not a SQLite database"),
        (lambda data: data[: len(data) // 2], "corrupt"),
        (lambda data: data[:100] + Random(0).randbytes(len(data) - 100), "corrupt"),
        (lambda data: data.replace(b"CREATE INDEX", b"CREATE \xffNDEX"), "corrupt"),
    ],
    ids=["text", "cut short", "noise", "schema"],
)
def test_a_corrupt_file(url, reads, writes, damage, reason):
    Path(url).write_bytes(damage(Path(url).read_bytes()))
    before = files_in(Path(url).parent)
    all_complain([*reads, *writes], url, 3, reason)
    assert files_in(Path(url).parent) == before


@pytest.mark.usefixtures("past")
def test_a_dropped_table(url, engine, writes):
    by_hand(url, "drop table chip_versions" + " cascade" * (engine == "postgres"))
    before = contents(url)
    all_complain([["verify"], ["show", "h100"], writes[0]], url, 3, "chip_versions")
    assert contents(url) == before


@on_postgres
@pytest.mark.blank_database
def test_a_wrong_password(url, own_server, writes):
    by_hand(url, "create role guarded login password 'right'")
    own_server.require_password("guarded")
    address = url.partition("@")[2]
    for password in (PASSWORD, f"a@{PASSWORD}", f"a/{PASSWORD}", quote(f"{PASSWORD} %?#")):
        for given in (
            f"postgresql://guarded:{password}@{address}",
            f"postgres://guarded@{address}&password={password}",
        ):
            all_complain([["log"], writes[0]], given, 3, "password authentication failed")
            assert PASSWORD not in repr(Registry(given))
    assert contents(url) == {}


def test_a_server_that_is_down(tmp_path, reads, writes):
    url = f"postgresql://me:{PASSWORD}@/registry?host=/tmp/{tmp_path.name}-absent"
    all_complain([*reads, *writes], url, 3, "Is the server running")


@pytest.mark.parametrize(
    "url",
    [
        f"postgresql://me:{PASSWORD}@:port/registry",
        f"postgresql:/me:{PASSWORD}@/registry",
        f"mysql://me:{PASSWORD}@/registry",
        f"me:{PASSWORD}@/registry",
        f"dbname=registry password={PASSWORD}",
    ],
)
def test_a_mistyped_url_is_not_repeated(url, writes):
    all_complain([["log"], writes[0]], url, 2, "--db takes")


def test_a_url_in_the_wrong_place_is_shown_without_its_password(tmp_path):
    url = f"postgresql://me:{PASSWORD}@/registry"
    all_complain([["log", url], ["ingest", url]], tmp_path / "r.db", 2, "***")


def test_a_missing_driver(tmp_path):
    program = "import sys; sys.modules['psycopg'] = None; from registry.__main__ import run; run()"
    url = f"postgresql://me:{PASSWORD}@/registry?host={tmp_path}"
    command = [sys.executable, "-c", program, "log", "--db", url]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (3, 1)
    assert "postgres extra" in done.stderr
    assert PASSWORD not in done.stderr

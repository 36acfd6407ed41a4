"""A user's query cannot write, fill memory or run away."""

import signal

import pytest
import sqlalchemy as sa

from registry import RefusedError, Registry
from registry.store import tables
from tests.faults.databases import contents
from tests.faults.processes import Command, run_command, wait_until
from tests.support import CHIP, by_hand, is_postgres, write

COUNTING = "with recursive n(i) as (select 1 union all select i + 1 from n {}) "
RUNAWAY = (
    "with recursive n(i) as (select 1 union all select 1 from n) select max(i) from n where i = 0"
)
ENDLESS = COUNTING.format("") + "select i from n"

on_postgres = pytest.mark.parametrize("engine", ["postgres"])


@pytest.fixture(scope="module")
def postgres_url(own_server):
    """These tests add a role, and look at the server's files."""
    return own_server.url


@pytest.fixture(autouse=True)
def _one_chip(db, tmp_path):
    write(tmp_path, "catalog/hardware/h100.yaml", CHIP)
    db.ingest(tmp_path / "catalog")


def fetches_on_server(url):
    here = "datname = current_database() and state = 'active' and query ilike 'fetch%'"
    return by_hand(url, f"select pid from pg_stat_activity where {here}")


def wait_for_the_query(command, url):
    if is_postgres(url):
        wait_until(lambda: fetches_on_server(url))
    else:
        wait_until(lambda: command.cpu_seconds() > 1)


@pytest.mark.parametrize("form", ["table", "json", "csv", "markdown"])
@pytest.mark.slow
def test_a_result_larger_than_memory_streams(url, form):
    rows, text = 24_000, "x" * 2000
    query = COUNTING.format(f"where i < {rows}") + "select i, :text || i as text from n"
    arguments = ("sql", query, "--param", f"text={text}", "--format", form, "--db", url)
    ended = run_command(*arguments, more_mib=32)
    assert (ended.status, ended.err, ended.out.count(text)) == (0, "", rows)


@pytest.mark.parametrize("query", [RUNAWAY, ENDLESS], ids=["no row", "endless rows"])
def test_the_timeout_stops_a_query(url, query):
    ended = run_command("sql", query, "--timeout", "0.3", "--db", url)
    assert "timeout of 0.3 s" in ended.complaint(1)
    assert not (is_postgres(url) and fetches_on_server(url))


def test_ctrl_c_stops_a_query(url):
    with Command("sql", RUNAWAY, "--db", url) as command:
        wait_for_the_query(command, url)
        command.signal(signal.SIGINT)
        ended = command.wait()
    assert (ended.status, ended.err) == (130, "Interrupted.\n")
    wait_until(lambda: not (is_postgres(url) and fetches_on_server(url)))


@on_postgres
def test_the_server_stops_the_query_of_a_killed_client(url):
    with Command("sql", RUNAWAY, "--db", url) as command:
        wait_for_the_query(command, url)
        command.signal(signal.SIGKILL)
        assert command.wait().status == -signal.SIGKILL
    wait_until(lambda: not fetches_on_server(url))


@pytest.mark.parametrize("engine", ["sqlite"])
def test_a_value_larger_than_memory_is_one_line(url):
    ended = run_command("sql", "select hex(zeroblob(400000000))", "--db", url, more_mib=64)
    assert "memory" in ended.complaint(3)


def writes(engine, file):
    delete = "delete from mine"
    yield from (delete, "drop view chips", "create table t (a int)", f"select 1; {delete}")
    yield from (f"commit; {delete}", f"with x as (select 1) {delete}", f"/* select */ {delete}")
    yield from (f"with x as ({delete} returning *) select * from x", "select 1 as a into t")
    yield from (f"explain analyze {delete}", "with x as (select 1) insert into mine values (2)")
    if engine == "sqlite":
        yield from (f"attach '{file}' as other", f"vacuum into '{file}'", "pragma query_only = 0")
        yield "with x as (select 1) replace into mine values (2)"
        yield f"select 1 as E, E'\\'; {delete}; --'"
        yield f"select load_extension('{file}')"
    else:
        yield from (f"copy (select 1) to '{file}'", f"select * from {tables.blobs.name} for update")
        yield f"select 1 /* /* */ ' */; commit; {delete}; --'"
        yield from ("select nextval('counter')", "select wipe()")
        yield "select set_config('transaction_read_only', 'off', true), wipe()"
        yield f"select lo_export(lo_from_bytea(0, 'x'), '{file}')"
        yield "select pg_create_physical_replication_slot('mine')"


@pytest.fixture
def writable_by_server(own_server):
    file = own_server.folder / "written"
    yield file
    file.unlink(missing_ok=True)


def test_no_query_writes_to_the_database_or_to_a_file(db, url, engine, writable_by_server):
    by_hand(url, "create table mine (a int)", "insert into mine values (1)")
    if engine == "postgres":
        wipe = "create function wipe() returns void language sql as 'delete from mine'"
        by_hand(url, "create sequence counter", wipe)
    before = contents(url)
    for query in writes(engine, writable_by_server):
        with pytest.raises(RefusedError):
            db.sql(query)
        assert not writable_by_server.exists(), query
    assert contents(url) == before


@on_postgres
def test_what_a_function_did_is_rolled_back(cli, url):
    cli("sql", "select lo_from_bytea(0, 'x')")
    assert by_hand(url, "select count(*) from pg_largeobject_metadata") == [(0,)]


@on_postgres
def test_a_registry_in_the_users_own_schema_can_be_queried(new_database, tmp_path):
    url = new_database("postgres")
    by_hand(url, "create schema authorization current_user")
    with Registry(url) as db:
        db.ingest(tmp_path / "catalog")
        assert db.sql("select name from chips") == [("h100",)]


@on_postgres
def test_a_role_that_can_only_select_reads_and_cannot_write(run, url, tmp_path):
    by_hand(
        url, "create role reader login", "grant select on all tables in schema public to reader"
    )
    as_reader = sa.make_url(url).set(username="reader").render_as_string()
    assert run("sql", "select name from chips", "--db", as_reader).out == "name\nh100\n"
    assert run("verify", "--db", as_reader).status == 0
    outcome = run("tag", "v1", "--db", as_reader)
    assert (outcome.status, "permission denied" in outcome.err) == (3, True)

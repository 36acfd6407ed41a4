"""Postgres as people run it: with settings of its own, schemas for roles, and a pooler."""

import threading
import time
import uuid

import pytest
import sqlalchemy as sa

from registry import RefusedError, Registry
from tests.pgbouncer import pooled
from tests.support import CHIP, by_hand, commit_chip, connect, entry, only, write, write_set

HOSTILE = {
    "extra_float_digits": "-10",
    "DateStyle": "'German, DMY'",
    "IntervalStyle": "sql_standard",
    "TimeZone": "'Asia/Kathmandu'",
    "client_encoding": "'LATIN1'",
    "bytea_output": "escape",
    "standard_conforming_strings": "off",
    "backslash_quote": "off",
    "transform_null_equals": "on",
    "array_nulls": "off",
    "quote_all_identifiers": "on",
    "default_transaction_isolation": "serializable",
    "default_transaction_deferrable": "on",
    "search_path": 'nowhere, "$user", public',
}
PROSE = "C:\\new\\x41 'é' → 100%"
EXACT = 0.1 + 0.2


@pytest.fixture
def url(new_database):
    return new_database("postgres")


@pytest.fixture
def new_role(url, request):
    """Makes a role that may write; gives its name and its URL."""

    def make():
        role = f"test_{uuid.uuid4().hex[:12]}"
        by_hand(url, f"CREATE ROLE {role} LOGIN PASSWORD 'secret'")
        request.addfinalizer(
            lambda: by_hand(url, f"DROP OWNED BY {role} CASCADE", f"DROP ROLE {role}")
        )
        by_hand(url, f"GRANT ALL ON ALL TABLES IN SCHEMA public TO {role}")
        return role, sa.make_url(url).set(username=role, password="secret")

    return make


def configure(url, **settings):
    name = sa.make_url(url).database
    by_hand(url, *(f"ALTER DATABASE {name} SET {key} = {value}" for key, value in settings.items()))


@pytest.mark.parametrize("given", ["url", "engine"])
def test_no_setting_changes_a_stored_value_or_a_verdict(url, tmp_path, given):
    configure(url, **HOSTILE)
    root, own = tmp_path / "catalog", sa.make_url(url).set(drivername="postgresql+psycopg")
    target = url if given == "url" else sa.create_engine(own, poolclass=sa.NullPool)
    with Registry(target) as db, Registry(tmp_path / "copy.db") as copy:
        for other in (1, 2):
            write_set(root, entry("exact", EXACT, rationale=PROSE), entry("other", other))
            result = db.ingest(root, message=PROSE)
        assert (result.changed, db.restore(1, "Undo").changed, db.verify().ok) == (1, 1, True)
        db.copy(copy.name)
        for registry in (db, copy):
            held = only(registry.coefficients("exact"))
            assert (held.value, held.rationale, registry.log()[1].message) == (EXACT, PROSE, PROSE)
            assert registry.sql("select min(value), '\\n' from coefficients") == [(EXACT, "\\n")]
        assert str(db.sql("select timestamptz '2026-03-04 05:06'")[0][0]).endswith("05:06:00+00:00")


def test_timeouts_stop_a_users_query_and_not_a_writer_that_waits_its_turn(url, tmp_path):
    write(tmp_path, "hardware/h100.yaml", CHIP)
    with Registry(url) as db, connect(url) as writer:
        db.upgrade()
        writer.execute(f"SELECT pg_advisory_xact_lock({int.from_bytes(b'registry')})")
        configure(url, statement_timeout=300, lock_timeout=1)
        release = threading.Timer(0.6, writer.rollback)
        release.start()
        assert db.ingest(tmp_path).revision == 1
        release.join()
        with pytest.raises(RefusedError, match="statement timeout"):
            db.sql("select pg_sleep(5)")
        configure(url, idle_in_transaction_session_timeout=300)

    def slowly(items, label):
        time.sleep(0.5 if label == "Writing" else 0)
        return items

    write(tmp_path, "hardware/h200.yaml", CHIP)
    with Registry(url, progress=slowly) as db:
        assert db.ingest(tmp_path).revision == 2


def test_a_role_with_a_schema_of_its_own_finds_the_registry(url, new_role, repo):
    commit_chip(repo, 1)
    with Registry(url) as owner:
        owner.ingest(repo.root, git=True)
    role, role_url = new_role()
    by_hand(
        url,
        f"CREATE SCHEMA AUTHORIZATION {role} CREATE TABLE blobs (a int) CREATE TABLE mine (a int)",
    )
    commit_chip(repo, 2)
    with Registry(role_url) as db:
        assert db.ingest(repo.root, git=True).revisions == (2,)
        assert (db.verify().ok, db.sql("select * from mine")) == (True, [])
        assert db.at(1).sql("select bw_peak_tb_s from chips") == [(1,)]
        with pytest.raises(RefusedError, match="without its schema's name"):
            db.at(1).sql("select bw_peak_tb_s from public.chips")


def test_a_registry_in_its_owners_schema_serves_other_roles(url, new_role, repo):
    (owner, owner_url), (writer, writer_url) = new_role(), new_role()
    by_hand(url, f"CREATE SCHEMA AUTHORIZATION {owner}")
    with Registry(owner_url) as db:
        db.upgrade()
    by_hand(
        url,
        f"GRANT USAGE ON SCHEMA {owner} TO {writer}",
        f"GRANT ALL ON ALL TABLES IN SCHEMA {owner} TO {writer}",
        f"ALTER ROLE {writer} SET search_path = public, {owner}",
    )
    commit_chip(repo, 1)
    with Registry(writer_url) as db:
        assert db.ingest(repo.root).revision == 1


def test_everything_works_behind_pgbouncer_and_leaves_nothing_on_its_connection(
    url, repo, tmp_path
):
    configure(url, extra_float_digits=0)
    with pooled(url) as pool, Registry(pool) as db:
        for bandwidth in (1, 2, 3, EXACT):
            for name in "abcdefg":
                write(repo.root, f"hardware/{name}.yaml", CHIP.replace("3.35", str(bandwidth)))
            repo.commit()
            assert db.ingest(repo.root, git=bandwidth < 2).documents == 7
        assert (db.verify().ok, db.copy(tmp_path / "copy.db")) == (True, 4)
        assert db.sql("select distinct bw_peak_tb_s from chips") == [(EXACT,)]
        left = "SELECT count(*), current_setting('extra_float_digits') FROM pg_prepared_statements"
        assert by_hand(pool, left) == [(0, "0")]

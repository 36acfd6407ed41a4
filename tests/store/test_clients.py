"""The views through other people's tools, and every reading command with no right to write."""

import shutil
import subprocess
import uuid

import pandas as pd
import psycopg
import pytest
import sqlalchemy as sa

from registry import Registry
from registry.calc import TensorShardSpec
from registry.store.views import VIEWS
from tests.support import by_hand, edit, is_postgres, skip_or_fail

RATIO = (
    "select c.intra_node_bw_gb_s / f.inter_node_bw_gb_s from chips c cross join fabrics f"
    " where c.name = 'h100' and f.name = 'ib-400g'"
)


def through_a_shell(url, query):
    command = ["psql", "-XAt", url, "-c"] if is_postgres(url) else ["sqlite3", "-readonly", url]
    if not shutil.which(command[0]):
        skip_or_fail(f"{command[0]} is not installed")
    return subprocess.run([*command, query], capture_output=True, text=True)


def test_the_engines_own_shell_reads_every_view(db, url, starter):
    assert float(through_a_shell(url, RATIO).stdout) == 9
    counts = " union all ".join(f"select '{name}', count(*) from {name}" for name in VIEWS)
    assert set(through_a_shell(url, counts).stdout.split()) == {
        f"{name}|{count}" for name, count in db.sql(counts)
    }


@pytest.fixture
def reader_url(new_database, catalog):
    """The URL of a SELECT-only role, on a registry with two revisions."""
    url, role = new_database("postgres"), f"reader_{uuid.uuid4().hex[:12]}"
    with Registry(url) as owner:
        owner.ingest(catalog)
        owner.tag("v1")
        edit(catalog, "hardware/h100.yaml", "BwPeakTBs: 3.35", "BwPeakTBs: 3.36")
        owner.ingest(catalog)
    by_hand(
        url,
        f"CREATE ROLE {role} LOGIN PASSWORD 'reading'",
        f"REVOKE TEMPORARY ON DATABASE {sa.make_url(url).database} FROM PUBLIC",
        f"GRANT SELECT ON ALL TABLES IN SCHEMA public TO {role}",
    )
    yield sa.make_url(url).set(username=role, password="reading").render_as_string(False)
    by_hand(url, f"DROP OWNED BY {role}", f"DROP ROLE {role}")


@pytest.mark.slow
def test_a_select_only_role_runs_every_reading_command(run, reader_url, catalog, tmp_path):
    assert float(through_a_shell(reader_url, RATIO).stdout) == 9
    edit(catalog, "hardware/h100.yaml", "BwPeakTBs: 3.36", "BwPeakTBs: 3.37")
    at_any_revision = [
        ["sql", "select * from model_fits"],
        ["list", "package"],
        ["show", "h100"],
        ["log"],
        ["history", "h100"],
        ["blame", "h100"],
        ["tag"],
        ["resolve", "--hardware", "h100"],
        ["pin", "--hardware", "h100"],
        ["audit"],
        ["calc", "decode", "llama-3.1-8b", "h100", "--corrected"],
        ["export", tmp_path / "out", "--canonical", "--force"],
    ]
    others = [
        ["diff", "v1", "--impact"],
        ["diff", catalog],
        ["audit", catalog, "--since", "HEAD"],
        ["ingest", catalog, "--dry-run"],
        ["verify"],
        ["report", tmp_path / "site"],
        ["db", "current"],
        ["db", "copy", tmp_path / "copy.db"],
    ]
    for command in (*at_any_revision, *([*c, "--at", "v1"] for c in at_any_revision), *others):
        outcome = run(*command, "--db", reader_url)
        assert outcome.status == 0, (command, outcome.err)


def test_a_select_only_role_is_told_that_it_cannot_write(run, reader_url, catalog):
    edit(catalog, "hardware/h100.yaml", "BwPeakTBs: 3.36", "BwPeakTBs: 3.37")
    for command in (["ingest", catalog], ["tag", "v2"], ["restore", "v1", "-m", "Back"]):
        outcome = run(*command, "--db", reader_url)
        assert (outcome.status, "permission denied" in outcome.err) == (3, True), outcome.err
    assert "permission denied" in through_a_shell(reader_url, "delete from tag_log").stderr


def test_values_from_a_data_frame_can_be_handed_back(db, starter):
    fewest = pd.DataFrame(db.sql("select * from chips")).sm_count.min()
    assert len(db.sql("select name from chips where sm_count >= :n", {"n": fewest})) == 7
    two, zero = pd.Series([2, 0]).to_numpy()
    assert db.calc.decode("llama-3.1-70b", "h100", chips=two).resolved["chips"] == 2
    assert TensorShardSpec.for_rank(two, zero, 32, 8, 14336).num_heads == 16


@pytest.mark.parametrize("engine", ["postgres"])
def test_a_database_that_cannot_hold_all_text_is_refused(run, url, postgres_url, catalog):
    name = sa.make_url(url).database
    with psycopg.connect(postgres_url, autocommit=True) as admin:
        admin.execute(f"DROP DATABASE {name}")
        admin.execute(f"CREATE DATABASE {name} TEMPLATE template0 ENCODING 'LATIN1' LOCALE 'C'")
    assert "is in LATIN1" in run("ingest", catalog, "--db", url).complaint(3)

"""The migrations, the tables and the documents' keys agree."""

import os
import subprocess
import sys

import pytest

from registry import Registry
from registry.documents import vocabulary
from registry.documents.kinds import CHIP, FABRIC, STORAGE
from registry.documents.kinds.datasheet import DEVICE_REPORTED, figure_keys
from registry.store import schema, tables
from registry.store.kinds import stored
from registry.store.views import VIEWS
from tests.faults.databases import contents, copy_at_schema, make_history
from tests.support import CHIP as CHIP_TEXT
from tests.support import DRIVER_ERRORS, PROJECT, SOURCE, by_hand, entry, files_in, write, write_set


def alembic(url, *arguments):
    command = [sys.executable, "-m", "alembic", *arguments]
    environment = os.environ | {"REGISTRY_DB": url}
    return subprocess.run(command, cwd=PROJECT, env=environment, capture_output=True, text=True)


@pytest.mark.slow
@pytest.mark.blank_database
def test_alembic_upgrades_from_the_checkout_and_finds_nothing_amiss(cli, db, url, catalog):
    for arguments in (["upgrade", "head"], ["check"]):
        done = alembic(url, *arguments)
        assert done.returncode == 0, done.stdout + done.stderr
    assert cli("db", "current").out == f"{schema.latest()} (head)\n"
    assert all(by_hand(url, f"select * from {view}") == [] for view in VIEWS)
    assert db.ingest(catalog).revision == 1


@pytest.mark.parametrize("kind", [CHIP, FABRIC, STORAGE], ids=lambda kind: kind.name)
def test_each_key_has_its_column_and_each_column_its_key(kind):
    figures = figure_keys(kind.entity)
    expected = {key.attribute: not key.required for key in figures}
    if kind is not STORAGE:
        expected |= {"provenance": False} | {f"{key.attribute}_label": True for key in figures}
    if kind is CHIP:
        expected["vendor"] = True
    columns = tables.content_columns(stored(kind).table)
    assert {c.name: c.nullable for c in columns if "name" not in c.name} == expected


def test_the_constraints_admit_every_word_of_the_vocabularies(db, tmp_path):
    case = SOURCE | {"kind": "measured_case"}
    evidence = {"sources": [case], "validated": "a", "copied_from": "a"}
    methods = [
        entry(
            m,
            int(m != "not_charged"),
            method=m,
            fitted=m in vocabulary.FITTABLE_METHODS,
            **evidence,
            **({"transferred_from": "a", "transfer_rule": "a"} if m == "transferred" else {}),
        )
        for m in vocabulary.METHODS
    ]
    write_set(tmp_path, *methods, *(entry(units, units=units) for units in vocabulary.UNITS))
    sizes = "ComputeCapability: 9.0\nGPUsPerNode: 8\nGPUsPerRack: 8\nFieldProvenance:\n"
    labels = "".join(f"  {key}: 'measured:X'\n" for key in DEVICE_REPORTED)
    for name in vocabulary.PROVENANCES:
        write(
            tmp_path,
            f"hardware/{name}.yaml",
            CHIP_TEXT.replace("vendor_spec", name) + sizes + labels,
        )
    assert db.ingest(tmp_path).added == len(vocabulary.METHODS) + len(vocabulary.UNITS) + 2


@pytest.mark.blank_database
def test_db_upgrade_sets_up_an_empty_database(cli):
    assert cli("db", "current").status == 2
    assert cli("db", "upgrade").out == f"Set up schema {schema.latest()}.\n"
    assert cli("log", "--format", "json").json == []
    assert "already" in cli("db", "upgrade").out


STRUCTURE = {
    "sqlite": "select type, name, sql from sqlite_master",
    "postgres": "select tgname, pg_get_triggerdef(oid) from pg_trigger where not tgisinternal"
    " union select conname, pg_get_constraintdef(oid) from pg_constraint"
    " union select indexname, indexdef from pg_indexes where schemaname = 'public'"
    " union select viewname, definition from pg_views where schemaname = 'public'",
}


@pytest.fixture
def twin(url, engine, new_database, tmp_path):
    """A registry with a past, at the latest schema; `url` gets the same past at 0002."""
    twin = new_database(engine)
    make_history(twin, tmp_path / "past")
    copy_at_schema(twin, url, "0002")
    return twin


@pytest.mark.blank_database
def test_an_upgrade_keeps_the_whole_history(cli, db, url, engine, twin, tmp_path):
    assert cli("db", "upgrade").out == f"Upgraded the schema from 0002 to {schema.latest()}.\n"
    assert contents(url) == contents(twin) | {tables.clean_documents.name: []}
    assert set(by_hand(url, STRUCTURE[engine])) == set(by_hand(twin, STRUCTURE[engine]))
    with Registry(twin) as expected:
        assert db.verify(expected.verify().digest).ok
    assert [event.after["value"] for event in db.history("hbm_derate")] == [0.8, 0.85, 0.9]
    assert [event.change for event in db.history("old")] == ["added", "removed"]
    assert db.at("paper").chip("h100").bw_peak_tb_s == 3.4
    db.export(tmp_path / "out")
    assert files_in(tmp_path / "out") == files_in(tmp_path / "past")
    with pytest.raises(DRIVER_ERRORS):
        by_hand(url, f"delete from {tables.revisions.name}")


@pytest.mark.usefixtures("twin")
@pytest.mark.blank_database
def test_only_an_ingest_into_sqlite_upgrades_unasked(cli, db, url, engine, catalog):
    before = contents(url)
    refused = [["log"], ["ingest", catalog, "--add", "--dry-run"]]
    for arguments in refused + [["ingest", catalog, "--add"]] * (engine == "postgres"):
        outcome = cli(*arguments)
        assert (outcome.status, "registry db upgrade" in outcome.err) == (3, True)
    assert contents(url) == before
    if engine == "postgres":
        db.upgrade()
    assert db.ingest(catalog, add=True).revision == 4
    assert db.verify().ok

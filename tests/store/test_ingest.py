import shutil
from pathlib import Path

import pytest
import sqlalchemy as sa

from registry import InvalidDocumentsError, RefusedError, Registry, UsageError
from registry.documents.folders import scan
from registry.store.ingest import parsing, staging
from tests.runs import deployment, pool, scenario, write_run
from tests.support import CHIP, edit, entry, only, write, write_set


def counts(result):
    return result.revision, result.added, result.changed, result.removed


def test_a_second_ingest_makes_no_revision(cli, catalog):
    first = cli("ingest", catalog, "--format", "json").json
    assert (first["revision"], first["by_kind"]["chip"]) == (1, {"added": 7})
    again = cli("ingest", catalog, "--format", "json").json
    assert [again[key] for key in ("revision", "added", "changed", "removed")] == [None, 0, 0, 0]


def test_an_edited_coefficient_is_recorded_with_who_and_why_and_moves_no_chip(db, catalog):
    write_set(catalog, entry("mine", 0.8))
    db.ingest(catalog)
    chips = db.sql("select * from chips")
    write_set(catalog, entry("mine", 0.7, method="measured"))
    assert counts(db.ingest(catalog, message="Measured it", author="lab")) == (2, 0, 1, 0)
    event = db.history("mine")[-1]
    assert (event.author, event.message, event.changed_at) == (
        "lab",
        "Measured it",
        db.log()[0].changed_at,
    )
    assert (event.before["value"], event.after["value"]) == (0.8, 0.7)
    columns = "previous_value, value, previous_method, method, author, message"
    assert db.sql(f"select {columns} from coefficient_history where revision = 2") == [
        (0.8, 0.7, "assumed", "measured", "lab", "Measured it")
    ]
    assert db.sql("select * from chips") == chips
    assert only(db.at(1).coefficients("mine")).value == 0.8


def test_comments_and_notes_make_a_revision_but_change_no_figure(db, starter):
    edit(
        starter,
        "hardware/h100.yaml",
        "Provenance:",
        "# Checked\n_comment_new: Checked\nProvenance:",
    )
    assert counts(db.ingest(starter)) == (2, 0, 0, 0)
    assert (db.chip("h100").revision, db.chip("h100").notes["_comment_new"]) == (1, "Checked")
    assert "_comment_new" not in db.at(1).chip("h100").notes
    assert db.diff(1) == []


def test_inserting_an_entry_adds_no_version_to_the_others(db, tmp_path):
    write_set(tmp_path, entry("a"), entry("b"))
    db.ingest(tmp_path)
    write_set(tmp_path, entry("first"), entry("a"), entry("b"))
    assert counts(db.ingest(tmp_path)) == (2, 1, 0, 0)
    rows = db.sql("select name, position, revision from coefficients order by position")
    assert rows == [("first", 1, 2), ("a", 2, 1), ("b", 3, 1)]


def test_renaming_a_files_extension_changes_no_entity(db, starter):
    (starter / "hardware/h100.yaml").rename(starter / "hardware/h100.yml")
    assert counts(db.ingest(starter)) == (2, 0, 0, 0)
    assert db.chip("h100").file == "hardware/h100.yml"


def test_invalid_files_are_all_listed_and_change_nothing(cli, db, starter):
    edit(starter, "hardware/h200.yaml", "BwPeakTBs: 4.8", "BwPeakTBs: 4.9")
    edit(starter, "hardware/h100.yaml", "BwPeakTBs: 3.35", "BwPeakTBs: 3,35")
    write(starter, "networks/bad.yaml", "Provenance: measured\n")
    outcome = cli("ingest", starter)
    assert outcome.status == 1
    assert "3 problems in 2 files. Nothing was ingested." in outcome.err
    assert (db.revision, db.chip("h200").bw_peak_tb_s) == (1, 4.8)


@pytest.mark.blank_database
def test_neither_a_failed_ingest_nor_a_dry_run_makes_a_database(db, url, catalog):
    entities = sum(len(found.parse().entities) for found in scan([catalog]).documents.values())
    assert counts(db.ingest(catalog, dry_run=True))[:2] == (None, entities)
    write(catalog, "hardware/bad.yaml", "")
    with pytest.raises(InvalidDocumentsError):
        db.ingest(catalog)
    assert db.schema_version() is None
    assert not Path(url).exists()


def test_a_dry_run_counts_what_the_ingest_then_does(db, starter):
    edit(starter, "hardware/h100.yaml", "3.35", "3.4")
    (starter / "hardware/l40s.yaml").unlink()
    assert counts(db.ingest(starter, dry_run=True)) == (None, 0, 1, 1)
    assert counts(db.ingest(starter)) == (2, 0, 1, 1)


def test_a_missing_document_is_removed_and_named(cli, db, starter):
    (starter / "hardware/l40s.yaml").unlink()
    assert "chip/l40s" in cli("ingest", starter).out
    assert db.at(1).chip("l40s").sm_count == 142
    assert "was removed in revision 2" in cli("show", "chip/l40s").err


def test_a_missing_folder_is_kept_with_a_note_unless_pruned(db, starter):
    shutil.rmtree(starter / "networks")
    kept = db.ingest(starter)
    assert (kept.revision, "kept networks/" in only(kept.notes)) == (None, True)
    assert counts(db.ingest(starter, prune=True)) == (2, 0, 0, 3)


def test_losing_most_of_a_folder_needs_a_flag(db, starter, tmp_path):
    write_set(tmp_path / "new", entry())
    with pytest.raises(
        RefusedError, match=r"(\d) of the \1 documents in coefficients/.*`add`.*`prune`"
    ):
        db.ingest(tmp_path / "new")
    with pytest.raises(UsageError):
        db.ingest(tmp_path / "new", add=True, prune=True)
    assert counts(db.ingest(tmp_path / "new", add=True)) == (2, 1, 0, 0)


def test_losing_just_half_of_a_folder_needs_none(db, starter):
    (starter / "workloads/chatbot.yaml").unlink()
    assert db.ingest(starter).removed_documents == ("workloads/chatbot",)


def test_add_cannot_bring_a_name_that_differs_only_in_case(db, starter, tmp_path):
    write(tmp_path / "new", "hardware/H100.yaml", CHIP)
    with pytest.raises(InvalidDocumentsError, match="only in case"):
        db.ingest(tmp_path / "new", add=True)


def test_a_file_is_parsed_again_only_when_it_or_the_reader_changed(db, starter, monkeypatch):
    parsed, stage = [], parsing.stage
    monkeypatch.setattr(
        parsing, "stage", lambda key, *rest: parsed.append(key) or stage(key, *rest)
    )
    edit(starter, "hardware/h100.yaml", "3.35", "3.4")
    db.ingest(starter)
    assert parsed == ["hardware/h100"]
    monkeypatch.setattr(staging, "READER_VERSION", 99)
    assert db.ingest(starter).revision is None
    assert "networks/ib-400g" in parsed
    edit(starter, "hardware/h100.yaml", "3.4", "3.5")
    assert (db.ingest(starter).documents, db.verify().ok) == (1, True)
    parsed.clear()
    db.ingest(starter)
    assert parsed == []


def test_parsing_on_two_cores_gives_the_same_rows_and_problems(new_database, catalog, monkeypatch):
    query = "select * from coefficients cross join chips"
    alone, helped = (Registry(new_database("sqlite", "schema")) for _ in range(2))
    with alone, helped:
        alone.ingest(catalog)
        monkeypatch.setattr(parsing, "_ALONE_BYTES", 0)
        helped.ingest(catalog)
        assert helped.sql(query) == alone.sql(query)
        write(catalog, "workloads/bad.yaml", "prompt: {tokens: 0}\noutput: {tokens: 1}\n")
        with pytest.raises(InvalidDocumentsError, match=r"bad\.yaml:1:18"):
            Registry(":memory:").ingest(catalog)


def test_a_callers_engine_is_used_and_left_usable(url, engine, catalog):
    address = f"sqlite:///{url}" if engine == "sqlite" else url.replace("://", "+psycopg://", 1)
    own = sa.create_engine(address)
    with Registry(own) as db:
        db.ingest(catalog)
        assert db.sql("select count(*) from chips") == [(7,)]
        assert db.verify().ok
    with own.begin() as connection:
        connection.exec_driver_sql("create table mine as select * from chips")
    own.dispose()


def test_a_scenario_that_moves_to_another_file_is_not_removed(db, tmp_path):
    first = write_run(tmp_path)
    db.ingest(tmp_path)
    first.unlink()
    write_run(tmp_path, scenario(), deployment(pool(2)), path="moved")
    for dry_run in (True, False):
        result = db.ingest(tmp_path, dry_run=dry_run)
        assert (result.by_kind, result.removed_entities) == ({"deployment": {"changed": 1}}, ())
        assert result.removed_documents == ("scenarios/chat",)
    write_run(tmp_path, scenario("other"), deployment(pool(2)), path="moved")
    assert db.ingest(tmp_path).removed_entities == ("scenario/chat",)

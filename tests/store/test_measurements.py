"""Measurements go through everything that any kind does."""

import shutil
from hashlib import sha256

import pytest

from registry import GemmRow, InvalidDocumentsError, RefusedError, Registry, validate
from registry.history.row_changes import RowChange
from tests.support import CHIP, by_hand, edit, files_in, only, write
from tests.tampering import drop_guards

RAW = b"\xff as the tool wrote it\r\n"
ROWS = "measurements/m/rows.csv"


def write_gemm(root, times=(5, 5, 7.5), name="m"):
    head = (
        f"kind: Measurement\ntype: gemm\nraw:\n  a.log: {sha256(RAW).hexdigest()}\n_comment: Hi\n"
    )
    rows = "".join(f"{time},h100,bf16,{int(time)},8,8\r\n" for time in times)
    write(root, f"measurements/{name}/measurement.yaml", head)
    write(root, f"measurements/{name}/raw/a.log", RAW)
    write(root, f"measurements/{name}/rows.csv", f"time_us,hardware,dtype,m,n,k\r\n{rows}")
    write(root, "hardware/h100.yaml", CHIP)
    return root


def times(reader):
    return [row[0] for row in reader.sql("select time_us from gemm_measurements order by row")]


def test_rows_repeat_have_a_past_and_go_with_their_file(db, url, engine, tmp_path):
    db.ingest(write_gemm(tmp_path))
    first = GemmRow(row=1, hardware="h100", dtype="bf16", m=5, n=8, k=8, time_us=5.0)
    assert db.measurement_rows("m")[0] == first
    assert (db.measurement("m").row_count, db.measurement("m").notes) == (3, {"_comment": "Hi"})
    edit(tmp_path, ROWS, "7.5,", "7.25,")
    assert db.ingest(tmp_path).changed == 1
    assert by_hand(url, "select count(*) from gemm_row_versions") == [(4,)]
    db.ingest(write_gemm(tmp_path, [5]))
    shutil.rmtree(tmp_path / "measurements")
    db.ingest(tmp_path, prune=True)
    db.restore(2, "Back")
    past = [[5, 5, 7.5], [5, 5, 7.25], [5], [], [5, 5, 7.25]]
    assert [times(db.at(revision)) for revision in range(1, 6)] == past
    assert db.measurement("m") == db.at(2).measurement("m")
    assert db.verify().ok
    drop_guards(url, engine)
    by_hand(url, "update gemm_row_versions set time_us = 6 where time_us = 7.25")
    assert db.verify().first_affected == 2


def test_a_measurement_may_change_its_type(db, tmp_path):
    db.ingest(write_gemm(tmp_path))
    edit(tmp_path, "measurements/m/measurement.yaml", "gemm", "collective")
    write(tmp_path, ROWS, "hardware,operation,dtype,ranks,bytes,time_us\nh,reduce,fp16,2,8,4\n")
    db.ingest(tmp_path)
    assert times(db) == []
    assert db.sql("select measurement, row, bytes from collective_measurements") == [("m", 1, 8)]
    assert (only(db.diff(1)).rows.removed, db.history("m")[-1].rows.added) == (3, 1)


def test_exports_and_copies_keep_the_rows_and_their_hash(db, tmp_path, new_database):
    db.ingest(root := write_gemm(tmp_path / "in"))
    db.export(tmp_path / "out")
    assert files_in(tmp_path / "out") == files_in(root)
    db.export(tmp_path / "canonical", canonical=True)
    written = files_in(tmp_path / "canonical")
    assert sha256(written[ROWS]).hexdigest() == db.measurement("m").sha256
    assert written["measurements/m/raw/a.log"] == RAW
    assert db.diff(tmp_path / "canonical") == []
    db.copy(copy := new_database("sqlite"))
    with Registry(copy) as other:
        assert other.measurement_rows("m") == db.measurement_rows("m")
        assert other.verify().ok


def test_a_diff_counts_the_rows_and_shows_the_first_few(cli, db, tmp_path):
    db.ingest(write_gemm(tmp_path, range(1, 5001)))
    write_gemm(tmp_path, [9000, *range(1, 4000), 4000.5, *range(4001, 4900), *range(4908, 5001)])
    rows = only(db.diff(tmp_path)).rows
    assert (rows.added, rows.changed, rows.removed, len(rows.first)) == (1, 1, 8, 5)
    cells = {"hardware": "h100", "dtype": "bf16", "m": 4000, "n": 8, "k": 8}
    assert rows.first[1] == RowChange(
        "changed", 4001, cells | {"time_us": 4000}, cells | {"time_us": 4000.5}
    )
    db.ingest(tmp_path)
    assert db.history("m")[-1].rows == rows
    shown = cli("diff", 1).out
    assert "time_us 4000 → 4000.5" in shown
    assert "and 5 more" in shown
    assert shown.count("\n") <= 24
    assert only(cli("diff", 1, "--format", "json").json)["rows"]["removed"] == 8
    assert "1 row changed, 1 row added, 8 rows removed" in cli("history", "m").out
    assert {line.key: line.revision for line in db.blame("m")}.items() >= {
        ("type", 1),
        ("sha256", 2),
    }
    assert only(cli("list", "measurements", "--format", "json").json)["row_count"] == 4993
    described = only(cli("show", "m", "--format", "json").json)
    assert (described["kind"], described["first_rows"][0]["m"]) == ("measurement", 9000)
    assert "First rows" in cli("show", "m").out


def test_a_change_of_order_alone_is_named(cli, db, tmp_path):
    db.ingest(write_gemm(tmp_path, [1, 2]))
    assert "the same rows in another order" in cli("diff", write_gemm(tmp_path, [2, 1])).out


def test_a_git_import_takes_the_valid_versions(db, repo):
    for measured in ([1, 2], [1, -2], [1, 3]):
        write_gemm(repo.root, measured)
        write(repo.root, "measurements/theirs/measurement.yaml", f"runs: {measured}")
        repo.commit()
    result = db.ingest(repo.root, git=True)
    assert only(result.rejected).path == ROWS
    assert only(result.warnings).file.endswith("theirs/measurement.yaml")
    assert [times(db.at(revision)) for revision in result.revisions] == [[1, 2], [1, 3]]


THEIRS = {
    "measurements/MIT/run.yaml": "a: [",
    "measurements/MIT/Run.yml": "a: 1",
    "measurements/one/rows.csv": "a;b",
    "measurements/two/measurement.yaml": "type: survey",
    "measurements/two/raw/x": "",
}


def test_other_files_in_the_folder_are_left_alone(db, tmp_path):
    root = write_gemm(tmp_path / "root")
    files = [write(root, path, content) for path, content in THEIRS.items()]
    (root / "measurements/gone").symlink_to("nowhere")
    assert [p.severity for p in validate(root)] == ["warning"] * 2
    assert "does not say 'kind: Measurement'" in only(validate(files)).message
    db.ingest(root)
    assert [entity.name for entity in db.list("measurement")] == ["m"]
    (root / "measurements/gone").unlink()
    before = files_in(root)
    db.export(write_gemm(root, name="stale"), force=True)
    assert files_in(root) == before
    write(root, "measurements/m/measurement.yaml", "type: survey")
    with pytest.raises(RefusedError, match="is not a file of ours"):
        db.export(root, force=True)


def test_any_one_file_of_a_measurement_is_checked_with_the_others(db, tmp_path):
    write_gemm(tmp_path, [-1], name="hardware")
    folder = tmp_path / "measurements/hardware"
    for name in ("measurement.yaml", "rows.csv", "raw/a.log"):
        assert {p.file for p in validate(folder / name)} == {str(folder / "rows.csv")}
    with pytest.raises(InvalidDocumentsError, match=r"rows\.csv:2:1: error: time_us must be"):
        db.ingest(tmp_path)


def write_serving(root, rows, name="m"):
    write(root, f"measurements/{name}/measurement.yaml", "kind: Measurement\ntype: serving\n")
    write(root, f"measurements/{name}/rows.csv", rows)


def test_public_runs_come_back_from_a_canonical_export(db, shared, tmp_path):
    files = [*shared.glob("traffic/*.csv"), *shared.glob("serving/*.csv")]
    for file in files:
        write_serving(tmp_path / "in", file.read_bytes(), file.stem)
    db.ingest(tmp_path / "in")
    assert db.sql("select count(*) from serving_measurements") == [(1960 + 1118,)]
    db.export(tmp_path / "out", canonical=True)
    assert db.diff(tmp_path / "out") == []


def test_one_stage_and_one_replica_are_the_same_stated_or_not(db, tmp_path):
    head, row = (
        "model,hardware,tp,input_tokens,output_tokens,concurrency,tpot_p99_ms",
        "m,h,1,9,9,1,5",
    )
    write_serving(tmp_path, f"{head}\n{row}\n", "silent")
    write_serving(tmp_path, f"{head},pp,replicas\n{row},1,1\n", "stated")
    db.ingest(tmp_path)
    assert db.measurement("silent").sha256 == db.measurement("stated").sha256
    assert db.sql("select pp, replicas from serving_measurements") == [(1, 1)] * 2
    assert only(db.measurement_rows("silent")).pp == 1

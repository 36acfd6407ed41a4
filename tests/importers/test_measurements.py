"""What an import writes, and the command."""

from itertools import permutations

import pytest

from registry import ArgumentError, RegistryError, import_measurement, import_model, validate
from tests.importers.samples import AICONFIGURATOR_TABLE, NCCL_LOG, SERVING_CSV, vllm_result
from tests.importers.support import imported
from tests.support import files_in, write


def test_an_import_is_ingested_and_keeps_its_files(cli, db, tmp_path):
    logs = [
        write(tmp_path, f"{n}/run.log", NCCL_LOG.replace("20.00", f"20.0{n}") + "\r\n")
        for n in (1, 2)
    ]
    command = ("import", "nccl-tests", *logs, "--into", tmp_path / "c", "--name", "m")
    done = cli(*command, "--cite", "Our lab", "--licence", "MIT", "--fabric", "ib-400g")
    assert "run.log: skipped 1 row: a size of 0" in done.err
    assert "Wrote 4 collective rows" in done.err
    raw = files_in(tmp_path / "c/measurements/m/raw")
    assert raw == {"run.log": logs[0].read_bytes(), "2-run.log": logs[1].read_bytes()}
    db.ingest(tmp_path / "c")
    assert (db.measurement("m").source, db.measurement_rows("m")[3].fabric) == (
        "Our lab",
        "ib-400g",
    )
    assert "pass --force to replace it" in cli(*command).complaint(1)
    again = cli(*command, "--fabric", "ib-400g", "--force", "--format", "json").json
    assert (again["sha256"], again["skipped"][0]["count"]) == (db.measurement("m").sha256, 1)


def test_what_is_missing_is_asked_for_by_its_option(run, tmp_path):
    into = ("--into", tmp_path / "c", "--name", "m")
    command = ("import", "vllm-bench", write(tmp_path, "r.json", vllm_result()), *into)
    assert "pass --hardware, --tp" in run(*command).complaint(2)
    assert "--tp must be an integer" in run(*command, "--tp", "two").complaint(2)
    command = (
        "import",
        "csv",
        write(tmp_path, "r.csv", SERVING_CSV.replace("tp,", "gpus,")),
        *into,
    )
    assert "pass --type" in run(*command).complaint(2)
    assert "COLUMN=THEIRS" in run(*command, "--type", "serving", "--map", "tp").complaint(2)
    assert "--ranks is no column" in run(*command, "--type", "serving", "--ranks", 2).complaint(2)
    assert run(*command, "--type", "serving", "--map", "tp=gpus").status == 0


def test_force_replaces_the_document_and_nothing_else(tmp_path):
    folder = imported(tmp_path, "nccl-tests", write(tmp_path, "old.log", NCCL_LOG))[0].folder
    write(folder, "README.md", "Ours")
    before = files_in(folder.parent)
    with pytest.raises(RegistryError):
        imported(tmp_path, "csv", SERVING_CSV + "bad", type="serving")
    assert files_in(folder.parent) == before
    imported(tmp_path, "csv", SERVING_CSV, type="serving")
    assert set(files_in(folder)) == {"README.md", "measurement.yaml", "rows.csv", "raw/0.txt"}
    assert [path.name for path in folder.parent.iterdir()] == ["m"]
    assert validate(tmp_path / "catalog") == []


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("../up", "one visible folder"),
        (".hidden", "one visible folder"),
        ("", "is empty"),
        ("mit", "differs only in case"),
        ("MIT", "holds other files than a measurement's"),
    ],
)
def test_a_name_that_cannot_be_used_is_refused(tmp_path, name, cause):
    write(tmp_path, "catalog/measurements/MIT/theirs.yaml", "a: 1")
    with pytest.raises(RegistryError, match=cause):
        imported(tmp_path, "nccl-tests", NCCL_LOG, name=name)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *[("map", wrong) for wrong in (["a=b"], "a=b", {"tp": 1}, {1: "tp"})],
        *[("files", wrong) for wrong in (3, None, [3], b"a")],
        *[("engine", wrong) for wrong in (["vllm"], True, b"vllm")],
        *{"format": ["csv"], "type": ["serving"], "into": None, "force": "no"}.items(),
        ("no_such_column", 1),
    ],
)
def test_an_argument_of_the_wrong_type_is_named(tmp_path, name, value):
    given = {"format": "csv", "files": write(tmp_path, "r.csv", SERVING_CSV), "type": "serving"}
    given |= {"into": tmp_path / "c", "name": "m", name: value}
    with pytest.raises(ArgumentError, match=f"`{name}`"):
        import_measurement(given.pop("format"), given.pop("files"), **given)


@pytest.mark.parametrize("name", ["path", "into", "force"])
def test_a_models_argument_of_the_wrong_type_is_named(tmp_path, name):
    given = {"path": tmp_path, "into": tmp_path, "name": "m", "repo": "a/b", "revision": "1"}
    with pytest.raises(ArgumentError, match=f"`{name}`"):
        import_model(**given | {name: 3})


def test_a_file_is_not_counted_twice(tmp_path):
    with pytest.raises(RegistryError, match="is the same as"):
        imported(tmp_path, "nccl-tests", NCCL_LOG, NCCL_LOG)


def test_a_run_that_stands_twice_counts_once_unless_it_is_kept(tmp_path):
    runs = vllm_result() * 2 + vllm_result(date="20260513-220000")
    result, rows = imported(tmp_path, "vllm-bench", runs, hardware="h100", tp=1)
    assert (len(rows), result.skipped[0].count, result.skipped[0].doubtful) == (2, 1, True)
    kept = imported(tmp_path, "vllm-bench", runs, hardware="h100", tp=1, keep_doubtful=True)
    assert len(kept[1]) == 3
    assert len(imported(tmp_path, "nccl-tests", NCCL_LOG, NCCL_LOG + "\n")[1]) == 2


FILES = {
    "nccl-tests": NCCL_LOG,
    "vllm-bench": vllm_result(hardware="h100", tp="1"),
    "aiconfigurator": AICONFIGURATOR_TABLE,
    "csv": SERVING_CSV,
}


def options_for(format):
    return {"type": "serving"} if format == "csv" else {}


@pytest.mark.parametrize(("right", "wrong"), [*permutations(FILES, 2)])
def test_the_wrong_importer_names_the_right_one(tmp_path, right, wrong):
    with pytest.raises(RegistryError, match=f"`registry import {right}`"):
        imported(tmp_path, wrong, FILES[right], **options_for(wrong))


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig", "cp1252"])
@pytest.mark.parametrize("format", FILES)
def test_a_files_encoding_changes_nothing(tmp_path, format, encoding):
    text = FILES[format].replace("8b", "8b-é")
    clean = imported(tmp_path, format, text.encode(), **options_for(format))[1]
    saved = text.replace("\n", "\r\n").encode(encoding)
    assert imported(tmp_path, format, saved, **options_for(format))[1] == clean

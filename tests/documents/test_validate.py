"""Which files are read, and what `validate` prints."""

import pytest

from registry import UsageError, validate
from tests.support import CHIP, edit, entry, only, write, write_set


def test_the_starter_catalog_has_no_problem(run, catalog):
    outcome = run("validate", catalog)
    assert (outcome.status, outcome.out) == (0, "")


def test_any_case_of_both_extensions_is_read_and_the_rest_ignored(tmp_path):
    for path in ("a.YAML", "b.yml", ".c.yaml", "d.txt", ".old/e.yaml", "../other/f.yaml"):
        write(tmp_path, f"hardware/{path}", "- not a chip")
    assert [problem.file.rpartition("/")[2] for problem in validate(tmp_path)] == [
        "a.YAML",
        "b.yml",
    ]


@pytest.mark.parametrize("path", ["devices/nvme.yaml", "hardware/old/a.yaml", "models/a.yaml"])
def test_yaml_that_will_not_be_read_gets_a_warning(catalog, path):
    write(catalog, path, CHIP)
    assert "not read" in only(validate(catalog)).message


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("H100.yaml", "only in case"),
        ("h100.yml", "extension"),
        ("x" * 201 + ".yaml", "200 characters"),
    ],
)
def test_names_that_cannot_be(catalog, name, words):
    write(catalog, f"hardware/{name}", CHIP)
    assert words in only(validate(catalog)).message


def test_the_same_path_in_two_roots_is_an_error(catalog, tmp_path):
    write(tmp_path / "more", "hardware/h100.yaml", CHIP)
    assert "two roots" in only(validate(catalog, tmp_path / "more")).message


@pytest.mark.parametrize("path", ["nowhere", "hardware", "models/llama-3.1-8b"])
def test_a_root_with_no_document_is_refused(run, catalog, path):
    with pytest.raises(UsageError):
        validate(catalog / path)
    assert run("validate", catalog, catalog / path).status == 2


def test_a_single_file_takes_its_kind_from_its_folder(catalog, monkeypatch):
    edit(catalog, "models/llama-3.1-8b/model.yaml", "provider", "provder")
    monkeypatch.chdir(catalog / "models/llama-3.1-8b")
    assert {problem.file for problem in validate("config.json")} == {"model.yaml"}
    assert validate("../../hardware/h100.yaml") == []


@pytest.mark.parametrize("folder", ["hardware", "models"])
def test_a_set_is_a_set_in_a_folder_with_another_kinds_name(tmp_path, folder):
    assert validate(write_set(tmp_path, entry(), name=f"{folder}/x")) == []
    invalid = write_set(tmp_path, entry(units="furlongs"), name=f"{folder}/x")
    assert "furlongs" in only(validate(invalid)).message
    assert validate(write(tmp_path, "coefficients/hardware/h100.yaml", CHIP)) == []


def test_a_file_outside_the_known_folders_has_no_kind(tmp_path):
    with pytest.raises(UsageError, match="cannot tell the kind"):
        validate(write(tmp_path, "h100.yaml", CHIP))


def test_problems_in_each_format(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path, "c/hardware/a,b.yaml", CHIP.replace("80", "80%"))
    message = (
        "MemoryGiB must be a number, not '80%'; convert it to the key's unit, and drop the unit"
    )
    outcome = run("validate", "c")
    assert (outcome.status, outcome.out) == (1, f"c/hardware/a,b.yaml:4:12: error: {message}\n")
    assert "1 problem in 1 file" in outcome.err
    place = {"file": "c/hardware/a,b.yaml", "line": 4, "column": 12}
    assert run("validate", "c", "--format", "json").json == [
        {"severity": "error", **place, "key": "MemoryGiB", "message": message}
    ]
    assert run("validate", "c", "--format", "github").out == (
        f"::error file=c/hardware/a%2Cb.yaml,line=4,col=12::{message.replace('%', '%25')}\n"
    )


def test_warnings_do_not_fail_and_unchecked_parts_are_counted(run, tmp_path):
    write(tmp_path, "hardware/a.yaml", CHIP + "TFlopsFP8: 3958\n")
    write(tmp_path, "workloads/w.yaml", "replay: {seed: 1}\n")
    outcome = run("validate", tmp_path)
    assert outcome.status == 0
    assert "valid, with 1 warning. Kept 1 part unchecked." in outcome.err

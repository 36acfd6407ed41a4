"""However much is wrong, the report has an end, says so, and places each problem."""

import pytest

from registry import InvalidDocumentsError, validate
from registry.documents import limits
from tests.support import CHIP, entry, only, problems_in, write, write_set

SET = "kind: CoefficientSet\nname: a\ncoefficients:\n"
MODEL = "name: m\nsource: {provider: p, repo: r, revision: v}\n"


def test_a_file_is_read_no_further_than_its_limit_of_errors(tmp_path):
    problems = problems_in(tmp_path, "coefficients/a.yaml", SET + "- a\n" * 1000)
    assert (len(problems), "limit" in str(problems)) == (1000, False)
    *listed, last = problems_in(tmp_path, "coefficients/a.yaml", SET + "- a\n" * 9000)
    assert listed == problems
    assert (last.line, last.severity) == (1004, "error")
    assert "stopped here, at the limit of 1,000 errors in this file" in last.message


def test_warnings_past_the_limit_neither_fail_a_file_nor_hide_its_error(tmp_path):
    noisy = CHIP + "_comment: a\n" * 3000
    problems = problems_in(tmp_path, "hardware/a.yaml", noisy)
    assert (len(problems), {problem.severity for problem in problems}) == (1001, {"warning"})
    assert "no more warnings are listed" in problems[-1].message
    last = problems_in(tmp_path, "hardware/a.yaml", noisy + "Colour: red")[-1]
    assert (last.line, last.key) == (3007, "Colour")


def test_a_run_stops_at_its_limit_of_errors(db, run, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "RUN_PROBLEMS", 5)
    for number in range(9):
        write(tmp_path, f"hardware/a{number}.yaml", CHIP + "_comment: a\n_comment: b")
    assert len(validate(tmp_path)) == 6
    assert db.ingest(tmp_path).added == 9
    for number in range(9):
        write(tmp_path, f"hardware/b{number}.yaml", CHIP + "Colour: red")
    with pytest.raises(InvalidDocumentsError) as refusal:
        db.ingest(tmp_path)
    assert refusal.value.problems == validate(tmp_path)[6:]
    assert "limit of 5 errors in one run" in refusal.value.problems[5].message
    assert "Checked 15 documents" in run("validate", tmp_path).err


@pytest.mark.parametrize("stretch", [1, 7, 50])
def test_a_file_placed_in_stretches_gives_the_same_problems(tmp_path, monkeypatch, stretch):
    file = write_set(tmp_path, entry(), entry("b", units="yards"), entry("c", colour=1), entry())
    file.write_text(file.read_text() + "name: again\n")
    at_once = validate(file)
    assert len({problem.line for problem in at_once}) >= 4
    monkeypatch.setattr("registry.documents.yaml.parser._PLACED_AT_ONCE", stretch)
    assert validate(file) == at_once


def test_the_limits_on_the_number_of_values(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "TOKENS", 14)
    assert problems_in(tmp_path, "hardware/a.yaml", CHIP) == []
    too_long = only(problems_in(tmp_path, "hardware/a.yaml", CHIP + "RDMA: 1"))
    assert "limit of 14 keys, values and brackets" in too_long.message
    monkeypatch.setattr(limits, "TOKENS", 100)
    monkeypatch.setattr(limits, "MAP_KEYS", 7)
    too_wide = only(problems_in(tmp_path, "hardware/a.yaml", CHIP + "a: 1\nb: 2"))
    assert "limit of 7 keys" in too_wide.message
    monkeypatch.setattr(limits, "UNCHECKED_VALUES", 5)
    write(tmp_path, "models/m/model.yaml", MODEL)
    write(tmp_path, "models/m/config.json", '{"a": [1, 2, 3, 4, 5]}')
    write(tmp_path, "models/m/graph.yaml", "name: m\nnodes: [1, 2, 3, 4]")
    write(tmp_path, "hardware/a.yaml", CHIP + "_comment: [1, 2, 3, 4, 5]")
    errors = [problem for problem in validate(tmp_path) if problem.severity == "error"]
    assert ["limit of 5 values" in problem.message for problem in errors] == [True] * 3


def test_the_limit_on_the_values_of_a_files_scopes(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "SCOPE_VALUES", 3)
    assert validate(write_set(tmp_path, entry("a", hardware="xy"), entry("b"))) == []
    file = write_set(tmp_path, entry("a", hardware="xy"), entry("b", hardware="xy"))
    assert "scopes have more than the limit of 3 values" in only(validate(file)).message

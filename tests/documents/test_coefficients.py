import pytest

from registry import validate
from tests.support import SOURCE, entry, only, problems_in, read, write_set

CASE = SOURCE | {"kind": "measured_case"}


@pytest.mark.parametrize(
    "keys",
    [
        {"method": "measured", "fitted": True, "rationale": None},
        {"method": "calibrated", "fitted": True, "sources": [CASE], "validated": ["a", "b"]},
        {"method": "literature", "sources": [SOURCE], "unsupported": "prefill"},
        {"method": "copied", "copied_from": "hardware=h200,model=x"},
        {"method": "not_charged", "value": None},
        {"method": "not_charged", "value": 0, "ci95": [0, 1]},
        {"value": -2, "ci95": [-2, -2]},
        {"scope": {"hardware": [], "tp": [2]}},
    ],
)
def test_valid_entries(tmp_path, keys):
    assert validate(write_set(tmp_path, entry(**keys))) == []


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"value": None}, "missing required key 'value'"),
        ({"value": 0}, "must be not_charged"),
        ({"method": "not_charged"}, "value of zero"),
        ({"fitted": True}, "only if measured or calibrated"),
        ({"fitted": "false"}, "remove the quotes"),
        ({"units": "us"}, "dimensionless, us_per_layer"),
        ({"method": "guessed"}, "measured, calibrated"),
        ({"rationale": " "}, "needs 'rationale'"),
        ({"method": "copied"}, "needs 'copied_from'"),
        ({"method": "vendor_spec"}, "needs 'sources'"),
        ({"method": "calibrated", "sources": [CASE]}, "needs 'validated'"),
        ({"method": "calibrated", "sources": [SOURCE], "validated": "a"}, "measured_case"),
        ({"sources": []}, "empty list"),
        ({"sources": [SOURCE | {"role": "main"}]}, "primary, supporting, upper_bound"),
        ({"ci95": [0.1, 0.2]}, "must contain the value"),
        ({"ci95": [0.9, 0.7]}, "[low, high]"),
        ({"ci95": [0.9]}, "two numbers"),
        ({"scope": {"hardware": []}}, "at least one non-empty list"),
        ({"scope": {"hardware": "h100"}}, "[brackets]"),
        ({"scope": {"hardware": [None]}}, "empty item"),
        ({"scope": {"tp": [0]}}, "greater than 0"),
        ({"scope": {"tp": [1], "dtype": ["fp8"]}}, "unknown key 'dtype'"),
        ({"_comment": "a"}, "comment keys are not allowed"),
    ],
)
def test_entry_rules(tmp_path, keys, words):
    problem = only(validate(write_set(tmp_path, entry(**keys))))
    assert problem.message.startswith("hbm_derate: ")
    assert words in problem.message


def test_a_rule_across_keys_is_checked_beside_a_bad_key(tmp_path):
    problems = validate(write_set(tmp_path, entry(units="us", fitted=True), entry(value=0)))
    assert [problem.key for problem in problems] == ["units", "fitted", "hbm_derate", "value"]


def test_identity_ignores_the_order_and_case_of_a_scope(tmp_path):
    file = write_set(tmp_path, entry(hardware=["h100", "h200"]), entry(hardware=["H200", "H100"]))
    assert "lines 4 and 14" in only(validate(file)).message
    assert validate(write_set(tmp_path, entry(hardware=["h100", "h200"]), entry())) == []


def test_an_id_never_changes(tmp_path):
    text = write_set(tmp_path, entry(scope={"tp": [16, 2], "hardware": ["H100"]})).read_text()
    assert only(read(tmp_path, "coefficients/mine.yaml", text)).id == "3fd305580ca97797facc0024"


def test_a_set_is_named_by_its_path(tmp_path):
    text = write_set(tmp_path, entry(), name="lab/2026/mine").read_text()
    assert only(read(tmp_path, "coefficients/lab/2026/mine.yaml", text)).set == "lab/2026/mine"
    assert only(problems_in(tmp_path, "coefficients/other.yaml", text)).severity == "warning"


@pytest.mark.parametrize(
    ("entries", "words"),
    [
        ("[]", "empty list"),
        ("{a: 1}", "must be a list"),
        ("[{a: 1, b: 2}]", "one-key map"),
        ("[{a: }]", "no value"),
    ],
)
def test_set_rules(tmp_path, entries, words):
    text = f"kind: CoefficientSet\nname: mine\ncoefficients: {entries}\n"
    assert words in only(problems_in(tmp_path, "coefficients/mine.yaml", text)).message


def test_a_no_break_space_cannot_hide_in_a_scope(tmp_path):
    text = write_set(tmp_path, entry()).read_text().replace("- h100", "- h100\xa0")
    problem = only(problems_in(tmp_path, "coefficients/mine.yaml", text))
    assert "no-break space" in problem.message

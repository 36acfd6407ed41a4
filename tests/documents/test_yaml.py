"""How scalars and files are read, whatever the kind."""

import codecs

import pytest

from tests.support import CHIP, only, problems_in, read

PATH = "hardware/h100.yaml"


def chip_with(key, value):
    kept = [line for line in CHIP.splitlines() if not line.startswith(f"{key}:")]
    return "\n".join([*kept, f"{key}: {value}", ""])


@pytest.mark.parametrize(
    ("written", "value"),
    [("7.0e3", 7000), ("7e3", 7000), ("2.0e+6", 2e6), (".5", 0.5), ("+5", 5), ("1_000", 1000)],
)
def test_numbers_as_people_write_them(tmp_path, written, value):
    assert only(read(tmp_path, PATH, chip_with("MemoryGiB", written))).memory_gib == value


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("0132", "leading zero"),
        ("1:30", "base 60"),
        ("3,35", "comma"),
        ("1,979", "comma"),
        ("1 979", "separator"),
        ("80 GB", "unit"),
        ("0x50", "decimal"),
        ("true", "boolean"),
        ('"989.5"', "quotes"),
        (".nan", "not finite"),
        ("-.inf", "not finite"),
        ("1e999", "finite"),
        ("1e-999", "too small"),
        ("9" * 20, "64 bits"),
        ("[80]", "a list"),
        ("\u0668\u0660", "must be a number"),
        ("-1", "greater than 0"),
        ("0", "greater than 0"),
        ("", "has no value"),
    ],
)
def test_a_doubtful_number_is_one_error_that_names_the_cause(tmp_path, written, cause):
    problem = only(problems_in(tmp_path, PATH, chip_with("MemoryGiB", written)))
    assert (problem.severity, problem.line, problem.key) == ("error", 6, "MemoryGiB")
    assert cause in problem.message


@pytest.mark.parametrize("written", ["132.0", "1.32e2", "+132"])
def test_a_whole_number_is_an_integer(tmp_path, written):
    count = only(read(tmp_path, PATH, chip_with("SMCount", written))).sm_count
    assert (count, type(count)) == (132, int)


@pytest.mark.parametrize(
    ("written", "cause"), [("132.5", "whole"), (str(2**63), "64 bits"), ("1e999999999", "64 bits")]
)
def test_other_numbers_are_no_integers(tmp_path, written, cause):
    assert cause in only(problems_in(tmp_path, PATH, chip_with("SMCount", written))).message


@pytest.mark.parametrize("written", ["9.0", "10.10", "no", "2026-09-16", "25921e05"])
def test_text_is_kept_as_typed(tmp_path, written):
    assert only(read(tmp_path, PATH, chip_with("_comment", written))).notes == {"_comment": written}


@pytest.mark.parametrize(
    ("written", "value"),
    [("true", True), ("YES", True), ("On", True), ("fAlse", False), ("no", False), ("~", None)],
)
def test_booleans_in_any_case(tmp_path, written, value):
    text = f"Provenance: derived\nInterNodeBwGBps: 50\nRDMA: {written}\n"
    assert only(read(tmp_path, "networks/f.yaml", text)).rdma is value


@pytest.mark.parametrize("written", ["0", "0.0", "null", ""])
def test_zero_and_null_unset_an_optional_figure(tmp_path, written):
    assert only(read(tmp_path, PATH, chip_with("TFlopsFP8", written))).tflops_fp8 is None


NOTED = CHIP + "_comment: >\n  132 of 144,\n  §8.3\n"


@pytest.mark.parametrize(
    "saved",
    [
        codecs.BOM_UTF8 + NOTED.encode(),
        NOTED.replace("\n", "\r\n").encode(),
        NOTED.encode("utf-16"),
        codecs.BOM_UTF16_BE + NOTED.encode("utf-16-be"),
        b"%YAML 1.1\n---\n" + NOTED.encode() + b"...\n",
        ("_comment: >\n  132 of 144,\n  §8.3\n" + CHIP.rstrip()).encode(),
    ],
    ids=["bom", "crlf", "utf-16", "utf-16-be", "markers", "reordered, no final newline"],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path, saved):
    clean, other = (only(read(tmp_path, PATH, content)) for content in (NOTED, saved))
    assert (other, other.notes) == (clean, clean.notes)


def test_a_repeated_key_is_an_error_with_both_lines(tmp_path):
    problem = only(problems_in(tmp_path, PATH, CHIP + "\n\nMemoryGiB: 94\n"))
    assert (problem.severity, problem.line) == ("error", 9)
    assert "lines 4 and 9" in problem.message


def test_a_repeated_comment_key_is_a_warning(tmp_path):
    assert (
        only(problems_in(tmp_path, PATH, CHIP + "_comment: a\n_comment: b\n")).severity == "warning"
    )


def test_anchors_aliases_and_merges_work(tmp_path):
    text = (
        "a: &a {read_bandwidth_mb_s: &n 1, write_bandwidth_mb_s: *n, base_latency_us: 3}\n"
        "b: &b {base_latency_us: 4, <<: *a}\n"
        "c: {<<: [*b, *a]}\n"
    )
    classes = read(tmp_path, "devices/storage.yaml", text)
    assert [(c.write_bandwidth_mb_s, c.base_latency_us) for c in classes] == [
        (1, 3),
        (1, 4),
        (1, 4),
    ]


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        (CHIP + "---\na: 1\n", 7, "second document"),
        (CHIP + "_comment: !!str a\n", 7, "tag"),
        (CHIP + '_comment: "a\\0b"\n', 7, "NUL"),
        (CHIP + "_comment: a\0b\n", 7, "NUL"),
        (CHIP + "_comment: *nothing\n", 7, "anchor"),
        (CHIP + "_comment: &self [*self]\n", 7, "anchor"),
        (CHIP.replace("Provenance: ", "Provenance:\xa0"), 2, "line 1 has a no-break space"),
        (CHIP.replace("MemoryGiB: ", "MemoryGiB:\xa0"), 5, "line 4 has a no-break space"),
        (CHIP + "[a]: 1\n", 7, "key must be text"),
        (CHIP + "\tGPUsPerNode: 8\n", 7, "tabs"),
        ((CHIP + "_comment: café\n").encode("latin-1"), 7, "UTF-8"),
        (CHIP + "_comment: " + "[" * 30_000, 7, "64 levels"),
        ("", 1, "empty"),
        ("# Only a comment\n", 1, "empty"),
        ("- a\n", 1, "must be a map"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "",
)
def test_what_the_format_forbids_is_located(tmp_path, content, line, cause):
    problem = only(problems_in(tmp_path, PATH, content))
    assert (problem.severity, problem.line) == ("error", line)
    assert cause in problem.message


def test_nesting_is_allowed_up_to_the_limit_also_through_aliases(tmp_path):
    deep = "[" * 63 + "]" * 63
    assert problems_in(tmp_path, PATH, f"{CHIP}_comment: {deep}\n") == []
    through_alias = f"{CHIP}_comment: &deep {deep}\n_comment_b: [*deep]\n"
    assert "64 levels" in only(problems_in(tmp_path, PATH, through_alias)).message


def test_every_problem_is_reported_at_its_line_and_column(tmp_path):
    text = CHIP.replace("BwPeakTBs", "BwPeakTbs").replace("132", "0132") + "mfuDecode: 0.3\n"
    found = [(p.line, p.column, p.key) for p in problems_in(tmp_path, PATH, text)]
    assert found == [
        (1, 1, "BwPeakTBs"),
        (3, 1, "BwPeakTbs"),
        (6, 10, "SMCount"),
        (7, 1, "mfuDecode"),
    ]

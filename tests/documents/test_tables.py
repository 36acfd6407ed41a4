from hashlib import sha256

import pytest

from registry.documents.kind import File
from registry.documents.kinds.measurement import MEASUREMENT

HEAD = "kind: Measurement\ntype: gemm\n"
ROWS = "hardware,dtype,m,n,k,time_us\nh100,bf16,1,4096,4096,7000.0\nh100,bf16,1,4096,4096,7000.0\n"
SERVING = "model,hardware,tp,ep,input_tokens,output_tokens,concurrency,tpot_ms,measured_on\n"


def parse(rows=ROWS, head=HEAD, **raw):
    contents = {"measurement.yaml": head, "rows.csv": rows} | {
        f"raw/{n}": c for n, c in raw.items()
    }
    files = [
        File(f"measurements/m/{path}", path, data if isinstance(data, bytes) else data.encode())
        for path, data in contents.items()
        if data is not None
    ]
    return MEASUREMENT.read("m", files)


def complaints(*arguments, **raw):
    parsed = parse(*arguments, **raw)
    assert not parsed.entities
    return "\n".join(map(str, parsed.problems))


def test_equal_rows_are_kept_and_the_hash_is_that_of_the_canonical_text():
    (measurement,) = parse().entities
    assert list(measurement.body) == [("h100", "bf16", 1, 4096, 4096, 7000.0, None)] * 2
    assert measurement.body.canonical() == ROWS.encode()
    assert measurement.citation == f"measurement:m@{sha256(ROWS.encode()).hexdigest()}"
    assert parse(ROWS.replace("7000.0", "7000.1", 1)).entities[0].sha256 != measurement.sha256
    assert parse(head=f"{HEAD}source: Us\n").entities[0].sha256 == measurement.sha256


@pytest.mark.parametrize(
    "rows",
    [
        "\ufeff" + ROWS.replace("\n", "\r\n"),
        ROWS.replace("\n", "\r"),
        ROWS.replace("7000.0", "7.0e3").replace("4096", '"4096"').replace(",", ", "),
        ROWS.replace("\n", ",\n").replace("time_us,", "TIME_US,kernel"),
        "\n,,,,,\n" + ROWS.replace("\n", ",,\n\n").rstrip(),
        "time_us,k,n,m,dtype,hardware\n" + "7000,4096,4096,1,bf16,h100\n" * 2,
    ],
)
def test_the_way_a_file_is_saved_changes_neither_rows_nor_hash(rows):
    assert parse(rows).entities == parse().entities


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("7000.0", "0", "2:23: error: time_us must be greater than 0"),
        ("7000.0", "nan", "2:23: error: time_us must be a number, not 'nan'; it is not finite"),
        ("7000.0", "", "2:23: error: time_us is empty"),
        ("7000.0", '"7,5"', "2:23: error: time_us must be a number, not '7,5'; a comma is"),
        ("7000.0", "7,5", "2:25: error: the row has 7 cells, but the header has 6; a decimal"),
        ("h100,bf16,1", '"h,1",bf16,1.5', "2:12: error: m must be an integer"),
        ("h100", "=1+1", "2:1: error: hardware is '=1+1', which a spreadsheet would run"),
        ("h100", "N/A", "2:1: error: hardware is 'N/A'; leave the cell empty"),
        ("h100", "h\0", "2:1: error: hardware is 'h\\x00', which has a character"),
        ("h100", '"h100', "2:1: error: a quote is not closed"),
        ("h100", "h" * 5000, "2:1: error: the line is longer than the limit"),
        ("time_us", "time_ms", "1:22: error: unknown column 'time_ms'; did you mean 'time_us'?"),
        ("n,k", "n,n", "1:20: error: repeated column 'n'"),
        (",k,", ",kernel,", "1:1: error: missing required column 'k'"),
        ("hardware", "Our runs\nhardware", "1:1: error: the first line must name the columns"),
        (ROWS, ROWS.replace(",", ";"), "1:1: error: cells must be separated by commas, not semi"),
        (ROWS, ROWS.split()[0], "1:1: error: the table has no rows"),
    ],
    ids=lambda value: value[:12],
)
def test_a_bad_table_is_refused_with_line_column_and_cause(old, new, complaint):
    assert f"rows.csv:{complaint}" in complaints(ROWS.replace(old, new, 1))


def test_rules_span_the_cells_of_a_row():
    rows = "m,h100,2,1,9,9,,5,\nm,h100,2,1,9,9,1,,\nm,h100,2,4,9,9,1,5,2026-02-30\n"
    found = complaints(SERVING + rows, "type: serving")
    assert "2:16: error: the row has no load" in found
    assert "3:1: error: the row has no result" in found
    assert "4:10: error: ep (4) must divide the 2 chips" in found
    assert "4:20: error: measured_on is '2026-02-30', which is not in the calendar" in found


def test_every_file_is_checked_and_the_problems_are_bounded():
    found = complaints(ROWS + "h100,bf16,1,1,1,x\n" * 9000, f"{HEAD}tol: x\n").splitlines()
    assert len(found) == 1002
    assert "1,000 errors" in found[1000]
    assert "measurement.yaml:3:1: error: unknown key 'tol'" in found[1001]
    assert "rows.csv is missing" in complaints(None)
    assert "rows.csv:4:2: error: the file is not UTF-8" in complaints(ROWS.encode() + b"h\xe9")


def test_raw_files_are_held_to_their_hashes():
    digest = sha256(b"a\nb\n").hexdigest()
    head = f"{HEAD}raw:\n  log: {digest}\n"
    assert parse(ROWS, head, log="a\nb\n").entities[0].raw == {"log": digest}
    assert "4:8: error: raw/log does not have this SHA-256: it has" in complaints(
        ROWS, head, log=""
    )
    assert "line endings were converted" in complaints(ROWS, head, log="a\r\nb\r\n")
    assert "4:3: error: raw/log is missing" in complaints(ROWS, head)
    assert f"raw/log is not listed; add it to raw with its SHA-256, {digest}" in complaints(
        log="a\nb\n"
    )


@pytest.mark.parametrize("head", ["<<: {type: gemm}", "tool: &tool gemm\ntype: *tool"])
def test_the_type_may_come_from_a_merge_or_an_alias(head):
    (measurement,) = parse(head=f"kind: Measurement\n{head}\n").entities
    assert (measurement.type, measurement.sha256) == ("gemm", sha256(ROWS.encode()).hexdigest())


@pytest.mark.parametrize(
    ("cells", "complaint"),
    [
        ({"cached_tokens": 10}, "cached_tokens (10) is above the prompt's 9 tokens"),
        ({"cached_tokens": -1}, "cached_tokens must be at least 0"),
        ({"cached_tokens": 0, "offload": "ssd"}, "offload has nothing to load"),
        ({"draft_tokens": 2, "accepted_tokens": 3.5}, "accepted_tokens (3.5) is above 3"),
        ({"accepted_tokens": 2}, "accepted_tokens (2) is above 1"),
        ({"draft_tokens": "x", "accepted_tokens": 2}, "draft_tokens must be an integer"),
        ({"prefill_tp": 2}, "a prefill pool has a layout but no size; give prefill_replicas"),
        ({"prefill_replicas": 1, "prefill_tp": 2, "prefill_ep": 4}, "prefill_ep (4) must divide"),
        ({"burstiness": 2}, "burstiness shapes arrivals at a rate; give request_rate"),
        ({"memory_fraction": 90}, "memory_fraction must be at most 1"),
        ({"ttft_p50_ms": 9, "ttft_p99_ms": 8}, "ttft_p50_ms (9) is above ttft_p99_ms (8)"),
        ({"tpot_limit_ms": 9, "limit_percentile": 95}, "limit_percentile must be 50, 90 or 99"),
        ({"limit_percentile": 99}, "limit_percentile has no limit"),
    ],
)
def test_a_run_that_contradicts_itself_has_one_problem(cells, complaint):
    values = ",".join(map(str, cells.values()))
    rows = f"{SERVING.strip()},{','.join(cells)}\nm,h100,2,1,9,9,1,5,,{values}\n"
    (found,) = complaints(rows, "type: serving").splitlines()
    assert complaint in found


def test_a_memory_row_needs_a_size():
    rows = "model,hardware,tp,kv_tokens\nm,h100,1,9\nm,h100,1,\n"
    assert "3:1: error: the row has no result" in complaints(rows, "type: memory")

import re

import pytest

from registry import RefusedError, UsageError
from tests.importers.samples import NCCL_LOG
from tests.importers.support import imported

SETUP = {"hardware": "h200", "operation": "all_reduce", "dtype": "fp16", "ranks": 4, "nodes": 2}
ROWS = [
    SETUP | {"bytes": 1024, "time_us": 20.0, "kernel": "nccl"},
    SETUP | {"bytes": 1000000, "time_us": 40.0, "kernel": "nccl"},
]


@pytest.mark.parametrize(
    "log",
    [
        NCCL_LOG,
        "\ufeff" + NCCL_LOG.replace("\n", "\r\n"),
        re.sub("(?m)^(?=.)", "[1,0]<stdout>:", NCCL_LOG),
        re.sub("(?m)^(?=.)", " 0: ", NCCL_LOG),
        re.sub("(?m)^(?=.)", "[prterun-a-77@1,0]<stdout>: ", NCCL_LOG),
        re.sub("(?m)^(?=.)", "2026-03-17T10:00:00.123456789Z ", NCCL_LOG),
        re.sub("(?m)^(.+)", "\x1b[32m\\1\x1b[0m", NCCL_LOG),
        re.sub("(?m)^#", "", NCCL_LOG),
        re.sub(
            "# Collective test starting(.*\n)((?s:.*))",
            r"\2# Collective test concluded\1",
            NCCL_LOG,
        ),
        re.sub("(?m)^( .*)", r"\1  2026-03-17 10:00:00", NCCL_LOG),
        NCCL_LOG.replace("  sum  ", "  "),
        NCCL_LOG.replace("\n      1024", "\na:1:1 [0] NCCL INFO \xe9\n      1024").encode(
            "latin-1"
        ),
    ],
    ids=[
        "clean",
        "windows",
        "mpirun",
        "srun",
        "mpirun-5",
        "kubectl",
        "colours",
        "pasted",
        "named-last",
        "timestamps",
        "blank-redop",
        "noise",
    ],
)
def test_the_first_half_of_each_row_is_read(tmp_path, log):
    result, rows = imported(tmp_path, "nccl-tests", log)
    assert rows == ROWS
    assert [(s.count, s.reason) for s in result.skipped] == [(1, "a size of 0 moves nothing")]
    assert result.measurement.tool == "nccl-tests 2.17.8"


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("30.00       0", "30.00       3", "gave wrong results, first at line"),
        ("0 OK", "2 FAILED", "failed: Out of bounds values : 2 FAILED"),
        ("# Avg", "a: Test CUDA failure common.cu:1 'out of memory'", "failed: Test CUDA failure"),
        ("# Avg bus", "#", "was cut short after 3 rows"),
        ("all_reduce_perf", "alltoallv_perf", "times alltoallv, which is none"),
        ("all_reduce_perf", "hypercube_perf", "times hypercube, whose rows cannot be checked"),
        ("iters: 20", "iters: 20 agg iters: 10", "launches several operations together"),
    ],
)
def test_a_failed_run_is_never_data(tmp_path, old, new, cause):
    bad = NCCL_LOG.replace(old, new).replace("20.00", "20.01")
    with pytest.raises(RefusedError, match=f"the run at line 1 {cause}"):
        imported(tmp_path, "nccl-tests", bad)
    for logs in ([bad + NCCL_LOG], [NCCL_LOG + bad], [bad, NCCL_LOG]):
        result, rows = imported(tmp_path, "nccl-tests", *logs)
        assert rows == ROWS
        assert [cause in s.reason for s in result.skipped if s.what == "run"] == [True]


def test_a_row_that_other_output_ran_into_is_skipped_aloud(tmp_path):
    result, rows = imported(tmp_path, "nccl-tests", NCCL_LOG.replace("-1  20.00", "-1  2"))
    assert rows == ROWS[1:]
    assert "skipped 1 row: garbled" in str(result.skipped[0])


@pytest.mark.parametrize(
    "before", ["a:1:1 [0] NCCL INFO Connected all rings ", "0x55", "x" * 5000], ids=len
)
def test_a_row_that_follows_other_output_is_skipped_aloud(tmp_path, before):
    log = NCCL_LOG.replace("\n      1024", f"\n{before}1024")
    result, rows = imported(tmp_path, "nccl-tests", log)
    assert rows == ROWS[1:]
    assert "skipped 1 row: garbled" in str(result.skipped[0])


def test_bandwidths_from_1000_up_have_one_decimal(tmp_path):
    fast = NCCL_LOG.replace("40.00  25.00  37.50", "1.49 671.17 1006.8")
    assert imported(tmp_path, "nccl-tests", fast)[1][1]["time_us"] == 1.49


def test_a_run_that_is_in_place_only_says_so(tmp_path):
    result, _ = imported(
        tmp_path, "nccl-tests", NCCL_LOG.replace("#     size", "# in-place\n# size")
    )
    assert "a run was timed in place only, so those times were taken" in result.notes


def test_a_list_of_devices_that_was_cut_gives_only_the_part(tmp_path):
    result, rows = imported(tmp_path, "nccl-tests", re.sub("#  Rank  [012].*\n", "", NCCL_LOG))
    assert [(row["hardware"], row["ranks"], row.get("nodes")) for row in rows] == [
        ("h200", 4, None)
    ] * 2
    assert "the log does not list every rank; busbw / algbw gives 4" in result.notes
    first_two = re.sub("#  Rank  [23].*\n", "", NCCL_LOG)
    with pytest.raises(RefusedError, match=r"on 2 ranks; .* cut short, pass `ranks`"):
        imported(tmp_path, "nccl-tests", first_two)
    assert imported(tmp_path, "nccl-tests", first_two, ranks=4, nodes=2)[1] == ROWS


@pytest.mark.parametrize(
    ("log", "cause"),
    [
        (
            re.sub("Rank  .", "Rank  0", NCCL_LOG),
            "rank 0 is listed twice, so each process ran alone",
        ),
        ('{"version": 1, "results": []}', "this is JSON; import the text"),
    ],
    ids=["without-mpi", "json"],
)
def test_other_output_of_the_tests_is_refused_with_its_cause(tmp_path, log, cause):
    with pytest.raises(RefusedError, match=cause):
        imported(tmp_path, "nccl-tests", log)


def test_what_the_log_lacks_is_asked_for_and_held_to_its_bandwidths(tmp_path):
    bare = NCCL_LOG[NCCL_LOG.index("#     size") :]
    with pytest.raises(UsageError, match="does not state hardware, operation"):
        imported(tmp_path, "nccl-tests", bare)
    given = {"hardware": "h200", "operation": "allreduce", "nodes": 2}
    assert imported(tmp_path, "nccl-tests", bare, **given)[1] == ROWS
    assert imported(tmp_path, "nccl-tests", bare, ranks=4.0, **given)[1] == ROWS
    with pytest.raises(RefusedError, match="not those of all_reduce on 8 ranks"):
        imported(tmp_path, "nccl-tests", bare, ranks=8, **given)
    with pytest.raises(RefusedError, match="nodes is 2, but `nodes` says 1"):
        imported(tmp_path, "nccl-tests", NCCL_LOG, nodes=1)
    variant = NCCL_LOG.replace("H200", "H200 NVL").replace("Collective test", "")
    with pytest.raises(UsageError, match=r"'NVIDIA H200 NVL'.*; pass `hardware`, `operation`"):
        imported(tmp_path, "nccl-tests", variant)


@pytest.mark.parametrize(
    ("file", "operation", "expected", "floor_us", "peak_gb_s"),
    [
        ("old_a100_1x8_all_reduce", "all_reduce", ("x", 8, 1, "fp32", 32), 34.53, 134.4),
        ("old_a100_1x8_all_gather", "all_gather", ("x", 8, 1, "fp32", 29), 33.94, 255.3),
        ("old_a100_1x8_broadcast", "broadcast", ("x", 8, 1, "fp32", 32), 33.96, 232.8),
        (
            "mpirun_no_devices_16rank_all_reduce",
            "all_reduce",
            ("x", 16, None, "fp32", 30),
            64.72,
            237,
        ),
        ("rccl_mi355x_1x8_all_reduce", None, ("mi355x", 8, 1, "fp32", 2), 36956, 232.4),
        ("new_h100_1x8_five_collectives", None, ("h100", 8, 1, "fp64", 50), None, None),
        ("cut_short_h100_2x1_alltoall_sendrecv", None, ("h100", 2, 2, "fp64", 10), 1299.79, 26.9),
    ],
)
def test_real_logs(shared, tmp_path, file, operation, expected, floor_us, peak_gb_s):
    log, given = shared / f"benchmarks/nccl/{file}.log", {"operation": operation}
    result, rows = imported(tmp_path, "nccl-tests", log, hardware=operation and "x", **given)
    assert {(r["hardware"], r["ranks"], r.get("nodes"), r["dtype"], len(rows)) for r in rows} == {
        expected
    }
    assert not any("garbled" in skipped.reason for skipped in result.skipped)
    assert rows[0]["kernel"] == ("rccl" if "rccl" in file else "nccl")
    if floor_us:
        assert min(row["time_us"] for row in rows) == floor_us
        assert round(max(row["bytes"] / row["time_us"] for row in rows) / 1e3, 1) == peak_gb_s
    else:
        operations = ["all_reduce", "all_gather", "reduce_scatter", "all_to_all", "sendrecv"]
        assert [row["operation"] for row in rows[::10]] == operations


def test_a_real_failure_is_refused_with_its_cause(shared, tmp_path):
    with pytest.raises(RefusedError, match=r"failed: Test NCCL failure .* network error"):
        imported(tmp_path, "nccl-tests", shared / "benchmarks/nccl/failed_h100_2x1_alltoall.log")
    assert not (tmp_path / "catalog").exists()


def test_a_blocking_run_is_another_kernel(tmp_path):
    banner = "# Blocking Enabled: wait for completion and barrier after each collective\n"
    blocking = NCCL_LOG.replace("#  Rank  0", f"{banner}#  Rank  0")
    rows = imported(tmp_path, "nccl-tests", blocking + NCCL_LOG)[1]
    assert [row["kernel"] for row in rows] == ["nccl_blocking"] * 2 + ["nccl"] * 2

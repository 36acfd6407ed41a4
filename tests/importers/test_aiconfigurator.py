import csv
import sys

import pytest

from registry import RefusedError, RegistryError, UsageError
from tests.importers.samples import AICONFIGURATOR_TABLE as TABLE
from tests.importers.samples import aiconfigurator_parquet
from tests.importers.support import imported

SETUP = {"hardware": "b200", "ranks": 2, "bytes": 512, "kernel": "nccl"}
ROWS = [
    SETUP | {"operation": "all_reduce", "dtype": "fp16", "time_us": 4.61},
    SETUP | {"operation": "all_to_all", "dtype": "int8", "time_us": 1125},
]
GEMM = "device,gemm_dtype,m,n,k,latency\nNVIDIA H200,fp8,1,2,3,0.5\n"


def test_elements_become_bytes_and_milliseconds_microseconds(tmp_path):
    result, rows = imported(tmp_path, "aiconfigurator", TABLE + "a,1,B200,reduce,NCCL,half,2,8,0\n")
    assert rows == ROWS
    assert "skipped 1 row: it has no latency" in str(result.skipped[0])


@pytest.mark.parametrize("latency", ["0.000", "0e0", "-1.00", "Infinity", "NaN", ""])
def test_a_row_with_no_latency_is_skipped_however_that_is_spelled(tmp_path, latency):
    result, rows = imported(tmp_path, "aiconfigurator", TABLE.replace("1.125", latency))
    assert rows == ROWS[:1]
    assert "skipped 1 row: it has no latency" in str(result.skipped[0])


def test_parquet_reads_the_same(tmp_path, monkeypatch):
    (file := tmp_path / "t").write_bytes(aiconfigurator_parquet())
    assert imported(tmp_path, "aiconfigurator", file)[1] == ROWS
    with pytest.raises(RefusedError, match="the Parquet file is damaged"):
        imported(tmp_path, "aiconfigurator", file.read_bytes()[:-20])
    monkeypatch.setitem(sys.modules, "pyarrow", None)
    with pytest.raises(UsageError, match=r"needs pyarrow; install registry\[parquet\]"):
        imported(tmp_path, "aiconfigurator", file)


@pytest.mark.parametrize(
    ("tables", "given", "cause"),
    [
        ([TABLE.replace("half", "int4")], {}, ":2: message_size counts elements, and the width"),
        ([TABLE.replace("half", "")], {}, ":2: the row has no dtype"),
        ([GEMM + ",fp8,1,2,3,4\n"], {}, ":3:1: error: hardware is empty"),
        ([TABLE.replace("nccl_dtype", "kv_dtype")], {}, "neither a GEMM table nor"),
        ([GEMM.replace("latency", "time")], {}, "has no column latency"),
        ([TABLE, GEMM], {}, "these are gemm rows, and those before are collective rows"),
        ([GEMM, GEMM.replace("H200", "B200")], {"hardware": "x"}, "b200 here and h200 before"),
        ([GEMM], {"hardware": "h100"}, "hardware is h200, but `hardware` says h100"),
    ],
)
def test_what_would_be_misread_is_refused(tmp_path, catalog, tables, given, cause):
    with pytest.raises(RegistryError, match=cause):
        imported(tmp_path, "aiconfigurator", *tables, **given)


def test_real_tables(shared, tmp_path):
    files = [*shared.glob("benchmarks/gemm/*.csv"), *shared.glob("benchmarks/all-reduce/*.csv")]
    assert len(files) == 9
    for file in files:
        theirs = list(csv.DictReader(file.read_text().splitlines()))
        rows = imported(tmp_path, "aiconfigurator", file)[1]
        assert {row["hardware"] for row in rows} == {file.name[:4]}
        assert [round(r["time_us"] / 1e3, 12) for r in rows] == [
            float(t["latency"]) for t in theirs
        ]
        if file.name == "h100_nccl-2.29.2.csv":
            # An unrelated nccl-tests log gives 2,115 µs for as many bytes.
            (row,) = (r for r in rows if (r["ranks"], r["dtype"], r["bytes"]) == (8, "fp16", 2**29))
            assert row["time_us"] == pytest.approx(2115, rel=0.01)
        elif "custom" in file.name:
            assert {row["kernel"] for row in rows} == {"vllm_graph", "vllm_eager"}

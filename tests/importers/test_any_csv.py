import pytest

from registry import RegistryError
from tests.importers.samples import SERVING_CSV as CLEAN
from tests.importers.support import imported

GERMAN = CLEAN.replace(",", ";").replace(".", ",").replace("3,1", "3.1")
GEMM = "hardware,dtype,m,n,k,time_us\nh100,bf16,1,2,3,4.5\n"


def rows_of(folder, content, type="serving", **options):
    return imported(folder, "csv", content, type=type, **options)[1]


def test_a_file_as_spreadsheets_save_it_reads_the_same(tmp_path):
    clean = rows_of(tmp_path, CLEAN)
    assert [(r["input_tokens"], r["ttft_ms"], r.get("tpot_ms")) for r in clean] == [
        (4000, 1234.5, 9.156),
        (922.5, 80.04, None),
    ]
    header, first, second = CLEAN.splitlines()
    for saved in (
        GERMAN,
        "\ufeffsep=;\r\nRuns by model; March\r\n;;\r\n" + GERMAN.replace("\n", ";;\r\n;;;\r\n"),
        GERMAN.replace("4000", "4.000").replace("1234,5", "1.234,5"),
        CLEAN.replace("4000", '"4,000"').replace("1234.5", '"1,234.5"'),
        CLEAN.replace(",", "\t").replace("\n", "\r"),
        CLEAN.replace("80.04,", "80.04,N/A").replace("h100", " H100 "),
        CLEAN.replace("ttft_ms", "TTFT (s)").replace("1234.5", "1.2345").replace("80.04", ".08004"),
        f'{header.upper()},Notes\n{first},"two\nlines"\n{header},notes\n{second},',
    ):
        assert rows_of(tmp_path, saved) == clean, saved


def test_a_summary_row_never_passes_for_a_run(tmp_path):
    content = "Run,m,n,k,time_us\na,1,2,3,4\nb,3,2,3,6\nAverage,2,2,3,5\nTotal:,4,4,6,10\n"
    result, rows = imported(tmp_path, "csv", content, type="gemm", hardware="h100", dtype="fp8")
    assert [row["time_us"] for row in rows] == [4, 6]
    assert "skipped 1 doubtful row: it starts with 'Average'" in str(result.skipped[0])


def test_a_mapped_column_takes_its_unit_from_its_name(tmp_path):
    content = "Size [MiB],Latency (ms),ranks,dtyp\n2,0.00461,8,x\n"
    given = {"hardware": "h100", "operation": "all_reduce", "dtype": "half", "type": "collective"}
    mapped = {"bytes": "size [mib]", "time_us": "Latency (ms)"}
    result, (row,) = imported(tmp_path, "csv", content, map=mapped, **given)
    assert (row["bytes"], row["time_us"], row["dtype"]) == (2**21, 4.61, "fp16")
    assert "latency_ms was multiplied by 1000 to give time_us" in result.notes
    assert "the column 'dtyp' was not imported; did you mean 'dtype'?" in result.notes
    with pytest.raises(RegistryError, match="'size_mb' says 'mb', so it is not plainly bytes"):
        imported(
            tmp_path,
            "csv",
            content.replace("MiB", "MB"),
            map=mapped | {"bytes": "size_mb"},
            **given,
        )
    with pytest.raises(RegistryError, match="says 'per_s', so it is not plainly tpot_ms"):
        rows_of(tmp_path, CLEAN.replace("tpot_ms", "Tokens/s"), map={"tpot_ms": "Tokens/s"})


def test_a_mapped_time_takes_its_statistic_from_its_name(tmp_path):
    def statistics(ttft, tpot, **options):
        content = f"concurrency,{ttft},{tpot}\n4,80,7\n"
        given = {"model": "m", "hardware": "h100", "tp": 1, "input_tokens": 9, "output_tokens": 9}
        mapped = {"ttft_ms": ttft, "tpot_ms": tpot}
        return rows_of(tmp_path, content, map=mapped, **given, **options)[0].get("statistic")

    assert statistics("p99_ttft_ms", "P99 TPOT (ms)") == "p99"
    assert statistics("TTFT p99.9 (ms)", "tpot_ms") == "p99.9"
    assert statistics("ttft_p999_ms", "tpot_p99_9_ms") == "p99.9"
    for extreme in ("Max TTFT (ms)", "min_ttft_ms", "ttft_p100_ms", "std_ttft_ms"):
        with pytest.raises(RegistryError, match="is no mean, median or percentile"):
            statistics(extreme, "tpot_ms")
    assert statistics("avg_ttft_ms", "mean_tpot_ms") == "mean"
    assert statistics("first_ms", "later_ms") is None
    with pytest.raises(RegistryError, match="'p99_ms' and 'median_ms' are different statistics"):
        statistics("p99_ms", "median_ms")
    with pytest.raises(RegistryError, match=r":2: statistic is 'mean', but .* heading says p99"):
        statistics("p99_ms", "tpot_ms", statistic="mean")


def test_a_throughput_in_thousands_is_refused(tmp_path):
    content = CLEAN.replace("tpot_ms", "k tokens/s")
    with pytest.raises(RegistryError, match="says 'k', so it is not plainly output_tokens_per_s"):
        rows_of(tmp_path, content, map={"output_tokens_per_s": "k tokens/s"})


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (GEMM.replace("time_us", "time"), ":1: the column 'time' does not name its unit"),
        (GEMM.replace("time_us", "latency"), "has no column time_us"),
        (GEMM.replace("k,", "time_ms,"), "both 'time_ms' and 'time_us' give time_us"),
        (GEMM.replace("n,k", "n,n"), "two columns are named 'n'"),
        (GEMM.replace("dtype", "other"), "does not state dtype; pass `dtype`"),
        (GEMM.replace("4.5", "4,5"), ":2: the row has 7 cells, but the header has 6; a decimal"),
        (GEMM.replace("4.5", '"4,500"'), ":2: '4,500' is ambiguous: it may be 4500 or 4.500"),
        (GEMM.replace(",", ";").replace("4.5", "4.500"), "'4.500' is ambiguous"),
        (GEMM + 'h100,bf16,1,2,3,"4,500"', ":3: '4,500' is ambiguous"),
        (GEMM + 'h100,bf16,1,2,3,"4,5"', ":3: '4,5' has another decimal mark than '4.5' on line 2"),
        (GEMM + "All,,,,,4.5", ":3:1: error: dtype is empty"),
        (GEMM.replace("4.5", "4.5 ms"), "drop the unit"),
        (GEMM.replace("h100", '"h100'), ":2: a quote is not closed"),
        (GEMM.split()[0], "the file has no rows"),
        ("a,b\n1,2\n", "no row near the top names the columns"),
    ],
    ids=range(15),
)
def test_what_is_unclear_is_refused_with_its_cause(tmp_path, content, cause):
    with pytest.raises(RegistryError, match=cause):
        rows_of(tmp_path, content, "gemm")
    assert not (tmp_path / "catalog").exists()

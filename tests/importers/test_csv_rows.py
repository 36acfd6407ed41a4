"""Which rows of a CSV are runs."""

import pytest

from registry import RefusedError
from tests.importers.support import imported

SERVING = {"type": "serving", "model": "m", "hardware": "h100", "tp": 1}
HEADER = "input_tokens,output_tokens,concurrency,ttft_ms"


def kept(folder, heading, *cells, **options):
    """The places of the rows that import, of one for each cell; and what was skipped."""
    rows = (f"{cell},100,10,8,{place}" for place, cell in enumerate(cells, 1))
    content = "\n".join([f"{heading},{HEADER}", *rows])
    result, rows = imported(folder, "csv", content, **SERVING, **options)
    return [row["ttft_ms"] for row in rows], result.skipped


def test_a_footer_of_any_statistic_is_skipped_aloud(tmp_path):
    footers = ("Mean", "Std dev", "Std. Dev.", "Stdev", "MEDIAN", "Min", "Max:", "Mean (3 runs)")
    places, skipped = kept(tmp_path, "Case", "max-batch", "P40", *footers)
    assert (places, sum(each.count for each in skipped)) == ([1, 2], len(footers))
    assert kept(tmp_path, "Host,Run", "a,1", "a,Mean")[0] == [1]


def test_a_statistic_or_a_reduction_is_no_footer(tmp_path):
    assert kept(tmp_path, "Statistic", "mean", "median") == ([1, 2], ())
    assert kept(tmp_path, "Agg", "Mean", "p99", map={"statistic": "Agg"}) == ([1, 2], ())
    assert kept(tmp_path, "redop", "max", "sum") == ([1, 2], ())
    assert kept(tmp_path, "Reduction", "min", "avg") == ([1, 2], ())


@pytest.mark.parametrize(
    ("heading", "good", "bad"),
    [
        ("Status", ["ok", "", "no errors"], ["FAILED", "error", "CUDA_OOM", "TimedOut", "crashed"]),
        ("success", ["True", "1", "N/A"], ["False", "0", "no"]),
        ("ok", ["yes"], ["FALSE"]),
        ("failed", ["0", "0.0", "false"], ["983", "true"]),
        ("num_errors", ["0", "-"], ["2"]),
        ("error", ["", "None", "0.25"], ["Connection refused", "1"]),
        ("error_rate", ["0%"], ["0.02"]),
        ("exit_code", ["0"], ["137", "-9"]),
        ("completed,num_prompts", ["100,100"], ["17,100", "0,100"]),
    ],
)
def test_a_failed_run_is_never_data(tmp_path, heading, good, bad):
    places, skipped = kept(tmp_path, heading, *good, *bad)
    assert places == [*range(1, len(good) + 1)]
    assert sum(each.count for each in skipped if each.what == "run") == len(bad)
    with pytest.raises(RefusedError, match=r"nothing to import: .* it failed: "):
        kept(tmp_path, heading, *bad)


@pytest.mark.parametrize(
    "row", ["1.024;128;8;81.5", '"1,024",128,8,"81,5"', "128;2.000;8;81.5", "32.768;128;8;81.5"]
)
def test_a_length_that_may_be_in_thousands_is_refused(tmp_path, row):
    header = HEADER.replace(",", ";") if ";" in row else HEADER
    with pytest.raises(RefusedError, match=r":2: .* is ambiguous: it may be (\d+)\.(\d+) or \1\2"):
        imported(tmp_path, "csv", f"{header}\n{row}", **SERVING)


def test_a_mean_length_with_three_decimals_imports(tmp_path):
    clean = f"{HEADER}\n1023.456,215.196,8,81.5\n"
    for content in (clean, clean.replace(",", ";").replace(".", ",")):
        row = imported(tmp_path, "csv", content, **SERVING)[1][0]
        assert (row["input_tokens"], row["output_tokens"]) == (1023.456, 215.196)
    row = imported(tmp_path, "csv", f"{HEADER}\n32.768,1.000,8,81.500", **SERVING)[1][0]
    assert (row["input_tokens"], row["output_tokens"]) == (32.768, 1)

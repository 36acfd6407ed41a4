"""A mapped heading gives its column's unit and statistic, or is refused."""

import pytest

from registry import RefusedError
from tests.importers.support import imported

SERVING = {"type": "serving", "model": "m", "hardware": "h100", "tp": 1}
COLLECTIVE = {"type": "collective", "hardware": "h100", "operation": "all_reduce"}
COLLECTIVE |= {"dtype": "fp16", "ranks": 8}


def row_under(folder, ours, title, **cells):
    """The row of a file that has a 2 under the title."""
    is_collective = ours in ("bytes", "time_us")
    lengths = ("input_tokens", "output_tokens", "concurrency", "tpot_ms")
    cells |= dict.fromkeys(("bytes", "time_us") if is_collective else lengths, "8")
    cells.pop(ours, None)
    content = f"{';'.join([title, *cells])}\n{';'.join(['2', *cells.values()])}\n"
    given = COLLECTIVE if is_collective else SERVING
    return imported(folder, "csv", content, map={ours: title}, **given)[1][0]


@pytest.mark.parametrize(
    ("statistic", "titles"),
    [
        ("p99", ["TTFT 99th percentile (ms)", "TTFT 99% (ms)", "q99 TTFT", "ttftP99Ms", "p99ttft"]),
        ("p99", ["TTFT 99%ile", "TTFT percentile 99", "TTFT quantile 0.99", "99th pct TTFT"]),
        ("p99.9", ["TTFT 99.9th (ms)", "TTFT 99,9 % (ms)", "TTFT P99.9", "q0.999"]),
        ("p90", ["TTFT 90 pct", "ttft_pct90", "TTFT P-90"]),
        ("p50", ["TTFT 50th percentile (ms)", "Median TTFT"]),
        ("p97.5", ["ttft_p975_ms", "ttft_p97_5_ms"]),
        ("p5", ["TTFT p5", "TTFT 5th percentile"]),
        ("mean", ["meanTtftMs"]),
        (None, ["TTFT", "Time to 1st token (ms)", "TTFT Q4 (ms)", "TTFT on 8 GPUs"]),
    ],
)
def test_a_percentile_is_read_however_it_is_spelled(tmp_path, statistic, titles):
    for title in titles:
        row = row_under(tmp_path, "ttft_ms", title)
        found = "p50" if row.get("statistic") == "median" else row.get("statistic")
        assert (found, row["ttft_ms"]) == (statistic, 2), title


def test_a_statistic_cell_may_not_contradict_the_heading(tmp_path):
    with pytest.raises(RefusedError, match=r"0\.txt:2: statistic is 'mean', but .* says p99"):
        row_under(tmp_path, "ttft_ms", "P99 TTFT (ms)", statistic="mean")
    assert row_under(tmp_path, "ttft_ms", "p99 TTFT", statistic="P99")["statistic"] == "p99"
    assert row_under(tmp_path, "ttft_ms", "p50 TTFT", statistic="median")["statistic"] == "median"


@pytest.mark.parametrize(
    ("ours", "title", "value"),
    [
        ("ttft_ms", "TTFT (second)", 2000),
        ("tpot_ms", "tpotSec", 2000),
        ("tpot_ms", "TPOTSec", 2000),
        ("tpot_ms", "TPOT (mSec/token)", 2),
        ("tpot_ms", "TPOT (micro-seconds)", 0.002),
        ("time_us", "Median time (millisecond)", 2000),
        ("time_us", "Time (µS)", 2),
        ("bytes", "sizeKiB", 2048),
        ("bytes", "Size (KiBytes)", 2048),
        ("bytes", "Size (mebibytes)", 2**21),
        ("output_tokens_per_s", "Mean output tokens per second", 2),
        ("input_tokens", "Input tokens per request", 2),
    ],
)
def test_a_plain_unit_is_converted(tmp_path, ours, title, value):
    assert row_under(tmp_path, ours, title)[ours] == value


@pytest.mark.parametrize(
    ("ours", "titles", "cause"),
    [
        ("bytes", ["Size (MBytes)", "Size (megabytes)", "Size (K bytes)", "sizeKB"], "not plainly"),
        ("input_tokens", ["Input (k tokens)", "inputKTokens", "Input (chars)"], "not plainly"),
        ("output_tokens_per_s", ["tok/s/device", "tokPerSecPerGpu", "tok/(s·GPU)"], "not plainly"),
        ("concurrency", ["Users/replica"], "not plainly"),
        ("time_us", ["Max time (us)", "minTimeUs", "P99 time", "Time stdev"], "no mean or median"),
        ("output_tokens_per_s", ["Peak tok/s", "Max tok/s", "p10 tok/s"], "no mean or median"),
        ("ttft_ms", ["Tail TTFT", "TTFT at 90% load", "TTFT 99th cold"], "no mean, median or"),
        ("ttft_ms", ["Mean P99 TTFT"], "'mean' and 'p99' are different"),
    ],
)
def test_any_other_unit_or_statistic_is_refused(tmp_path, ours, titles, cause):
    for title in titles:
        with pytest.raises(RefusedError, match=f":1: .*{cause}"):
            row_under(tmp_path, ours, title)

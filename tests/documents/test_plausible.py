"""A figure in the wrong unit is valid, and gets one warning at its own line."""

import pytest

from tests.support import CHIP, only, problems_in

STORAGE = (
    "nvme:\n  read_bandwidth_mb_s: 7000\n  write_bandwidth_mb_s: 5000\n  base_latency_us: 80\n"
)
PACKAGE = """\
Title: A part
Sources: {page: {kind: datasheet, cite: A page}}
Figures:
  MemoryGB: {value: 141, status: vendor_spec, source: page}
  PowerW: {value: 700, status: vendor_spec, source: page}
  ClockMHz: {value: 1980, status: vendor_spec, source: page}
  SramMB: {status: undisclosed, source: page}
"""
FILES = {
    "hardware/a.yaml": CHIP,
    "networks/a.yaml": "Provenance: vendor_spec\nInterNodeBwGBps: 50\n",
    "devices/storage.yaml": STORAGE,
    "packages/a.yaml": PACKAGE,
}


@pytest.mark.parametrize(
    ("path", "right", "wrong", "words"),
    [
        ("hardware/a.yaml", "80", "22888", "MemoryGiB is 22888 GiB; is it in MiB"),
        ("hardware/a.yaml", "989.5", "989500", "GFLOP/s"),
        ("hardware/a.yaml", "989.5", "2.25", "PFLOP/s"),
        ("hardware/a.yaml", "3.35", "3350", "in GB/s"),
        ("hardware/a.yaml", "450", "0.45", "in TB/s"),
        ("hardware/a.yaml", "450", "3600", "in Gb/s"),
        ("hardware/a.yaml", "132", "16896", "CUDA cores"),
        ("networks/a.yaml", "50", "50000", "MB/s"),
        ("devices/storage.yaml", "7000", "7", "nvme: read_bandwidth_mb_s is 7 MB/s"),
        ("devices/storage.yaml", "80", "0.00008", "seconds"),
        ("packages/a.yaml", "141", "143771", "MiB"),
        ("packages/a.yaml", "700", "0.7", "kW"),
        ("packages/a.yaml", "1980", "1.98", "GHz"),
    ],
)
def test_a_slip_of_units(tmp_path, path, right, wrong, words):
    text = FILES[path]
    assert problems_in(tmp_path, path, text) == []
    problem = only(problems_in(tmp_path, path, text.replace(right, wrong)))
    assert (problem.severity, problem.line) == (
        "warning",
        text[: text.index(right)].count("\n") + 1,
    )
    assert words in problem.message

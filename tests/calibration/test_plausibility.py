"""The check of plausibility: each kind of bad row, and honest rows that look like it."""

import csv
import random
from dataclasses import replace

import pytest

from registry import import_measurement
from registry.calc.inputs.folder import catalog_in
from registry.documents.kinds.measurement_rows import (
    SERVING_RESULTS,
    CollectiveRow,
    GemmRow,
    MemoryRow,
    ServingRow,
)
from registry.serving.plausibility import Plausibility, verdicts
from registry.serving.plausibility.screening import screen
from tests.calibration.sweeps import all_reduces, gemms
from tests.serving import MODEL, write_lab
from tests.support import PROJECT, only, write

RUN = {"model": MODEL, "hardware": "h100", "tp": 1, "input_tokens": 1000, "output_tokens": 250}
RUN |= {"concurrency": 32, "ttft_ms": 158, "tpot_ms": 11.6}
OPEN = {"concurrency": None, "request_rate": 10, "requests": 1000}
CROWD = {"concurrency": 512, "ttft_ms": 214, "tpot_ms": 16.8}
STALL = {"ttft_ms": 3100, "ttft_p50_ms": 155, "ttft_p99_ms": 47_000}

BAD = {
    "warm cache": ({"input_tokens": 16_000, "concurrency": 2, "ttft_ms": 38}, "warm prefix"),
    "cache warm under load": ({"output_tokens": 8, "ttft_ms": 40}, "warm prefix"),
    "replicas left out": (CROWD, "replicas"),
    "replicas left out at a rate": (OPEN | {"request_rate": 100}, "replicas"),
    "throughput alone": (
        {"ttft_ms": None, "tpot_ms": None, "output_tokens_per_s": 9e3},
        "replicas",
    ),
    "speculation": ({"concurrency": 1, "tpot_ms": 3}, "speculation"),
    "seconds": ({"ttft_ms": None, "tpot_ms": 0.0116}, "seconds"),
    "no room": ({"model": "mixtral-8x7b", "tpot_ms": 60}, "do not fit"),
    "halved TPOT": ({"tpot_ms": 5.8, "output_tokens_per_s": 2620}, "clients idle"),
    "prompts counted": ({"output_tokens_per_s": 13_100}, "counts prompts too"),
    "prompts counted at a rate": (OPEN | {"output_tokens_per_s": 12_500}, "than arrived"),
    "lost requests": (OPEN | {"output_tokens_per_s": 1000}, "failed requests"),
    "cold start": (STALL, "cold start"),
    "cold start at a rate": (OPEN | STALL, "cold start"),
    "one stalled request": ({"ttft_ms": 900, "ttft_p99_ms": 400}, "stall"),
    "percentile in µs": ({"tpot_p50_ms": 11_600}, "different units"),
    "unknown model": ({"model": "ours", "output_tokens_per_s": 300}, "clients idle"),
}
HONEST = {
    "plain": {"output_tokens_per_s": 2620},
    "stated cache": {"input_tokens": 16_000, "concurrency": 2, "cached_tokens": 15_900},
    "stated replicas": CROWD | {"replicas": 8},
    "stated drafts": {"concurrency": 1, "tpot_ms": 3, "draft_tokens": 3},
    "a capped server": {"concurrency": 512, "ttft_ms": 120_000, "tpot_ms": 7.9},
    "one wave": {"requests": 32, "output_tokens_per_s": 900},
    "opening burst": {"concurrency": 256, "tpot_ms": 30, "ttft_ms": 700, "ttft_p50_ms": 120},
    "overload": OPEN | {"request_rate": 1000, "ttft_ms": 20_000, "tpot_ms": 40},
    "endless overload": OPEN | {"request_rate": 1000, "requests": None, "ttft_ms": 9e4},
    "capped client": OPEN | {"request_rate": 99, "concurrency": 32, "output_tokens_per_s": 2620},
    "lucky arrivals": OPEN | {"requests": 20, "request_rate": 1, "output_tokens_per_s": 350},
    "one token": {"output_tokens": 1, "ttft_ms": 700, "tpot_ms": 0.01},
}


@pytest.fixture(scope="module")
def check(tmp_path_factory):
    return Plausibility(catalog_in(write_lab(tmp_path_factory.mktemp("lab"))))


def served(**cells):
    return ServingRow(row=1, **(RUN | cells))


@pytest.mark.parametrize(("cells", "words"), BAD.values(), ids=BAD)
def test_a_bad_run_is_ruled_out_with_its_likely_cause(check, cells, words):
    assert words in check.ruled_out(served(**cells)).reason


@pytest.mark.parametrize("cells", HONEST.values(), ids=HONEST)
def test_an_honest_run_passes(check, cells):
    assert check.ruled_out(served(**cells)) is None


def test_kernels_and_memory_are_held_against_their_part(check):
    def fault(kind, **cells):
        return getattr(check.ruled_out(kind(row=1, hardware="h100", **cells)), "what", "")

    gemm = {"dtype": "bf16", "n": 16_384, "k": 16_384}
    assert "peak" in fault(GemmRow, **gemm, m=4096, time_us=1000)
    assert "memory" in fault(GemmRow, **gemm, m=1, time_us=50)
    assert not fault(GemmRow, **gemm, m=1, time_us=170)
    reduce = {"operation": "all_reduce", "dtype": "bf16", "ranks": 16, "bytes": 2**30}
    assert "link" in fault(CollectiveRow, **reduce, time_us=900, nodes=2, fabric="ib-400g")
    assert "link" in fault(CollectiveRow, **reduce, time_us=3000, nodes=2, fabric="ethernet-100gbe")
    assert not fault(CollectiveRow, **reduce, time_us=3000, nodes=2, fabric="ib-400g")
    assert "launch" in fault(CollectiveRow, **reduce | {"bytes": 8}, time_us=0.012)
    assert "memory" in fault(MemoryRow, model=MODEL, tp=2, weight_bytes=140 * 10**9)


def passing(check, rows):
    return [row for row, objection in verdicts(check, lambda: rows) if not objection]


def test_a_kernels_sweep_goes_whole_unless_its_faults_are_slips(check):
    assert passing(check, [GemmRow(row=1, **row) for row in gemms(eps_max=2)]) == []
    rows = all_reduces()
    rows[-1]["time_us"] /= 1000
    assert len(passing(check, [CollectiveRow(row=1, **row) for row in rows])) == len(rows) - 1


def test_a_fast_run_goes_with_the_impossible_ones_of_its_sweep(check):
    fast, slow = served(concurrency=64, tpot_ms=7.6), served(concurrency=64, tpot_ms=17)
    assert passing(check, [fast, slow]) == [fast, slow]
    assert passing(check, [fast, slow, served(**CROWD)]) == [slow]


def test_an_import_reports_a_bad_row_and_keeps_it(tmp_path):
    rows = (RUN, RUN | {"ttft_ms": 0.158})
    text = "\n".join(",".join(map(str, line)) for line in (RUN, *(row.values() for row in rows)))
    file, root = write(tmp_path, "runs.csv", text), write_lab(tmp_path / "lab")
    imported = import_measurement("csv", file, into=root, name="ours", type="serving")
    assert imported.added_rows == 2
    assert "row 2: it states a time far" in only(
        [it for it in imported.notes if "implausible" in it]
    )


def test_few_public_runs_are_ruled_out(shared):
    def cell(text):
        try:
            return int(text) if text.isdigit() else float(text)
        except ValueError:
            return text

    check = Plausibility(catalog_in(PROJECT / "catalog"))
    files = [*shared.glob("serving/*.csv"), *shared.glob("traffic/*.csv")]
    lines = (line for file in files for line in csv.DictReader(file.read_text().splitlines()))
    rows = [ServingRow(row=1, **{k: cell(v) for k, v in line.items() if v}) for line in lines]
    assert sum(map(check.has_datasheet, rows)) > 2000
    assert 0 < sum(bool(check.ruled_out(row)) for row in rows) < len(rows) / 200


def test_no_valid_figure_is_too_great_or_too_small_to_check(check):
    luck = random.Random(0)
    figures = [*SERVING_RESULTS, "input_tokens", "output_tokens", "request_rate", "burstiness"]
    figures += "input_tokens_stdev", "output_tokens_stdev", "cached_tokens"
    rows = []
    for _ in range(3000):
        cells = {
            name: luck.choice([1e-300, 1e-9, 0.5, 1.0, 1e9, 1e300])
            for name in luck.sample(figures, 3)
        }
        cells |= {name: luck.choice([None, 1, 2**31 - 1]) for name in ("concurrency", "requests")}
        rows.append(replace(served(**cells), row=len(rows)))
    rows = [row for row in rows if row.concurrency or row.request_rate]
    assert len(list(screen(check, lambda: rows).notes())) > 5

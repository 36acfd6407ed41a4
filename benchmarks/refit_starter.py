"""Fit the starter catalog's own coefficients again: `python -m benchmarks.refit_starter DATA`.

DATA holds NVIDIA's tables under all-reduce/ and gemm/; docs/catalog.md says where they are from.
They are imported into a scratch catalog, so the starter cites their hashes and copies none.
"""

import shutil
import sys
import tempfile
from pathlib import Path

from registry import Registry
from registry.api.importing import import_measurement

STARTER = Path(__file__).parents[1] / "catalog"
QUOTED_SWEEP = "h100-8rank-all-reduce-sweep"
"""The one measurement that the starter holds."""

ALL_REDUCE_SOURCE = (
    "NVIDIA, ai-dynamo/aiconfigurator at commit 095f58a51c4ca8e61b66ec108d86f223f8d559ce, "
    "systems/data/{part}_sxm/comm/vllm/0.24.0/custom_allreduce_perf.parquet"
)
GEMM_SOURCE = (
    "NVIDIA, aisimulate 0.13.0.dev202610270000000085 on PyPI, systems/data/b200_sxm/gemm/vllm/"
    "0.27.1/gemm_perf.parquet; an excerpt of its shapes, chosen to keep the best at each m"
)
ALL_REDUCES = {
    f"aiconfigurator-{part}-all-reduce": (f"all-reduce/{part}_custom_vllm-0.24.0.csv", part)
    for part in ("h100", "h200", "b200")
}
GEMMS = {
    f"aiconfigurator-b200-gemm-{dtype}": (f"gemm/b200_{dtype}_vllm-0.27.1.csv", "b200")
    for dtype in ("bf16", "fp8")
}


def import_tables(data: Path, catalog: Path) -> None:
    for tables, source in ((ALL_REDUCES, ALL_REDUCE_SOURCE), (GEMMS, GEMM_SOURCE)):
        for name, (file, part) in tables.items():
            credit = {"cite": source.format(part=part), "licence": "Apache-2.0"}
            import_measurement(
                "aiconfigurator", data / file, into=catalog, name=name, hardware=part, **credit
            )


def refit(data: Path, catalog: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch, Registry(Path(scratch, "registry.db")) as db:
        with_tables = shutil.copytree(catalog, Path(scratch, "catalog"))
        import_tables(data, with_tables)
        db.ingest(with_tables)
        collectives = {"into": catalog, "set": "blis-collectives"}
        db.calibrate(*ALL_REDUCES, where="kernel=vllm_graph", **collectives)
        # The same values for 8 H100s, but resting on the rows that every user has.
        db.calibrate(QUOTED_SWEEP, **collectives)
        db.calibrate(*GEMMS, into=catalog, set="aiconfigurator-gemm")


if __name__ == "__main__":
    refit(Path(sys.argv[1]), STARTER)

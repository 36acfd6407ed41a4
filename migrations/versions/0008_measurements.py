"""Measurements and their rows, and the catalog that each document of a shared folder came from."""

from pathlib import Path

from alembic.util import load_python_file

revision = "0008"
down_revision = "0007"

ddl = load_python_file(Path(__file__).parents[1], "ddl.py")
downgrade = ddl.refuse_downgrade


def upgrade() -> None:
    create_measurements()
    create_serving_rows()
    create_collective_rows()
    create_gemm_rows()
    homes = map(ddl.text, ("repository", "place", "documents"))
    ddl.create_ledger("document_homes", ddl.integer("revision"), *homes)


def create_measurements() -> None:
    ddl.create_versions(
        "measurement_versions",
        *map(ddl.text, ("name", "type")),
        ddl.text("raw", nullable=True),
        ddl.text("sha256"),
        ddl.integer("row_count"),
        *(ddl.text(name, nullable=True) for name in ("tool", "source", "licence", "description")),
        checks={"type": ddl.one_of("type", "serving collective gemm"), "rows": "row_count > 0"},
        indexed=["name"],
    )


def create_serving_rows() -> None:
    setup = ("engine", "engine_version", "quantization", "kv_dtype")
    layout, lengths = ("tp", "dp", "ep"), ("input_tokens", "output_tokens")
    results = ("ttft_ms", "tpot_ms", "output_tokens_per_s")
    ddl.create_versions(
        "serving_row_versions",
        ddl.integer("row"),
        *map(ddl.text, ("model", "hardware")),
        *(ddl.text(name, nullable=True) for name in setup),
        *map(ddl.integer, layout),
        *map(ddl.number, lengths),
        ddl.integer("concurrency", nullable=True),
        *(ddl.number(name, nullable=True) for name in ("request_rate", *results)),
        *(ddl.text(name, nullable=True) for name in ("statistic", "measured_on")),
        checks={
            **ddl.positive(*layout, *lengths, "concurrency", "request_rate", *results),
            "load": "coalesce(concurrency, request_rate) IS NOT NULL",
            "result": f"coalesce({', '.join(results)}) IS NOT NULL",
        },
    )


def create_collective_rows() -> None:
    ddl.create_versions(
        "collective_row_versions",
        ddl.integer("row"),
        ddl.text("hardware"),
        ddl.text("fabric", nullable=True),
        *map(ddl.text, ("operation", "dtype")),
        ddl.integer("ranks"),
        ddl.integer("nodes", nullable=True),
        ddl.integer("bytes"),
        ddl.number("time_us"),
        ddl.text("kernel", nullable=True),
        checks={**ddl.positive("ranks", "nodes", "bytes", "time_us"), "spread": "nodes <= ranks"},
    )


def create_gemm_rows() -> None:
    ddl.create_versions(
        "gemm_row_versions",
        ddl.integer("row"),
        *map(ddl.text, ("hardware", "dtype")),
        *map(ddl.integer, ("m", "n", "k")),
        ddl.number("time_us"),
        ddl.text("kernel", nullable=True),
        checks=ddl.positive("m", "n", "k", "time_us"),
    )

"""Serving rows describe traffic, pools and percentiles; and rows of a server's memory."""

from pathlib import Path

from alembic.util import load_python_file

revision = "0016"
down_revision = "0015"

ddl = load_python_file(Path(__file__).parents[1], "ddl.py")
downgrade = ddl.refuse_downgrade

POOLS = ("pp", "replicas", "prefill_replicas", "prefill_tp", "prefill_dp", "prefill_ep")
LIMITS = ("max_num_seqs", "max_num_batched_tokens")
SPREADS = ("input_tokens_stdev", "output_tokens_stdev", "cached_tokens")
PERCENTILES = [f"{time}_p{n}_ms" for time in ("ttft", "tpot") for n in (50, 90, 99)]
PLANNED = ("tpot_limit_ms", "ttft_limit_ms")
FRACTION = {"memory_fraction": "memory_fraction > 0 AND memory_fraction <= 1"}


def upgrade() -> None:
    widen_serving_rows()
    create_memory_rows()
    types = ddl.one_of("type", "serving collective gemm memory")
    ddl.replace_checks("measurement_versions", {"type": types})


def widen_serving_rows() -> None:
    checks = {
        **ddl.positive(*POOLS, *LIMITS, "burstiness", "requests", *PERCENTILES, *PLANNED),
        **{name: f"{name} >= 0 AND {ddl.finite(name)}" for name in (*SPREADS, "draft_tokens")},
        **ddl.positive("plan_load"),
        **FRACTION,
        "accepted_tokens": "accepted_tokens BETWEEN 1 AND coalesce(draft_tokens, 0) + 1",
        "limit_percentile": " OR ".join(f"limit_percentile = {n}" for n in (50, 90, 99)),
    }
    ddl.add_columns(
        "serving_row_versions",
        *map(ddl.integer, POOLS),
        ddl.text("fabric"),
        *map(ddl.integer, LIMITS),
        *map(ddl.number, ("memory_fraction", *SPREADS)),
        ddl.text("offload"),
        ddl.integer("draft_tokens"),
        *map(ddl.number, ("accepted_tokens", "burstiness")),
        ddl.integer("requests"),
        *map(ddl.number, PERCENTILES),
        ddl.text("plan"),
        *map(ddl.number, PLANNED),
        ddl.integer("limit_percentile"),
        ddl.number("plan_load"),
        checks=checks,
    )
    results = ", ".join(["ttft_ms", "tpot_ms", "output_tokens_per_s", *PERCENTILES])
    ddl.replace_checks("serving_row_versions", {"result": f"coalesce({results}) IS NOT NULL"})


def create_memory_rows() -> None:
    setup = ("engine", "engine_version", "quantization", "kv_dtype")
    sizes = ("max_model_len", "weight_bytes", "kv_tokens", "kv_cache_bytes", *reversed(LIMITS))
    ddl.create_versions(
        "memory_row_versions",
        ddl.integer("row"),
        *map(ddl.text, ("model", "hardware")),
        *(ddl.text(name, nullable=True) for name in setup),
        *map(ddl.integer, ("tp", "pp")),
        ddl.number("memory_fraction", nullable=True),
        *(ddl.integer(name, nullable=True) for name in sizes),
        *map(ddl.integer, ("dp", "ep")),
        checks={
            **ddl.positive("tp", "pp", "dp", "ep", *sizes),
            **FRACTION,
            "result": "coalesce(weight_bytes, kv_tokens) IS NOT NULL",
        },
    )

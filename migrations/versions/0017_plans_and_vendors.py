"""Saved plans, and who makes a chip or a package."""

from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic.util import load_python_file

revision = "0017"
down_revision = "0016"

ddl = load_python_file(Path(__file__).parents[1], "ddl.py")
downgrade = ddl.refuse_downgrade


def upgrade() -> None:
    for table in ("chip_versions", "package_versions"):
        ddl.add_columns(table, ddl.text("vendor"))
    create_plans()


def create_plans() -> None:
    ddl.create_versions(
        "plan_versions",
        *map(ddl.text, ("name", "kind")),
        *optional(ddl.text, "description"),
        ddl.text("model"),
        *optional(ddl.text, "dtype quantization kv_dtype engine"),
        *optional(ddl.number, "memory_fraction"),
        *optional(ddl.integer, "max_num_seqs max_num_batched_tokens"),
        *optional(ddl.text, "fabric"),
        *optional(ddl.integer, "gpus_per_node"),
        *optional(ddl.number, "input output input_stdev output_stdev"),
        *optional(ddl.text, "workload"),
        *optional(ddl.number, "cached_tokens"),
        *optional(ddl.text, "offload"),
        *optional(ddl.integer, "draft_tokens"),
        *optional(ddl.number, "accepted_tokens rate"),
        *optional(ddl.integer, "concurrency"),
        *optional(ddl.number, "burstiness"),
        *optional(ddl.integer, "requests"),
        ddl.number("tpot_ms"),
        *optional(ddl.number, "ttft_ms"),
        *optional(ddl.integer, "percentile"),
        *optional(ddl.number, "confidence"),
        *optional(ddl.text, "disaggregate like_part parts prices sets prefer"),
        checks={
            **ddl.positive("rate", "concurrency", "tpot_ms", "ttft_ms"),
            "load": "coalesce(concurrency, rate) IS NOT NULL",
        },
        indexed=["name"],
    )


def optional(column: Any, names: str) -> list[sa.Column[Any]]:
    return [column(name, nullable=True) for name in names.split()]

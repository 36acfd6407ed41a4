"""Scenarios, deployments and evaluation runs."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from alembic.util import load_python_file

revision = "0007"
down_revision = "0006"

ddl = load_python_file(Path(__file__).parents[1], "ddl.py")
downgrade = ddl.refuse_downgrade


def _optional(column: Callable[..., Any], names: str) -> list[Any]:
    return [column(name, nullable=True) for name in names.split()]


def upgrade() -> None:
    ddl.create_versions(
        "scenario_versions",
        *map(ddl.text, ("name", "model", "coefficients")),
        *_optional(ddl.text, "engine_kind engine_release engine_version"),
        *_optional(ddl.text, "workload_shape workload_trace workload_replay acceptance routing"),
        ddl.text("hardware"),
        *_optional(ddl.text, "fabric"),
        ddl.integer("nodes"),
        *_optional(ddl.integer, "gpus_per_node gpus_per_rack"),
        *_optional(ddl.text, "storage switch_groups"),
        *_optional(ddl.number, "uplink_oversubscription"),
        *_optional(ddl.text, "pools"),
        checks=ddl.positive("nodes", "gpus_per_node", "gpus_per_rack"),
        indexed=["name"],
    )
    ddl.create_versions(
        "deployment_versions",
        *map(ddl.text, ("name", "pools")),
        *_optional(ddl.text, "offload pd_transfer router scenario"),
        indexed=["name"],
    )
    ddl.create_versions(
        "deployment_pool_versions",
        ddl.text("deployment"),
        *_optional(ddl.text, "scenario"),
        ddl.integer("pool"),
        ddl.text("role"),
        *map(ddl.integer, ("nodes", "tp", "pp", "dp", "ep")),
        *_optional(ddl.integer, "dp_local pcp dcp"),
        *_optional(ddl.boolean, "enable_expert_parallel"),
        *_optional(ddl.text, "data_parallel_load_balancing quantization kv_cache_dtype"),
        *_optional(ddl.integer, "block_size max_num_seqs max_num_batched_tokens max_model_len"),
        *_optional(ddl.integer, "kv_cache_memory_bytes max_cudagraph_capture_size"),
        *_optional(ddl.integer, "prefix_cache_retention_interval"),
        *_optional(ddl.number, "gpu_memory_utilization watermark"),
        *_optional(ddl.boolean, "enable_prefix_caching enable_chunked_prefill async_scheduling"),
        *_optional(ddl.boolean, "disable_custom_all_reduce disable_cascade_attn"),
        *_optional(ddl.text, "all2all_backend cudagraph_mode speculative_method"),
        *_optional(ddl.integer, "num_speculative_tokens"),
        ddl.text("engine"),
        checks={
            "role": ddl.one_of("role", "colocated prefill decode"),
            **ddl.positive("nodes", "tp", "pp", "dp"),
        },
    )
    ddl.create_versions(
        "evaluation_versions",
        *map(ddl.text, ("name", "scenario", "harness")),
        *_optional(ddl.text, "harness_version"),
        ddl.text("engine_version"),
        *_optional(ddl.text, "date"),
        ddl.text("points"),
        indexed=["name"],
    )
    ddl.create_versions(
        "evaluation_point_versions",
        *map(ddl.text, ("evaluation", "scenario")),
        ddl.integer("concurrency"),
        *_optional(ddl.integer, "completed_requests"),
        *_optional(ddl.number, "output_tokens_per_sec input_tokens_per_sec ttft_ms itl_ms e2e_ms"),
        *_optional(ddl.integer, "mean_isl mean_osl preemptions"),
        *_optional(ddl.number, "kv_utilization prefix_cache_hit_rate"),
        checks=ddl.positive("concurrency"),
    )

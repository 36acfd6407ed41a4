"""Deployments."""

from collections.abc import Iterator

import sqlalchemy as sa

from registry.documents.kinds import DEPLOYMENT
from registry.documents.kinds.runs.deployment import Deployment
from registry.documents.kinds.runs.engine import ENGINE
from registry.store.backends.base import Values
from registry.store.codec import to_json
from registry.store.selects import At, Query, current, named
from registry.store.stored_kind import StoredKind
from registry.store.tables import TEXT, content_columns, optional, required, versions

_LAYOUT = [
    *required(sa.BigInteger, "tp", "pp", "dp", "ep"),
    *optional(sa.BigInteger, "dp_local", "pcp", "dcp"),
    *optional(sa.Boolean, "enable_expert_parallel"),
    *optional(TEXT, "data_parallel_load_balancing"),
]
_SETTINGS = [
    *optional(TEXT, "quantization", "kv_cache_dtype"),
    *optional(sa.BigInteger, "block_size", "max_num_seqs", "max_num_batched_tokens"),
    *optional(sa.BigInteger, "max_model_len", "kv_cache_memory_bytes"),
    *optional(sa.BigInteger, "max_cudagraph_capture_size", "prefix_cache_retention_interval"),
    *optional(sa.Double, "gpu_memory_utilization", "watermark"),
    *optional(sa.Boolean, "enable_prefix_caching", "enable_chunked_prefill", "async_scheduling"),
    *optional(sa.Boolean, "disable_custom_all_reduce", "disable_cascade_attn"),
    *optional(TEXT, "all2all_backend", "cudagraph_mode", "speculative_method"),
    *optional(sa.BigInteger, "num_speculative_tokens"),
]
POOLS = versions(
    "deployment_pool_versions",
    *required(TEXT, "deployment"),
    *optional(TEXT, "scenario"),
    *required(sa.BigInteger, "pool"),
    *required(TEXT, "role"),
    *required(sa.BigInteger, "nodes"),
    *_LAYOUT,
    *_SETTINGS,
    *required(TEXT, "engine"),
)


def _pool_rows(deployment: Deployment) -> Iterator[Values]:
    for number, pool in enumerate(deployment.pools, 1):
        speculation = pool.engine.get("speculative_config", {})
        settings = {
            **pool.engine,
            "cudagraph_mode": pool.engine.get("compilation_config", {}).get("cudagraph_mode"),
            "speculative_method": speculation.get("method"),
            "num_speculative_tokens": speculation.get("num_speculative_tokens"),
        }
        if settings.get("max_model_len") == "auto":
            del settings["max_model_len"]
        values = (
            *(deployment.name, deployment.scenario, number, pool.role, pool.nodes),
            *(getattr(pool.parallel, column.name) for column in _LAYOUT),
            *(settings.get(column.name) for column in _SETTINGS),
            to_json(ENGINE.plain(pool.engine)),
        )
        yield tuple(int(value) if isinstance(value, bool) else value for value in values)


STORED = StoredKind(
    DEPLOYMENT,
    view="deployments",
    history="deployment_history",
    shown=named("name scenario pools offload pd_transfer"),
    brief="name scenario revision",
    lookups={POOLS: _pool_rows},
)


@STORED.add_view
def deployment_pools(at: At) -> Query:
    return current(POOLS, at, content_columns(POOLS))

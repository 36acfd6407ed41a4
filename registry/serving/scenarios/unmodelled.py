"""What a deployment may ask for that the replay would have to ignore."""

from collections.abc import Iterator, Sequence

from registry.documents.kinds.runs.scenario import Cluster
from registry.serving.scenarios.block import EngineBlock
from registry.serving.scenarios.settings import PoolSettings

_NO_GRAPHS = "decoding without CUDA graphs"
# What each does when it is set. Some are an engine's own, and not in the format.
_CHANGES_THE_SYSTEM = {
    key: what
    for what, keys in {
        "speculation under another engine's names": "speculative_model speculative_algorithm "
        "speculative_config.decoding_type",
        "overlapped batches": "enable_dbo enable_two_batch_overlap",
        "rebalanced experts": "enable_eplb",
        _NO_GRAPHS: "enforce_eager disable_cuda_graph disable_decode_cuda_graph",
        "prefills and decodes in one step of SGLang": "enable_mixed_chunk",
        "offloaded weights": "cpu_offload_gb",
        "a cache offloaded to no named storage class": "kv_offloading_size "
        "enable_hierarchical_cache kv_cache_config.host_cache_size",
        "a connector that moves the cache": "kv_transfer_config",
        "a cache of a fixed size": "kv_cache_memory_bytes num_gpu_blocks_override "
        "max_total_tokens kv_cache_config.max_tokens",
        "a share of the cache that is kept free": "watermark",
        "a limit on one prompt's share of a step": "long_prefill_token_threshold",
        "LoRA adapters": "max_loras enable_lora lora_paths lora_config",
    }.items()
    for key in keys.split()
}
_IN_TOKENS = {"num_gpu_blocks_override", "max_total_tokens", "kv_cache_config.max_tokens"}


def unmodelled_in(cluster: Cluster, pools: Sequence[PoolSettings]) -> Iterator[str]:
    """The settings that are merely not read go on record as well."""
    chips = {(pool.hardware or cluster.hardware).casefold() for pool in cluster.pools}
    if chips - {cluster.hardware.casefold()}:
        yield "nodes of different chips"
    for pool in pools:
        yield from _in_pool(pool)
        first = next(other for other in pools if other.block.pool.role == pool.block.pool.role)
        if (pool.fields, pool.max_model_len) != (first.fields, first.max_model_len):
            yield "pools of one role that differ"
        if any(pool.fields[key] != pools[0].fields[key] for key in ("quantization", "kv_dtype")):
            yield "pools whose formats differ"


def _in_pool(pool: PoolSettings) -> Iterator[str]:
    block = pool.block
    yield from pool.unknown_formats
    graphs = str(block.values.get("compilation_config.cudagraph_mode"))
    found = {
        "context parallelism": _divides_context(block),
        "a pipeline that only prefills": block.pool.role == "prefill" and pool.fields["pp"] > 1,
        _NO_GRAPHS: block.pool.role != "prefill"
        and (graphs in ("NONE", "none") or block.values.get("max_cudagraph_capture_size") == 0),
        "prefill in only some of the steps": (block.count("prefill_schedule_interval") or 1) > 1,
    }
    yield from (what for what, is_there in found.items() if is_there)
    if block.values.get("kv_cache_memory_bytes"):
        yield _CHANGES_THE_SYSTEM["kv_cache_memory_bytes"]
    for name in block.unread():
        what = _CHANGES_THE_SYSTEM.get(name) or _CHANGES_THE_SYSTEM.get(name.partition(".")[0])
        # A prefill runs without graphs anyway.
        if what and block.values[name] and (what, block.pool.role) != (_NO_GRAPHS, "prefill"):
            yield what
        else:
            reason = "not read; the coefficients stand for an engine's usual settings"
            block.override(name, None, reason)


def doubt_about(pool: PoolSettings, fits: bool) -> str | None:
    """What the sizes leave out that could overturn this verdict."""
    on = {name for name, value in pool.block.values.items() if value}
    if fits:
        return "its cache is stated in blocks or tokens" if on & _IN_TOKENS else None
    if pool.unknown_formats:
        return f"{pool.unknown_formats[0]} cannot be sized"
    if _divides_context(pool.block):
        return "context parallelism divides its cache further"
    return "some of its weights are offloaded" if "cpu_offload_gb" in on else None


def _divides_context(block: EngineBlock) -> bool:
    return max(block.pool.parallel.pcp or 1, block.pool.parallel.dcp or 1) > 1

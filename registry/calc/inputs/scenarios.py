"""From what a scenario requests to what a calculation resolves, with each difference on record."""

import math
from dataclasses import dataclass, field
from typing import Any, TypedDict

from registry.calc.serving_options import (
    DEFAULT_BATCHED_TOKENS,
    DEFAULT_ENGINE,
    DEFAULT_MEMORY_FRACTION,
)
from registry.documents import Deployment, Scenario
from registry.documents.keys.containers import Unchecked
from registry.documents.kinds.runs.deployment import Pool
from registry.documents.kinds.runs.engine import ENGINE, folded_key

DEFAULT = "the default"
_CACHE_DTYPES = {"bfloat16": "bf16", "float16": "bf16", "nvfp4": "nvfp4"}
_CACHE_DTYPES |= dict.fromkeys(("fp8", "fp8_e4m3", "fp8_e5m2", "fp8_inc", "fp8_ds_mla"), "fp8")
_QUANTIZATIONS = {"fp8": "fp8", "fbgemm_fp8": "fp8", "mxfp4": "mxfp4"}
_QUANTIZATIONS |= dict.fromkeys(("nvfp4", "modelopt_fp4"), "nvfp4")
_QUANTIZATIONS |= dict.fromkeys(("int4", "awq", "awq_marlin", "gptq", "gptq_marlin"), "int4")
# These name a reader of declarations, not a format.
_AS_DECLARED = ("compressed-tensors", "modelopt", "quark")
_READ = {"quantization", "kv_cache_dtype", "gpu_memory_utilization", "max_model_len"}
_READ |= {"max_num_seqs", "max_num_batched_tokens", "enable_prefix_caching"}
_READ |= {"max_num_active_seqs", "max_num_scheduled_tokens"}
_NO_GRAPHS, _OFFLOADED = "decoding without CUDA graphs", "an offloaded cache"
# What each does when it is set. Some are vLLM's or SGLang's own, and not in the format.
_CHANGES_THE_SYSTEM = {
    key: what
    for what, keys in {
        "speculative decoding": "speculative_config speculative_model speculative_algorithm",
        "overlapped batches": "enable_dbo",
        "rebalanced experts": "enable_eplb",
        _NO_GRAPHS: "enforce_eager disable_cuda_graph",
        "offloaded weights": "cpu_offload_gb",
        _OFFLOADED: "kv_offloading_size",
        "a connector that moves the cache": "kv_transfer_config",
        "a cache of a fixed size": "kv_cache_memory_bytes num_gpu_blocks_override",
        "a share of the cache that is kept free": "watermark",
        "a limit on one prompt's share of a step": "long_prefill_token_threshold",
        "LoRA adapters": "max_loras enable_lora",
    }.items()
    for key in keys.split()
}


class Override(TypedDict):
    key: str
    requested: Any
    """None if nothing stated it."""
    resolved: Any
    """None if it has no effect on the answer."""
    reason: str


@dataclass
class Decisions:
    """What was defaulted or overridden, and what stands in the way of a prediction."""

    overrides: list[Override] = field(default_factory=list)
    unmodelled: list[str] = field(default_factory=list)
    absent_sets: list[str] = field(default_factory=list)

    def override(self, key: str, requested: Any, resolved: Any, reason: str) -> Any:
        made = Override(key=key, requested=requested, resolved=resolved, reason=reason)
        if made not in self.overrides:
            self.overrides.append(made)
        return resolved

    def stated_or(self, key: str, stated: Any, default: Any, reason: str = DEFAULT) -> Any:
        return self.override(key, None, default, reason) if stated is None else stated


def engine_of(scenario: Scenario, decisions: Decisions) -> str:
    release = scenario.engine
    if version := scenario.engine_version or (release and release.version):
        reason = "coefficients are for an engine, not for one of its versions"
        decisions.override("engine.version", version, None, reason)
    return str(decisions.stated_or("engine.kind", release and release.kind, DEFAULT_ENGINE))


def list_unread(scenario: Scenario, deployment: Deployment, decisions: Decisions) -> None:
    for key, text, reason in (
        ("routing", scenario.routing, "the coefficients stand for the usual load on experts"),
        ("router", deployment.router, "the answer is of one engine, at the given concurrency"),
    ):
        if text is not None:
            decisions.override(key, Unchecked().plain(text), None, f"not read; {reason}")


def weigh_rack(
    stated: int | None, own: int, chips: int, node_size: int, decisions: Decisions
) -> None:
    """`serve` knows only the part's own rack. `chips` are those of an engine that are linked."""
    if not stated:
        if node_size < chips <= own:
            decisions.override("gpus_per_rack", None, own, "the part's")
    elif chips > node_size and (chips <= stated) != (chips <= own):
        decisions.unmodelled.append("a gpus_per_rack that is not the part's")
    elif stated != own:
        decisions.override("gpus_per_rack", stated, None, "not read; it changes no engine's links")


def engine_options(pool: Pool, prefix: str, decisions: Decisions) -> dict[str, Any]:
    """A pool's settings, as the keywords of `serve`."""

    def setting(key: str, default: Any, reason: str = DEFAULT) -> Any:
        return decisions.stated_or(prefix + key, pool.engine.get(key), default, reason)

    def limit(key: str, second: str, default: int | None, reason: str = DEFAULT) -> Any:
        stated, other = pool.engine.get(key), pool.engine.get(second)
        if other and other < (stated or default or math.inf):
            return decisions.override(prefix + key, stated, other, f"{second} is the lower limit")
        return setting(key, default, reason)

    def share(key: str) -> Any:
        if "kv_cache_memory_bytes" not in pool.engine:
            return setting(key, DEFAULT_MEMORY_FRACTION)
        reason = "an engine ignores it beside kv_cache_memory_bytes"
        return decisions.override(prefix + key, pool.engine.get(key), 1.0, reason)

    for key, value in ENGINE.plain(pool.engine).items():
        if key not in _READ and folded_key(key) not in _CHANGES_THE_SYSTEM:
            reason = "not read; the coefficients stand for an engine's usual settings"
            decisions.override(prefix + key, value, None, reason)
    if pool.engine.get("enable_prefix_caching", True):
        reason = "predicted with no hits, so a real run with shared prefixes may be faster"
        key = "enable_prefix_caching"
        decisions.override(prefix + key, pool.engine.get(key), False, reason)
    return {
        "quantization": _format(pool, "quantization", _QUANTIZATIONS, prefix, decisions),
        "kv_dtype": _format(pool, "kv_cache_dtype", _CACHE_DTYPES, prefix, decisions),
        "memory_fraction": share("gpu_memory_utilization"),
        "max_num_seqs": limit(
            "max_num_seqs", "max_num_active_seqs", None, "the cache alone limits the batch"
        ),
        "max_num_batched_tokens": limit(
            "max_num_batched_tokens", "max_num_scheduled_tokens", DEFAULT_BATCHED_TOKENS
        ),
    }


def _format(
    pool: Pool, key: str, known: dict[str, str], prefix: str, decisions: Decisions
) -> str | None:
    """None is as the checkpoint declares."""
    stated = pool.engine.get(key)
    resolved = known.get(str(stated).lower())
    if _is_as_stored(stated):
        decisions.override(prefix + key, stated, "as stored", "the checkpoint decides")
    elif resolved is None:
        decisions.unmodelled.append(f"the {key} {stated!r}")
        decisions.override(prefix + key, stated, "as stored", "this format is not known")
    elif resolved != stated:
        decisions.override(prefix + key, stated, resolved, "its name here")
    return resolved


def _is_as_stored(stated: str | None) -> bool:
    return stated is None or stated.lower() in ("auto", *_AS_DECLARED)


def _switched_on(pool: Pool) -> set[str]:
    return {folded_key(key) for key, value in ENGINE.plain(pool.engine).items() if value}


def doubt_about(pool: Pool, fits: bool) -> str | None:
    """What the sizes leave out that could overturn this verdict."""
    on = _switched_on(pool)
    if fits:
        return "its cache is stated in blocks" if "num_gpu_blocks_override" in on else None
    for key, known in (("quantization", _QUANTIZATIONS), ("kv_cache_dtype", _CACHE_DTYPES)):
        stated = pool.engine.get(key)
        if not (_is_as_stored(stated) or str(stated).lower() in known):
            return f"the {key} {stated!r} cannot be sized"
    if _divides_context(pool):
        return "context parallelism divides its cache further"
    return "some of its weights are offloaded" if "cpu_offload_gb" in on else None


def _divides_context(pool: Pool) -> bool:
    return max(pool.parallel.pcp or 1, pool.parallel.dcp or 1) > 1


def unmodelled_in(scenario: Scenario, deployment: Deployment) -> list[str]:
    """What `serve` would have to ignore."""
    pools, cluster = deployment.pools, scenario.cluster
    chips = {(pool.hardware or cluster.hardware).casefold() for pool in cluster.pools}
    is_colocated = pools[0].role == "colocated"
    alike = all((p.parallel, p.engine) == (pools[0].parallel, pools[0].engine) for p in pools)
    found = {
        "disaggregated prefill and decode": not is_colocated,
        "pools that differ": is_colocated and not alike,
        "nodes of different chips": bool(chips - {cluster.hardware.casefold()}),
        "pipeline parallelism": any(pool.parallel.pp > 1 for pool in pools),
        "context parallelism": any(map(_divides_context, pools)),
        _OFFLOADED: any(map(deployment.tiers_of, pools)),
        _NO_GRAPHS: any(map(_has_no_graphs, pools)),
        "prefill without chunks": any(
            pool.engine.get("enable_chunked_prefill") is False for pool in pools
        ),
        "prefill in only some of the steps": any(
            pool.engine.get("prefill_schedule_interval", 1) > 1 for pool in pools
        ),
    }
    on = {key for pool in pools for key in _switched_on(pool)}
    found |= {what: True for key, what in _CHANGES_THE_SYSTEM.items() if key in on}
    return [what for what, is_there in found.items() if is_there]


def _has_no_graphs(pool: Pool) -> bool:
    mode: str = pool.engine.get("compilation_config", {}).get("cudagraph_mode", "")
    return mode.upper() == "NONE" or pool.engine.get("max_cudagraph_capture_size") == 0

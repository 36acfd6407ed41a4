"""From what a scenario requests to what a calculation resolves, with each difference on record."""

from dataclasses import dataclass, field
from typing import Any, TypedDict

from registry.calc.serving_options import (
    DEFAULT_BATCHED_TOKENS,
    DEFAULT_ENGINE,
    DEFAULT_MEMORY_FRACTION,
)
from registry.documents import Deployment, Scenario
from registry.documents.kinds.runs.deployment import Pool
from registry.documents.kinds.runs.engine import ENGINE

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
# What each does when it is set. The other settings that are not read only tune kernels.
_CHANGES_THE_SYSTEM = {
    "speculative_config": "speculative decoding",
    "enable_dbo": "overlapped batches",
    "enable_eplb": "rebalanced experts",
    "enforce_eager": "decoding without CUDA graphs",
    "cpu_offload_gb": "offloaded weights",
    "kv_cache_memory_bytes": "a cache of a fixed size",
    "max_loras": "LoRA adapters",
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
        self.overrides.append(
            Override(key=key, requested=requested, resolved=resolved, reason=reason)
        )
        return resolved

    def stated_or(self, key: str, stated: Any, default: Any, reason: str = DEFAULT) -> Any:
        return self.override(key, None, default, reason) if stated is None else stated


def engine_of(scenario: Scenario, decisions: Decisions) -> str:
    release = scenario.engine
    if version := scenario.engine_version or (release and release.version):
        reason = "coefficients are for an engine, not for one of its versions"
        decisions.override("engine.version", version, None, reason)
    return str(decisions.stated_or("engine.kind", release and release.kind, DEFAULT_ENGINE))


def engine_options(pool: Pool, prefix: str, decisions: Decisions) -> dict[str, Any]:
    """A pool's settings, as the keywords of `serve`."""

    def setting(key: str, default: Any, reason: str = DEFAULT) -> Any:
        return decisions.stated_or(prefix + key, pool.engine.get(key), default, reason)

    for key, value in ENGINE.plain(pool.engine).items():
        if key not in _READ and key not in _CHANGES_THE_SYSTEM:
            reason = "not read; the coefficients stand for an engine's usual settings"
            decisions.override(prefix + key, value, None, reason)
    if pool.engine.get("enable_prefix_caching", True):
        reason = "predicted with no hits, so a real run with shared prefixes may be faster"
        key = "enable_prefix_caching"
        decisions.override(prefix + key, pool.engine.get(key), False, reason)
    return {
        "quantization": _format(pool, "quantization", _QUANTIZATIONS, prefix, decisions),
        "kv_dtype": _format(pool, "kv_cache_dtype", _CACHE_DTYPES, prefix, decisions),
        "memory_fraction": setting("gpu_memory_utilization", DEFAULT_MEMORY_FRACTION),
        "max_num_seqs": setting("max_num_seqs", None, "the cache alone limits the batch"),
        "max_num_batched_tokens": setting("max_num_batched_tokens", DEFAULT_BATCHED_TOKENS),
    }


def _format(
    pool: Pool, key: str, known: dict[str, str], prefix: str, decisions: Decisions
) -> str | None:
    """None is as the checkpoint declares."""
    stated = pool.engine.get(key)
    resolved = known.get(str(stated).lower())
    if stated is None or stated.lower() in ("auto", *_AS_DECLARED):
        decisions.override(prefix + key, stated, "as stored", "the checkpoint decides")
    elif resolved is None:
        decisions.unmodelled.append(f"the {key} {stated!r}")
        decisions.override(prefix + key, stated, "as stored", "this format is not known")
    elif resolved != stated:
        decisions.override(prefix + key, stated, resolved, "its name here")
    return resolved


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
        "context parallelism": any(
            max(p.parallel.pcp or 1, p.parallel.dcp or 1) > 1 for p in pools
        ),
        "an offloaded cache": any(map(deployment.tiers_of, pools)),
        "decoding without CUDA graphs": any(map(_has_no_graphs, pools)),
    }
    for key, what in _CHANGES_THE_SYSTEM.items():
        found[what] = found.get(what) or any(_is_on(pool, key) for pool in pools)
    return [what for what, is_there in found.items() if is_there]


def _is_on(pool: Pool, key: str) -> bool:
    return bool(ENGINE.plain(pool.engine).get(key))


def _has_no_graphs(pool: Pool) -> bool:
    mode: str = pool.engine.get("compilation_config", {}).get("cudagraph_mode", "")
    return mode.upper() == "NONE"

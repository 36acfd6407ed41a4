"""One pool's layout and engine settings, as the fields of a run."""

from dataclasses import dataclass
from typing import Any, Self

from registry.architectures.formats import USUAL_FORMATS
from registry.calc.answer import Values
from registry.domain.dtypes import BYTES_PER_ELEMENT
from registry.domain.format_names import AS_DECLARED, kv_format, weight_format
from registry.serving.scenarios.block import EngineBlock

_NO_CHUNKS = -1
_FORMATS = {
    "quantization": ("quantization", weight_format, ("bf16", *USUAL_FORMATS)),
    "kv_dtype": ("kv_cache_dtype", kv_format, tuple(BYTES_PER_ELEMENT)),
}


@dataclass(frozen=True)
class PoolSettings:
    block: EngineBlock
    fields: Values
    """Those of a run on one of its engines. None is the engine's default."""
    max_model_len: int | None
    caches_prefixes: bool
    unknown_formats: list[str]

    @classmethod
    def read(cls, block: EngineBlock, is_mixture: bool) -> Self:
        fields, unknown = _layout(block, is_mixture), []
        copies = fields["dp"] if is_mixture else 1
        fields |= _limits(block, copies) | _speculation(block)
        for field, (setting, ours, sized) in _FORMATS.items():
            stated = block.get(setting)
            found = ours(str(stated or "auto"))
            fields[field] = found if found in sized else None
            if found == AS_DECLARED:
                block.override(setting, "as stored", "the checkpoint decides")
            elif found not in sized:
                unknown.append(f"the {block.name(setting)} {stated!r}")
                block.override(setting, "as stored", "this format is not known")
            elif found != stated:
                block.override(setting, found, "its name here")
        longest = None if block.get("max_model_len") == "auto" else block.count("max_model_len")
        is_off = block.flag("enable_prefix_caching") is False or block.flag(
            "disable_prefix_caching"
        )
        return cls(block, fields, longest, not is_off, unknown)


def _layout(block: EngineBlock, is_mixture: bool) -> Values:
    """SGLang and TensorRT-LLM count a copy of the attention inside their tensor-parallel size."""
    parallel = block.pool.parallel
    tp, dp, replicas = parallel.tp, parallel.dp, 1
    chips, wanted = tp * dp, block.count("data_parallel_size")
    copies, is_copied = block.count("attention_copies"), block.flag("copies_attention")
    if is_copied and not copies:
        copies = wanted or (chips if block.engine == "trtllm" else dp)
    if copies and (chips % copies or dp not in (1, copies)):
        setting = "attention_copies" if block.get("attention_copies") else "copies_attention"
        raise block.refusal(setting, f"does not suit parallel.tp ({tp}) and parallel.dp ({dp})")
    if copies and copies != dp:
        tp, dp = chips // copies, copies
        block.override("parallel", {"tp": tp, "dp": dp}, "the attention is copied within its tp")
    elif not copies and (is_copied is False or (wanted and block.engine == "sglang")):
        replicas, dp = dp, 1
        reason = "without DP attention these are whole replicas, which the nodes count"
        block.override("data_parallel_size" if wanted else "copies_attention", None, reason)
    elif not copies and wanted not in (None, dp):
        raise block.refusal("data_parallel_size", f"differs from parallel.dp ({dp})")
    for setting, key, sizes in (
        ("tensor_parallel_size", "tp", (parallel.tp, tp * dp)),
        ("pipeline_parallel_size", "pp", (parallel.pp,)),
    ):
        if block.count(setting) not in (None, *sizes):
            raise block.refusal(setting, f"differs from parallel.{key} ({sizes[0]})")
    deals_experts = block.flag("enable_expert_parallel") or parallel.enable_expert_parallel
    ep = block.count("expert_parallel_size") or (tp * dp if deals_experts else 1)
    if tp * dp % ep:
        raise block.refusal("expert_parallel_size", f"must divide an engine's {tp * dp} chips")
    if ep > 1 and not is_mixture:
        block.decisions.override("enable_expert_parallel", True, False, "the model has no experts")
        ep = 1
    return {"tp": tp, "dp": dp, "ep": ep, "pp": parallel.pp, "replicas": replicas}


def _limits(block: EngineBlock, copies: int) -> Values:
    """A run's limits are those of one copy of the attention."""
    fields: dict[str, Any] = {"chunked_prefill": block.flag("enable_chunked_prefill")}
    for setting, lower in (
        ("max_num_seqs", "max_num_active_seqs"),
        ("max_num_batched_tokens", "max_num_scheduled_tokens"),
    ):
        if block.name(setting) == "chunked_prefill_size" and block.get(setting) == _NO_CHUNKS:
            fields["chunked_prefill"], limit = False, None
        else:
            limit = block.count(setting)
        if limit and copies > 1 and block.engine == "sglang" and block.has_own_name(setting):
            reason = f"SGLang divides it among {copies} copies of the attention"
            limit = block.override(setting, max(limit // copies, 1), reason)
        if (other := block.count(lower)) and (not limit or other < limit):
            limit = block.override(setting, other, f"{lower} is the lower limit")
        fields[setting] = limit
    fields["memory_fraction"] = block.share("memory_fraction")
    if block.get("kv_cache_memory_bytes"):
        reason = "an engine ignores it beside kv_cache_memory_bytes"
        fields["memory_fraction"] = block.override("memory_fraction", 1.0, reason)
    return fields


def _speculation(block: EngineBlock) -> Values:
    method, drafts = block.get("speculative_config.method"), block.count("draft_tokens")
    # A tree verifies more tokens than it takes steps to draft.
    drafts = (block.count("verified_tokens") or 1) - 1 or drafts
    if method and not drafts:
        block.decisions.unmodelled.append("speculation that does not say how many tokens it drafts")
    if not (method and drafts):
        return {"draft_tokens": None, "accepted_tokens": None}
    reason = "every method is timed as a small draft layer"
    block.override("speculative_config.method", None, f"not read; {reason}")
    if ((accepted := block.get("accepted_tokens")) or 0) > drafts + 1:
        raise block.refusal("accepted_tokens", f"is above {drafts + 1}, the drafts plus 1")
    return {"draft_tokens": drafts, "accepted_tokens": accepted}

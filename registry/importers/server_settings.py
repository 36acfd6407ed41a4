"""The arguments of a vLLM or SGLang server, as our columns."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from registry.domain.format_names import AS_DECLARED, kv_format, weight_format
from registry.importers.json_values import number_at

Arguments = Mapping[str, Any]

LAYOUT = ("tp", "dp", "ep", "pp", "replicas")

_OFF = ("", "none", "null", "false", "0", "0.0", "-1", "auto", "{}", "[]")
_CONTEXT_PARALLEL = re.compile(r"(?:\w+_)?(?:[dp]?cp|context_parallel)(?:_size)?")
# What makes a run another thing than a row can describe, and the arguments that switch it on.
_NO_COLUMN = {
    "weights in the host's memory": ("cpu_offload_gb", "offload_group_size", "kt_weight_path"),
    "LoRA adapters": ("enable_lora", "lora_paths", "lora_modules"),
    "diffusion decoding": ("dllm_algorithm", "diffusion_denoising_steps"),
    "one chip shared between prefill and decode servers": ("enable_pdmux",),
    "torchao's quantization": ("torchao_config",),
}
# These leave it the same run, but of a slower server than others have.
_HANDICAPS = {
    "no CUDA graphs": ("enforce_eager", "disable_cuda_graph", "disable_decode_cuda_graph"),
    "deterministic kernels": ("enable_deterministic_inference",),
    "a KV cache of a set size": (
        *("max_total_tokens", "num_gpu_blocks_override", "kv_cache_memory_bytes"),
    ),
}


class Feature(NamedTuple):
    """Something that a run uses, and without which its row would pass for a plain run's."""

    what: str
    column: str | None = None
    """The column that states it, if there is one."""
    is_handicap: bool = False


class ServerSettings(NamedTuple):
    cells: dict[str, Any]
    features: list[Feature]


def read_settings(arguments: Arguments) -> ServerSettings:
    """By either engine's names, spelled with dashes or underscores, and with text for numbers."""
    given = dict(_flattened(arguments))
    cells = _layout(given) | _limits(given) | _formats(given)
    cells["draft_tokens"] = _draft_tokens(given)
    stated = {name: value for name, value in cells.items() if value is not None}
    return ServerSettings(stated, list(_features(given)))


def is_on(value: object) -> bool:
    return str(value).strip().lower() not in _OFF


def _flattened(arguments: Arguments) -> Iterator[tuple[str, Any]]:
    """vLLM groups some under a `…_config`, as a dict, as JSON text or with dotted names."""
    for key, value in arguments.items():
        group, _, name = key.lstrip("-").replace("-", "_").rpartition(".")
        yield name, value
        if group:
            yield group, True
        if name.endswith("_config"):
            yield from re.findall(
                r"""["']?(\w{1,60})["']? ?[:=] ?["']?([\w.-]+)""", str(value)[:5000]
            )


def _count(given: Arguments, *names: str) -> int | None:
    numbers = (number_at(given, name) or _thousands(given.get(name)) for name in names)
    return next((int(number) for number in numbers if number and number >= 1), None)


def _thousands(value: object) -> float | None:
    """vLLM reads 8k as 8,000, and 8K as 8,192."""
    found = re.fullmatch(r"(\d{1,6}(?:\.\d+)?)([kK])", str(value))
    return float(found[1]) * (1000 if found[2] == "k" else 1024) if found else None


def _layout(given: Arguments) -> dict[str, Any]:
    pp = _count(given, "pipeline_parallel_size", "pp_size")
    chips, copies = _count(given, "tp_size"), _count(given, "dp_size")
    if not (chips or copies or "attn_dp_size" in given):
        tp, dp = _count(given, "tensor_parallel_size"), _count(given, "data_parallel_size")
        ep = tp * (dp or 1) if tp and is_on(given.get("enable_expert_parallel")) else None
        return {"tp": tp, "dp": dp, "pp": pp, "ep": ep or _count(given, "ep_size")}
    # SGLang's tp_size counts all the chips of a replica. Before 1.0, its dp_size is the width of DP
    # attention if that is on. Otherwise it counts whole replicas.
    width = _count(given, "attn_dp_size") or 1
    if is_on(given.get("enable_dp_attention")) and width in (1, copies):
        width, copies = copies or 1, 1
    ep = chips if is_on(given.get("enable_ep_moe")) else _count(given, "ep_size")
    # A router may stand before several such servers, so one copy says nothing of the replicas.
    replicas = None if copies == 1 else copies
    return {"tp": chips and f"{chips / width:g}", "dp": width, "ep": ep, "pp": pp} | {
        "replicas": replicas
    }


def _limits(given: Arguments) -> dict[str, Any]:
    sequences = _count(given, "max_num_seqs", "max_batch_size")
    if running := _count(given, "max_running_requests"):  # For all the copies of the attention.
        sequences = max(1, running // (_layout(given)["dp"] or 1))
    tokens = ("max_num_batched_tokens", "max_num_tokens", "chunked_prefill_size")
    unchunked = ("max_prefill_tokens",) if number_at(given, "chunked_prefill_size") == -1 else ()
    shares = (number_at(given, name) for name in ("gpu_memory_utilization", "mem_fraction_static"))
    return {
        "max_num_seqs": sequences,
        "max_num_batched_tokens": _count(given, *tokens, *unchunked),
        "memory_fraction": next(filter(None, shares), None),
    }


def _formats(given: Arguments) -> dict[str, Any]:
    cells = {}
    for column, name, ours in (
        ("quantization", "quantization", weight_format),
        ("kv_dtype", "kv_cache_dtype", kv_format),
    ):
        if is_on(word := given.get(name)):
            known = ours(str(word))
            cells[column] = word if known in (None, AS_DECLARED) else known
    return cells


def _draft_tokens(given: Arguments) -> int | None:
    if is_on(given.get("speculative_algorithm")):
        # SGLang counts the token that the drafts follow.
        verified = _count(given, "speculative_num_draft_tokens")
        return verified - 1 if verified else _count(given, "speculative_num_steps")
    return _count(given, "num_speculative_tokens")


def _features(given: Arguments) -> Iterator[Feature]:
    def has(*names: str) -> bool:
        return any(is_on(given.get(name)) for name in names)

    for name in filter(_CONTEXT_PARALLEL.fullmatch, given):
        if has(name) and number_at(given, name) != 1:
            yield Feature("context parallelism")
    yield from (Feature(what) for what, names in _NO_COLUMN.items() if has(*names))
    if str(given.get("dtype")).lower() in ("float", "float32"):
        yield Feature("weights of 32 bits")
    if has("speculative_algorithm", "speculative_config", "speculative_model"):
        yield Feature("speculative decoding", "draft_tokens")
    if has("disaggregation_mode") or given.get("kv_role") in ("kv_producer", "kv_consumer"):
        yield Feature("separate prefill and decode servers", "prefill_replicas")
    if has("enable_expert_parallel"):
        yield Feature("expert parallelism", "ep")
    for what, names in _HANDICAPS.items():
        if has(*names):
            yield Feature(what, is_handicap=True)

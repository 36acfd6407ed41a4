"""A pool's `engine` block. It alone is open, since engines gain settings with each release.

Several settings have an older and a newer spelling. Both are read, and the newer one is kept.
"""

from collections.abc import Callable, Iterable
from itertools import takewhile
from operator import eq
from typing import Any

from registry.documents.keys.containers import ListOf, MapOf, Unchecked
from registry.documents.keys.records import Draft, Key, Record
from registry.documents.keys.scalars import (
    BadValue,
    Boolean,
    Integer,
    Number,
    Schema,
    Text,
    ValueType,
)
from registry.documents.kinds.runs.engine_names import OWN_KEYS
from registry.documents.kinds.runs.values import COUNT, FRACTION, FROM_ZERO, Bounded
from registry.documents.yaml.nodes import Checker, Node, is_null, shown

Settings = dict[str, Any]

_TEXT, _FLAG, _KEPT = Text(), Boolean(), Unchecked()
_SIZES = ListOf(Integer(), may_be_empty=True)

# Older spelling, then newer; a dot leads into a block.
_RENAMED = {
    "cache_dtype": "kv_cache_dtype",
    "speculative.num_spec_tokens": "speculative.num_speculative_tokens",
    "speculative.draft_model": "speculative.model",
    "speculative": "speculative_config",
    "kv_events": "kv_events_config",
    "eplb.enable_eplb": "enable_eplb",
    "eplb": "eplb_config",
}


class _Open(Record):
    """A map that keeps unknown keys, as YAML text, unless one looks like a slip."""

    def __init__(self, keys: Iterable[Key], rules: Callable[[Draft], None] | None = None) -> None:
        super().__init__(dict, keys, rules=rules)

    def read(self, node: Node, key: str, check: Checker) -> Any:
        settings = super().read(node, key, check)
        assert isinstance(node, dict)
        unknown = (name for name in sorted(node) if name not in self.keys)
        kept = {str(n): _KEPT.read(node[n], n, check) for n in unknown if not is_null(node[n])}
        return settings | kept or None

    def _read_undeclared(self, name: str, node: Node, check: Checker, note_prefix: str) -> None:
        if meant := next((known for known in self.keys if _is_slip(name, known)), None):
            check.error(name, name, f"unknown setting {shown(name)}; did you mean {meant!r}?")
        elif folded_key(name) not in OWN_KEYS:
            check.warn(name, name[:200], f"unknown setting {shown(name)}; it is kept, unchecked")

    def plain(self, value: Any) -> dict[str, Any]:
        unknown = sorted(value.keys() - self.keys.keys())
        return super().plain(value) | {name: _KEPT.plain(value[name]) for name in unknown}

    def schema(self) -> Schema:
        return super().schema() | {"additionalProperties": True}


def folded_key(written: str) -> str:
    """A key that the format lacks is kept as it was spelled, so it is compared in this form."""
    return written.lower().replace("-", "_")


def _is_slip(written: str, known: str) -> bool:
    """Whether they differ only in case and hyphens, or by one edit."""
    written = folded_key(written)
    if written.replace("_", "") == known.replace("_", ""):
        return True
    same = sum(takewhile(bool, map(eq, written, known)))
    ours, theirs = written[same:], known[same:]
    swapped = ours[1::-1] + ours[2:]
    return theirs in (ours[1:], swapped) or theirs[1:] in (ours, ours[1:])


class _Length(ValueType):
    def read(self, node: Node, key: str, check: Checker) -> Any:
        return "auto" if node == "auto" else COUNT.read(node, key, check)

    def schema(self) -> Schema:
        return {"anyOf": [COUNT.schema(), {"enum": ["auto"]}]}


class _Watermark(Bounded):
    def read(self, node: Node, key: str, check: Checker) -> Any:
        if (value := super().read(node, key, check)) == 1:
            raise BadValue("must be below 1")
        return value


def _keys(type: ValueType, names: str, description: str) -> list[Key]:
    return [Key(name, name, type, description) for name in names.split()]


def _block(names: str, *keys: Key, rules: Callable[[Draft], None] | None = None) -> list[Key]:
    return _keys(_Open(keys, rules), names, "A block of settings.")


def _texts(names: str) -> list[Key]:
    return _keys(_TEXT, names, "A name, which is not checked.")


def _flags(names: str) -> list[Key]:
    return _keys(_FLAG, names, "True, false or absent, which are three statements.")


def _counts(names: str) -> list[Key]:
    return _keys(COUNT, names, "A count; 0 means unset.")


def _from_zero(names: str) -> list[Key]:
    return _keys(FROM_ZERO, names, "A count in which 0 is a statement.")


def _check_speculation(block: Draft) -> None:
    if "decoding_type" in block.node:  # TensorRT-LLM's block, which has keys of its own.
        return
    if block.lacks("method"):
        block.error("method", "speculation needs a method")
    if block.lacks("num_speculative_tokens") and block.lacks("num_spec_tokens"):
        block.error("num_speculative_tokens", "speculation needs num_speculative_tokens, 1 or more")


_GRAPHS = [
    *_texts("cudagraph_mode"),
    *_keys(ListOf(_TEXT, may_be_empty=True), "custom_ops", "Names of operations."),
    *_keys(_SIZES, "decoder_replay_cudagraph_capture_sizes", "Batch sizes."),
]
_ATTENTION = [*_flags("use_trtllm_attention"), *_texts("mla_prefill_backend indexer_kv_dtype")]
_OVERLAP = [
    *_flags("enable_dbo"),
    *_from_zero("dbo_decode_token_threshold dbo_prefill_token_threshold"),
]
_BALANCING = _counts("num_redundant_experts window_size step_interval")
_RENAMED |= {item.name: f"compilation_config.{item.name}" for item in _GRAPHS}
_RENAMED |= {item.name: f"attention_config.{item.name}" for item in _ATTENTION}
_RENAMED |= {f"dbo.{item.name}": item.name for item in _OVERLAP}

_SETTINGS = [
    *_texts("quantization kv_cache_dtype cache_dtype"),
    *_keys(FRACTION, "gpu_memory_utilization", "The share of memory to use; 0 means unset."),
    *_keys(_Length(), "max_model_len", "The longest sequence, or auto; 0 means unset."),
    *_keys(Integer(), "kv_cache_memory_bytes", "The cache's bytes on each GPU."),
    *_counts("max_num_seqs max_num_active_seqs max_num_batched_tokens max_num_scheduled_tokens"),
    *_counts("block_size cp_kv_cache_interleave_size long_prefill_token_threshold"),
    *_counts("dp_sync_interval prefill_schedule_interval stream_interval prefix_match_unit"),
    *_counts("max_loras max_cpu_loras"),
    *_from_zero("max_cudagraph_capture_size prefix_cache_retention_interval"),
    *_keys(_Watermark(Number("allowed"), most=1), "watermark", "From 0 to below 1."),
    *_texts("all2all_backend allreduce_backend dcp_comm_backend moe_backend linear_backend"),
    *_texts("scheduling_policy mamba_cache_dtype mamba_ssm_cache_dtype mamba_cache_mode frontend"),
    *_flags("enable_prefix_caching enable_chunked_prefill async_scheduling disable_cascade_attn"),
    *_flags("disable_custom_all_reduce long_prefill_token_threshold_adaptive enable_scale_out"),
    *_flags("language_model_only dcp_q_replicate swa_bounded_replay enable_eplb"),
    *_flags("disable_hybrid_kv_cache_manager"),
    *_keys(_SIZES, "cudagraph_capture_sizes", "Batch sizes."),
    *_keys(MapOf(_TEXT), "env", "Environment variables."),
    *(*_GRAPHS, *_block("compilation_config", *_GRAPHS)),
    *(*_ATTENTION, *_block("attention_config", *_ATTENTION)),
    *(*_OVERLAP, *_block("dbo", *_OVERLAP)),
    *_block("eplb_config", *_BALANCING),
    *_block("eplb", *_flags("enable_eplb"), *_BALANCING),
    *_block("engram_config", *_flags("cpu_offload dp_shared_memory use_thp")),
    *_block(
        "kv_events_config kv_events", *_flags("enable_kv_cache_events"), *_texts("publisher topic")
    ),
    *_block(
        "speculative_config speculative",
        *_texts("method model draft_model kv_cache_dtype"),
        *_texts("draft_sample_method rejection_sample_method"),
        *_counts("num_speculative_tokens num_spec_tokens"),
        *_flags("enable_adaptive_verification"),
        *_keys(Bounded(Number("unset"), least=1), "synthetic_acceptance_length", "In tokens."),
        rules=_check_speculation,
    ),
]
_RENAMED |= {
    "speculative_config.num_spec_tokens": "speculative_config.num_speculative_tokens",
    "speculative_config.draft_model": "speculative_config.model",
}


def _check_all_reduce(engine: Draft) -> None:
    disabled = engine.values.get("disable_custom_all_reduce")
    stated = (disabled, engine.values.get("allreduce_backend"))
    if stated == (True, "custom"):
        engine.error("allreduce_backend", "allreduce_backend is custom, which this block disables")
    if stated == (False, "nccl"):
        message = "allreduce_backend is nccl, so disable_custom_all_reduce: false has no effect"
        engine.warn("allreduce_backend", message)


class _Engine(_Open):
    def read(self, node: Node, key: str, check: Checker) -> Any:
        settings = super().read(node, key, check) or {}
        for older, newer in _RENAMED.items():
            if (value := _take(settings, older)) is not None and not _put(settings, newer, value):
                raise BadValue(f"gives {older} and {newer}, one setting, two values; keep one")
        return settings or None


def _take(settings: Settings, path: str) -> Any:
    block, _, name = path.rpartition(".")
    if not block:
        return settings.pop(name, None)
    value = settings.get(block, {}).pop(name, None)
    if not settings.get(block):
        settings.pop(block, None)
    return value


def _put(settings: Settings, path: str, value: Any) -> bool:
    """Store a setting at a dotted path; False if another value is there."""
    block, _, name = path.rpartition(".")
    held = settings.setdefault(block, {}) if block else settings
    return bool(held.setdefault(name, value) == value)


ENGINE: Record = _Engine(_SETTINGS, _check_all_reduce)

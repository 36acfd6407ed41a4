"""What a vLLM server says of its memory when it starts. One log may hold many starts."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from registry.domain.format_names import AS_DECLARED, format_in_name, kv_format, weight_format
from registry.importers.importer import Importer
from registry.importers.json_values import number_at
from registry.importers.serving_figures import Figures, unless_given, unstatable
from registry.importers.source import Reading, Source, as_cells
from registry.phrases import Phrase

_GIB = 2**30
_SIZE = r"(\d{1,6}(?:\.\d+)?) ?Gi?B"  # Old versions write GB, and mean GiB too.
# What a line gives, and how vLLM's versions word it.
_LINES = {
    "arguments": r"(?:non-default args: |args: Namespace\()([^\r\n]*)",
    "config": r"Initializing an? (?:V\d )?LLM engine ([^\r\n]*)",
    "weights": rf"(?:Model loading|Loading model weights) took {_SIZE}",
    "cache": rf"(?:Available KV cache memory:|reserved for KV Cache is) {_SIZE}",
    "tokens": r"GPU KV cache size: (\d[\d,]{0,18}) tokens",
    "blocks": r"# (?:GPU|cuda|rocm) blocks: (\d{1,12})",
    "sequences": r"Maximum concurrency for [\d,]+ tokens per request: (\d{1,9}(?:\.\d+)?)x",
    "fraction": r"(?:x gpu_memory_utilization \(|Desired GPU memory utilization is \("
    r"|--gpu-memory-utilization from |The current --gpu-memory-utilization=)([01]\.\d+)",
    "step_tokens": r"Chunked prefill is enabled with max_num_batched_tokens=(\d{1,9})",
    "failure": r"(EngineCore failed to start|Engine core initialization failed)",
}
USED_LINE = re.compile("|".join(_LINES.values()))
_KINDS = list(_LINES)
_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_UNSET = ("", "None", "False", "0", "0.0", "auto")
# Each of these changes the memory, and the value with which it does not.
_UNSTATABLE = {
    "speculative_config": ("speculative decoding", ""),
    "enable_lora": ("adapters", ""),
    "cpu_offload_gb": ("weights on the host", ""),
    "num_gpu_blocks_override": ("a cache of a fixed size", ""),
    "kv_cache_memory_bytes": ("a cache of a fixed size", ""),
    "decode_context_parallel_size": ("context parallelism", "1"),
    "prefill_context_parallel_size": ("context parallelism", "1"),
}
_OLD_FRACTION, _OLD_VERSIONS = 0.9, re.compile(r"0\.(?:[2-9]|1\d)\.\d")
_OLD_BLOCK_TOKENS = 16


@dataclass
class _Start:
    """One start of an engine. Each rank may report each figure."""

    line: int
    arguments: str = ""
    config: str = ""
    figures: dict[str, list[float]] = field(default_factory=dict)
    has_failed: bool = False

    def setting(self, name: str) -> str | None:
        """As the engine resolved it, or else as it was passed."""
        pattern = rf"(?<![\w.]){name}['\"]?(?:=|: )\[?(?:'([^']*)'|\"([^\"]*)\"|([^,\s)}}]*))"
        found = re.search(pattern, self.config) or re.search(pattern, self.arguments)
        value = "".join(found.groups("")) if found else ""
        return None if value in _UNSET else value

    def least(self, figure: str) -> float | None:
        return min(self.figures.get(figure, ()), default=None)


def read(source: Source) -> Iterator[Reading]:
    starts = list(_starts(source.text))
    if not starts:
        cause = "this is no start-up log of vLLM: no line says 'GPU KV cache size'"
        source.refuse(1, cause, "import what the server prints, from its first line on")
    for start in starts:
        if reason := _why_left_out(start):
            source.skip("run", f"the start at line {start.line}: {reason}")
            continue
        figures = _settings(start, source) | _sizes(start)
        source.tools[f"vLLM {figures['engine_version'] or ''}".strip()] = None
        yield Reading(start.line, "memory", as_cells(figures))


def _starts(text: str) -> Iterator[_Start]:
    start, line, counted_to = None, 1, 0
    for found in USED_LINE.finditer(text):
        line, counted_to = line + text.count("\n", counted_to, found.start()), found.start()
        kind, value = _KINDS[(found.lastindex or 1) - 1], found[found.lastindex or 1]
        if start is None or _begins_another(start, kind, value):
            if start:
                yield start
            start = _Start(line)
        if kind in ("arguments", "config"):
            setattr(start, kind, _COLOUR.sub("", value))
        elif kind == "failure":
            start.has_failed = True
        else:
            start.figures.setdefault(kind, []).append(float(value.replace(",", "")))
    if start:
        yield start


def _begins_another(start: _Start, kind: str, value: str) -> bool:
    """Each data-parallel engine prints its config, but all do so before any has its cache."""
    is_over = start.has_failed or bool(start.figures.keys() & {"tokens", "blocks"})
    if kind == "arguments":
        return is_over or bool(start.config)
    if kind == "config" and start.config:
        is_one_of_many = start.setting("data_parallel_size") not in (None, "1")
        return is_over or not is_one_of_many
    return (
        is_over
        and kind in ("config", "weights", "step_tokens")
        and not (kind == "weights" and start.config)
    )


def _why_left_out(start: _Start) -> str:
    if start.has_failed:
        return "it failed"
    if not start.figures.keys() & {"tokens", "blocks"}:
        return "it failed, or the log ends, before the size of the KV cache"
    for name, (what, plain) in _UNSTATABLE.items():
        if (start.setting(name) or plain) != plain:
            return unstatable(what)
    return ""


def _settings(start: _Start, source: Source) -> Figures:
    version = found[1] if (found := re.match(r"\(v([^)\s]+)\)", start.config)) else None
    model, tp, dp = (
        _model(start),
        start.setting("tensor_parallel_size"),
        start.setting("data_parallel_size"),
    )
    kv_dtype = start.setting("kv_cache_dtype")
    shares_experts = start.setting("enable_expert_parallel")
    return {
        "model": model,
        "engine": "vllm",
        "engine_version": version,
        "quantization": _quantization(start, model, source),
        "kv_dtype": kv_dtype and (kv_format(kv_dtype) or kv_dtype),
        "tp": tp or (1 if start.arguments else None),
        "pp": start.setting("pipeline_parallel_size"),
        "dp": dp,
        "ep": (number_at(tp) or 1) * (number_at(dp) or 1)
        if shares_experts
        else (start.arguments and 1) or None,
        "max_model_len": start.setting("max_seq_len") or start.setting("max_model_len"),
        "max_num_batched_tokens": start.least("step_tokens")
        or start.setting("max_num_batched_tokens"),
        "max_num_seqs": start.setting("max_num_seqs"),
    } | _fraction(start, version or "", source)


def _model(start: _Start) -> str | None:
    """A folder's path often says less than the name that the model is served under."""
    path = (start.setting("model") or start.setting("model_tag") or "").rstrip("/")
    if cached := re.search(r"models--([^/]+?)--([^/]+)", path):
        return f"{cached[1]}/{cached[2]}"
    served = start.setting("served_model_name")
    is_vague = path.startswith(("/", ".")) and not re.search(r"\d", path.rpartition("/")[2])
    return served if served and (is_vague or path.endswith(f"/{served}")) else path or None


def _quantization(start: _Start, model: str | None, source: Source) -> str | None:
    """The engine names a method, which may leave the format to the checkpoint."""
    method = start.setting("quantization")
    if method is None:
        return "fp32" if start.setting("dtype") == "torch.float32" else None
    ours = weight_format(method) or method
    if ours != AS_DECLARED:  # GPTQ has 4 bits or 8, which only the name tells.
        return (ours == "int4" and format_in_name(model or "")) or ours
    # An empty cell would pass for the catalog's checkpoint, which may have 16 bits.
    return source.given.get("quantization") or format_in_name(model or "") or method


def _fraction(start: _Start, version: str, source: Source) -> Figures:
    if stated := start.setting("gpu_memory_utilization") or start.least("fraction"):
        return {"memory_fraction": stated}
    if start.arguments and _OLD_VERSIONS.match(version):
        return unless_given(source, memory_fraction=_OLD_FRACTION)
    if "memory_fraction" not in source.given:
        source.note(
            Phrase("a start does not show its share of memory; {memory_fraction} states it")
        )
    return {}


def _sizes(start: _Start) -> Figures:
    """Of the fullest chip. The tokens are those of the whole engine, whatever its tp."""
    weights, cache = max(start.figures.get("weights", ()), default=None), start.least("cache")
    return {
        "weight_bytes": weights and round(weights * _GIB),
        "kv_cache_bytes": cache and round(cache * _GIB),
        "kv_tokens": round(start.least("tokens") or _tokens_in_blocks(start)),
    }


def _tokens_in_blocks(start: _Start) -> float:
    """Old versions count blocks, and most show a block's size only by the sequences that fit."""
    blocks, longest = start.least("blocks") or 0, number_at(start.setting("max_seq_len"))
    if blocks and longest and (sequences := start.least("sequences")):
        return blocks * 2.0 ** round(math.log2(sequences * longest / blocks))
    return blocks * (number_at(start.setting("block_size")) or _OLD_BLOCK_TOKENS)


IMPORTER = Importer(
    name="vllm-log",
    summary="Import the weights and the KV cache that vLLM's log reports at a start.",
    types=("memory",),
    read=read,
    recognizes=lambda text: bool(USED_LINE.search(text)),
)

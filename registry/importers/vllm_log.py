"""What a vLLM server says of its memory when it starts. One log may hold many starts."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from heapq import merge

from registry.documents.kinds.measurement_rows import ROW_TYPES
from registry.importers.importer import Importer
from registry.importers.json_values import number_at
from registry.importers.launches import without_colours
from registry.importers.names import repository_in
from registry.importers.server_settings import is_on, read_settings
from registry.importers.serving_figures import Figures, unless_given, unstatable
from registry.importers.source import InputFile, Reading, as_cells
from registry.phrases import Phrase

_COLUMNS = ROW_TYPES["memory"].keys
_GIB = 2**30
_SIZE = r"(\d{1,6}(?:\.\d+)?) ?Gi?B"  # Old versions write GB, and mean GiB too.
_SHARE = r"([01]\.\d+)"
# What a line gives, and how vLLM's versions word it. Each starts with plain text, which is quick to
# search for.
_WORDINGS = {
    "arguments": (r"non-default args: ([^\r\n]*)", r"args: Namespace\(([^\r\n]*)"),
    "config": (r"Initializing an? (?:V\d )?LLM engine ([^\r\n]*)",),
    "weights": (f"Model loading took {_SIZE}", f"Loading model weights took {_SIZE}"),
    "cache": (f"Available KV cache memory: {_SIZE}", f"reserved for KV Cache is {_SIZE}"),
    "tokens": (r"GPU KV cache size: (\d[\d,]{0,18}) tokens",),
    "blocks": (r"# (?:GPU|cuda|rocm) blocks: (\d{1,12})",),
    "sequences": (r"Maximum concurrency for [\d,]+ tokens per request: (\d{1,9}(?:\.\d+)?)x",),
    "fraction": (
        rf"x gpu_memory_utilization \({_SHARE}",
        rf"Desired GPU memory utilization is \({_SHARE}",
        f"increase --gpu-memory-utilization from {_SHARE}",
        f"The current --gpu-memory-utilization={_SHARE}",
    ),
    "step_tokens": (r"Chunked prefill is enabled with max_num_batched_tokens=(\d{1,9})",),
    "failure": (r"Engine(?:Core| core initialization) (failed)",),
}
_LINES = {re.compile(text): kind for kind, texts in _WORDINGS.items() for text in texts}
_SETTING = re.compile(
    r"""(?<![\w.])(\w{1,60})(?:=|['"]: )\[?(?:'([^']*)'|"([^"]*)"|([^,\s(){}]+|(?=\{)))"""
)
_FIXED_CACHE = ("num_gpu_blocks_override", "kv_cache_memory_bytes")
_OLD_FRACTION, _OLD_VERSIONS = 0.9, re.compile(r"0\.(?:[2-9]|1\d)\.\d")
_OLD_BLOCK_TOKENS = 16


@dataclass
class _Start:
    """One start of an engine. Each rank may report each figure."""

    line: int
    arguments: dict[str, str] = field(default_factory=dict)
    """What was passed to the server."""
    config: dict[str, str] = field(default_factory=dict)
    """What the engine made of that."""
    figures: dict[str, list[float]] = field(default_factory=dict)
    has_failed: bool = False

    @property
    def settings(self) -> dict[str, str]:
        return {k: v for k, v in (self.arguments | self.config).items() if is_on(v)}

    @property
    def has_cache(self) -> bool:
        return "tokens" in self.figures or "blocks" in self.figures

    def least(self, figure: str) -> float | None:
        return min(self.figures.get(figure, ()), default=None)


def read(source: InputFile) -> Iterator[Reading]:
    starts = list(_starts(source.text.replace("\xa0", " ")))
    if not starts:
        cause = "this is no start-up log of vLLM: no line says 'GPU KV cache size'"
        source.refuse(1, cause, "import what the server prints, from its first line on")
    for start in starts:
        if reason := _why_left_out(start):
            source.skip("run", f"the start at line {start.line}: {reason}")
            continue
        figures = _described(start, source) | _sizes(start)
        source.tools[f"vLLM {figures['engine_version'] or ''}".strip()] = None
        yield Reading(start.line, "memory", as_cells(figures))


def _starts(text: str) -> Iterator[_Start]:
    start, line, counted_to = None, 1, 0
    for found in merge(*(pattern.finditer(text) for pattern in _LINES), key=re.Match.start):
        line, counted_to = line + text.count("\n", counted_to, found.start()), found.start()
        kind = _LINES[found.re]
        if start is None or _begins_another(start, kind):
            if start:
                yield start
            start = _Start(line)
        if kind == "arguments":
            start.arguments = _settings_in(found[1])
        elif kind == "config":
            version = re.match(r"\(v([^)\s]+)\)", found[1])
            start.config = _settings_in(found[1]) | {"version": version[1] if version else ""}
        elif kind == "failure":
            start.has_failed = True
        else:
            start.figures.setdefault(kind, []).append(float(found[1].replace(",", "")))
    if start:
        yield start


def _settings_in(text: str) -> dict[str, str]:
    """Each name's first value, since a later one is that of a part, such as a draft model."""
    pairs = _SETTING.findall(without_colours(text))
    return {name: "".join(value) or "true" for name, *value in reversed(pairs)}


def _begins_another(start: _Start, kind: str) -> bool:
    """Each data-parallel engine prints its config, but all do so before any has its cache."""
    is_over = start.has_failed or start.has_cache
    if kind == "arguments":
        return is_over or bool(start.config)
    if kind == "config":
        is_alone = start.config and start.settings.get("data_parallel_size", "1") == "1"
        return is_over or bool(is_alone)
    return is_over and (kind == "step_tokens" or (kind == "weights" and not start.config))


def _why_left_out(start: _Start) -> str:
    if start.has_failed:
        return "it failed"
    if not start.has_cache:
        return "it failed, or the log ends, before the size of the KV cache"
    if start.settings.keys() & _FIXED_CACHE:
        return unstatable("a cache of a fixed size")
    for what, column, is_handicap in read_settings(start.settings).features:
        # The handicaps and a second pool cost time, and not memory.
        if not is_handicap and column not in ("ep", "prefill_replicas"):
            return unstatable(what)
    return ""


def _described(start: _Start, source: InputFile) -> Figures:
    settings = start.settings
    stated = read_settings(
        {"tensor_parallel_size": "1"} | settings if start.arguments else settings
    )
    figures: Figures = {name: value for name, value in stated.cells.items() if name in _COLUMNS}
    if start.arguments:
        figures = {"dp": 1, "ep": 1} | figures
    if step_tokens := start.least("step_tokens"):
        figures["max_num_batched_tokens"] = step_tokens
    path = (settings.get("model") or settings.get("model_tag", "")).rstrip("/")
    if "memory_fraction" not in figures:
        figures |= _fraction(start, source)
    return figures | {
        "model": _model(path, settings.get("served_model_name")),
        "engine": "vllm",
        "engine_version": settings.get("version"),
        "max_model_len": settings.get("max_seq_len") or settings.get("max_model_len"),
    }


def _model(path: str, served: str | None) -> str | None:
    """A folder's path often says less than the name that the model is served under."""
    if repository := repository_in(path):
        return repository
    is_vague = path.startswith(("/", ".")) and not re.search(r"\d", path.rpartition("/")[2])
    return served if served and (is_vague or path.endswith(f"/{served}")) else path or None


def _fraction(start: _Start, source: InputFile) -> Figures:
    if stated := start.least("fraction"):
        return {"memory_fraction": stated}
    if start.arguments and _OLD_VERSIONS.match(start.settings.get("version", "")):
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
    blocks, longest = start.least("blocks") or 0, start.settings.get("max_seq_len", "")
    if blocks and re.fullmatch(r"[1-9]\d{0,9}", longest) and (fit := start.least("sequences")):
        return blocks * 2.0 ** round(math.log2(fit * int(longest) / blocks))
    return blocks * (number_at(start.settings, "block_size") or _OLD_BLOCK_TOKENS)


IMPORTER = Importer(
    name="vllm-log",
    summary="Import the weights and the KV cache that vLLM's log reports at a start.",
    types=("memory",),
    read=read,
    recognizes=lambda text: any(pattern.search(text) for pattern in _LINES),
    used_lines=tuple(_LINES),
)

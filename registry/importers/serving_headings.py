"""What the clients, the engines and people call the things that describe a serving run."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from registry.importers.headings import NANOSECONDS, statistics, without_statistics, words

_MEAN = "(?:mean|avg|average)"
_IN, _OUT = "(?:input|prompt)", "(?:output|generated?|generation|completion|gen)"
_LENGTH = "(?:tokens|len|length|sequence_length|seq_len)"
_A_SECOND = "(?:tok(?:en)?s?_(?:per_)?s(?:ec|econd)?|tps)"
_WIDTH = "(?:_size|_degree)?"
_PARALLEL = f"_?parallel(?:ism)?{_WIDTH}"
_CHIPS = "(?:gpu|chip|device|accelerator)"
_COPIES = "(?:replicas|workers|instances)"
_DP_ATTENTION = "(?:dp_att(?:entio)?n|attention_dp|dpa)"

_NAMES_OF_COLUMNS = {
    "model": "model_(?:id|name|path)",
    "engine": "framework|(?:inference|serving)_(?:engine|framework)",
    "engine_version": "(?:vllm|sglang|framework)_version",
    "quantization": "quant|quant(?:ization)?_(?:method|type|algo|format)",
    "kv_dtype": "kv(?:_cache)?_(?:dtype|precision|quant|quantization|format)",
    "tp": f"tp{_WIDTH}|tensor{_PARALLEL}",
    "dp": f"data{_PARALLEL}",
    "ep": f"(?:moe_)?ep{_WIDTH}|expert_parallel_size",
    "pp": f"pp{_WIDTH}|pipeline{_PARALLEL}|pipeline_stages",
    "replicas": "(?:num|n)_(?:replicas|instances)|instances|replica_count",
    "prefill_replicas": f"prefill_(?:num_)?{_COPIES}|num_prefill_{_COPIES}",
    **{f"prefill_{width}": f"prefill_{width}_size" for width in ("tp", "dp", "ep")},
    "max_num_seqs": "max_running_requests|max_batch_size",
    "max_num_batched_tokens": "chunked_prefill_size|max_num_tokens",
    "memory_fraction": "gpu_mem(?:ory)?_utilization|mem_fraction_static",
    "input_tokens": f"{_MEAN}_(?:{_IN}_{_LENGTH}|isl)|{_IN}_{_LENGTH}_{_MEAN}|prompt_tokens",
    "output_tokens": f"{_MEAN}_(?:{_OUT}_{_LENGTH}|osl)|{_OUT}_{_LENGTH}_{_MEAN}"
    "|(?:completion|generated)_tokens",
    "draft_tokens": "num_spec(?:ulative)?_tokens|spec(?:ulative)?_(?:num_steps|tokens)|num_drafts?",
    "accepted_tokens": f"(?:spec_decode_|{_MEAN}_)?accept(?:ance)?_len(?:gth)?",
    "concurrency": "conc|(?:num_)?(?:clients|users)|client_count"
    "|concurrent_(?:requests|users|clients)",
    "request_rate": "req_rate|request_rate_(?:configured(?:_rps)?|rps|req_per_s)"
    "|traffic_request_rate|(?:target|offered)_(?:qps|rps)",
    "burstiness": "burstiness_factor",
    "requests": "num_prompts|(?:num|total)_requests",
    "output_tokens_per_s": f"{_OUT}_(?:token_)?(?:throughput|tput)(?:_{_A_SECOND})?"
    f"|{_OUT}_{_A_SECOND}",
    "measured_on": "date|timestamp|(?:run|test|benchmark)_date|datetime",
}
NUMBER_FACTS = {
    "completed": "completed|(?:completed|successful)_requests|requests_(?:completed|successful)"
    "|num_(?:completed|successful)(?:_requests)?|successful",
    "total_input_tokens": f"total_{_IN}(?:_tokens)?",
    "total_output_tokens": f"total_{_OUT}(?:_tokens)?",
    "nominal_input_tokens": f"isl|input|(?:random_)?{_IN}_(?:len|length|seq_len)",
    "nominal_output_tokens": f"osl|output|(?:random_)?{_OUT}_(?:len|length|seq_len)",
    "retokenized_tokens": f"total_{_OUT}_tokens_retokenized",
    "range_ratio": "(?:random_)?range_ratio",
    "duration_s": "(?:benchmark_)?duration(?:_s|_sec|_seconds)?",
    "requests_per_s": "request_throughput(?:_req(?:uests)?_per_s(?:ec)?)?",
    "cap": "max(?:imum)?_(?:request_)?concurrency",
    "output_per_chip": f"output_(?:throughput|tput)_per_gpu(?:_{_A_SECOND})?",
    "dp_size": "dp_size",
    "attn_dp_size": "att(?:entio)?n_dp_size",
    **{f"decode_{width}": f"decode_{width}(?:_size)?" for width in ("tp", "dp", "ep", "pp")},
    "decode_replicas": f"decode_(?:num_)?{_COPIES}|num_decode_{_COPIES}",
    **{f"{pool}_chips": f"(?:num_)?{pool}_gpus?" for pool in ("prefill", "decode")},
    **{f"{pool}_nodes": f"(?:num_)?{pool}_nodes?" for pool in ("prefill", "decode")},
}
"""What no column holds, though a column follows from it."""
_WORD_FACTS = {
    "device": f"hw|{_CHIPS}(?:_type|_name|_model)?",
    "chips": f"(?:num_|n_|total_)?{_CHIPS}s|{_CHIPS}_count|num_{_CHIPS}",
    "layout": "parallel(?:ism)?(?:_config|_strategy)?|layout",
    "precision": "precision|weights?_(?:dtype|precision|format)",
    "dtype": "dtype|data_type",
    "dp_attention": f"(?:enable_)?{_DP_ATTENTION}",
    "decode_dp_attention": f"decode_{_DP_ATTENTION}",
    "prefill_dp_attention": f"prefill_{_DP_ATTENTION}",
    "expert_parallel": "(?:enable_)?expert_parallel",
    "hit_rate": r"(?:actual_|observed_)?(?:prefix_|kv_)?(?:cache|prefix)_hit(?:_rate|_ratio)?"
    "(?:_pct|_percent)?",
}
_NAMES = {
    name: re.compile(names)
    for name, names in (_NAMES_OF_COLUMNS | NUMBER_FACTS | _WORD_FACTS).items()
}
_TIMES = {
    "ttft": re.compile(r"ttft|time to first token|first token latency"),
    "tpot": re.compile(r"tpot|time per output token(?: excl 1st token)?"),
    "latency": re.compile(r"e2 ?el?(?: latency)?|(?:end to end|request) latency"),
}


def meaning(heading: str) -> str | None:
    """The column or fact that a heading is another name for."""
    return next((name for name, names in _NAMES.items() if names.fullmatch(heading)), None)


class TimeHeading(NamedTuple):
    time: str
    """ttft, tpot or latency."""
    statistic: str | None
    has_unit: bool


def time_in(title: str) -> TimeHeading | None:
    """What a title such as `P99 TTFT (ms)` or `mean_tpot_ms` holds, if it says no more."""
    named, rest = statistics(title), without_statistics(title).split()
    if named is None or named[1:]:
        return None
    name = " ".join(word for word in rest if word not in NANOSECONDS)
    time = next((time for time, names in _TIMES.items() if names.fullmatch(name)), None)
    statistic = named[0].replace("median", "p50") if named else None
    return TimeHeading(time, statistic, name != " ".join(rest)) if time else None


class Trait(NamedTuple):
    """Something that makes a run other than a plain one."""

    what: str
    column: str | None
    """The one that states it."""
    headings: str
    """A pattern of words in the headings that switch it on."""
    values: str = ""
    """A pattern of words that show it in a cell which describes the run."""
    plain_at_one: bool = False


SPECULATION = Trait(
    "speculative decoding",
    "draft_tokens",
    r"^(?:use |enable )?spec$|spec (?:dec\w*|method|algo\w*|config|model|type)|speculat\w+|drafts?"
    r"|mtp|eagle\d?|medusa|ngram|accept\w* rate",
    r"spec|speculat\w+|mtp\d?|eagle\d?|medusa|ngram",
)
PREFILL_POOL = Trait(
    "separate prefill servers",
    "prefill_replicas",
    r"disagg\w*|^(?:\w+ )?pd(?: enabled?| mode| split| separat\w+)?$",
    r"disagg\w*|pd|\d+ ?p ?\d+ ?d",
)
_TRAITS = (
    SPECULATION,
    PREFILL_POOL,
    Trait(
        "shared prefixes",
        "cached_tokens",
        r"prefix (?:len\w*|tokens|ratio)|shared prefix|cache hits?|hit rate|cached",
        r"shared prefix|prefix repetition",
    ),
    Trait("an offloaded cache", "offload", r"offload\w*|lmcache|hicache"),
    Trait("a number format", "quantization", r"quant|quantiz\w+|^(?:use |is )?(?:fp|int)[48]$"),
    Trait("no CUDA graphs", None, r"enforce eager|disable (?:decode )?cuda graphs?"),
    Trait("adapters", None, r"loras?"),
    Trait("images", None, r"num images|images per \w+|(?:vision|image) tokens"),
    Trait("a trace's arrival times", None, r"(?!)", r"timed trace|mooncake"),
    Trait(
        "a further kind of parallelism",
        None,
        r"^(?:(?:prefill|decode|attn|moe) )?[dp]?cp(?: size)?$|^sp size$|^prefill pp(?: size)?$"
        r"|(?:context|sequence) parallel\w*",
        plain_at_one=True,
    ),
)
_DESCRIPTIONS = re.compile(
    r"(?:\w+_)?(?:mode|variant|config|configuration|deployment|setup|method|features?|dataset"
    r"|name|label|tags?|notes?|comments?|description|scenario|experiment|run|decoding)"
)
_OFF = re.compile(
    r"|0+(?:[.,]0*)? ?%?|false|f|no|n|off|disabled?|default|auto|agg\w*|colocated|\W+"
)
_NEGATION = r"(?<!\bno )(?<!\bnon )(?<!\bwithout )"


def is_switched_on(cell: str) -> bool:
    """Whether a cell, with empty words such as N/A taken out, switches something on."""
    return not _OFF.fullmatch(cell.lower())


class Switches:
    """The columns that no column of ours takes, and which can yet change what a run is."""

    def __init__(self, titles: Iterable[tuple[str, str]]) -> None:
        self._switches: list[tuple[str, Trait]] = []
        self._descriptions: list[str] = []
        for heading, title in titles:
            named = [f for f in _TRAITS if re.search(rf"\b(?:{f.headings})\b", words(title))]
            self._switches += [(heading, trait) for trait in named[:1]]
            if not named and _DESCRIPTIONS.fullmatch(heading):
                self._descriptions.append(heading)
        self.headings = {heading for heading, _ in self._switches}

    def of(self, row: Mapping[str, str]) -> dict[Trait, str | None]:
        """Each trait with the heading that has it on; or with "" if off, or None if left empty."""
        empty: dict[Trait, str | None] = {trait: None for _, trait in self._switches}
        off = {trait: "" for heading, trait in self._switches if row[heading]}
        return empty | off | dict(self._on(row))

    def _on(self, row: Mapping[str, str]) -> Iterator[tuple[Trait, str]]:
        for heading, trait in self._switches:
            if is_switched_on(row[heading]) and not (
                trait.plain_at_one and row[heading] in ("1", "1.0")
            ):
                yield trait, heading
        for heading in self._descriptions:
            for trait in (trait for trait in _TRAITS if trait.values):
                if re.search(rf"{_NEGATION}\b(?:{trait.values})\b", words(row[heading].lower())):
                    yield trait, heading

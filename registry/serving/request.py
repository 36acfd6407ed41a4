"""A run as the options of a question. Each option takes its meaning from the run's own field."""

from dataclasses import dataclass, fields
from typing import Annotated, Any, ClassVar

from registry.calc import options
from registry.calc.answer import Worksheet
from registry.calc.inputs.catalog import Catalog
from registry.calc.inputs.loads import workload_lengths
from registry.calc.request import NAME, Accepts, Parameter, count, number
from registry.documents import Workload
from registry.documents.keys.records import keys_of
from registry.documents.kinds.plan import RUN_FIELDS
from registry.documents.kinds.run_fields import RunFields, conflicts
from registry.errors import UsageError
from registry.phrases import Phrase, worded
from registry.serving.error import DEFAULT_CONFIDENCE
from registry.serving.run import DEFAULT_ENGINE, MOST_DRAFTS, MOST_RATE, MOST_REQUESTS, Run

CLIENTS = count(options.MOST_BATCH)
TOKENS = count(options.MOST_CONTEXT // 2)
_ANY_TOKENS = number(0, options.MOST_CONTEXT // 2)
TRAFFIC, ENGINE, LAYOUT, TRUST = "Traffic", "Engine", "Layout", "Coefficients and caution"

_MEANINGS = {key.name: key.description for key in keys_of(RunFields)}
_OPTIONS = {field: option for option, field in RUN_FIELDS.items()}
_FIELDS = {item.name for item in fields(Run)}


def _of_run(field: str, accepts: Accepts[Any], group: str, default: str = "") -> Parameter:
    return Parameter(f"{_MEANINGS[field]} {default}".strip(), accepts, group=group)


Rate = Annotated[float | None, _of_run("request_rate", number(1e-6, MOST_RATE), TRAFFIC)]
Concurrency = Annotated[int | None, _of_run("concurrency", CLIENTS, TRAFFIC)]
AcceptedTokens = Annotated[
    float | None, _of_run("accepted_tokens", number(1, MOST_DRAFTS + 1), ENGINE)
]
Like = Annotated[
    str | None,
    Parameter("Lend this part's serving terms to a part with none.", NAME, "PART", TRUST),
]
Confidence = Annotated[
    float | None,
    Parameter(
        f"The chance that a run stays under the cautious times. Default: {DEFAULT_CONFIDENCE}.",
        number(0.5, 0.999),
        group=TRUST,
    ),
]


@dataclass(frozen=True, kw_only=True)
class TrafficOptions:
    input: Annotated[int | None, _of_run("input_tokens", TOKENS, TRAFFIC)] = None
    output: Annotated[int | None, _of_run("output_tokens", TOKENS, TRAFFIC)] = None
    input_stdev: Annotated[float | None, _of_run("input_tokens_stdev", _ANY_TOKENS, TRAFFIC)] = None
    output_stdev: Annotated[float | None, _of_run("output_tokens_stdev", _ANY_TOKENS, TRAFFIC)] = (
        None
    )
    workload: Annotated[
        str | None,
        Parameter(
            "Take the lengths and the shared prefix from this workload.", NAME, group=TRAFFIC
        ),
    ] = None
    cached_tokens: Annotated[float | None, _of_run("cached_tokens", _ANY_TOKENS, TRAFFIC)] = None
    rate: Rate = None
    burstiness: Annotated[float | None, _of_run("burstiness", number(1e-3, 1e9), TRAFFIC)] = None
    concurrency: Concurrency = None
    requests: Annotated[int | None, _of_run("requests", count(MOST_REQUESTS), TRAFFIC)] = None


@dataclass(frozen=True, kw_only=True)
class ServingOptions(
    options.CoefficientOptions, options.NetworkOptions, options.WeightOptions, TrafficOptions
):
    """The traffic and the engine, whatever the part and the layout."""

    GROUPS: ClassVar = {
        **dict.fromkeys(("dtype", "quantization", "kv_dtype"), "Formats"),
        **dict.fromkeys(("fabric", "gpus_per_node"), "Network"),
        **dict.fromkeys(("sets", "prefer"), TRUST),
    }

    kv_dtype: options.KvDtype = None
    engine: Annotated[
        str | None,
        Parameter(f"Such as sglang or trtllm. Default: {DEFAULT_ENGINE}.", NAME, group=ENGINE),
    ] = None
    memory_fraction: Annotated[
        float | None,
        _of_run("memory_fraction", number(0.001, 1), ENGINE, "Default: its own; 1 in the bound."),
    ] = None
    max_num_seqs: Annotated[int | None, _of_run("max_num_seqs", CLIENTS, ENGINE)] = None
    max_num_batched_tokens: Annotated[
        int | None, _of_run("max_num_batched_tokens", TOKENS, ENGINE)
    ] = None
    offload: Annotated[str | None, _of_run("offload", NAME, ENGINE)] = None
    draft_tokens: Annotated[
        int | None, _of_run("draft_tokens", count(MOST_DRAFTS, least=0), ENGINE)
    ] = None
    accepted_tokens: AcceptedTokens = None
    like: Like = None
    confidence: Confidence = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.workload and (self.input or self.output):
            raise UsageError(Phrase("{workload} sets {input} and {output}, so give it or them"))
        if not self.workload and not (self.input and self.output):
            raise UsageError(Phrase("give both {input} and {output}, or a {workload}"))
        if not (self.rate or self.concurrency):
            raise UsageError(Phrase("give the load, as {rate} or {concurrency}"))


@dataclass(frozen=True, kw_only=True)
class PoolOptions(options.LayoutOptions):
    GROUPS: ClassVar = dict.fromkeys(("tp", "dp", "ep"), LAYOUT)

    pp: Annotated[int | None, _of_run("pp", options.CHIPS, LAYOUT)] = None
    replicas: Annotated[int | None, _of_run("replicas", CLIENTS, LAYOUT)] = None
    prefill_replicas: Annotated[int | None, _of_run("prefill_replicas", CLIENTS, LAYOUT)] = None
    prefill_tp: Annotated[int | None, _of_run("prefill_tp", options.CHIPS, LAYOUT)] = None
    prefill_dp: Annotated[int | None, _of_run("prefill_dp", options.CHIPS, LAYOUT)] = None
    prefill_ep: Annotated[int | None, _of_run("prefill_ep", options.CHIPS, LAYOUT)] = None


def run_of(catalog: Catalog, request: ServingOptions, sheet: Worksheet, **known: Any) -> Run:
    """`known` has the run's fields that are no options of the request, such as its `hardware`."""
    stated = {RUN_FIELDS.get(name, name): value for name, value in vars(request).items()}
    values = {name: v for name, v in stated.items() if name in _FIELDS and v is not None} | known
    if request.workload:
        values = workload_fields(catalog.get(Workload, request.workload), sheet) | values
    require_no_conflict(values)
    values.setdefault("tp", 1)
    return Run(**values)


def require_no_conflict(fields: dict[str, Any]) -> None:
    for _, reason in conflicts(fields):
        raise UsageError(_as_options(reason))


def workload_fields(workload: Workload, sheet: Worksheet) -> dict[str, Any]:
    """A run's lengths and its shared prefix."""
    workload_lengths(workload, Phrase("give {input} and {output}"))
    sheet.note(f"The lengths are from {workload.file}, revision {workload.revision}.")
    values: dict[str, Any] = {"cached_tokens": workload.prefix_tokens or None}
    for side, lengths in (("input", workload.prompt), ("output", workload.output)):
        assert lengths
        values[f"{side}_tokens"] = lengths.tokens
        values[f"{side}_tokens_stdev"] = lengths.tokens_stdev or None
        values[f"{side}_limits"] = lengths.tokens_min or None, lengths.tokens_max or None
    return values


def _as_options(reason: str) -> Phrase:
    """A phrase that names a run's fields, with the options' names in their place."""
    template = worded(reason, lambda field: f"{{{_OPTIONS.get(field, field)}}}")
    return Phrase(template)

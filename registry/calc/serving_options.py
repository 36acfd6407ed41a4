"""The parameters that `serve` and `plan` share."""

from dataclasses import dataclass
from typing import Annotated

from registry.calc import options
from registry.calc.request import NAME, Parameter, count, number
from registry.errors import UsageError
from registry.phrases import Phrase

DEFAULT_ENGINE = "vllm"
DEFAULT_MEMORY_FRACTION = 0.9
DEFAULT_BATCHED_TOKENS = 8192

CLIENTS = count(options.MOST_BATCH)
TOKENS = count(options.MOST_CONTEXT // 2)


@dataclass(frozen=True, kw_only=True)
class EngineOptions(options.CoefficientOptions, options.NetworkOptions, options.WeightOptions):
    """How a model is served, whatever the layout and the load."""

    kv_dtype: options.KvDtype = None
    engine: Annotated[
        str | None, Parameter(f"Such as sglang or trtllm. Default: {DEFAULT_ENGINE}.", NAME)
    ] = None
    memory_fraction: Annotated[
        float | None,
        Parameter(
            f"The engine's share of memory. Default: {DEFAULT_MEMORY_FRACTION}; 1 in the bound.",
            number(0.001, 1),
        ),
    ] = None
    max_num_seqs: Annotated[
        int | None,
        Parameter("The most sequences in a replica's batch. Default: no limit.", CLIENTS),
    ] = None
    max_num_batched_tokens: Annotated[
        int | None,
        Parameter(f"The most prompt tokens in a step. Default: {DEFAULT_BATCHED_TOKENS}.", TOKENS),
    ] = None


@dataclass(frozen=True, kw_only=True)
class ServingOptions(EngineOptions):
    input: Annotated[int | None, Parameter("Tokens in the mean prompt.", TOKENS)] = None
    output: Annotated[int | None, Parameter("Tokens in the mean output.", TOKENS)] = None
    workload: Annotated[str | None, Parameter("Take both lengths from this workload.", NAME)] = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.workload and (self.input or self.output):
            raise UsageError(Phrase("{workload} sets {input} and {output}, so give it or them"))
        if not self.workload and not (self.input and self.output):
            raise UsageError(Phrase("give both {input} and {output}, or a {workload}"))

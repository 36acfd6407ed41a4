"""The parameters that several questions share. A request inherits the groups that it takes."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, get_args

from registry.architectures.formats import USUAL_FORMATS
from registry.calc.request import (
    MODEL,
    NAME,
    NAMES,
    SWITCH,
    Parameter,
    Request,
    count,
    number,
    one_of,
)
from registry.documents import limits
from registry.domain.dtypes import BYTES_PER_ELEMENT
from registry.domain.resolution import Preference
from registry.errors import UsageError
from registry.phrases import Phrase, parameter

MOST_CHIPS = limits.CHIPS
MOST_BATCH = limits.BATCH
MOST_CONTEXT = limits.CONTEXT_TOKENS

CHIPS = count(MOST_CHIPS)
MODEL_HELP = "A model in the catalog, or the path of a config.json"
_DTYPE = one_of(BYTES_PER_ELEMENT), "|".join(BYTES_PER_ELEMENT)

ModelReference = str | os.PathLike[str]
"""A model's name in the catalog, or the path of a config.json or of its folder."""

Model = Annotated[ModelReference, Parameter(f"{MODEL_HELP}.", MODEL)]
Part = Annotated[str, Parameter("A chip or package, such as h100.", NAME)]
Chip = Annotated[str, Parameter("A chip, such as h100.", NAME)]
Dtype = Annotated[
    str | None, Parameter("Of every weight, and so of the cache. Default: as stored.", *_DTYPE)
]
PeakDtype = Annotated[str | None, Parameter("The format of the peak. Default: bf16.", *_DTYPE)]
KvDtype = Annotated[
    str | None,
    Parameter(
        Phrase("Of the cache. Default: {dtype} but at least fp8, else as declared, else bf16."),
        *_DTYPE,
    ),
]
Quantization = Annotated[
    str | None,
    Parameter(
        "Size the model as published checkpoints of this format usually are.",
        one_of(USUAL_FORMATS),
        "|".join(USUAL_FORMATS),
    ),
]
MemoryFraction = Annotated[
    float | None,
    Parameter("Share of capacity for weights and cache. Default: 1.", number(0.001, 1)),
]
Dp = Annotated[
    int | None, Parameter("Replicas of a dense model, or copies of a mixture's attention.", CHIPS)
]
Ep = Annotated[
    int | None, Parameter("Groups that a mixture's experts are dealt to. Default: 1.", CHIPS)
]
Parts = Annotated[Sequence[str], Parameter("Only this part. Repeat it for more.", NAMES, "PART")]
Sets = Annotated[
    Sequence[str], Parameter("Use just this set. Repeat it; a later set overrides.", NAMES, "SET")
]


@dataclass(frozen=True, kw_only=True)
class WeightOptions(Request):
    dtype: Dtype = None
    quantization: Quantization = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.dtype and self.quantization:
            cause = Phrase("{dtype} and {quantization} both set the weights' format")
            raise UsageError(cause, Phrase("give one; {kv_dtype} sets the cache's"))


@dataclass(frozen=True, kw_only=True)
class LoadOptions(WeightOptions):
    kv_dtype: KvDtype = None
    batch: Annotated[
        int | None, Parameter("Sequences decoded together. Default: 1.", count(MOST_BATCH))
    ] = None
    context: Annotated[
        int | None, Parameter("Tokens a sequence. Default: 1024.", count(MOST_CONTEXT))
    ] = None
    workload: Annotated[
        str | None, Parameter("Take the context from this workload's prompt and output.", NAME)
    ] = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.context and self.workload:
            raise UsageError(
                Phrase("{workload} sets the context, so give it or {context}, not both")
            )


@dataclass(frozen=True, kw_only=True)
class LayoutOptions(Request):
    tp: Annotated[int | None, Parameter("The tensor-parallel size.", CHIPS)] = None
    dp: Dp = None
    ep: Ep = None

    @property
    def states_layout(self) -> bool:
        return bool(self.tp or self.dp or self.ep)


@dataclass(frozen=True, kw_only=True)
class NetworkOptions(Request):
    fabric: Annotated[str | None, Parameter("The network, if the chips span nodes.", NAME)] = None
    gpus_per_node: Annotated[
        int | None, Parameter("Chips in a node. Default: the part's GPUsPerNode.", CHIPS)
    ] = None


@dataclass(frozen=True, kw_only=True)
class CoefficientOptions(Request):
    """The options that choose which coefficients apply."""

    sets: Sets = ()
    prefer: Annotated[
        Preference | None,
        Parameter(
            "Of the entries that apply, the last (the default), or the best evidenced.",
            one_of(get_args(Preference)),
            "|".join(get_args(Preference)),
        ),
    ] = None


@dataclass(frozen=True, kw_only=True)
class CorrectionOptions(CoefficientOptions):
    """The options of a question that reads coefficients only when it is asked to."""

    corrected: Annotated[
        bool, Parameter("Show beside the answer what coefficients make of it.", SWITCH)
    ] = False

    def __post_init__(self) -> None:
        super().__post_init__()
        if (self.sets or self.prefer) and not self.corrected:
            chooser = parameter("sets" if self.sets else "prefer")
            cause = Phrase("{chooser} chooses the coefficients for {corrected}", chooser=chooser)
            raise UsageError(cause, "add that too")

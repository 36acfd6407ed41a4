"""One rank's share of a model."""

from collections.abc import Iterator
from dataclasses import KW_ONLY, asdict, dataclass
from typing import Annotated, NotRequired, TypedDict, cast

from registry.architectures import Architecture, UnsupportedArchitectureError
from registry.architectures.blocks import EXPERT_WIDTH, FFN_WIDTH
from registry.arguments import INTEGER
from registry.calc import options
from registry.calc.answer import Values, Worksheet
from registry.calc.formulas.layout import (
    ParallelLayout,
    expert_counts,
    replica_splits,
    require_legal_layout,
)
from registry.calc.formulas.shard import ShardError, TensorShardSpec, legal_sizes
from registry.calc.inputs.catalog import Catalog
from registry.calc.inputs.loads import read_model
from registry.calc.inputs.models import SizedModel, is_path
from registry.calc.inputs.precision import note_split_blocks
from registry.calc.question import Label, Question, Sides
from registry.calc.request import SWITCH, Parameter, Request
from registry.calc.touched import Touched
from registry.calc.wording import layout_text


@dataclass(frozen=True)
class ShardRequest(Request):
    model: options.Model
    _: KW_ONLY
    tp: Annotated[int, Parameter("The tensor-parallel size.", options.CHIPS)]
    dp: options.Dp = None
    ep: options.Ep = None
    # Its range depends on `tp`, so the shard itself checks it.
    rank: Annotated[int, Parameter("The tensor-parallel rank, from 0.", INTEGER)] = 0
    replicate_kv: Annotated[
        bool, Parameter("Allow a size that is a multiple of the KV heads.", SWITCH)
    ] = False

    @property
    def needs_registry(self) -> bool:
        return not is_path(self.model)


def _if_linear(text: str) -> Label:
    return Label(lambda answer: text if answer.result["linear_num_key_heads"] else None)


class ShardResult(TypedDict):
    tp_size: Annotated[int, Label(None)]
    tp_rank: Annotated[int, Label(None)]
    num_heads: Annotated[int, Label("query heads")]
    num_kv_heads: Annotated[int, Label("KV heads")]
    latent_elements: NotRequired[Annotated[int, Label("latent cache a token, whole")]]
    intermediate_size: Annotated[int, Label("FFN width")]
    experts: NotRequired[Annotated[int, Label("experts")]]
    expert_width: NotRequired[Annotated[int, Label("an expert's width")]]
    linear_num_key_heads: Annotated[int, _if_linear("linear key heads")]
    linear_num_value_heads: Annotated[int, _if_linear("linear value heads")]


def shard(catalog: Catalog, request: ShardRequest, sheet: Worksheet) -> Sides[ShardResult]:
    """What each rank holds of a model."""
    sized = read_model(catalog, request.model, sheet)
    model = sized.architecture
    layout = ParallelLayout(request.tp, request.dp or 1, request.ep or 1)
    latent = _latent_elements(model)
    replicate_kv = request.replicate_kv or latent > 0  # which has no heads to divide
    require_legal_layout(model, layout, replicate_kv)
    shares = _shares(model, layout)
    result = _attention_and_ffn(model, layout, request.rank, shares)
    if counts := expert_counts(model):
        result["experts"] = max(counts) // layout.ep
        result["expert_width"] = max(shares.get(EXPERT_WIDTH, [result["intermediate_size"]]))
    splits = model.splits if layout == ParallelLayout(layout.tp) else replica_splits(model)
    sheet.record(**vars(layout), rank=request.rank, replicate_kv=request.replicate_kv)
    sheet.record(legal_sizes=legal_sizes(splits, replicate_kv))
    if latent:
        result["num_kv_heads"], result["latent_elements"] = 1, latent
        sheet.note(f"The latent cache is whole on each rank: {latent:,} elements a token a layer.")
    elif layout.tp > (kv_heads := min(_kv_heads(model))):
        sheet.note(f"Each of {kv_heads} KV heads is copied to {layout.tp // kv_heads} ranks.")
    _note_other_counts(shares, sheet)
    _note_blocks(sized, layout, sheet)
    return Sides(result)


def _shares(model: Architecture, layout: ParallelLayout) -> dict[str, list[int]]:
    """A rank's share of each count. Layers may differ."""
    shares: dict[str, set[int]] = {}
    for split in model.splits:
        size = layout.expert_tp if split.name == EXPERT_WIDTH else layout.tp
        shares.setdefault(split.name, set()).add(-(-split.value // size))
    return {name: sorted(values) for name, values in shares.items()}


def _attention_and_ffn(
    model: Architecture, layout: ParallelLayout, rank: int, shares: dict[str, list[int]]
) -> ShardResult:
    if not (_kv_heads(model) and model.intermediate_size):
        raise ShardError("a shard describes attention and an FFN, and this model lacks one")
    tp = layout.tp
    spec = TensorShardSpec(
        tp,
        rank,
        model.num_heads // tp,
        -(-(model.num_kv_heads or _kv_heads(model)[0]) // tp),
        model.intermediate_size // (tp if FFN_WIDTH in shares else layout.expert_tp),
        model.linear_num_key_heads // tp,
        model.linear_num_value_heads // tp,
    )
    return cast(ShardResult, asdict(spec))


def _kv_heads(model: Architecture) -> list[int]:
    return [split.value for split in model.splits if split.replicable]


def _latent_elements(model: Architecture) -> int:
    """The elements a token of a cache that all KV heads share; 0 if the model has none."""
    caches = (cache for block, _ in model.blocks for cache in block.caches)
    return max((c.elements_per_token for c in caches if c.kind == "latent"), default=0)


def _note_blocks(model: SizedModel, layout: ParallelLayout, sheet: Worksheet) -> None:
    """A shard's counts hold whatever the formats are, so an unreadable declaration is a note."""
    try:
        note_split_blocks(model.stored, layout, sheet)
    except UnsupportedArchitectureError as error:
        sheet.note(f"Whether a rank splits a block of weights is unknown: {error.cause}.")


def _note_other_counts(shares: dict[str, list[int]], sheet: Worksheet) -> None:
    """The result has room for one value of each count."""
    if FFN_WIDTH not in shares:
        sheet.note("Every FFN is a mixture of experts, so intermediate_size is an expert's width.")
    for name, values in shares.items():
        listed = ", ".join(map(str, values))
        if name in ShardResult.__annotations__:
            if len(values) > 1:
                sheet.note(f"A rank's share of {name} varies by layer: {listed}.")
        elif name != EXPERT_WIDTH or len(values) > 1:
            sheet.note(f"A rank's share of {name} is {listed}.")


def _title(resolved: Values) -> str:
    return "{model}, rank {rank} of {tp}".format_map(resolved) + layout_text(resolved)


def _probes(touched: Touched) -> Iterator[ShardRequest]:
    for model in touched.models:
        yield from (ShardRequest(model, tp=tp) for tp in (1, 8))


QUESTION = Question(shard, ShardRequest, ShardResult, _title, _probes, heading="a rank")

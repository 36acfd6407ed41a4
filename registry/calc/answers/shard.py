"""One rank's share of a model."""

from dataclasses import asdict

from registry.architectures import Architecture
from registry.calc.answer import Worksheet
from registry.calc.formulas.shard import ShardError, TensorShardSpec, legal_sizes, require_legal
from registry.calc.inputs.catalog import Catalog
from registry.calc.inputs.loads import read_model
from registry.calc.request import Request


def shard(catalog: Catalog, request: Request, sheet: Worksheet) -> None:
    divide(read_model(catalog, request, sheet).architecture, request, sheet)


def divide(model: Architecture, request: Request, sheet: Worksheet) -> None:
    size, rank, splits = request.tp or 1, request.rank or 0, model.splits
    require_legal(splits, size, request.replicate_kv)
    kv_heads = [split.value for split in splits if split.replicable]
    if not (kv_heads and model.intermediate_size):
        raise ShardError("a shard describes attention and an FFN, and this model lacks one")
    spec = TensorShardSpec.for_rank(
        size,
        rank,
        model.num_heads,
        model.num_kv_heads or kv_heads[0],
        model.intermediate_size,
        model.linear_num_key_heads,
        model.linear_num_value_heads,
        replicate_kv=request.replicate_kv,
    )
    sheet.result = asdict(spec)
    sheet.resolved |= {
        "tp": size,
        "rank": rank,
        "replicate_kv": request.replicate_kv,
        "legal_sizes": legal_sizes(splits, request.replicate_kv),
    }
    if size > min(kv_heads):
        sheet.note(f"Each of {min(kv_heads)} KV heads is copied to {size // min(kv_heads)} ranks.")
    _note_other_counts(model, size, sheet)


def _note_other_counts(model: Architecture, size: int, sheet: Worksheet) -> None:
    """The result has room for one value of each count, but layers may differ."""
    shares: dict[str, list[int]] = {}
    for split in model.splits:
        shares.setdefault(split.name, []).append(-(-split.value // size))
    if "intermediate_size" not in shares:
        sheet.note("Every FFN is a mixture of experts, so intermediate_size is an expert's width.")
        shares.pop("moe_intermediate_size")
    for name, values in shares.items():
        listed = ", ".join(map(str, sorted(set(values))))
        if name not in sheet.result:
            sheet.note(f"A rank's share of {name} is {listed}.")
        elif len(set(values)) > 1:
            sheet.note(f"A rank's share of {name} varies by layer: {listed}.")

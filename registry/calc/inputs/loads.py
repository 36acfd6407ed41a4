"""From a request to the model, dtypes, batch and context that it comes to."""

import os
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from registry.architectures.architecture import Cache
from registry.calc.answer import Worksheet
from registry.calc.formulas.layout import ParallelLayout, expert_counts
from registry.calc.formulas.load import Load
from registry.calc.formulas.shard import next_legal_size
from registry.calc.inputs.catalog import Catalog
from registry.calc.inputs.models import SizedModel, is_path, parse_count, size_file
from registry.calc.inputs.precision import choose_weights, note_split_blocks
from registry.calc.options import MOST_CONTEXT, LoadOptions, ModelReference
from registry.documents import Workload
from registry.domain.dtypes import BYTES_PER_ELEMENT
from registry.errors import RefusedError
from registry.phrases import Phrase

DEFAULT_CONTEXT = 1024


class Demand(NamedTuple):
    """A load, with the model and the dtype that it was made from."""

    model: SizedModel
    dtype: str
    load: Load


def find_model(catalog: Catalog, reference: str) -> SizedModel | None:
    """A catalog model comes before a file or folder of the same name."""
    if is_path(reference):
        return size_file(reference)
    return catalog.model(reference) or (size_file(reference) if os.path.exists(reference) else None)


def read_model(
    catalog: Catalog, reference: ModelReference, sheet: Worksheet, quantization: str | None = None
) -> SizedModel:
    text = str(reference)
    model = (
        size_file(reference) if isinstance(reference, os.PathLike) else find_model(catalog, text)
    )
    if model is None and parse_count(text):
        raise RefusedError("only fit takes a parameter count", "give a model or a config.json")
    model = model or catalog.require_model(text, quantization)
    model.report(sheet)
    return model


def demand_of(
    model: SizedModel,
    request: LoadOptions,
    context: int,
    sheet: Worksheet,
    engine: str | None = None,
) -> Demand:
    """The load of a request, with the smallest cache, or with the one that an `engine` keeps."""
    weights = choose_weights(model, request, sheet)
    kv_dtype = request.kv_dtype or weights.kv_dtype
    sheet.record(kv_dtype=kv_dtype)
    if kv_dtype != "bf16" and not (request.kv_dtype or request.dtype):
        why = "its family is served" if kv_dtype == model.architecture.kv_dtype else "it declares"
        sheet.note(f"The model's cache is {kv_dtype.upper()}, as {why}.")
    sizes = weights.bytes_each, BYTES_PER_ELEMENT[kv_dtype]
    served = weights.architecture.served_by(engine) if engine else weights.architecture
    load = Load(served, *sizes, request.batch or 1, context)
    return Demand(model, weights.dtype, load)


def read_demand(
    catalog: Catalog, reference: ModelReference, request: LoadOptions, sheet: Worksheet
) -> Demand:
    model = read_model(catalog, reference, sheet)
    demand = demand_of(model, request, _context(catalog, request, sheet), sheet)
    load = demand.load
    sheet.record(batch=load.batch, context=load.context)
    if load.context > (limit := load.model.max_context or load.context):
        sheet.note(f"The context is beyond the config's max_position_embeddings of {limit:,}.")
    if expert_counts(load.model):
        sheet.note("All experts are stored; a step reads those that even routing would touch.")
    return demand


def note_cache(load: Load, sheet: Worksheet) -> None:
    """Says how the cache differs from that of plain attention."""
    if state := sum(n * cache.state_bytes for cache, n in load.caches()):
        sheet.record(state_bytes_per_sequence=state)
        sheet.note(f"The cache includes a recurrent state of {state / 1e6:,.1f} MB a sequence.")
    layers: Counter[str] = Counter()
    for cache, n in load.caches():
        layers.update(dict.fromkeys(_savings(cache, load.context), n))
    sheet.note(*(f"{n} layers {saving}." for saving, n in layers.items()))


def _savings(cache: Cache, context: int) -> Iterator[str]:
    if cache.window and cache.window < context and not cache.borrowed:
        yield f"cache only their window of {cache.window:,} tokens"
    if cache.stride > 1 and cache.kind != "index":
        yield f"also keep one compressed entry for every {cache.stride} tokens"
    if cache.attended(context) < cache.entries(context):
        yield f"read only the {cache.selected:,} entries that an indexer picks, but store them all"


def note_split(load: Load, layout: ParallelLayout, sheet: Worksheet) -> None:
    """Says what dividing the model in this way comes to."""
    tp = layout.tp
    legal = next_legal_size(load.model.splits, tp) if layout == ParallelLayout(tp) else tp
    if legal != tp:
        advice = f"the legal size is {legal}" if legal else "no larger size is legal either"
        sheet.note(f"{tp:,} is no legal tensor-parallel size, so this is an even split; {advice}.")
    note_split_blocks(load.model, layout, sheet)
    note_cache(load, sheet)
    copies = load.sequence_bytes(tp) / load.sequence_bytes()
    sheet.record(legal_tp=legal, kv_copies=copies)
    if copies > 1:
        sheet.note(
            f"The cache cannot be divided {tp:,} ways, so the chips hold and read {copies:.3g} "
            "copies of it; the KV size counts one."
        )


def _context(catalog: Catalog, request: LoadOptions, sheet: Worksheet) -> int:
    if request.workload is None:
        return request.context or DEFAULT_CONTEXT
    workload = catalog.get(Workload, request.workload)
    prompt, output = workload_lengths(workload, Phrase("give {context}"))
    sheet.note(
        f"The context is {prompt:,} prompt and {output:,} output tokens, "
        f"from {workload.file}, revision {workload.revision}."
    )
    return prompt + output


def workload_lengths(workload: Workload, hint: str) -> tuple[int, int]:
    """A workload's mean prompt and output tokens. `hint` says how to do without it."""
    if not (workload.prompt and workload.output):
        cause = f"{workload.name} is a replay and states no lengths"
        raise RefusedError(cause, hint)
    prompt, output = workload.prompt.tokens, workload.output.tokens
    if prompt + output > MOST_CONTEXT:
        raise RefusedError(f"{workload.name} is longer than {MOST_CONTEXT:,} tokens")
    return prompt, output

"""From a request to the model, dtypes, batch and context that it comes to."""

import os

from registry.calc.answer import Worksheet
from registry.calc.formulas.load import BYTES_PER_ELEMENT, Load
from registry.calc.inputs.catalog import Catalog
from registry.calc.inputs.models import SizedModel, choose_dtype, is_path, parse_count, size_file
from registry.calc.request import LIMITS, Request
from registry.documents import Model, Workload
from registry.errors import RefusedError, UnknownNameError

DEFAULT_CONTEXT = 1024


def find_model(catalog: Catalog, reference: str) -> SizedModel | None:
    """A catalog model comes before a file or folder of the same name."""
    if is_path(reference):
        return size_file(reference)
    return catalog.model(reference) or (size_file(reference) if os.path.exists(reference) else None)


def read_model(catalog: Catalog, request: Request, sheet: Worksheet) -> SizedModel:
    reference = request.model
    text = str(reference)
    model = (
        size_file(reference) if isinstance(reference, os.PathLike) else find_model(catalog, text)
    )
    if model is None and parse_count(text):
        raise RefusedError("only fit takes a parameter count; give a model or a config.json")
    if model is None:
        raise UnknownNameError("model", text, catalog.snapshot.names(Model))
    model.report(sheet)
    return model


def read_dtypes(model: SizedModel, request: Request, sheet: Worksheet) -> tuple[float, float]:
    """The bytes of a weight and of a KV element."""
    dtype = choose_dtype(request.dtype, model.architecture, sheet)
    kv_dtype = sheet.resolved["kv_dtype"] = request.kv_dtype or dtype.replace("nvfp4", "fp8")
    return BYTES_PER_ELEMENT[dtype], BYTES_PER_ELEMENT[kv_dtype]


def read_load(catalog: Catalog, request: Request, sheet: Worksheet) -> tuple[SizedModel, Load]:
    model = read_model(catalog, request, sheet)
    sizes = read_dtypes(model, request, sheet)
    load = Load(model.architecture, *sizes, request.batch or 1, _context(catalog, request, sheet))
    sheet.resolved |= {"batch": load.batch, "context": load.context}
    if load.context > (limit := load.model.max_context or load.context):
        sheet.note(f"The context is beyond the config's max_position_embeddings of {limit:,}.")
    if any(matrix.copies > 1 for matrix, _ in load.matrices()):
        sheet.note("All experts are stored; a step reads those that even routing would touch.")
    return model, load


def note_cache(load: Load, sheet: Worksheet) -> None:
    """Says how the cache differs from that of plain attention."""
    if state := sum(n * cache.state_bytes for cache, n in load.caches()):
        sheet.resolved["state_bytes_per_sequence"] = state
        sheet.note(f"The cache includes a recurrent state of {state / 1e6:,.1f} MB a sequence.")
    for cache, n in load.caches():
        if cache.window and cache.window < load.context and not cache.borrowed:
            sheet.note(f"{n} layers cache only their window of {cache.window:,} tokens.")


def _context(catalog: Catalog, request: Request, sheet: Worksheet) -> int:
    if request.workload is None:
        return request.context or DEFAULT_CONTEXT
    workload = catalog.snapshot.get(Workload, request.workload.removeprefix("workload/"))
    if not (workload.prompt and workload.output):
        raise RefusedError(f"{workload.name} is a replay and states no lengths; give --context")
    prompt, output = workload.prompt.tokens, workload.output.tokens
    if prompt + output > LIMITS["context"]:
        raise RefusedError(f"{workload.name} is longer than {LIMITS['context']:,} tokens")
    sheet.note(
        f"The context is {prompt:,} prompt and {output:,} output tokens, "
        f"from {workload.file}, revision {workload.revision}."
    )
    return prompt + output

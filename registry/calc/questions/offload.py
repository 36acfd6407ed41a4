"""Moving a cache to and from storage."""

from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass
from typing import Annotated, TypedDict

from registry.calc import options
from registry.calc.answer import Values, Worksheet
from registry.calc.formulas import links, roofline
from registry.calc.inputs import figures
from registry.calc.inputs.catalog import Catalog
from registry.calc.inputs.loads import DEFAULT_CONTEXT, demand_of, note_cache, read_model
from registry.calc.question import BOUND, Label, Question, Sides
from registry.calc.request import MODEL, NAME, Parameter, Request, count
from registry.calc.touched import Touched
from registry.calc.wording import amount
from registry.documents import StorageClass
from registry.errors import UsageError
from registry.phrases import Phrase


@dataclass(frozen=True)
class OffloadRequest(Request):
    storage: Annotated[str, Parameter("A storage class, such as nvme_gen4.", NAME)]
    _: KW_ONLY
    bytes: Annotated[
        int | None, Parameter("Bytes to move, such as 1e9.", count(10**18, typed_as=float))
    ] = None
    model: Annotated[
        options.ModelReference | None,
        Parameter(f"{options.MODEL_HELP}, whose cache is moved.", MODEL),
    ] = None
    tokens: Annotated[int | None, Parameter("Tokens in that model's cache.", count(10**12))] = None
    dtype: options.Dtype = None
    kv_dtype: options.KvDtype = None


class OffloadResult(TypedDict):
    read_us: Annotated[float, Label("read", "µs and up", headline=True)]
    write_us: Annotated[float, Label("write", "µs and up", headline=True)]
    break_even_bytes: Annotated[float, Label("latency equals transfer at", "bytes")]


def offload(catalog: Catalog, request: OffloadRequest, sheet: Worksheet) -> Sides[OffloadResult]:
    """The time to move bytes or a KV cache to and from storage."""
    storage = catalog.get(StorageClass, request.storage)
    size = _moved_bytes(catalog, request, sheet)
    sheet.record(storage=storage.name, bytes=size)
    read, write, latency = (
        figures.required(storage, key, sheet)
        for key in ("read_bandwidth_mb_s", "write_bandwidth_mb_s", "base_latency_us")
    )
    sheet.note(BOUND)
    result = OffloadResult(
        read_us=links.transfer_us(size, read, latency),
        write_us=links.transfer_us(size, write, latency),
        break_even_bytes=links.break_even_bytes(read, latency),
    )
    return Sides(result)


def _moved_bytes(catalog: Catalog, request: OffloadRequest, sheet: Worksheet) -> float:
    of_a_model = request.model, request.tokens, request.dtype, request.kv_dtype
    if request.bytes and not any(of_a_model):
        return request.bytes
    if request.bytes or not (request.model and request.tokens):
        raise UsageError(Phrase("give either {bytes} alone, or {model} with {tokens}"))
    model = read_model(catalog, request.model, sheet)
    dtypes = options.LoadOptions(dtype=request.dtype, kv_dtype=request.kv_dtype)
    load = demand_of(model, dtypes, request.tokens, sheet).load
    sheet.record(tokens=request.tokens)
    note_cache(load, sheet)
    return roofline.plain(load.sequence_bytes())


def _title(resolved: Values) -> str:
    moved = amount(resolved["bytes"], "bytes")
    if "tokens" in resolved:
        cache = f"{resolved['tokens']:,} tokens of {resolved['model']}"
        moved = f"{cache}, {resolved['kv_dtype'].upper()} KV: {moved}"
    return f"{moved} on {resolved['storage']}"


def _probes(touched: Touched) -> Iterator[OffloadRequest]:
    for storage in touched.lasting(StorageClass):
        if storage in touched.changed(StorageClass):
            yield OffloadRequest(storage, bytes=10**9)
        for model in touched.models:
            yield OffloadRequest(storage, model=model, tokens=DEFAULT_CONTEXT)


QUESTION = Question(offload, OffloadRequest, OffloadResult, _title, _probes)

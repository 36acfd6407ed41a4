"""aiconfigurator's tables of GEMM and collective timings, as CSV or Parquet."""

import math
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from decimal import Decimal
from typing import Any

from registry.documents import limits
from registry.documents.credentials import names_a_secret, redacted
from registry.documents.table.columns import NO_VALUE
from registry.domain.format_names import element_format
from registry.errors import UsageError
from registry.importers.importer import Importer
from registry.importers.loading import PARQUET_START
from registry.importers.names import ELEMENT_BYTES
from registry.importers.sheets import Sheet, heading
from registry.importers.source import InputFile, Reading, scaled

Row = dict[str, str]

_GEMM = ("gemm_dtype", "m", "n", "k", "latency")
_COLLECTIVE = ("op_name", "num_gpus", "message_size", "latency")
_COLLECTIVE_DTYPES = ("allreduce_dtype", "nccl_dtype")
_NUMBERS = {"m", "n", "k", "num_gpus", "message_size", "latency"}
_USED = {*_GEMM, *_COLLECTIVE, *_COLLECTIVE_DTYPES}
_USED |= {"framework", "version", "device", "kernel_source", "backend"}
_EXPECTED = (
    f"a GEMM table has {', '.join(_GEMM)}; a collective's has {', '.join(_COLLECTIVE)} and "
    f"{' or '.join(_COLLECTIVE_DTYPES)}"
)
_US_IN_A_MS = Decimal(1000)


def read(source: InputFile) -> Iterator[Reading]:
    rows = _parquet_rows(source) if source.data.startswith(PARQUET_START) else _csv_rows(source)
    for line, row in rows:
        if _is_no_latency(row["latency"]):
            source.skip("row", "it has no latency, so its kernel did not run")
            continue
        version = f"{row.get('framework', '')} {row.get('version', '')}".strip()
        source.tools[f"aiconfigurator ({version})" if version else "aiconfigurator"] = None
        cells = {"time_us": scaled(row["latency"], _US_IN_A_MS), **_device_and_kernel(row)}
        if "gemm_dtype" in row:
            shape = {name: row[name] for name in "mnk"}
            yield Reading(line, "gemm", cells | shape | {"dtype": row["gemm_dtype"]})
        else:
            yield Reading(line, "collective", cells | _collective(row, line, source))


def _is_no_latency(text: str) -> bool:
    with suppress(ValueError):
        if float(text) in (0, -1, math.inf):
            return True
    return not text or text.lower() in NO_VALUE


def _device_and_kernel(row: Row) -> Row:
    """vLLM's all-reduce is timed with and without CUDA graphs, which `backend` tells apart."""
    kernel = row.get("backend") or row.get("kernel_source", "")
    stated = {"kernel": "nccl" if kernel == "NCCL" else kernel}
    return stated | ({"device": row["device"]} if "device" in row else {})


def _collective(row: Row, line: int, source: InputFile) -> Row:
    dtype = element_format(next(row[name] for name in _COLLECTIVE_DTYPES if name in row))
    if not dtype:
        source.refuse(line, "the row has no dtype")
    if dtype not in ELEMENT_BYTES:
        source.refuse(line, f"message_size counts elements, and the width of {dtype!r} is unknown")
    source.note("message_size counts elements, and was converted to bytes")
    size = scaled(row["message_size"], Decimal(ELEMENT_BYTES[dtype]))
    return {"operation": row["op_name"], "dtype": dtype, "ranks": row["num_gpus"], "bytes": size}


def _require_columns(names: Collection[str], line: int, source: InputFile) -> None:
    has_dtype = any(name in names for name in _COLLECTIVE_DTYPES)
    needed = _GEMM if "gemm_dtype" in names else _COLLECTIVE if has_dtype else None
    if needed is None:
        source.refuse(line, "this is neither a GEMM table nor a collective's", _EXPECTED)
    if missing := [name for name in needed if name not in names]:
        source.refuse(line, f"the table has no column {', '.join(missing)}", _EXPECTED)


def _csv_rows(source: InputFile) -> Iterator[tuple[int, Row]]:
    sheet = Sheet(source, _USED.__contains__, _EXPECTED)
    _require_columns(sheet.headings, sheet.line, source)
    sheet.require_once(_USED)
    return sheet.rows(_NUMBERS.intersection(sheet.headings), {"latency"}, _NUMBERS - {"latency"})


def _parquet_rows(source: InputFile) -> Iterator[tuple[int, Row]]:
    """A row's number stands for its line."""
    try:
        import pyarrow
        from pyarrow.parquet import ParquetFile
    except ImportError:
        hint = "install registry[parquet], or convert the file to CSV"
        raise UsageError(f"{source.path} is Parquet, which needs pyarrow", hint) from None
    try:
        table = ParquetFile(pyarrow.BufferReader(source.data))
        names = [name for name in table.schema_arrow.names if heading(name) in _USED]
        _require_columns([*map(heading, names)], 1, source)
        if table.metadata.num_rows > limits.TABLE_ROWS:
            source.refuse(1, f"the table has more than the limit of {limits.TABLE_ROWS:,} rows")
        _refuse_credentials(table, source)
        records = (row for batch in table.iter_batches(columns=names) for row in batch.to_pylist())
        for number, row in enumerate(records, 1):
            yield number, {heading(k): "" if v is None else str(v) for k, v in row.items()}
    except (pyarrow.ArrowException, OSError, ValueError) as error:
        source.refuse(1, f"the Parquet file is damaged: {error}")


def _refuse_credentials(table: Any, source: InputFile) -> None:
    """They cannot be taken out of a Parquet file, which is stored as it is."""
    texts = [f"{key!r}: {value!r}" for key, value in (table.metadata.metadata or {}).items()]
    for column in table.schema_arrow:
        if names_a_secret(column.name) or re.search("string|binary", str(column.type)):
            batches = table.iter_batches(columns=[column.name])
            values = {str(cell) for batch in batches for cell in batch[0].to_pylist() if cell}
            texts += [f"{column.name}: {value!r}" for value in values]
    if found := redacted("\n".join(texts)).found:
        hint = "convert it to CSV, from which they are removed"
        source.refuse(1, f"the Parquet file holds credentials ({found})", hint)


def _recognizes(text: str) -> bool:
    start = text[:2000]
    names_a_dtype = any(name in start for name in ("gemm_dtype", *_COLLECTIVE_DTYPES))
    return text.startswith("PAR1") or (names_a_dtype and "latency" in start)


IMPORTER = Importer(
    name="aiconfigurator",
    summary="Import aiconfigurator's GEMM or collective tables.",
    types=("gemm", "collective"),
    read=read,
    recognizes=_recognizes,
)

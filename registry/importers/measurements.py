"""Benchmark files become `measurements/NAME/`."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from hashlib import sha256
from itertools import chain, count
from pathlib import Path

from registry.arguments import cell, flag, names_by_column, optional_text, path, paths, text
from registry.documents import Measurement, limits
from registry.documents.folders import PathLike, Roots, read_file
from registry.documents.kinds import MEASUREMENT
from registry.documents.kinds.measurement_rows import ROW_TYPES
from registry.documents.problems import counted
from registry.documents.table.kind import RAW_FOLDER, ROWS_FILE
from registry.documents.tree import UnreadableError
from registry.errors import RefusedError, UsageError, did_you_mean
from registry.importers import aiconfigurator, any_csv, nccl_tests, vllm_bench
from registry.importers.assembly import Assembly, check_given, spelled
from registry.importers.names import CatalogNames
from registry.importers.source import Reading, Source
from registry.importers.writing import check_destination, write_document
from registry.phrases import Phrase
from registry.plain_text import spelled_out

Reader = Callable[[Source], Iterator[Reading]]

_READERS: dict[str, tuple[Reader, str | None]] = {
    "nccl-tests": (nccl_tests.read, "collective"),
    "vllm-bench": (vllm_bench.read, "serving"),
    "aiconfigurator": (aiconfigurator.read, None),
}
"""Each format's reader, and its type of row unless the file decides that."""


@dataclass(frozen=True)
class Skipped:
    """Rows or whole runs of a file that are not data."""

    file: str
    what: str
    """`row` or `run`."""
    count: int
    reason: str

    def __str__(self) -> str:
        return f"{self.file}: skipped {counted(self.count, self.what)}: {self.reason}"


@dataclass(frozen=True)
class Imported:
    measurement: Measurement
    folder: Path
    skipped: tuple[Skipped, ...]
    notes: tuple[str, ...]


def import_measurement(
    format: str,
    *files: Roots,
    into: PathLike,
    name: str,
    cite: str | None = None,
    licence: str | None = None,
    type: str | None = None,
    map: Mapping[str, str] | None = None,
    force: bool = False,
    **columns: str | float | None,
) -> Imported:
    """Write `measurements/NAME/` in the catalog `into`. `columns` give what the files do not."""
    root, name, force = path("into", into), text("name", name), flag("force", force)
    cite, licence = _prose("cite", cite), _prose("licence", licence)
    mapped = names_by_column("map", map)
    read, type = _reader(text("format", format), optional_text("type", type), mapped)
    given = spelled({key: cell(key, value) for key, value in columns.items() if value is not None})
    if type:
        check_given(given, type)
    check_destination(root, MEASUREMENT, name, force)
    sources = _load(paths("files", files), given)
    table = _assemble(sources, read, given, CatalogNames(root))
    notes = [*dict.fromkeys(note for source in sources for note in source.notes), *table.finish()]
    tools = list(dict.fromkeys(tool for source in sources for tool in source.tools))
    if tools[1:]:
        notes.append(f"no column tells apart the rows of {' and '.join(tools)}")
    raw = _raw_files(sources)
    head = Measurement(
        name=name,
        type=table.type,
        tool=spelled_out(", ".join(tools)) or None,
        source=cite,
        licence=licence,
        raw={file: sha256(data).hexdigest() for file, data in raw.items()},
    )
    contents = {f"{RAW_FOLDER}/{file}": data for file, data in raw.items()}
    contents[ROWS_FILE] = table.body.canonical()
    contents["measurement.yaml"] = MEASUREMENT.write(name, [head])
    written = replace(write_document(root, MEASUREMENT, name, contents, force), body=None)
    return Imported(written, root / MEASUREMENT.folder / name, _skipped(sources), tuple(notes))


def _reader(format: str, type: str | None, mapped: Mapping[str, str]) -> tuple[Reader, str | None]:
    if format == "csv":
        if type is None or type not in ROW_TYPES:
            raise UsageError(Phrase("pass {type}: one of {types}", types=", ".join(ROW_TYPES)))
        return partial(any_csv.read, type=type, mapped=mapped), type
    if format not in _READERS:
        known = [*_READERS, "csv"]
        hint = did_you_mean(format, known)
        raise UsageError(f"{format!r} is not a format ({', '.join(known)}){hint}")
    if type or mapped:
        raise UsageError(Phrase("{type} and {map} are for csv alone"))
    return _READERS[format]


def _prose(parameter: str, value: str | None) -> str | None:
    return spelled_out(optional_text(parameter, value) or "") or None


def _load(files: Sequence[Path], given: Mapping[str, str]) -> list[Source]:
    if not files:
        raise UsageError("name at least one file to import")
    by_bytes: dict[bytes, Source] = {}
    for file in files:
        try:
            data = read_file(file, limits.TABLE_BYTES)
        except UnreadableError as error:
            raise UsageError(f"{file}: {error}") from None
        if data in by_bytes:
            raise RefusedError(f"{file} is the same as {by_bytes[data].path}", "name it once")
        by_bytes[data] = Source(str(file), data, given)
    return list(by_bytes.values())


def _assemble(
    sources: list[Source], read: Reader, given: Mapping[str, str], catalog: CatalogNames
) -> Assembly:
    table = None
    for source in sources:
        readings = read(source)
        if first := next(readings, None):
            table = table or Assembly(first.type, given, catalog)
            table.add(source, chain([first], readings))
        elif not any(what == "run" for what, _ in source.skipped):
            source.refuse(
                1, "; ".join(["the file has no rows", *(why for _, why in source.skipped)])
            )
    if table is None:
        causes = (f"{each.file}: {each.reason}" for each in _skipped(sources)[:5])
        raise RefusedError(f"nothing to import: {'; '.join(causes)}")
    return table


def _skipped(sources: list[Source]) -> tuple[Skipped, ...]:
    return tuple(
        Skipped(source.path, what, number, reason)
        for source in sources
        for (what, reason), number in source.skipped.items()
    )


def _raw_files(sources: list[Source]) -> dict[str, bytes]:
    """By their own names, made visible, printable and distinct on any disk."""
    raw: dict[str, bytes] = {}
    taken: set[str] = set()
    for source in sources:
        own = Path(source.path).name
        base = "".join(c if c.isprintable() and c != "\\" else "_" for c in own[-100:]).lstrip(". ")
        names = chain([base], (f"{number}-{base}" for number in count(2)))
        name = next(each for each in names if each and each.casefold() not in taken)
        taken.add(name.casefold())
        raw[name] = source.data
    return raw

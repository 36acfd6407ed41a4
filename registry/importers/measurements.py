"""Benchmark files become the rows and raw files of one measurement. Nothing is written here."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain, count
from pathlib import Path
from typing import Any

from registry.documents.credentials import redacted
from registry.documents.problems import counted
from registry.documents.table.body import Body
from registry.errors import RefusedError, UsageError
from registry.importers.assembly import Assembly
from registry.importers.formats import better_importer
from registry.importers.importer import Importer
from registry.importers.loading import LoadedFile, load, start_of
from registry.importers.names import CatalogNames
from registry.importers.repeats import Repeats
from registry.importers.source import InputFile, Reading
from registry.phrases import Phrase, joined
from registry.plain_text import spelled_out

_KEEPING = Phrase("if a doubtful one is sound, {keep_doubtful} imports it")


@dataclass(frozen=True)
class Skipped:
    """Rows or whole runs of a file that are not data."""

    file: str
    what: str
    """`row` or `run`."""
    count: int
    reason: str
    doubtful: bool = False
    """Whether it only looks so, and `keep_doubtful` would import it."""

    def __str__(self) -> str:
        what = f"doubtful {self.what}" if self.doubtful else self.what
        return f"{self.file}: skipped {counted(self.count, what)}: {self.reason}"


@dataclass(frozen=True)
class Assembled:
    """All that the files of one import give."""

    type: str
    body: Body
    tool: str | None
    raw: dict[str, bytes]
    """The files for raw/, by their names."""
    skipped: tuple[Skipped, ...]
    notes: tuple[str, ...]


def assemble(
    importer: Importer,
    files: Sequence[Path],
    catalog: Path,
    given: Mapping[str, str],
    options: Mapping[str, Any],
    keep_doubtful: bool,
) -> Assembled:
    """Read the files. `given` has the columns that the user states, and `options` the format's."""
    loaded = _load(files, importer)
    sources = [
        InputFile(
            str(file),
            it.data,
            it.text,
            given,
            options,
            keep_doubtful,
            notes=dict.fromkeys(it.notes),
        )
        for file, it in loaded.items()
    ]
    table = _table_of(sources, importer, given, CatalogNames(catalog))
    notes = [*dict.fromkeys(note for source in sources for note in source.notes), *table.finish()]
    tools = list(dict.fromkeys(tool for source in sources for tool in source.tools))
    if tools[1:]:
        notes.append(f"no column tells apart the rows of {' and '.join(tools)}")
    if any(source.doubts for source in sources):
        notes.append(_KEEPING)
    tool = spelled_out(", ".join(tools)) or None
    return Assembled(table.type, table.body, tool, _raw(loaded), _skipped(sources), tuple(notes))


def _load(files: Sequence[Path], importer: Importer) -> dict[Path, LoadedFile]:
    if not files:
        raise UsageError("name at least one file to import")
    loaded: dict[Path, LoadedFile] = {}
    by_hash: dict[str, Path] = {}
    for file in files:
        with _naming_the_right_importer(importer, start_of(file)):
            loaded[file] = load(file, importer)
        if (digest := loaded[file].original_sha256) in by_hash:
            raise RefusedError(f"{file} is the same as {by_hash[digest]}", "name it once")
        by_hash[digest] = file
    return loaded


@contextmanager
def _naming_the_right_importer(importer: Importer, text: str) -> Iterator[None]:
    try:
        yield
    except (RefusedError, UsageError) as error:
        if other := better_importer(importer, text):
            hint = f"the file looks like one for `registry import {other.name}`"
            raise RefusedError(error.cause, hint) from None
        raise


def _table_of(
    sources: list[InputFile], importer: Importer, given: Mapping[str, str], catalog: CatalogNames
) -> Assembly:
    table, repeats = None, Repeats()
    for source in sources:
        with _naming_the_right_importer(importer, source.text):
            readings = repeats.without(_readings(importer, source), source)
            if first := next(readings, None):
                table = table or Assembly(first.type, given, catalog)
                table.add(source, chain([first], readings))
    if table is None or not table.body:
        causes = joined("; ", (joined(": ", [it.file, it.reason]) for it in _skipped(sources)[:5]))
        cause = Phrase("nothing to import: {causes}", causes=causes)
        is_doubtful = any(source.doubts for source in sources)
        with _naming_the_right_importer(importer, sources[0].text):
            raise RefusedError(cause, _KEEPING if is_doubtful else "")
    return table


def _readings(importer: Importer, source: InputFile) -> Iterator[Reading]:
    readings = importer.read(source)
    if first := next(readings, None):
        yield from chain([first], readings)
    elif not any(what == "run" for what, _ in source.skipped):
        causes = "; ".join(["the file has no rows", *(why for _, why in source.skipped)])
        source.refuse(1, causes, _KEEPING if source.doubts else "")


def _skipped(sources: list[InputFile]) -> tuple[Skipped, ...]:
    return tuple(
        Skipped(source.path, what, number, reason, reason in source.doubts)
        for source in sources
        for (what, reason), number in source.skipped.items()
    )


def _raw(loaded: Mapping[Path, LoadedFile]) -> dict[str, bytes]:
    """By their own names, made visible, printable and distinct on any disk."""
    raw: dict[str, bytes] = {}
    taken: set[str] = set()

    def add(base: str, data: bytes) -> None:
        names = chain([base], (f"{number}-{base}" for number in count(2)))
        name = next(each for each in names if each and each.casefold() not in taken)
        taken.add(name.casefold())
        raw[name] = data

    for file, it in loaded.items():
        own = redacted(file.name).text[-100:]
        base = "".join(c if c.isprintable() and c != "\\" else "_" for c in own).lstrip(". ")
        add(base, it.data)
        if it.is_summary:
            add(f"{base}.original.sha256", f"{it.original_sha256}  {base}\n".encode())
    return raw

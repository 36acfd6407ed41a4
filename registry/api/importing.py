"""Importing a benchmark's files: they are read, the rows are looked over, and then written."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path
from typing import Any

from registry.arguments import cell, flag, names_by_column, optional_text, path, paths, text
from registry.documents import Measurement
from registry.documents.folders import PathLike, Roots
from registry.documents.kinds import MEASUREMENT
from registry.documents.table.kind import RAW_FOLDER, ROWS_FILE
from registry.importers.assembly import check_given, spelled
from registry.importers.formats import importer_named
from registry.importers.importer import Importer
from registry.importers.measurements import Assembled, Skipped, assemble
from registry.importers.writing import check_destination, write_document
from registry.plain_text import spelled_out


@dataclass(frozen=True)
class Imported:
    """The measurement that an import wrote, and what it left out."""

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
    force: bool = False,
    keep_doubtful: bool = False,
    **stated: str | float | Mapping[str, str] | None,
) -> Imported:
    """Write `measurements/NAME/` in the catalog `into`.

    `stated` has the columns that the files do not give, and the format's own options.
    """
    importer = importer_named(text("format", format))
    root, name, force = path("into", into), text("name", name), flag("force", force)
    cite, licence = _prose("cite", cite), _prose("licence", licence)
    given, options = _columns_and_options(importer, stated)
    check_destination(root, MEASUREMENT, name, force)
    keep_doubtful = flag("keep_doubtful", keep_doubtful)
    assembled = assemble(importer, paths("files", files), root, given, options, keep_doubtful)
    # Every format's rows pass here, whole and valid, before anything is written.
    written = _write(assembled, root, name, cite, licence, force)
    return Imported(written, root / MEASUREMENT.folder / name, assembled.skipped, assembled.notes)


def _prose(parameter: str, value: str | None) -> str | None:
    return spelled_out(optional_text(parameter, value) or "") or None


def _columns_and_options(
    importer: Importer, stated: Mapping[str, object]
) -> tuple[dict[str, str], dict[str, Any]]:
    passed = {name: value for name, value in stated.items() if value is not None}
    options = {
        option.name: (names_by_column if option.takes_pairs else text)(
            option.name, passed.pop(option.name)
        )
        for option in importer.options
        if option.name in passed
    }
    given = spelled({name: cell(name, value) for name, value in passed.items()})
    if len(importer.types) == 1:
        check_given(given, importer.types[0])
    return given, options


def _write(
    assembled: Assembled, root: Path, name: str, cite: str | None, licence: str | None, force: bool
) -> Measurement:
    head = Measurement(
        name=name,
        type=assembled.type,
        tool=assembled.tool,
        source=cite,
        licence=licence,
        raw={file: sha256(data).hexdigest() for file, data in assembled.raw.items()},
    )
    contents = {f"{RAW_FOLDER}/{file}": data for file, data in assembled.raw.items()}
    contents[ROWS_FILE] = assembled.body.canonical()
    contents["measurement.yaml"] = MEASUREMENT.write(name, [head])
    written: Measurement = write_document(root, MEASUREMENT, name, contents, force)
    return replace(written, body=None)

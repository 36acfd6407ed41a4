"""Importing a benchmark's files: they are read, the rows are looked over, and then written."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import starmap
from pathlib import Path
from typing import Any

from registry.arguments import cell, flag, names_by_column, optional_text, path, paths, text
from registry.documents import Measurement
from registry.documents.credentials import redacted
from registry.documents.folders import PathLike, Roots
from registry.documents.kinds import MEASUREMENT
from registry.documents.kinds.measurement_rows import ROW_TYPES
from registry.errors import UsageError
from registry.importers.assembly import check_given, spelled
from registry.importers.formats import importer_named
from registry.importers.importer import Importer
from registry.importers.measurements import Assembled, Skipped, assemble
from registry.importers.storing import IfPresent, store_measurement
from registry.importers.writing import check_destination
from registry.phrases import Phrase, parameter
from registry.plain_text import spelled_out


@dataclass(frozen=True)
class Imported:
    """The measurement that an import wrote, and what it left out."""

    measurement: Measurement
    folder: Path
    skipped: tuple[Skipped, ...]
    notes: tuple[str, ...]
    added_rows: int
    """How many of the measurement's rows this import brought."""


def import_measurement(
    format: str,
    *files: Roots,
    into: PathLike,
    name: str,
    cite: str | None = None,
    licence: str | None = None,
    force: bool = False,
    append: bool = False,
    keep_doubtful: bool = False,
    **stated: str | float | Mapping[str, str] | None,
) -> Imported:
    """Write `measurements/NAME/` in the catalog `into`.

    `stated` has the columns that the files do not give, and the format's own options.
    """
    importer = importer_named(text("format", format))
    root, name = path("into", into), text("name", name)
    if_present = _if_present(flag("force", force), flag("append", append))
    removed: list[str] = []
    cite = _prose("cite", _without_credentials("cite", cite, removed))
    licence = _prose("licence", _without_credentials("licence", licence, removed))
    stated = {key: _without_credentials(key, value, removed) for key, value in stated.items()}
    given, options = _columns_and_options(importer, stated)
    check_destination(root, MEASUREMENT, name, may_exist=if_present != "refuse")
    keep_doubtful = flag("keep_doubtful", keep_doubtful)
    assembled = assemble(importer, paths("files", files), root, given, options, keep_doubtful)
    objections = _objections(assembled, root)
    stored = store_measurement(assembled, root, name, cite, licence, if_present)
    notes = (*removed, *assembled.notes, *objections, *stored.notes)
    folder = root / MEASUREMENT.folder / name
    return Imported(stored.measurement, folder, assembled.skipped, notes, stored.added_rows)


def _objections(assembled: Assembled, root: Path) -> list[str]:
    """A row that cannot be true is still what was recorded, so it is reported and kept."""
    from registry.calc.inputs.folder import catalog_in
    from registry.serving.plausibility import Plausibility
    from registry.serving.plausibility.screening import screen

    def rows() -> Iterator[Any]:
        return starmap(ROW_TYPES[assembled.type].row, enumerate(assembled.body, 1))

    return list(screen(Plausibility(catalog_in(root)), rows).notes())


def _if_present(force: bool, append: bool) -> IfPresent:
    if force and append:
        raise UsageError(Phrase("{force} and {append} contradict each other"), "pass one")
    return "replace" if force else "append" if append else "refuse"


def _without_credentials(name: str, value: Any, notes: list[str]) -> Any:
    if not isinstance(value, str) or not (redaction := redacted(value)).found:
        return value
    template = "{it}: credentials were removed ({found})"
    notes.append(Phrase(template, it=parameter(name), found=redaction.found))
    return redaction.text


def _prose(name: str, value: str | None) -> str | None:
    return spelled_out(optional_text(name, value) or "") or None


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

"""Writing imported rows as a measurement: a new one, in place of an old one's, or after them."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from hashlib import sha256
from itertools import chain, count
from pathlib import Path
from typing import Literal

from registry.documents import Measurement
from registry.documents.credentials import redacted_file
from registry.documents.kinds import MEASUREMENT
from registry.documents.kinds.measurement_rows import ROW_TYPES
from registry.documents.problems import InvalidDocumentsError, a_few, counted
from registry.documents.rewriting import entity_in, rewritten
from registry.documents.table.body import Body, Row
from registry.documents.table.columns import RowType
from registry.documents.table.kind import RAW_FOLDER, ROWS_FILE
from registry.documents.table.reading import read_table
from registry.errors import RefusedError
from registry.importers.measurements import Assembled
from registry.importers.writing import NOTHING_WRITTEN, DocumentFolder, document_folder

IfPresent = Literal["refuse", "replace", "append"]

_RAW = f"{RAW_FOLDER}/"
_INPUTS = "_comment_imported"
"""The note that names the raw files which the rows came from. Any other was added by hand."""


@dataclass(frozen=True)
class StoredImport:
    measurement: Measurement
    added_rows: int
    notes: list[str]


def store_measurement(
    new: Assembled,
    root: Path,
    name: str,
    cite: str | None,
    licence: str | None,
    if_present: IfPresent,
) -> StoredImport:
    """All that the import does not bring itself is kept: keys, comments and added files."""
    given = {"tool": new.tool, "source": cite, "licence": licence}
    with document_folder(root, MEASUREMENT, name, may_exist=if_present != "refuse") as folder:
        main = folder.main_file()
        head = entity_in(MEASUREMENT, name, main) if main else Measurement(name=name, type=new.type)
        raw = {p.removeprefix(_RAW): folder.read(p) for p in folder.paths if p.startswith(_RAW)}
        inputs = _inputs_of(head)
        if main and if_present == "append":
            body, added, notes = _appended(folder, head, new)
            texts = {key: _joined(getattr(head, key), text) for key, text in given.items()}
            hashes = dict(head.raw)
        else:
            body, added = new.body, len(new.body)
            texts = {key: text for key, text in given.items() if text or key == "tool"}
            # Without the note, only a file of the same name is known to be out of date.
            outdated = inputs or new.raw.keys()
            raw, inputs = {file: data for file, data in raw.items() if file not in outdated}, []
            hashes = {file: digest for file, digest in head.raw.items() if file not in outdated}
            notes = list(_kept(head, texts, raw))
        for file, data in raw.items():  # An earlier release stored them as they were.
            raw[file], redaction = redacted_file(data)
            if redaction.found:
                hashes.pop(file, None)
                notes.append(f"{_RAW}{file}: credentials were removed ({redaction.found})")
        inputs += _add_raw(raw, new.raw if added else {})
        hashes |= {file: sha256(raw[file]).hexdigest() for file in raw if file not in hashes}
        listed = ", ".join(_RAW + file for file in dict.fromkeys(inputs))
        head_notes = {**head.notes, _INPUTS: listed} if listed else head.notes
        head = replace(head, type=new.type, raw=hashes, notes=head_notes, **texts)
        contents = {_RAW + file: data for file, data in raw.items()}
        contents[ROWS_FILE] = body.canonical() if added else folder.read(ROWS_FILE)
        contents[folder.main_path] = rewritten(MEASUREMENT, main, head)
        return StoredImport(replace(folder.replace(contents), body=None), added, notes)


def _inputs_of(head: Measurement) -> list[str]:
    return f", {head.notes.get(_INPUTS, '')}".split(f", {_RAW}")[1:]


def _joined(held: str | None, new: str | None) -> str | None:
    if held and new and f"; {new};" not in f"; {held};":
        return f"{held}; {new}"
    return held or new


def _kept(head: Measurement, replaced: Collection[str], raw: Collection[str]) -> Iterator[str]:
    keys = (key for key in ("source", "licence", "description") if key not in replaced)
    kept = [f"its {key}" for key in keys if getattr(head, key)] + [_RAW + file for file in raw]
    if kept:
        yield f"the measurement keeps {a_few(kept)}; remove what is not true of the new rows"


def _add_raw(raw: dict[str, bytes], new: Mapping[str, bytes]) -> list[str]:
    """Add each file that is not there yet, under a name free on any disk; return all the names."""
    by_content = {data: name for name, data in raw.items()}
    taken = {name.partition("/")[0].casefold() for name in raw}
    for own, data in new.items():
        if data not in by_content:
            names = chain([own], (f"{number}-{own}" for number in count(2)))
            name = by_content[data] = next(each for each in names if each.casefold() not in taken)
            taken.add(name.casefold())
            raw[name] = data
    return [by_content[data] for data in new.values()]


def _appended(
    folder: DocumentFolder, old: Measurement, new: Assembled
) -> tuple[Body, int, list[str]]:
    """The old rows and then the new, how many are new, and a note on those that are not."""
    if old.type != new.type:
        cause = f"{folder.path} has {old.type} rows, and these are {new.type} rows"
        raise RefusedError(cause, "import each type under a name of its own")
    row_type = ROW_TYPES[new.type]
    held, problems = read_table(folder.read(ROWS_FILE), str(folder.path / ROWS_FILE), row_type)
    if held is None:
        raise InvalidDocumentsError(problems, NOTHING_WRITTEN)
    body = Body(row_type, chain(held, _not_among(held, new.body, row_type)))
    added = len(body) - len(held)
    known = len(new.body) - added
    note = f"left out {counted(known, 'row')} that the measurement has already"
    return body, added, [note] if known else []


def _not_among(held: Iterable[Row], rows: Iterable[Row], row_type: RowType) -> Iterator[Row]:
    """The rows that are new. Two are one run if they share a result and differ in no stated cell.

    An empty cell is no difference, since another release or option may have filled it.
    """
    results = {place for place, name in enumerate(row_type.keys) if name in row_type.results}
    by_shape: dict[tuple[int, ...], list[Row]] = defaultdict(list)
    for row in held:
        by_shape[_stated(row)].append(row)
    indexes: dict[tuple[int, ...], dict[tuple[int, ...], set[Row]]] = {}
    for row in rows:
        if (shape := _stated(row)) not in indexes:
            indexes[shape] = defaultdict(set)
            for other, alike in by_shape.items():
                if results.intersection(shared := tuple(p for p in shape if p in other)):
                    indexes[shape][shared].update(_cells(each, shared) for each in alike)
        if not any(_cells(row, shared) in known for shared, known in indexes[shape].items()):
            yield row


def _stated(row: Row) -> tuple[int, ...]:
    return tuple(place for place, cell in enumerate(row) if cell is not None)


def _cells(row: Row, places: tuple[int, ...]) -> Row:
    return tuple(row[place] for place in places)

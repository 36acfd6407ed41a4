"""Any CSV. Its headings say which column is which, and in what unit."""

import re
from collections.abc import Iterator, Mapping
from itertools import pairwise

from registry.documents.keys.scalars import Number
from registry.documents.kinds.measurement_rows import ROW_TYPES
from registry.documents.table.columns import NO_VALUE
from registry.documents.yaml.nodes import shown
from registry.errors import UsageError, did_you_mean
from registry.importers import inferencex
from registry.importers.dates import is_day_first, iso_date
from registry.importers.devices import DEVICE_CELLS, StatedDevice, device_in
from registry.importers.importer import FormatOption, Importer
from registry.importers.json_values import number_at
from registry.importers.serving_headings import NUMBER_FACTS, Switches
from registry.importers.serving_records import reading_of
from registry.importers.sheet_columns import (
    Column,
    is_known,
    is_same_statistic,
    match_columns,
    statistic_of,
)
from registry.importers.sheets import Sheet, heading
from registry.importers.source import InputFile, Reading, scaled
from registry.importers.stated_runs import StatedRun
from registry.importers.unread_columns import UnreadColumns
from registry.phrases import Phrase

_SIZES = {"input_tokens", "output_tokens", "concurrency", "m", "n", "k", "bytes", "kv_tokens"}
_SIZES |= {"nominal_input_tokens", "nominal_output_tokens", "cap", "requests", "completed"}
_INFERENCEX_HEADINGS = {"hardware_key", "isl", "osl"}


def read(source: InputFile) -> Iterator[Reading]:
    type = source.options.get("type")
    if type not in ROW_TYPES:
        raise UsageError(Phrase("pass {type}: one of {types}", types=", ".join(ROW_TYPES)))
    mapped = {ours: heading(theirs) for ours, theirs in source.options.get("map", {}).items()}
    expected = Phrase(
        "those of {kind} rows are {names}, and {map} gives other names for them",
        kind=type,
        names=", ".join(ROW_TYPES[type].keys),
    )
    sheet = Sheet(source, lambda name: name in mapped.values() or is_known(name, type), expected)
    columns = match_columns(sheet, type, mapped, source)
    read_from = {column.theirs for column in columns.values()}
    others = {name: title for name, title in sheet.titles.items() if name and name not in read_from}
    switches = Switches(others.items() if type == "serving" else ())
    unread = [name for name in others if name not in switches.headings]
    _note_unread(unread, type, columns, source)
    unexplained, devices = UnreadColumns(unread), _devices(sheet, columns, source)
    is_inferencex = _INFERENCEX_HEADINGS.issubset(sheet.headings)
    for line, cells, row in _rows(sheet, type, columns, source):
        if type != "serving":
            yield Reading(line, type, cells)
            continue
        traits = switches.of({name: _text(row[name]) for name in others})
        cells = inferencex.in_our_terms(cells, source) if is_inferencex else cells
        reading, reason = reading_of(StatedRun(cells, traits, line, source, devices=devices))
        if not (reason and source.doubt("run", reason)):
            unexplained.add(reading.cells, row)
            # Two runs may agree in all that is read of them, and differ in a label or a time.
            yield reading._replace(stamp="\n".join(row.values()))
    if not source.keep_doubtful and (decisive := unexplained.decisive()):
        name, effect = decisive
        cause = f"{name!r} changes what a run is: with all else equal, runs {effect}"
        hint = "state it with {map} COLUMN={it}, keep only the plain runs, or pass {keep_doubtful}"
        source.refuse(sheet.line, cause, Phrase(hint, it=name))


def _devices(sheet: Sheet, columns: Mapping[str, Column], source: InputFile) -> set[StatedDevice]:
    """Those of all the runs, if an option may describe only some of them."""
    named = [name for name in DEVICE_CELLS if name in columns]
    if source.options["type"] != "serving" or not source.given.keys() & {"hardware", "tp"}:
        return set()
    rows = zip(*((cell for _, cell in sheet.cells(columns[n].theirs)) for n in named), strict=True)
    return {device_in(dict(zip(named, row, strict=True))) for row in {*rows}}


def _note_unread(
    unread: list[str], type: str, columns: Mapping[str, Column], source: InputFile
) -> None:
    if unread[3:]:
        source.note(f"these columns were not imported: {', '.join(unread)}")
        return
    for theirs in unread:
        hint = did_you_mean(theirs, ROW_TYPES[type].keys.keys() - columns.keys())
        source.note(f"the column {theirs!r} was not imported{hint}")


def _rows(
    sheet: Sheet, type: str, columns: Mapping[str, Column], source: InputFile
) -> Iterator[tuple[int, dict[str, str], dict[str, str]]]:
    """Each run's line, its cells by our names and in our units, and its cells by heading."""
    keys, theirs = ROW_TYPES[type].keys, {name: column.theirs for name, column in columns.items()}
    results = {name: theirs[name] for name in ROW_TYPES[type].results if name in columns}
    statistic = statistic_of(results, sheet, source)
    numbers = {
        theirs[name]
        for name in columns
        if name in (*NUMBER_FACTS, "latency_ms") or (name in keys and _is_number(keys[name].type))
    }
    sizes = {c.theirs for name, c in columns.items() if name in _SIZES and c.factor == 1}
    dates = _Dates(sheet, theirs["measured_on"], source) if "measured_on" in columns else None
    is_percent = re.search(
        "%|pct|percent", sheet.titles.get(theirs.get("hit_rate", "?"), "").lower()
    )
    words_in = [theirs["statistic"]] if "statistic" in columns else []
    for line, row in sheet.rows(numbers, {*results.values()}, sizes, words_in):
        cells = {name: _cell(name, row[column.theirs], column) for name, column in columns.items()}
        if dates:
            cells["measured_on"] = dates.day(cells["measured_on"])
        if is_percent and cells["hit_rate"]:
            cells["hit_rate"] = cells["hit_rate"].removesuffix("%") + "%"
        if statistic:
            stated = cells.get("statistic") or source.given.get("statistic") or statistic
            if not is_same_statistic(stated, statistic):
                cause = f"statistic is {shown(stated)}, but the times' heading says {statistic}"
                source.refuse(line, cause, "correct one of them")
            cells["statistic"] = stated
        yield line, cells, row


def _is_number(value_type: object) -> bool:
    return isinstance(getattr(value_type, "number", value_type), Number)


def _text(cell: str) -> str:
    return "" if cell.lower() in NO_VALUE else cell


def _cell(name: str, cell: str, column: Column) -> str:
    if not (text := _text(cell)) or column.factor == 1:
        return text
    text = scaled(text, column.factor)
    # A model's 14.99 GiB is no whole number of bytes.
    return f"{size:.0f}" if name.endswith("_bytes") and (size := number_at(text)) else text


class _Dates:
    """A column of dates. Under another name than ours it yields to the user's date."""

    def __init__(self, sheet: Sheet, theirs: str, source: InputFile) -> None:
        self._theirs, self._source = theirs, source
        self._is_ours = theirs == "measured_on" or "measured_on" in source.options.get("map", {})
        self._is_unused = "measured_on" in source.given and not self._is_ours
        self._day_first = not self._is_unused and is_day_first(sheet.cells(theirs), source)

    def day(self, text: str) -> str:
        if not text or self._is_unused:
            return ""
        if (day := iso_date(text, self._day_first)) is None and not self._is_ours:
            self._source.note(f"the column {self._theirs!r} has cells that are no dates")
            return ""
        return day or text


def _recognizes(text: str) -> bool:
    """Two lines in a row near the top have as many separators, and the second has a number."""
    lines = [line for line in text[:20_000].splitlines() if line.strip()][:30]
    return not text.lstrip().startswith(("{", "[")) and any(
        above.count(separator) == below.count(separator) > 1 and re.search(r"\d", below)
        for above, below in pairwise(lines)
        for separator in ",;\t"
    )


IMPORTER = Importer(
    name="csv",
    summary="Import any CSV, as a spreadsheet saves it.",
    types=tuple(ROW_TYPES),
    read=read,
    recognizes=_recognizes,
    options=(
        FormatOption("type", f"One of {', '.join(ROW_TYPES)}."),
        FormatOption(
            "map", "The file's name for a column. Repeat it.", "COLUMN=THEIRS", takes_pairs=True
        ),
    ),
)

"""Any CSV. Its headings say which column is which, and in what unit."""

import re
from collections.abc import Iterator, Mapping
from decimal import Decimal
from itertools import pairwise
from typing import NamedTuple

from registry.documents.keys.scalars import Number
from registry.documents.kinds.measurement_rows import ROW_TYPES
from registry.documents.table.columns import NO_VALUE, RowType
from registry.documents.yaml.nodes import shown
from registry.errors import UsageError, did_you_mean
from registry.importers.headings import BYTES, NANOSECONDS, other_unit, statistics, words
from registry.importers.importer import FormatOption, Importer
from registry.importers.sheets import Sheet, heading
from registry.importers.source import Reading, Source, scaled
from registry.phrases import Phrase

_TIMES = ("ttft_ms", "tpot_ms")
"""The results that a row's `statistic` describes."""
_SIZES = ("input_tokens", "output_tokens", "concurrency", "m", "n", "k", "bytes")
_TIME_OF_DAY = re.compile(r"(?<=^\d{4}-\d\d-\d\d)[T ]\d\d:.*")


class _Column(NamedTuple):
    theirs: str
    factor: Decimal


def read(source: Source) -> Iterator[Reading]:
    type, mapped = source.options.get("type"), source.options.get("map", {})
    if type not in ROW_TYPES:
        raise UsageError(Phrase("pass {type}: one of {types}", types=", ".join(ROW_TYPES)))
    row_type = ROW_TYPES[type]
    wanted = {ours: heading(theirs) for ours, theirs in mapped.items()}
    expected = Phrase(
        "those of {kind} rows are {names}, and {map} gives other names for them",
        kind=type,
        names=", ".join(row_type.keys),
    )
    sheet = Sheet(source, lambda h: h in wanted.values() or bool(_meant(h, row_type)), expected)
    columns = _match_columns(sheet, row_type, wanted, source)
    numbers = {
        c.theirs for name, c in columns.items() if isinstance(row_type.keys[name].type, Number)
    }
    results = {name: columns[name].theirs for name in row_type.results if name in columns}
    sizes = {c.theirs for name, c in columns.items() if name in _SIZES and c.factor == 1}
    statistic = _statistic(results, sheet, source)
    words_in = [columns["statistic"].theirs] if "statistic" in columns else []
    for line, row in sheet.rows(numbers, {*results.values()}, sizes, words_in):
        cells = {name: _cell(name, row[c.theirs], c.factor) for name, c in columns.items()}
        if statistic:
            stated = cells.get("statistic") or source.given.get("statistic") or statistic
            if not _is_same(stated, statistic):
                cause = f"statistic is {shown(stated)}, but the times' heading says {statistic}"
                source.refuse(line, cause, "correct one of them")
            cells["statistic"] = stated
        yield Reading(line, type, cells)


def _statistic(results: Mapping[str, str], sheet: Sheet, source: Source) -> str | None:
    """The one that the headings of the times name. A tail must not pass for a mean."""
    named: list[tuple[str, str]] = []
    for ours, theirs in results.items():
        found = statistics(sheet.titles[theirs])
        kinds = "mean, median or percentile" if ours in _TIMES else "mean or median"
        if found is None or (ours not in _TIMES and {*found} - {"mean", "median", "p50"}):
            hint = "import a column that is one of those; if this one is, rename it to say so"
            source.refuse(sheet.line, f"{theirs!r} is no {kinds}", hint)
        named += [(statistic, theirs) for statistic in found if ours in _TIMES]
    for statistic, theirs in named:
        if not _is_same(statistic, named[0][0]):
            pair = (named[0][0], statistic) if theirs == named[0][1] else (named[0][1], theirs)
            cause = f"{pair[0]!r} and {pair[1]!r} are different statistics"
            source.refuse(sheet.line, cause, "a row holds one; import each under a name of its own")
    if not named:
        return None
    source.note(f"{named[0][1]} gives the statistic, {named[0][0]}")
    return named[0][0]


def _is_same(stated: str, statistic: str) -> bool:
    return stated.lower() == statistic or {stated.lower(), statistic} == {"median", "p50"}


def _cell(name: str, text: str, factor: Decimal) -> str:
    if text.lower() in NO_VALUE or (name == "request_rate" and text.lower() in ("inf", "infinity")):
        return ""
    if name == "measured_on":
        return _TIME_OF_DAY.sub("", text)
    return text if factor == 1 else scaled(text, factor)


def _is_time(column: str) -> bool:
    return column.endswith(("_ms", "_us"))


def _meant(theirs: str, row_type: RowType) -> str | None:
    """Our column of that name, or of that name but for its unit of time."""
    stem, _, unit = theirs.rpartition("_")
    bare = stem if unit in NANOSECONDS else theirs
    alike = (c for c in row_type.keys if c == theirs or (_is_time(c) and c[:-3] == bare))
    return next(alike, None)


def _match_columns(
    sheet: Sheet, row_type: RowType, wanted: Mapping[str, str], source: Source
) -> dict[str, _Column]:
    for ours, theirs in wanted.items():
        if ours not in row_type.keys:
            hint = did_you_mean(ours, row_type.keys) or f"; ours are {', '.join(row_type.keys)}"
            raise UsageError(Phrase("{map} names no column of ours: {it}", it=f"{ours!r}{hint}"))
        if theirs not in sheet.headings:
            held = ", ".join(filter(None, sheet.headings))
            source.refuse(sheet.line, f"no column is named {theirs!r}; the columns are {held}")
    chosen = dict(wanted)
    for theirs in (name for name in sheet.headings if name and name not in wanted.values()):
        meant = _meant(theirs, row_type)
        if meant is None or meant in wanted:
            hint = did_you_mean(theirs, row_type.keys.keys() - {*sheet.headings, *wanted})
            source.note(f"the column {theirs!r} was not imported{hint}")
        elif chosen.setdefault(meant, theirs) != theirs:
            cause = f"both {chosen[meant]!r} and {theirs!r} give {meant}"
            source.refuse(sheet.line, cause, Phrase("choose one with {map}"))
        elif _is_time(meant) and theirs == meant[:-3]:
            hint = Phrase(
                "add it, as in {it}, or pass {map} {it}={theirs}", it=meant, theirs=theirs
            )
            source.refuse(sheet.line, f"the column {theirs!r} does not name its unit", hint)
    sheet.require_once(chosen.values())
    return {c: _Column(theirs, _factor(c, theirs, sheet, source)) for c, theirs in chosen.items()}


def _factor(ours: str, theirs: str, sheet: Sheet, source: Source) -> Decimal:
    """From the unit in their heading. One that has none was mapped by the user, as it stands."""
    units = NANOSECONDS if _is_time(ours) else BYTES if ours == "bytes" else {}
    our_unit, title = ours.rpartition("_")[2], sheet.titles[theirs]
    if other := other_unit(title, ours):
        cause = f"{theirs!r} says {other!r}, so it is not plainly {ours}"
        source.refuse(sheet.line, cause, "convert the column, or rename it")
    unit = next((word for word in reversed(words(title).split()) if word in units), None)
    factor = Decimal(units[unit]) / units[our_unit] if unit else Decimal(1)
    if units and not unit:
        source.note(f"{theirs} names no unit, and was taken as {ours}")
    elif factor != 1:
        source.note(f"{theirs} was multiplied by {factor:f} to give {ours}")
    return factor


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

"""Any CSV. Its headings say which column is which, and in what unit."""

import re
from collections.abc import Iterator, Mapping
from decimal import Decimal
from typing import NamedTuple

from registry.documents.keys.scalars import Number
from registry.documents.kinds.measurement_rows import ROW_TYPES
from registry.documents.table.columns import NO_VALUE, RowType
from registry.errors import UsageError, did_you_mean
from registry.importers.sheets import Sheet, heading
from registry.importers.source import Reading, Source, scaled
from registry.phrases import Phrase

_NANOSECONDS = {
    **dict.fromkeys(("ns", "nsec", "nanoseconds"), 1),
    **dict.fromkeys(("us", "usec", "micros", "microseconds"), 10**3),
    **dict.fromkeys(("ms", "msec", "millis", "milliseconds"), 10**6),
    **dict.fromkeys(("s", "sec", "secs", "seconds"), 10**9),
}
_BYTES = {"bytes": 1, "kib": 2**10, "mib": 2**20, "gib": 2**30}
# By our column or its unit: what in a heading names a unit that is not converted to ours.
_OTHER_UNITS = {
    **dict.fromkeys(("ms", "us"), r"per_(s|sec|second|ms|us)|minutes|hours|cycles|min$"),
    "bytes": "kb|mb|gb|bits|elements|count",
    "output_tokens_per_s": "per_(ms|min|minute|hour|gpu|chip|user|request)"
    "|[km]|[km]tok(en)?s?|thousands?|millions?",
    "request_rate": "per_(ms|min|minute|hour)|rpm",
}
_STATISTIC = re.compile(r"(?<![^_])(?:mean|avg|average|median|p\d\d(?:_?\d+)?)(?![^_])")
_OTHER_STATISTIC = re.compile(r"(?<![^_])(?:(?:max|min)(?:imum)?|p100|std(?:_?dev)?)(?![^_])")
_MEANS = {"avg": "mean", "average": "mean"}
_TIME_OF_DAY = re.compile(r"(?<=^\d{4}-\d\d-\d\d)[T ]\d\d:.*")


class _Column(NamedTuple):
    theirs: str
    factor: Decimal


def read(source: Source, type: str, mapped: Mapping[str, str]) -> Iterator[Reading]:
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
    results = {columns[name].theirs for name in row_type.results if name in columns}
    statistic = _statistic(columns, sheet, source)
    for line, row in sheet.rows(numbers, results):
        cells = {name: _cell(name, row[c.theirs], c.factor) for name, c in columns.items()}
        if statistic and not cells.get("statistic"):
            cells["statistic"] = statistic
        yield Reading(line, type, cells)


def _statistic(columns: Mapping[str, _Column], sheet: Sheet, source: Source) -> str | None:
    """The one that the headings of the times name. A tail must not pass for a mean."""
    times = [columns[name].theirs for name in ("ttft_ms", "tpot_ms") if name in columns]
    for theirs in filter(_OTHER_STATISTIC.search, times):
        cause = f"{theirs!r} is no mean, median or percentile"
        source.refuse(sheet.line, cause, "import a column that is one of those")
    named = {
        _MEANS.get(found[0], re.sub(r"(?<=p\d\d)_?(?=\d)", ".", found[0])): theirs
        for theirs in times
        if (found := _STATISTIC.search(theirs))
    }
    if len(named) > 1:
        cause = f"{' and '.join(map(repr, named.values()))} are different statistics"
        source.refuse(sheet.line, cause, "a row holds one; import each under a name of its own")
    for statistic, theirs in named.items():
        source.note(f"{theirs} gives the statistic, {statistic}")
    return next(iter(named), None)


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
    bare = stem if unit in _NANOSECONDS else theirs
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
    units = _NANOSECONDS if _is_time(ours) else _BYTES if ours == "bytes" else {}
    our_unit = ours.rpartition("_")[2]
    other = _OTHER_UNITS.get(our_unit if units else ours)
    if other and (found := re.search(rf"(?<![^_])({other})(?![^_])", theirs)):
        cause = f"{theirs!r} says {found[0]!r}, so it is not plainly {ours}"
        source.refuse(sheet.line, cause, "convert the column, or rename it")
    unit = next((word for word in reversed(theirs.split("_")) if word in units), None)
    factor = Decimal(units[unit]) / units[our_unit] if unit else Decimal(1)
    if units and not unit:
        source.note(f"{theirs} names no unit, and was taken as {ours}")
    elif factor != 1:
        source.note(f"{theirs} was multiplied by {factor:f} to give {ours}")
    return factor

"""Which of a sheet's columns gives each of ours, and in what unit."""

from collections.abc import Mapping
from decimal import Decimal
from typing import NamedTuple

from registry.documents.keys.scalars import Integer
from registry.documents.kinds.measurement_rows import PERCENTILES, ROW_TYPES, SERVING_PERCENTILES
from registry.errors import UsageError, did_you_mean
from registry.importers.headings import BYTES, NANOSECONDS, other_unit, statistics, words
from registry.importers.serving_headings import meaning, time_in
from registry.importers.sheets import Sheet
from registry.importers.source import InputFile
from registry.phrases import Phrase

_TIMES = ("ttft_ms", "tpot_ms")
"""The results that a row's `statistic` describes."""


class Column(NamedTuple):
    theirs: str
    factor: Decimal


def is_known(theirs: str, type: str) -> bool:
    """Whether a heading names a column of this type of row, or something that gives one."""
    is_alias = type == "serving" and (meaning(theirs) or time_in(theirs))
    return bool(_same_name(theirs, type) or is_alias)


def match_columns(
    sheet: Sheet, type: str, mapped: Mapping[str, str], source: InputFile
) -> dict[str, Column]:
    """The user's choice comes first, then our own names, then the names that others use."""
    _check_map(sheet, type, mapped, source)
    chosen = dict(mapped)
    free = [name for name in sheet.titles if name and name not in mapped.values()]
    for theirs in free:
        meant = _same_name(theirs, type)
        if meant is None or meant in mapped:
            continue
        if chosen.setdefault(meant, theirs) != theirs:
            cause = f"both {chosen[meant]!r} and {theirs!r} give {meant}"
            source.refuse(sheet.line, cause, Phrase("choose one with {map}"))
        if _is_time(meant) and theirs == meant[:-3]:
            _ask_for_unit(meant, theirs, sheet, source)
    if type == "serving":
        _add_aliases(chosen, [name for name in free if name not in chosen.values()], sheet, source)
        _add_times(chosen, sheet, source)
        _find_totals(chosen, sheet, source)
    sheet.require_once(chosen.values())
    return {c: Column(theirs, _factor(c, theirs, sheet, source)) for c, theirs in chosen.items()}


def statistic_of(results: Mapping[str, str], sheet: Sheet, source: InputFile) -> str | None:
    """The one that the headings of the times name. A tail must not pass for a mean."""
    named: list[tuple[str, str]] = []
    for ours, theirs in results.items():
        found = statistics(sheet.titles[theirs])
        kinds, allowed = "mean or median", {"mean", "median", "p50"}
        if ours in _TIMES:
            kinds, allowed = "mean, median or percentile", {*(found or ())}
        elif ours in SERVING_PERCENTILES:
            kinds = ours.split("_")[1]
            allowed = {kinds, "median"} if kinds == "p50" else {kinds}
        if found is None or {*found} - allowed:
            hint = "import a column that is one of those; if this one is, rename it to say so"
            source.refuse(sheet.line, f"{theirs!r} is no {kinds}", hint)
        named += [(statistic, theirs) for statistic in found if ours in _TIMES]
    for statistic, theirs in named:
        if not is_same_statistic(statistic, named[0][0]):
            pair = (named[0][0], statistic) if theirs == named[0][1] else (named[0][1], theirs)
            cause = f"{pair[0]!r} and {pair[1]!r} are different statistics"
            source.refuse(sheet.line, cause, "a row holds one; import each under a name of its own")
    if not named:
        return None
    source.note(f"{named[0][1]} gives the statistic, {named[0][0]}")
    return named[0][0]


def is_same_statistic(stated: str, statistic: str) -> bool:
    return stated.lower() == statistic or {stated.lower(), statistic} == {"median", "p50"}


def _is_time(column: str) -> bool:
    return column.endswith(("_ms", "_us"))


def _same_name(theirs: str, type: str) -> str | None:
    """Our column of that name, or of that name but for its unit of time."""
    stem, _, unit = theirs.rpartition("_")
    bare = stem if unit in NANOSECONDS else theirs
    alike = (c for c in ROW_TYPES[type].keys if c == theirs or (_is_time(c) and c[:-3] == bare))
    return next(alike, None)


def _check_map(sheet: Sheet, type: str, mapped: Mapping[str, str], source: InputFile) -> None:
    keys = ROW_TYPES[type].keys
    for ours, theirs in mapped.items():
        if ours not in keys:
            hint = did_you_mean(ours, keys) or f"; ours are {', '.join(keys)}"
            raise UsageError(Phrase("{map} names no column of ours: {it}", it=f"{ours!r}{hint}"))
        if theirs not in sheet.headings:
            held = ", ".join(filter(None, sheet.headings))
            source.refuse(sheet.line, f"no column is named {theirs!r}; the columns are {held}")


def _ask_for_unit(ours: str, theirs: str, sheet: Sheet, source: InputFile) -> None:
    hint = Phrase("add it, as in {it}, or pass {map} {it}={theirs}", it=ours, theirs=theirs)
    source.refuse(sheet.line, f"the column {theirs!r} does not name its unit", hint)


def _add_aliases(chosen: dict[str, str], free: list[str], sheet: Sheet, source: InputFile) -> None:
    keys, mapped = ROW_TYPES["serving"].keys, source.options.get("map", {})
    for theirs in free:
        spaced = words(sheet.titles[theirs]).replace(" ", "_")  # As from MaxNumSeqs.
        meant = meaning(theirs) or (spaced if spaced in keys else meaning(spaced))
        if meant is None or meant in mapped or (meant == "cap" and "concurrency" in mapped):
            continue
        first = chosen.setdefault(meant, theirs)
        is_setting = meant in keys and isinstance(keys[meant].type, Integer) and meant != "requests"
        if first != theirs and is_setting:
            sheet.require_same(first, theirs)


def _add_times(chosen: dict[str, str], sheet: Sheet, source: InputFile) -> None:
    """The means, unless the user names another statistic, by an option or by a mapped heading."""
    of_chosen = (statistics(sheet.titles[chosen[time]]) for time in _TIMES if time in chosen)
    wanted = next(filter(None, of_chosen), [source.given.get("statistic", "mean")])[0]
    times = {theirs: found for theirs, title in sheet.titles.items() if (found := time_in(title))}
    for theirs, (time, statistic, has_unit) in sorted(
        times.items(), key=lambda t: not t[1].has_unit
    ):
        ours = f"{time}_ms"
        is_wanted = is_same_statistic(wanted, statistic) if statistic else ours in _TIMES
        if is_wanted and ours not in chosen:
            if has_unit:
                chosen[ours] = theirs
            elif ours in _TIMES:
                _ask_for_unit(ours, theirs, sheet, source)
        if ours in _TIMES and has_unit and statistic in [f"p{n}" for n in PERCENTILES]:
            chosen.setdefault(f"{time}_{statistic}_ms", theirs)


def _find_totals(chosen: dict[str, str], sheet: Sheet, source: InputFile) -> None:
    """A length that was mapped to a total is that of all the requests."""
    for side in ("input_tokens", "output_tokens"):
        if side in chosen and {"total", "sum"} & {*words(sheet.titles[chosen[side]]).split()}:
            theirs = chosen[f"total_{side}"] = chosen.pop(side)
            if not {"completed", "requests"} & {*chosen, *source.given}:
                cause = f"{theirs!r} is a total, and no column counts the completed requests"
                hint = Phrase("name that column with {map} requests=THEIRS, or pass {requests}")
                source.refuse(sheet.line, cause, hint)


def _factor(ours: str, theirs: str, sheet: Sheet, source: InputFile) -> Decimal:
    """From the unit in their heading. One that has none was mapped by the user, as it stands."""
    units = NANOSECONDS if _is_time(ours) else BYTES if ours.endswith("bytes") else {}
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

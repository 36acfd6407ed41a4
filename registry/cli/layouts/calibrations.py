"""What `calibrate` prints: old beside new, and what a check found."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from registry.calibration.results import Calibrated, Calibration, Refit
from registry.cli.render import (
    Output,
    print_heading,
    print_line,
    print_object,
    print_records,
    print_rows,
    say,
)
from registry.cli.text import cell, one_line, with_flags
from registry.documents import Coefficient
from registry.documents.problems import a_few, counted
from registry.domain.serving_terms import ERROR_TERMS, TIMES, TIMING_TERMS
from registry.domain.terms import term_of
from registry.figures_text import percent_change, percent_text
from registry.history.wording import scope_text

_MOST_LISTED = 8
_NOT_SEEN = "Not looked at: coefficients that cite no measurement, and edits not yet ingested."


def print_calibration(calibration: Calibration, output: Output, dry_run: bool) -> None:
    rows = list(map(_record, calibration.coefficients))
    notes = list(map(with_flags, calibration.notes))
    if output is Output.json:
        skipped = [{"reason": why, "rows": count} for why, count in calibration.skipped.items()]
        result = {"file": str(calibration.file), "written": calibration.written}
        removed = [{"name": old.name, "scope": old.scope.stated()} for old in calibration.removed]
        result |= {"coefficients": rows, "removed": removed, "held_out": calibration.held_out}
        print_object(result | {"read_by": calibration.read_by, "skipped": skipped, "notes": notes})
        return
    skips = [f"Skipped {counted(n, 'row')}: {why}." for why, n in calibration.skipped.items()]
    notes += _removals(calibration.removed)
    if output is Output.csv:
        print_rows(list(rows[0]), (list(row.values()) for row in rows), output)
        for note in (*skips, *notes):
            say(one_line(note))
        return
    print_line(_summary(calibration, dry_run), output)
    columns = ("coefficient", "scope", "old", "new", "change", "95% interval", "units", "old is in")
    listed = [each for each in calibration.coefficients if not _is_of_a_full_fit(each.new)]
    if listed:
        print_rows(columns, map(_row, listed), output)
    news = (each.new for each in calibration.coefficients)
    if scopes := Counter(str(new.scope) for new in news if _is_of_a_full_fit(new)):
        print_rows(("serving terms for", "entries"), scopes.items(), output)
        print_line("They overlap, so one alone means little; --format csv lists them.", output)
    for line in _readers(calibration.read_by):
        print_line(line, output)
    if errors := calibration.held_out:
        print_heading("errors on held-out rows", output)
        figures = [key for key in errors[0] if key.endswith("_pct") and "_mean_" not in key]
        lines = (
            [row["held_out"], row["rows"], *(_percent(row[key]) for key in figures)]
            for row in errors
        )
        print_rows(["held out", "rows", *map(_heading, figures)], lines, output)
    if skips or notes:
        print_heading("notes", output)
        for note in (*skips, *notes):
            print_line(note, output)


def _is_of_a_full_fit(entry: Coefficient) -> bool:
    return term_of(entry.name) in (*TIMING_TERMS, *ERROR_TERMS)


def _removals(removed: Sequence[Coefficient]) -> list[str]:
    if len(removed) > _MOST_LISTED:
        return [f"Removed {len(removed):,} outdated entries; --format json lists them."]
    return [f"Removed {old.name} [{old.scope}]: it is outdated." for old in removed]


def _readers(read_by: Mapping[str, Sequence[str]]) -> Iterator[str]:
    names: dict[str, list[str]] = {}
    for name, questions in read_by.items():
        names.setdefault(", ".join(questions), []).append(name)
    for questions, own in names.items():
        what = a_few(own, 2) if len(names) > 1 else "them"
        yield f"These calc questions read {what}: {questions or 'none'}."


def _heading(key: str) -> str:
    """`tpot_p99_median_pct` is the median error of the 99th percentile of TPOT."""
    figure, *percentile, statistic, _ = key.split("_")
    return " ".join([*percentile, figure.upper() if figure in TIMES else "tokens/s", statistic])


def _percent(value: float | None) -> str:
    return "" if value is None else f"{value:.1f}%"


def _summary(calibration: Calibration, dry_run: bool) -> str:
    fitted = f"Fitted {counted(len(calibration.coefficients), 'coefficient')}."
    if dry_run:
        return f"{fitted} Nothing was written."
    if calibration.written:
        return f"{fitted} Wrote {calibration.file}; ingest it to use them."
    return f"{fitted} {calibration.file} has them already."


def _record(calibrated: Calibrated) -> dict[str, Any]:
    new, old = calibrated.new, calibrated.old
    return {
        "name": new.name,
        "scope": new.scope.stated(),
        "old": old and old.value,
        "new": new.value,
        "ci95": new.ci95,
        "units": new.units,
        "old_set": old and old.set,
        "rationale": new.rationale,
    }


def _row(calibrated: Calibrated) -> list[Any]:
    new, old = calibrated.new, calibrated.old
    change = percent_change(old.value, new.value) if old else None
    return [
        *(new.name, str(new.scope), old and old.value, new.value),
        percent_text(change or None),
        " to ".join(map(cell, new.ci95 or ())),
        *(new.units, old and old.set),
    ]


def print_refits(refits: Sequence[Refit], output: Output) -> None:
    if not output.is_for_people:
        print_records(Refit, refits, output)
        return
    if not refits:
        print_line("No coefficient cites a measurement, so nothing was checked.", output)
        return
    counts = Counter(refit.status for refit in refits)
    print_line(
        f"Fitted again: {counts['same']} the same, {counts['differs']} different. "
        f"Not checked: {counts['not checked']}.",
        output,
    )
    print_line(_NOT_SEEN, output)
    if differing := [refit for refit in refits if refit.reason and refit.status != "not checked"]:
        rows = (
            (r.status, r.name, scope_text(r.scope), r.set, r.value, r.refitted, r.reason)
            for r in sorted(differing, key=lambda refit: refit.status)
        )
        print_rows(("status", "coefficient", "scope", "set", "value", "fit", "why"), rows, output)
    if unchecked := Counter((r.set, r.reason) for r in refits if r.status == "not checked"):
        print_heading("not checked", output)
        print_rows(("set", "why", "entries"), ((*key, n) for key, n in unchecked.items()), output)

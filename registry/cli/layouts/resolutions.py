"""What `resolve` and `pin --check` print."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, replace
from typing import TYPE_CHECKING, Any

from registry.cli.render import Output, print_line, print_object, print_records, print_rows, say
from registry.cli.text import cell, one_line, with_flags
from registry.documents import Coefficient
from registry.domain.resolution import Resolution
from registry.history.changes import differences
from registry.history.wording import change_text

if TYPE_CHECKING:
    from registry.history.pins import Drift, Pin

_COLUMNS = ("name", "value", "units", "method", "set", "scope", "revision")


def print_resolutions(resolutions: Sequence[Resolution], output: Output) -> None:
    if output.is_for_people:
        rows = ([*_row(r.winner, str(r.winner.scope)), _losers(r)] for r in resolutions)
        print_rows([*_COLUMNS, "overrides"], rows, output)
    else:
        rows = (
            [
                *_object(r.winner).values(),
                [*map(_object, r.overrides)],
                r.note and with_flags(r.note),
            ]
            for r in resolutions
        )
        print_rows([*_COLUMNS, "overrides", "note"], rows, output)
    print_notes(resolution.note for resolution in resolutions if resolution.note)


def print_notes(notes: Iterable[str]) -> None:
    for note in notes:
        say(one_line(f"note: {with_flags(note)}"))


def _row(entry: Coefficient, scope: Any) -> list[Any]:
    return [scope if name == "scope" else getattr(entry, name) for name in _COLUMNS]


def _object(entry: Coefficient) -> dict[str, Any]:
    return dict(zip(_COLUMNS, _row(entry, entry.scope.stated()), strict=True))


def _losers(resolution: Resolution) -> str:
    return "; ".join(
        f"{cell(e.value)} ({e.method}, {e.set}, {e.scope})" for e in resolution.overrides
    )


def print_pin(pin: Pin) -> None:
    print_object(asdict(replace(pin, notes=[*map(with_flags, pin.notes)])))
    print_notes(pin.notes)


def print_drift(drifts: Sequence[Drift], lock: Mapping[str, Any], output: Output) -> None:
    from registry.history.pins import Drift, not_pinned

    if not output.is_for_people:
        print_records(Drift, drifts, output)
    elif not drifts:
        print_line("Nothing has changed since the pin.", output)
    else:
        rows = ([d.kind, d.name, d.key, d.change, _what(d)] for d in drifts)
        print_rows(["kind", "name", "key", "change", "what"], rows, output)
        if not any(drift.value_changed for drift in drifts):
            say("No value has changed.")
    print_notes([f"not pinned, and so not compared: {'; '.join(not_pinned(lock))}"])


def _what(drift: Drift) -> str:
    moved = differences(drift.before, drift.after)
    return "; ".join(change_text(m) for m in moved if drift.change == "changed" or m.key == "value")

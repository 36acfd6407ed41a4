"""What `track` prints."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Any

from registry.calc.wording import amount
from registry.cli.layouts.saved_impact import causes_text, plan_text
from registry.cli.render import Output, print_heading, print_line, print_rows
from registry.cli.text import to_json, with_flags
from registry.documents.problems import a_few
from registry.impact.tracking import Move, Track

_FIGURES = ("fits", "tpot_ms", "ttft_ms", "tokens_per_s")
_OF_A_PLAN = ("part", "chips")
_BOUND_MARKS = {"tpot_ms": "≥ ", "ttft_ms": "≥ ", "tokens_per_s": "≤ "}


def print_tracks(tracks: Sequence[Track], only_moved: bool, output: Output) -> None:
    tracks = [replace(track, moves=[*map(_worded, track.moves)]) for track in tracks]
    if output is Output.json:
        print(to_json([asdict(t) | {"has_moved": t.has_moved} for t in tracks], indent=2))
    elif output is Output.csv:
        columns = ["scenario", "revision", "changed_at", "author", "is_prediction", *_FIGURES]
        rows = (_record(track, move) for track in tracks for move in track.moves)
        print_rows([*columns, "because", "kind", *_OF_A_PLAN], rows, output)
    else:
        _print_for_people(tracks, only_moved, output)


def _worded(move: Move) -> Move:
    return replace(move, because=tuple(map(with_flags, move.because)))


def _record(track: Track, move: Move) -> list[Any]:
    figures = ((move.answer or {}).get(key) for key in _FIGURES)
    plan = ((move.answer or {}).get(key) for key in _OF_A_PLAN)
    stamp = (track.scenario, move.revision, move.changed_at, move.author)
    return [*stamp, move.is_prediction, *figures, "; ".join(move.because), track.kind, *plan]


def _print_for_people(tracks: Sequence[Track], only_moved: bool, output: Output) -> None:
    if not tracks:
        print_line("No plan or scenario is saved, so no answer is tracked.", output)
    shown = [t for t in tracks if t.has_moved or not only_moved or not t.moves[0].answer]
    for track in shown:
        print_heading(f"{track.kind} {track.scenario}", output, first=track is shown[0])
        columns = ["revision", "date", "author", "answer", "TPOT", "TTFT", "tokens/s", "because"]
        print_rows(columns, map(_line, track.moves), output)
        _print_assumptions(track, output)
    if still := [track.scenario for track in tracks if track not in shown]:
        text = f"Not moved: {a_few(still)}. Questions that nobody saved are not tracked."
        print_heading(text, output, first=not shown)


def _line(move: Move) -> list[Any]:
    answer = move.answer or {}
    units = {"tpot_ms": "ms", "ttft_ms": "ms", "tokens_per_s": ""}
    marks = {} if move.is_prediction else _BOUND_MARKS
    figures = (
        answer.get(key) and marks.get(key, "") + amount(answer[key], unit)
        for key, unit in units.items()
    )
    what = plan_text(answer) if "chips" in answer else move.nature
    stamp = move.revision, move.changed_at[:10], move.author
    return [*stamp, what, *figures, causes_text(move.because)]


def _print_assumptions(track: Track, output: Output) -> None:
    if track.assumed:
        print_heading("Only assumed, or taken from elsewhere", output)
        rows = ([i.name, i.value, i.provenance, i.file] for i in track.assumed)
        print_rows(["coefficient", "value", "method", "from"], rows, output)
    elif track.moves[-1].is_prediction:
        print_line("No coefficient of the present answer is only assumed.", output)
    if track.defaults:
        print_line(f"Not stated, so at the default: {', '.join(track.defaults)}.", output)
    if track.extrapolated:
        print_line(f"Outside what was measured: {', '.join(track.extrapolated)}.", output)

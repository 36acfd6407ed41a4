"""What `calc scenario` and `track` print."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Any

from registry.calc.answer import Answer
from registry.calc.tracking import Move, Track
from registry.calc.wording import amount
from registry.cli.render import Output, print_heading, print_line, print_rows
from registry.cli.text import to_json, with_flags
from registry.documents.problems import a_few, counted
from registry.history.wording import value_text
from registry.serving.scenarios.answering import ScenarioAnswer

_FIGURES = ("fits", "tpot_ms", "ttft_ms", "tokens_per_s")
_VERDICTS = {True: "yes", False: "no", None: "unknown"}
_MOST_CAUSES = 4
_BOUND_MARKS = {"tpot_ms": "≥ ", "ttft_ms": "≥ ", "tokens_per_s": "≤ "}


def verdict(fits: bool | None, answer: Answer) -> str:
    """The datasheet's, which is no plain yes if the engine's reserve overturns it."""
    is_overturned = fits and answer.corrected and not answer.corrected["fits"]
    return "before the reserve" if is_overturned else _VERDICTS[fits]


def print_pools_and_overrides(answer: ScenarioAnswer, output: Output) -> None:
    for print_table in (_print_pools, _print_overrides):
        print()
        print_table(answer, output)


def _print_pools(answer: ScenarioAnswer, output: Output) -> None:
    rows = (
        [
            pool["role"],
            pool["engines"],
            pool["chips"],
            pool["tokens"],
            amount(pool["stored_gb"], "GB"),
            amount(pool["usable_gb"], "GB"),
            verdict(pool["fits"], answer),
        ]
        for pool in answer.pools
    )
    columns = ["pool", "engines", "chips each", "longest sequence", "a chip stores", "of", "fits"]
    print_rows(columns, rows, output)


def _print_overrides(answer: ScenarioAnswer, output: Output) -> None:
    rows = (
        [
            o["key"],
            *(value_text("", o[side]) or "–" for side in ("requested", "resolved")),
            o["reason"],
        ]
        for o in answer.overrides
    )
    print_rows(["setting", "requested", "resolved", "why"], rows, output)


def print_tracks(tracks: Sequence[Track], only_moved: bool, output: Output) -> None:
    tracks = [replace(track, moves=[*map(_worded, track.moves)]) for track in tracks]
    if output is Output.json:
        print(to_json([asdict(t) | {"has_moved": t.has_moved} for t in tracks], indent=2))
    elif output is Output.csv:
        columns = ["scenario", "revision", "changed_at", "author", "is_prediction", *_FIGURES]
        rows = ([track.scenario, *_record(move)] for track in tracks for move in track.moves)
        print_rows([*columns, "because"], rows, output)
    else:
        _print_for_people(tracks, only_moved, output)


def _worded(move: Move) -> Move:
    return replace(move, because=tuple(map(with_flags, move.because)))


def _record(move: Move) -> list[Any]:
    figures = ((move.answer or {}).get(key) for key in _FIGURES)
    stamp = (move.revision, move.changed_at, move.author)
    return [*stamp, move.is_prediction, *figures, "; ".join(move.because)]


def _print_for_people(tracks: Sequence[Track], only_moved: bool, output: Output) -> None:
    if not tracks:
        print_line("No scenario is stored, so no answer is tracked.", output)
    is_shown = {t.scenario: t.has_moved or not only_moved or not t.moves[0].answer for t in tracks}
    shown = [track for track in tracks if is_shown[track.scenario]]
    for track in shown:
        print_heading(f"scenario {track.scenario}", output, first=track is shown[0])
        columns = ["revision", "date", "author", "answer", "TPOT", "TTFT", "tokens/s", "because"]
        print_rows(columns, map(_line, track.moves), output)
        _print_assumptions(track, output)
    if still := [name for name, is_listed in is_shown.items() if not is_listed]:
        text = f"Not moved: {a_few(still)} ({counted(len(still), 'scenario')}). Answers that no "
        print_heading(text + "scenario stores are not tracked.", output, first=not shown)


def _line(move: Move) -> list[Any]:
    answer = move.answer or {}
    units = {"tpot_ms": "ms", "ttft_ms": "ms", "tokens_per_s": ""}
    marks = {} if move.is_prediction else _BOUND_MARKS
    figures = (
        answer.get(key) and marks.get(key, "") + amount(answer[key], unit)
        for key, unit in units.items()
    )
    causes, more = list(move.because[:_MOST_CAUSES]), len(move.because[_MOST_CAUSES:])
    because = "; ".join([*causes, f"and {more} more"] if more else causes)
    return [move.revision, move.changed_at[:10], move.author, move.nature, *figures, because]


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

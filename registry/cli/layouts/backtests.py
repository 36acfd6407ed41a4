"""What `backtest` prints."""

from collections.abc import Iterator
from dataclasses import asdict, fields
from itertools import groupby
from typing import Any

from registry.calc.wording import rounded
from registry.cli.render import (
    Output,
    print_heading,
    print_line,
    print_object,
    print_records,
    print_rows,
    say,
)
from registry.cli.text import one_line, with_flags
from registry.documents.problems import a_few, counted
from registry.serving.accuracy import Errors
from registry.serving.backtest import Backtest
from registry.serving.fitted_runs import HELD_OUT
from registry.serving.score import FIGURE_LABELS, FIGURES, BacktestPoint, FigureScore, Score

_RUN = ("measurement", "row", "model", "hardware", "tp", "input_tokens", "output_tokens")
_FIRST_IN_CSV = ["rows", "predicted", "in_sample"]
_FIRST_IN_CSV += (f"{time}.{item.name}" for time in ("tpot", "ttft") for item in fields(Errors))
_ALL_IN_CSV = [item.name for item in fields(Score) if item.name not in FIGURES]
_ALL_IN_CSV += (f"{figure}.{item.name}" for figure in FIGURES for item in fields(FigureScore))


def print_backtest(result: Backtest, output: Output) -> None:
    notes = [*map(with_flags, result.notes)]
    verdicts = [proof.sentence for proof in sorted(result.plans, key=lambda it: bool(it.held))]
    if output is Output.json:
        print_object({"plans": None} | asdict(result) | {"notes": notes})
    elif output is Output.csv:
        _print_csv(result)
        skips = (f"skipped {counted(it.rows, 'row')}: {it.reason}" for it in result.skipped)
        for note in (*verdicts, *skips, *notes):
            say(one_line(f"note: {note}"))
    else:
        for verdict in verdicts:
            print_line(verdict, output)
        _print_for_people(result, output)
        if notes:
            print()
        for note in notes:
            print_line(note, output)


def _print_csv(result: Backtest) -> None:
    if result.points:
        print_records(BacktestPoint, result.points, Output.csv)
        return
    paths = list(dict.fromkeys(_FIRST_IN_CSV + _ALL_IN_CSV))
    scores = [*((it.value, it, it.column) for it in result.groups), ("all", result, None)]
    rows = ([value, *(_at(it, path) for path in paths), column] for value, it, column in scores)
    kv = (
        {f"kv_tokens.{k}": v for k, v in vars(result.kv_tokens).items()} if result.kv_tokens else {}
    )
    lines = ([*row, *(v if row[-1] is None else None for v in kv.values())] for row in rows)
    print_rows(["group", *paths, "column", *kv], lines, Output.csv)


def _at(score: Score, path: str) -> Any:
    name, _, inner = path.partition(".")
    return getattr(getattr(score, name), inner, None) if inner else getattr(score, name)


def _print_for_people(result: Backtest, output: Output) -> None:
    title = f"Errors of calc serve on {a_few(result.measurements)} (revision {result.revision})"
    print_heading(title, output, first=not result.plans)
    counts = f"{result.predicted:,} of {counted(result.rows, 'run')} predicted"
    if result.rows:
        print_line(
            f"{counts}: {result.held_out:,} held out, {result.in_sample:,} in the fit", output
        )
    for columns, rows in _tables(result):
        if rows:
            print()
            print_rows(columns, rows, output)


def _tables(result: Backtest) -> Iterator[tuple[list[str], list[list[Any]]]]:
    scored = [(label, it) for name, label in FIGURE_LABELS.items() if (it := getattr(result, name))]
    yield (
        ["", "rows", "median", "p90", "bias", "within stated", "under cautious"],
        [[label, it.rows, *_errors(it), *_promises(it)] for label, it in scored],
    )
    if kv := result.kv_tokens:
        columns = ["", "starts", "cited by the fit", "median", "p90", "bias"]
        yield columns, [["KV tokens", kv.rows, kv.in_sample, *_errors(kv)]]
    errors = [f"{time}{what}" for time in ("TPOT", "TTFT") for what in (" median", " p90", " bias")]
    for column, groups in groupby(result.groups, lambda group: group.column):
        yield (
            [column, "rows", "predicted", "in the fit", *errors],
            [
                [
                    it.value,
                    it.rows,
                    it.predicted,
                    it.in_sample,
                    *_errors(it.tpot),
                    *_errors(it.ttft),
                ]
                for it in groups
            ],
        )
    yield ["rows", "not predicted"], [[it.rows, it.reason] for it in result.skipped]
    columns = [*_RUN, "clients", "rate", "TPOT ms", "predicted", "TTFT ms", "predicted", ""]
    yield columns, [*map(_point_line, result.points)]


def _errors(errors: Errors | None) -> list[str]:
    if errors is None:
        return ["unknown", "", ""]
    return [f"{errors.median_pct:.1f}%", f"{errors.p90_pct:.1f}%", f"{errors.bias_pct:+.1f}%"]


def _promises(score: FigureScore) -> list[str]:
    within = f"{score.within_pct:.0f}% of {score.stated:,}" if score.stated else "none stated"
    return [within, "" if score.kept_pct is None else f"{score.kept_pct:.0f}%"]


def _point_line(point: BacktestPoint) -> list[Any]:
    times = (point.tpot_ms, point.predicted_tpot_ms, point.ttft_ms, point.predicted_ttft_ms)
    marks = (
        point.skipped,
        point.repeated and "repeats a run",
        point.standing != HELD_OUT and point.standing,
        point.overloaded and "an overload is predicted",
        point.implausible and f"implausible: {point.implausible}",
        point.suspect and f"suspect: {point.suspect}",
    )
    return [
        *(getattr(point, column) for column in _RUN),
        point.concurrency,
        point.request_rate,
        *(time and rounded(time) for time in times),
        "; ".join(mark for mark in marks if mark),
    ]

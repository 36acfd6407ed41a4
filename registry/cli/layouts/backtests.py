"""What `backtest` prints."""

from collections.abc import Iterator
from dataclasses import asdict, fields
from typing import Any

from registry.calc.accuracy import Errors
from registry.calc.backtest import Backtest, BacktestPoint, Score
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

_STATISTICS = [item.name for item in fields(Errors)]
_RUN = ("measurement", "row", "model", "hardware", "tp", "input_tokens", "output_tokens")


def print_backtest(result: Backtest, output: Output) -> None:
    notes = [*map(with_flags, result.notes)]
    if output is Output.json:
        print_object(asdict(result) | {"notes": notes})
    elif output is Output.csv:
        _print_csv(result)
        skips = (f"skipped {counted(it.rows, 'row')}: {it.reason}" for it in result.skipped)
        for note in (*skips, *notes):
            say(one_line(f"note: {note}"))
    else:
        _print_for_people(result, output)
        print()
        for note in notes:
            print_line(note, output)


def _scores(result: Backtest) -> Iterator[tuple[Any, Score]]:
    yield from ((group.value, group) for group in result.groups)
    yield "all", result


def _print_csv(result: Backtest) -> None:
    if result.points:
        print_records(BacktestPoint, result.points, Output.csv)
        return
    figures = [f"{time}.{name}" for time in ("tpot", "ttft") for name in _STATISTICS]
    rows = (
        [value, it.rows, it.predicted, it.in_sample, *_percents(it.tpot), *_percents(it.ttft)]
        for value, it in _scores(result)
    )
    print_rows(["group", "rows", "predicted", "in_sample", *figures], rows, Output.csv)


def _percents(errors: Errors | None) -> list[float | None]:
    return [getattr(errors, name, None) for name in _STATISTICS]


def _print_for_people(result: Backtest, output: Output) -> None:
    title = f"Errors of calc serve on {a_few(result.measurements)} (revision {result.revision})"
    print_heading(title, output, first=True)
    print()
    columns = [result.groups[0].column if result.groups else "", "rows", "predicted", "in the fit"]
    columns += (
        f"{time}{what}" for time in ("TPOT", "TTFT") for what in (" median", " p90", " bias")
    )
    rows = (
        [value, it.rows, it.predicted, it.in_sample, *_shown(it.tpot), *_shown(it.ttft)]
        for value, it in _scores(result)
    )
    print_rows(columns, rows, output)
    if result.skipped:
        print()
        print_rows(
            ["rows", "not predicted"], ([it.rows, it.reason] for it in result.skipped), output
        )
    if result.points:
        print()
        columns = [*_RUN, "clients", "TPOT ms", "predicted", "TTFT ms", "predicted", ""]
        print_rows(columns, map(_point_line, result.points), output)


def _shown(errors: Errors | None) -> list[str]:
    if errors is None:
        return ["unknown", "", ""]
    return [f"{errors.median_pct:.1f}%", f"{errors.p90_pct:.1f}%", f"{errors.bias_pct:+.1f}%"]


def _point_line(point: BacktestPoint) -> list[Any]:
    times = (point.tpot_ms, point.predicted_tpot_ms, point.ttft_ms, point.predicted_ttft_ms)
    return [
        *(getattr(point, column) for column in _RUN),
        point.concurrency,
        *(time and rounded(time) for time in times),
        "in the fit" if point.in_sample else point.skipped,
    ]

"""Predictions against the serving runs, with the runs that the fit saw kept apart."""

from typing import NamedTuple

from registry.calc.backtest import Backtest, BacktestPoint, InSampleNote, Score, backtest, score_of
from registry.report.contents import Contents, grouped

MOST_RUNS = 20_000


class Split(NamedTuple):
    held_out: Score
    """With the runs that have no prediction."""
    in_fit: Score


class Accuracy(NamedTuple):
    test: Backtest
    overall: Split
    by_column: dict[str, dict[str, Split]]
    notes: list[str]


def serving_runs(contents: Contents) -> int:
    return sum(held.row_count for held in contents.measurements.values() if held.type == "serving")


def accuracy_of(contents: Contents) -> Accuracy | None:
    if not 0 < serving_runs(contents) <= MOST_RUNS:
        return None
    test = backtest(contents.catalog, rows=True)
    groups = {
        "model": grouped(test.points, lambda point: point.model),
        "part": grouped(test.points, lambda point: contents.parts_in([point.hardware])[0]),
    }
    by_column = {
        column: {value: _split(some[value]) for value in sorted(some)}
        for column, some in groups.items()
    }
    notes = [note for note in test.notes if not isinstance(note, InSampleNote)]
    return Accuracy(test, _split(test.points), by_column, notes)


def _split(points: list[BacktestPoint]) -> Split:
    return Split(*(score_of([p for p in points if p.in_sample is seen]) for seen in (False, True)))

"""Predictions against the serving runs, with the runs that the fit saw kept apart."""

from dataclasses import replace
from typing import NamedTuple

from registry.report.contents import Contents, grouped
from registry.serving.backtest import Backtest, InSampleNote, backtest
from registry.serving.fitted_runs import HELD_OUT
from registry.serving.run import Run
from registry.serving.score import BacktestPoint, Score, score_of

MOST_RUNS = 20_000


class ScoresApart(NamedTuple):
    held_out: Score
    """With the runs that have no prediction."""
    in_fit: Score
    """With those that may have been."""


class Accuracy(NamedTuple):
    test: Backtest
    overall: ScoresApart
    by_column: dict[str, dict[str, ScoresApart]]
    notes: list[str]

    @staticmethod
    def chips(point: BacktestPoint) -> int:
        return Run.of(point).chips


def serving_runs(contents: Contents) -> int:
    return sum(held.row_count for held in contents.measurements.values() if held.type == "serving")


def accuracy_of(contents: Contents) -> Accuracy | None:
    if not 0 < serving_runs(contents) <= MOST_RUNS:
        return None
    test = backtest(contents.catalog, rows=True)
    test = replace(test, points=[point for point in test.points if not point.repeated])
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


def _split(points: list[BacktestPoint]) -> ScoresApart:
    unseen = (None, HELD_OUT)
    return ScoresApart(
        score_of(point for point in points if point.standing in unseen),
        score_of(point for point in points if point.standing not in unseen),
    )

"""What `diff --impact` adds: the answers that moved, and what could not be compared."""

from collections.abc import Iterator, Sequence
from typing import Any

from registry.calc.backtest_impact import BACKTEST
from registry.calc.calculator import QUESTIONS
from registry.calc.causes import TRUST_KEYS, figures_of
from registry.calc.impact import NOT_COMPARED
from registry.cli.render import Output, print_heading, print_line, print_rows
from registry.cli.text import with_flags
from registry.documents.kinds import COEFFICIENT
from registry.documents.problems import a_few
from registry.domain.terms import near_miss, term_of
from registry.figures_text import percent_text, significant
from registry.history.changes import Change, KeyChange, differences

_MOST_ANSWERS = 60


def print_impact(rows: Sequence[Change], edits: Sequence[Change], output: Output) -> None:
    answers = [row for row in rows if row.name != NOT_COMPARED]
    gaps = [with_flags(why) for row in rows if row.name == NOT_COMPARED for why in row.because]
    print_heading("Impact", output)
    for score in (row for row in answers if row.name == BACKTEST):
        print_line(_score_line(score), output)
    if answers:
        lines = (line for answer in answers[:_MOST_ANSWERS] for line in _lines(answer))
        print_rows(["answer", "figure", "before", "after", "by", "because"], lines, output)
    elif gaps:
        print_line("Unknown. No compared answer moves, but some could not be compared.", output)
    else:
        print_line("No answer moves at the batches, contexts and sizes that are compared.", output)
    if hidden := len(answers[_MOST_ANSWERS:]):
        more = f"{hidden:,} more answers move; --format json lists every figure of all"
        print_heading(more, output)
    names = (edit.name for edit in edits if edit.kind == COEFFICIENT.name)
    if others := [name for name in names if not (term_of(name) or near_miss(name))]:
        gaps.append(f"no calculation here reads {a_few(others)}")
    if gaps:
        print_heading("Not compared", output)
    for gap in gaps:
        print_line(gap, output)


def _score_line(score: Change) -> str:
    def move(key: str, template: str) -> str:
        figures = ((side or {}).get(key) for side in (score.before, score.after))
        return " → ".join("none" if it is None else template.format(it) for it in figures)

    tpot, ttft = (move(f"{time}_median_pct", "{:.1f}%") for time in ("tpot", "ttft"))
    rows, fitted = move("predicted", "{:,}"), move("in_sample", "{:,}")
    return f"TPOT error {tpot}, TTFT error {ttft}, over {rows} runs ({fitted} in the fit)."


def _lines(answer: Change) -> Iterator[list[Any]]:
    """The answer and its cause stand on the first."""
    name, because = answer.name, "; ".join(map(with_flags, answer.because))
    if answer.change != "changed":
        states = ("answered" if side else "refused" for side in (answer.before, answer.after))
        yield [name, "", *states, "", because]
        return
    for moved in _headlines(answer):
        sides = (moved.before, moved.after)
        yield [name, moved.key, *map(_cell, sides), percent_text(moved.percent), because]
        name = because = ""


def _cell(value: Any) -> Any:
    if isinstance(value, list):
        return ", ".join(map(str, value))
    return significant(value, 3) if isinstance(value, float) else value


def _headlines(answer: Change) -> list[KeyChange]:
    """The figures that its question declares as such and its trust, else the first that moved."""
    moves = differences(figures_of(answer.before), figures_of(answer.after))
    question = QUESTIONS.get(answer.name.partition(" ")[0])
    if answer.name == BACKTEST:
        return [moved for moved in moves if "median" in moved.key] or moves[:1]
    if question is None:
        return moves
    headlines = {key for key, label in question.labels.items() if label.headline}
    trust = [m for m in moves if m.key.startswith(TRUST_KEYS) and "p90" not in m.key]
    return [moved for moved in moves if moved.key in headlines] + trust or moves[:1]

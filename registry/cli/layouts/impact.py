"""What `diff --impact` adds: the answers that moved, and what could not be compared."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from registry.calc.calculator import QUESTIONS
from registry.cli.layouts.folding import folded
from registry.cli.layouts.saved_impact import causes_text, saved_line
from registry.cli.render import Output, print_heading, print_line, print_rows
from registry.cli.text import markdown, with_flags
from registry.documents.kinds import COEFFICIENT
from registry.documents.problems import a_few, counted
from registry.domain.terms import near_miss, term_of
from registry.figures_text import percent_text, significant
from registry.history.changes import Change, KeyChange, differences
from registry.impact.scores import BACKTEST
from registry.impact.values import TRUST_KEYS, figures_of
from registry.impact.weighing import IMPACT, NOT_COMPARED, Weighed

_MOST_ANSWERS, _MOST_BESIDE_SAVED = 12, 6


def print_saved(rows: Weighed, output: Output) -> None:
    """The team's own questions, and which of them did not move."""
    print_heading("Your plans and scenarios", output, first=True)
    moved = {row.name: row for row in rows if row.kind == IMPACT}
    names = {str(each) for each in rows.saved}
    lines = [saved_line(row) for name, row in moved.items() if name in names]
    others = [each for each in rows.saved if str(each) not in moved]
    if still := [each.name for each in others if each not in rows.unpredicted]:
        lines.append(f"Not moved: {a_few(still)}.")
    if unknown := [each.name for each in rows.unpredicted]:
        lines.append(f"Unknown, with no prediction before or after: {a_few(unknown)}.")
    for line in lines:
        if output is Output.markdown:
            print(f"- {markdown(line)}")
        else:
            print_line(line)


def print_impact(rows: Weighed, output: Output) -> None:
    own = {NOT_COMPARED, *map(str, rows.saved)}
    impacts = [row for row in rows if row.kind == IMPACT]
    answers = [row for row in impacts if row.name not in own]
    gaps = [with_flags(why) for row in impacts if row.name == NOT_COMPARED for why in row.because]
    print_heading("Impact", output)
    for score in (row for row in answers if row.name == BACKTEST):
        print_line(_score_line(score), output)
    other = "other " * bool(rows.saved)
    if probes := [row for row in answers if row.name != BACKTEST]:
        _print_probes(probes, rows, output)
    elif gaps:
        text = f"Unknown. No {other}compared answer moves, but some could not be compared."
        print_line(text, output)
    else:
        text = f"No {other}answer moves at the batches, contexts and sizes that are compared."
        print_line(text, output)
    names = (row.name for row in rows if row.kind == COEFFICIENT.name)
    if others := [name for name in names if not (term_of(name) or near_miss(name))]:
        gaps.append(f"no calculation here reads {a_few(others)}")
    gaps.append("plans, loads and layouts that nobody saved; calc plan --save keeps a plan")
    print_heading("Not compared", output)
    for gap in gaps:
        print_line(gap, output)


def _print_probes(probes: list[Change], rows: Weighed, output: Output) -> None:
    """Those of the models that the team serves, if any of them moved."""
    served = [row for row in probes if rows.served_models.intersection(row.name.split())]
    shown = _a_few_of_each(served or probes, _MOST_BESIDE_SAVED if rows.saved else _MOST_ANSWERS)
    summary = f"Of the usual questions, {counted(len(probes), 'answer')} moved"
    with folded(summary, output, is_wanted=bool(rows.saved)):
        lines = (line for answer in shown for line in _lines(answer))
        print_rows(["answer", "figure", "before", "after", "by", "because"], lines, output)
        if hidden := len(probes) - len(shown):
            print()
            more = (
                f"{counted(hidden, 'more answer')} moved; --format json lists every figure of all."
            )
            print_line(more, output)


def _a_few_of_each(answers: list[Change], most: int) -> list[Change]:
    """The weightiest of each question in turn, so that no question crowds out another."""
    seen, turns = Counter[str](), {}
    for answer in answers:
        question = answer.name.partition(" ")[0]
        turns[answer.name] = seen[question], question != "serve"
        seen[question] += 1
    chosen = set(sorted(turns, key=turns.__getitem__)[:most])
    return [answer for answer in answers if answer.name in chosen]


def _score_line(score: Change) -> str:
    def move(key: str, template: str) -> str:
        figures = ((side or {}).get(key) for side in (score.before, score.after))
        return " → ".join("none" if it is None else template.format(it) for it in figures)

    tpot, ttft = (move(f"{time}_median_pct", "{:.1f}%") for time in ("tpot", "ttft"))
    rows, fitted = move("predicted", "{:,}"), move("in_sample", "{:,}")
    return f"TPOT error {tpot}, TTFT error {ttft}, over {rows} runs ({fitted} in the fit)."


def _lines(answer: Change) -> Iterator[list[Any]]:
    """The answer and its cause stand on the first."""
    name, because = answer.name, causes_text(answer.because, 2)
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
    """The figures that its question declares as such, else its trust, else the first that moved."""
    moves = differences(figures_of(answer.before), figures_of(answer.after))
    question = QUESTIONS.get(answer.name.partition(" ")[0])
    if question is None:
        return moves
    headlines = {key for key, label in question.labels.items() if label.headline}
    trust = [m for m in moves if m.key.startswith(TRUST_KEYS) and "p90" not in m.key]
    return [moved for moved in moves if moved.key in headlines] or trust or moves[:1]

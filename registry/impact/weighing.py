"""`diff --impact`: the answers that a change moves, and the inputs that moved them."""

from collections.abc import Iterator, Sequence
from dataclasses import fields
from typing import NamedTuple

from registry.calc.answer import Answer, Input, Values
from registry.calc.calculator import QUESTIONS
from registry.calc.inputs.catalog import Catalog
from registry.calc.inputs.coefficients import corrections_of
from registry.calc.question import Question
from registry.calc.request import Request
from registry.calc.touched import Touched
from registry.documents import Workload
from registry.errors import RefusedError
from registry.history.changes import Change, ChangeType
from registry.impact.causes import causes, unlisted_cause
from registry.impact.saved import Outcome, SavedQuestion, saved_in
from registry.impact.scores import score_moves
from registry.impact.uncompared import uncompared
from registry.impact.values import compared, defaults_in, figures_of, is_predicted
from registry.phrases import as_flag
from registry.store.snapshot import Snapshot

IMPACT, NOT_COMPARED = "impact", "not compared"
AT_THE_DEFAULT = "at the default"
MOST_PAIRS = 250
"""Of a model and a part. Each makes a dozen rows or more, so more would be of use to no reader."""

_PLACES = {"parts": -1, "corrected": 1, "fabric": 2}


class _Probe(NamedTuple):
    question: Question[...]
    request: Request

    def __str__(self) -> str:
        """As it would be typed after `registry calc`."""
        given = self.request.stated()
        words = [given.pop(item.name) for item in fields(self.request) if not item.kw_only]
        for name, value in sorted(given.items(), key=lambda item: _PLACES.get(item[0], 0)):
            for item in value if isinstance(value, list) else [value]:
                words += [as_flag(name)] if item is True else [as_flag(name), item]
        return " ".join(map(str, [self.question.name, *words]))

    def ask(self, catalog: Catalog) -> Outcome:
        part = getattr(self.request, "part", None)
        if part and not catalog.has_part(part):  # without the search for a similar name
            return RefusedError(f"{part} is not in the catalog")
        try:
            return self.question.ask(catalog, self.request)
        except RefusedError as refusal:
            return refusal.with_traceback(None)


class Weighed(list[Change]):
    """A diff's changes and then its impact, with what a reader needs to rank the answers."""

    saved: list[SavedQuestion]
    """Every saved question of either side, moved or not."""
    unpredicted: list[SavedQuestion]
    """Those that did not move since neither side could predict them."""
    served_models: set[str]
    """The models of the saved questions."""


def weigh(before: Snapshot, after: Snapshot, changes: Sequence[Change]) -> Weighed:
    """The changes, and a row for each answer that differs.

    Saved plans and scenarios lead; then come the backtest, changed chip counts and the largest
    moves. A request that is refused on one side is `added` or `removed`. If anything could not be
    weighed, a last row, named "not compared", counts it and says why.
    """
    touched = Touched(Catalog(before), Catalog(after), changes, MOST_PAIRS)
    rows, read = Weighed(changes), set[Input]()
    rows.saved, rows.unpredicted = saved_in(touched.sides), []
    rows.served_models = {model for each in rows.saved for model in each.models(touched.sides)}

    def ask(asked: _Probe | SavedQuestion) -> list[Outcome]:
        outcomes = [*map(asked.ask, touched.sides)]
        read.update(item for outcome in outcomes for item in _coefficients_read(outcome))
        return outcomes

    own = []
    for saved in rows.saved:
        if relevant := saved.changes_read(touched.sides, changes):
            was, now = ask(saved)
            if row := _compare_saved(saved, was, now, relevant, touched):
                own.append(row)
            elif _is_unknown(now):
                rows.unpredicted.append(saved)
    probes = (_Probe(q, request) for q in QUESTIONS.values() for request in q.probes(touched))
    others = (_compare(probe, *ask(probe), touched=touched) for probe in dict.fromkeys(probes))
    rows += sorted(own, key=lambda row: (row.name.partition(" ")[0], _weight(row)))
    rows += score_moves(IMPACT, touched)
    rows += sorted(filter(None, others), key=_weight)
    if gaps := list(uncompared(touched, read, rows.saved, rows.unpredicted, MOST_PAIRS)):
        counts, because = {gap.what: gap.number for gap in gaps}, tuple(gap.why for gap in gaps)
        rows.append(Change(IMPACT, NOT_COMPARED, None, None, "changed", {}, counts, because))
    return rows


def _is_unknown(outcome: Outcome) -> bool:
    """That no part meets a plan's limits is an answer."""
    verdicts = {each["verdict"] for each in getattr(outcome, "excluded", ())}
    return not is_predicted(outcome) and not verdicts & {"no", "unsure"}


def _coefficients_read(outcome: Outcome) -> list[Input]:
    return corrections_of(outcome) if isinstance(outcome, Answer) else []


def _compare_saved(
    saved: SavedQuestion, was: Outcome, now: Outcome, read: list[Change], touched: Touched
) -> Change | None:
    before, after = compared(was, now)
    if before == after:
        return None
    because = causes(was, now, read) or [unlisted_cause(was, now)]
    if not all(map(saved.is_in, touched.sides)):
        because = [f"the {saved.kind.name} is {'new' if after else 'removed'}"]
    if defaults := defaults_in(was if after is None else now):
        because.append(f"{AT_THE_DEFAULT} {', '.join(defaults)}")
    return _row(str(saved), before, after, because)


def _compare(probe: _Probe, *outcomes: Outcome, touched: Touched) -> Change | None:
    asked, (was, now) = probe.request.stated(), outcomes
    before, after = compared(was, now)
    if before == after:
        return None
    is_corrected = _coefficients_read(was) or _coefficients_read(now)
    if asked.get("corrected") and not is_corrected and not _adds_links(was, now):
        return None  # it would repeat the datasheet's row
    because = [*_documents(asked, touched), *causes(was, now)] or [unlisted_cause(was, now)]
    return _row(str(probe), before, after, because)


def _row(name: str, before: Values | None, after: Values | None, because: list[str]) -> Change:
    change: ChangeType = "added" if before is None else "removed" if after is None else "changed"
    return Change(IMPACT, name, None, None, change, before, after, tuple(because))


def _adds_links(*outcomes: Outcome) -> bool:
    """A corrected step over a fabric has all-reduces, which the datasheet's has not."""
    answers = (outcome for outcome in outcomes if isinstance(outcome, Answer))
    return any("fabric" in a.request and a.corrected != a.result for a in answers)


def _documents(asked: Values, touched: Touched) -> Iterator[str]:
    """The causes that are no figures."""
    if asked.get("model") in touched.models:
        yield f"the config of {asked['model']}"
    if asked.get("workload") in touched.changed(Workload):
        yield f"the workload {asked['workload']}"


def _weight(row: Change) -> tuple[bool, bool, float, str]:
    before, after = figures_of(row.before), figures_of(row.after)
    moves = [
        abs(after[key] / value - 1)
        for key, value in before.items()
        if isinstance(value, float) and value and isinstance(after.get(key), float)
    ]
    is_resized = row.before and row.after and row.before.get("chips") != row.after.get("chips")
    return not is_resized, row.change == "added", -round(max(moves, default=1), 3), row.name

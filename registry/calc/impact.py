"""`diff --impact`: the answers that a change moves, and the inputs that moved them."""

from collections.abc import Iterator, Sequence
from dataclasses import fields
from typing import NamedTuple

from registry.calc.answer import Answer, Input, Values
from registry.calc.backtest_impact import score_moves
from registry.calc.calculator import QUESTIONS
from registry.calc.inputs.catalog import Catalog
from registry.calc.inputs.coefficients import corrections_of
from registry.calc.question import Question
from registry.calc.request import Request
from registry.calc.touched import Touched
from registry.calc.uncompared import uncompared
from registry.documents import Workload
from registry.documents.vocabulary import measured_mark
from registry.errors import RefusedError
from registry.history.changes import Change, ChangeType, differences
from registry.phrases import Phrase, as_flag
from registry.store.snapshot import Snapshot

IMPACT, NOT_COMPARED = "impact", "not compared"
MOST_PAIRS = 250
"""Of a model and a part. Each makes a dozen rows or more, so more would be of use to no reader."""

# That another chip count reads other inputs is an effect, not a cause.
_READ_FOR_SOME_SIZES = ("GPUsPer", "Intra", "HopLatencyUs", "collective_")
_PLACES = {"parts": -1, "corrected": 1, "fabric": 2}

Outcome = Answer | RefusedError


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


def impact(before: Snapshot, after: Snapshot, changes: Sequence[Change]) -> list[Change]:
    """A row for each answer that differs: changed chip counts first, then the largest moves.

    A request that is refused on one side is `added` or `removed`. If anything could not be
    weighed, a last row, named "not compared", counts it and says why.
    """
    touched = Touched(Catalog(before), Catalog(after), changes, MOST_PAIRS)
    probes = (_Probe(q, request) for q in QUESTIONS.values() for request in q.probes(touched))
    rows, read = [], set()
    for probe in dict.fromkeys(probes):
        was, now = map(probe.ask, touched.sides)
        read |= {*_coefficients_read(was), *_coefficients_read(now)}
        if row := _compare(probe, was, now, touched):
            rows.append(row)
    rows = [*score_moves(IMPACT, touched), *sorted(rows, key=_weight)]
    if gaps := list(uncompared(touched, read, MOST_PAIRS)):
        counts, because = {gap.what: gap.number for gap in gaps}, tuple(gap.why for gap in gaps)
        rows.append(Change(IMPACT, NOT_COMPARED, None, None, "changed", {}, counts, because))
    return rows


def _coefficients_read(outcome: Outcome) -> list[Input]:
    return corrections_of(outcome) if isinstance(outcome, Answer) else []


def _compare(probe: _Probe, was: Outcome, now: Outcome, touched: Touched) -> Change | None:
    asked = probe.request.stated()
    before, after = _values(was), _values(now)
    if before == after:
        return None
    is_corrected = _coefficients_read(was) or _coefficients_read(now)
    if asked.get("corrected") and not is_corrected and not _adds_links(was, now):
        return None  # it would repeat the datasheet's row
    because = [*_documents(asked, touched), *_causes(was, now)]
    because = because or [_unlisted_cause(before, after)]
    change: ChangeType = "added" if before is None else "removed" if after is None else "changed"
    return Change(IMPACT, str(probe), None, None, change, before, after, tuple(because))


def _unlisted_cause(before: Values | None, after: Values | None) -> str:
    """Of what is read and is not an input."""
    moved = {key.key for key in differences(figures_of(before), figures_of(after))}
    if all("range" in key.split(".") for key in moved):
        return "a coefficient's ci95"
    return "a change that is no figure's value, such as a topology or a scope"


def _adds_links(*outcomes: Outcome) -> bool:
    """A corrected step over a fabric has all-reduces, which the datasheet's has not."""
    answers = (outcome for outcome in outcomes if isinstance(outcome, Answer))
    return any("fabric" in a.request and a.corrected != a.result for a in answers)


def _values(outcome: Outcome) -> Values | None:
    if isinstance(outcome, RefusedError):
        return None
    return (
        outcome.corrected
        if outcome.request.get("corrected")
        else outcome.corrected or outcome.result
    )


def _documents(asked: Values, touched: Touched) -> Iterator[str]:
    """The causes that are no figures."""
    if asked.get("model") in touched.models:
        yield f"the config of {asked['model']}"
    if asked.get("workload") in touched.changed(Workload):
        yield f"the workload {asked['workload']}"


def _causes(before: Outcome, after: Outcome) -> Iterator[str]:
    if isinstance(before, RefusedError):
        yield Phrase("was refused: {why}", why=before.message)
    elif isinstance(after, RefusedError):
        yield Phrase("refused: {why}", why=after.message)
    else:
        yield from _moved_inputs(before, after)


def _moved_inputs(before: Answer, after: Answer) -> Iterator[str]:
    old, new = ({item.name: item for item in side.inputs} for side in (before, after))
    resized = _chips(before.result) != _chips(after.result)
    for name in old | new:
        was, now = old.get(name), new.get(name)
        if was and now:
            if was.value != now.value:
                yield f"{name} {_shown(was, with_unit=False)} → {_shown(now)}"
        elif not (resized and name.startswith(_READ_FOR_SOME_SIZES)):
            yield f"{name} {_shown(was)} → {_shown(now)}"


def _shown(item: Input | None, with_unit: bool = True) -> str:
    if item is None:
        return "not used"
    unit = f" {item.unit}" if with_unit and item.unit not in (None, "dimensionless") else ""
    return f"{item.value:.12g}{unit}{measured_mark(item.provenance)}"


def figures_of(values: Values | None) -> Values:
    """A result's own figures; for one that is a list of rows, those of its first."""
    rows = [value for value in (values or {}).values() if isinstance(value, list)]
    is_table = values is not None and len(values) == 1 and rows and rows[0]
    return rows[0][0] if is_table else values or {}


def _chips(values: Values | None) -> object:
    return figures_of(values).get("chips")


def _weight(row: Change) -> tuple[bool, bool, float, str]:
    before, after = figures_of(row.before), figures_of(row.after)
    moves = [
        abs(after[key] / value - 1)
        for key, value in before.items()
        if isinstance(value, float) and value and isinstance(after.get(key), float)
    ]
    is_resized = row.before and row.after and row.before.get("chips") != row.after.get("chips")
    return not is_resized, row.change == "added", -round(max(moves, default=1), 3), row.name

"""`diff --impact`: the answers that a change moves, and the inputs that moved them."""

from collections.abc import Iterator, Sequence
from itertools import chain

from registry.calc.affected import Affected, Question
from registry.calc.answer import Answer, Input, Values
from registry.calc.answers import answer
from registry.calc.inputs.catalog import Catalog
from registry.calc.inputs.coefficients import corrections_of
from registry.documents.vocabulary import measured_mark
from registry.errors import RefusedError
from registry.history.changes import Change, ChangeType
from registry.store.snapshot import Snapshot

MOST_PAIRS = 250
"""Of a model and a part. Each makes a dozen rows or more, so more would be of use to no reader."""

# That another chip count reads other inputs is an effect, not a cause.
_READ_FOR_SOME_SIZES = ("GPUsPer", "Intra", "HopLatencyUs", "collective_")

Outcome = Answer | RefusedError


def impact(before: Snapshot, after: Snapshot, changes: Sequence[Change]) -> list[Change]:
    """A row for each answer that differs: changed chip counts first, then the largest moves.

    A request that is refused on one side is `added` or `removed`. If more than MOST_PAIRS are
    touched, a last row, named "not compared", says how many were left out.
    """
    sides = Catalog(before), Catalog(after)
    affected = Affected(*sides, changes)
    pairs = affected.pairs()
    sizings = (question for pair in pairs[:MOST_PAIRS] for question in affected.sizings(*pair))
    rows = [
        row
        for question in chain(sizings, affected.ridges(), affected.ratios())
        if (row := _compare(question, *sides, question.request.model in affected.models))
    ]
    rows.sort(key=_weight)
    if left_out := len(pairs[MOST_PAIRS:]):
        because = (f"only {MOST_PAIRS} pairs of a model and a part are compared; use calc --at",)
        count = {"pairs": left_out}
        rows.append(Change("impact", "not compared", None, None, "changed", {}, count, because))
    return rows


def _compare(question: Question, old: Catalog, new: Catalog, new_config: bool) -> Change | None:
    outcomes = _ask(question, old), _ask(question, new)
    answers = [outcome for outcome in outcomes if isinstance(outcome, Answer)]
    if question.request.corrected and not any(map(corrections_of, answers)):
        return None  # it would repeat the datasheet's row
    before, after = map(_values, outcomes)
    if before == after:
        return None
    because = [f"the config of {question.request.model}"] * new_config + list(_causes(*outcomes))
    because = because or ["a coefficient's ci95"]  # the one thing read that is not an input
    change: ChangeType = "added" if before is None else "removed" if after is None else "changed"
    return Change("impact", str(question), None, None, change, before, after, tuple(because))


def _ask(question: Question, catalog: Catalog) -> Outcome:
    part = question.request.part
    if part and part not in catalog.parts:  # without the search for a similar name
        return RefusedError(f"{part} is not in the catalog")
    try:
        return answer(question.calculation, catalog, question.request)
    except RefusedError as refusal:
        return refusal.with_traceback(None)


def _values(outcome: Outcome) -> Values | None:
    if isinstance(outcome, RefusedError):
        return None
    return outcome.corrected if outcome.request.get("corrected") else outcome.result


def _causes(before: Outcome, after: Outcome) -> Iterator[str]:
    if isinstance(before, RefusedError) or isinstance(after, RefusedError):
        yield f"was refused: {before}" if isinstance(before, RefusedError) else f"refused: {after}"
        return
    old, new = ({item.name: item for item in side.inputs} for side in (before, after))
    resized = before.result.get("chips") != after.result.get("chips")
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


def _weight(row: Change) -> tuple[bool, bool, float, str]:
    before, after = row.before or {}, row.after or {}
    moves = [
        abs(after[key] / value - 1)
        for key, value in before.items()
        if isinstance(value, float) and value and isinstance(after.get(key), float)
    ]
    same_chips = not (before and after) or before.get("chips") == after.get("chips")
    return same_chips, row.change == "added", -round(max(moves, default=1), 3), row.name

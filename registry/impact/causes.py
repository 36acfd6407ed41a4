"""Why one question has two answers."""

from collections.abc import Iterator, Sequence

from registry.calc.answer import Answer, Input
from registry.calc.questions.plan import PlanAnswer
from registry.documents.kinds import COEFFICIENT, MODEL, PLAN, WORKLOAD
from registry.documents.problems import a_few
from registry.documents.vocabulary import measured_mark
from registry.domain.serving_terms import ERROR_TERMS
from registry.domain.terms import term_of
from registry.errors import RefusedError
from registry.history.changes import Change, differences
from registry.history.wording import scope_text
from registry.impact.saved import Outcome, bare
from registry.impact.values import figures_of, is_predicted, values_of
from registry.phrases import Phrase
from registry.serving.answering import ServeAnswer

# That another chip count reads other inputs is an effect, not a cause.
_READ_FOR_SOME_SIZES = ("GPUsPer", "Intra", "HopLatencyUs", "collective_")
_NO_FIGURES = (PLAN.name, MODEL.name, WORKLOAD.name)


def causes(before: Outcome, after: Outcome, read: Sequence[Change] = ()) -> list[str]:
    """`read` has the changes that could move a saved question."""
    if isinstance(after, RefusedError):
        return [Phrase("refused: {why}", why=after.message)]
    if isinstance(before, RefusedError):
        return [Phrase("was refused: {why}", why=before.message)]
    if isinstance(after, PlanAnswer):
        documents = (_named(change) for change in read if change.kind in _NO_FIGURES)
        found = [*documents, *_revised_inputs(before, after, read)] or [*map(_named, read)]
        return [*dict.fromkeys(found)]
    return [
        *_other_side(before, after),
        *_changed_documents(before, after),
        *_moved_inputs(before, after),
        *_extrapolation(before, after),
    ]


def _named(change: Change) -> str:
    if change.kind != COEFFICIENT.name:
        moves = [*_moved_figures(change)] if change.kind not in _NO_FIGURES else []
        return f"the {change.kind} {change.name}" + (f" ({a_few(moves)})" if moves else "")
    was, now = (f"{it['value']:.12g}" if it else "none" for it in (change.before, change.after))
    what = f"{was} → {now}" if was != now else "changed"
    return f"{change.name} [{scope_text(change.scope)}] {what}"


def _moved_figures(change: Change) -> Iterator[str]:
    for moved in change.differences():
        if isinstance(moved.before, int | float) and isinstance(moved.after, int | float):
            yield f"{moved.key} {moved.before:.12g} → {moved.after:.12g}"


def _revised_inputs(before: Answer, after: Answer, read: Sequence[Change]) -> Iterator[str]:
    """Those of the first plan's part lead. Which inputs a plan reads is an effect of its size."""
    gone, since = _only_in(before, after), min(before.revision or 0, after.revision or 0)
    moves = []
    for now in _only_in(after, before):
        named = [it for it in gone if it.name == now.name and it.value != now.value]
        was = min(named, key=lambda it: it.file != now.file, default=None)
        if was and max(was.revision or 0, now.revision or 0) > since:
            gone.remove(was)
            moves.append((was, now))
    parts = {
        bare(part) for side in (before, after) if (part := figures_of(values_of(side))["part"])
    }
    elsewhere = {
        (change.name, change.after["value"])
        for change in read
        if change.after
        and (hardware := (change.scope or {}).get("hardware"))
        and parts.isdisjoint(map(bare, hardware))
    }
    moves.sort(key=lambda pair: ((pair[1].name, pair[1].value) in elsewhere, _rank(pair)))
    return (_move(*pair) for pair in moves)


def _only_in(side: Answer, other: Answer) -> list[Input]:
    shared = {(item.name, item.file, item.value) for item in other.inputs}
    return [item for item in side.inputs if (item.name, item.file, item.value) not in shared]


def _move(was: Input, now: Input) -> str:
    return f"{now.name} {_shown(was, with_unit=False)} → {_shown(now)}"


def _rank(pair: tuple[Input, Input]) -> tuple[bool, float]:
    """The largest move comes first, but a term of the error moves no best guess."""
    was, now = (abs(item.value) for item in pair)
    return term_of(pair[0].name) in ERROR_TERMS, min(was, now) / max(was, now)


def unlisted_cause(before: Outcome, after: Outcome) -> str:
    """Of what is read and is not an input."""
    moved = differences(*(figures_of(values_of(side)) for side in (before, after)))
    if all("range" in key.key.split(".") for key in moved):
        return "a coefficient's ci95"
    return "a change that is no figure's value, such as a topology or a scope"


def _other_side(before: Answer, after: Answer) -> Iterator[str]:
    """So that a bound never passes for a prediction that has improved."""
    if is_predicted(before) != is_predicted(after):
        yield "no longer predicted" if is_predicted(before) else "was not predicted"


def _extrapolation(before: Answer, after: Answer) -> Iterator[str]:
    if is_predicted(before) != is_predicted(after):
        return
    for when, side, other in (("now", after, before), ("no longer", before, after)):
        if inputs := [name for name in side.extrapolated if name not in other.extrapolated]:
            yield f"{when} extrapolated in {', '.join(inputs)}"


def _changed_documents(before: Answer, after: Answer) -> Iterator[str]:
    earlier = before.resolved.get("documents", ())
    for read in after.resolved.get("documents", ()):
        if read not in earlier:
            yield f"the {read['kind']} {read['name']}"


def _moved_inputs(before: Answer, after: Answer) -> Iterator[str]:
    old, new = ({item.name: item for item in side.inputs} for side in (before, after))
    resized = figures_of(before.result).get("chips") != figures_of(after.result).get("chips")
    # A pool with no room is not timed, so that it reads no timing terms is an effect.
    roomless = [side for side in (before, after) if _has_no_room(side)]
    names = {item.name: None for side in roomless or (before, after) for item in side.inputs}
    pairs = ((old[name], new[name]) for name in names if name in old and name in new)
    moves = [(was, now) for was, now in pairs if was.value != now.value]
    yield from (_move(*pair) for pair in sorted(moves, key=_rank))
    for name in (name for name in names if (name in old) != (name in new)):
        if not (resized and name.startswith(_READ_FOR_SOME_SIZES)):
            yield f"{name} {_shown(old.get(name))} → {_shown(new.get(name))}"


def _has_no_room(answer: Answer) -> bool:
    return isinstance(answer, ServeAnswer) and bool(answer.corrected) and not is_predicted(answer)


def _shown(item: Input | None, with_unit: bool = True) -> str:
    if item is None:
        return "not used"
    unit = f" {item.unit}" if with_unit and item.unit not in (None, "dimensionless") else ""
    return f"{item.value:.12g}{unit}{measured_mark(item.provenance)}"

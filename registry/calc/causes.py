"""Why one question has two answers."""

from collections.abc import Iterator

from registry.calc.answer import Answer, Input, Values
from registry.documents.vocabulary import measured_mark
from registry.domain.serving_terms import ERROR_TERMS
from registry.domain.terms import term_of
from registry.errors import RefusedError
from registry.history.changes import differences
from registry.phrases import Phrase

Outcome = Answer | RefusedError

# That another chip count reads other inputs is an effect, not a cause.
_READ_FOR_SOME_SIZES = ("GPUsPer", "Intra", "HopLatencyUs", "collective_")


def values_of(outcome: Outcome) -> Values | None:
    """The side of an answer that its asker relies on."""
    if isinstance(outcome, RefusedError):
        return None
    if outcome.request.get("corrected"):
        return outcome.corrected
    return outcome.corrected or outcome.result


def figures_of(values: Values | None) -> Values:
    """A result's own figures; for one that is a list of rows, those of its first."""
    rows = [value for value in (values or {}).values() if isinstance(value, list)]
    is_table = values is not None and len(values) == 1 and rows and rows[0]
    return rows[0][0] if is_table else values or {}


def causes(before: Outcome, after: Outcome) -> list[str]:
    if isinstance(before, RefusedError):
        return [Phrase("was refused: {why}", why=before.message)]
    if isinstance(after, RefusedError):
        return [Phrase("refused: {why}", why=after.message)]
    return [
        *_other_side(before, after),
        *_changed_documents(before, after),
        *_moved_inputs(before, after),
    ]


def unlisted_cause(before: Outcome, after: Outcome) -> str:
    """Of what is read and is not an input."""
    moved = differences(*(figures_of(values_of(side)) for side in (before, after)))
    if all("range" in key.key.split(".") for key in moved):
        return "a coefficient's ci95"
    return "a change that is no figure's value, such as a topology or a scope"


def _other_side(before: Answer, after: Answer) -> Iterator[str]:
    """So that a bound never passes for a prediction that has improved."""
    was_bound, is_bound = (values_of(side) is side.result for side in (before, after))
    if is_bound != was_bound:
        yield "no longer predicted" if is_bound else "was not predicted"


def _changed_documents(before: Answer, after: Answer) -> Iterator[str]:
    earlier = before.resolved.get("documents", ())
    for read in after.resolved.get("documents", ()):
        if read not in earlier:
            yield f"the {read['kind']} {read['name']}"


def _moved_inputs(before: Answer, after: Answer) -> Iterator[str]:
    old, new = ({item.name: item for item in side.inputs} for side in (before, after))
    resized = figures_of(before.result).get("chips") != figures_of(after.result).get("chips")
    for name in (name for name in old | new if term_of(name) not in ERROR_TERMS):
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

"""Why one question has two answers."""

from collections.abc import Iterator

from registry.calc.answer import Answer, Input, Values
from registry.documents.vocabulary import measured_mark
from registry.errors import RefusedError
from registry.history.changes import differences
from registry.phrases import Phrase
from registry.serving.answering import ServeAnswer
from registry.serving.scenarios.answering import ScenarioAnswer

Outcome = Answer | RefusedError
TRUST_KEYS = ("expected_error", "extrapolated")

# That another chip count reads other inputs is an effect, not a cause.
_READ_FOR_SOME_SIZES = ("GPUsPer", "Intra", "HopLatencyUs", "collective_")


def values_of(outcome: Outcome) -> Values | None:
    """The side of an answer that its asker relies on."""
    if isinstance(outcome, RefusedError):
        return None
    if outcome.request.get("corrected"):
        return outcome.corrected
    return outcome.corrected or outcome.result


def is_predicted(outcome: Outcome) -> bool:
    predicted = outcome.corrected if isinstance(outcome, ServeAnswer) else None
    return bool(predicted and predicted["tpot_ms"] is not None)


def defaults_in(outcome: Outcome) -> list[str]:
    return outcome.defaults if isinstance(outcome, ScenarioAnswer) else []


def trust_of(outcome: Outcome) -> Values:
    """How far its values can be relied on, which is part of the answer."""
    return {key: getattr(outcome, key, None) or None for key in TRUST_KEYS}


def compared(before: Outcome, after: Outcome) -> tuple[Values | None, Values | None]:
    """Like with like: beside a prediction, a bound has only its fit. Trust is added if it moved."""
    old, new = values_of(before), values_of(after)
    if old is None or new is None:
        return old, new
    if is_predicted(before) != is_predicted(after):
        return (old, _fit_alone(new)) if is_predicted(before) else (_fit_alone(old), new)
    was, now = trust_of(before), trust_of(after)
    moved = [key for key in TRUST_KEYS if was[key] != now[key]]
    return old | {key: was[key] for key in moved}, new | {key: now[key] for key in moved}


def _fit_alone(values: Values) -> Values:
    return {key: value if key == "fits" else None for key, value in values.items()}


def figures_of(values: Values | None) -> Values:
    """A result's own figures; for one that is a list of rows, those of its first."""
    values = values or {}
    trust = {key: value for key, value in values.items() if key in TRUST_KEYS}
    own = [value for key, value in values.items() if key not in trust]
    is_table = len(own) == 1 and isinstance(own[0], list) and own[0]
    return own[0][0] | trust if is_table else values


def causes(before: Outcome, after: Outcome) -> list[str]:
    if isinstance(before, RefusedError):
        return [Phrase("was refused: {why}", why=before.message)]
    if isinstance(after, RefusedError):
        return [Phrase("refused: {why}", why=after.message)]
    return [
        *_other_side(before, after),
        *_changed_documents(before, after),
        *_moved_inputs(before, after),
        *_extrapolation(before, after),
    ]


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
    for name in {item.name: None for side in roomless or (before, after) for item in side.inputs}:
        was, now = old.get(name), new.get(name)
        if was and now:
            if was.value != now.value:
                yield f"{name} {_shown(was, with_unit=False)} → {_shown(now)}"
        elif not (resized and name.startswith(_READ_FOR_SOME_SIZES)):
            yield f"{name} {_shown(was)} → {_shown(now)}"


def _has_no_room(answer: Answer) -> bool:
    return isinstance(answer, ServeAnswer) and bool(answer.corrected) and not is_predicted(answer)


def _shown(item: Input | None, with_unit: bool = True) -> str:
    if item is None:
        return "not used"
    unit = f" {item.unit}" if with_unit and item.unit not in (None, "dimensionless") else ""
    return f"{item.value:.12g}{unit}{measured_mark(item.provenance)}"

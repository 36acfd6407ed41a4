"""The part of an answer that is compared with another."""

from registry.calc.answer import Values
from registry.calc.questions.plan import PlanAnswer
from registry.errors import RefusedError
from registry.impact.saved import Outcome
from registry.serving.answering import ServeAnswer
from registry.serving.scenarios.answering import ScenarioAnswer

TRUST_KEYS = ("expected_error", "extrapolated")


def values_of(outcome: Outcome) -> Values | None:
    """The side of an answer that its asker relies on."""
    if isinstance(outcome, RefusedError):
        return None
    if isinstance(outcome, PlanAnswer):
        return _first_plan(outcome)
    if outcome.request.get("corrected"):
        return outcome.corrected
    return outcome.corrected or outcome.result


def _first_plan(answer: PlanAnswer) -> Values:
    """With the chips that each other part needs. With no plan, each part's verdict."""
    plans = (answer.corrected or {})["plans"]
    if not plans:
        verdicts = {each["part"]: each["verdict"] for each in answer.excluded}
        return dict.fromkeys(("part", "chips", "tpot_ms", "ttft_ms")) | {"verdicts": verdicts}
    others = {row["part"]: row["chips"] for row in reversed(plans)}
    del others[plans[0]["part"]]
    first = {key: value for key, value in plans[0].items() if key != "launch"}
    return first | {"currency": answer.resolved["currency"], "alternatives": others}


def is_predicted(outcome: Outcome) -> bool:
    if isinstance(outcome, PlanAnswer):
        return bool((outcome.corrected or {})["plans"])
    predicted = outcome.corrected if isinstance(outcome, ServeAnswer) else None
    return bool(predicted and predicted["tpot_ms"] is not None)


def defaults_in(outcome: Outcome) -> list[str]:
    return outcome.defaults if isinstance(outcome, ScenarioAnswer) else []


def trust_of(outcome: Outcome) -> Values:
    """How far its values can be relied on, which is part of the answer."""
    held = _first_plan(outcome) if isinstance(outcome, PlanAnswer) else vars(outcome)
    return {key: held.get(key) or None for key in TRUST_KEYS}


def compared(before: Outcome, after: Outcome) -> tuple[Values | None, Values | None]:
    """Like with like: beside a prediction, a bound has only its fit. Trust is added if it moved."""
    old, new = values_of(before), values_of(after)
    if old is None or new is None or isinstance(after, PlanAnswer):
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

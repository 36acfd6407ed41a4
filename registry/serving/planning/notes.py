"""What an answer must say of its plans. The note most likely to change the decision comes first."""

from collections.abc import Iterator, Sequence

from registry.calc.wording import amount
from registry.documents.problems import a_few
from registry.documents.vocabulary import EVIDENCED_METHODS
from registry.phrases import Phrase
from registry.serving.caveats import caveats
from registry.serving.planning.goal import ASSUMED, Goal
from registry.serving.planning.rows import Plan
from registry.serving.planning.wariness import causes_of
from registry.serving.predict import Forecast

_WIDE_MARGIN, _LONG_WAIT_MS = 1.5, 2000


def plan_notes(
    goal: Goal, plans: Sequence[Plan], first: Forecast, may_split: bool
) -> Iterator[str]:
    """`first` is the forecast of the first plan, and `may_split` allows a prefill pool."""
    yield from _of_margins(goal, plans, first)
    yield from _of_slow_runs(goal, first)
    yield from _of_rescaling(plans)
    yield from _of_traffic(first)
    yield from _of_savings(plans, first, may_split)
    yield from _of_ranking(plans)
    yield from caveats(first)
    if not goal.percentile:
        yield Phrase("The limits are on means, which many requests exceed; see {percentile}.")
    yield "No replica is spare for a failure or an upgrade."


def _of_margins(goal: Goal, plans: Sequence[Plan], first: Forecast) -> Iterator[str]:
    plan = plans[0]
    if not goal.has_margin:
        yield "This is the best guess, with no margin: a real run is as likely to miss as not."
    elif not plan["expected_error"]:
        tpot, ttft = (
            doubt.factor(doubt.tail if goal.percentile else doubt.scale, goal.confidence)
            for doubt in ASSUMED.values()
        )
        yield (
            f"The error of {plan['part']}'s terms is unknown, so the margin is an assumed one: "
            f"{tpot:.1f} times the TPOT and {ttft:.1f} times the TTFT."
        )
    if not plan["like"] and (weak := [m for m in plan["methods"] if m not in EVIDENCED_METHODS]):
        yield (
            f"{plan['part']} has {a_few(weak)} terms, which no run on it has tested. "
            "Run the plan's benchmark before you buy."
        )
    if plan["like"]:
        yield f"No run on {plan['part']} was fitted: these are the terms of {plan['like']}."
    waits = goal.cautious(first)[1]
    if not goal.ttft_ms and waits and goal.limited(waits) > _LONG_WAIT_MS:
        wait = amount(goal.limited(waits), "ms")
        yield Phrase("Without {ttft_ms}, the first token may take {wait}.", wait=wait)


def _of_slow_runs(goal: Goal, first: Forecast) -> Iterator[str]:
    if causes := causes_of(first):
        entry = causes[0].entry
        margin = "Its margin includes that" if goal.has_margin else "This best guess ignores that"
        yield (
            f"Your runs on {first.run.hardware} took {entry.value:.2f} times as long as predicted "
            f"({entry.file}), in another layout or load than this plan's. {margin}; run its "
            "benchmark to know."
        )


def _of_rescaling(plans: Sequence[Plan]) -> Iterator[str]:
    others = {plan["part"] for plan in plans if not plan["rescaled"]}
    rescaled = {
        plan["part"] + f" at tp {plan['tp']}" * (plan["part"] in others)
        for plan in plans
        if plan["rescaled"]
    }
    if rescaled and others:
        yield (
            f"The times on {a_few(sorted(rescaled))} are rescaled to your runs, and the others are "
            "not. What those runs showed may hold for the others too, so compare with care."
        )


def _of_traffic(first: Forecast) -> Iterator[str]:
    run = first.run
    if run.input_tokens_stdev is None:
        yield Phrase(
            "Prompts are taken to be of nearly one length, and long ones would need more chips. "
            "Give {input_stdev} and {output_stdev}, or a {workload}."
        )


def _of_savings(plans: Sequence[Plan], first: Forecast, may_split: bool) -> Iterator[str]:
    plan = plans[0]
    if plan["chips"] >= _WIDE_MARGIN * (guess := plan["best_guess"]["chips"]):
        yield Phrase(
            "{margin:,} of the {chips:,} chips are margin for the prediction's error. Before you "
            "buy them, test the best guess: {confidence} 0.5 with {launch} has the commands.",
            margin=plan["chips"] - guess,
            chips=plan["chips"],
        )
    if may_split and not first.run.fabric and first.trial.machine.system.everything.needs_fabric:
        yield Phrase("A prefill pool may need fewer chips; to try one across nodes, give {fabric}.")


def _of_ranking(plans: Sequence[Plan]) -> Iterator[str]:
    if len({plan["part"] for plan in plans}) > 1 and plans[0]["cost_per_hour"] is None:
        yield Phrase(
            "Plans are ranked by chips, and the fewest need not cost least; give {prices}."
        )
    unknown = sorted({plan["part"] for plan in plans if not plan["expected_error"]})
    if unknown and plans[0]["expected_error"]:
        yield f"Plans whose error is unknown come last, whatever they cost: {a_few(unknown)}."

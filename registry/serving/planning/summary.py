"""An answer of `plan` in words, as the command line and the report both give it."""

from collections.abc import Iterator, Sequence
from typing import Any

from registry.calc.answer import Values
from registry.calc.wording import amount, rounded
from registry.documents.problems import counted
from registry.documents.vocabulary import EVIDENCED_METHODS
from registry.phrases import Phrase, parameters_in
from registry.serving.planning.goal import BEST_GUESS

_MOST_SHOWN = 6
MISSES = {"tpot_ms": "TPOT", "ttft_ms": "TTFT", "capacity": "capacity", None: ""}
_VERDICTS = {
    "no": "Cannot meet the limits",
    "unsure": "In time only by the best guess",
    "unknown": Phrase("Unknown, since nothing predicts them ({like} lends terms)"),
    "unpriced": "Not in the price list",
}


def summary_of(answer: Any) -> list[str]:
    """The first plan in a few sentences, or why there is none."""
    return [*_sentences(answer)] if answer.corrected["plans"] else [_why_none(answer.excluded)]


def _sentences(answer: Any) -> Iterator[str]:
    plan, asked = answer.corrected["plans"][0], answer.resolved
    need = f"{_load(asked['rate'] or asked['concurrency'], asked)} need"
    need += "s" if asked["rate"] or asked["concurrency"] == 1 else ""
    cost = plan["cost_per_hour"]
    price = "" if cost is None else f", at {rounded(cost, 4)} {asked['currency']} an hour"
    yield f"{need} {plan['chips']:,} × {plan['part']} ({_in_words(plan)}){price}."
    statistic, times = statistic_of(asked), limited_times(plan["cautious"], asked)
    stay = (
        f"{statistic} TTFT stays under {times['TTFT']} and {statistic} TPOT under {times['TPOT']}"
    )
    chance = f"{asked['confidence'] * 100:g} times in 100".replace("0 times in 100", " times in 10")
    guess = f" The best guess is {counted(plan['best_guess']['chips'], 'chip')}."
    chance = chance if plan["expected_error"] or not has_margin(asked) else "With an assumed margin"
    yield f"{chance}, {stay}.{guess if has_margin(asked) else ''}"
    most = f"{amount(plan['max_requests_per_s'])} requests/s"
    yield f"{_room(plan, asked)}. It saturates at {most}, limited by {plan['limited_by']}."


def _room(plan: Values, asked: Values) -> str:
    miss = MISSES[plan["first_miss"]]
    if plan["headroom_pct"] < 1:
        return f"With a little more load, {miss} gives way" if miss else "It can take no more load"
    more = f"It can take {_load(plan['max_load'], asked)} (+{int(plan['headroom_pct']):,}%)"
    return f"{more} before {miss} gives way" if miss else f"{more} or more"


def left_out(excluded: Sequence[Values]) -> dict[str, list[Values]]:
    """The parts without a plan, under a few words for each verdict."""
    groups: dict[str, list[Values]] = {}
    for row in sorted(excluded, key=lambda row: list(_VERDICTS).index(row["verdict"])):
        words = _VERDICTS[row["verdict"]]
        if "fabric" in parameters_in(row["reason"]):
            words = Phrase("{words} without {fabric}", words=words)
        groups.setdefault(words, []).append(row)
    return groups


def _why_none(excluded: Sequence[Values]) -> str:
    verdicts = {row["verdict"] for row in excluded}
    if verdicts == {"unknown"}:
        return "Whether the limits can be met is unknown: nothing could be predicted."
    if verdicts & {"unknown", "unpriced"}:
        return "There is no plan, but some parts were not tried, and they may meet the limits."
    if "unsure" in verdicts:
        return "No part meets the limits at this confidence."
    return "No part is predicted to meet the limits."


def shortlist(plans: Sequence[Values]) -> list[Values]:
    """The best of each part and kind comes before any runner-up."""
    best = {(p["part"], bool(p["prefill_replicas"])): at for at, p in reversed([*enumerate(plans)])}
    places = sorted(range(len(plans)), key=lambda at: at not in best.values())
    return [plans[at] for at in sorted(places[:_MOST_SHOWN])]


def has_margin(asked: Values) -> bool:
    return bool(asked["confidence"] > BEST_GUESS)


def warnings_of(plan: Values) -> Iterator[str]:
    if not plan["expected_error"]:
        yield "error unknown"
    if plan["like"]:
        yield f"like {plan['like']}"
    yield from (f"{it} terms" for it in plan["methods"] if it not in EVIDENCED_METHODS)
    yield from (f"{key.removesuffix('_ms').upper()} within error" for key in plan["within_error"])
    marks = "extrapolated", "rescaled", "slow_elsewhere"
    yield from (key.replace("_", " ") for key in marks if plan[key])


def _load(load: float, asked: Values) -> str:
    return f"{rounded(load, 4)} requests/s" if asked["rate"] else counted(int(load), "client")


def statistic_of(asked: Values) -> str:
    return f"p{asked['percentile']}" if asked["percentile"] else "mean"


def limited_times(times: Values, asked: Values) -> dict[str, str]:
    suffix = f"_p{asked['percentile']}_ms" if asked["percentile"] else "_ms"
    return {time.upper(): amount(times[time + suffix], "ms") for time in ("tpot", "ttft")}


def _sizes(plan: Values, prefix: str) -> str:
    keys = ("tp", "dp", "ep", "pp")
    return " ".join(f"{k} {n}" for k in keys if (n := plan.get(prefix + k, 1)) > 1) or "tp 1"


def _pool(plan: Values, prefix: str) -> str:
    return f"{plan[f'{prefix}replicas']:,} × {_sizes(plan, prefix)}"


def _in_words(plan: Values) -> str:
    words = f"{counted(plan['replicas'], 'replica')} of {_sizes(plan, '')}"
    if not (prefilling := plan["prefill_replicas"]):
        return words
    return f"{words} to decode, and {prefilling:,} of {_sizes(plan, 'prefill_')} to prefill"


def pools_text(plan: Values) -> str:
    pools = [_pool(plan, prefix) for prefix in ("", "prefill_") if plan[f"{prefix}replicas"]]
    return ", prefill ".join(pools)

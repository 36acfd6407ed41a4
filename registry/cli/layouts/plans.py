"""What `calc plan` prints: a sentence, the caveat that matters most, and a short table."""

from collections.abc import Iterator, Sequence
from typing import Any

from registry.calc import Answer
from registry.calc.answer import Values
from registry.calc.wording import amount, rounded
from registry.cli.render import Output, print_heading, print_line, print_rows
from registry.cli.text import one_line, with_flags
from registry.documents.problems import counted
from registry.documents.vocabulary import EVIDENCED_METHODS
from registry.history.changes import flatten
from registry.phrases import parameters_in
from registry.serving.planning.goal import BEST_GUESS
from registry.serving.planning.rows import Plan

_MOST_SHOWN, _MOST_REASONS = 6, 3
_MISSES = {"tpot_ms": "TPOT", "ttft_ms": "TTFT", "capacity": "capacity", None: ""}
_VERDICTS = {
    "no": "Cannot meet the limits",
    "unsure": "In time only by the best guess",
    "unknown": "Unknown, since nothing predicts them (--like lends terms)",
    "unpriced": "Not in the price list",
}


def print_plans(answer: Any, output: Output) -> None:
    plans, is_detailed = answer.corrected["plans"], answer.request.get("details")
    for line in _sentences(answer) if plans else [_why_none(answer.excluded)]:
        print_line(line, output)
    if plans and not is_detailed:
        print_line(f"Note: {with_flags(answer.notes[0])}", output)
    if path := answer.resolved.get("saved_to"):
        print_line(
            f"Saved the question as {path}. Next: registry ingest {answer.request['into']}", output
        )
    if plans and answer.request.get("launch"):
        _print_launch(plans[0]["launch"], output)
        return
    shown = plans if is_detailed else _shortlist(plans)
    if shown:
        rows = [_row(plan, answer.resolved) for plan in shown]
        columns = [name for name in rows[0] if any(row[name] != "" for row in rows)]
        print()
        print_rows(columns, ([row[name] for name in columns] for row in rows), output)
    print()
    if shown and _has_margin(answer.resolved):
        print_line("In brackets is the best guess, with no margin.", output)
    _print_left_out(answer.excluded, is_detailed or not plans, output)
    if plans and not is_detailed:
        hidden = [counted(len(plans) - len(shown), "more plan")] * (len(shown) < len(plans))
        more = " and ".join([*hidden, counted(len(answer.notes) - 1, "more note")])
        print_line(f"--launch prints the first plan's commands. --details has {more}.", output)


def _sentences(answer: Any) -> Iterator[str]:
    plan, asked = answer.corrected["plans"][0], answer.resolved
    need = f"{_load(asked['rate'] or asked['concurrency'], asked)} need"
    need += "s" if asked["rate"] or asked["concurrency"] == 1 else ""
    cost = plan["cost_per_hour"]
    price = "" if cost is None else f", at {rounded(cost, 4)} {asked['currency']} an hour"
    yield f"{need} {plan['chips']:,} × {plan['part']} ({_in_words(plan)}){price}."
    statistic, times = _statistic(asked), _limited(plan["cautious"], asked)
    stay = (
        f"{statistic} TTFT stays under {times['TTFT']} and {statistic} TPOT under {times['TPOT']}"
    )
    chance = f"{asked['confidence'] * 100:g} times in 100".replace("0 times in 100", " times in 10")
    guess = f" The best guess is {counted(plan['best_guess']['chips'], 'chip')}."
    chance = (
        chance if plan["expected_error"] or not _has_margin(asked) else "With an assumed margin"
    )
    yield f"{chance}, {stay}.{guess if _has_margin(asked) else ''}"
    most = f"{amount(plan['max_requests_per_s'])} requests/s"
    yield f"{_room(plan, asked)}. It saturates at {most}, limited by {plan['limited_by']}."


def _room(plan: Values, asked: Values) -> str:
    miss = _MISSES[plan["first_miss"]]
    if plan["headroom_pct"] < 1:
        return f"With a little more load, {miss} gives way" if miss else "It can take no more load"
    more = f"It can take {_load(plan['max_load'], asked)} (+{int(plan['headroom_pct']):,}%)"
    return f"{more} before {miss} gives way" if miss else f"{more} or more"


def _why_none(excluded: Sequence[Values]) -> str:
    verdicts = {row["verdict"] for row in excluded}
    if verdicts == {"unknown"}:
        return "Whether the limits can be met is unknown: nothing could be predicted."
    if verdicts & {"unknown", "unpriced"}:
        return "There is no plan, but some parts were not tried, and they may meet the limits."
    if "unsure" in verdicts:
        return "No part meets the limits at this confidence."
    return "No part is predicted to meet the limits."


def _shortlist(plans: Sequence[Values]) -> list[Values]:
    """The best of each part and kind comes before any runner-up."""
    best = {(p["part"], bool(p["prefill_replicas"])): at for at, p in reversed([*enumerate(plans)])}
    places = sorted(range(len(plans)), key=lambda at: at not in best.values())
    return [plans[at] for at in sorted(places[:_MOST_SHOWN])]


def _row(plan: Values, asked: Values) -> Values:
    def both(figure: str, guess: str) -> str:
        return (f"{figure} ({guess})" if _has_margin(asked) else figure).replace(" ms", "")

    cautious, guess = _limited(plan["cautious"], asked), _limited(plan, asked)
    cost = plan["cost_per_hour"]
    pools = [_pool(plan, prefix) for prefix in ("", "prefill_") if plan[f"{prefix}replicas"]]
    return {
        "part": plan["part"],
        "chips": both(amount(plan["chips"]), amount(plan["best_guess"]["chips"])),
        f"{asked['currency']}/hour": "" if cost is None else rounded(cost, 4),
        "replicas": ", prefill ".join(pools),
        **{f"{name} ms": both(time, guess[name]) for name, time in cautious.items()},
        "room": f"+{int(plan['headroom_pct']):,}% {_MISSES[plan['first_miss']]}",
        "beware": ", ".join(_warnings(plan)),
    }


def _has_margin(asked: Values) -> bool:
    return bool(asked["confidence"] > BEST_GUESS)


def _warnings(plan: Values) -> Iterator[str]:
    if not plan["expected_error"]:
        yield "error unknown"
    if plan["like"]:
        yield f"like {plan['like']}"
    yield from (f"{it} terms" for it in plan["methods"] if it not in EVIDENCED_METHODS)
    yield from (f"{key.removesuffix('_ms').upper()} within error" for key in plan["within_error"])
    yield from (key for key in ("extrapolated", "rescaled") if plan[key])


def _print_left_out(excluded: Sequence[Values], in_full: bool, output: Output) -> None:
    if in_full or len(excluded) <= _MOST_REASONS:
        for row in excluded:
            verdict = "is unknown" if row["verdict"] == "unknown" else "is left out"
            print_line(f"{row['part']} {verdict}: {with_flags(row['reason'])}.", output)
        return
    groups: dict[str, list[str]] = {}
    for row in sorted(excluded, key=lambda row: list(_VERDICTS).index(row["verdict"])):
        unless = " without --fabric" * ("fabric" in parameters_in(row["reason"]))
        groups.setdefault(_VERDICTS[row["verdict"]] + unless, []).append(row["part"])
    for words, parts in groups.items():
        print_line(f"{words}: {', '.join(parts)}.", output)


def _print_launch(launch: Values, output: Output) -> None:
    for name, command in launch.items():
        if command and name != "notes":
            print_heading(name.replace("_", " "), output)
            print(("    " if output is Output.markdown else "") + one_line(command))
    print()
    for note in launch["notes"]:
        print_line(note, output)


def _load(load: float, asked: Values) -> str:
    return f"{rounded(load, 4)} requests/s" if asked["rate"] else counted(int(load), "client")


def _statistic(asked: Values) -> str:
    return f"p{asked['percentile']}" if asked["percentile"] else "mean"


def _limited(times: Values, asked: Values) -> dict[str, str]:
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


def plan_rows(answer: Answer) -> tuple[list[str], Iterator[list[Any]]]:
    """For CSV. A bound is no plan, so it has no row."""
    rows = [{"basis": "predicted"} | flatten(plan) for plan in (answer.corrected or {})["plans"]]
    columns = list(dict.fromkeys(key for row in rows for key in row))
    columns = columns or ["basis", *Plan.__annotations__]
    return columns, ([_cell(row.get(key)) for key in columns] for row in rows)


def _cell(value: Any) -> Any:
    return " ".join(value) if isinstance(value, list) else value

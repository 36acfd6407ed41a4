"""A saved plan's or scenario's move as one sentence: "chat: 30 → 20 × h100, because of …"."""

from collections.abc import Iterator, Sequence

from registry.calc.answer import Values
from registry.calc.wording import amount
from registry.cli.text import with_flags
from registry.history.changes import Change, differences
from registry.impact.weighing import AT_THE_DEFAULT

_MOST_CAUSES, _MOST_OTHER_PARTS = 3, 2
_FIGURES = {"tpot_ms": ("TPOT", "ms"), "ttft_ms": ("TTFT", "ms")}
_FIGURES |= {"max_requests_per_s": ("most requests/s", "")}
_FITS = {True: "fits", False: "does not fit", None: "not known to fit"}
_NO_FIGURE = ("was ", "no longer ", "now ", "refused: ")
"""How the causes begin that do not follow "because of"."""


def saved_line(row: Change) -> str:
    is_plan = row.name.startswith("plan ")
    name = row.name.removeprefix("plan --saved ").removeprefix("scenario ")
    if row.before and row.after:
        moves = (_plan_moves if is_plan else _scenario_moves)(row.before, row.after)
        what = ", ".join(moves) or _first_difference(row.before, row.after)
    else:
        state = plan_text if is_plan else _scenario_text
        what = " → ".join(state(side) if side else "no answer" for side in (row.before, row.after))
    causes = [why for why in row.because if not why.startswith(AT_THE_DEFAULT)]
    if not (row.before and row.after):
        return f"{name}: {what}; {causes_text(causes)}."
    inputs = [why for why in causes if not why.startswith(_NO_FIGURE)]
    because = f", because of {causes_text(inputs)}" if inputs else ""
    return "; ".join([f"{name}: {what}{because}", *(c for c in causes if c not in inputs)]) + "."


def causes_text(causes: Sequence[str], most: int = _MOST_CAUSES) -> str:
    shown = [*map(with_flags, causes if len(causes) <= most + 1 else causes[:most])]
    more = [f"and {len(causes) - len(shown)} more"] if len(shown) < len(causes) else []
    return "; ".join([*shown, *more])


def plan_text(plan: Values) -> str:
    if plan["chips"]:
        return f"{plan['chips']:,} × {plan['part']}"
    return "unknown" if set(plan["verdicts"].values()) <= {"unknown"} else "no plan"


def _plan_moves(was: Values, now: Values) -> Iterator[str]:
    if was["part"] != now["part"] or not now["chips"]:
        yield f"{plan_text(was)} → {plan_text(now)}"
    elif was["chips"] != now["chips"]:
        yield f"{was['chips']:,} → {plan_text(now)}"
    else:
        yield f"still {plan_text(now)}"
    if not (was["chips"] and now["chips"]):
        return
    if _layout(was) != _layout(now) and (was["part"], was["chips"]) == (now["part"], now["chips"]):
        yield f"{_layout(was)} → {_layout(now)}"
    if was["cost_per_hour"] and now["cost_per_hour"]:
        yield from (f"{it} {now['currency']} an hour" for it in _moved(was, now, "cost_per_hour"))
    if (was["part"], was["chips"]) == (now["part"], now["chips"]):
        yield from (f"headroom {move}%" for move in _moved(was, now, "headroom_pct"))
        yield from _times(was, now, "tpot_ms", "ttft_ms")
        old, new = was["alternatives"], now["alternatives"]
        resized = [part for part in old | new if old.get(part) != new.get(part)]
        for part in sorted(resized, key=lambda it: new.get(it) or old[it])[:_MOST_OTHER_PARTS]:
            yield f"on {part} {old.get(part, 'no plan')} → {new.get(part, 'no plan')}"


def _layout(plan: Values) -> str:
    sizes = (f"{size} {plan[size]}" for size in ("dp", "ep", "pp") if plan[size] > 1)
    pool = [f"and {plan['prefill_replicas']} to prefill"] if plan["prefill_replicas"] else []
    return " ".join([f"tp {plan['tp']}", *sizes, *pool])


def _scenario_moves(was: Values, now: Values) -> Iterator[str]:
    if was["fits"] != now["fits"]:
        yield f"{_FITS[was['fits']]} → {_FITS[now['fits']]}"
    if now.get("overloaded") and not was.get("overloaded"):
        yield "now overloaded"
    is_bound = "overloaded" not in was | now
    yield from (f"the bound's {move}" if is_bound else move for move in _times(was, now, *_FIGURES))
    errors = (side.get("expected_error") for side in (was, now))
    old, new = (f"{it['tpot_median_pct']:.0f}%" if it else "unknown" for it in errors)
    if old != new:
        yield f"expected error of TPOT {old} → {new}"


def _scenario_text(answer: Values) -> str:
    tpot = answer["tpot_ms"] if "overloaded" in answer else None
    return _FITS[answer["fits"]] + (f" with TPOT {amount(tpot, 'ms')}" if tpot else "")


def _times(was: Values, now: Values, *keys: str) -> Iterator[str]:
    for key in keys:
        label, unit = _FIGURES[key]
        yield from (f"{label} {move}" for move in _moved(was, now, key, unit))


def _moved(was: Values, now: Values, key: str, unit: str = "") -> Iterator[str]:
    """Nothing if the two look the same."""
    old, new = ("none" if it.get(key) is None else amount(it[key], unit) for it in (was, now))
    if old != new:
        yield f"{old} → {new}"


def _first_difference(was: Values, now: Values) -> str:
    moves = differences(was, now)
    for moved in moves:
        if isinstance(moved.before, float) and isinstance(moved.after, float):
            if (old := amount(moved.before)) != (new := amount(moved.after)):
                return f"{moved.key} {old} → {new}"
        else:
            return f"{moved.key} {moved.before or 'none'} → {moved.after or 'none'}"
    return "its figures move by less than 1%"

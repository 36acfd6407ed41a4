"""What `calc serve` and `calc scenario` add to their table."""

from typing import Any

from registry.calc import Answer
from registry.calc.answer import Values
from registry.calc.wording import amount, rounded
from registry.cli.render import Output, print_line, print_rows

_PARTS = {
    "weights": "reading weights",
    "cache": "reading the cache",
    "compute": "arithmetic beyond that",
    "links": "collectives",
    "overheads": "kernels and the host",
    "drafts": "drafting",
    "prefill": "others' prefills",
}
_STATISTICS = {"mean": "", "p50": "_p50", "p90": "_p90", "p99": "_p99"}


def is_prediction(answer: Answer) -> bool:
    return "tpot_parts_ms" in (answer.corrected or {})


def print_prediction(answer: Any, output: Output) -> None:
    if not is_prediction(answer):
        return
    served, chance = answer.corrected, f"{answer.resolved['confidence'] * 100:g}%"
    sides = {"predicted": served, f"cautious ({chance})": served["cautious"]}
    rows = [
        [f"{time.upper()}, {name}", *(amount(ms, "ms") for ms in times)]
        for time in ("tpot", "ttft")
        for name, side in sides.items()
        if all(times := [side[f"{time}{suffix}_ms"] for suffix in _STATISTICS.values()])
    ]
    print()
    print_rows(["", *_STATISTICS], rows, output)
    print()
    if answer.expected_error:
        print_line(_error_text(answer.expected_error, served), output)
        if served["ttft_ms"] and not served["cautious"]["ttft_ms"]:
            print_line(
                "At this confidence the load may be an overload, so no TTFT is safe.", output
            )
    else:
        print_line("The error to expect is unknown, for the reason in the notes.", output)
    print_line(f"The rate is limited by {served['limited_by']}.", output)
    total, parts = served["tpot_ms"], served["tpot_parts_ms"]
    shares = (
        [_PARTS[key], amount(ms, "ms"), f"{ms / total:.0%}"] for key, ms in parts.items() if ms
    )
    print()
    print_rows(["TPOT goes to", "predicted", "share"], shares, output)


def _error_text(error: Values, served: Values) -> str:
    """Of the times that the answer has."""
    times = [time for time in ("tpot", "ttft") if served[f"{time}_ms"]]
    usual = (f"{_off_by(error[f'{time}_median_pct'])} in {time.upper()}" for time in times)
    rare = (_off_by(error[f"{time}_p90_pct"]) for time in times)
    return (
        f"Expect an error of {' and '.join(usual)}. "
        f"One run in ten is off by over {' and '.join(rare)}."
    )


def _off_by(pct: float) -> str:
    return f"{pct:.0f}%" if pct < 100 else f"a factor of {rounded(1 + pct / 100, 2)}"

"""What `calc serve` and `calc scenario` add to their table."""

from typing import Any

from registry.calc import Answer
from registry.calc.answer import Values
from registry.calc.wording import amount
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
        print_line(error_text(answer.expected_error), output)
        if served["ttft_ms"] and not served["cautious"]["ttft_ms"]:
            print_line("Within that error the load is an overload, so no TTFT is safe.", output)
    print_line(f"The rate is limited by {served['limited_by']}.", output)
    total, parts = served["tpot_ms"], served["tpot_parts_ms"]
    shares = (
        [_PARTS[key], amount(ms, "ms"), f"{ms / total:.0%}"] for key, ms in parts.items() if ms
    )
    print()
    print_rows(["TPOT goes to", "predicted", "share"], shares, output)


def error_text(error: Values) -> str:
    return (
        "Expect an error of {tpot_median_pct:.0f}% in TPOT and {ttft_median_pct:.0f}% in TTFT. "
        "One run in ten is off by over {tpot_p90_pct:.0f}% and {ttft_p90_pct:.0f}%."
    ).format_map(error)

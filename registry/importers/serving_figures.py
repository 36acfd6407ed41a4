"""What every serving client's reader does with times, loads and shared prefixes."""

from collections.abc import Iterable, Mapping
from typing import Any

from registry.documents.kinds.measurement_rows import PERCENTILES
from registry.importers.json_values import number_at
from registry.importers.source import InputFile
from registry.phrases import Phrase, parameter

Figures = dict[str, object]
"""Values by our column's name. None is for what a file does not state."""
Spread = dict[str, float]
"""One quantity over a run's requests, by statistic: mean, std, p50, p99 and so on."""

POISSON, EVEN = 1, 1000
"""The burstiness of exponential gaps, and of equal ones."""
NOT_STREAMED = "its output was not streamed, so its first token cannot be told from its last"

_STATISTICS = {"avg": "mean", "median": "p50", "std_dev": "std", "p999": "p99.9"}


def spread(statistics: Any, factor: float = 1) -> Spread:
    """The numbers of a JSON object, times `factor`, under our names for the statistics."""
    names: Iterable[str] = statistics if isinstance(statistics, Mapping) else ()
    numbers = ((_STATISTICS.get(name, name), number_at(statistics, name)) for name in names)
    return {name: tidy(number * factor) for name, number in numbers if number is not None}


def tidy(number: float) -> float:
    """Without the noise that arithmetic leaves in the last digits."""
    return float(f"{number:.12g}")


def times(ttft_ms: Spread, tpot_ms: Spread, line: int, source: InputFile) -> Figures:
    """The means, or the statistic that the user asks for; and the percentiles."""
    statistic = source.given.get("statistic", "mean")
    chosen = _STATISTICS.get(statistic, statistic)
    if "statistic" in source.given and chosen not in ttft_ms | tpot_ms:
        held = ", ".join(name for name in ttft_ms | tpot_ms if name[:1] == "p" or name == "mean")
        hint = Phrase("choose with {statistic} among {held}", held=held[:200])
        source.refuse(line, f"the run has no {statistic} of its times", hint)
    figures: Figures = {}
    for name, stated in (("ttft", ttft_ms), ("tpot", tpot_ms)):
        if stated.get("mean", 0) < 0:
            source.note(f"a run's mean {name.upper()} is below 0, and was left empty")
            continue
        # An output of one token has a TPOT of 0.
        figures[f"{name}_ms"] = stated.get(chosen) or None
        figures |= {f"{name}_p{n}_ms": stated.get(f"p{n}") or None for n in PERCENTILES}
    return figures | {"statistic": statistic if chosen in ttft_ms | tpot_ms else None}


def lengths(prompts: Spread, outputs: Spread) -> Figures:
    """The means and standard deviations of a run's tokens."""
    return {
        "input_tokens": prompts.get("mean"),
        "input_tokens_stdev": round(prompts["std"], 6) if "std" in prompts else None,
        "output_tokens": outputs.get("mean"),
        "output_tokens_stdev": round(outputs["std"], 6) if "std" in outputs else None,
    }


def unless_given(source: InputFile, **estimates: object) -> Figures:
    """Those of a reader's estimates that the user has not replaced."""
    return {name: value for name, value in estimates.items() if name not in source.given}


def prefix_hits(tokens: float, prefixes: float, requests: float, source: InputFile) -> Figures:
    """The cached tokens of prompts that each start with one of a few prefixes."""
    if not tokens or "cached_tokens" in source.given:
        return {}
    source.note(
        Phrase(
            "the prompts share prefixes of {n:g} tokens, which were taken as cached; "
            "if the server's prefix cache was off, pass {cached_tokens} 0",
            n=tokens,
        )
    )
    # The first use of each further prefix is a miss.
    missed = min(1.0, (prefixes - 1) / requests) if requests and prefixes > 1 else 0
    return {"cached_tokens": tidy(tokens * (1 - missed))}


def needs(what: str, column: str) -> str:
    """Why a run is left out that uses something which its file does not measure."""
    return Phrase(
        "it uses {what}, and would pass for a plain run; state that with {it}",
        what=what,
        it=parameter(column),
    )


def unstatable(what: str) -> str:
    """Why a run is left out that uses something which no column holds."""
    return f"it uses {what}, which no column can state"

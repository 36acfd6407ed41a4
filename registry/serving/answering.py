"""One run's answer: the bound, the prediction, and what is written on the worksheet."""

from dataclasses import dataclass, replace
from typing import Any

from registry.calc.answer import Answer, Values, Worksheet
from registry.calc.inputs.loads import note_split
from registry.calc.question import Sides
from registry.calc.wording import Alarm, amount, dtype_text
from registry.errors import RefusedError
from registry.phrases import Phrase
from registry.serving.caveats import assumed_settings, caveats, extrapolated
from registry.serving.error import DEFAULT_CONFIDENCE, ExpectedError
from registry.serving.predict import Forecaster
from registry.serving.run import Run
from registry.serving.served import Served, bounded, predicted
from registry.serving.system import System


@dataclass(frozen=True)
class ServeAnswer(Answer):
    """`result` is the datasheet's bound, and `corrected` is the prediction."""

    expected_error: ExpectedError | None = None
    """That of the prediction, from runs that its coefficients were not fitted on."""


def answer_run(
    forecaster: Forecaster, run: Run, confidence: float | None, sheet: Worksheet
) -> Sides[Served]:
    """A run with no prediction gets the bound alone, and a first note that says why."""
    bound, confidence = forecaster.bound(run, sheet), confidence or DEFAULT_CONFIDENCE
    sheet.record(**described(bound.system, run), confidence=confidence)
    note_split(replace(bound.system.pool.load, context=round(run.context)), run.layout, sheet)
    own = Worksheet()
    try:
        forecast = forecaster.forecast(run, own)
    except RefusedError as lack:
        why = Alarm(
            "This is the bound alone, which engines miss widely: {lack}.", lack=lack.message
        )
        sheet.notes.insert(0, why)
        sheet.missing_terms += own.missing_terms
        sheet.unused_coefficients += own.unused_coefficients
        sheet.note(*own.notes)
        return Sides(bounded(bound), None, {"expected_error": None})
    sheet.absorb(own)
    sheet.notes[:0] = caveats(forecast)
    if forecaster.like and not forecast.fitted.lender:
        sheet.note(
            Phrase(
                "{part} has terms of its own, so {like} lends none.",
                part=bound.system.host.part.name,
            )
        )
    sheet.extrapolated += extrapolated(forecast)
    sheet.record(assumed=list(assumed_settings(forecast)), like=forecast.fitted.lender)
    error = {"expected_error": forecast.expected_error}
    return Sides(bounded(bound), predicted(forecast, confidence), error)


def described(system: System, run: Run) -> dict[str, Any]:
    """The run with its defaults filled in, for `resolved`."""
    known = "model", "hardware", "dtype", "quantization", "kv_dtype", "gpus_per_node"
    values = {name: value for name, value in vars(run).items() if name not in known}
    values |= {"input_limits": list(run.input_limits), "output_limits": list(run.output_limits)}
    if layout := run.prefill_layout:
        values |= {f"prefill_{name}": size for name, size in vars(layout).items()}
    return values | {
        "part": system.host.part.name,
        "engine": run.engine_name,
        "chips": run.chips,
        "nodes": system.pool.stages.nodes,
        "chunked_prefill": system.chunks_prefill,
        **system.settings(system.pool)._asdict(),
    }


def run_title(resolved: Values) -> str:
    """A heading, from what `answer_run` resolved."""
    sizes = ", ".join(f"{n} {resolved[n]}" for n in ("tp", "dp", "ep", "pp") if resolved[n] > 1)
    layout = sizes if resolved["chips"] != resolved["tp"] or resolved["ep"] > 1 else ""
    if resolved["replicas"] > 1:
        layout = f"{resolved['replicas']:,} replicas of {sizes or 'tp 1'}"
    if prefilling := resolved["prefill_replicas"]:
        layout = f"{layout or 'tp 1'}, and {prefilling:,} to prefill"
    loads = [f"{amount(rate)} requests/s" for rate in [resolved["request_rate"]] if rate]
    loads += (f"{clients:,} clients" for clients in [resolved["concurrency"]] if clients)
    where = "{model} on {chips:,} × {part}".format_map(resolved) + (layout and f" ({layout})")
    lengths = "{input_tokens:,.0f} tokens in and {output_tokens:,.0f} out".format_map(resolved)
    return f"{where}, {dtype_text(resolved)}, {resolved['engine']}, {', '.join(loads)}, {lengths}"

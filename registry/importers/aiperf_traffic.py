"""What aiperf or genai-perf was told to send, from each layout that `input_config` has had."""

from dataclasses import dataclass
from typing import Any

from registry.importers.json_values import at, number_at
from registry.importers.serving_figures import EVEN, POISSON


@dataclass(frozen=True)
class AiperfTraffic:
    tool: str = "aiperf or genai-perf"
    model: str | None = None
    concurrency: float | None = None
    request_rate: float | None = None
    burstiness: float | None = None
    prefix_tokens: float = 0
    prefixes: float = 1
    has_history: bool = False
    """Whether prompts repeat earlier text, by an amount that the settings do not give."""
    unstatable: str = ""
    """What it uses that no column can state."""


def traffic_of(config: Any) -> AiperfTraffic:
    if not config:
        return AiperfTraffic()
    if at(config, "phases"):
        return _of_phases(config)
    if at(config, "endpoint", "model_names") or at(config, "loadgen"):
        return _of_loadgen(config)
    return _of_genai_perf(config)


def _of_phases(config: Any) -> AiperfTraffic:
    phases = [
        phase
        for phase in _listed(at(config, "phases"))
        if not at(phase, "exclude_from_results")
        and (at(phase, "kind") or at(phase, "name")) != "warmup"
    ]
    phase = phases[0] if phases else None
    dataset = next(iter(_listed(at(config, "datasets"))), None)
    models = [at(item, "name") for item in _listed(at(config, "models", "items"))]
    pool = at(dataset, "prefix_prompts")
    uses = {
        "several phases of load": len(phases) > 1,
        "a trace's arrival times": at(phase, "type") == "fixed_schedule"
        or at(phase, "timing_mode") == "agentic_replay",
        "a changing load": any(
            at(phase, key) for key in ("rate_ramp", "rate_series", "adaptive_scale")
        ),
        "a cap on prefills": at(phase, "prefill_concurrency"),
    }
    return AiperfTraffic(
        "aiperf",
        next(iter(models), None),
        number_at(phase, "concurrency"),
        number_at(phase, "rate"),
        _burstiness(at(phase, "type"), number_at(phase, "smoothness")),
        number_at(pool, "length") or number_at(pool, "shared_system_length") or 0,
        number_at(pool, "pool_size") or 1,
        _has_turns(at(dataset, "turns")) or _is_trace(at(dataset, "format")),
        _first_used(uses, models),
    )


def _of_loadgen(config: Any) -> AiperfTraffic:
    load, data = at(config, "loadgen"), at(config, "input")
    models, pool = (
        _listed(at(config, "endpoint", "model_names")),
        at(data, "prompt", "prefix_prompt"),
    )
    pattern = at(load, "arrival_pattern") or at(load, "request_rate_mode")
    uses = {
        "a trace's arrival times": at(data, "fixed_schedule"),
        "a changing load": at(load, "request_rate_ramp_duration"),
        "a cap on prefills": at(load, "prefill_concurrency"),
        "users who each send at a rate": at(load, "user_centric_rate"),
        "images": number_at(data, "image", "width", "mean"),
    }
    rate = number_at(load, "request_rate")
    return AiperfTraffic(
        "aiperf",
        next(iter(models), None),
        number_at(load, "concurrency"),
        rate,
        _burstiness(pattern, number_at(load, "arrival_smoothness")),
        number_at(pool, "length") or number_at(pool, "shared_system_prompt_length") or 0,
        number_at(pool, "pool_size") or 1,
        _has_turns(at(data, "conversation", "turn")) or _is_trace(at(data, "custom_dataset_type")),
        _first_used(uses, models),
    )


def _of_genai_perf(config: Any) -> AiperfTraffic:
    """Its early files have all the options at the top. Its arrivals are evenly spaced."""
    load, data = at(config, "perf_analyzer", "stimulus") or config, at(config, "input")
    if at(config, "subcommand") == "analyze":  # The file has the default load, and not the sweep's.
        load = None
    models = _listed(at(config, "model_names") or at(config, "model"))
    pool = at(data, "prefix_prompt")
    prefixes = number_at(pool, "num") or number_at(config, "num_prefix_prompts") or 0
    tokens = number_at(pool, "length") or number_at(config, "prefix_prompt_length") or 0
    uses = {
        "a trace's arrival times": isinstance(load, dict) and "fixed_schedule" in load,
        "sessions": at(load, "session_concurrency"),
    }
    return AiperfTraffic(
        "genai-perf",
        next(iter(models), None),
        number_at(load, "concurrency"),
        number_at(load, "request_rate"),
        EVEN,
        tokens if prefixes else 0,
        prefixes,
        unstatable=_first_used(uses, models),
    )


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value] if value else []


def _burstiness(pattern: Any, smoothness: float | None) -> float:
    """Smoothness is the shape of the gamma gaps, as burstiness is."""
    return EVEN if pattern == "constant" else smoothness or POISSON


def _has_turns(turns: Any) -> bool:
    return (number_at(turns, "mean") or number_at(turns, "value") or number_at(turns) or 1) > 1


def _is_trace(format: Any) -> bool:
    return "trace" in str(format) or format == "multi_turn"


def _first_used(uses: dict[str, Any], models: list[Any]) -> str:
    return "several models" if len(models) > 1 else next(filter(uses.get, uses), "")

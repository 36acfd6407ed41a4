"""The engine's settings that a plan counts on. Its defaults change, so a plan states them all."""

from dataclasses import replace
from typing import TypedDict

from registry.serving.machine import Machine
from registry.serving.run import Run
from registry.serving.system import System

_SPARE_TOKENS = 64
"""For a chat template and special tokens."""


class PlanSettings(TypedDict):
    """The limits are those of each copy of the attention, in every pool."""

    engine: str
    max_num_seqs: int
    max_num_batched_tokens: int
    memory_fraction: float
    max_model_len: int
    chunked_prefill: bool
    kv_dtype: str
    prefix_caching: bool
    offload: str | None
    draft_tokens: int | None
    accepted_tokens: float | None
    fabric: str | None


def with_settings(run: Run, system: System) -> Run:
    """vLLM does not start if it is told to run more requests than a step has tokens."""
    limits = system.settings(system.pool)
    if not (run.max_num_seqs or system.engine.prefills_first):
        limits = limits._replace(
            max_num_seqs=min(limits.max_num_seqs, limits.max_num_batched_tokens)
        )
    return replace(run, **limits._asdict())


def weights_of(run: Run) -> str | None:
    """The weights' format, if it is not the checkpoint's own."""
    return run.quantization or run.dtype


def settings_of(run: Run, machine: Machine, kv_dtype: str, accepted: float) -> PlanSettings:
    system = machine.system
    limits = system.settings(system.pool)
    return PlanSettings(
        engine=run.engine_name,
        max_num_seqs=limits.max_num_seqs,
        max_num_batched_tokens=limits.max_num_batched_tokens,
        memory_fraction=limits.memory_fraction,
        max_model_len=_max_model_len(run, machine),
        # The replay splits a prompt that no step holds, where the engine would reject it.
        chunked_prefill=system.chunks_prefill
        or run.longest_prompt + _SPARE_TOKENS > limits.max_num_batched_tokens,
        kv_dtype=kv_dtype,
        prefix_caching=bool(run.cached_tokens),
        offload=run.offload,
        draft_tokens=run.draft_tokens or None,
        accepted_tokens=accepted if run.draft_tokens else None,
        fabric=run.fabric,
    )


def _max_model_len(run: Run, machine: Machine) -> int:
    """A round length above the longest request. An engine does not start unless one fits."""
    longest = run.longest_tokens
    spared = longest + _SPARE_TOKENS
    context = machine.system.pool.load.model.max_context or 2 * spared
    lengths = (min(length, context) for length in (1 << (spared - 1).bit_length(), spared))
    return next(filter(machine.holds, lengths), longest)

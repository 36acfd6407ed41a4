"""What a result of vLLM's or SGLang's client shows of a run that is no plain one."""

import re
from collections.abc import Iterator
from typing import Any

from registry.importers.json_values import at, number_at
from registry.importers.server_settings import Feature, is_on

Result = dict[str, Any]

_TRACES = re.compile("mooncake|trace")
_SHARED_PREFIXES = re.compile("shared.prefix|prefix.repetition")


def requests_sent(result: Result) -> float | None:
    """SGLang has no num_prompts, but with --output-details it lists every request."""
    listed = result.get("input_lens")
    return number_at(result, "num_prompts") or (len(listed) if isinstance(listed, list) else None)


def why_it_failed(result: Result) -> str:
    completed, sent = number_at(result, "completed"), requests_sent(result)
    if completed is not None and sent and completed < sent:
        return f"failed: it completed {completed:,.0f} of {sent:,.0f} requests"
    if failed := number_at(result, "failed") or number_at(result, "errors"):
        return f"failed: {failed:,.0f} of its requests gave an error"
    for key in ("completed", "total_output_tokens", "mean_ttft_ms"):
        if number_at(result, key) == 0:
            return f"failed: its {key} is 0"
    if number_at(result, "total_input_tokens") == 0:
        return "counts no prompt tokens, as a run of many turns does"
    outputs = number_at(result, "total_output_tokens") or 0
    if number_at(result, "mean_itl_ms") == 0 and completed and outputs > completed:
        return "was not streamed, so its first token cannot be told from its last"
    return ""


def features_of_traffic(result: Result) -> Iterator[Feature]:
    def has(*keys: str) -> bool:
        return any(is_on(result.get(key)) for key in keys)

    dataset = str(result.get("dataset_name"))
    if has("ramp_up_strategy", "rps_change_events"):
        yield Feature("a rising request rate")
    if result.get("request_rate") == "trace" or has("self_timed") or _TRACES.search(dataset):
        yield Feature("a trace's arrival times")
    if has("total_input_vision_tokens", "rtfx") or dataset in ("random-mm", "image", "mmmu"):
        yield Feature("images or audio")
    if has("use_beam_search") or (number_at(result, "best_of") or 1) > 1:
        yield Feature("several outputs for each prompt")
    if has("accept_length", "spec_decode_num_drafts", "spec_decode_acceptance_length"):
        yield Feature("speculative decoding", "draft_tokens")
    if has("random_prefix_len") or _SHARED_PREFIXES.search(dataset):
        yield Feature("shared prefixes", "cached_tokens")
    if any(is_on(at(result, "cache_report", f"{t}_cached_tokens")) for t in ("host", "storage")):
        yield Feature("a prefix cache outside the chips' memory", "offload")


def why_answers_look_cut(result: Result) -> str:
    """SGLang can count the length that it asked for. Healthy runs retokenize up to 13% short."""
    counted = number_at(result, "total_output_tokens")
    seen = number_at(result, "total_output_tokens_retokenized")
    if not counted or seen is None:
        return ""
    has_a_chunk_for_each = (_tokens_in_a_chunk(result) or 2) < 1.15
    if seen / counted >= (0.5 if has_a_chunk_for_each else 0.8):
        return ""
    return (
        f"counts {counted:,.0f} output tokens where its text has {seen:,.0f}, so it stopped early"
    )


def why_it_looks_speculative(result: Result, output_tokens: float | None) -> str:
    """A stream interval also puts several tokens in a chunk, but a whole number of them."""
    tokens = _tokens_in_a_chunk(result)
    if not tokens or not output_tokens or not 1.4 < tokens < 6:
        return ""
    # An answer's last chunk is not full.
    if any(0.97 * n * output_tokens / (output_tokens + n) < tokens < 1.03 * n for n in range(2, 8)):
        return ""
    return f"streamed {tokens:.1f} tokens at a time, as speculative decoding does"


def why_the_load_looks_lower(result: Result, clients: float, is_capped: bool) -> str:
    """For a run at an unlimited rate, which should keep all its clients busy at the start."""
    peak, mean = number_at(result, "max_concurrent_requests"), mean_in_flight(result)
    if peak and peak < clients / 2:
        seen = f"at most {peak:,.0f}"
    elif not is_capped and not peak and mean and mean < clients / 20:
        seen = f"about {mean:,.1f}"
    else:
        return ""
    return f"had {seen} of {clients:,.0f} requests in flight, as when a trace sets their times"


def mean_in_flight(result: Result) -> float | None:
    """By Little's law."""
    keys = ("completed", "duration", "total_output_tokens", "mean_ttft_ms", "mean_tpot_ms")
    completed, seconds, outputs, ttft_ms, tpot_ms = (number_at(result, key) for key in keys)
    if not (completed and seconds and outputs and ttft_ms and tpot_ms is not None):
        return None
    return (ttft_ms * completed + tpot_ms * (outputs - completed)) / 1000 / seconds


def _tokens_in_a_chunk(result: Result) -> float | None:
    itl, tpot = number_at(result, "mean_itl_ms"), number_at(result, "mean_tpot_ms")
    return itl / tpot if itl and tpot else None

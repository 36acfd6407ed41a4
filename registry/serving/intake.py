"""What happens to a request before its engine sees it. It may be compiled.

It is tokenized, its cached tokens are loaded, and a prefill pool computes and sends its cache. Each
of these serves in order of arrival, so the time that it is ready is known when it is sent.
"""

import math
from typing import NamedTuple

from registry.serving.step import Pass, Timer, step_ms
from registry.serving.traffic import ReplayLoad

FRONT, STORAGE, POOL = 0, 1, 2
"""Places in the list of times at which each server is next free. Those of the pool follow."""


class Intake(NamedTuple):
    """The servers before the engine."""

    prefill: Timer
    fronts: float
    """The processes that tokenize."""
    load_ms: float
    """To read one request's cached tokens from storage. Zero if they stay on the chip."""
    load_latency_ms: float
    prefill_replicas: float
    """Zero if the engine prefills."""
    lane_tokens: float
    """The most prompt tokens in one lane of a prefill replica's step."""
    send_ms: float
    send_ms_per_token: float
    """With `send_ms`, a line in the prompt that gives the time for its cache to cross."""
    send_lanes: float
    """The caches that one prefill replica can have on the way at once."""


def pool_servers(intake: Intake, traffic: ReplayLoad) -> int:
    """The prefill replicas that are replayed. Each has a link too."""
    return math.ceil(intake.prefill_replicas / traffic.weight)


def ready_ms(
    intake: Intake,
    traffic: ReplayLoad,
    free_ms: list[float],
    index: int,
    sent: float,
    prompt: float,
) -> float:
    """Books the request with each server in `free_ms`, and gives the time that it leaves them."""
    terms, weight = intake.prefill.terms, traffic.weight
    own_ms = prompt * terms.intake_us / 1e3
    now = _queued(free_ms, FRONT, sent, own_ms * weight / intake.fronts) + own_ms
    now += terms.request_us / 1e3
    if intake.load_ms:
        now = _queued(free_ms, STORAGE, now, intake.load_ms * weight / intake.fronts)
        now += intake.load_ms + intake.load_latency_ms
    if intake.prefill_replicas == 0:
        return now
    servers = pool_servers(intake, traffic)
    server, share = POOL + 2 * (index % servers), weight * servers / intake.prefill_replicas
    cached = min(traffic.cached_tokens, prompt - 1)
    full = full_pass(intake, prompt - cached)
    full_ms = prefill_ms(intake, prompt - cached, cached, full)
    # Prompts that wait together share a pass, and so its fixed costs.
    together = min(full, 1 + max(0.0, free_ms[server] - now) * full / full_ms)
    pass_ms = prefill_ms(intake, prompt - cached, cached, together)
    now = _queued(free_ms, server, now, pass_ms / together * share) + pass_ms
    cross_ms = transfer_ms(intake, prompt)
    now = _queued(free_ms, server + 1, now, cross_ms / intake.send_lanes * share) + cross_ms
    return now + terms.handover_us / 1e3


def full_pass(intake: Intake, tokens: float) -> float:
    """How many prompts of that length a prefill replica takes at once."""
    return intake.prefill.costs.dp * max(1.0, float(math.floor(intake.lane_tokens / tokens)))


def prefill_ms(intake: Intake, tokens: float, cached: float, prompts: float) -> float:
    """For a prefill replica to compute that many prompts together."""
    passes = float(math.ceil(tokens / intake.lane_tokens))
    busiest = max(1.0, prompts / intake.prefill.costs.dp)
    chunk = tokens / passes
    work = Pass(0.0, 0.0, prompts * chunk, busiest * chunk, cached + tokens / 2)
    return passes * step_ms(intake.prefill, work)


def transfer_ms(intake: Intake, prompt: float) -> float:
    stated_ms = intake.send_ms + intake.send_ms_per_token * prompt
    return stated_ms / intake.prefill.terms.transfer_efficiency


def _queued(free_ms: list[float], server: int, arrival: float, busy_ms: float) -> float:
    """When the server starts on it."""
    start = max(arrival, free_ms[server])
    free_ms[server] = start + busy_ms
    return start

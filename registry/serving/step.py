"""The time of one forward pass, from what is in it.

The replay calls this for every step, and may be compiled. So it keeps to floats and tuples of them.
"""

import math
from typing import NamedTuple

_MS_PER_US = 1e-3
_LAUNCH_TOKENS = 256
"""Engines capture small prefills in graphs, so a pass of this many pays half the launches."""


class Terms(NamedTuple):
    """The fitted coefficients, by their role in `registry.domain.serving_terms`.

    The defaults are orders of magnitude, from which a fit starts.
    """

    weight_efficiency: float = 0.85
    cache_efficiency: float = 0.8
    matmul_efficiency: float = 0.7
    ragged_efficiency: float = 0.3
    attention_efficiency: float = 0.7
    link_efficiency: float = 0.7
    exchange_efficiency: float = 0.4
    network_efficiency: float = 0.3
    transfer_efficiency: float = 0.6
    expert_spread: float = 0.6
    activation_passes: float = 15.0
    route_passes: float = 8.0
    unpack_cost: float = 0.5
    block_us: float = 20.0
    special_cache_us: float = 40.0
    recurrent_us: float = 30.0
    index_us: float = 40.0
    eager_us: float = 800.0
    route_us: float = 2.0
    quantize_us: float = 1.5
    rescale_us: float = 10.0
    unpack_us: float = 30.0
    reduce_us: float = 2.0
    exchange_us: float = 30.0
    draft_layers: float = 2.0
    acceptance: float = 0.8
    length_spread: float = 0.04
    drift_tokens: float = 800.0
    step_us: float = 300.0
    sequence_us: float = 10.0
    prefill_floors: float = 1.5
    launch_floors: float = 15.0
    request_us: float = 15000.0
    intake_us: float = 1.0
    wait_steps: float = 0.5
    handover_us: float = 80000.0
    pool_factor: float = 1.0


class Costs(NamedTuple):
    """What the work of a pass takes on one chip of a pool, at the datasheet's rates.

    A lane is a copy of the attention, or a batch in a pipeline: each has its own sequences, and
    the busiest sets the pace.
    """

    dp: float
    pp: float
    layers: float
    dense_read_ms: float
    dense_packed_ms: float
    """The part of `dense_read_ms` for weights that the chip unpacks in software."""
    head_read_ms: float
    expert_read_ms: float
    """To read all the routed experts."""
    expert_packed_ms: float
    visited_share: float
    """The share of the experts that one token visits."""
    least_share: float
    """The share that a group reads for one whole expert."""
    matmul_ms: float
    """The dense matrices' arithmetic for one token."""
    head_ms: float
    expert_ms: float
    """The experts' arithmetic for one token of any copy of the attention."""
    activation_ms: float
    """To move a token's hidden state once for each block."""
    route_ms: float
    """To move it once for each expert that it visits."""
    cache_ms: float
    cache_ms_per_token: float
    """With `cache_ms`, a line in the context that gives one sequence's reads."""
    attend_ms: float
    attend_ms_per_token: float
    """With `attend_ms`, a line in the context that gives a decoded token's attention."""
    prompt_ms: float
    prompt_ms_per_token: float
    """With `prompt_ms`, a line in the position that gives a prompt token's attention."""
    attention_speedup: float
    """The peak that the bound gives attention, over the 16-bit one of these times."""
    blocks: float
    latent_caches: float
    recurrent_states: float
    indexers: float
    routes: float
    quantized_inputs: float
    rescaled_inputs: float
    packed_blocks: float
    all_reduces: float
    reduce_rounds: float
    """Those of all the all-reduces and stages, each of which waits for a peer."""
    exchanges: float


class Collective(NamedTuple):
    """The time of one all-reduce, as lines in its tokens."""

    ring_ms: float = 0.0
    """For a token, at the links' stated rates. Zero where this very width was measured."""
    ring_latency_ms: float = 0.0
    is_remote: float = 0.0
    """1 if the ring crosses a fabric."""
    floor_ms: float = 0.0
    small_ms: float = 0.0
    large_ms: float = 0.0


class Kernels(NamedTuple):
    """The links, and what kernel benchmarks measured. The defaults are those of the bound."""

    all_reduce: Collective = Collective()
    exchange: Collective = Collective()
    all_to_all_ms: float = 0.0
    """For a token to reach its experts and return. Zero where they gather the whole batch."""
    hop_ms: float = 0.0
    """For a token to pass through all the stages of a pipeline."""
    hbm_derate: float = 1.0
    gemm_slope: float = 1.0
    gemm_half: float = 0.0
    """A batch of m takes as long as `gemm_slope` · m + this would at the peak."""


class Timer(NamedTuple):
    costs: Costs
    kernels: Kernels
    terms: Terms
    drafts: float
    """Drafted tokens for each sequence in a step."""
    slowdown: float = 1.0


class Pass(NamedTuple):
    """What is in one step of one replica."""

    sequences: float
    """Those that decode."""
    context: float
    """Their mean length."""
    prompt_tokens: float = 0.0
    busiest_tokens: float = 0.0
    """The prompt tokens of the busiest lane."""
    position: float = 0.0
    """The mean place of a prompt token in its prompt."""


class StepTime(NamedTuple):
    """Where a step's time goes, in ms."""

    weights: float
    cache: float
    compute: float
    links: float
    overheads: float
    drafts: float


def step_ms(timer: Timer, work: Pass) -> float:
    """Never faster than the datasheet and the measured kernels allow."""
    parts = step_time(timer, work)
    total = parts.weights + parts.cache + parts.compute + parts.links + parts.overheads
    total *= timer.slowdown
    if work.sequences == 0:
        return total
    least = least_step_ms(timer.costs, timer.kernels, work.sequences, work.context)
    return max(total, least) + parts.drafts * timer.slowdown


def step_time(timer: Timer, work: Pass) -> StepTime:
    costs, kernels, terms = timer.costs, timer.kernels, timer.terms
    sequences = lane_sequences(costs, work.sequences)
    sampled = sequences * (timer.drafts + 1)
    tokens = sampled + work.busiest_tokens
    routed = max((work.sequences * (timer.drafts + 1) + work.prompt_tokens) / costs.pp, tokens)

    dense_ms = (
        costs.dense_read_ms / terms.weight_efficiency + costs.dense_packed_ms * terms.unpack_cost
    )
    experts_ms = touched_share(costs, 1 + (routed - 1) * terms.expert_spread) * (
        costs.expert_read_ms / terms.weight_efficiency + costs.expert_packed_ms * terms.unpack_cost
    )
    # A chip sustains less than its peak, and no more than its measured kernels gave.
    pace = _slower(1 / terms.matmul_efficiency, kernels.gemm_slope)
    matmul_ms = (tokens * costs.matmul_ms + sampled * costs.head_ms) * pace
    ragged_ms = routed * costs.expert_ms / terms.ragged_efficiency
    cache_ms = sequences * _line(costs.cache_ms, costs.cache_ms_per_token, work.context)
    cache_ms /= terms.cache_efficiency
    attend_ms = sampled * _line(costs.attend_ms, costs.attend_ms_per_token, work.context)
    prompt_ms = work.busiest_tokens * _line(
        costs.prompt_ms, costs.prompt_ms_per_token, work.position
    )
    busy_ms = (
        _overlapped(dense_ms, matmul_ms)
        + _overlapped(experts_ms, ragged_ms)
        + _overlapped(cache_ms, attend_ms / terms.attention_efficiency)
        + prompt_ms / terms.attention_efficiency
    )
    links_ms = _links_ms(timer, tokens, routed)

    floor_ms = _floor_ms(costs, terms)
    eager = work.busiest_tokens / (work.busiest_tokens + _LAUNCH_TOKENS)
    device_ms = busy_ms + links_ms + floor_ms * (1 + eager * terms.prefill_floors)
    device_ms += tokens * costs.activation_ms * terms.activation_passes
    device_ms += routed * costs.route_ms * terms.route_passes
    # Outside its graphs a pass goes no faster than the host can launch its kernels.
    unusual_ms = (costs.recurrent_states + costs.indexers) * terms.eager_us * _MS_PER_US
    launch_ms = eager * (floor_ms * terms.launch_floors + unusual_ms)
    pass_ms = _slower(device_ms, launch_ms)
    host_ms = (terms.step_us + sampled * terms.sequence_us) * _MS_PER_US
    draft_ms = terms.draft_layers * device_ms / costs.layers
    draft_ms += _overlapped(costs.head_read_ms, sequences * costs.head_ms)
    return StepTime(
        dense_ms + experts_ms,
        cache_ms,
        busy_ms - dense_ms - experts_ms - cache_ms,
        links_ms,
        pass_ms + host_ms - busy_ms - links_ms,
        timer.drafts * draft_ms,
    )


def least_step_ms(costs: Costs, kernels: Kernels, sequences: float, context: float) -> float:
    """The step of `calc decode`: on a roofline, and then the collectives."""
    own = lane_sequences(costs, sequences)
    routed = max(sequences / costs.pp, own)
    read_ms = costs.dense_read_ms + touched_share(costs, routed) * costs.expert_read_ms
    read_ms += own * _line(costs.cache_ms, costs.cache_ms_per_token, context)
    matrices_ms = own * (costs.matmul_ms + costs.head_ms) + routed * costs.expert_ms
    attention_ms = own * _line(costs.attend_ms, costs.attend_ms_per_token, context)
    compute_ms = matrices_ms * (kernels.gemm_slope + kernels.gemm_half / own)
    compute_ms += attention_ms / costs.attention_speedup
    return (
        max(read_ms / kernels.hbm_derate, compute_ms)
        + costs.all_reduces * _collective_ms(kernels.all_reduce, own, 1.0)
        + costs.exchanges * _collective_ms(kernels.exchange, routed, 1.0)
    )


def lane_sequences(costs: Costs, sequences: float) -> float:
    """Those of the busiest lane."""
    return float(math.ceil(sequences / (costs.dp * costs.pp) - 1e-9))


def touched_share(costs: Costs, draws: float) -> float:
    """The share of the experts that so many tokens use, if each picks at random."""
    if costs.visited_share == 0:
        return 0.0
    missed: float = (1 - costs.visited_share) ** max(draws, 1.0)
    return max(1 - missed, costs.least_share)


def _links_ms(timer: Timer, tokens: float, routed: float) -> float:
    costs, kernels, terms = timer.costs, timer.kernels, timer.terms
    near = terms.exchange_efficiency if kernels.all_to_all_ms else terms.link_efficiency
    efficiency = terms.network_efficiency if kernels.exchange.is_remote else near
    exchange_ms = tokens * kernels.all_to_all_ms / efficiency
    if kernels.all_to_all_ms == 0:
        exchange_ms = _collective_ms(kernels.exchange, routed, efficiency)
    efficiency = terms.network_efficiency if kernels.all_reduce.is_remote else terms.link_efficiency
    return (
        costs.all_reduces * _collective_ms(kernels.all_reduce, tokens, efficiency)
        + costs.exchanges * exchange_ms
        + tokens * kernels.hop_ms / terms.link_efficiency
    )


def _collective_ms(collective: Collective, tokens: float, efficiency: float) -> float:
    measured = max(collective.floor_ms + tokens * collective.small_ms, tokens * collective.large_ms)
    return max(measured, collective.ring_latency_ms + tokens * collective.ring_ms / efficiency)


def _floor_ms(costs: Costs, terms: Terms) -> float:
    """What the kernels of a pass take however little is in it."""
    kernels_us = (
        costs.blocks * terms.block_us
        + costs.latent_caches * terms.special_cache_us
        + costs.recurrent_states * terms.recurrent_us
        + costs.indexers * terms.index_us
        + costs.routes * terms.route_us
        + costs.quantized_inputs * terms.quantize_us
        + costs.rescaled_inputs * terms.rescale_us
        + costs.packed_blocks * terms.unpack_us
        + costs.reduce_rounds * terms.reduce_us
        + costs.exchanges * terms.exchange_us
    )
    return kernels_us * _MS_PER_US


def _overlapped(first_ms: float, second_ms: float) -> float:
    """Two jobs that run side by side: the longer of them, with a rounded corner."""
    return math.sqrt(first_ms * first_ms + second_ms * second_ms)


def _slower(first: float, second: float) -> float:
    """The larger of two limits, with a sharper corner."""
    return math.sqrt(_overlapped(first * first, second * second))


def _line(at_zero: float, slope: float, x: float) -> float:
    return at_zero + slope * x

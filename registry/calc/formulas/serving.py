"""The latency of an engine that serves a closed loop of clients.

No branch depends on a number, so a fit runs the same functions on arrays of many runs.
Each time rises with every amount of work, which is why more load never gives a better answer.
"""

from dataclasses import dataclass
from typing import NamedTuple

_MS_PER_US = 1e-3


@dataclass(frozen=True)
class ServingTerms:
    """Coefficients' values by their role. `registry.domain.serving_terms` says what each does."""

    weight_efficiency: float = 1
    cache_efficiency: float = 1
    matmul_efficiency: float = 1
    ragged_efficiency: float = 1
    link_efficiency: float = 1
    expert_spread: float = 1
    activation_passes: float = 0
    unpack_cost: float = 0
    block_us: float = 0
    special_cache_us: float = 0
    route_us: float = 0
    quantize_us: float = 0
    rescale_us: float = 0
    unpack_us: float = 0
    launch_floors: float = 0
    interference: float = 1
    request_us: float = 0
    wait_steps: float = 0
    burst_share: float = 0
    wave_tokens: float = 0
    tpot_scale: float = 1
    ttft_scale: float = 1


@dataclass(frozen=True)
class Kernels:
    """How many there are, in one pass through the model, of each thing that has a fixed cost."""

    blocks: float
    special_caches: float
    """Latent, indexed and recurrent ones, which take more kernels than plain attention."""
    routes: float
    """The experts that one token visits."""
    quantized_inputs: float
    """The inputs of matrices that multiply in 8 or 4 bits, each of which must be converted."""
    rescaled_inputs: float
    """Those of them in block-scaled FP8, which also need a scale for each block."""
    packed_blocks: float
    """The blocks whose weights the chip must unpack in software."""


@dataclass(frozen=True)
class Token:
    """What one more token in a pass takes on one chip, at the datasheet's rates."""

    matmul_ms: float
    expert_ms: float
    link_ms: float
    activation_ms: float
    """To move its hidden state once for each block."""
    head_ms: float
    """Only for a token that is sampled."""


@dataclass(frozen=True)
class Reads:
    """The time for one chip to read its share of some weights, at the datasheet's rate."""

    all_ms: float
    packed_ms: float
    """The part of that for weights which it unpacks in software."""


@dataclass(frozen=True)
class Weights:
    dense: Reads
    experts: Reads
    """Of all the routed experts."""
    visited_share: float
    """Of the experts, those that one token visits."""


@dataclass(frozen=True)
class Step:
    """The mean decode step on one chip, at the datasheet's rates."""

    sequences: float
    routed_tokens: float
    """Those that choose experts: one for each sequence of each replica."""
    cache_ms: float
    attention_ms: float
    prompts: float
    """Of other requests, which are prefilled in it."""
    mixed_share: float
    """Of the steps, those that prefill anything."""


@dataclass(frozen=True)
class Prompt:
    """The prefill of one request on one chip, at the datasheet's rates."""

    tokens: float
    passes: float
    pass_tokens: float
    attention_ms: float
    wave_tokens: float
    """What one pass holds of the prompts of clients that arrive together."""


@dataclass(frozen=True)
class Work:
    """What a load asks of one copy of the attention."""

    clients: float
    output_tokens: float
    kernels: Kernels
    weights: Weights
    token: Token
    prompt: Prompt
    step: Step
    """Of the sequences that run."""
    worst_step: Step
    """The same, unless the cache is full: then no shorter prompt gives a slower one."""


class StepTime(NamedTuple):
    """Where the time for an output token goes, in ms."""

    weights: float
    cache: float
    compute: float
    links: float
    overheads: float
    prefill: float


class Latency(NamedTuple):
    tpot_ms: float
    ttft_ms: float
    queue_ms: float
    """The part of `ttft_ms` that is spent waiting for room in the cache."""
    running_tpot_ms: float
    """Of `Work.step`, where `tpot_ms` is of `Work.worst_step`."""


def latency(work: Work, terms: ServingTerms) -> Latency:
    tpot_ms = running_ms = sum(step_time(work, work.worst_step, terms))
    if work.step is not work.worst_step:
        running_ms = sum(step_time(work, work.step, terms))
    own_ms = _own_prefill_ms(work, terms)
    turns_waited = work.clients / work.step.sequences - 1
    queue_ms = turns_waited * (own_ms + work.output_tokens * running_ms) * terms.tpot_scale
    first_ms = (
        terms.request_us * _MS_PER_US
        + terms.wait_steps * tpot_ms
        + _others_prefill_ms(work, terms)
        + own_ms
    )
    return Latency(
        tpot_ms * terms.tpot_scale,
        first_ms * terms.ttft_scale + queue_ms,
        queue_ms,
        running_ms * terms.tpot_scale,
    )


def step_time(work: Work, step: Step, terms: ServingTerms) -> StepTime:
    token, sequences = work.token, step.sequences
    plain_ms = _read_ms(work.weights, step.routed_tokens, terms)
    mixed_ms = _read_ms(work.weights, step.routed_tokens + work.prompt.pass_tokens, terms)
    weights_ms = plain_ms + step.mixed_share * (mixed_ms - plain_ms)
    matmul_ms = sequences * (_matmul_ms(token, terms) + token.head_ms / terms.matmul_efficiency)
    # A matrix is read while it is multiplied: a roofline with a rounded corner.
    overlapped_ms = (weights_ms**2 + matmul_ms**2) ** 0.5
    sequence_ms = token.activation_ms * terms.activation_passes
    return StepTime(
        weights=weights_ms,
        cache=step.cache_ms / terms.cache_efficiency,
        compute=overlapped_ms - weights_ms + step.attention_ms / terms.ragged_efficiency,
        links=sequences * token.link_ms / terms.link_efficiency,
        overheads=_floor_ms(work.kernels, terms) + sequences * sequence_ms,
        prefill=terms.interference
        * (step.prompts * _prompt_ms(work, terms) + step.mixed_share * _launch_ms(work, terms)),
    )


def _own_prefill_ms(work: Work, terms: ServingTerms) -> float:
    pass_ms = _read_ms(work.weights, work.prompt.pass_tokens, terms) + _launch_ms(work, terms)
    return _prompt_ms(work, terms) + work.prompt.passes * pass_ms


def _others_prefill_ms(work: Work, terms: ServingTerms) -> float:
    """Clients start in one burst, and stay in waves unless long outputs let them drift apart."""
    burst_ms = (work.clients - 1) * (_prompt_ms(work, terms) + _launch_ms(work, terms))
    wave_ms = work.prompt.wave_tokens * _token_ms(work.token, terms)
    in_waves = terms.wave_tokens / (terms.wave_tokens + work.output_tokens)
    return terms.burst_share * burst_ms + in_waves * wave_ms


def _prompt_ms(work: Work, terms: ServingTerms) -> float:
    """What a prompt adds to passes that run anyway."""
    attention_ms = work.prompt.attention_ms / terms.ragged_efficiency
    return work.prompt.tokens * _token_ms(work.token, terms) + attention_ms


def _token_ms(token: Token, terms: ServingTerms) -> float:
    return (
        _matmul_ms(token, terms)
        + token.link_ms / terms.link_efficiency
        + token.activation_ms * terms.activation_passes
    )


def _matmul_ms(token: Token, terms: ServingTerms) -> float:
    return token.matmul_ms / terms.matmul_efficiency + token.expert_ms / terms.ragged_efficiency


def _read_ms(weights: Weights, tokens: float, terms: ServingTerms) -> float:
    """Routing is uneven, so tokens touch only as many experts as fewer would at random."""
    draws = 1 + (tokens - 1) * terms.expert_spread
    touched: float = 1 - (1 - weights.visited_share) ** draws
    all_ms = weights.dense.all_ms + touched * weights.experts.all_ms
    packed_ms = weights.dense.packed_ms + touched * weights.experts.packed_ms
    return all_ms / terms.weight_efficiency + packed_ms * terms.unpack_cost


def _floor_ms(kernels: Kernels, terms: ServingTerms) -> float:
    return _MS_PER_US * (
        kernels.blocks * terms.block_us
        + kernels.special_caches * terms.special_cache_us
        + kernels.routes * terms.route_us
        + kernels.quantized_inputs * terms.quantize_us
        + kernels.rescaled_inputs * terms.rescale_us
        + kernels.packed_blocks * terms.unpack_us
    )


def _launch_ms(work: Work, terms: ServingTerms) -> float:
    """A pass that prefills runs outside the captured graphs, so the host launches each kernel."""
    return terms.launch_floors * _floor_ms(work.kernels, terms)

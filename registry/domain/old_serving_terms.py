"""The terms that `serve` and `plan` read. A role is a field of the formulas' `ServingTerms`."""

from registry.domain.term import Term

SERVING = ("serve", "plan")
_A_LAYER, _NUMBER = "us_per_layer", "dimensionless"


def _efficiency(role: str, effect: str) -> Term:
    return Term(role, f"serving_{role}", _NUMBER, SERVING, f"multiplies {effect}", most=1)


def _cost(role: str, units: str, effect: str) -> Term:
    name = f"serving_{role.removesuffix('_us')}"
    return Term(role, name, units, SERVING, effect, additive=True)


def _factor(role: str, effect: str) -> Term:
    return Term(role, f"serving_{role}", _NUMBER, SERVING, effect)


INTERFERENCE = _efficiency("interference", "the delay that others' prefills add to a token")
BURST_SHARE = _cost("burst_share", _NUMBER, "is the share of others' prefills that come first")
WAVE_TOKENS = _cost("wave_tokens", "tokens", "is the output length that halves waves of arrivals")

FIRST_TOKEN_TERMS = (
    _cost("request_us", "us_per_request", "is the time to receive and tokenize a request"),
    _cost("wait_steps", _NUMBER, "is the steps that pass between arrival and the first token"),
    BURST_SHARE,
    WAVE_TOKENS,
)
"""TPOT does not depend on these."""

TIMING_TERMS = (
    _efficiency("weight_efficiency", "the bandwidth at which weights are read"),
    _efficiency("cache_efficiency", "the bandwidth at which the cache is read"),
    _efficiency("matmul_efficiency", "the peak, for dense matrices"),
    _efficiency("ragged_efficiency", "the peak, for experts and attention"),
    _efficiency("link_efficiency", "the bandwidth of a ring over the links"),
    _efficiency("expert_spread", "the tokens past the first that choose experts at random"),
    _cost("activation_passes", _NUMBER, "is how often a block moves a token's hidden state"),
    _cost("unpack_cost", _NUMBER, "is the extra time, in reads, to unpack 4-bit weights"),
    _cost("block_us", _A_LAYER, "is the floor of each attention, FFN or recurrent block"),
    _cost("special_cache_us", _A_LAYER, "is added for each latent, index or recurrent cache"),
    _cost("route_us", _A_LAYER, "is added for each expert that a token visits"),
    _cost("quantize_us", _A_LAYER, "is added for each input that is quantized to 8 or 4 bits"),
    _cost("rescale_us", _A_LAYER, "is added too if that input is block-scaled FP8"),
    _cost("unpack_us", _A_LAYER, "is added for each block that unpacks 4-bit weights"),
    _cost("launch_floors", _NUMBER, "is how many floors a pass that prefills adds"),
    INTERFERENCE,
    *FIRST_TOKEN_TERMS,
)
"""Fitted together. They overlap, so none is an efficiency that anyone measured."""

SCHEDULING_TERMS = (INTERFERENCE, BURST_SHARE, WAVE_TOKENS)
"""An engine trades TPOT for TTFT by putting prefill or decode first."""

TPOT_SCALE = _factor("tpot_scale", "multiplies the time for an output token")
TTFT_SCALE = _factor("ttft_scale", "multiplies the time to the first token, but for any queue")
SCALE_TERMS = (TPOT_SCALE, TTFT_SCALE)

MEMORY_RESERVE = _cost("memory_reserve", "bytes_per_rank", "is memory that the engine keeps back")
PARALLEL_RESERVE = _cost("parallel_reserve", "bytes_per_rank", "is kept too, if chips communicate")

ERROR_TERMS = tuple(
    _cost(f"{time}_{statistic}_error", _NUMBER, f"is the {words} held-out error of {time.upper()}")
    for time in ("tpot", "ttft")
    for statistic, words in (("median", "median"), ("p90", "90th-percentile"))
)

SERVING_TERMS = (*TIMING_TERMS, *SCALE_TERMS, MEMORY_RESERVE, PARALLEL_RESERVE, *ERROR_TERMS)

"""The terms that predictions read. A timing term's role is a field of the timer's `Terms`."""

from registry.domain.term import Term

SERVING = ("serve", "plan", "scenario")
_A_LAYER, _NUMBER = "us_per_layer", "dimensionless"


def _share(role: str, effect: str) -> Term:
    return Term(role, f"serving_{role}", _NUMBER, SERVING, effect, most=1)


def _cost(role: str, units: str, effect: str) -> Term:
    name = f"serving_{role.removesuffix('_us')}"
    return Term(role, name, units, SERVING, effect, additive=True)


def _factor(role: str, effect: str) -> Term:
    return Term(role, f"serving_{role}", _NUMBER, SERVING, effect)


BLOCK = _cost("block_us", _A_LAYER, "is the floor of each attention, FFN or recurrent block")
STEP = _cost("step_us", "us_per_step", "is the host's time for a step")

PART_TERMS = (
    _share("weight_efficiency", "multiplies the bandwidth at which weights are read"),
    _share("cache_efficiency", "multiplies the bandwidth at which the cache is read"),
    _share("matmul_efficiency", "multiplies the peak, for dense matrices"),
    _share("link_efficiency", "multiplies the bandwidth of links with no collective terms"),
    BLOCK,
    _cost(
        "reduce_us", "us_per_transfer", "is added for each round of an all-reduce, and each stage"
    ),
)
"""Each part has values of its own, near those of its vendor's other parts."""

VENDOR_TERMS = (
    _share("ragged_efficiency", "multiplies the peak, for experts"),
    _share("attention_efficiency", "multiplies the 16-bit peak, for attention"),
    _share("exchange_efficiency", "multiplies the links' bandwidth, in an all-to-all"),
    _share("network_efficiency", "multiplies the bandwidth of a collective over a fabric"),
    _share("transfer_efficiency", "multiplies the bandwidth at which a cache crosses pools"),
    _share("expert_spread", "multiplies the tokens past the first that choose experts at random"),
    _cost("activation_passes", _NUMBER, "is how often a block moves a token's hidden state"),
    _cost("route_passes", _NUMBER, "is how often that moves for each expert that it visits"),
    _cost("unpack_cost", _NUMBER, "is the extra time, in reads, to unpack 4-bit weights"),
    _cost("special_cache_us", _A_LAYER, "is added for each latent cache"),
    _cost("recurrent_us", _A_LAYER, "is added for each recurrent state"),
    _cost("index_us", _A_LAYER, "is added for each indexer of sparse attention"),
    _cost("eager_us", _A_LAYER, "is the host's time to launch either of those for a prompt"),
    _cost("route_us", _A_LAYER, "is added for each expert that a token visits"),
    _cost("quantize_us", _A_LAYER, "is added for each input that is quantized to 8 or 4 bits"),
    _cost("rescale_us", _A_LAYER, "is added too if that input is block-scaled FP8"),
    _cost("unpack_us", _A_LAYER, "is added for each block that unpacks 4-bit weights"),
    _cost("exchange_us", "us_per_transfer", "is added for each exchange between experts"),
    _cost("draft_layers", _NUMBER, "is what one draft costs, in layers of the model"),
    _share("acceptance", "is the chance that a draft is kept, where a run states none"),
    _share("length_spread", "is the lengths' deviation over their mean, where a run states none"),
    _cost("drift_tokens", "tokens", "is the output length below which that deviation fades"),
)
"""One vendor's parts run the same kernels, and share these."""

ENGINE_TERMS = (
    STEP,
    _cost("sequence_us", "us_per_token", "is the host's time for each sequence in a step"),
    _cost("prefill_floors", _NUMBER, "is how many floors a step that prefills adds"),
    _cost("launch_floors", _NUMBER, "is the floors that the host takes to launch such a step"),
    _cost("request_us", "us_per_request", "is the time to receive a request and to answer"),
    _cost("intake_us", "us_per_token", "is the time to tokenize, one request after another"),
    _cost("wait_steps", _NUMBER, "is the steps that the engine plans ahead of an arrival"),
    _cost("handover_us", "us_per_request", "is the time to hand a request to the decode pool"),
    _factor("pool_factor", "multiplies the time of a step in a pool that only prefills"),
)
"""Each engine has values of its own."""

TIMING_TERMS = (*PART_TERMS, *VENDOR_TERMS, *ENGINE_TERMS)
"""Fitted together. They overlap, so none is an efficiency that anyone measured."""

ESSENTIAL_ROLES = {"weight_efficiency", "cache_efficiency", "matmul_efficiency", "block_us"}
ESSENTIAL_ROLES |= {"ragged_efficiency", "link_efficiency", "expert_spread", "activation_passes"}
ESSENTIAL_ROLES |= {"special_cache_us", "route_us", "quantize_us", "rescale_us", "request_us"}
ESSENTIAL_ROLES |= {"unpack_us", "unpack_cost", "wait_steps"}
"""A run that depends on one of these has no prediction without it. The others have stand-ins."""

TPOT_SCALE = _factor("tpot_scale", "multiplies the time of a step, near the runs that gave it")
TTFT_SCALE = _factor("ttft_scale", "multiplies the time to the first token, near those runs")
_FURTHER_SCALES = {
    time: _factor(f"{time}_scale_{{number}}", "is the same, from runs of other traffic or formats")
    for time in ("tpot", "ttft")
}
SCALE_TERMS = (TPOT_SCALE, TTFT_SCALE, *_FURTHER_SCALES.values())
MOST_SCALES = 32
"""Of one time, in one scope."""


def scale_term(time: str, number: int) -> Term:
    """One name has one value in a scope, so the second scale there has a number."""
    if number > 1:
        return _FURTHER_SCALES[time].of(number=number)
    return TPOT_SCALE if time == "tpot" else TTFT_SCALE


MEMORY_RESERVE = _cost("memory_reserve", "bytes_per_rank", "is memory that the engine keeps back")
PARALLEL_RESERVE = _cost("parallel_reserve", "bytes_per_rank", "is kept too, if chips communicate")

TIMES = ("tpot", "ttft")
DOUBTS = {
    "engine": "on the best-known runs of an engine",
    "part": "from how few runs a part has",
    "borrowed": "from using the terms of another part",
    "foreign": "from using the terms of another vendor",
    "near": "for each doubling beyond the part's runs",
    "far": "for each doubling beyond the vendor's runs",
    "knee": "for each time over that the load magnifies a slower step",
    "queue": "when requests wait for room",
    "crowd": "for each doubling of a copy's requests past 64",
    "burst": "in a closed loop of stated length, which its start may decide",
    "pools": "with a prefill pool",
    "drafts": "with speculation",
    "layers": "with recurrent or sparse layers",
}
"""What makes an answer less sure. Each adds its square to that of the logarithm's mean error."""

DOUBT_TERMS = {
    (time, doubt): _cost(f"{time}_{doubt}_error", _NUMBER, f"is the error in {time.upper()} {why}")
    for time in TIMES
    for doubt, why in DOUBTS.items()
}
OPEN_LOOP_TERMS = {
    time: _factor(f"{time}_open_loop", f"multiplies the error in {time.upper()} at a rate")
    for time in TIMES
}
MARGIN_TERMS = {
    time: _factor(f"{time}_margin", f"multiplies the error in {time.upper()} on its slow side")
    for time in TIMES
}
TAIL_TERMS = {
    (time, is_stated): _factor(f"{time}_{name}", f"multiplies the error in {time.upper()}'s {what}")
    for time in TIMES
    for is_stated, name, what in (
        (True, "tail", "99th percentile"),
        (False, "blind_tail", "99th percentile, if the spread of the lengths is not stated"),
    )
}
_BY_TIME = DOUBT_TERMS, OPEN_LOOP_TERMS, MARGIN_TERMS, TAIL_TERMS
ERROR_TERMS = tuple(term for terms in _BY_TIME for term in terms.values())

SERVING_TERMS = (*TIMING_TERMS, *SCALE_TERMS, MEMORY_RESERVE, PARALLEL_RESERVE, *ERROR_TERMS)

"""A serving run against itself. None of this needs a catalog."""

import math
from collections.abc import Iterator

from registry.calc.wording import rounded
from registry.documents.kinds.measurement_rows import PERCENTILES, ServingRow
from registry.domain.serving_terms import TIMES
from registry.serving.plausibility.objection import Objection
from registry.serving.trial import REQUESTS_PER_CLIENT

_DEVIATIONS = 4
_UNSTATED_SPREAD = 0.5
"""The outputs' deviation over their mean, where a run states none."""
_IDLE = 0.85
"""A client is busy at least this share of the time."""
_OVERFULL = 1.4
"""Short outputs weigh more in a mean TPOT than in the throughput, so it may count too many."""
_MEDIAN_OF_MEAN = 0.5
"""Where a row has only medians, the means are taken to be at most twice as long."""
_SKEW, _SKEW_IN_A_QUEUE, _TPOT_SKEW = 3, 5, 6
_STALL = "a cold start or a stall; warm the server up, and run it again"


def contradictions(row: ServingRow, room: float) -> Iterator[Objection]:
    """`room` is the requests that its server can hold; 0 if that is unknown."""
    yield from _against_percentiles(row)
    if row.output_tokens_per_s:
        yield from _against_rate(row)
        yield from _against_clients(row)
    if _has_stalled(row, room):
        figures = f"{rounded(row.ttft_ms or 0)} and {rounded(row.ttft_p50_ms or 0)} ms"
        yield Objection("its mean TTFT is far above its median, with no queue", _STALL, figures)


def rate_served(row: ServingRow) -> float | None:
    """The requests a second that its figures imply; of two readings, the lower."""
    if row.output_tokens_per_s:
        return row.output_tokens_per_s / row.output_tokens
    if not (latency_s := _latency_s(row, row.tpot_ms)):
        return None
    latency_s /= _MEDIAN_OF_MEAN if _is_median(row) else 1
    clients = _clients(row)
    # A run ends with ever fewer in flight.
    rate = (
        clients / latency_s * (1 - clients / 2 / row.requests if row.requests else 1)
        if clients
        else math.inf
    )
    if not row.request_rate:
        return rate
    # Arrivals say nothing of what an overload served, unless the run's length is known.
    if row.requests:
        lasted_s = _arrivals_s(row) + _longest_wait_ms(row) / 1e3 + latency_s
        return min(rate, row.requests / lasted_s)
    is_keeping_up = (row.ttft_ms or 0) / 1e3 < latency_s / 10
    return min(rate, row.request_rate * _IDLE) if is_keeping_up else None


def ran_too_long(row: ServingRow, waited_ms: float) -> bool:
    """Whether a run at a rate outlasted its arrivals by more than a request that waited so long."""
    if not (row.request_rate and row.requests and row.output_tokens_per_s and row.tpot_ms):
        return False
    lasted_s = row.requests * row.output_tokens / row.output_tokens_per_s
    return lasted_s * _IDLE > _arrivals_s(row) + _longest_decode_s(row) + waited_ms / 1e3


def _against_percentiles(row: ServingRow) -> Iterator[Objection]:
    for time in TIMES if _is_mean(row) else ():
        if not (mean := getattr(row, f"{time}_ms")):
            continue
        for n in PERCENTILES:
            if not (ms := getattr(row, f"{time}_p{n}_ms")):
                continue
            if mean < 0.95 * ms * (1 - n / 100):  # Markov's inequality
                what = f"its mean {time.upper()} is too short for its percentiles"
                cause = "columns in different units"
            elif (n == 99 and mean > 1.5 * ms) or (
                (time, n) == ("tpot", 50) and mean > _TPOT_SKEW * ms
            ):
                what = f"its mean {time.upper()} is far above its percentiles"
                cause = f"columns in different units, {_STALL}"
            else:
                continue
            yield Objection(what, cause, f"mean {rounded(mean)} ms, p{n} {rounded(ms)} ms")


def _against_rate(row: ServingRow) -> Iterator[Objection]:
    if not (row.request_rate and (served := rate_served(row))):
        return
    chance = _chance(row)
    if chance < 1 and served * (1 - chance) * _IDLE > row.request_rate:
        what = "it served more requests than arrived"
        cause = "a throughput that counts prompts too, or the rate of one replica"
    elif row.ttft_ms and not _may_be_capped(row) and ran_too_long(row, _longest_wait_ms(row)):
        what = "its throughput is too low for its rate and its times"
        cause = "a cap that concurrency does not state, failed requests, or one chip's throughput"
    else:
        return
    yield Objection(what, cause, f"{rounded(served)} a second, of {rounded(row.request_rate)}")


def _against_clients(row: ServingRow) -> Iterator[Objection]:
    """Little's law: the requests in flight are the throughput times the latency."""
    clients, rate = _clients(row), rate_served(row)
    if not (clients and rate and row.tpot_ms and (_is_mean(row) or _is_median(row))):
        return
    tpots = row.tpot_ms, row.tpot_p50_ms or row.tpot_ms
    fewest = rate * ((row.ttft_ms or 0) + (row.output_tokens - 1) * min(tpots)) / 1e3
    most = rate * _latency_s(row, max(tpots))
    if fewest > _OVERFULL * clients:
        what = "its throughput and its times need more clients than it had"
        cause = "a throughput that counts prompts too, times in another unit, or ITL given as TPOT"
        in_flight = fewest
    elif most and not row.request_rate and most < clients * _least_busy(row, clients):
        what = "its throughput and its times leave its clients idle"
        cause = "a wrong TPOT, a throughput for each chip, pauses between requests"
        cause += ", or failed ones" if row.requests else ", or a short run that states no requests"
        in_flight = most
    else:
        return
    yield Objection(what, cause, f"{rounded(in_flight)} in flight, of {clients:,}")


def _least_busy(row: ServingRow, clients: int) -> float:
    """The share of clients in flight, if the longest request starts as the others end."""
    turns = row.requests / clients if row.requests else REQUESTS_PER_CLIENT
    drain = _longest_s(row) / _latency_s(row, row.tpot_ms) * (1 - 1 / clients)
    return _IDLE * turns / (turns + drain) * (_MEDIAN_OF_MEAN if _is_median(row) else 1)


def _has_stalled(row: ServingRow, room: float) -> bool:
    """A few long waits that neither the opening burst nor a full server explains."""
    mean, median = row.ttft_ms, row.ttft_p50_ms
    if not (mean and median and _is_mean(row)) or mean < _SKEW * median:
        return False
    skew = mean / median / max(1, (row.input_tokens_stdev or 0) / row.input_tokens)
    if row.request_rate:
        crowd = row.request_rate * _latency_s(row, row.tpot_ms)
        skew *= math.sqrt(min(1, row.burstiness or 1))
    else:
        crowd = _clients(row)
        burst_ms = crowd / 2 * median * crowd / (row.requests or REQUESTS_PER_CLIENT * crowd)
        if mean - median < burst_ms:
            return False
        if crowd < room / 2 and not row.cached_tokens:
            return skew > _SKEW
    if not (row.ttft_p99_ms and row.tpot_ms):
        return False
    queued_ms = 1e3 * _longest_decode_s(row) + crowd * median
    return skew > _SKEW_IN_A_QUEUE and row.ttft_p99_ms > queued_ms


def _may_be_capped(row: ServingRow) -> bool:
    """A client holds requests back at its cap, and no time counts that wait."""
    in_flight = (rate_served(row) or 0) * _latency_s(row, row.tpot_ms)
    return bool(row.concurrency) and in_flight > _clients(row) * _least_busy(row, _clients(row)) / 2


def _clients(row: ServingRow) -> int:
    return min(row.concurrency or 0, row.requests or row.concurrency or 0)


def _latency_s(row: ServingRow, tpot_ms: float | None) -> float:
    """0 if a time is missing."""
    return (
        (row.ttft_ms + max(row.output_tokens - 1, 0) * tpot_ms) / 1e3
        if row.ttft_ms and tpot_ms
        else 0
    )


def _longest_s(row: ServingRow) -> float:
    return _longest_wait_ms(row) / 1e3 + _longest_decode_s(row)


def _longest_wait_ms(row: ServingRow) -> float:
    return max(row.ttft_p99_ms or 0, _SKEW * (row.ttft_ms or 0))


def _longest_decode_s(row: ServingRow) -> float:
    stdev = row.output_tokens_stdev
    stdev = _UNSTATED_SPREAD * row.output_tokens if stdev is None else stdev
    return (row.output_tokens + _DEVIATIONS * stdev) * (row.tpot_ms or 0) / 1e3


def _arrivals_s(row: ServingRow) -> float:
    """The longest that its requests may have taken to arrive."""
    return (row.requests or 0) / (row.request_rate or 1) * (1 + _chance(row))


def _chance(row: ServingRow) -> float:
    """The share by which random arrivals may miss their rate."""
    return _DEVIATIONS / math.sqrt((row.requests or 400) * (row.burstiness or 1))


def _is_mean(row: ServingRow) -> bool:
    return row.statistic in (None, "mean")


def _is_median(row: ServingRow) -> bool:
    return row.statistic in ("median", "p50")

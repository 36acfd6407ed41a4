"""Measured rows against the datasheet. No coefficient is read, so no fit can move a verdict."""

import math
from collections.abc import Iterator

from registry.calc.wording import rounded
from registry.documents import Fabric
from registry.documents.kinds.measurement_rows import CollectiveRow, GemmRow, MemoryRow, ServingRow
from registry.domain.dtypes import ALL_PEAK_KEYS, BYTES_PER_ELEMENT
from registry.domain.format_names import element_format
from registry.domain.parts import JoinedPart
from registry.serving.bound import Bound
from registry.serving.plausibility.consistency import rate_served
from registry.serving.plausibility.objection import UNSTATED_SPEEDUP, Objection

CACHED_BYTES = 256 * 2**20
"""A smaller matrix may be read from a chip's cache."""

_DENSE, _MIXTURE = 0.99, 0.75
"""The share of the bound that a run must take. Tokens that favour some experts read fewer."""
_BOOST = 1.25
"""What a kernel may gain on the datasheet from a boosted clock or a cache."""
_ABOVE_LABEL = 1.07
"""A device may have this much more memory than its label says."""
_QUICKEST_KERNEL_US = 0.5
_FAR = 10
_MOST_RUNNING = 1e6
_WRONG_UNIT = "times in ms or s where µs are meant, or another part"


def serving_faults(row: ServingRow, bound: Bound) -> Iterator[Objection]:
    """At the load that the run's own figures imply, which a queue or a cap may have lowered."""
    host = bound.system.host
    if (
        weights := max(p.chip_weight_bytes for p in bound.system.pools)
    ) > _ABOVE_LABEL * host.capacity_bytes:
        figures = f"{rounded(weights / 1e9)} GB on a chip of {rounded(host.capacity_bytes / 1e9)}"
        cause = "a quantized checkpoint, or chips left out"
        yield Objection("its weights do not fit on its chips", cause, figures)
    share = _MIXTURE if host.is_mixture else _DENSE
    tpot_ms = row.tpot_ms if row.output_tokens > 1 else None
    shortest = min(row.ttft_ms or math.inf, tpot_ms or math.inf)
    if shortest < bound.ttft_ms / _FAR and shortest < bound.tpot_at(1) / _FAR:
        figures = f"{rounded(shortest)} ms"
        yield Objection("it states a time far below one step's", "times in seconds", figures, None)
    # Most prompts may be far shorter than the mean.
    is_mean = row.statistic in (None, "mean")
    if row.ttft_ms and row.ttft_ms < share * bound.ttft_ms * (1 if is_mean else 0.5):
        cause = "a warm prefix cache that cached_tokens does not state"
        figures = f"{rounded(row.ttft_ms)} ms, of at least {rounded(bound.ttft_ms)}"
        yield Objection(
            "its TTFT is below what the datasheet allows one prompt", cause, figures, "ttft"
        )
    rate, running = rate_served(row), float(row.concurrency or _MOST_RUNNING)
    if tpot_ms:
        decoding = min(running, (rate or 0) * (row.output_tokens - 1) * tpot_ms / 1e3)
        if tpot_ms < share * (least_ms := bound.tpot_at(int(decoding))):
            yield Objection(
                "its TPOT is below what the datasheet allows at its load",
                UNSTATED_SPEEDUP,
                f"{rounded(tpot_ms)} ms, of at least {rounded(least_ms)}",
            )
    if rate and rate * share > (most := bound.rate_at(running)):
        yield Objection(
            "it served more than the datasheet allows",
            f"a warm prefix cache, {UNSTATED_SPEEDUP}",
            f"{rounded(rate)} requests a second, of at most {rounded(most)}",
        )


def gemm_faults(row: GemmRow, part: JoinedPart | None) -> Iterator[Objection]:
    dtype = element_format(row.dtype).removesuffix("_block").replace("fp16", "bf16")
    peak = part and dtype in ALL_PEAK_KEYS and part.number(ALL_PEAK_KEYS[dtype])
    if peak and (tflops := 2 * row.m * row.n * row.k / row.time_us / 1e6) > _BOOST * peak:
        figures = f"{rounded(tflops)} TFLOP/s, of {peak:g}"
        yield Objection("it is faster than its part's peak", f"{_WRONG_UNIT} or format", figures)
    bandwidth = part and part.number("BwPeakTBs")
    read_bytes = row.n * row.k * BYTES_PER_ELEMENT.get(dtype, 0)
    if bandwidth and read_bytes >= max(CACHED_BYTES, _BOOST * bandwidth * 1e6 * row.time_us):
        figures = f"{rounded(read_bytes / row.time_us / 1e6)} TB/s, of {bandwidth:g}"
        yield Objection("it is faster than its part's memory", f"{_WRONG_UNIT} or format", figures)
    yield from _too_quick(row.time_us)


def collective_faults(
    row: CollectiveRow, part: JoinedPart | None, fabric: Fabric | None
) -> Iterator[Objection]:
    """Whatever the algorithm, a chip's link carries the others' share of the bytes."""
    if row.ranks == 1:
        return
    links = []
    rack = part and part.number("IntraRackBwGBps")
    if part and (own := part.number("IntraNodeBwGBps")):
        links.append((max(own, rack or 0), 1 - 1 / row.ranks))
    if fabric and (nodes := row.nodes or 1) > 1 and not rack:
        links.append((fabric.inter_node_bw_gb_s, (nodes - 1) / row.ranks))
    for link_gb_s, share in links:
        if (gb_s := share * row.bytes / row.time_us / 1e3) > _BOOST * link_gb_s:
            figures = f"{rounded(gb_s)} GB/s, of {link_gb_s:g}"
            yield Objection("it is faster than its link", _WRONG_UNIT, figures)
    yield from _too_quick(row.time_us)


def memory_faults(row: MemoryRow, part: JoinedPart | None) -> Iterator[Objection]:
    held, gib = (
        (row.weight_bytes or 0) + (row.kv_cache_bytes or 0),
        part and part.number("MemoryGiB"),
    )
    if gib and held > _ABOVE_LABEL * gib * 2**30:
        figures = f"{rounded(held / 2**30)} GiB, of {gib:g}"
        cause = "another part, or the bytes of all the chips"
        yield Objection("it holds more than its chip's memory", cause, figures)


def _too_quick(time_us: float) -> Iterator[Objection]:
    if time_us < _QUICKEST_KERNEL_US:
        cause = "times in ms or s where µs are meant"
        yield Objection("it is quicker than any kernel's launch", cause, f"{rounded(time_us)} µs")

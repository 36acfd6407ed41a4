"""Figures that are valid, but more likely to be in the wrong unit than true.

The ranges are wide: they hold every part in common use, with room for several more generations.
"""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from registry.documents.keys.records import Draft, Key


class _Range(NamedTuple):
    least: float
    most: float
    if_below: str = ""
    if_above: str = ""


_PEAK = _Range(1, 100_000, "is it in PFLOP/s?", "is it in GFLOP/s?")
_CAPACITY = _Range(0.2, 2048, "is it in TB?", "is it in MiB, or that of a whole node?")
_LINK = _Range(4, 10_000, "is it in TB/s?", "is it in MB/s?")
_STORAGE_RATE = _Range(30, 2_000_000, "is it in GB/s?", "is it in bytes or kB a second?")
_RANGES = {
    **dict.fromkeys(("TFlopsPeak", "TFlopsFP8", "TFlopsNVFP4", "TFlopsMXFP4"), _PEAK),
    "TOpsINT8": _Range(1, 100_000, "is it in POP/s?", "is it in GOP/s?"),
    "BwPeakTBs": _Range(0.01, 100, "", "is it in GB/s?"),
    "MemoryGiB": _CAPACITY,
    "MemoryGB": _CAPACITY,
    "IntraNodeBwGBps": _LINK,
    "IntraRackBwGBps": _LINK,
    "InterNodeBwGBps": _Range(0.1, 4000, "is it in TB/s?", "is it in MB/s or Mb/s?"),
    "SMCount": _Range(1, 1500, "", "is it the count of CUDA cores?"),
    "GPUsPerNode": _Range(1, 256),
    "GPUsPerRack": _Range(1, 4096),
    "MemoryStacks": _Range(1, 64),
    "ComputeDies": _Range(1, 128),
    "Cores": _Range(1, 1_000_000),
    "HostCores": _Range(1, 10_000),
    "HopLatencyUs": _Range(0.01, 100, "is it in ms?", "is it in ns?"),
    "TransistorsBillion": _Range(0.5, 10_000, "is it in trillions?", "is it in millions?"),
    "PowerW": _Range(4, 50_000, "is it in kW?", "is it that of a whole rack?"),
    "SramMB": _Range(0.5, 50_000, "is it in GB?", "is it in kB?"),
    "ClockMHz": _Range(100, 10_000, "is it in GHz?", "is it in kHz or Hz?"),
    "read_bandwidth_mb_s": _STORAGE_RATE,
    "write_bandwidth_mb_s": _STORAGE_RATE,
    "base_latency_us": _Range(0.05, 60_000_000, "is it in seconds or ms?", "is it in ns?"),
}


def warn_of_implausible(draft: Draft, keys: Mapping[str, Key]) -> None:
    """Warn of datasheet figures that are far outside their usual range."""
    plausible = {}
    for name, value in draft.values.items():
        if name not in _RANGES or value is None:
            continue
        least, most, if_below, if_above = _RANGES[name]
        if least <= value <= most:
            plausible[name] = value
            continue
        question = (if_below if value < least else if_above) or "check it against its source"
        draft.warn(name, f"{name} is {value:g} {keys[name].unit}; {question}")
    for name, message in _out_of_proportion(plausible):
        draft.warn(name, message)


def _out_of_proportion(figures: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    peak, memory, link = map(figures.get, ("TFlopsPeak", "BwPeakTBs", "IntraNodeBwGBps"))
    if peak and memory and peak < 2 * memory:
        message = f"TFlopsPeak is {peak:g} TFLOP/s, under two flops a byte of BwPeakTBs"
        yield "TFlopsPeak", f"{message}; is it in PFLOP/s?"
    if link and memory and link > memory * 1000:
        message = f"IntraNodeBwGBps is {link:g} GB/s, faster than the memory"
        yield "IntraNodeBwGBps", f"{message}; is it in Gb/s, or for both directions?"

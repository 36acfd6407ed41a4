"""What each engine does by default: its scheduling rule, its limits and its share of memory."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from registry.serving.run import DEFAULT_ENGINE

_GIB, _MIB = 2**30, 2**20
_OLDER_THAN_THEIR_SIZE = ("a100", "gb10")


class Device(NamedTuple):
    """What an engine looks at when it chooses its defaults."""

    name: str
    bytes: float


class Settings(NamedTuple):
    """An engine's limits, for each copy of the attention."""

    max_num_seqs: int
    max_num_batched_tokens: int
    memory_fraction: float


@dataclass(frozen=True)
class Engine:
    title: str
    defaults: Callable[[Device, int], Settings]
    """For a device, and the width of a mixture's data-parallel attention."""
    usable_bytes: Callable[[float, float, float, float], float]
    """What a chip has for weights and cache: from its bytes, the share, reserves and weights."""
    output_reserve: float
    """The share of an output that must have room before its request starts."""
    prefills_first: bool = False
    chunks_prefill: bool = True


def _vllm_defaults(device: Device, dp: int) -> Settings:
    if device.bytes >= 160 * _GIB:
        return Settings(1024, 16_384, 0.9)
    if device.bytes >= 70 * _GIB and not any(n in device.name for n in _OLDER_THAN_THEIR_SIZE):
        return Settings(1024, 8192, 0.9)
    return Settings(256, 2048, 0.9)


def _sglang_defaults(device: Device, dp: int) -> Settings:
    chunk = 2048 * 2 ** sum(device.bytes >= gib * _GIB for gib in (20, 60, 160))
    reserve = (512 + 1.5 * max(chunk // dp, 2048)) * _MIB
    if device.bytes > 60 * _GIB:
        reserve = max(reserve, 10 * _GIB)
    # Its own limit is from 2,048 to 4,096, by the cache; the lower is the safe one to count on.
    share = max(round(1 - reserve / device.bytes, 3), 0.001)
    return Settings(max(2048 // dp, 1), max(chunk // dp, 1), share)


ENGINES = {
    "vllm": Engine(
        "vLLM",
        _vllm_defaults,
        lambda device, share, reserves, weights: device * share - reserves,
        output_reserve=0,
    ),
    "sglang": Engine(
        "SGLang",
        _sglang_defaults,
        lambda device, share, reserves, weights: min(device * share, device - reserves),
        output_reserve=0.4,  # Midway on its path from 0.7 to 0.098.
        prefills_first=True,
    ),
    "trtllm": Engine(
        "TensorRT-LLM",
        lambda device, dp: Settings(2048, 8192, 0.9),
        lambda device, share, reserves, weights: weights + (device - reserves - weights) * share,
        output_reserve=1,
        chunks_prefill=False,
    ),
}


def engine_named(name: str) -> Engine:
    """An engine that we do not know is taken to work as the default one does."""
    return ENGINES.get(name, ENGINES[DEFAULT_ENGINE])

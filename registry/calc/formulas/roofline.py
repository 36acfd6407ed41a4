"""Time on a roofline: work takes as long as its reads or its arithmetic, whichever is slower."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from registry.architectures.formats import Format
from registry.calc.formulas.corrections import DATASHEET, Corrections
from registry.calc.formulas.load import Load
from registry.calc.formulas.step import Step


class Arithmetic(NamedTuple):
    """How a chip multiplies the matrices of one format."""

    flops_per_s: float
    gemms: tuple[str, ...] = ()  # the formats whose GEMM terms suit it, the best first


@dataclass(frozen=True)
class Roofline:
    """One chip's rates. `flops_per_s` is attention's, and that of any format not in `formats`."""

    bytes_per_s: float
    flops_per_s: float
    formats: Mapping[Format, Arithmetic] = field(default_factory=dict, hash=False)

    def arithmetic(self, format: Format) -> Arithmetic:
        return self.formats.get(format) or Arithmetic(self.flops_per_s)

    def matrix_rate(self, format: Format, batch: int, corrections: Corrections) -> float:
        """The flops a second at which this chip multiplies matrices of a format."""
        peak, gemms = self.arithmetic(format)
        own = (corrections.gemms[name] for name in gemms if name in corrections.gemms)
        return peak * next(own, DATASHEET if gemms else corrections).gemm_efficiency(batch)


def ridge(
    chip: Roofline,
    capacity_bytes: float | None,
    stacks: float | None,
    corrections: Corrections = DATASHEET,
) -> dict[str, Any]:
    bandwidth = chip.bytes_per_s * corrections.hbm_derate
    return {
        "ridge_flop_per_byte": chip.flops_per_s * corrections.gemm_eps_max / bandwidth,
        "full_read_ms": capacity_bytes and capacity_bytes / bandwidth * 1e3,
        "stack_gb": capacity_bytes and stacks and capacity_bytes / stacks / 1e9,
        "stack_gb_s": stacks and bandwidth / stacks / 1e9,
    }


def spread(
    model_bytes: float,
    chips: int,
    share: float,
    capacity_bytes: float,
    bytes_per_s: float | None,
    corrections: Corrections = DATASHEET,
) -> dict[str, Any]:
    """Weights of which each chip holds `share` bytes."""
    read_s = bytes_per_s and share / (bytes_per_s * corrections.hbm_derate)
    return {
        "weights_gb": model_bytes / 1e9,
        "chips": chips,
        "share_gb": share / 1e9,
        "fill": share / capacity_bytes,
        "read_ms": read_s and read_s * 1e3,
        "tokens_per_s": read_s and 1 / read_s,
    }


def time_step(
    step: Step,
    chip: Roofline,
    usable_bytes: float,
    watts: float | None,
    corrections: Corrections = DATASHEET,
    collectives_us: float = 0,
) -> dict[str, Any]:
    """The time, energy and room of one decode step. Bytes and flops are those of all chips."""
    load, chips = step.load, step.layout.chips
    memory_s = step.read_bytes / (chips * chip.bytes_per_s * corrections.hbm_derate)
    matrices_s = sum(
        flops / chip.matrix_rate(format, step.replica.batch, corrections)
        for format, flops in step.flops_by_format.items()
    )
    compute_s = (matrices_s + step.cache_flops / chip.flops_per_s) / chips
    step_s = max(memory_s, compute_s) + collectives_us / 1e6
    return {
        "chips": chips,
        "kv_bytes": plain(load.batch * load.sequence_bytes()),
        "stored_bytes": plain(step.stored_bytes),
        "read_bytes": plain(step.read_bytes),
        "flops": step.matrix_flops + step.cache_flops,
        "step_ms": step_s * 1e3,
        "bound": "memory" if memory_s >= compute_s else "compute",
        "tokens_per_s_user": 1 / step_s,
        "tokens_per_s": load.batch / step_s,
        "joules_per_token": watts and chips * watts * step_s / load.batch,
        "max_batch": step.max_batch(usable_bytes),
    }


def layer(
    load: Load,
    chips: int,
    chip: Roofline,
    all_reduce_us: float,
    corrections: Corrections = DATASHEET,
) -> dict[str, Any]:
    """The mean layer, with each matrix and the attention on a roofline of its own."""
    bandwidth, peak = chip.bytes_per_s * corrections.hbm_derate, chip.flops_per_s
    matrices_s = attention_s = 0.0
    for matrix, n in load.layer_matrices():
        rate = chip.matrix_rate(matrix.format, load.batch, corrections)
        read_s = load.matrix_read_bytes(matrix) / bandwidth
        matrices_s += n * max(read_s, load.matrix_flops(matrix) / rate)
    for cache, n in load.caches():
        read = load.batch * load.cache_bytes(cache, read=True)
        read_s = read / (min(chips, cache.pieces) * bandwidth)
        attention_s += n * max(read_s, load.cache_flops(cache) / (chips * peak))
    reduce_us = all_reduces(load) / load.model.layers * all_reduce_us
    return {
        "layer_us": (matrices_s / chips + attention_s) * 1e6 / load.model.layers + reduce_us,
        "all_reduce_us": reduce_us,
    }


def layer_mb_per_core(load: Load, chips: int, cores: float) -> float:
    stored = sum(n * m.copies * load.matrix_bytes(m) for m, n in load.layer_matrices())
    return stored / load.model.layers / (chips * cores) / 1e6


def all_reduces(load: Load) -> int:
    """The all-reduces in a step: one after each block, so for most models two a layer."""
    return sum(n for _, n in load.model.blocks)


def plain(number: float) -> float:
    """A whole number as an int, so that a count of bytes prints as one."""
    return int(number) if number == int(number) else number

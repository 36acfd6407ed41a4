"""A pool's links and measured kernels, as the step timer reads them."""

from collections import Counter
from dataclasses import replace

from registry.architectures.formats import Format
from registry.calc.answer import Worksheet
from registry.calc.formulas.corrections import Corrections
from registry.calc.inputs import figures
from registry.calc.inputs.coefficients import Corrector, corrections
from registry.calc.inputs.collectives import read_all_reduce
from registry.calc.inputs.groups import Group
from registry.calc.inputs.precision import choose_gemm_terms
from registry.domain.terms import FABRIC_EFFICIENCY, HBM_DERATE
from registry.serving.pool import PoolReplica
from registry.serving.step import Collective, Kernels
from registry.serving.system import System

_USUAL_BATCH = 64
"""Of several narrower all-reduces that were measured, the slowest at this batch stands in."""
_FEW, _MANY = 1e-3, 1e9


def read_kernels(
    system: System, pool: PoolReplica, corrector: Corrector, sheet: Worksheet
) -> Kernels:
    """The same coefficients as a corrected `decode` reads, where there are any."""
    pool.stages.require_fabric()
    demand, part = system.host.demand, system.host.part
    token_bytes, costs = pool.load.activation_bytes, pool.costs(1, 1)
    tensor_group = replace(pool.group, chips=pool.layout.tp)
    all_reduce = _collective(tensor_group, token_bytes, corrector, sheet)
    exchange = Collective()
    if costs.exchanges:
        exchange = _collective(pool.group, token_bytes, corrector, sheet)
    hop_ms = 0.0
    if pool.pp > 1:
        hop_ms = (
            (pool.pp - 1) * token_bytes / slowest_link_bytes_per_ms(pool.stages, corrector, sheet)
        )
    corrector.take_optional(
        HBM_DERATE, *choose_gemm_terms(corrector, pool.chip, part, demand.dtype, sheet)
    )
    measured = corrections(corrector.values)
    slope, half = _gemm_curve(pool, measured)
    return Kernels(
        all_reduce,
        exchange,
        _all_to_all_ms(pool, corrector, sheet) if costs.exchanges else 0.0,
        hop_ms,
        float(min(measured.hbm_derate, 1)),
        max(slope, 1.0),
        half,
    )


def read_crossing(system: System, corrector: Corrector, sheet: Worksheet) -> tuple[float, float]:
    """The ms for a byte of cache to reach a decoder, and the caches a replica sends at once."""
    assert system.prefill_pool
    sender, receiver = system.prefill_pool, system.pool
    system.everything.require_fabric()
    links = min(sender.layout.tp, receiver.layout.tp)
    per_ms = links * slowest_link_bytes_per_ms(system.everything, corrector, sheet)
    chips = min(sender.chips, system.replicas * receiver.chips / system.prefill_replicas)
    return 1 / per_ms, chips / links


def slowest_link_bytes_per_ms(group: Group, corrector: Corrector, sheet: Worksheet) -> float:
    """One chip's way to the farthest other of its group."""
    if group.needs_fabric and group.fabric:
        corrector.take_optional(FABRIC_EFFICIENCY)
        stated = figures.required(group.fabric, "InterNodeBwGBps", sheet)
        return stated * 1e6 * min(corrector.values.get(FABRIC_EFFICIENCY, 1), 1)
    key = "IntraRackBwGBps" if group.nodes > 1 else "IntraNodeBwGBps"
    return group.part.require(key, sheet) * 1e6


def _collective(
    group: Group, token_bytes: float, corrector: Corrector, sheet: Worksheet
) -> Collective:
    found = Collective(is_remote=float(group.needs_fabric))
    for timing in read_all_reduce(group, _USUAL_BATCH * token_bytes, corrector, sheet).timings:
        floor, few, many = (
            timing.us(tokens * token_bytes, corrector.values) / 1e3 for tokens in (0, _FEW, _MANY)
        )
        small, large = (few - floor) / _FEW, (many - floor) / _MANY
        if timing.terms:
            found = found._replace(floor_ms=floor, small_ms=small, large_ms=large)
        else:
            found = found._replace(ring_latency_ms=floor, ring_ms=large)
    return found


def _all_to_all_ms(pool: PoolReplica, corrector: Corrector, sheet: Worksheet) -> float:
    """Each token goes to the groups that hold its experts, and comes back."""
    layout, group = pool.layout, pool.group
    if layout.ep == 1:
        return 0.0
    groups = layout.ep * (1 - (1 - 1 / layout.ep) ** pool.routes_per_layer)
    chip_bytes = 2 * groups * layout.expert_tp * pool.load.activation_bytes / layout.tp
    near = group.part.require("IntraNodeBwGBps", sheet) * 1e6
    far = slowest_link_bytes_per_ms(group, corrector, sheet)
    return chip_bytes * max((1 - 1 / group.chips) / near, (1 - 1 / group.nodes) / far)


def _gemm_curve(pool: PoolReplica, measured: Corrections) -> tuple[float, float]:
    """The slope and the offset of its matrices' time in the batch, over that at the peak."""
    times: Counter[Format] = Counter()
    for matrix, n in pool.load.matrices():
        times[matrix.format] += n * pool.matmul_ms(matrix)  # type: ignore[assignment]
    slope = half = 0.0
    for format, ms in times.items():
        peak = pool.chip.arithmetic(format).flops_per_s
        one, two = (m * peak / pool.chip.matrix_rate(format, m, measured) for m in (1, 2))
        weight = ms / times.total()
        slope, half = slope + weight * (two - one), half + weight * (2 * one - two)
    return slope, half

"""One replica of a pool: what its chips store, and what its work costs by the datasheet."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from registry.architectures.architecture import Cache, Matrix
from registry.architectures.formats import BF16
from registry.calc.formulas.layout import ParallelLayout, expert_counts
from registry.calc.formulas.load import Load
from registry.calc.formulas.roofline import Roofline
from registry.calc.formulas.step import Step
from registry.calc.inputs.groups import Group
from registry.serving.step import Costs

_SHORTEST_WINDOW = 128


class Line(NamedTuple):
    """A quantity near some context: windows and states make it no mere multiple of that."""

    at_zero: float
    slope: float


def tangent(quantity: Callable[[int], float], context: float) -> Line:
    low = max(round(context), 1)
    span = max(low // 16, _SHORTEST_WINDOW)
    slope = (quantity(low + span) - quantity(low)) / span
    return Line(quantity(low) - slope * low, slope)


@dataclass(frozen=True)
class PoolReplica:
    load: Load
    """The model in its formats, with one sequence."""
    layout: ParallelLayout
    pp: int
    chip: Roofline
    has_fp4: bool
    group: Group
    """The chips of one stage that exchange activations."""

    @property
    def chips(self) -> int:
        return self.layout.chips * self.pp

    @cached_property
    def stages(self) -> Group:
        """The chips of all its stages."""
        return replace(self.group, chips=self.chips)

    @cached_property
    def active_parameters(self) -> int:
        return self.load.model.active_parameters

    @cached_property
    def chip_weight_bytes(self) -> float:
        spare = self.load.expert_bytes * (self._with_spares - 1)
        return (self._single.weight_bytes + spare) / self.chips

    def free_bytes(self, usable_bytes: float) -> float:
        """What one copy of the attention has for its cache, if each chip can use that much."""
        return (usable_bytes - self.chip_weight_bytes) * self.layout.tp * self.pp

    def stored_bytes(self, context: int) -> float:
        """One sequence's cache, with the copies that its chips hold."""
        element = self.load.kv_element_bytes
        owned = (held for held in self._caches if not held[0].borrowed)
        return sum(n * cache.stored_bytes(context, element) for cache, n in owned)

    def kv_tokens(self, usable_bytes: float) -> int | None:
        """As engines report it, with windowed layers counted in full. None with no such cache."""
        growth = self.stored_bytes(_SHORTEST_WINDOW) - self.stored_bytes(0)
        if not growth:
            return None
        return self.layout.dp * int(self.free_bytes(usable_bytes) / growth * _SHORTEST_WINDOW)

    def costs(self, context: float, position: float) -> Costs:
        """Exact for sequences of that length, and for prompt tokens at that place."""
        element, tp = self.load.kv_element_bytes, self.layout.tp
        byte_ms = 1e3 / (tp * self.chip.bytes_per_s)
        flop_ms = 1e3 / (tp * self.chip.arithmetic(BF16).flops_per_s)
        reads = tangent(
            lambda at: byte_ms * sum(n * c.read_bytes(at, element) for c, n in self._caches),
            context,
        )
        attends = tangent(lambda at: flop_ms * self.cache_flops(at), context)
        prompts = tangent(lambda at: flop_ms * self._prompt_flops(at), position)
        return self._costs._replace(
            cache_ms=reads.at_zero,
            cache_ms_per_token=reads.slope,
            attend_ms=attends.at_zero,
            attend_ms_per_token=attends.slope,
            prompt_ms=prompts.at_zero,
            prompt_ms_per_token=prompts.slope,
        )

    def cache_flops(self, context: int, but: str | None = None) -> int:
        """Those of one token's attention, perhaps without one kind of cache."""
        return sum(n * cache.flops(context) for cache, n in self._layers if cache.kind != but)

    def matmul_ms(self, matrix: Matrix) -> float:
        """One token's, on one whole chip."""
        peak = self.chip.arithmetic(matrix.format).flops_per_s
        return self.load.matrix_flops(matrix) / peak * 1e3

    @cached_property
    def routes_per_layer(self) -> int:
        return max((m.active for m, _ in self.load.matrices() if m.copies > 1), default=0)

    def _prompt_flops(self, position: int) -> float:
        """A prefill expands a latent cache into heads, which takes fewer flops than decoding."""
        model = self.load.model
        expanded = 4 * model.num_heads * model.head_dim
        latent = sum(
            n * cache.attended(position) * (cache.flops_per_token if cache.selected else expanded)
            for cache, n in self._layers
            if cache.kind == "latent"
        )
        return latent + self.cache_flops(position, but="latent")

    @cached_property
    def _costs(self) -> Costs:
        """All that does not depend on the lengths."""
        load, layout, model = self.load, self.layout, self.load.model
        dense = [(m, n) for m, n in load.matrices() if m.copies == 1]
        routed = [(m, n) for m, n in load.matrices() if m.copies > 1]
        head = [(m, 1) for m in model.head.matrices]
        experts = max(expert_counts(model), default=1)
        visited = sum(n * load.matrix_read_bytes(m) for m, n in routed)
        blocks = sum(n for _, n in model.blocks)
        head_ms = sum(self.matmul_ms(m) for m, _ in head) / layout.tp
        routes = sum(
            n * max((m.active for m in block.matrices if m.copies > 1), default=0)
            for block, n in model.blocks
        )
        state_ms = load.activation_bytes / self.chip.bytes_per_s * 1e3
        all_reduces = self._single.all_reduces if layout.tp > 1 else 0
        figures = {
            "dp": layout.dp,
            "pp": self.pp,
            "layers": model.layers,
            "dense_read_ms": self._read_ms(dense) / layout.tp,
            "dense_packed_ms": self._read_ms(dense, self._is_packed) / layout.tp,
            "head_read_ms": self._read_ms(head) / layout.tp,
            "expert_read_ms": self._read_ms(routed) / layout.chips * self._with_spares,
            "expert_packed_ms": self._read_ms(routed, self._is_packed) / layout.chips,
            "visited_share": visited and visited / load.expert_bytes,
            "least_share": min(1, layout.ep / experts) if routed else 0,
            "matmul_ms": sum(n * self.matmul_ms(m) for m, n in dense) / layout.tp - head_ms,
            "head_ms": head_ms,
            "expert_ms": sum(n * self.matmul_ms(m) for m, n in routed) / layout.chips,
            "activation_ms": blocks * state_ms,
            "route_ms": routes * state_ms / layout.ep,
            "attention_speedup": self.chip.flops_per_s / self.chip.arithmetic(BF16).flops_per_s,
            "blocks": blocks,
            "latent_caches": self._count_caches("latent"),
            "recurrent_states": self._count_caches("state"),
            "indexers": self._count_caches("index"),
            "routes": routes,
            "quantized_inputs": self._inputs_of(self._is_quantized),
            "rescaled_inputs": self._inputs_of(lambda matrix: matrix.format.is_block_fp8),
            "packed_blocks": sum(
                n for block, n in model.blocks if any(map(self._is_packed, block.matrices))
            ),
            "all_reduces": all_reduces,
            "reduce_rounds": all_reduces * math.log2(layout.tp) + self.pp - 1,
            "exchanges": self._single.exchanges,
        }
        return Costs(*(float(figures.get(name, 0)) for name in Costs._fields))

    def _read_ms(
        self, matrices: list[tuple[Matrix, int]], counts: Callable[[Matrix], bool] = bool
    ) -> float:
        stored = sum(n * m.copies * self.load.matrix_bytes(m) for m, n in matrices if counts(m))
        return stored / self.chip.bytes_per_s * 1e3

    def _count_caches(self, kind: str) -> int:
        return sum(n for cache, n in self._layers if cache.kind == kind)

    def _inputs_of(self, counts: Callable[[Matrix], bool]) -> int:
        """Matrices that read the same activations, as Q, K and V do, share one input."""
        return sum(
            n * len({(m.role, m.inputs, m.split) for m in block.matrices if counts(m)})
            for block, n in self.load.model.blocks
        )

    def _is_quantized(self, matrix: Matrix) -> bool:
        """Whether its activations are, too."""
        if self.load.weight_bytes is not None:
            return self.load.weight_bytes < BF16.bits / 8
        return not (matrix.format.is_weight_only or self._is_packed(matrix))

    def _is_packed(self, matrix: Matrix) -> bool:
        """A chip with an FP4 peak converts FP4 in hardware. None does that for integers."""
        is_native = self.has_fp4 and matrix.format.name.endswith("fp4")
        return matrix.format.bits < 8 and not is_native

    @cached_property
    def _with_spares(self) -> float:
        """Groups that do not divide the experts are filled up with copies."""
        experts, groups = max(expert_counts(self.load.model), default=1), self.layout.ep
        return math.ceil(experts / groups) * groups / experts

    @cached_property
    def _layers(self) -> list[tuple[Cache, int]]:
        return list(self.load.caches())

    @cached_property
    def _caches(self) -> list[tuple[Cache, float]]:
        """Each with its count, times the copies that the chips of a replica hold."""
        return [(c, n * max(self.layout.tp, c.pieces) / c.pieces) for c, n in self._layers]

    @cached_property
    def _single(self) -> Step:
        return Step(replace(self.load, batch=1), self.layout)

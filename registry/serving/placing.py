"""The layout of a run whose request leaves it open, or states one that cannot hold the model."""

import math
from dataclasses import replace

from registry.calc.formulas.layout import ParallelLayout, require_legal_layout
from registry.calc.inputs.layouts import holding_layout, layout_advice, stated_layout
from registry.calc.options import LayoutOptions
from registry.errors import RefusedError
from registry.phrases import Phrase
from registry.serving.reader import RunReader
from registry.serving.run import Run
from registry.serving.system import System

_ROOM_FOR_A_RATE = 16
"""The requests that a default layout holds, where only a rate is given."""


def placed(reader: RunReader, run: Run, stated: LayoutOptions) -> Run:
    """With the narrowest `tp` that holds the whole load with no network, or else one request."""
    model = reader.host(run).demand.load.model

    def system_of(layout: ParallelLayout) -> System:
        return reader.system(replace(run, **vars(layout)))

    def holds(layout: ParallelLayout, requests: int = 1) -> bool:
        """In the engine's share, which leaves some room for its reserve."""
        system = system_of(layout)
        pool, share = system.pool, system.settings(system.pool).memory_fraction
        each = math.ceil(requests / (system.replicas * pool.layout.dp))
        free_bytes = pool.free_bytes(share * system.host.capacity_bytes)
        return each * pool.stored_bytes(run.tokens) <= free_bytes

    def holds_all(layout: ParallelLayout) -> bool:
        is_in_a_node = not system_of(layout).pool.stages.needs_fabric
        return is_in_a_node and holds(layout, run.concurrency or _ROOM_FOR_A_RATE)

    if stated.tp:
        layout = run.layout
        require_legal_layout(model, layout, spare_experts=True)
    else:
        layout = stated_layout(model, stated, holds_all)
        if not holds_all(layout):
            layout = stated_layout(model, stated, holds)
    system = system_of(layout)
    for pool in system.pools:
        usable_bytes = system.datasheet_bytes
        if (needed := pool.stored_bytes(run.tokens)) > pool.free_bytes(usable_bytes):
            other = holding_layout(model, layout.chips, holds) if pool is system.pool else None
            each = pool.chip_weight_bytes + needed / (pool.layout.tp * pool.pp)
            hint = Phrase("try {quantization}, or a shorter {input}")
            if pool is not system.pool:
                hint = Phrase("raise {prefill_tp}")
            raise RefusedError(
                f"{pool.chips:,} × {system.host.part.name} cannot hold the weights and one "
                f"request: each would store {each / 1e9:,.1f} GB in {usable_bytes / 1e9:,.1f} GB",
                layout_advice(other) if other else hint,
            )
    return replace(run, **vars(layout))

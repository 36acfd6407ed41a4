"""From `tp`, `dp`, `ep` and `chips` to a legal layout, or to advice on one."""

from collections.abc import Callable

from registry.architectures import Architecture
from registry.calc.formulas.layout import (
    ParallelLayout,
    legal_eps,
    legal_layouts,
    replica_splits,
    require_legal_layout,
)
from registry.calc.formulas.shard import legal_sizes
from registry.calc.options import MOST_CHIPS, LayoutOptions
from registry.calc.wording import as_arguments
from registry.errors import UsageError
from registry.phrases import Phrase

Holds = Callable[[ParallelLayout], bool]


def stated_layout(
    model: Architecture, request: LayoutOptions, holds: Holds, chips: int | None = None
) -> ParallelLayout:
    """The legal layout that a request states.

    With neither `tp` nor `chips`, it is the narrowest that holds the load, else the widest.
    """
    tp, dp, ep = request.tp, request.dp, request.ep or 1
    if chips:
        tp = tp or max(1, chips // (dp or 1))
        dp = dp or max(1, chips // tp)
        if tp * dp != chips:
            raise UsageError(Phrase("{chips} must be {tp} × {dp}, and {n:,} is not", n=chips))
    layout = ParallelLayout(tp, dp or 1, ep) if tp else _narrowest(model, dp or 1, ep, holds)
    if layout.chips > MOST_CHIPS:
        raise UsageError(Phrase("{tp} × {dp} must be at most {most:,}", most=MOST_CHIPS))
    require_legal_layout(model, layout)
    return layout


def _narrowest(model: Architecture, dp: int, ep: int, holds: Holds) -> ParallelLayout:
    layouts = [ParallelLayout(tp, dp, ep) for tp in legal_sizes(replica_splits(model))]
    legal = [layout for layout in layouts if ep in legal_eps(model, layout.chips)] or layouts
    return next(filter(holds, legal), legal[-1])


def holding_layout(model: Architecture, chips: int, holds: Holds) -> ParallelLayout | None:
    """The first legal one that holds: on these chips, else on the next powers of two."""
    larger = (2**power for power in range(chips.bit_length(), MOST_CHIPS.bit_length()))
    layouts = (layout for count in (chips, *larger) for layout in legal_layouts(model, count))
    return next(filter(holds, layouts), None)


def layout_advice(layout: ParallelLayout) -> Phrase:
    words = {"layout": as_arguments(layout), "n": layout.chips}
    return Phrase("{layout} holds it on {n:,} chips", **words)

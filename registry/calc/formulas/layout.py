"""How a model is laid over chips: tensor, data and expert parallelism."""

import math
from dataclasses import dataclass

from registry.architectures.architecture import Architecture, DividedCount
from registry.architectures.blocks import EXPERT_WIDTH
from registry.calc.formulas.shard import ShardError, divisors, legal_sizes, require_legal
from registry.phrases import Phrase


@dataclass(frozen=True)
class ParallelLayout:
    """`dp` replicas of all but the routed experts, each divided among `tp` chips.

    The experts are held once, over all the chips: in `ep` groups, each split by tensor.
    """

    tp: int
    dp: int = 1
    ep: int = 1

    @property
    def chips(self) -> int:
        return self.tp * self.dp

    @property
    def expert_tp(self) -> int:
        """The chips that share one expert."""
        return self.chips // self.ep

    def replica_batch(self, batch: int) -> int:
        """The sequences of the busiest replica."""
        return math.ceil(batch / self.dp)


def expert_counts(model: Architecture) -> set[int]:
    """Of each kind of layer that has routed experts. Empty for a dense model."""
    return {m.copies for block, _ in model.blocks for m in block.matrices if m.copies > 1}


def replica_splits(model: Architecture) -> list[DividedCount]:
    """The counts that `tp` must divide."""
    return [split for split in model.splits if split.name != EXPERT_WIDTH]


def legal_eps(model: Architecture, chips: int, spare_experts: bool = False) -> list[int]:
    """Each divides the chips and the experts, and leaves groups that divide an expert's width.

    With `spare_experts`, copies of some experts fill up groups that do not divide them.
    """
    if not (counts := expert_counts(model)):
        return [1]
    widths = [split.value for split in model.splits if split.name == EXPERT_WIDTH]
    groups = divisors(math.gcd(chips, *counts))
    if spare_experts:
        groups = [ep for ep in divisors(chips) if ep <= min(counts)]
    return [ep for ep in groups if all(width % (chips // ep) == 0 for width in widths)]


def legal_layouts(model: Architecture, chips: int) -> list[ParallelLayout]:
    """Every layout of that many chips: the widest `tp` first, then the fewest expert groups."""
    sizes = [tp for tp in reversed(legal_sizes(replica_splits(model))) if chips % tp == 0]
    return [ParallelLayout(tp, chips // tp, ep) for tp in sizes for ep in legal_eps(model, chips)]


def require_legal_layout(
    model: Architecture,
    layout: ParallelLayout,
    replicate_kv: bool = True,
    spare_experts: bool = False,
) -> None:
    counts = expert_counts(model)
    if layout.ep > 1 and not counts:
        raise ShardError("this model has no experts to deal out", Phrase("drop {ep}"))
    if layout.dp == layout.ep == 1:
        require_legal(model.splits, layout.tp, replicate_kv)
    require_legal(replica_splits(model), layout.tp, replicate_kv)
    if layout.ep not in (legal := legal_eps(model, layout.chips, spare_experts)):
        works = ", ".join(map(str, legal))
        hint = (
            Phrase("{ep} may be {works}", works=works) if legal else Phrase("change {tp} or {dp}")
        )
        raise ShardError(_why_not_dealt(layout, counts), hint)


def _why_not_dealt(layout: ParallelLayout, counts: set[int]) -> str:
    if layout.chips % layout.ep:
        return f"{layout.chips:,} chips do not make {layout.ep:,} equal groups"
    if uneven := [count for count in counts if count % layout.ep]:
        return f"{uneven[0]:,} experts do not make {layout.ep:,} equal groups"
    return f"an expert's width is not divisible by the {layout.expert_tp:,} chips of its group"

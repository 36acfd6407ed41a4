"""The layouts of one replica that a plan tries."""

from collections.abc import Iterator
from dataclasses import replace

from registry.calc.formulas.layout import ParallelLayout, legal_layouts
from registry.calc.formulas.shard import split_blocks
from registry.calc.inputs.groups import Group
from registry.calc.options import MOST_CHIPS
from registry.phrases import Phrase
from registry.serving.run import Run
from registry.serving.system import Host

USUAL_CHIPS = (1, 2, 4, 8)
WIDE_CHIPS = (16, 32, 64)
_PCIE_GB_S = 128
"""Links no faster than this make an all-reduce so slow that a pipeline may be better."""


def linked_chips(host: Host, run: Run) -> int:
    """The most chips whose links are known. Cards that state no node are taken as one of 8."""
    part = host.part
    if not (node := run.gpus_per_node or part.number("GPUsPerNode")):
        return USUAL_CHIPS[-1]
    rack = part.number("IntraRackBwGBps") and part.number("GPUsPerRack")
    return MOST_CHIPS if run.fabric else int(max(node, rack or 0))


def how_to_link_more(host: Host, run: Run) -> str:
    """Empty if the links are known already."""
    if linked_chips(host, run) >= WIDE_CHIPS[-1] and run.fabric:
        return ""
    if run.gpus_per_node or host.part.number("GPUsPerNode"):
        return Phrase("more chips need a {fabric}")
    return Phrase("more chips need {gpus_per_node} and a {fabric}")


def replicas_of(host: Host, run: Run, chips: int) -> Iterator[Run]:
    """The run on one replica of that many chips, in each layout that is worth a try."""
    if chips > linked_chips(host, run):
        return
    group = Group(host.part, chips, run.gpus_per_node)
    stages = {1, group.nodes if group.needs_fabric else 1}
    if (host.part.number("IntraNodeBwGBps") or 0) <= _PCIE_GB_S:
        stages |= {chips, max(chips // 2, 1), min(chips, 2)}
    # TensorRT-LLM's attention is on one chip for each copy, or else all in one copy.
    splits_attention = run.engine_name != "trtllm"
    for pp in sorted(stages):
        if chips % pp == 0 and pp <= host.demand.load.model.layers:
            for layout in _layouts(host, chips // pp):
                if layout.dp == 1 or (pp == 1 and (layout.tp == 1 or splits_attention)):
                    yield replace(run, **vars(layout), pp=pp)


def _layouts(host: Host, chips: int) -> Iterator[ParallelLayout]:
    """A dense model's `dp` is the plan's replicas. Experts are all split, or all dealt out."""
    model = host.demand.load.model
    for layout in legal_layouts(model, chips):
        if layout.dp == layout.ep == 1:
            if not (host.is_mixture and any(split_blocks(model, layout.tp, layout.expert_tp))):
                yield layout
        elif layout.ep == chips and (chips in USUAL_CHIPS or layout.tp in (1, USUAL_CHIPS[-1])):
            yield layout

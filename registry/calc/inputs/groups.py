"""Chips that work as one: the nodes that they span, and the links between them."""

import math
from dataclasses import dataclass, replace

from registry.calc.answer import Worksheet
from registry.calc.formulas.links import Interconnect, intra_to_inter_ratio, mesh_share
from registry.calc.inputs import figures
from registry.calc.inputs.catalog import Catalog
from registry.calc.inputs.parts import Part
from registry.calc.options import NetworkOptions
from registry.calc.wording import Aside, aside
from registry.documents import Fabric
from registry.domain.resolution import Query
from registry.errors import RefusedError
from registry.phrases import Phrase


@dataclass(frozen=True)
class Group:
    part: Part
    chips: int
    gpus_per_node: int | None = None  # as requested, in place of the part's own
    fabric: Fabric | None = None

    @classmethod
    def read(cls, catalog: Catalog, request: NetworkOptions, part: Part, chips: int) -> "Group":
        fabric = None if request.fabric is None else catalog.fabric(request.fabric)
        return cls(part, chips, request.gpus_per_node, fabric)

    @property
    def node_size(self) -> int:
        return int(self.gpus_per_node or self.part.number("GPUsPerNode") or self.chips)

    @property
    def nodes(self) -> int:
        return math.ceil(self.chips / self.node_size)

    @property
    def needs_fabric(self) -> bool:
        rack = self.part.number("IntraRackBwGBps") and self.part.number("GPUsPerRack")
        return self.nodes > 1 and self.chips > (rack or 0)

    def query(self, model: str | None) -> Query:
        fabric = self.fabric.name if self.fabric else None
        return Query(self.part.name, model, fabric, tp=self.chips, nodes_spanned=self.nodes)

    def require_fabric(self) -> None:
        if self.needs_fabric and not self.fabric:
            hint = Phrase("name the network between them with {fabric}")
            raise RefusedError(self._span(), hint)

    def interconnect(self, sheet: Worksheet, with_latency: bool = True) -> Interconnect:
        """The links as the datasheets state them."""
        self.report_nodes(sheet)
        if self.chips == 1:
            return Interconnect(1)
        link = self.part.require("IntraNodeBwGBps", sheet) * self._share_of_links(sheet)
        lack = "the all-reduce is left without latency"
        hop = self.part.read("HopLatencyUs", sheet, lack) if with_latency else None
        links = Interconnect(self.chips, link, hop or 0, self.nodes)
        return replace(links, ratio=self._ratio(sheet)) if self.nodes > 1 else links

    def report_nodes(self, sheet: Worksheet) -> None:
        sheet.record(nodes=self.nodes)
        if self.chips == 1:
            return
        if not self.gpus_per_node:
            consequence = Phrase("the chips count as one node; see {gpus_per_node}")
            self.part.read("GPUsPerNode", sheet, consequence)
            return
        sheet.record(gpus_per_node=self.gpus_per_node)
        if (own := self.part.number("GPUsPerNode")) and own != self.gpus_per_node:
            words = {"name": self.part.name, "own": own}
            sheet.note(Aside("{gpus_per_node} overrides {name}'s {own:g}.", **words))

    def _share_of_links(self, sheet: Worksheet) -> float:
        topology = self.part.figure("IntraNodeTopology")
        if not (topology and topology.value == "mesh"):
            return 1
        peers, mesh = min(self.chips, self.node_size), self.part.number("GPUsPerNode")
        share = mesh_share(peers, int(mesh or peers))
        if share < 1:
            chips = f"{self.part.name}'s node is a mesh, so {peers} of its {mesh:g} chips"
            sheet.note(aside(f"{chips} have {share:.0%} of IntraNodeBwGBps."))
        return share

    def _ratio(self, sheet: Worksheet) -> float:
        if not self.needs_fabric:
            self.part.require("GPUsPerRack", sheet)
            off_node = self.part.require("IntraRackBwGBps", sheet)
        elif self.fabric:
            off_node = figures.required(self.fabric, "InterNodeBwGBps", sheet)
        else:
            text = "{span}, but with no {fabric} the all-reduce is timed as if they were in one."
            sheet.note(Aside(text, span=self._span()))
            return 1
        sheet.record(off_node_link="fabric" if self.needs_fabric else "rack")
        return intra_to_inter_ratio(self.part.require("IntraNodeBwGBps", sheet), off_node)

    def _span(self) -> str:
        return f"{self.chips} × {self.part.name} span {self.nodes} nodes"

"""Chips that work as one: the nodes that they span, and the links between them."""

import math
from dataclasses import dataclass, replace

from registry.calc.answer import Worksheet
from registry.calc.formulas.links import Interconnect, intra_to_inter_ratio
from registry.calc.inputs import figures
from registry.calc.inputs.catalog import Catalog
from registry.calc.inputs.coefficients import Corrector
from registry.calc.inputs.parts import Part
from registry.calc.request import Request
from registry.documents import Fabric
from registry.domain.resolution import Query
from registry.domain.terms import FABRIC_EFFICIENCY, all_reduce_terms
from registry.errors import RefusedError


@dataclass(frozen=True)
class Group:
    part: Part
    chips: int
    gpus_per_node: int | None = None  # as requested, in place of the part's own
    fabric: Fabric | None = None

    @classmethod
    def read(cls, catalog: Catalog, request: Request, part: Part, chips: int) -> "Group":
        fabric = None if request.fabric is None else catalog.fabric(request.fabric)
        return cls(part, chips, request.gpus_per_node, fabric)

    @property
    def nodes(self) -> int:
        own = self.part.chip.gpus_per_node if self.part.chip else None
        return math.ceil(self.chips / (self.gpus_per_node or own or self.chips))

    @property
    def needs_fabric(self) -> bool:
        chip = self.part.chip
        in_rack = chip and chip.intra_rack_bw_gb_s and self.chips <= (chip.gpus_per_rack or 0)
        return self.nodes > 1 and not in_rack

    def query(self, model: str | None) -> Query:
        fabric = self.fabric.name if self.fabric else None
        return Query(self.part.name, model, fabric, tp=self.chips, nodes_spanned=self.nodes)

    def require_fabric(self) -> None:
        if self.needs_fabric and not self.fabric:
            raise RefusedError(
                f"{self.chips} × {self.part.name} span {self.nodes} nodes; "
                "name the network between them with --fabric"
            )

    def interconnect(self, sheet: Worksheet, *, ring: bool = True) -> Interconnect:
        """`ring` is false where a measured all-reduce stands in for the on-node link."""
        sheet.resolved["nodes"] = self.nodes
        links = Interconnect(self.chips, nodes=self.nodes)
        if self.chips == 1:
            return links
        if self.gpus_per_node:
            sheet.resolved["gpus_per_node"] = self.gpus_per_node
            if (own := self.part.stated("GPUsPerNode")) and own.value != self.gpus_per_node:
                sheet.note(f"--gpus-per-node overrides {self.part.name}'s {own.value:g}.")
        else:
            self.part.read("GPUsPerNode", sheet, "the chips count as one node; see --gpus-per-node")
        if ring:
            link = self.part.require("IntraNodeBwGBps", sheet)
            hop = self.part.read("HopLatencyUs", sheet, "the all-reduce is left without latency")
            links = replace(links, link_gb_s=link, hop_latency_us=hop or 0)
        return replace(links, ratio=self._ratio(sheet)) if self.nodes > 1 else links

    def corrected_interconnect(self, corrector: Corrector, sheet: Worksheet) -> Interconnect:
        """The links, after taking the coefficients that an all-reduce over them has."""
        terms = all_reduce_terms(self.part.name, self.chips)
        measured = self.chips > 1 and corrector.take_together(terms)
        if measured and all(corrector.taken[term].scope.nodes_spanned for term in terms):
            sheet.resolved["nodes"] = self.nodes
            return Interconnect(self.chips)  # measured over these nodes, so it has their cost
        if self.needs_fabric and self.fabric:
            corrector.take(FABRIC_EFFICIENCY)
        return self.interconnect(sheet, ring=not measured)

    def _ratio(self, sheet: Worksheet) -> float:
        if not self.needs_fabric:
            self.part.require("GPUsPerRack", sheet)
            off_node = self.part.require("IntraRackBwGBps", sheet)
        elif self.fabric:
            off_node = figures.required(self.fabric, "InterNodeBwGBps", sheet)
        else:
            sheet.note(
                f"{self.chips} × {self.part.name} span {self.nodes} nodes, but with no --fabric "
                "the all-reduce is timed as if they were in one."
            )
            return 1
        sheet.resolved["off_node_link"] = "fabric" if self.needs_fabric else "rack"
        return intra_to_inter_ratio(self.part.require("IntraNodeBwGBps", sheet), off_node)

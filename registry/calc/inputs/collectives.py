"""A corrected all-reduce: measured where it was, and never cheaper than a narrower one if not."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from registry.calc.answer import Worksheet
from registry.calc.formulas.links import Interconnect, all_reduce_us
from registry.calc.inputs.coefficients import Corrector, Found, TermValues, corrections
from registry.calc.inputs.groups import Group
from registry.calc.wording import aside
from registry.domain.resolution import Query
from registry.domain.terms import ALL_REDUCE_TERMS, FABRIC_EFFICIENCY, Term, all_reduce_terms


class Timing(NamedTuple):
    """One way to time an all-reduce: by its terms, or with none as a ring over the links."""

    links: Interconnect
    terms: tuple[Term, ...] = ()

    def us(self, payload_bytes: float, values: TermValues) -> float:
        own = {t: values[t] for t in (*self.terms, FABRIC_EFFICIENCY) if t in values}
        return all_reduce_us(payload_bytes, self.links, corrections(own))


@dataclass(frozen=True)
class AllReduce:
    payload_bytes: float
    timings: tuple[Timing, ...] = ()

    def us(self, values: TermValues) -> float:
        """The slowest of its timings."""
        return max((timing.us(self.payload_bytes, values) for timing in self.timings), default=0)


class _Measured(NamedTuple):
    ranks: int
    nodes: int
    """Those whose cost it includes: 1, unless its entries are scoped by `nodes_spanned`."""
    found: Found


def read_all_reduce(
    group: Group, payload_bytes: float, corrector: Corrector, sheet: Worksheet
) -> AllReduce:
    if group.chips == 1:
        group.report_nodes(sheet)
        return AllReduce(payload_bytes)
    own = _measured(group, corrector, group.chips, group.nodes)
    _report_lacks(group, corrector, is_measured=own is not None)
    if own and own.nodes == group.nodes:
        _use(own, payload_bytes, corrector)
        group.report_nodes(sheet)
        return AllReduce(payload_bytes, (Timing(Interconnect(group.chips), (*own.found,)),))
    if group.needs_fabric and group.fabric:
        corrector.take(FABRIC_EFFICIENCY)
    elif group.needs_fabric:
        corrector.report_missing([FABRIC_EFFICIENCY])
    ring = Timing(group.interconnect(sheet))
    slowest = _slowest_up_to(group, ring.links, payload_bytes, corrector)
    if own is None or (slowest and slowest.ranks != group.chips):
        sheet.note(aside(_stand_in_note(group, slowest)))
    if slowest is None:
        return AllReduce(payload_bytes, (ring,))
    _use(slowest, payload_bytes, corrector)
    return AllReduce(payload_bytes, (ring, _timing(slowest, ring.links)))


def _use(measured: _Measured, payload_bytes: float, corrector: Corrector) -> None:
    corrector.use(measured.found)
    corrector.mark_extrapolated({"bytes": payload_bytes}, measured.found)


def _measured(group: Group, corrector: Corrector, ranks: int, nodes: int) -> _Measured | None:
    """The terms that apply to that width over that many nodes, if all three do."""
    for part in sorted(corrector.catalog.all_reduce_widths(group.part.name).get(ranks, ())):
        terms = [row.of(ranks=ranks, part=part) for row in ALL_REDUCE_TERMS]
        found = corrector.find(terms, _query(corrector, ranks, nodes))
        if len(found) == len(terms):
            is_scoped = all(item.winner.scope.nodes_spanned for item in found.values())
            return _Measured(ranks, nodes if is_scoped else 1, found)
    return None


def _slowest_up_to(
    group: Group, links: Interconnect, payload_bytes: float, corrector: Corrector
) -> _Measured | None:
    def us(measured: _Measured) -> float:
        values = {term: item.value for term, item in measured.found.items()}
        return _timing(measured, links).us(payload_bytes, corrector.values | values)

    widths = sorted(corrector.catalog.all_reduce_widths(group.part.name), reverse=True)
    candidates = (
        _measured(group, corrector, ranks, nodes)
        for ranks in widths
        if ranks <= group.chips
        for nodes in {1, replace(group, chips=ranks).nodes}
    )
    return max(filter(None, candidates), key=us, default=None)


def _timing(measured: _Measured, links: Interconnect) -> Timing:
    """What was measured within a node is slowed for leaving it."""
    return Timing(links if measured.nodes == 1 else Interconnect(links.chips), (*measured.found,))


def _report_lacks(group: Group, corrector: Corrector, is_measured: bool) -> None:
    terms = all_reduce_terms(group.part.name, group.chips)
    query = _query(corrector, group.chips, group.nodes)
    found = corrector.find(terms, query)
    corrector.report_unused(terms, found, query)
    if not is_measured:
        missing = [term for term in terms if term not in found]
        corrector.report_missing(missing)
        for item in found.values():
            corrector.pass_over(item.winner, f"an all-reduce also needs {missing[0].name}")


def _query(corrector: Corrector, ranks: int, nodes: int) -> Query:
    return replace(corrector.query, tp=ranks, nodes_spanned=nodes)


def _stand_in_note(group: Group, slowest: _Measured | None) -> str:
    lack = f"No all-reduce was measured on {group.chips:,} × {group.part.name}"
    lack += f" in {group.nodes:,} nodes" if group.nodes > 1 else ""
    if slowest is None:
        return f"{lack}, or on fewer, so it is timed as an ideal ring."
    return f"{lack}, so it costs at least the one on {slowest.ranks:,}."

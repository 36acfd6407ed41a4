"""Which coefficients each part has, and by what method."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from registry.audit.rivals import Rivals
from registry.documents import Coefficient
from registry.domain.parts import part_key
from registry.domain.resolution import in_resolution_order
from registry.domain.scopes import by_scope_value, ranks
from registry.domain.terms import blanks_of, part_in_name
from registry.report.contents import Contents, grouped

PARTS_ON_A_PAGE = 50


class CoverageRow(NamedTuple):
    """One coefficient. Each list has, for each method, an entry that wins somewhere."""

    name: str
    by_part: dict[str, list[Coefficient]]
    """For the parts that some entry names."""
    anywhere: list[Coefficient]
    """Of the entries that name no hardware."""
    elsewhere: list[Coefficient]
    """Of those that name hardware which is no part."""
    only_for: list[str] | None
    """The hardware that it is about; None if any part could have it."""

    def concerns(self, part: str) -> bool:
        return self.only_for is None or part in self.only_for


class CoveragePage(NamedTuple):
    parts: list[str]
    rows: list[CoverageRow]


def coverage_of(contents: Contents) -> list[CoveragePage]:
    """Every page has every name, so that a gap shows wherever it is."""
    parts = list(contents.parts)
    names = {part_key(name): name for name in parts}
    spelled = {part_in_name(name): name for name in [*contents.by_hardware, *parts]}
    storage = {part_key(tier.name) for tier in contents.storage} - names.keys()
    rows = [
        _row(entries, names, _only_for(entries, spelled, storage, contents))
        for entries in grouped(in_resolution_order(contents.entries), lambda e: e.name).values()
    ]

    def gaps_first(row: CoverageRow) -> tuple[bool, int, str]:
        """Of the names with gaps, the most widely stated lead: their gaps are the oversights."""
        wanted = parts if row.only_for is None else contents.parts.keys() & row.only_for
        is_whole = bool(row.anywhere) or len(row.by_part) == len(wanted)
        return is_whole, -len(row.by_part), row.name

    rows.sort(key=gaps_first)
    starts = range(0, len(parts) or 1, PARTS_ON_A_PAGE)
    return [CoveragePage(parts[start : start + PARTS_ON_A_PAGE], rows) for start in starts]


def _row(
    entries: Sequence[Coefficient], parts: Mapping[str, str], only_for: list[str] | None
) -> CoverageRow:
    rivals = Rivals(entries)
    named = by_scope_value(entries, "hardware")
    by_part = {parts[key]: _winners(rivals, key) for key in named if key in parts}
    others = [entry for key in named if key not in parts for entry in _winners(rivals, key)]
    elsewhere = _one_of_each_method([entry for entry in others if entry.scope.hardware])
    return CoverageRow(entries[0].name, by_part, _winners(rivals, ""), elsewhere, only_for)


def _winners(rivals: Rivals, hardware: str) -> list[Coefficient]:
    """The broadest first, then the latest. No entry names the hardware ""."""
    here = {"hardware": frozenset[str | int]([hardware])}
    winners = [
        rivals.entries[rank]
        for rank in ranks(rivals.overlapping(here))
        if not rivals.covering(rivals.regions[rank] | here, rivals.overriding(rank))
    ]
    return _one_of_each_method(sorted(winners, key=_conditions))


def _conditions(entry: Coefficient) -> int:
    """How many things besides the hardware a request must state for the entry to apply."""
    return len(entry.scope.stated().keys() - {"hardware"}) + bool(entry.kernel_impls)


def _one_of_each_method(entries: Sequence[Coefficient]) -> list[Coefficient]:
    return [same[0] for same in grouped(entries, lambda entry: entry.method).values()]


def _only_for(
    entries: Sequence[Coefficient],
    spelled: Mapping[str, str],
    storage: set[str],
    contents: Contents,
) -> list[str] | None:
    """A name belongs to the part that it ends in, and to storage if it has no other entries."""
    name, scopes = entries[0].name, [entry.scope for entry in entries]
    named = by_scope_value(entries, "hardware").keys()
    if named <= storage and all(scope.hardware for scope in scopes):
        return sorted(named)
    words = part_in_name(name).split("_")
    endings = ("_".join(words[start:]) for start in range(1, len(words)))
    owner = next((spelled[ending] for ending in endings if ending in spelled), None)
    if stated := blanks_of(name).get("part"):
        owner = spelled.get(part_in_name(stated), stated)
    elif not owner or not all(scope.admits_hardware(owner) for scope in scopes):
        return None
    return sorted(set(contents.parts_in([owner, *named])))

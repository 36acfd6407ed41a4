"""Entries that lose in resolution."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby

from registry.audit.audited import AuditedCatalog, is_measured
from registry.audit.finding import Member, Observation, Subject, about, entry_facts
from registry.audit.messages import amount
from registry.audit.rivals import Rivals
from registry.documents import Coefficient
from registry.documents.problems import a_few
from registry.domain.resolution import EVIDENCE_RANKS
from registry.domain.scopes import ScopeIndex, intersection, ranks


def shadowed(catalog: AuditedCatalog) -> Iterator[Observation]:
    for entries in catalog.by_name.values():
        for _, of_one_set in groupby(entries, key=lambda entry: entry.set):
            if len(group := list(of_one_set)) > 1:
                yield from _shadowed_in(Rivals(group))


def _shadowed_in(index: Rivals) -> Iterator[Observation]:
    for rank, entry in enumerate(index.entries):
        covering = index.covering(index.regions[rank], index.overriding(rank))
        if covering is None:
            yield about(
                entry,
                f"{amount(entry)} may never apply: later entries overlap it in too many ways to "
                "tell; split it into narrower entries, or move it further down",
                facts="undecided",
            )
        elif covering:
            later = [index.entries[winner] for winner in ranks(covering)][::-1]
            winners = a_few(f"{amount(winner)} [{winner.scope}]" for winner in later)
            is_better = all(EVIDENCE_RANKS[entry.method] < EVIDENCE_RANKS[e.method] for e in later)
            unless = " unless evidence is preferred" if is_better else ""
            yield about(
                entry,
                f"{amount(entry)} never applies{unless}: later in the set it is always "
                f"overridden by {winners}; move it further down, or delete it",
                revision=max(each.revision or 0 for each in (entry, *later)),
                cause="never apply, as later ones always win; move them down or delete them",
                facts=[entry_facts(winner) for winner in later],
            )


def measurement_overridden(catalog: AuditedCatalog) -> Iterator[Observation]:
    for entries in catalog.by_name.values():
        if entries[0].set == entries[-1].set or all(entry.evidenced for entry in entries):
            continue
        for entry, rival in _overridden_in(Rivals(entries)):
            advice = (
                "remove or narrow the override, choose the order of the sets, or prefer evidence"
            )
            yield about(
                entry,
                f"the {entry.method} {amount(entry)} is overridden by the {rival.method} "
                f"{amount(rival)} [{rival.scope}] in {rival.set}; {advice}",
                mark=rival.set,
                revision=max(entry.revision or 0, rival.revision or 0),
                cause=f"are measured, but unevidenced ones in {rival.set} win; {advice}",
                facts=entry_facts(rival),
                culprits=[Subject("set", rival.set)],
            )


def _overridden_in(index: Rivals) -> Iterator[tuple[Coefficient, Coefficient]]:
    """Measured entries, each with an unevidenced one that wins a query which both match."""
    unevidenced = sum(
        1 << rank
        for rank, entry in enumerate(index.entries)
        if not entry.evidenced and not index.covering(index.regions[rank], index.overriding(rank))
    )
    for rank, entry in enumerate(index.entries):
        if not is_measured(entry):
            continue
        region = index.regions[rank]
        rivals = (
            unevidenced
            & index.above(rank)
            & ~index.by_set[entry.set]
            & index.sharing_a_kernel(rank)
        )
        for rival in ranks(rivals and rivals & index.overlapping(region)):
            shared = intersection(region, index.regions[rival])
            if not index.covering(shared, index.overriding(rival)):
                yield entry, index.entries[rival]
                break


def tied(catalog: AuditedCatalog) -> Iterator[Observation]:
    """BLIS ranks by method and then by the dimensions stated, and refuses a tie."""
    for entries in catalog.by_name.values():
        peers = defaultdict(list)
        for entry in entries if entries[1:] else ():
            peers[entry.method, entry.kernel_impls, *entry.scope.stated()].append(entry)
        if ties := [
            entry for group in peers.values() if group[1:] for entry in _overlapping(group)
        ]:
            places = a_few(f"{entry.set} [{entry.scope}]" for entry in ties)
            yield Observation(
                [Member(entry) for entry in ties],
                f"only their order decides between {places}, which overlap with one method and "
                "the same dimensions; BLIS refuses that, so narrow or remove one if it reads them",
                facts=(),
            )


def _overlapping(entries: list[Coefficient]) -> Iterator[Coefficient]:
    index = ScopeIndex(entry.scope for entry in entries)
    for entry, region in zip(entries, index.regions, strict=True):
        if index.overlapping(region).bit_count() > 1:
            yield entry

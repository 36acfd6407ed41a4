"""Entries that lose in resolution."""

from collections.abc import Iterator
from itertools import groupby

from registry.audit.audited import AuditedCatalog, is_measured
from registry.audit.finding import Observation, about
from registry.audit.messages import amount
from registry.audit.rivals import Rivals
from registry.documents import Coefficient
from registry.documents.problems import a_few
from registry.domain.scopes import intersection, ranks


def shadowed(catalog: AuditedCatalog) -> Iterator[Observation]:
    for entries in catalog.by_name.values():
        for _, of_one_set in groupby(entries, key=lambda entry: entry.set):
            if len(group := list(of_one_set)) > 1:
                yield from _shadowed_in(Rivals(group))


def _shadowed_in(index: Rivals) -> Iterator[Observation]:
    for rank, entry in enumerate(index.entries):
        covering = index.covering(index.regions[rank], index.above(rank))
        if covering is None:
            yield about(
                entry,
                f"{amount(entry)} may never apply: later entries overlap it in too many ways to "
                "tell; split it into narrower entries, or move it further down",
            )
        elif covering:
            later = [index.entries[winner] for winner in ranks(covering)][::-1]
            winners = a_few(f"{amount(winner)} [{winner.scope}]" for winner in later)
            yield about(
                entry,
                f"{amount(entry)} never applies: later in the set it is always overridden by "
                f"{winners}; move it further down, or delete it",
                revision=max(each.revision or 0 for each in (entry, *later)),
                cause="never apply, as later ones always win; move them down or delete them",
            )


def measurement_overridden(catalog: AuditedCatalog) -> Iterator[Observation]:
    for entries in catalog.by_name.values():
        if entries[0].set == entries[-1].set or all(entry.evidenced for entry in entries):
            continue
        for entry, rival in _overridden_in(Rivals(entries)):
            advice = "remove or narrow the override, or choose the sets with --set"
            yield about(
                entry,
                f"the {entry.method} {amount(entry)} is overridden by the {rival.method} "
                f"{amount(rival)} [{rival.scope}] in {rival.set}; {advice}",
                mark=rival.set,
                revision=max(entry.revision or 0, rival.revision or 0),
                cause=f"are measured, but unevidenced ones in {rival.set} win; {advice}",
            )


def _overridden_in(index: Rivals) -> Iterator[tuple[Coefficient, Coefficient]]:
    """Measured entries, each with an unevidenced one that wins a query which both match."""
    unevidenced = sum(
        1 << rank
        for rank, entry in enumerate(index.entries)
        if not entry.evidenced and not index.covering(index.regions[rank], index.above(rank))
    )
    for rank, entry in enumerate(index.entries):
        if not is_measured(entry):
            continue
        region = index.regions[rank]
        rivals = unevidenced & index.above(rank) & ~index.by_set[entry.set]
        for rival in ranks(rivals and rivals & index.overlapping(region)):
            if not index.covering(intersection(region, index.regions[rival]), index.above(rival)):
                yield entry, index.entries[rival]
                break

"""What a coefficient rests on."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from registry.audit.audited import AuditedCatalog
from registry.audit.finding import Member, Observation, about
from registry.audit.messages import amount, entries, label, listed
from registry.audit.past import unwrapped


def measured_without_source(catalog: AuditedCatalog) -> Iterator[Observation]:
    uncited = (e for e in catalog.entries if e.method == "measured" and not e.sources)
    for _, group in groupby(uncited, key=lambda entry: entry.set):
        members = [Member(entry) for entry in group]
        counts = Counter(member.entity.name for member in members)
        names = listed(name + f" ({count} scopes)" * (count > 1) for name, count in counts.items())
        yield Observation(
            members,
            f"no source for {entries(len(members), 'measured')}: {names}; "
            "cite the measurement under sources, or change the method to assumed",
        )


def copy_drifted(catalog: AuditedCatalog) -> Iterator[Observation]:
    for copy in catalog.entries:
        origin = catalog.origins.of(copy)
        if origin and origin.value != copy.value:
            source = f"{label(origin)} in {origin.set}"
            advice = "copy it again, or give this value its own method and evidence"
            yield about(
                copy,
                f"is {amount(copy)}, but its origin, {source}, is {amount(origin)}; {advice}",
                revision=max(copy.revision or 0, origin.revision or 0),
                cause=f"differ from their origin, {source}, at {amount(origin)}; copy it again",
                detail=amount(copy),
            )


def unevidenced(catalog: AuditedCatalog) -> Iterator[Observation]:
    for entry in catalog.entries:
        if entry.method in ("assumed", "copied"):
            origin = f" from {unwrapped(entry.copied_from)}" * (entry.method == "copied")
            yield about(
                entry, f"{amount(entry)} is {entry.method}{origin}; measure it when you can"
            )

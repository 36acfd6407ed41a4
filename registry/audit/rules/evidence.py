"""What a coefficient rests on."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from registry.audit.catalog import Catalog
from registry.audit.finding import Lead, Member, about
from registry.audit.past import unwrapped
from registry.audit.wording import amount, entries, label, listed


def measured_without_source(catalog: Catalog) -> Iterator[Lead]:
    uncited = (e for e in catalog.entries if e.method == "measured" and not e.sources)
    for _, group in groupby(uncited, key=lambda entry: entry.set):
        members = [Member(entry) for entry in group]
        counts = Counter(member.entity.name for member in members)
        names = listed(name + f" ({count} scopes)" * (count > 1) for name, count in counts.items())
        yield Lead(
            members,
            f"no source for {entries(len(members), 'measured')}: {names}; "
            "cite the measurement under sources, or change the method to assumed",
        )


def copy_drifted(catalog: Catalog) -> Iterator[Lead]:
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


def unevidenced(catalog: Catalog) -> Iterator[Lead]:
    for entry in catalog.entries:
        if entry.method in ("assumed", "copied"):
            origin = f" from {unwrapped(entry.copied_from)}" * (entry.method == "copied")
            yield about(
                entry, f"{amount(entry)} is {entry.method}{origin}; measure it when you can"
            )

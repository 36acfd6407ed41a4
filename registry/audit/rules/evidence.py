"""What a coefficient rests on."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from registry.audit.audited import AuditedCatalog
from registry.audit.finding import Member, Observation, Subject, about, entry_facts
from registry.audit.messages import amount, entries, label, listed
from registry.audit.past import unwrapped
from registry.documents import Coefficient


def measured_without_source(catalog: AuditedCatalog) -> Iterator[Observation]:
    uncited = (e for e in catalog.entries if e.method == "measured" and not e.sources)
    for _, group in groupby(uncited, key=lambda entry: entry.set):
        members = [Member(entry) for entry in group]
        counts = Counter(member.entity.name for member in members)
        names = listed(f"{name} ({n} scopes)" if n > 1 else name for name, n in counts.items())
        yield Observation(
            members,
            f"no source for {entries(len(members), 'measured')}: {names}; "
            "cite the measurement under sources, or change the method to assumed",
            facts=(),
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
                facts=entry_facts(origin),
                culprits=[Subject("coefficient", origin.name), Subject("set", origin.set)],
            )


def unevidenced(catalog: AuditedCatalog) -> Iterator[Observation]:
    for entry in catalog.entries:
        if not entry.evidenced and entry.method != "not_charged":
            yield about(entry, f"{amount(entry)} is {_footing(entry)}", facts=())


def _footing(entry: Coefficient) -> str:
    advice = "measure it when you can"
    if entry.method == "copied":
        origin = unwrapped(entry.copied_from)
        return f"copied from {origin}; {advice}, or mark it transferred: BLIS now refuses copied"
    if entry.method == "transferred":
        return f"transferred from {unwrapped(entry.transferred_from)}; {advice}"
    return f"{'a roofline estimate' if entry.method == 'roofline' else entry.method}; {advice}"

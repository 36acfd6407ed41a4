"""What an audit did not look at, so that "no findings" promises no more than it should."""

from collections.abc import Iterator, Sequence

from registry.audit.audited import AuditedCatalog
from registry.audit.rules import RULES, Rule
from registry.audit.rules.terms import expected_units
from registry.documents import Fabric, Model
from registry.documents.problems import counted


def blind_spots(catalog: AuditedCatalog, rules: Sequence[Rule]) -> Iterator[str]:
    """What the audit did not look at, as phrases that complete "Not checked: …"."""
    ran = {rule.name for rule in rules}
    if len(ran) < len(RULES):
        yield f"{len(RULES) - len(ran)} of the {len(RULES)} rules, which were not asked for"
    if any(rule.reads_the_past for rule in rules) and catalog.snapshot.revision <= 1:
        yield "how any figure came to change, since there is no earlier revision"
    if "beats-datasheet" in ran and catalog.entries and not catalog.parts:
        yield "coefficients against datasheets, since the catalog has no chip or package"
    for noun, kind in (("model", Model), ("fabric", Fabric)):
        is_named = f"unknown-{noun}" in ran and catalog.scoped_by(noun)
        if is_named and not catalog.snapshot.names(kind):
            yield f"the {noun}s that scopes name, since the catalog has none"
    if "wrong-units" in ran and (free := sum(not expected_units(n) for n in catalog.by_name)):
        yield f"the units and bounds of {counted(free, 'coefficient name')} that nothing here reads"
    if "implausible-run" in ran and (
        unsized := sum(it.without_datasheet for _, it in catalog.measured.screenings)
    ):
        yield f"{counted(unsized, 'measured row')} against physics, for want of a part or a model"
    yield "whether a figure is what its source says"

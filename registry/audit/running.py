"""From the rules' leads to findings: grouped, compared with an earlier revision, and sorted."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import Any

from registry.audit.catalog import Catalog
from registry.audit.finding import SEVERITIES, Finding, Lead, Member
from registry.audit.rules import Rule
from registry.audit.wording import entries, label, listed
from registry.documents.kinds import BY_ENTITY
from registry.documents.problems import a_few
from registry.store.snapshot import Snapshot

_MOST_TOLD_APART = 10


def run_audit(
    snapshot: Snapshot, rules: Sequence[Rule], since: Snapshot | None = None
) -> list[Finding]:
    """Errors first. With `since`, only the findings with a member that they lacked then."""
    known = None if since is None else _known(Catalog(since), rules)
    catalog = Catalog(snapshot)
    findings: list[Finding] = []
    for rule in sorted(rules, key=lambda rule: SEVERITIES.index(rule.severity)):
        leads = _grouped(rule.check(catalog))
        if known is not None:
            leads = _new(leads, catalog, known[rule.name])
        findings += sorted((_finding(rule, lead) for lead in leads), key=_place)
    return findings


def _known(catalog: Catalog, rules: Sequence[Rule]) -> dict[str, set[Hashable]]:
    return {
        rule.name: {
            _key(catalog, member) for lead in rule.check(catalog) for member in lead.members
        }
        for rule in rules
    }


def _key(catalog: Catalog, member: Member) -> Hashable:
    return catalog.lasting_identity(member.entity), member.mark


def _new(leads: Iterable[Lead], catalog: Catalog, known: set[Hashable]) -> Iterator[Lead]:
    for lead in leads:
        gained = {label(m.entity) for m in lead.members if _key(catalog, m) not in known}
        if gained and any(label(member.entity) not in gained for member in lead.members):
            yield lead._replace(message=f"{lead.message} (new: {a_few(sorted(gained))})")
        elif gained:
            yield lead


def _grouped(leads: Iterable[Lead]) -> Iterator[Lead]:
    """Many entries of one set with one cause make one finding."""
    by_cause = defaultdict(list)
    for lead in leads:
        if lead.cause:
            by_cause[_shared(lead, "set"), lead.cause].append(lead)
        else:
            yield lead
    for (_, cause), group in by_cause.items():
        if len(group) <= _MOST_TOLD_APART:
            yield from group
            continue
        named = listed(f"{label(lead.members[0].entity)} {lead.detail}".strip() for lead in group)
        members = [member for lead in group for member in lead.members]
        message = f"{entries(len(group))} {cause}: {named}"
        yield Lead(members, message, revision=max(map(_revision, group)))


def _finding(rule: Rule, lead: Lead) -> Finding:
    kind, name = lead.subject or (
        BY_ENTITY[type(lead.members[0].entity)].name,
        _shared(lead, "name"),
    )
    set_name, scope = (None, None) if lead.subject else (_shared(lead, k) for k in ("set", "scope"))
    stated = scope.stated() if scope and name else None
    return Finding(
        rule.name, rule.severity, kind, name, set_name, stated, _revision(lead), lead.message
    )


def _shared(lead: Lead, attribute: str) -> Any:
    """What all its members have there, if that is one thing."""
    first, *others = (getattr(member.entity, attribute, None) for member in lead.members)
    return None if others.count(first) < len(others) else first


def _revision(lead: Lead) -> int:
    return lead.revision or max(member.entity.revision or 0 for member in lead.members)


def _place(finding: Finding) -> tuple[str, ...]:
    return finding.kind, finding.set or "", finding.name or "", str(finding.scope)

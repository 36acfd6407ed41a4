"""From the rules' leads to findings: grouped, compared with an earlier revision, and sorted."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import Any

from registry.audit.audited import AuditedCatalog
from registry.audit.finding import SEVERITIES, Finding, Member, Observation
from registry.audit.messages import entries, label, listed
from registry.audit.rules import Rule
from registry.documents.kinds import BY_ENTITY
from registry.documents.problems import a_few
from registry.store.snapshot import Snapshot

_MOST_TOLD_APART = 10


def run_audit(
    snapshot: Snapshot, rules: Sequence[Rule], since: Snapshot | None = None
) -> list[Finding]:
    """Errors first. With `since`, only the findings with a member that they lacked then."""
    known = None if since is None else _known(AuditedCatalog(since), rules)
    catalog = AuditedCatalog(snapshot)
    findings: list[Finding] = []
    for rule in sorted(rules, key=lambda rule: SEVERITIES.index(rule.severity)):
        observations = _grouped(rule.check(catalog))
        if known is not None:
            observations = _new(observations, catalog, known[rule.name])
        findings += sorted(
            (_finding(rule, observation) for observation in observations), key=_place
        )
    return findings


def _known(catalog: AuditedCatalog, rules: Sequence[Rule]) -> dict[str, set[Hashable]]:
    return {
        rule.name: {
            _key(catalog, member)
            for observation in rule.check(catalog)
            for member in observation.members
        }
        for rule in rules
    }


def _key(catalog: AuditedCatalog, member: Member) -> Hashable:
    return catalog.lasting_identity(member.entity), member.mark


def _new(
    observations: Iterable[Observation], catalog: AuditedCatalog, known: set[Hashable]
) -> Iterator[Observation]:
    for observation in observations:
        gained = {label(m.entity) for m in observation.members if _key(catalog, m) not in known}
        if gained and any(label(member.entity) not in gained for member in observation.members):
            yield observation._replace(
                message=f"{observation.message} (new: {a_few(sorted(gained))})"
            )
        elif gained:
            yield observation


def _grouped(observations: Iterable[Observation]) -> Iterator[Observation]:
    """Many entries of one set with one cause make one finding."""
    by_cause = defaultdict(list)
    for observation in observations:
        if observation.cause:
            by_cause[_shared(observation, "set"), observation.cause].append(observation)
        else:
            yield observation
    for (_, cause), group in by_cause.items():
        if len(group) <= _MOST_TOLD_APART:
            yield from group
            continue
        named = listed(
            f"{label(observation.members[0].entity)} {observation.detail}".strip()
            for observation in group
        )
        members = [member for observation in group for member in observation.members]
        message = f"{entries(len(group))} {cause}: {named}"
        yield Observation(members, message, revision=max(map(_revision, group)))


def _finding(rule: Rule, observation: Observation) -> Finding:
    kind, name = observation.subject or (
        BY_ENTITY[type(observation.members[0].entity)].name,
        _shared(observation, "name"),
    )
    set_name, scope = (
        (None, None) if observation.subject else (_shared(observation, k) for k in ("set", "scope"))
    )
    stated = scope.stated() if scope and name else None
    return Finding(
        rule.name,
        rule.severity,
        kind,
        name,
        set_name,
        stated,
        _revision(observation),
        observation.message,
    )


def _shared(observation: Observation, attribute: str) -> Any:
    """What all its members have there, if that is one thing."""
    first, *others = (getattr(member.entity, attribute, None) for member in observation.members)
    return None if others.count(first) < len(others) else first


def _revision(observation: Observation) -> int:
    return observation.revision or max(
        member.entity.revision or 0 for member in observation.members
    )


def _place(finding: Finding) -> tuple[str, ...]:
    return finding.kind, finding.set or "", finding.name or "", str(finding.scope)

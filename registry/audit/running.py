"""From what the rules observe to findings: reviewed, grouped, compared with the past, sorted."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import Any

from registry.audit.acceptance import Verdicts, sort_out
from registry.audit.audited import AuditedCatalog
from registry.audit.blind_spots import blind_spots
from registry.audit.finding import SEVERITIES, Finding, Findings, Member, Observation, kind_of
from registry.audit.messages import entries, label, listed
from registry.audit.rules import RULES, Rule
from registry.documents import Problem
from registry.documents.kinds.review import Review
from registry.runtime import collector_paused
from registry.store.snapshot import Snapshot

_MOST_TOLD_APART = 10


@collector_paused()
def run_audit(
    snapshot: Snapshot,
    rules: Sequence[Rule],
    since: Snapshot | None = None,
    layout_warnings: Sequence[Problem] = (),
) -> Findings:
    """Errors first. With `since`, only the findings with a member that was not open then."""
    # No revision records which files were passed over, so those warnings could never be old.
    catalog = AuditedCatalog(snapshot, () if since else layout_warnings)
    known = None if since is None else _known(catalog.at(since), rules)
    findings, in_force = Findings(), set()
    for rule in sorted(rules, key=lambda rule: SEVERITIES.index(rule.severity)):
        verdicts = _verdicts(catalog, rule)
        observations = _grouped(verdicts.open)
        if known is not None:
            observations = _new(observations, catalog, known[rule.name])
        findings += _sorted_findings(rule, observations)
        for review, accepted in verdicts.accepted.items():
            findings.accepted += findings_of(rule, accepted, review)
            in_force.add(review)
    skipped = {rule.name for rule in RULES if rule not in rules}
    findings.lapsed += (r for r in catalog.reviews if r not in in_force and r.rule not in skipped)
    if since is not None:
        findings.not_checked.append(f"what was already found at revision {since.revision}")
        if layout_warnings:
            findings.not_checked.append("the files that are not read, which validate lists")
    findings.not_checked += blind_spots(catalog, rules)
    return findings


def why_lapsed(review: Review) -> str:
    if review.has_expired:
        return f"{review.file} lapsed on {review.until}; accept the finding again, or delete it"
    if review.rule not in {rule.name for rule in RULES}:
        return f"{review.file} accepts nothing: there is no rule named {review.rule!r}"
    return f"{review.file} accepts nothing now: what it saw has changed or is gone"


def findings_of(
    rule: Rule, observations: Iterable[Observation], review: Review | None = None
) -> list[Finding]:
    return _sorted_findings(rule, _grouped(observations), review)


def _verdicts(catalog: AuditedCatalog, rule: Rule) -> Verdicts:
    return sort_out(rule.check(catalog), [r for r in catalog.reviews if r.rule == rule.name])


def _known(catalog: AuditedCatalog, rules: Sequence[Rule]) -> dict[str, set[Hashable]]:
    return {
        rule.name: {
            _key(catalog, member)
            for observation in _verdicts(catalog, rule).open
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
        if gained := [m for m in observation.members if _key(catalog, m) not in known]:
            yield observation._replace(message=observation.only(gained, "new").message)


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


def _sorted_findings(
    rule: Rule, observations: Iterable[Observation], review: Review | None = None
) -> list[Finding]:
    return sorted((_finding(rule, each, review) for each in observations), key=_place)


def _finding(rule: Rule, observation: Observation, review: Review | None) -> Finding:
    entities = [member.entity for member in observation.members]
    members = dict.fromkeys((kind_of(e), e.name, getattr(e, "id", None)) for e in entities)
    kind, name = observation.subject or (kind_of(entities[0]), _shared(observation, "name"))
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
        tuple(members),
        review,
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

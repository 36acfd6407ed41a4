"""Which findings the catalog's reviews accept.

A review holds a digest for each member of a finding. So it goes on accepting a group that has lost
members, but not a new member, nor one whose figures have changed. No digest has a revision's number
in it, since a review must hold in every database that its catalog is ingested into.
"""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from hashlib import sha256
from typing import NamedTuple

from registry.audit.finding import Member, Observation, Subject, entry_facts, kind_of
from registry.documents import Coefficient
from registry.documents.kinds.review import DIGEST_DIGITS, Review


class Verdicts(NamedTuple):
    open: list[Observation]
    accepted: dict[Review, list[Observation]]


def sort_out(observations: Iterable[Observation], reviews: Sequence[Review]) -> Verdicts:
    """One rule's observations, split by that rule's reviews."""
    by_digest = defaultdict(list)
    for review in reviews:
        for accepted in () if review.has_expired else review.digests:
            by_digest[accepted].append(review)
    if not by_digest:
        return Verdicts(list(observations), {})
    verdicts = Verdicts([], defaultdict(list))
    for observation in observations:
        shares: dict[Review | None, list[Member]] = defaultdict(list)
        for member in observation.members:
            candidates = by_digest.get(digest(observation, member), ())
            # The subject is what a reader of the review sees, so a digest cannot reach past it.
            fitting = (r for r in candidates if concerns(r.subject, observation, member))
            shares[next(fitting, None)].append(member)
        for by, members in shares.items():
            share = observation.only(members, "accepted" if by else "not accepted")
            (verdicts.accepted[by] if by else verdicts.open).append(share)
    return verdicts


def digest(observation: Observation, member: Member) -> str:
    entity = member.entity
    what = entry_facts(entity) if isinstance(entity, Coefficient) else entity.name
    facts = observation.message if observation.facts is None else observation.facts
    return sha256(json.dumps([what, facts], sort_keys=True).encode()).hexdigest()[:DIGEST_DIGITS]


def concerns(name: str, observation: Observation, member: Member) -> bool:
    """Whether a member of a finding is about, or caused by, `NAME` or `KIND/NAME`."""
    return name.casefold() in map(str.casefold, names_in(observation, member))


def names_in(observation: Observation, member: Member) -> list[str]:
    entity = member.entity
    subjects = [*filter(None, [observation.subject]), *observation.culprits]
    subjects += [Subject(kind_of(entity), entity.name)]
    subjects += [Subject("set", entity.set)] if isinstance(entity, Coefficient) else []
    return [spelling for kind, name in subjects for spelling in (name, f"{kind}/{name}")]

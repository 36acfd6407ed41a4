"""Writing the review that accepts some findings."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from hashlib import sha256
from pathlib import Path

from registry.audit.acceptance import concerns, digest, names_in
from registry.audit.audited import AuditedCatalog
from registry.audit.finding import Observation
from registry.audit.rules import Rule
from registry.audit.running import findings_of
from registry.documents.kind import File
from registry.documents.kinds import REVIEW
from registry.documents.kinds.review import KIND, Review
from registry.documents.problems import a_few, counted
from registry.errors import RefusedError, UsageError, did_you_mean
from registry.phrases import Phrase
from registry.writing import transaction

_MOST_QUOTED = 20
_LONGEST_QUOTE = 1000


def draft_review(
    catalog: AuditedCatalog, rule: Rule, subject: str, reason: str, author: str, until: str | None
) -> Review:
    """A review of all that the rule finds about the subject, whatever was accepted before."""
    observations = list(rule.check(catalog))
    chosen = [
        observation.only(members, "accepted")
        for observation in observations
        if (members := [m for m in observation.members if concerns(subject, observation, m)])
    ]
    if not chosen:
        raise _nothing_to_accept(rule, subject, observations)
    name = _file_stem(rule.name, subject)
    return Review(
        name=name,
        file=f"{REVIEW.folder}/{name}.yaml",
        kind=KIND,
        rule=rule.name,
        subject=subject,
        reason=reason,
        author=author,
        until=until,
        seen=tuple(_quotes(rule, chosen)),
        digests=tuple(sorted({digest(each, member) for each in chosen for member in each.members})),
    )


def write_review(review: Review, root: Path) -> None:
    """Write a review. It replaces only one of the same rule and subject, and keeps its notes."""
    file = root / review.file
    with transaction(root, "accept") as files:
        files.watch(review.file)
        if file.exists():
            earlier = _read(review, file, file.read_bytes())
            if not earlier or _file_stem(earlier.rule, earlier.subject) != review.name:
                cause = f"{file} is in the way: it is no valid review of this"
                raise RefusedError(cause, "move it")
            review = replace(review, notes=earlier.notes)
        data = _written(review)
        if _read(review, file, data) != review:
            raise UsageError(Phrase("{reason} and {author} must be text that a YAML file can hold"))
        files.write(review.file, data)


def day_of(until: date | str) -> str:
    try:
        day = until if isinstance(until, date) else date.fromisoformat(until)
    except (TypeError, ValueError):
        template = "{until} must be a date such as 2027-03-31, not {given}"
        raise UsageError(Phrase(template, given=f"{until!r:.80}")) from None
    return day.isoformat()[:10]


def _written(review: Review) -> bytes:
    try:
        return REVIEW.write(review.name, [review])
    except UnicodeError:  # A shell argument that is not UTF-8.
        return b""


def _read(review: Review, file: Path, data: bytes) -> Review | None:
    entities = REVIEW.read(review.name, [File(review.file, str(file), data)]).entities
    return next((entity for entity in entities if isinstance(entity, Review)), None)


def _file_stem(rule: str, subject: str) -> str:
    """A subject that no file could be named after gets a hash, which keeps it from another's."""
    folded = subject.casefold()
    safe = re.sub(r"[^a-z0-9._-]+", "-", folded)[:100]
    suffix = "" if safe == folded else f"-{sha256(folded.encode()).hexdigest()[:6]}"
    return f"{rule}-{safe}{suffix}"


def _quotes(rule: Rule, observations: Sequence[Observation]) -> Iterator[str]:
    findings = findings_of(rule, observations)
    for finding in findings[:_MOST_QUOTED]:
        yield textwrap.shorten(f"{finding.subject}: {finding.message}", _LONGEST_QUOTE)
    if findings[_MOST_QUOTED:]:
        yield f"and {counted(len(findings) - _MOST_QUOTED, 'more finding')}"


def _nothing_to_accept(rule: Rule, subject: str, found: Sequence[Observation]) -> RefusedError:
    if not found:
        return RefusedError(f"{rule.name} finds nothing, so there is nothing to accept")
    known = [name for each in found for member in each.members for name in names_in(each, member)]
    about = a_few(names_in(each, each.members[0])[0] for each in found)
    hint = did_you_mean(subject, set(known)).removeprefix("; ") or f"its findings concern {about}"
    return RefusedError(f"{rule.name} finds nothing about {subject!r}", hint)

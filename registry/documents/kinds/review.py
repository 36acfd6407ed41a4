"""Reviews: `reviews/NAME.yaml`. Audit findings that someone has looked at and accepted."""

from dataclasses import dataclass
from typing import ClassVar

from registry.documents.keys.containers import ListOf
from registry.documents.keys.records import Record, key
from registry.documents.keys.scalars import Choice, Pattern, Text
from registry.documents.kind import Entity, OneFileKind, advise_on_name
from registry.documents.kinds.measurement_rows import DATE
from registry.documents.recognition import by_kind
from registry.timestamps import now

KIND = "Review"
DIGEST_DIGITS = 12

_DIGEST = Pattern(f"[0-9a-f]{{{DIGEST_DIGITS}}}", "a digest as `registry accept` writes it")


@dataclass(frozen=True, kw_only=True)
class Review(Entity):
    """The acceptance of one rule's findings about one subject, as they then were."""

    kind: str = key(Choice((KIND,)), "Tells this file from other people's in the folder.")
    rule: str = key(Text(), "The audit rule.")
    subject: str = key(Text(), "What the findings are about, or caused by.")
    reason: str = key(Text(), "Why they need no action.")
    author: str = key(Text(), "Who accepted them.")
    until: str | None = key(DATE, "The day, in UTC, on which it lapses.", default=None)
    seen: tuple[str, ...] = key(ListOf(Text()), "The findings in words, for whoever reviews this.")
    digests: tuple[str, ...] = key(
        ListOf(_DIGEST), "One for each thing accepted, over the figures that made it a finding."
    )

    @property
    def has_expired(self) -> bool:
        return self.until is not None and self.until <= now()


class _ReviewKind(OneFileKind):
    summary: ClassVar[str] = "{rule} of {subject}, accepted by {author}"


REVIEW = _ReviewKind(
    "review",
    "reviews",
    "reviews/NAME.yaml",
    Record(Review, takes_notes=True, advice=advise_on_name),
    recognize=by_kind(KIND),
)

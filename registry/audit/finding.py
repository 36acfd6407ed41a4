"""A finding, and the form in which a rule hands one in."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from registry.documents import Entity

SEVERITIES = ("error", "warning", "info")
"""The gravest first."""


@dataclass(frozen=True, slots=True)
class Finding:
    """One thing not to trust yet. A group has the name, set and scope that its members share."""

    rule: str
    severity: str
    kind: str
    name: str | None
    set: str | None
    scope: dict[str, list[Any]] | None
    revision: int
    message: str

    def reaches(self, severity: str) -> bool:
        return SEVERITIES.index(self.severity) <= SEVERITIES.index(severity)


class Member(NamedTuple):
    """A part of a finding that keeps its identity from one revision to the next."""

    entity: Entity
    mark: Hashable = None
    """What tells one fault of the entity from another under the same rule."""


class Subject(NamedTuple):
    kind: str
    name: str


class Observation(NamedTuple):
    """What a rule found."""

    members: Sequence[Member]
    message: str
    subject: Subject | None = None
    """What it is about, if not its members."""
    revision: int | None = None
    """If not the latest of its members'."""
    cause: str | None = None
    """What is said of many entries of a set at once, after "N entries"."""
    detail: str = ""
    """What is then left to say of this one."""


def about(entity: Entity, message: str, mark: Hashable = None, **more: Any) -> Observation:
    return Observation((Member(entity, mark),), message, **more)

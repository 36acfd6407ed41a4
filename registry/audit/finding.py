"""A finding, and the form in which a rule hands one in."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

from registry.audit.messages import label
from registry.documents import Coefficient, Entity
from registry.documents.kinds import BY_ENTITY
from registry.documents.kinds.review import Review
from registry.documents.problems import a_few
from registry.history.wording import scope_text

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
    members: tuple[tuple[str, str, str | None], ...] = field(default=(), compare=False, repr=False)
    """The kind, the name and a coefficient's id of each entity in it."""
    accepted_by: Review | None = field(default=None, repr=False)

    def reaches(self, severity: str) -> bool:
        return SEVERITIES.index(self.severity) <= SEVERITIES.index(severity)

    @property
    def subject(self) -> str:
        """What it is about, in a few words."""
        if self.name is None:
            return f"set {self.set}"
        if self.kind != "coefficient":
            return f"{self.kind}/{self.name}"
        scope = f" [{scope_text(self.scope)}]" if self.scope else ""
        return self.name + scope + (f" in {self.set}" if self.set else "")


class Findings(list[Finding]):
    """A list of findings, with what the audit set aside and what it did not look at."""

    accepted: list[Finding]
    """Those that a review accepts."""
    lapsed: list[Review]
    """The reviews that accept nothing now: past their date, or of what has since changed."""
    not_checked: list[str]

    def __init__(self, findings: Iterable[Finding] = ()) -> None:
        super().__init__(findings)
        self.accepted, self.lapsed, self.not_checked = [], [], []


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
    facts: Any = None
    """As JSON data, what makes it a finding besides a coefficient's own figures. An acceptance
    lapses when they change. The default is the message, which will not do for a group."""
    culprits: Sequence[Subject] = ()
    """What else it is caused by, and may be accepted by the name of."""

    def only(self, members: Sequence[Member], which: str) -> Self:
        """This observation narrowed to some of its members, which the message then names."""
        kept = {label(member.entity) for member in members}
        if all(label(member.entity) in kept for member in self.members):
            return self._replace(members=members)
        message = f"{self.message} ({which}: {a_few(sorted(kept))})"
        facts = self.message if self.facts is None else self.facts
        return self._replace(members=members, message=message, facts=facts)


def about(entity: Entity, message: str, mark: Hashable = None, **more: Any) -> Observation:
    return Observation((Member(entity, mark),), message, **more)


def kind_of(entity: Entity) -> str:
    """A bare Entity stands for a file."""
    return "file" if type(entity) is Entity else BY_ENTITY[type(entity)].name


def entry_facts(entry: Coefficient) -> list[Any]:
    """What an acceptance remembers of an entry. Reviews hold hashes of it, so it never changes."""
    scope = {name: sorted(values) for name, values in entry.scope.folded().items()}
    kernels = [str(kernel) for kernel in entry.kernel_impls]
    return [entry.set, entry.name, scope, kernels, entry.method, entry.value, entry.units]

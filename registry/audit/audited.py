"""What the rules read: one revision and its past, each part fetched once and only if needed."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any

from registry.audit import past
from registry.audit.measured import Measured
from registry.audit.origins import Origins
from registry.audit.past import Transition
from registry.documents import Chip, Coefficient, Entity, Model, Package, Problem, StorageClass
from registry.documents.kind import Kind
from registry.documents.kinds import COEFFICIENT
from registry.documents.kinds.review import Review
from registry.documents.vocabulary import FITTABLE_METHODS
from registry.domain.parts import JoinedPart
from registry.domain.scopes import by_scope_value
from registry.store.snapshot import Snapshot, StoredFile
from registry.store.versions import Version, note_versions, versions_with_a_past


def is_measured(entry: Coefficient) -> bool:
    return entry.method in FITTABLE_METHODS


class AuditedCatalog:
    """Chips, packages and models are keyed by their folded names, as scopes compare them."""

    def __init__(self, snapshot: Snapshot, layout_warnings: Sequence[Problem] = ()) -> None:
        self.snapshot = snapshot
        self.layout_warnings = layout_warnings
        """Of the files in the audited folders that are not read."""
        self.problems_of_files: dict[frozenset[StoredFile], list[Problem]] = {}
        """What is known of stored documents, so that two revisions read each once."""
        self._versions: dict[str, list[Version]] = {}
        self._scoped: dict[str, dict[str, list[Coefficient]]] = {}

    def at(self, snapshot: Snapshot) -> "AuditedCatalog":
        other = AuditedCatalog(snapshot)
        other.problems_of_files = self.problems_of_files
        return other

    @cached_property
    def chips(self) -> dict[str, Chip]:
        return {chip.name.casefold(): chip for chip in self.snapshot.all(Chip)}

    @cached_property
    def packages(self) -> dict[str, Package]:
        return {package.name.casefold(): package for package in self.snapshot.all(Package)}

    @cached_property
    def parts(self) -> dict[str, JoinedPart]:
        return JoinedPart.by_key(self.chips.values(), self.packages.values())

    @cached_property
    def models(self) -> dict[str, Model]:
        return {model.name.casefold(): model for model in self.snapshot.all(Model)}

    @cached_property
    def reviews(self) -> list[Review]:
        return self.snapshot.all(Review)

    @cached_property
    def hardware_names(self) -> set[str]:
        return {*self.chips, *self.packages, *map(str.casefold, self.snapshot.names(StorageClass))}

    @cached_property
    def entries(self) -> list[Coefficient]:
        """Every coefficient, in the default order of resolution."""
        return self.snapshot.coefficients()

    @cached_property
    def by_name(self) -> dict[str, list[Coefficient]]:
        found = defaultdict(list)
        for entry in self.entries:
            found[entry.name].append(entry)
        return dict(found)

    def scoped_by(self, dimension: str) -> dict[str, list[Coefficient]]:
        """The entries, by each folded name that they state in one dimension."""
        if dimension not in self._scoped:
            self._scoped[dimension] = by_scope_value(self.entries, dimension)
        return self._scoped[dimension]

    @cached_property
    def origins(self) -> Origins:
        return Origins(self.by_name)

    @cached_property
    def measured(self) -> Measured:
        return Measured(self.snapshot, self.by_name)

    @cached_property
    def entry_changes(self) -> list[Transition[Coefficient]]:
        versions = self.versions(COEFFICIENT)
        return list(past.latest_changes(versions, past.have_same_figures, past.entry_content))

    def versions(self, kind: Kind) -> list[Version]:
        """The versions of a kind's names that have had more than one."""
        if kind.name not in self._versions:
            self._versions[kind.name] = versions_with_a_past(self.snapshot, kind)
        return self._versions[kind.name]

    def datasheet_versions(self, kind: Kind) -> list[Version]:
        """As `versions`, with a rename in letter case linked to the version before it."""
        held = self.versions(kind)
        ended = {(v.entity.name.casefold(), v.valid_to): v for v in held if v.valid_to}
        if not ended:
            return held
        names = {version.entity.name for version in held}
        unchanged = (e for e in self.snapshot.entities(kind) if e.name not in names)
        found = [*held, *(Version(entity, entity.revision, None) for entity in unchanged)]
        for version in found:
            version.previous = ended.get((version.entity.name.casefold(), version.valid_from))
        return found

    def without_new_notes(
        self, kind: Kind, changes: Iterable[Transition[Any]]
    ) -> Iterator[Transition[Any]]:
        """The changes whose entity has no note now that it lacked before."""
        notes = defaultdict(list)
        for note in note_versions(self.snapshot, kind):
            notes[note.name.casefold()].append(note)
        for change in changes:
            own = notes[change.now.name.casefold()]
            if _texts_at(own, self.snapshot.revision) <= _texts_at(own, change.revision - 1):
                yield change

    def last_grounded(self, entry: Coefficient) -> int:
        version = self._living.get(entry.id)
        return past.last_grounded(version) if version else entry.revision or 0

    def lasting_identity(self, entity: Entity) -> Hashable:
        """One that a change of scope or of letter case leaves alone."""
        version = self._living.get(entity.id) if isinstance(entity, Coefficient) else None
        while version and version.previous:
            version = version.previous
        return type(entity).__name__, (version.entity if version else entity).identity.casefold()

    @cached_property
    def _living(self) -> dict[str, Version]:
        return {v.entity.id: v for v in self.versions(COEFFICIENT) if v.valid_to is None}


def _texts_at(notes: Iterable[Any], revision: int) -> set[str]:
    held = (n for n in notes if n.valid_from <= revision < (n.valid_to or revision + 1))
    return {past.unwrapped(note.text) for note in held} - {""}

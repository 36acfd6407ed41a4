"""An entity with what belongs beside it."""

from dataclasses import dataclass, field, replace
from typing import Any

from registry.documents import (
    Chip,
    Coefficient,
    Entity,
    Evaluation,
    Fabric,
    Model,
    Package,
    Scenario,
    StorageClass,
)
from registry.documents.kind import Kind
from registry.documents.kinds import KINDS
from registry.documents.kinds.measurement import Measurement
from registry.domain.evidence import Evidence, evidence_of
from registry.domain.figures import StatedFigure, stated_figures
from registry.domain.models import ModelSize, size_of
from registry.domain.parts import PART_KINDS, spelling_in
from registry.history.citations import citing_measurements
from registry.history.names import locate
from registry.store.snapshot import Snapshot

_HARDWARE = (Chip, Package, StorageClass)
_FIRST_ROWS = 5


@dataclass(frozen=True)
class Description:
    entity: Entity
    figures: list[StatedFigure]
    """Its datasheet figures, each with its own provenance."""
    coefficients: list[Coefficient]
    """For hardware, the entries whose scope admits it; for a measurement, those that cite it."""
    evidence: dict[str, list[Evidence]] = field(default_factory=dict)
    """The measurements that a coefficient cites, by its id: for it, or for those that cite it."""
    first_rows: list[Any] = field(default_factory=list)
    """A measurement's first few."""
    evaluations: list[Evaluation] = field(default_factory=list)
    """A scenario's measured runs."""
    size: ModelSize | None = None
    """A model's."""


def describe(snapshot: Snapshot, text: str) -> list[Description]:
    kinds, name = locate(snapshot, text)
    is_hardware = any(kind.entity in _HARDWARE for kind in kinds)
    in_scope = snapshot.coefficients(hardware=name) if is_hardware else []
    is_cited = any(kind.entity in (Coefficient, Measurement) for kind in kinds)
    held = {each.name: each for each in snapshot.all(Measurement)} if is_cited else {}

    def description(entity: Entity) -> Description:
        if isinstance(entity, Coefficient):
            return Description(entity, [], [], {entity.id: evidence_of(entity, held)})
        if isinstance(entity, Measurement):
            first_rows = snapshot.table_rows(entity, _FIRST_ROWS)
            return replace(_with_what_rests_on(snapshot, entity), first_rows=first_rows)
        if isinstance(entity, Model):
            return Description(entity, [], [], size=size_of(entity))
        if isinstance(entity, Scenario):
            runs = [run for run in snapshot.all(Evaluation) if run.scenario == entity.name]
            return Description(entity, [], [], evaluations=runs)
        return Description(
            entity,
            stated_figures(entity) if isinstance(entity, (*_HARDWARE, Fabric)) else [],
            in_scope if isinstance(entity, _HARDWARE) else [],
        )

    return [
        description(entity)
        for kind, spelling in _with_whole_part(snapshot, kinds, name, is_bare=name == text)
        for entity in snapshot.named(kind, spelling)
    ]


def _with_what_rests_on(snapshot: Snapshot, measurement: Measurement) -> Description:
    entries, evidence = [], {}
    for entry in citing_measurements(snapshot):
        cited = evidence_of(entry, {measurement.name: measurement})
        if own := [each for each in cited if each.held]:
            entries.append(entry)
            evidence[entry.id] = own
    return Description(measurement, [], entries, evidence)


def _with_whole_part(
    snapshot: Snapshot, kinds: list[Kind], name: str, is_bare: bool
) -> list[tuple[Kind, str]]:
    """A bare name of a chip or package also names the other, which may differ from it in case."""
    spellings = {kind.entity: name for kind in kinds}
    if is_bare and spellings.keys() & PART_KINDS:
        for entity in PART_KINDS:
            spellings[entity] = spelling_in(snapshot.names(entity), name) or name
    return [(kind, spellings[kind.entity]) for kind in KINDS if kind.entity in spellings]

"""An entity with what belongs beside it."""

from dataclasses import dataclass

from registry.documents import Chip, Coefficient, Entity, Fabric, Package, StorageClass
from registry.documents.kind import Kind
from registry.documents.kinds import KINDS
from registry.domain.figures import StatedFigure, stated_figures
from registry.domain.parts import PART_KINDS, spelling_in
from registry.history.names import locate
from registry.store.snapshot import Snapshot

_HARDWARE = (Chip, Package, StorageClass)


@dataclass(frozen=True)
class Description:
    entity: Entity
    figures: list[StatedFigure]
    """Its datasheet figures, each with its own provenance."""
    coefficients: list[Coefficient]
    """For hardware, the entries whose scope admits it."""


def describe(snapshot: Snapshot, text: str) -> list[Description]:
    kinds, name = locate(snapshot, text)
    is_hardware = any(kind.entity in _HARDWARE for kind in kinds)
    in_scope = snapshot.coefficients(hardware=name) if is_hardware else []
    return [
        Description(
            entity,
            stated_figures(entity) if isinstance(entity, (*_HARDWARE, Fabric)) else [],
            in_scope if isinstance(entity, _HARDWARE) else [],
        )
        for kind, spelling in _with_whole_part(snapshot, kinds, name, is_bare=name == text)
        for entity in snapshot.named(kind, spelling)
    ]


def _with_whole_part(
    snapshot: Snapshot, kinds: list[Kind], name: str, is_bare: bool
) -> list[tuple[Kind, str]]:
    """A bare name of a chip or package also names the other, which may differ from it in case."""
    spellings = {kind.entity: name for kind in kinds}
    if is_bare and spellings.keys() & PART_KINDS:
        for entity in PART_KINDS:
            spellings[entity] = spelling_in(snapshot.names(entity), name) or name
    return [(kind, spellings[kind.entity]) for kind in KINDS if kind.entity in spellings]

"""An entity with what belongs beside it."""

from dataclasses import dataclass

from registry.documents import Chip, Coefficient, Entity, Fabric, Package, StorageClass
from registry.domain.figures import StatedFigure, stated_figures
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
        for kind in kinds
        for entity in snapshot.named(kind, name)
    ]

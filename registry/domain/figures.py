"""A datasheet entity's figures in one form, each with its unit and its own provenance."""

from dataclasses import dataclass

from registry.documents.kind import Entity
from registry.documents.kinds.datasheet import Datasheet, figure_keys
from registry.documents.kinds.package import FIGURES, Package
from registry.documents.kinds.storage import StorageClass

_TOLERANCE = 0.01 + 1e-12


@dataclass(frozen=True)
class StatedFigure:
    key: str
    value: float | str | None
    """None if the vendor does not disclose it."""
    unit: str | None
    provenance: str
    cite: str | None = None
    note: str | None = None


def stated_figures(entity: Entity) -> list[StatedFigure]:
    """The figures that a chip, fabric, storage class or package states."""
    if isinstance(entity, Package):
        return [
            StatedFigure(
                name, held.value, key.unit, held.status, entity.sources[held.source].cite, held.note
            )
            for name, key in FIGURES.keys.items()
            if (held := entity.figures.get(name))
        ]
    assert isinstance(entity, Datasheet | StorageClass)
    return [
        StatedFigure(key.name, value, key.unit, entity.provenance_of(key.name))
        for key in figure_keys(type(entity))
        if (value := getattr(entity, key.attribute)) is not None
    ]


def disputed_figures(chip: Entity, package: Entity) -> dict[str, tuple[float, float]]:
    """The chip's value and the package's, for each key on which they differ by over 1%."""
    theirs = {figure.key: figure.value for figure in stated_figures(package)}
    return {
        figure.key: (figure.value, other)
        for figure in stated_figures(chip)
        if isinstance(other := theirs.get(figure.key), int | float)
        and isinstance(figure.value, int | float)
        and abs(figure.value - other) > _TOLERANCE * other
    }

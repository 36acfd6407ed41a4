"""A datasheet figure as an input."""

from registry.calc.answer import Input, Worksheet
from registry.documents import Chip, Fabric, StorageClass
from registry.documents.keys.records import keys_of
from registry.documents.vocabulary import MEASURED_LABEL

Stating = Chip | Fabric | StorageClass
_KEYS = {kind: {key.name: key for key in keys_of(kind)} for kind in (Chip, Fabric, StorageClass)}


def stated(entity: Stating, name: str) -> Input | None:
    """The figure under that YAML key, if the entity states it."""
    key = _KEYS[type(entity)].get(name)
    if key is None or (value := getattr(entity, key.attribute)) is None:
        return None
    return Input(
        name, value, key.unit, entity.provenance_of(name), entity.file, None, entity.revision
    )


def use(figure: Input, sheet: Worksheet) -> float:
    if figure.provenance.startswith(MEASURED_LABEL):
        sheet.note(
            f"{figure.name} in {figure.file} is what a device reported ({figure.provenance}), "
            "not a datasheet figure."
        )
    return sheet.use(figure)


def required(entity: Stating, name: str, sheet: Worksheet) -> float:
    """A figure that the entity's format requires."""
    figure = stated(entity, name)
    assert figure is not None
    return use(figure, sheet)

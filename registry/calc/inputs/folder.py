"""A catalog's folder in place of a revision, for a command that has no registry."""

from collections.abc import Callable, Collection
from functools import cache
from pathlib import Path
from typing import Any, cast

from registry.calc.inputs.catalog import Catalog
from registry.documents import Coefficient, Entity
from registry.documents.folders import find_entries
from registry.documents.kinds import BY_ENTITY
from registry.documents.tree import Tree
from registry.errors import UnknownNameError
from registry.store.snapshot import Snapshot


def catalog_in(root: Path) -> Catalog:
    """It reads a kind's files when they are first needed, and passes over the invalid ones."""
    return Catalog(cast(Snapshot, _Folder(root)))


class _Folder:
    """What a `Catalog` asks of a `Snapshot`."""

    revision = None

    def __init__(self, root: Path) -> None:
        self._root = root
        self.all: Callable[[Any], list[Any]] = cache(self._read)

    def names(self, kind: type[Entity]) -> list[str]:
        return sorted({entity.name for entity in self.all(kind)})

    def find(self, kind: type[Entity], name: str) -> Any:
        return next((entity for entity in self.all(kind) if entity.name == name), None)

    def get(self, kind: type[Entity], name: str) -> Any:
        if not (found := self.find(kind, name)):
            raise UnknownNameError(BY_ENTITY[kind].name, name, self.names(kind))
        return found

    def coefficients(self, names: Collection[str]) -> list[Coefficient]:
        return [entry for entry in self.all(Coefficient) if entry.name in names]

    def coefficient_names(self, hardware: str) -> list[str]:
        return self.names(Coefficient)

    def _read(self, kind: type[Entity]) -> list[Any]:
        documents = Tree(find_entries(self._root, [], [BY_ENTITY[kind].folder])).documents
        entities = (
            entity for key in sorted(documents) for entity in documents[key].parse().entities
        )
        return [entity for entity in entities if isinstance(entity, kind)]

"""One revision of the registry, as the calculations read it. Nothing is read twice."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache, cached_property
from typing import TypeVar

from registry.calc.inputs.models import SizedModel, size_model
from registry.calc.inputs.parts import Part
from registry.documents import Chip, Coefficient, Entity, Fabric, Model, Package
from registry.domain.parts import part_key, spelling_in
from registry.errors import UnknownNameError
from registry.store.snapshot import Snapshot

ANY_HARDWARE = ""
E = TypeVar("E", Chip, Package)
Names = tuple[str, ...]


class Catalog:
    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self._parts: dict[str, Part] = {}
        self.names: Callable[[type[Entity]], list[str]] = cache(snapshot.names)
        self.model = cache(self._model)
        self.fabric = cache(self._fabric)
        self._by_hardware = cache(self._index)

    def part(self, name: str) -> Part:
        """A chip, a package, or both of that name."""
        name = name.removeprefix("chip/").removeprefix("package/")
        if part_key(name) not in self._parts:
            chip, package = self._spelled(Chip, name), self._spelled(Package, name)
            if not (chip or package):
                known = [*self.names(Chip), *self.names(Package)]
                raise UnknownNameError("chip or package", name, known)
            self._parts[part_key(name)] = Part(chip, package)
        return self._parts[part_key(name)]

    @cached_property
    def parts(self) -> dict[str, Part]:
        parts = Part.join(self.snapshot.all(Chip), self.snapshot.all(Package))
        self._parts = {part_key(name): part for name, part in parts.items()}
        return parts

    def _spelled(self, kind: type[E], name: str) -> E | None:
        spelling = spelling_in(self.names(kind), name)
        return None if spelling is None else self.snapshot.find(kind, spelling)

    def _fabric(self, name: str) -> Fabric:
        return self.snapshot.get(Fabric, name.removeprefix("fabric/"))

    def _model(self, name: str) -> SizedModel | None:
        model = self.snapshot.find(Model, name.removeprefix("model/"))
        return size_model(model) if model else None

    def coefficients(self, names: Names, hardware: str | None, sets: Names) -> list[Coefficient]:
        """The entries of these names, in these sets if any are given, that admit the hardware."""
        index = self._by_hardware(names, sets)
        return index[ANY_HARDWARE] + (index[hardware.casefold()] if hardware else [])

    def _index(self, names: Names, sets: Names) -> dict[str, list[Coefficient]]:
        for name in sets:
            if name not in self._set_names:
                raise UnknownNameError("coefficient set", name, self._set_names)
        index = defaultdict(list)
        for entry in self.snapshot.coefficients(names=names, sets=sets):
            for hardware in entry.scope.hardware or (ANY_HARDWARE,):
                index[hardware.casefold()].append(entry)
        return index

    @cached_property
    def _set_names(self) -> list[str]:
        return self.snapshot.set_names()

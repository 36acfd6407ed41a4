"""One revision of the registry, as the calculations read it. Nothing is read twice."""

from collections import defaultdict
from functools import cache, cached_property

from registry.calc.inputs.models import SizedModel, size_model
from registry.calc.inputs.parts import Part
from registry.documents import Chip, Coefficient, Fabric, Model, Package
from registry.errors import UnknownNameError
from registry.store.snapshot import Snapshot

ANY_HARDWARE = ""
Names = tuple[str, ...]


class Catalog:
    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self._parts: dict[str, Part] = {}
        self.model = cache(self._model)
        self.fabric = cache(self._fabric)
        self._by_hardware = cache(self._index)

    def part(self, name: str) -> Part:
        """A chip, a package, or both of that name."""
        name = name.removeprefix("chip/").removeprefix("package/")
        if name not in self._parts:
            chip, package = self.snapshot.find(Chip, name), self.snapshot.find(Package, name)
            if not (chip or package):
                known = [*self.snapshot.names(Chip), *self.snapshot.names(Package)]
                raise UnknownNameError("chip or package", name, known)
            self._parts[name] = Part(name, chip, package)
        return self._parts[name]

    @cached_property
    def parts(self) -> dict[str, Part]:
        chips = {chip.name: chip for chip in self.snapshot.all(Chip)}
        packages = {package.name: package for package in self.snapshot.all(Package)}
        names = sorted(chips.keys() | packages.keys())
        self._parts = {name: Part(name, chips.get(name), packages.get(name)) for name in names}
        return self._parts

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

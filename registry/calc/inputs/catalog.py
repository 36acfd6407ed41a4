"""One revision of the registry, as the calculations read it. Nothing is read twice."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from functools import cache, cached_property
from typing import Any, TypeVar

from registry.calc.answer import Input
from registry.calc.inputs.models import SizedModel, size_model
from registry.calc.inputs.parts import Part
from registry.documents import Chip, Coefficient, Entity, Fabric, Model, Package
from registry.documents.kinds import BY_ENTITY
from registry.domain.model_names import ModelNames
from registry.domain.parts import part_key, spelling_in
from registry.domain.resolution import Resolution
from registry.domain.terms import blanks_of, near_miss, part_in_name
from registry.errors import UnknownNameError
from registry.store.kinds.coefficient import ANY_HARDWARE
from registry.store.snapshot import Snapshot

_PARTS_ONE_BY_ONE = 50
E = TypeVar("E", bound=Entity)
Names = tuple[str, ...]


class Catalog:
    def __init__(self, snapshot: Snapshot | None) -> None:
        """`snapshot` is None for a request that names nothing in a registry."""
        self._snapshot = snapshot
        self.revision = snapshot.revision if snapshot else None
        self._parts: dict[str, Part] = {}
        self._entities: dict[tuple[type[Entity], str], Any] = {}
        self.names: Callable[[Any], list[str]] = cache(self._names)
        self.all: Callable[[Any], list[Any]] = cache(self._all)
        self.model = cache(self._model)
        self._sized = cache(lambda name: size_model(self.get(Model, name)))
        self._slips = cache(self._find_slips)
        self._entries: dict[str, dict[str, list[Coefficient]]] = {}
        self.resolutions: dict[Input, dict[str, Resolution]] = defaultdict(dict)
        """For each coefficient that an answer used: its entries by id, with what they won over."""
        self.forecasters: dict[Hashable, Any] = {}
        """Those of `plan`, whose questions of one revision share most of their replays."""

    @property
    def snapshot(self) -> Snapshot:
        assert self._snapshot is not None
        return self._snapshot

    def get(self, kind: type[E], name: str) -> E:
        """The entity called `NAME` or `KIND/NAME`. A model also has its Hugging Face name."""
        key = kind, name.removeprefix(f"{BY_ENTITY[kind].name}/")
        if key not in self._entities:
            found = self.snapshot.find(*key)
            if not found and kind is Model:
                found = self.snapshot.get(kind, self.model_names.require(key[1]))
            self._entities[key] = found or self.snapshot.get(*key)
        entity: E = self._entities[key]
        return entity

    @cached_property
    def model_names(self) -> ModelNames:
        return ModelNames(self.all(Model))

    def require_model(self, name: str, quantization: str | None = None) -> SizedModel:
        """A stored model, never a file. `ModelNames.find` explains `quantization`."""
        return self.model(name) or self._sized(self.model_names.require(name, quantization))

    def fabric(self, name: str) -> Fabric:
        return self.get(Fabric, name)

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

    def has_part(self, name: str) -> bool:
        return bool(self.parts) and part_key(name) in self._parts

    def coefficients(self, names: Names, hardware: str | None, sets: Names) -> list[Coefficient]:
        """The entries of these names, in these sets if any are given, that admit the hardware."""
        keys = _scope_keys(hardware)
        self._read_entries([name for name in names if name not in self._entries])
        entries = (e for name in names for key in keys for e in self._entries[name].get(key, ()))
        return [entry for entry in entries if not sets or entry.set in sets]

    def require_sets(self, sets: Names) -> None:
        for name in sets:
            if name not in self.set_names:
                raise UnknownNameError("coefficient set", name, self.set_names)

    def slips_of(self, name: str, hardware: str | None) -> Names:
        """The near misses of a term's name: at least those of entries that admit the hardware."""
        # To try every name of a large catalog takes a second, which pays only for many parts.
        is_sweep = self._slips.cache_info().currsize > _PARTS_ONE_BY_ONE
        keys = (None,) if is_sweep else _scope_keys(hardware)
        return tuple(sorted({slip for key in keys for slip in self._slips(key).get(name, ())}))

    def all_reduce_widths(self, part: str) -> dict[int, set[str]]:
        """The numbers of chips that a part has all-reduce terms for, with their spellings of it."""
        return self._widths.get(part_in_name(part), {})

    def _names(self, kind: type[Entity]) -> list[str]:
        return self.snapshot.names(kind)

    def _all(self, kind: type[E]) -> list[E]:
        return self.snapshot.all(kind)

    def _spelled(self, kind: type[E], name: str) -> E | None:
        if found := self.snapshot.find(kind, name):
            return found
        spelling = spelling_in(self.names(kind), name)
        return None if spelling is None else self.get(kind, spelling)

    def _model(self, name: str) -> SizedModel | None:
        own = name.removeprefix("model/")
        found = own if own in self.names(Model) else self.model_names.find(name)
        return self._sized(found) if found else None

    def _read_entries(self, names: list[str]) -> None:
        """Load the entries of these names, and index them by the hardware in their scopes."""
        entries = self.snapshot.coefficients(names=names) if names else ()
        self._entries |= {name: {} for name in names}
        for entry in entries:
            index = self._entries[entry.name]
            for hardware in entry.scope.hardware or (ANY_HARDWARE,):
                index.setdefault(part_key(hardware), []).append(entry)

    def _find_slips(self, key: str | None) -> dict[str, list[str]]:
        found = defaultdict(list)
        names = self.names(Coefficient) if key is None else self.snapshot.coefficient_names(key)
        for name in names:
            if meant := near_miss(name):
                found[meant].append(name)
        return found

    @cached_property
    def _widths(self) -> dict[str, dict[int, set[str]]]:
        found: dict[str, dict[int, set[str]]] = defaultdict(lambda: defaultdict(set))
        for blanks in map(blanks_of, self.names(Coefficient)):
            if "ranks" in blanks:
                found[part_key(blanks["part"])][int(blanks["ranks"])].add(blanks["part"])
        return found

    @cached_property
    def set_names(self) -> list[str]:
        return self.snapshot.set_names()


def _scope_keys(hardware: str | None) -> list[str]:
    return [ANY_HARDWARE, part_key(hardware)] if hardware else [ANY_HARDWARE]

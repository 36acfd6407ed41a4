"""What a change of the catalog touches, from which each question makes its probes."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import chain, islice, product
from typing import TYPE_CHECKING, NamedTuple

from registry.calc.inputs.catalog import Catalog
from registry.calc.options import MOST_CHIPS
from registry.documents import Coefficient, Entity, Fabric, Model, StorageClass, Workload
from registry.documents.kinds import BY_ENTITY, MODEL
from registry.documents.kinds.package import FIGURES
from registry.domain.dtypes import PEAK_KEYS
from registry.domain.parts import PART_KINDS, part_key
from registry.domain.resolution import in_resolution_order
from registry.domain.serving_terms import SERVING
from registry.domain.terms import (
    FABRIC_EFFICIENCY,
    GEMM_EPS_MAX,
    GEMM_M_HALF,
    blanks_of,
    term_of,
)
from registry.errors import RefusedError
from registry.store.kinds.coefficient import ANY_HARDWARE

if TYPE_CHECKING:
    from registry.history.changes import Change, KeyChange

MOST_SIZES = 8
_RATE_KEYS = [name for name, key in FIGURES.keys.items() if key.unit in ("TFLOP/s", "TOP/s")]
_LINK_KEYS = ("IntraNodeBwGBps", "GPUsPerNode", "GPUsPerRack", "IntraRackBwGBps")


class Case(NamedTuple):
    part: str
    dtype: str | None
    """None for the checkpoint as it is stored."""
    corrected: bool


class Touched:
    """Names are of what stands on both sides, unless a method says otherwise."""

    def __init__(
        self, before: Catalog, after: Catalog, changes: Sequence["Change"], most_pairs: int
    ) -> None:
        self.sides, self.changes, self._most_pairs = (before, after), changes, most_pairs
        self._changed_parts = {part_key(n) for kind in PART_KINDS for n in self.changed(kind)}
        self._entries = self._moved_entries(sorted(filter(term_of, self.changed(Coefficient))))

    def changed(self, kind: type[Entity]) -> set[str]:
        """With those that came or went."""
        return self._changed_names[BY_ENTITY[kind].name]

    def lasting(self, kind: type[Entity]) -> list[str]:
        before, after = (set(side.names(kind)) for side in self.sides)
        return sorted(before & after)

    @cached_property
    def lasting_parts(self) -> list[str]:
        before, after = self.sides
        earlier = set(map(part_key, before.parts))
        return [name for name in after.parts if part_key(name) in earlier]

    @cached_property
    def parts(self) -> list[str]:
        """Those whose chip or package changed."""
        lasting = self.lasting_parts if self._changed_parts else []
        return [name for name in lasting if part_key(name) in self._changed_parts]

    @cached_property
    def models(self) -> list[str]:
        """Those of which more changed than where they came from."""
        changes = (c for c in self.changes if c.kind == MODEL.name and c.change == "changed")
        return sorted({c.name for c in changes if any(map(_sizes_a_model, c.differences()))})

    @cached_property
    def sized_models(self) -> list[str]:
        return [n for n in self.lasting(Model) if any(_is_sized(s, n) for s in self.sides)]

    def entries_for(self, part: str) -> list[Coefficient]:
        """The entries of terms that came, went or moved, and admit this part."""
        return [*self._entries.get(part_key(part), ()), *self._entries.get(ANY_HARDWARE, ())]

    def moved_entries(self) -> Iterator[Coefficient]:
        return chain.from_iterable(self._entries.values())

    def part_cases(self) -> Iterator[Case]:
        """Of each part whose figures or coefficients changed, also if it came or went."""
        if self._changed_parts or self._entries:
            before, after = self.sides
            for key, name in {part_key(n): n for n in before.parts | after.parts}.items():
                if key in self._changed_parts or self._corrects_sizing(name):
                    lasts = before.has_part(name) and after.has_part(name)
                    cases = self._cases(name, datasheet=key in self._changed_parts)
                    yield from (case for case in cases if lasts or not case.corrected)

    def sizing_cases(self) -> Iterator[tuple[str, Case]]:
        """Of each model and part of which one was touched."""
        for model, part in self.pairs:
            if self.moves_datasheet(model, part) or self._corrects_sizing(part):
                cases = self._cases(part, self.moves_datasheet(model, part))
                if model in self.models:
                    cases += [Case(part, None, False), Case(part, None, True)]
                yield from ((model, case) for case in cases)

    def group_cases(self) -> Iterator[tuple[str, Case, int, str | None]]:
        """With a number of chips and a fabric, which a default may never reach."""
        for model, part in self.pairs:
            for chips in self._sizes(part):
                yield from ((model, case, chips, None) for case in self._cases(part, False))
            for fabric, chips in product(self._fabrics(part), self._off_node_sizes(part)):
                cases = (case for case in self._cases(part, True) if case.dtype == "fp8")
                yield from ((model, case, chips, fabric) for case in cases)

    def workload_cases(self) -> Iterator[tuple[str, str, str]]:
        for workload in self._workloads:
            yield from ((model, part, workload) for model, part in self.pairs)

    def storage_cases(self) -> Iterator[tuple[str, str, str]]:
        for storage in self.changed(StorageClass).intersection(self.lasting(StorageClass)):
            yield from ((model, part, storage) for model, part in self.pairs)

    def moves_datasheet(self, model: str, part: str) -> bool:
        return model in self.models or part_key(part) in self._changed_parts

    def moves_arithmetic(self, case: Case) -> bool:
        """Whether a peak or a GEMM term changed, which shows only at a large batch."""
        terms = {term_of(entry.name) for entry in self.entries_for(case.part) if case.corrected}
        return bool(terms & {GEMM_EPS_MAX, GEMM_M_HALF}) or self._moved(case.part, *_RATE_KEYS)

    @cached_property
    def pairs(self) -> list[tuple[str, str]]:
        """Of a model and a part, up to the limit: those with a changed figure come first."""
        return self._all_pairs[: self._most_pairs]

    @property
    def pairs_left_out(self) -> int:
        return len(self._all_pairs) - len(self.pairs)

    @cached_property
    def _all_pairs(self) -> list[tuple[str, str]]:
        is_general = self._workloads or self.changed(Fabric) or self.changed(StorageClass)
        if not (is_general or self._changed_parts or self._entries or self.models):
            return []
        every = self.lasting_parts
        some = [p for p in every if p in self.parts or self.entries_for(p) or is_general]
        pairs = [(m, p) for m in self.sized_models for p in (every if m in self.models else some)]
        return sorted(pairs, key=lambda pair: (not self.moves_datasheet(*pair), pair[1]))

    @cached_property
    def _changed_names(self) -> dict[str, set[str]]:
        names = defaultdict(set)
        for change in self.changes:
            names[change.kind].add(change.name)
        return names

    @cached_property
    def _workloads(self) -> list[str]:
        return [name for name in self.lasting(Workload) if name in self.changed(Workload)]

    def _corrects_sizing(self, part: str) -> bool:
        """Whether a moved entry is read by any question but those of serving."""
        terms = filter(None, (term_of(entry.name) for entry in self.entries_for(part)))
        return any(set(term.readers) - set(SERVING) for term in terms)

    def _cases(self, part: str, datasheet: bool) -> list[Case]:
        """NVFP4 only where the part has it, since elsewhere it adds rows and no insight."""
        native = any(self._figures(part, PEAK_KEYS["nvfp4"]))
        dtypes = ("bf16", "fp8", "nvfp4") if native else ("bf16", "fp8")
        return [Case(part, d, c) for d in dtypes for c in ((False, True) if datasheet else (True,))]

    def _sizes(self, part: str) -> list[int]:
        """The chip counts that the changed coefficients are for."""
        sizes = set()
        for entry in self.entries_for(part):
            sizes |= {int(blanks_of(entry.name).get("ranks", 1)), *entry.scope.tp}
        return list(islice((n for n in sorted(sizes) if 1 < n <= MOST_CHIPS), MOST_SIZES))

    def _fabrics(self, part: str) -> list[str]:
        """Those over which this part's all-reduce may have moved."""
        entries = self.entries_for(part)
        every = self._moved(part, *_LINK_KEYS) or any(
            entry.name == FABRIC_EFFICIENCY.name or entry.scope.fabric or entry.scope.nodes_spanned
            for entry in entries
        )
        return [name for name in self.lasting(Fabric) if every or name in self.changed(Fabric)]

    def _off_node_sizes(self, part: str) -> list[int]:
        """Two nodes, and two racks, of the smaller side."""
        units = (filter(None, self._figures(part, key)) for key in ("GPUsPerNode", "GPUsPerRack"))
        sizes = {2 * int(min(unit, default=0)) for unit in units}
        return [size for size in sorted(sizes) if 1 < size <= MOST_CHIPS]

    def _moved(self, part: str, *keys: str) -> bool:
        return any(len(set(self._figures(part, key))) > 1 for key in keys)

    def _figures(self, part: str, key: str) -> list[float | None]:
        return [side.part(part).number(key) for side in self.sides if side.has_part(part)]

    def _moved_entries(self, names: list[str]) -> dict[str, list[Coefficient]]:
        """By each piece of hardware whose entries, or their order, are not what they were."""
        before, after = (_by_hardware(side, names) for side in self.sides)
        found: dict[str, list[Coefficient]] = defaultdict(list)
        for key in sorted(before.keys() | after.keys()):
            was, now = before.get(key, {}), after.get(key, {})
            if list(was) != list(now):
                moved = [e for mark, e in (was | now).items() if not (mark in was and mark in now)]
                found[key[0]] += moved or now.values()
        return dict(found)


def _sizes_a_model(moved: "KeyChange") -> bool:
    return moved.key.partition(".")[0] not in ("source", "licence")


def _is_sized(catalog: Catalog, name: str) -> bool:
    with suppress(RefusedError):
        return catalog.model(name) is not None
    return False


def _by_hardware(
    catalog: Catalog, names: list[str]
) -> dict[tuple[str, str], dict[object, Coefficient]]:
    """Each name's entries in the order in which they apply, under all that can move an answer."""
    entries: dict[tuple[str, str], dict[object, Coefficient]] = defaultdict(dict)
    for entry in in_resolution_order(catalog.snapshot.coefficients(names=names) if names else []):
        # It overrides the entries for any hardware that precede it, and no others.
        rank = len(entries[ANY_HARDWARE, entry.name])
        mark = (
            entry.set,
            entry.scope,
            entry.value,
            entry.units,
            entry.ci95,
            entry.fit_range,
            entry.method,
            entry.kernel_impls,
            rank,
        )
        for name in entry.scope.hardware or (ANY_HARDWARE,):
            entries[part_key(name), entry.name][mark] = entry
    return entries

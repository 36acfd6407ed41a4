"""Which requests a change of the catalog may answer differently."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain
from typing import NamedTuple

from registry.calc.answers import Calculation, hardware
from registry.calc.answers.decode import decode
from registry.calc.answers.fit import fit
from registry.calc.formulas.load import BYTES_PER_ELEMENT
from registry.calc.inputs.catalog import ANY_HARDWARE, Catalog
from registry.calc.request import LIMITS, Request
from registry.documents import Fabric, Model
from registry.documents.kinds.scope import Scope
from registry.domain.resolution import in_resolution_order
from registry.domain.terms import blanks_of, term_of
from registry.errors import RefusedError
from registry.history.changes import Change, is_same

MOST_SIZES = 8


@dataclass(frozen=True)
class Question:
    calculation: Calculation
    request: Request

    def __str__(self) -> str:
        """As it would be typed after `registry calc`."""
        request = self.request
        words = [self.calculation.__name__, request.model, request.part, request.chip]
        words += [request.fabric, request.dtype and f"--dtype {request.dtype}"]
        words += [request.chips and f"--chips {request.chips}", request.corrected and "--corrected"]
        return " ".join(str(word) for word in words if word)


class Affected:
    """The parts, models and fabrics that the changes touch, and the requests about them."""

    def __init__(self, before: Catalog, after: Catalog, changes: Sequence[Change]) -> None:
        self._sides = before, after
        names: dict[str, set[str]] = defaultdict(set)
        for change in changes:
            names[change.kind].add(change.name)
        self._parts = names["chip"] | names["package"]
        self.models = {change.name for change in changes if _changes_config(change)}
        self._fabrics = names["fabric"]
        self._corrected = self._rescoped(sorted(filter(term_of, names["coefficient"])))
        touched = self._parts or self._corrected or self.models or self._fabrics
        self._lasting = sorted(before.parts.keys() & after.parts.keys()) if touched else []

    def ratios(self) -> Iterator[Question]:
        for fabric in self._on_both_sides(Fabric):
            for part in self._lasting:
                if part in self._parts or fabric in self._fabrics:
                    yield Question(hardware.ratio, Request(chip=part, fabric=fabric))

    def ridges(self) -> Iterator[Question]:
        """Also of a part that came or went, for which they stand in for its other answers."""
        for part in sorted(self._parts.union(filter(self._is_corrected, self._lasting))):
            for dtype, corrected in self._variants(part, datasheet=part in self._parts):
                yield Question(hardware.ridge, Request(part=part, dtype=dtype, corrected=corrected))

    def pairs(self) -> list[tuple[str, str]]:
        """Each model and part of which one was touched; a changed figure before a coefficient."""
        touched = [p for p in self._lasting if p in self._parts or self._is_corrected(p)]
        if not (touched or self.models):
            return []
        pairs = [
            (model, part)
            for model in self._on_both_sides(Model)
            if self._is_sized(model)
            for part in (self._lasting if model in self.models else touched)
        ]
        return sorted(pairs, key=lambda pair: (not self._moves_datasheet(*pair), pair[1]))

    def sizings(self, model: str, part: str) -> Iterator[Question]:
        for dtype, corrected in self._variants(part, self._moves_datasheet(model, part)):
            request = Request(model=model, part=part, dtype=dtype, corrected=corrected)
            yield from (Question(fit, request), Question(decode, request))
            for chips in self._sizes(part) if corrected else ():
                yield Question(decode, replace(request, chips=chips))

    def _sizes(self, part: str) -> list[int]:
        """The chip counts that the changed coefficients are for, which a default may never be."""
        sizes = (self._corrected.get(key, ()) for key in (part.casefold(), ANY_HARDWARE))
        return sorted({n for n in chain(*sizes) if 1 < n <= LIMITS["chips"]})[:MOST_SIZES]

    def _variants(self, part: str, datasheet: bool) -> list[tuple[str, bool]]:
        """NVFP4 only where the part has it, since elsewhere it adds rows and no insight."""
        parts = (side.parts.get(part) for side in self._sides)
        native = any(found and found.stated("TFlopsNVFP4") for found in parts)
        dtypes = [dtype for dtype in BYTES_PER_ELEMENT if dtype != "nvfp4" or native]
        return [(dtype, c) for dtype in dtypes for c in ((False, True) if datasheet else (True,))]

    def _moves_datasheet(self, model: str, part: str) -> bool:
        return model in self.models or part in self._parts

    def _is_corrected(self, part: str) -> bool:
        return ANY_HARDWARE in self._corrected or part.casefold() in self._corrected

    def _is_sized(self, model: str) -> bool:
        for side in self._sides:
            with suppress(RefusedError):
                return bool(side.model(model))
        return False

    def _on_both_sides(self, kind: type[Model] | type[Fabric]) -> list[str]:
        before, after = (set(side.snapshot.names(kind)) for side in self._sides)
        return sorted(before & after)

    def _rescoped(self, names: list[str]) -> dict[str, set[int]]:
        """The hardware whose entries, or their order, are not what they were, and their sizes."""
        if not names:
            return {}
        before, after = (_by_hardware(side, names) for side in self._sides)
        found: dict[str, set[int]] = {}
        for key in (key for key in before.keys() | after.keys() if before[key] != after[key]):
            hardware, name = key
            moved = set(before[key]) ^ set(after[key]) or after[key]
            sizes = found.setdefault(hardware, set())
            sizes.update(
                [int(blanks_of(name).get("ranks", 1))], *(entry.scope.tp for entry in moved)
            )
        return found


class _Applied(NamedTuple):
    """All of an entry that can move an answer."""

    scope: Scope
    value: float
    units: str
    ci95: tuple[float, float] | None
    rank: int
    """How many entries for any hardware precede it, since it overrides those and no others."""


def _changes_config(change: Change) -> bool:
    configs = ((side or {}).get("config.json") for side in (change.before, change.after))
    return change.kind == "model" and not is_same(*configs)


def _by_hardware(catalog: Catalog, names: list[str]) -> dict[tuple[str, str], list[_Applied]]:
    """Each name's entries in the order in which they would apply to each piece of hardware."""
    entries: dict[tuple[str, str], list[_Applied]] = defaultdict(list)
    for entry in in_resolution_order(catalog.snapshot.coefficients(names=names)):
        rank = len(entries[ANY_HARDWARE, entry.name])
        applied = _Applied(entry.scope, entry.value, entry.units, entry.ci95, rank)
        for name in entry.scope.hardware or (ANY_HARDWARE,):
            entries[name.casefold(), entry.name].append(applied)
    return entries

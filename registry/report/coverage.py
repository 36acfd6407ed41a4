"""Which coefficients each part has, and by what method."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from registry.documents import Coefficient
from registry.documents.vocabulary import METHODS
from registry.report.contents import Contents

PARTS_ON_A_PAGE = 50


class Matrix(NamedTuple):
    parts: list[str]
    rows: dict[str, dict[int, list[str]]]
    """For each name, the methods in each column that has any. The parts' columns come first,
    then one for the entries that name no hardware, then one for those that name no part."""


def coverage_of(contents: Contents) -> list[Matrix]:
    """One for each page."""
    names, known = list(contents.parts), {name.casefold() for name in contents.parts}
    elsewhere = [
        entry
        for hardware, entries in contents.by_hardware.items()
        if hardware not in known
        for entry in entries
    ]
    matrices = []
    for start in range(0, len(names) or 1, PARTS_ON_A_PAGE):
        parts = names[start : start + PARTS_ON_A_PAGE]
        columns = [contents.by_hardware.get(part.casefold(), []) for part in parts]
        matrices.append(Matrix(parts, _rows([*columns, contents.unscoped, elsewhere])))
    return matrices


def _rows(columns: Sequence[Sequence[Coefficient]]) -> dict[str, dict[int, list[str]]]:
    """The names that cover the most columns come first."""
    found: dict[str, dict[int, set[str]]] = defaultdict(lambda: defaultdict(set))
    for index, entries in enumerate(columns):
        for entry in entries:
            found[entry.name][index].add(entry.method)
    return {
        name: {index: sorted(held, key=METHODS.index) for index, held in found[name].items()}
        for name in sorted(found, key=lambda name: (-len(found[name]), name))
    }

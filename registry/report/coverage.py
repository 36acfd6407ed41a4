"""Which coefficients each part has, and by what method."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from registry.documents import Coefficient
from registry.documents.vocabulary import METHODS
from registry.domain.parts import part_key
from registry.report.contents import Contents

PARTS_ON_A_PAGE = 50

Column = dict[str, list[Coefficient]]
"""By name, the first entry of each method."""


class Matrix(NamedTuple):
    parts: list[str]
    names: list[str]
    columns: list[Column]
    """The parts', then one for entries that name no hardware, and one for other hardware."""


def coverage_of(contents: Contents) -> list[Matrix]:
    """One for each page. Every page has every name, so that a gap shows wherever it is."""
    parts, known = list(contents.parts), set(map(part_key, contents.parts))
    columns = [_column(contents.by_hardware.get(part_key(part), [])) for part in parts]
    elsewhere = [e for key, some in contents.by_hardware.items() if key not in known for e in some]
    anywhere = _column(contents.unscoped)
    covered = Counter(name for column in columns for name in column)

    def gaps_first(name: str) -> tuple[bool, int, str]:
        """Of the names with gaps, the most widely stated lead: their gaps are the oversights."""
        return name in anywhere or covered[name] == len(parts), -covered[name], name

    names = sorted({entry.name for entry in contents.entries}, key=gaps_first)
    pages = (slice(n, n + PARTS_ON_A_PAGE) for n in range(0, len(parts) or 1, PARTS_ON_A_PAGE))
    rest = [anywhere, _column(elsewhere)]
    return [Matrix(parts[page], names, columns[page] + rest) for page in pages]


def _column(entries: Sequence[Coefficient]) -> Column:
    found: dict[str, dict[str, Coefficient]] = defaultdict(dict)
    for entry in sorted(entries, key=lambda entry: METHODS.index(entry.method)):
        found[entry.name].setdefault(entry.method, entry)
    return {name: list(by_method.values()) for name, by_method in found.items()}

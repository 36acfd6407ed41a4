"""The entry that a `copied_from` identifies."""

import re
from collections.abc import Mapping, Sequence

from registry.audit.rivals import Rivals
from registry.documents import Coefficient
from registry.documents.kinds.scope import DIMENSIONS
from registry.domain.scopes import Region

_COUNTED = ("tp", "ep", "nodes_spanned")
_DIMENSION = re.compile(rf"(?:^|[,; ])({'|'.join(DIMENSIONS)}) ?=")


class Origins:
    def __init__(self, by_name: Mapping[str, Sequence[Coefficient]]) -> None:
        self._by_name = by_name
        self._indexes: dict[str, Rivals] = {}

    def of(self, copy: Coefficient) -> Coefficient | None:
        """A copy's original; None if no entry fits, or several with different values do."""
        if copy.method != "copied" or not copy.copied_from:
            return None
        text = copy.copied_from.strip()
        named = {} if text in self._by_name else _region(text)
        if named is None:
            return None
        index = self._index(copy.name if named else text)
        fitting = index.naming(named)
        if named or text == copy.name:
            fitting &= ~index.by_origin[copy.copied_from]
        for nearer in (index.overlapping({**copy.scope.folded(), **named}), index.by_set[copy.set]):
            fitting = fitting & nearer or fitting
        if not fitting:
            return None
        origin = index.entries[fitting.bit_length() - 1]
        return None if fitting & ~index.by_value[origin.value] else origin

    def _index(self, name: str) -> Rivals:
        if name not in self._indexes:
            self._indexes[name] = Rivals(self._by_name[name])
        return self._indexes[name]


def _region(text: str) -> Region | None:
    """The scope in a text such as `hardware=h200,model=x` or `hardware=h100,h200 tp=8`."""
    observation, *parts = _DIMENSION.split(" ".join(text.casefold().split()))
    region = {
        dimension: frozenset(_value(dimension, word.strip()) for word in words.split(",") if word)
        for dimension, words in zip(parts[::2], parts[1::2], strict=True)
    }
    return region if region and not observation and all(region.values()) else None


def _value(dimension: str, word: str) -> str | int:
    return int(word) if dimension in _COUNTED and re.fullmatch("[0-9]{1,19}", word) else word

"""What the terms under a scale gave when it was fitted, kept as a source of its entry."""

import re
from typing import NamedTuple, Self

from registry.documents import Coefficient, Source

_CITE = "terms:decode_ms={:.3f},prefill_ms={:.3f}"
_PATTERN = re.compile(r"terms:decode_ms=(\d{1,12}\.\d+),prefill_ms=(\d{1,12}\.\d+)")
_DRIFT = 1.05


def states_a_baseline(source: Source) -> bool:
    return bool(_PATTERN.fullmatch(source.cite))


class Baseline(NamedTuple):
    """The times of two standard steps."""

    decode_ms: float
    prefill_ms: float

    @classmethod
    def of_entry(cls, entry: Coefficient) -> Self | None:
        matches = filter(None, (_PATTERN.fullmatch(source.cite) for source in entry.sources))
        return next((cls(*map(float, match.groups())) for match in matches), None)

    @property
    def source(self) -> Source:
        return Source(kind="model", cite=_CITE.format(*self), role="supporting")

    def agrees_with(self, other: Self) -> bool:
        return all(a <= _DRIFT * b and b <= _DRIFT * a for a, b in zip(self, other, strict=True))

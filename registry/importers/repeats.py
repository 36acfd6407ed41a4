"""The rule that a run which stands twice counts once."""

from collections.abc import Iterable, Iterator
from hashlib import blake2b
from itertools import groupby

from registry.importers.source import InputFile, Reading

# Two honest timings of one kernel can agree to the last digit. Two runs of a server hardly can.
_ONE_ROW_IS_NO_RUN = ("collective", "gemm")


class Repeats:
    """The runs of one import, told apart by all that their files state of them."""

    def __init__(self) -> None:
        self._seen: set[bytes] = set()

    def without(self, readings: Iterable[Reading], source: InputFile) -> Iterator[Reading]:
        for sweep, group in groupby(readings, lambda reading: reading.sweep):
            for run in [list(group)] if sweep else ([reading] for reading in group):
                is_run = sweep or run[0].type not in _ONE_ROW_IS_NO_RUN
                if not (is_run and self._is_known(run) and source.doubt("run", _REASON)):
                    yield from run

    def _is_known(self, run: list[Reading]) -> bool:
        stated = [(row.stamp, sorted(row.cells.items())) for row in run]
        digest = blake2b(repr(stated).encode(), digest_size=16).digest()
        is_known = digest in self._seen
        self._seen.add(digest)
        return is_known


_REASON = "it repeats an earlier run in every figure"

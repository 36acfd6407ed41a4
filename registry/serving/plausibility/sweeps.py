"""The rows of one measurement together. What made some too fast is often true of their sweep."""

import math
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import Any

from registry.documents.kinds.measurement_rows import MemoryRow, ServingRow
from registry.serving.plausibility.check import Plausibility, setup_of
from registry.serving.plausibility.objection import Objection

Rows = Callable[[], Iterable[Any]]
"""Gives the same rows each time."""

_SLIPS = 2
"""This many impossible rows in a kernel's sweep may be faults of their own."""
_SHARE_OF_RUNS = 0.1
_KERNEL_COLUMNS = ("hardware", "dtype", "kernel", "operation", "ranks", "nodes")


def verdicts(check: Plausibility, rows: Rows) -> Iterator[tuple[Any, Objection | None]]:
    """Each row, with what rules it out.

    A wrong label is also on the rows that stay within the datasheet. So the rest of such a sweep
    goes too: all of a kernel's, and the serving runs that are faster than predicted.
    """
    is_faulty, sizes, beyond = bytearray(), Counter[Hashable](), Counter[Hashable]()
    first: dict[Hashable, Objection] = {}
    for row in rows():
        objection, sweep = check.ruled_out(row), _sweep(row)
        is_faulty.append(bool(objection))
        sizes[sweep] += 1
        if objection and (objection := check.beyond_datasheet(row)) and objection.time:
            beyond[sweep] += 1
            first.setdefault(sweep, objection)
    for row, has_fault in zip(rows(), is_faulty, strict=True):
        if has_fault:
            yield row, check.ruled_out(row)
        elif first and (sweep := _sweep(row)) and sweep in first:
            what = _shared_fault(check, row, beyond[sweep], sizes[sweep], first[sweep].time)
            figures = f"{beyond[sweep]:,} of {sizes[sweep]:,}"
            yield row, Objection(what, first[sweep].cause, figures) if what else None
        else:
            yield row, None


def _shared_fault(
    check: Plausibility, row: Any, beyond: int, size: int, time: str | None
) -> str | None:
    if not isinstance(row, ServingRow):
        return "other rows of its sweep beat the datasheet" if beyond > _SLIPS else None
    if beyond >= _SHARE_OF_RUNS * size and time and check.outruns_prediction(row, time):
        return "it is faster than predicted, and other runs of its sweep beat the datasheet"
    return None


def _sweep(row: Any) -> Hashable:
    if isinstance(row, ServingRow):
        return setup_of(row), round(math.log2(row.input_tokens) / 2)
    if isinstance(row, MemoryRow):
        return None
    return tuple(getattr(row, column, None) for column in _KERNEL_COLUMNS)

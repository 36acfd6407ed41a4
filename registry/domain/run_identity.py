"""Telling serving runs by what they hold, whatever their measurement is called."""

from dataclasses import fields
from hashlib import blake2b
from operator import attrgetter
from typing import Any

from registry.documents.kinds.measurement_rows import SERVING_RESULTS, ServingRow
from registry.documents.kinds.run_fields import RunFields
from registry.domain.parts import part_key

FINGERPRINT_BYTES = 6

_SETUP = attrgetter(*(item.name for item in fields(RunFields)))
_RESULTS = attrgetter(*SERVING_RESULTS)


def identity(row: ServingRow) -> int:
    """Equal for rows that are one run standing twice: the same setup, load and results.

    Labels do not count: the row's number, its date, the engine's version and the plan.
    """
    return _digest(12, *_SETUP(row), row.statistic or "mean", *_RESULTS(row))


def fingerprint(row: ServingRow) -> int:
    """Equal too for a run that was imported again with other options, or by another release.

    It tells whether a fit saw a run, where a doubt must not pass for "held out".
    """
    results = (row.ttft_ms, row.tpot_ms) if row.ttft_ms or row.tpot_ms else _RESULTS(row)
    lengths = round(row.input_tokens), round(row.output_tokens)
    load = row.request_rate or row.concurrency
    return _digest(FINGERPRINT_BYTES, part_key(row.hardware), *lengths, load, *results)


def _digest(size: int, *cells: Any) -> int:
    """Importers keep six digits of a figure."""
    text = "\n".join(
        [f"{cell:.6g}" if isinstance(cell, int | float) else cell or "" for cell in cells]
    )
    return int.from_bytes(blake2b(text.casefold().encode(), digest_size=size).digest())

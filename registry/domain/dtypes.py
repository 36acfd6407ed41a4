"""The number formats that weights and caches are sized in, and the peak that each computes at."""

from typing import NamedTuple


class Dtype(NamedTuple):
    name: str
    bytes: float
    peak_key: str
    """The datasheet figure that states its dense peak."""


DTYPES = (
    Dtype("bf16", 2, "TFlopsPeak"),
    Dtype("fp8", 1, "TFlopsFP8"),
    Dtype("nvfp4", 0.5, "TFlopsNVFP4"),
)
"""From the widest to the narrowest. One that a part lacks computes as the one before it."""

BYTES_PER_ELEMENT = {dtype.name: dtype.bytes for dtype in DTYPES}
PEAK_KEYS = {dtype.name: dtype.peak_key for dtype in DTYPES}
ALL_PEAK_KEYS = PEAK_KEYS | {"int8": "TOpsINT8", "mxfp4": "TFlopsMXFP4"}
"""With those that only a checkpoint's own formats multiply at."""

"""What a sheet's cell says of the chips that a run had."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from registry.importers.names import part_name

DEVICE_CELLS = ("hardware", "device", "chips")

_COUNTED = re.compile(r"(?P<n>\d{1,4}) ?[x×*] ?(?P<label>.+)", re.IGNORECASE)
_COUNTED_AFTER = re.compile(r"(?P<label>.+?)(?: x ?| ?[×*] ?)(?P<n>\d{1,4})", re.IGNORECASE)
_FORMAT = re.compile(r"[\s_-]+\d?((?:nv|mx)?fp[48]|int[48]|bf16)\b.*", re.IGNORECASE)


class StatedDevice(NamedTuple):
    label: str
    part: str | None
    """None if the label is not plainly one part."""
    chips: str
    precision: str | None


def device_in(cells: Mapping[str, str]) -> StatedDevice:
    """People write `8xH100 FP8` as well as `NVIDIA H100 80GB HBM3`."""
    chips = cells.get("chips", "")
    in_count = chips if _COUNTED.fullmatch(chips) else ""
    whole = label = cells.get("hardware") or cells.get("device") or in_count
    if counted := _COUNTED.fullmatch(label) or _COUNTED_AFTER.fullmatch(label):
        label = counted["label"]
    if precision := _FORMAT.search(label):
        label = label[: precision.start()]
    part = part_name(label)
    if whole == cells.get("hardware") and not (part and re.search(r"[\s×*]|\dx\D", whole.lower())):
        # A part's name.
        return StatedDevice(whole, part if part == whole.lower() else None, chips, None)
    chips = counted["n"] if counted and not chips.isdigit() else chips
    return StatedDevice(
        "" if label.isdigit() else label, part, chips, precision[1] if precision else None
    )

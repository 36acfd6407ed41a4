"""JSON as benchmarks write it: one value, a list, or many values in a row."""

import json
import math
import re
from collections.abc import Iterator
from typing import Any

from registry.importers.source import InputFile

_SPACE = re.compile(r"\s*")


def json_values(source: InputFile) -> Iterator[tuple[int, Any]]:
    """Each value with its line; of a list, each item. A bare Infinity or NaN is taken."""
    text, decoder = source.text, json.JSONDecoder()
    line, end, counted_to = 1, 0, 0
    while (space := _SPACE.match(text, end)) and (start := space.end()) < len(text):
        line, counted_to = line + text.count("\n", counted_to, start), start
        try:
            value, end = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            source.refuse(error.lineno, f"this is not JSON, or it is cut short: {error.msg}")
        except (RecursionError, ValueError):
            source.refuse(line, "the JSON is nested too deeply, or has too long a number")
        yield from ((line, item) for item in (value if isinstance(value, list) else [value]))


def at(value: Any, *keys: str) -> Any:
    """What stands below these keys, or None if the JSON has another shape."""
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def number_at(value: Any, *keys: str) -> float | None:
    """None unless a finite number stands below these keys, be it in quotes."""
    found = at(value, *keys)
    try:
        number = float(found) if type(found) in (int, float, str) else math.nan
    except (ValueError, OverflowError):
        return None
    return number if math.isfinite(number) else None

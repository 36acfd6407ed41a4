"""Values as text, and users' text made harmless for each place that it is printed in."""

import json
import re
from dataclasses import is_dataclass
from typing import Any

from registry.figures_text import number_text
from registry.phrases import as_flag, worded
from registry.plain_text import spelled_out

_MARKDOWN = re.compile(r"[\\`*\[\]|~$]|(?<![^\W_])_|_(?![^\W_])")
_FORMULA_STARTS = ("=", "+", "-", "@")
_PASSWORD = re.compile(r"(\b[\w+]+:/+[^:/\s]*:)\S*(?=@)|(\bpassword=)[^&\s]+")


def with_flags(text: str) -> str:
    """A message or note of the library, as a user of the command line should read it."""
    return worded(text, as_flag)


def one_line(text: str) -> str:
    return text if text.isprintable() else re.sub(r"\s*[\n\t]\s*", " ", spelled_out(text).strip())


def without_passwords(text: str) -> str:
    """A URL given in the wrong place comes back in the error about it."""
    return _PASSWORD.sub(lambda found: f"{found[1] or found[2]}***", text)


def markdown(text: str) -> str:
    escaped = _MARKDOWN.sub(r"\\\g<0>", one_line(text))
    return escaped.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def cell(value: Any) -> str:
    """A value in a table."""
    if isinstance(value, str):
        return one_line(value)
    if isinstance(value, float):
        return number_text(value)
    return one_line(_exact(value))


def csv_cell(value: Any) -> str:
    """A value at full precision. Text that a spreadsheet would run gets a leading apostrophe."""
    if not isinstance(value, str):
        return spelled_out(_exact(value))
    text = spelled_out(value)
    return f"'{text}" if text.lstrip().startswith(_FORMULA_STARTS) else text


def _exact(value: Any) -> str:
    if value is None:
        return ""
    if isinstance(value, bool | dict | list | tuple) or is_dataclass(value):
        return json.dumps(value, ensure_ascii=False, default=_as_data)
    return value.hex() if isinstance(value, bytes) else str(value)


def _as_data(value: Any) -> Any:
    """A form that JSON has, of a value that it has none for."""
    return vars(value) if is_dataclass(value) else _exact(value)


def to_json(value: Any, indent: int | None = None) -> str:
    """Strict JSON in ASCII. It has no infinity, so that becomes text."""
    try:
        return json.dumps(value, indent=indent, allow_nan=False, default=_as_data)
    except ValueError:
        finite = json.loads(json.dumps(value, default=_as_data), parse_constant=str)
        return json.dumps(finite, indent=indent)

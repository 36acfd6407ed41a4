"""Command lines, quoted for a POSIX shell."""

import json
import shlex
from collections.abc import Mapping, Sequence
from typing import Any

Flags = dict[str, Any]


def command_line(start: Sequence[str], flags: Mapping[str, Any]) -> str:
    """None and False leave a flag out, True gives it alone, and a list gives it several words."""
    words = [*start]
    for flag, value in flags.items():
        if value is not None and value is not False:
            values = [] if value is True else value if isinstance(value, list) else [value]
            words += flag, *map(word, values)
    return shlex.join(words)


def word(value: object) -> str:
    if isinstance(value, dict):
        return json.dumps(value, separators=(",", ":"))
    return f"{value:.10g}" if isinstance(value, float) else str(value)

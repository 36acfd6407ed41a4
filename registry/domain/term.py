"""What the table of terms says of one coefficient."""

import math
import re
from dataclasses import dataclass, replace
from functools import cache

from registry.domain.dtypes import ALL_PEAK_KEYS

GEMM_FORMATS = (*ALL_PEAK_KEYS, "fp8_block")
_BLANKS = {"dtype": "|".join(GEMM_FORMATS), "ranks": r"[1-9]\d{0,8}", "part": ".+"}
_BLANKS["number"] = r"[2-9]|[12]\d|3[0-2]"


@dataclass(frozen=True)
class Term:
    """A coefficient's meaning. In the table, `name` may have blanks, which `of` fills."""

    role: str
    """The field of a formula's corrections that it fills."""
    name: str
    units: str
    readers: tuple[str, ...]
    """The questions that read it."""
    effect: str
    additive: bool = False
    """So zero is a value. A factor or a rate must be above it."""
    most: float = math.inf
    """More than this beats the datasheet. It is computed with, and the audit reports it."""

    def of(self, **blanks: object) -> "Term":
        return replace(self, name=self.name.format(**blanks))

    def admits(self, value: float) -> bool:
        return value > 0 or (self.additive and value == 0)

    def blanks_in(self, name: str) -> dict[str, str] | None:
        """What a name puts in the blanks; None if it is not of this term."""
        if not name.startswith(self.name.partition("{")[0]):  # Saves compiling most patterns.
            return None
        match = _pattern(self.name).fullmatch(name)
        return match.groupdict() if match else None


@cache
def _pattern(template: str) -> re.Pattern[str]:
    return re.compile(template.format_map({k: f"(?P<{k}>{v})" for k, v in _BLANKS.items()}))

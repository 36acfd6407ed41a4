"""What was asked for, checked before anything is read."""

import os
import reprlib
from collections.abc import Sequence
from dataclasses import dataclass, fields
from numbers import Real
from typing import cast

from registry.calc.answer import Values
from registry.calc.formulas.load import BYTES_PER_ELEMENT
from registry.errors import UsageError

# Each is far above anything real, and low enough that no product of them overflows.
LIMITS = {
    "batch": 10**6,
    "bytes": 10**18,
    "chips": 10**5,
    "context": 10**8,
    "gpus_per_node": 10**5,
    "sms": 10**6,
    "tokens": 10**12,
    "tp": 10**5,
}


@dataclass(frozen=True, kw_only=True)
class Request:
    """The arguments of any calculation. None stands for one that was not given."""

    model: str | int | os.PathLike[str] | None = None
    part: str | None = None
    chip: str | None = None
    fabric: str | None = None
    storage: str | None = None
    sms: int | None = None
    bytes: int | None = None
    tokens: int | None = None
    tp: int | None = None
    rank: int | None = None
    replicate_kv: bool = False
    chips: int | None = None
    gpus_per_node: int | None = None
    dtype: str | None = None
    kv_dtype: str | None = None
    batch: int | None = None
    context: int | None = None
    workload: str | None = None
    memory_fraction: float | None = None
    corrected: bool = False
    sets: Sequence[str] | None = None

    def __post_init__(self) -> None:
        for name, most in LIMITS.items():
            value = getattr(self, name)
            if value is not None and not (_is_number(value, 1, most) and value == int(value)):
                raise _bad(name, f"a whole number from 1 to {most:,}", value)
            object.__setattr__(self, name, value and int(value))
        if self.memory_fraction is not None and not _is_number(self.memory_fraction, 0.001, 1):
            raise _bad("memory_fraction", "from 0.001 to 1", self.memory_fraction)
        for name in ("dtype", "kv_dtype"):
            if getattr(self, name) not in (None, *BYTES_PER_ELEMENT):
                raise _bad(name, f"one of {', '.join(BYTES_PER_ELEMENT)}", getattr(self, name))
        if self.context and self.workload:
            raise UsageError("--workload sets the context, so give it or --context, not both")
        if self.sets and not self.corrected:
            raise UsageError("--set chooses the coefficients for --corrected; add that flag")
        sets = [self.sets] if isinstance(self.sets, str) else self.sets
        object.__setattr__(self, "sets", tuple(sets or ()))

    def stated(self) -> Values:
        """The arguments that were given, as JSON values."""
        given = {
            item.name: value
            for item in fields(self)
            if (value := getattr(self, item.name)) is not None
            and value is not False
            and value != ()
        }
        if isinstance(self.model, os.PathLike):
            given["model"] = os.fspath(self.model)
        return given | ({"sets": list(self.sets)} if self.sets else {})


def _is_number(value: object, least: float, most: float) -> bool:
    """Real, so that a value from a data frame counts."""
    return (
        isinstance(value, Real)
        and not isinstance(value, bool)
        and least <= cast(float, value) <= most
    )


def _bad(name: str, expected: str, value: object) -> UsageError:
    return UsageError(f"--{name.replace('_', '-')} must be {expected}, not {reprlib.repr(value)}")

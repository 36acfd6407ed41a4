"""What a calculation returns, and the record that it keeps while it works."""

import math
from dataclasses import dataclass, field
from typing import Any

Values = dict[str, Any]


@dataclass(frozen=True)
class Input:
    """A figure or coefficient that a formula read, and where it came from."""

    name: str
    value: float
    unit: str | None
    provenance: str
    file: str
    cite: str | None
    revision: int | None


@dataclass(frozen=True)
class Answer:
    """`result` rests on datasheet figures alone; `corrected` is what coefficients make of it."""

    calculation: str
    revision: int | None
    request: Values
    resolved: Values
    result: Values
    corrected: Values | None
    inputs: list[Input]
    notes: list[str]


@dataclass
class Worksheet:
    """An answer in the making. Whatever reads, defaults or overrides a value writes it here."""

    resolved: Values = field(default_factory=dict)
    result: Values = field(default_factory=dict)
    corrected: Values | None = None
    inputs: list[Input] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def use(self, used: Input) -> float:
        self.inputs.append(used)
        return used.value

    def note(self, *notes: str) -> None:
        self.notes.extend(notes)

    def finish(self, calculation: str, revision: int | None, request: Values) -> Answer:
        if not _is_finite([self.resolved, self.result, self.corrected]):
            raise OverflowError
        inputs, notes = list(dict.fromkeys(self.inputs)), list(dict.fromkeys(self.notes))
        return Answer(
            calculation,
            revision,
            request,
            self.resolved,
            self.result,
            self.corrected,
            inputs,
            notes,
        )


def _is_finite(value: object) -> bool:
    if isinstance(value, dict | list):
        return all(map(_is_finite, value.values() if isinstance(value, dict) else value))
    return not isinstance(value, float) or math.isfinite(value)

"""A part's roofs, as `calc ridge` gives them with and without coefficients."""

from dataclasses import dataclass, field
from typing import NamedTuple

from registry.calc import Answer, Input
from registry.calc.inputs.catalog import Catalog
from registry.calc.inputs.coefficients import corrections_of
from registry.calc.inputs.parts import Part
from registry.calc.questions.ridge import QUESTION, RidgeRequest
from registry.domain.dtypes import BYTES_PER_ELEMENT
from registry.domain.terms import DEVICE_MEMORY, HBM_DERATE
from registry.errors import RefusedError


class Roof(NamedTuple):
    tb_s: float
    ridge: float
    ridge_range: list[float] | None = None

    @property
    def tflops(self) -> float:
        return self.tb_s * self.ridge


class Roofs(NamedTuple):
    dtype: str
    datasheet: Roof
    corrected: Roof | None
    """None if no coefficient applies."""


@dataclass
class Rooflines:
    by_dtype: list[Roofs] = field(default_factory=list)
    coefficients: list[Input] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def rooflines_of(catalog: Catalog, part: Part) -> Rooflines:
    """For each format that the part computes in natively."""
    found = Rooflines()

    def ask(dtype: str, corrected: bool) -> Answer | None:
        request = RidgeRequest(part.name, dtype=dtype, corrected=corrected)
        try:
            return QUESTION.ask(catalog, request)
        except RefusedError as refusal:
            which = f"corrected {dtype.upper()}" if corrected else dtype.upper()
            found.notes.append(f"No {which} roof: {refusal.cause}.")
            return None

    for dtype in BYTES_PER_ELEMENT:
        if part.compute_dtype(dtype) != dtype or not (plain := ask(dtype, corrected=False)):
            continue
        both = ask(dtype, corrected=True) or plain
        found.by_dtype.append(_roofs(dtype, both))
        found.coefficients += _rates_of(both)
        # The rest of a plain answer's notes are about capacity, which a roofline does not use.
        found.notes += (note for note in both.notes if note not in plain.notes)
    found.coefficients = list(dict.fromkeys(found.coefficients))
    found.notes = list(dict.fromkeys(found.notes))
    return found


def _rates_of(ridge: Answer) -> list[Input]:
    """The coefficients that move a roof."""
    return [used for used in corrections_of(ridge) if used.name != DEVICE_MEMORY.name]


def _roofs(dtype: str, ridge: Answer) -> Roofs:
    values, key = {used.name: used.value for used in ridge.inputs}, "ridge_flop_per_byte"
    datasheet = Roof(values["BwPeakTBs"], ridge.result[key])
    if not ridge.corrected or not _rates_of(ridge):
        return Roofs(dtype, datasheet, None)
    tb_s = datasheet.tb_s * values.get(HBM_DERATE.name, 1)
    interval = ridge.corrected.get("range", {}).get(key)
    return Roofs(dtype, datasheet, Roof(tb_s, ridge.corrected[key], interval))

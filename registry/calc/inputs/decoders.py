"""A part as a decode step reads it, with and without coefficients."""

from dataclasses import dataclass, replace

from registry.calc.answer import Values, Worksheet
from registry.calc.formulas import roofline
from registry.calc.formulas.step import Step
from registry.calc.inputs.coefficients import Corrector, TermValues, corrections, decoding
from registry.calc.inputs.collectives import AllReduce, read_all_reduce
from registry.calc.inputs.groups import Group
from registry.calc.inputs.loads import Demand
from registry.calc.inputs.parts import Capacity, MissingFigureError, Part
from registry.calc.inputs.precision import choose_gemm_terms, roofline_of
from registry.calc.wording import aside
from registry.domain.terms import DEVICE_MEMORY, HBM_DERATE


@dataclass(frozen=True)
class Decoder:
    part: Part
    dtype: str
    chip: roofline.Roofline
    capacity: Capacity
    memory_fraction: float
    watts: float | None

    @classmethod
    def read(
        cls, part: Part, demand: Demand, memory_fraction: float | None, sheet: Worksheet
    ) -> "Decoder":
        chip = roofline_of(part, demand.load, demand.dtype, sheet)
        capacity = part.require_capacity(sheet)
        watts = part.read("PowerW", sheet, "the energy is unknown")
        return cls(part, demand.dtype, chip, capacity, memory_fraction or 1, watts)

    def usable_bytes(self, values: TermValues | None = None) -> float:
        """The bytes for weights and cache, out of the reported memory if `values` has it."""
        return (values or {}).get(DEVICE_MEMORY, self.capacity.bytes) * self.memory_fraction

    def time(self, step: Step) -> Values:
        return roofline.time_step(step, self.chip, self.usable_bytes(), self.watts)

    def correct(
        self, step: Step, group: Group, corrector: Corrector, sheet: Worksheet
    ) -> Values | None:
        """`group` is the chips that exchange activations. None if their link is unknown."""
        try:
            replica = replace(group, chips=step.layout.tp)
            all_reduce = read_all_reduce(replica, step.replica.activation_bytes, corrector, sheet)
            exchange = AllReduce(0)
            if step.exchanges:
                exchange = read_all_reduce(group, step.load.activation_bytes, corrector, sheet)
        except MissingFigureError:
            why = self.part.why_missing("IntraNodeBwGBps")
            sheet.note(aside(f"{why}, so no corrected step is given."))
            return None
        gemms = choose_gemm_terms(corrector, self.chip, self.part, self.dtype, sheet)
        corrector.take(HBM_DERATE, *gemms)
        corrector.take_optional(DEVICE_MEMORY)
        corrector.mark_extrapolated(decoding(step.replica))

        def formula(values: TermValues) -> Values:
            links_us = step.all_reduces * all_reduce.us(values)
            links_us += step.exchanges * exchange.us(values)
            usable = self.usable_bytes(values)
            return roofline.time_step(
                step, self.chip, usable, self.watts, corrections(values), links_us
            )

        return corrector.evaluate(formula)

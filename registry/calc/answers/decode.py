"""One decode step."""

from dataclasses import dataclass
from functools import partial

from registry.calc.answer import Values, Worksheet
from registry.calc.answers import BOUND
from registry.calc.answers.fit import would_have_given
from registry.calc.formulas import roofline
from registry.calc.formulas.capacity import fewest_chips, max_batch, smallest_layouts
from registry.calc.formulas.links import all_reduce_us
from registry.calc.formulas.load import Load
from registry.calc.formulas.shard import next_legal_size
from registry.calc.inputs.catalog import Catalog
from registry.calc.inputs.coefficients import Corrector
from registry.calc.inputs.groups import Group
from registry.calc.inputs.loads import note_cache, read_load
from registry.calc.inputs.parts import Capacity, MissingFigureError, Part, capacity_bytes
from registry.calc.request import LIMITS, Request
from registry.domain.terms import HBM_DERATE, gemm_terms
from registry.errors import RefusedError


@dataclass(frozen=True)
class Decoder:
    """A part, with the figures that a decode step reads."""

    part: Part
    dtype: str
    chip: roofline.Roofline
    capacity: Capacity
    memory_fraction: float
    watts: float | None

    @classmethod
    def read(cls, part: Part, dtype: str, request: Request, sheet: Worksheet) -> "Decoder":
        chip, capacity = part.roofline(dtype, sheet), part.require_capacity(sheet)
        watts = part.read("PowerW", sheet, "the energy is unknown")
        return cls(part, dtype, chip, capacity, request.memory_fraction or 1, watts)

    @property
    def usable_bytes(self) -> float:
        return self.capacity.bytes * self.memory_fraction

    def formula(self, load: Load, chips: int) -> partial[Values]:
        return partial(roofline.decode, load, chips, self.chip, self.usable_bytes, self.watts)

    def correct(
        self, load: Load, group: Group, corrector: Corrector, sheet: Worksheet
    ) -> Values | None:
        try:
            links = group.corrected_interconnect(corrector, sheet)
        except MissingFigureError:
            sheet.note(
                f"{self.part.why_missing('IntraNodeBwGBps')}, so no corrected step is given."
            )
            return None
        corrector.take(HBM_DERATE, *gemm_terms(self.part.compute_dtype(self.dtype)))
        formula, payload = self.formula(load, group.chips), load.activation_bytes
        return corrector.evaluate(lambda c: formula(c, all_reduce_us(payload, links, c)))


def decode(catalog: Catalog, request: Request, sheet: Worksheet) -> None:
    model, load = read_load(catalog, request, sheet)
    part = catalog.part(str(request.part))
    decoder = Decoder.read(part, sheet.resolved["dtype"], request, sheet)
    chips = _choose_chips(load, decoder, request.chips, sheet)
    sheet.resolved |= {
        "part": part.name,
        "chips": chips,
        "memory_fraction": decoder.memory_fraction,
    }
    group = Group.read(catalog, request, part, chips)
    sheet.result = decoder.formula(load, chips)()
    note_split(load, chips, sheet)
    if request.corrected:
        corrector = Corrector(catalog, request, group.query(model.name), sheet)
        sheet.corrected = decoder.correct(load, group, corrector, sheet)
    if chips > 1:
        added = f"; the corrected one adds {roofline.all_reduces(load)}" if sheet.corrected else ""
        sheet.note(f"The datasheet step counts no all-reduce{added}.")
    sheet.note(BOUND)


def note_split(load: Load, chips: int, sheet: Worksheet) -> None:
    """Says what dividing the model among these chips comes to."""
    legal = sheet.resolved["legal_tp"] = next_legal_size(load.model.splits, chips)
    if legal != chips:
        advice = f"the legal size is {legal}" if legal else "no larger size is legal either"
        sheet.note(
            f"{chips:,} is no legal tensor-parallel size, so this is an even split; {advice}."
        )
    note_cache(load, sheet)
    copies = sheet.resolved["kv_copies"] = load.sequence_bytes(chips) / load.sequence_bytes()
    if copies > 1:
        sheet.note(
            f"The cache cannot be divided {chips:,} ways, so the chips hold and read {copies:.3g} "
            "copies of it; the KV size counts one."
        )


def _choose_chips(load: Load, decoder: Decoder, requested: int | None, sheet: Worksheet) -> int:
    fewest = fewest_chips(load, decoder.usable_bytes, LIMITS["chips"])
    if fewest is None or (requested or fewest) < fewest:
        raise _does_not_fit(load, decoder, requested, fewest)
    consequence = ""
    if decoder.capacity.other and not requested:
        other_bytes = capacity_bytes(decoder.capacity.other) * decoder.memory_fraction
        consequence = would_have_given(fewest_chips(load, other_bytes, fewest), fewest)
    sheet.note(*decoder.capacity.explain(consequence))
    return requested or fewest


def _does_not_fit(
    load: Load, decoder: Decoder, requested: int | None, fewest: int | None
) -> RefusedError:
    name, usable = decoder.part.name, decoder.usable_bytes
    if requested and fewest:
        room = max_batch(load, requested, usable)
        return RefusedError(
            f"{requested:,} × {name} cannot hold this: each would store "
            f"{load.stored_bytes(requested) / requested / 1e9:,.1f} GB in {usable / 1e9:,.1f} GB; "
            f"it needs at least {fewest:,} chips" + (f", or a batch of {room:,}" if room else "")
        )
    most = LIMITS["chips"]
    if load.model_bytes > most * usable:
        return RefusedError(f"the weights alone need more than the limit of {most:,} × {name}")
    advice = "no legal size holds even one sequence; shorten --context or narrow the dtypes"
    if layouts := smallest_layouts(load, usable):
        best = layouts[-1]
        advice = (
            f"{best.size} chips × {best.replicas} replicas would, "
            f"each with --chips {best.size} --batch {best.batch}"
        )
    return RefusedError(
        f"no number of {name} holds this KV cache: it cannot be divided below "
        f"{load.batch * load.sequence_bytes(most) / most / 1e9:,.1f} GB a chip, "
        f"and a chip has {usable / 1e9:,.1f} GB; {advice}"
    )

"""From a request to a server: a model and an engine on a layout of one part."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from registry.calc.answer import Worksheet
from registry.calc.formulas.corrections import DATASHEET
from registry.calc.formulas.layout import ParallelLayout
from registry.calc.formulas.links import all_reduce_us
from registry.calc.formulas.load import Load
from registry.calc.formulas.roofline import Roofline
from registry.calc.formulas.server import Server
from registry.calc.formulas.step import Step
from registry.calc.inputs.catalog import Catalog
from registry.calc.inputs.coefficients import Corrector
from registry.calc.inputs.groups import Group
from registry.calc.inputs.loads import Demand, demand_of, workload_lengths
from registry.calc.inputs.models import SizedModel
from registry.calc.inputs.parts import Part
from registry.calc.inputs.precision import roofline_of
from registry.calc.options import MOST_BATCH, LoadOptions
from registry.calc.serving_options import (
    DEFAULT_BATCHED_TOKENS,
    DEFAULT_ENGINE,
    DEFAULT_MEMORY_FRACTION,
    EngineOptions,
    ServingOptions,
)
from registry.documents import Workload
from registry.domain.dtypes import ALL_PEAK_KEYS
from registry.domain.old_serving_terms import MEMORY_RESERVE, PARALLEL_RESERVE
from registry.domain.resolution import Query
from registry.domain.terms import DEVICE_MEMORY
from registry.phrases import Phrase

NOT_MODELLED = (
    "Clients form a closed loop. Disaggregation, speculation, pipelines, prefix caching and "
    "open-loop queues are not modelled."
)


class Placement(NamedTuple):
    """A server, with what its coefficients are looked up by."""

    server: Server
    group: Group
    """The chips that exchange activations."""
    query: Query


@dataclass(frozen=True)
class Host:
    """A model and an engine on a part, in any layout."""

    catalog: Catalog
    options: EngineOptions
    demand: Demand
    part: Part
    chip: Roofline
    capacity_bytes: float

    @classmethod
    def read(
        cls, catalog: Catalog, options: EngineOptions, demand: Demand, part: Part, sheet: Worksheet
    ) -> "Host":
        chip = roofline_of(part, demand.load, demand.dtype, sheet)
        return cls(catalog, options, demand, part, chip, part.require_capacity(sheet).bytes)

    @property
    def usable_bytes(self) -> float:
        """For the bound: all that the datasheet states, unless a share was asked for."""
        return self.capacity_bytes * (self.options.memory_fraction or 1)

    @property
    def budget_bytes(self) -> float:
        """The share of that which an engine takes."""
        return self.capacity_bytes * _memory_fraction(self.options)

    def usable_by_engine(
        self, placement: Placement, corrector: Corrector, sheet: Worksheet
    ) -> float:
        """Of what the device reports, less what the engine keeps for itself."""
        reserves = (
            [MEMORY_RESERVE, PARALLEL_RESERVE] if placement.group.chips > 1 else [MEMORY_RESERVE]
        )
        own = corrector.find(reserves)
        usual = replace(placement.query, engine=DEFAULT_ENGINE)
        # With no reserve at all, an engine that nobody measured would have the most room.
        if borrowed := corrector.find((term for term in reserves if term not in own), usual):
            corrector.use(borrowed)
            engine = placement.query.engine
            sheet.note(f"No memory reserve is known for {engine}, so it has {DEFAULT_ENGINE}'s.")
        corrector.take(*(term for term in reserves if term not in borrowed))
        corrector.take_optional(DEVICE_MEMORY)
        values = corrector.values
        usable = values.get(DEVICE_MEMORY, self.capacity_bytes) * _memory_fraction(self.options)
        return usable - sum(values.get(term, 0) for term in reserves)

    def place(self, layout: ParallelLayout) -> Placement:
        step, options = Step(self.demand.load, layout), self.options
        chips = layout.chips if step.exchanges else layout.tp
        group = Group.read(self.catalog, options, self.part, chips)
        peaks = (key for name, key in ALL_PEAK_KEYS.items() if name.endswith("fp4"))
        server = Server(
            self.demand.load,
            layout,
            self.chip,
            has_fp4=any(map(self.part.figure, peaks)),
            link_ms=0,
            max_sequences=options.max_num_seqs or MOST_BATCH,
            max_pass_tokens=options.max_num_batched_tokens or DEFAULT_BATCHED_TOKENS,
        )
        query = group.query(self.demand.model.name)
        engine = options.engine or DEFAULT_ENGINE
        return Placement(server, group, replace(query, tp=layout.tp, ep=layout.ep, engine=engine))


def with_links(placement: Placement, sheet: Worksheet) -> Server:
    """The bound counts no collective, so only a prediction needs the links' figures."""
    server, group, _ = placement
    step, payload = Step(server.load, server.layout), server.load.activation_bytes

    def ring_us(chips: int, payload_bytes: float) -> float:
        # A hop's latency does not grow with the tokens, and is part of a block's floor.
        links = replace(group, chips=chips).interconnect(sheet, with_latency=False)
        return all_reduce_us(payload_bytes, links, DATASHEET)

    link_us = step.all_reduces * ring_us(server.layout.tp, payload)
    if step.exchanges:
        link_us += step.exchanges * ring_us(group.chips, server.layout.dp * payload)
    return replace(server, link_ms=link_us / 1e3)


def read_served_model(model: SizedModel, options: EngineOptions, sheet: Worksheet) -> Demand:
    formats = LoadOptions(
        dtype=options.dtype, quantization=options.quantization, kv_dtype=options.kv_dtype
    )
    sheet.record(engine=options.engine or DEFAULT_ENGINE, memory_fraction=_memory_fraction(options))
    return demand_of(model, formats, 1, sheet, options.engine or DEFAULT_ENGINE)


def read_lengths(
    catalog: Catalog, request: ServingOptions, load: Load, sheet: Worksheet
) -> tuple[int, int]:
    """The tokens of a prompt, and of an output."""
    prompt, output = request.input or 0, request.output or 0
    if request.workload:
        workload = catalog.get(Workload, request.workload)
        prompt, output = workload_lengths(workload, Phrase("give {input} and {output}"))
        sheet.note(f"The lengths are from {workload.file}, revision {workload.revision}.")
        if workload.prefix_tokens:
            sheet.note(f"Its shared prefix of {workload.prefix_tokens:,} tokens counts as new.")
    if prompt + output > (limit := load.model.max_context or prompt + output):
        sheet.note(f"A request is longer than the config's max_position_embeddings of {limit:,}.")
    sheet.record(input_tokens=prompt, output_tokens=output)
    return prompt, output


def _memory_fraction(options: EngineOptions) -> float:
    return options.memory_fraction or DEFAULT_MEMORY_FRACTION

"""One layer under tensor parallelism."""

from registry.calc.answer import Values, Worksheet
from registry.calc.answers import BOUND
from registry.calc.answers.decode import note_split
from registry.calc.formulas import roofline
from registry.calc.formulas.corrections import DATASHEET, Corrections
from registry.calc.formulas.links import Interconnect, all_reduce_us
from registry.calc.formulas.load import Load
from registry.calc.inputs.catalog import Catalog
from registry.calc.inputs.coefficients import Corrector
from registry.calc.inputs.groups import Group
from registry.calc.inputs.loads import read_load
from registry.calc.inputs.parts import Part
from registry.calc.request import Request
from registry.domain.terms import HBM_DERATE, gemm_terms


def layer(catalog: Catalog, request: Request, sheet: Worksheet) -> None:
    model, load = read_load(catalog, request, sheet)
    part, chips, dtype = (
        catalog.part(str(request.part)),
        request.chips or 1,
        sheet.resolved["dtype"],
    )
    sheet.resolved |= {"part": part.name, "chips": chips}
    chip, group = part.roofline(dtype, sheet), Group.read(catalog, request, part, chips)
    group.require_fabric()
    links, sram = group.interconnect(sheet), _sram(load, part, chips, sheet)

    def formula(links: Interconnect, corrections: Corrections) -> Values:
        reduce_us = all_reduce_us(load.activation_bytes, links, corrections)
        return roofline.layer(load, chips, chip, reduce_us, corrections) | sram

    sheet.result = formula(links, DATASHEET)
    note_split(load, chips, sheet)
    if not load.model.uniform:
        sheet.note(f"The {load.model.layers} layers differ, so this is their mean.")
    if request.corrected:
        corrector = Corrector(catalog, request, group.query(model.name), sheet)
        corrector.take(HBM_DERATE, *gemm_terms(part.compute_dtype(dtype)))
        corrected_links = group.corrected_interconnect(corrector, sheet)
        sheet.corrected = corrector.evaluate(lambda c: formula(corrected_links, c))
    sheet.note(BOUND)


def _sram(load: Load, part: Part, chips: int, sheet: Worksheet) -> Values:
    cores = part.read("Cores", sheet, "a core's share of the layer is unknown")
    if not cores:
        return {"mb_per_core": None, "fits_sram": None}
    mb_per_core = roofline.layer_mb_per_core(load, chips, cores)
    sram_mb = part.read("SramMB", sheet, "whether the layer fits in SRAM is unknown")
    room = sheet.resolved["sram_mb_per_core"] = sram_mb and sram_mb / cores
    return {"mb_per_core": mb_per_core, "fits_sram": room and mb_per_core <= room}

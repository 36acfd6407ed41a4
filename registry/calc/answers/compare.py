"""Every part, each with the fewest chips that serve a batch."""

import math
from dataclasses import replace

from registry.calc.answer import Values, Worksheet
from registry.calc.answers import BOUND
from registry.calc.answers.decode import Decoder
from registry.calc.formulas.capacity import Layout, smallest_layouts
from registry.calc.formulas.load import Load
from registry.calc.inputs.catalog import Catalog
from registry.calc.inputs.coefficients import Corrector
from registry.calc.inputs.groups import Group
from registry.calc.inputs.loads import note_cache, read_load
from registry.calc.inputs.parts import MissingFigureError, Part
from registry.calc.request import Request

_LAYOUT_KEYS = ("chips", "tp_size", "replicas", "batch", "weights_gb", "kv_gb", "headroom_gb")
_NO_ANSWER = dict.fromkeys((*_LAYOUT_KEYS, "step_ms", "tokens_per_s", "decode"))


def compare(catalog: Catalog, request: Request, sheet: Worksheet) -> None:
    model, load = read_load(catalog, request, sheet)
    sheet.resolved["memory_fraction"] = request.memory_fraction or 1
    note_cache(load, sheet)
    pairs = []
    for part in catalog.parts.values():
        own = Worksheet(resolved={"dtype": sheet.resolved["dtype"]})
        _serve(catalog, request, part, load, model.name, own)
        pairs.append((own.result, own.corrected))
        sheet.inputs += own.inputs
        sheet.notes += own.notes
    pairs.sort(key=lambda pair: pair[0]["step_ms"] or math.inf)
    sheet.result["rows"] = [row for row, _ in pairs]
    if request.corrected:
        sheet.corrected = {"rows": [corrected or row for row, corrected in pairs]}
    sheet.note("The order is that of the datasheet steps, which count no all-reduce.")
    sheet.note(BOUND)


def _serve(
    catalog: Catalog, request: Request, part: Part, load: Load, model: str | None, sheet: Worksheet
) -> None:
    """Fills the sheet with one part's row."""
    try:
        decoder = Decoder.read(part, sheet.resolved["dtype"], request, sheet)
    except MissingFigureError as error:
        sheet.result = _no_answer(part, str(error))
        return
    sheet.note(*(f"{part.name}: {note}" for note in decoder.capacity.explain()))
    options = [
        (decoder.formula(replace(load, batch=layout.batch), layout.size)(), layout)
        for layout in smallest_layouts(load, decoder.usable_bytes)
    ]
    if not options:
        sheet.result = _no_answer(part, "no legal size holds the weights and one sequence")
        return
    step, layout = min(options, key=lambda option: option[0]["step_ms"])
    sheet.result = _row(decoder, load, layout, step)
    if request.corrected:
        group = Group.read(catalog, request, part, layout.size)
        corrector = Corrector(catalog, request, group.query(model), sheet)
        corrected = decoder.correct(replace(load, batch=layout.batch), group, corrector, sheet)
        sheet.corrected = (
            _row(decoder, load, layout, corrected)
            | {"coefficients": [term.name for term in corrector.taken]}
            if corrected
            else _no_answer(part, part.why_missing("IntraNodeBwGBps"))
        )


def _row(decoder: Decoder, load: Load, layout: Layout, step: Values) -> Values:
    """`decode` is that of one replica. Sizes are those on each chip."""
    weights, stored = load.model_bytes / layout.size, step["stored_bytes"] / layout.size
    return {
        "part": decoder.part.name,
        "chips": layout.chips,
        "tp_size": layout.size,
        "replicas": layout.replicas,
        "batch": layout.batch,
        "weights_gb": weights / 1e9,
        "kv_gb": (stored - weights) / 1e9,
        "headroom_gb": (decoder.usable_bytes - stored) / 1e9,
        "step_ms": step["step_ms"],
        "tokens_per_s": load.batch * step["tokens_per_s_user"],
        "decode": step,
        "reason": None,
    }


def _no_answer(part: Part, reason: str) -> Values:
    return {"part": part.name, **_NO_ANSWER, "reason": reason}

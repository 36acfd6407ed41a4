"""The part, the format and the layout that follow from a flat record of a run."""

import re

from registry.documents.yaml.nodes import shown
from registry.domain.format_names import AS_DECLARED, format_in_name, weight_format
from registry.importers.checkpoints import is_only_a_loader
from registry.importers.devices import device_in
from registry.importers.json_values import number_at
from registry.importers.names import part_name
from registry.importers.serving_figures import needs, unstatable
from registry.importers.serving_headings import (
    PREFILL_POOL,
    SPECULATION,
    is_switched_on,
)
from registry.importers.stated_runs import UNLIMITED, StatedRun

_PREFILL = ("prefill_replicas", "prefill_tp", "prefill_dp", "prefill_ep")
_WIDTH = re.compile(r"([tdep]p)[ =_:-]{0,3}(\d{1,4})[x_]?", re.IGNORECASE)


def read_server(run: StatedRun) -> None:
    _read_device(run)
    _read_widths(run)
    _read_format(run)
    _read_drafts_and_pools(run)
    _read_layout(run)


def _read_device(run: StatedRun) -> None:
    device, given = device_in(run.cells), run.source.given.get("hardware", "")
    is_ours = bool(run.cells.get("hardware"))
    if run.cells.pop("device", None) == "":
        run.cells.setdefault("hardware", "")  # So that an error names the line.
    run.cells["chips"] = device.chips
    run.fill("precision", device.precision)
    given_part = part_name(given.partition("-")[0])
    if not (device.part and given_part):
        run.cells |= {"hardware": device.part or device.label} if device.label else {}
    elif device.part != given_part and any(each.part == given_part for each in run.devices):
        run.settle("hardware", device.part)
    elif is_ours:
        run.cells["hardware"] = device.part
    elif device.part != given_part:
        run.doubt = f"it ran on {device.part}, and not on {given}"


def _read_widths(run: StatedRun) -> None:
    """From a cell such as `TP4 PP2`, or from too few chips for any other `tp`."""
    layout = run.cells.get("layout", "")
    widths = {name.lower(): width for name, width in _WIDTH.findall(layout)}
    for name, width in ({"tp": "1"} | widths if widths else {}).items():
        run.fill(name, width)
        if name in widths and run.number(name) != int(width):
            cause = f"{name} is {run.cells[name][:20]}, but the layout is {shown(layout)}"
            run.source.refuse(run.line, cause)
    if is_switched_on(_WIDTH.sub("", layout)):
        run.doubt = unstatable(f"the layout {shown(layout)}")
    if run.cells.get("tp") or not (chips := run.number("chips")):
        return
    tp = run.source.given.get("tp")
    if not tp:
        run.estimate("tp", 1 if chips == 1 else None)
    elif chips < run.product("tp") and any(each.chips == tp for each in run.devices):
        run.settle("tp", f"{chips:g}")


def _read_format(run: StatedRun) -> None:
    """A `dtype` of 16 bits is that of the activations, whatever the weights are."""
    cells = run.cells
    word = cells.get("quantization", "")
    if word and (not is_switched_on(word) or (is_only_a_loader(word) and cells.get("precision"))):
        cells["quantization"] = ""
    run.fill("quantization", cells.get("precision"))
    if weight_format(cells.get("dtype") or "auto") not in ("bf16", AS_DECLARED):
        run.fill("quantization", cells["dtype"])
    if cells.get("quantization", "").lower() == "fp4":  # Each vendor has its own.
        named = (
            run.source.given.get("quantization"),
            format_in_name(cells.get("model", "")),
        )
        cells["quantization"] = next((f for f in named if f in ("nvfp4", "mxfp4")), "fp4")


def _read_drafts_and_pools(run: StatedRun) -> None:
    cells, traits = run.cells, run.traits
    for trait in (SPECULATION, PREFILL_POOL):  # An empty cell does not overrule a full one.
        if traits.get(trait, "") is None and run.is_on(trait.column or ""):
            del traits[trait]
    if SPECULATION in traits and not traits[SPECULATION]:
        run.rule_out("draft_tokens", "accepted_tokens")
    elif (run.number("accepted_tokens") or 0) > 1 and cells.get("accepted_tokens"):
        traits[SPECULATION] = "accepted_tokens"
    if PREFILL_POOL not in traits:
        signs = (*_PREFILL, "prefill_chips", "prefill_nodes", "decode_tp", "decode_replicas")
        if sign := next((name for name in signs if run.is_on(name)), None):
            traits[PREFILL_POOL] = sign
    elif not traits[PREFILL_POOL]:
        # One pool of many nodes may stand under either name.
        pool = "decode" if run.is_on("decode_tp") else "prefill"
        for name in ("tp", "dp", "ep", "replicas", "dp_attention"):
            if not cells.get("tp") and run.is_on(f"{pool}_{name}"):
                cells[f"decode_{name}"] = cells[f"{pool}_{name}"]
        run.rule_out(*_PREFILL)
    is_split = bool(traits.get(PREFILL_POOL))
    if is_split or not cells.get("tp"):
        for name in ("tp", "dp", "ep", "pp", "replicas", "dp_attention"):
            if run.is_on(f"decode_{name}"):
                cells[name] = cells[f"decode_{name}"]
    if is_split and run.number("prefill_nodes") == 1:
        run.estimate("prefill_replicas", 1)
    if is_split and (run.number("decode_nodes") or 0) > 1 and not run.number("replicas"):
        run.doubt = needs("several nodes that decode", "replicas")


def _read_layout(run: StatedRun) -> None:
    cells = run.cells
    if (run.number("attn_dp_size") or 1) > 1:
        cells |= {"dp": cells["attn_dp_size"], "dp_attention": "true"}
    elif cells.get("dp_size"):
        # Without DP attention, SGLang's dp_size counts whole copies.
        is_attention = run.is_on("dp_attention")
        are_copies = (run.is_sglang() or "dp_attention" in cells) and not is_attention
        run.fill("replicas" if are_copies else "dp", cells["dp_size"])
    for pool in ("", "prefill_"):
        tp, dp = number_at(cells.get(f"{pool}tp")), number_at(cells.get(f"{pool}dp"))
        # With DP attention, the engines' tp counts all the chips.
        copies = dp if dp and dp > 1 else tp or 1
        if tp and not tp % copies and run.is_on(f"{pool}dp_attention"):
            cells |= {f"{pool}tp": f"{tp / copies:g}", f"{pool}dp": f"{copies:g}"}
    if run.is_on("dp_attention") and not run.number("dp"):
        run.doubt = needs("DP attention", "dp")
    if run.is_on("expert_parallel") and (tp := run.number("tp")):
        run.estimate("ep", tp * (run.number("dp") or 1))
    if (chips := run.number("prefill_chips")) and run.number("prefill_tp"):
        width = run.product("prefill_tp", "prefill_dp")
        run.estimate("prefill_replicas", None if chips % width else chips / width)
    for name in cells.keys() & ("max_num_seqs", "max_num_batched_tokens"):
        cells[name] = "" if UNLIMITED.fullmatch(cells[name]) else cells[name]


def why_chips_differ(run: StatedRun) -> str:
    """A count of chips that the layout does not reach shows copies which nothing states."""
    if not run.number("tp"):
        return ""
    main, prefill = run.product("tp", "dp", "pp", "replicas"), 0.0
    counts = {"chips": main}
    if run.number("prefill_replicas"):
        prefill = run.product("prefill_tp", "prefill_dp", "prefill_replicas")
        counts = {"decode_chips": main}
        if run.number("prefill_tp"):
            counts |= {"prefill_chips": prefill, "chips": main + prefill}
    for name, of_layout in counts.items():
        if (chips := run.number(name)) and chips != of_layout:
            what = name.replace("_", " ")
            return f"it ran on {chips:g} {what}, but its layout has {of_layout:g}"
    return ""

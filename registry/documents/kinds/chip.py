"""Chips: `hardware/NAME.yaml`."""

import re
from dataclasses import dataclass
from typing import Any

from registry.documents.keys.records import Draft, key
from registry.documents.keys.scalars import BadValue, Integer, Number, Pattern
from registry.documents.kind import OneFileKind
from registry.documents.kinds.datasheet import Datasheet, datasheet_record, vendor_key
from registry.documents.kinds.package import FIGURES
from registry.documents.yaml.nodes import Checker, Node

_SPARSE_RATIO = 3.5
_IN_PACKAGES = "belongs in packages/"
_NO_SMS = f"a part that has none {_IN_PACKAGES}"
_PACKAGE_FIGURES = {
    "mx_?fp4": "TFlopsMXFP4",
    "int8": "TOpsINT8",
    "topology|mesh": "IntraNodeTopology",
    "^cus?(_?count)?$|compute_?units|cores": "Cores",
}
"""What people try to write in a chip, and the key that a package has for it."""


class _SmCount(Integer):
    def read(self, node: Node, key: str, check: Checker) -> Any:
        try:
            return super().read(node, key, check)
        except BadValue as bad:
            raise BadValue(f"{bad}; {_NO_SMS}") from None


@dataclass(frozen=True, kw_only=True)
class Chip(Datasheet):
    """An accelerator's datasheet figures."""

    tflops_peak: float = key(Number(), "Dense BF16 peak.", name="TFlopsPeak", unit="TFLOP/s")
    tflops_fp8: float | None = key(
        Number("unset"),
        "Dense FP8 peak; above TFlopsPeak.",
        name="TFlopsFP8",
        unit="TFLOP/s",
        default=None,
    )
    tflops_nvfp4: float | None = key(
        Number("unset"),
        "Dense native NVFP4 peak.",
        name="TFlopsNVFP4",
        unit="TFLOP/s",
        default=None,
    )
    bw_peak_tb_s: float = key(Number(), "Memory bandwidth.", name="BwPeakTBs", unit="TB/s")
    memory_gib: float = key(Number(), "Memory capacity.", name="MemoryGiB", unit="GiB")
    intra_node_bw_gb_s: float = key(
        Number(), "On-node link of one GPU, in one direction.", name="IntraNodeBwGBps", unit="GB/s"
    )
    sm_count: int = key(
        _SmCount(), f"Streaming multiprocessors; {_NO_SMS}.", name="SMCount", unit="SMs"
    )
    compute_capability: str | None = key(
        Pattern(r"[1-9][0-9]*\.(0|[1-9][0-9]*)", "major.minor, such as 9.0 or 10.3"),
        "CUDA compute capability, as major.minor.",
        name="ComputeCapability",
        default=None,
    )
    gpus_per_node: int | None = key(
        Integer("unset"), "GPUs in a node.", name="GPUsPerNode", unit="GPUs", default=None
    )
    gpus_per_rack: int | None = key(
        Integer("unset"),
        "GPUs in a rack; a multiple of GPUsPerNode.",
        name="GPUsPerRack",
        unit="GPUs",
        default=None,
    )
    intra_rack_bw_gb_s: float | None = key(
        Number("unset"),
        "Link between the nodes of a rack; needs GPUsPerRack.",
        name="IntraRackBwGBps",
        unit="GB/s",
        default=None,
    )
    vendor: str | None = vendor_key()


def _check_chip(chip: Draft) -> None:
    _check_peaks(chip)
    _check_rack(chip)


def _check_peaks(chip: Draft) -> None:
    bf16, fp8, nvfp4 = map(chip.values.get, ("TFlopsPeak", "TFlopsFP8", "TFlopsNVFP4"))
    if bf16 and fp8 and fp8 <= bf16:
        message = f"TFlopsFP8 ({fp8:g}) must be above TFlopsPeak ({bf16:g})"
        chip.error("TFlopsFP8", f"{message}; a part whose FP8 is no faster {_IN_PACKAGES}")
    if fp8 and nvfp4 and nvfp4 <= fp8:
        message = f"TFlopsNVFP4 ({nvfp4:g}) is not above TFlopsFP8 ({fp8:g}); is it native?"
        chip.warn("TFlopsNVFP4", message)
    for narrow, wide in (("TFlopsFP8", "TFlopsPeak"), ("TFlopsNVFP4", "TFlopsFP8")):
        if narrow in chip.values and wide in chip.values:
            ratio = chip.values[narrow] / chip.values[wide]
            if ratio > _SPARSE_RATIO:
                chip.warn(narrow, f"{narrow} is {ratio:.3g} times {wide}; is it the sparse figure?")


def _check_rack(chip: Draft) -> None:
    node, rack = chip.values.get("GPUsPerNode"), chip.values.get("GPUsPerRack")
    if node and rack and rack % node:
        chip.error(
            "GPUsPerRack", f"GPUsPerRack ({rack}) must be a multiple of GPUsPerNode ({node})"
        )
    if "IntraRackBwGBps" in chip.values and chip.lacks("GPUsPerRack"):
        chip.error("IntraRackBwGBps", "IntraRackBwGBps needs GPUsPerRack, the size of that rack")


def _advise(name: str) -> str | None:
    """Where a key that a chip lacks belongs."""
    if name == "InterNodeBwGBps":
        return "the link between nodes is a fabric and belongs in networks/"
    if name in FIGURES.keys:
        return f"this figure {_IN_PACKAGES}"
    for spelling, meant in _PACKAGE_FIGURES.items():
        if re.search(spelling, name, re.IGNORECASE):
            return f"this figure {_IN_PACKAGES}, as {meant}"
    return None


CHIP = OneFileKind(
    "chip", "hardware", "hardware/NAME.yaml", datasheet_record(Chip, _check_chip, _advise)
)

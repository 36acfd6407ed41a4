"""Packages: `packages/NAME.yaml`. What a vendor's pages say, each figure with its source."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from registry.documents.keys.containers import MapOf
from registry.documents.keys.records import Draft, Key, Record, key, keys_of
from registry.documents.keys.scalars import Boolean, Choice, Integer, Number, Text, ValueType
from registry.documents.kind import Entity, OneFileKind, advise_on_name
from registry.documents.kinds.datasheet import (
    BELONGS_IN_COEFFICIENTS,
    advise_on_measured,
    vendor_key,
)
from registry.documents.kinds.plausible import warn_of_implausible
from registry.documents.vocabulary import FIGURE_STATUSES, SOURCE_KINDS
from registry.documents.yaml.nodes import is_null, shown
from registry.errors import did_you_mean

TOPOLOGIES = ("switch", "mesh", "torus")


@dataclass(frozen=True, kw_only=True)
class PackageSource:
    kind: str = key(Choice(SOURCE_KINDS), "What sort of source it is.")
    cite: str = key(Text(), "A URL or a reference.")


@dataclass(frozen=True, kw_only=True)
class Figure:
    value: float | str | None = key(Number(), "The figure, unless undisclosed.", default=None)
    status: str = key(
        Choice(FIGURE_STATUSES, advice=BELONGS_IN_COEFFICIENTS),
        "Stated by the vendor, derived from what it states, or undisclosed.",
    )
    source: str = key(Text(), "The name of one of Sources.")
    note: str | None = key(Text(), "For a derived figure, how it was derived.", default=None)


def _check_figure(figure: Draft) -> None:
    status = figure.values.get("status")
    if status == "undisclosed" and "value" in figure.values:
        figure.error("value", "an undisclosed figure has no value; remove it or change the status")
    if status in ("vendor_spec", "derived") and figure.lacks("value"):
        figure.error("value", f"a {status} figure needs a value; without one it is undisclosed")
    if status == "derived" and figure.lacks("note"):
        figure.error("note", "a derived figure needs a note that says how it was derived")


def _figure(name: str, value_type: ValueType, description: str, unit: str | None = None) -> Key:
    value, *others = keys_of(Figure)
    record = Record(Figure, [replace(value, type=value_type), *others], rules=_check_figure)
    return Key(name, name, record, description, unit)


def _check_mesh(figures: Draft) -> None:
    topology, node = map(figures.values.get, ("IntraNodeTopology", "GPUsPerNode"))
    if not topology or topology.value != "mesh" or "GPUsPerNode" in figures.refused:
        return
    if not node or (node.value or 0) < 2:
        message = "a mesh needs a GPUsPerNode of 2 or more, which says how its links are shared"
        figures.error("IntraNodeTopology", message)


FIGURES = Record(
    dict,
    [
        _figure("MemoryGB", Number(), "Memory capacity: the vendor's label, as 10⁹ bytes.", "GB"),
        _figure("MemoryType", Text(), "Memory technology."),
        _figure("MemoryStacks", Integer(), "Memory stacks in use.", "stacks"),
        _figure("BwPeakTBs", Number(), "Memory bandwidth.", "TB/s"),
        _figure("TFlopsPeak", Number(), "Dense BF16 peak.", "TFLOP/s"),
        _figure("TFlopsFP8", Number(), "Dense FP8 peak.", "TFLOP/s"),
        _figure("TFlopsNVFP4", Number(), "Dense native NVFP4 peak.", "TFLOP/s"),
        _figure("TFlopsMXFP4", Number(), "Dense native MXFP4 peak.", "TFLOP/s"),
        _figure("TOpsINT8", Number(), "Dense INT8 peak.", "TOP/s"),
        _figure(
            "IntraNodeBwGBps", Number(), "All of a chip's on-node links, in one direction.", "GB/s"
        ),
        _figure(
            "IntraNodeTopology",
            Choice(TOPOLOGIES),
            "How a node's chips are joined. A mesh has one link for each pair, and needs "
            "GPUsPerNode.",
        ),
        _figure("GPUsPerNode", Integer(), "Chips in a node.", "GPUs"),
        _figure("HopLatencyUs", Number(), "Latency of one hop on that link.", "µs"),
        _figure("ComputeDies", Integer(), "Compute dies in the package.", "dies"),
        _figure("TransistorsBillion", Number(), "Transistors.", "billion"),
        _figure("PowerW", Number(), "Rated power.", "W"),
        _figure("SramMB", Number(), "On-chip SRAM.", "MB"),
        _figure("Cores", Integer(), "Compute cores: SMs, compute units or the like.", "cores"),
        _figure("HostCores", Integer(), "General-purpose cores.", "cores"),
        _figure("ClockMHz", Number(), "Clock rate.", "MHz"),
    ],
    rules=_check_mesh,
    advice=advise_on_measured,
)


@dataclass(frozen=True, kw_only=True)
class Package(Entity):
    """A part as its vendor's pages describe it."""

    title: str = key(Text(), "The part's full name.", name="Title")
    preliminary: bool | None = key(
        Boolean(),
        "Whether the vendor calls the figures preliminary.",
        name="Preliminary",
        default=None,
    )
    sources: Mapping[str, PackageSource] = key(
        MapOf(Record(PackageSource)),
        "The pages, by a name of your choice.",
        name="Sources",
        default={},
    )
    figures: Mapping[str, Figure] = key(FIGURES, "The figures.", name="Figures", default={})
    vendor: str | None = vendor_key()


def _check_package(package: Draft) -> None:
    _check_sources_exist(package)
    if "Figures" in package.values and not package.check.errors:
        figures = Draft(package.node["Figures"], package.check)
        figures.values = {name: held.value for name, held in package.values["Figures"].items()}
        warn_of_implausible(figures, FIGURES.keys)


def _check_sources_exist(package: Draft) -> None:
    # On the nodes, so that a figure with another problem is checked as well.
    figures, sources = package.node.get("Figures"), package.node.get("Sources")
    known = sources if isinstance(sources, dict) else {}
    for name, figure in figures.items() if isinstance(figures, dict) else ():
        source = figure.get("source") if isinstance(figure, dict) else None
        if isinstance(source, str) and not is_null(source) and source not in known:
            message = f"{name} cites {shown(source)}, which is not among Sources"
            package.check.error(source, "source", message + did_you_mean(source, known))


PACKAGE = OneFileKind(
    "package",
    "packages",
    "packages/NAME.yaml",
    Record(Package, rules=_check_package, takes_notes=True, advice=advise_on_name),
)

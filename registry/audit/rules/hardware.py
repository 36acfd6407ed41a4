"""Chips, packages and fabrics, and how well the coefficients cover them."""

import re
from collections.abc import Iterator

from registry.audit.audited import AuditedCatalog
from registry.audit.finding import Member, Observation, Subject, about
from registry.audit.messages import number
from registry.documents import Fabric
from registry.documents.problems import a_few
from registry.domain.figures import disputed_figures, stated_figures

_URL = re.compile(r"https?://\S", re.IGNORECASE)
_FASTEST_ADAPTER_GB_S = 100
"""800 Gb/s. A GPU seldom has more to itself."""


def package_disagrees(catalog: AuditedCatalog) -> Iterator[Observation]:
    for name in catalog.chips.keys() & catalog.packages.keys():
        chip, package = catalog.chips[name], catalog.packages[name]
        disputed = disputed_figures(chip, package)
        differences = {
            figure.key: f"{figure.key} is {number(figure.value)} {figure.unit} "
            f"in the chip but {number(disputed[figure.key][1])} in its package"
            for figure in stated_figures(chip)
            if figure.key in disputed
        }
        if chip.vendor and package.vendor and chip.vendor.casefold() != package.vendor.casefold():
            differences["Vendor"] = (
                f"Vendor is {chip.vendor} in the chip but {package.vendor} in its package"
            )
        if differences:
            yield Observation(
                [Member(chip, key) for key in differences],
                f"{'; '.join(differences.values())}; check both against the package's source",
                revision=max(chip.revision or 0, package.revision or 0),
                facts=disputed,
                culprits=[Subject("package", package.name)],
            )


def fabric_of_a_node(catalog: AuditedCatalog) -> Iterator[Observation]:
    for fabric in catalog.snapshot.all(Fabric):
        if (gb_s := fabric.inter_node_bw_gb_s) > _FASTEST_ADAPTER_GB_S:
            message = (
                f"InterNodeBwGBps is {number(gb_s)}, or {number(8 * gb_s)} Gb/s a GPU; "
                "if that is a whole node's, divide it by the node's GPUs, and if in Gb/s, by 8"
            )
            yield about(fabric, message, facts=gb_s)


def coverage_gap(catalog: AuditedCatalog) -> Iterator[Observation]:
    chips = catalog.chips
    for name, group in catalog.by_name.items():
        named = {part.casefold() for entry in group for part in entry.scope.hardware}
        covered = sum(part in chips for part in named)
        if len(chips) / 2 < covered < len(chips) and all(entry.scope.hardware for entry in group):
            missing = [chip for folded, chip in chips.items() if folded not in named]
            yield Observation(
                [Member(chip, name) for chip in missing],
                f"covers {covered} of {len(chips)} chips; "
                f"add an entry for {a_few(chip.name for chip in missing)}",
                Subject("coefficient", name),
                max(entry.revision or 0 for entry in group),
                facts=name,
            )


def sm_count_uncited(catalog: AuditedCatalog) -> Iterator[Observation]:
    for chip in catalog.chips.values():
        if not _URL.search(chip.notes.get("_comment_sm", "")):
            message = f"SMCount {chip.sm_count} cites no URL; give its source's in _comment_sm"
            yield about(chip, message, facts=chip.sm_count)


def device_reported(catalog: AuditedCatalog) -> Iterator[Observation]:
    for chip in catalog.chips.values():
        for figure in stated_figures(chip) if chip.measured_keys else ():
            if figure.key in chip.measured_keys:
                message = f"{figure.key} {number(figure.value)} is {figure.provenance}"
                advice = "not a datasheet figure; check that your device reports the same"
                facts = (figure.key, figure.value, figure.provenance)
                yield about(chip, f"{message}, {advice}", figure.key, facts=facts)

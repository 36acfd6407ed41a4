"""Chips and packages, and the scopes that name them."""

import re
from collections.abc import Iterator

from registry.audit.audited import AuditedCatalog
from registry.audit.finding import Member, Observation, Subject, about
from registry.audit.messages import entries, number
from registry.documents.problems import a_few
from registry.domain.figures import stated_figures

_URL = re.compile(r"https?://\S", re.IGNORECASE)
_TOLERANCE = 0.01 + 1e-12


def unknown_hardware(catalog: AuditedCatalog) -> Iterator[Observation]:
    unknown = catalog.by_hardware.keys() - catalog.hardware_names
    by_spelling = {_spelling(name): name for name in sorted(catalog.hardware_names)}
    for folded in unknown:
        scoped = catalog.by_hardware[folded]
        name = next(name for name in scoped[0].scope.hardware if name.casefold() == folded)
        meant = by_spelling.get(_spelling(folded))
        yield Observation(
            [Member(entry, folded) for entry in scoped],
            f"{name!r} is no chip, package or storage class, but is in the scope of "
            f"{entries(len(scoped))} of {a_few(entry.set for entry in scoped)}: "
            f"{a_few(entry.name for entry in scoped)}; add the part, or correct the name"
            + (f"; did you mean {meant!r}?" if meant else ""),
            Subject("chip", name),
        )


def _spelling(name: str) -> str:
    """Equal for a slip of punctuation only: one letter or digit more names another part."""
    return "".join(filter(str.isalnum, name))


def package_disagrees(catalog: AuditedCatalog) -> Iterator[Observation]:
    for name in catalog.chips.keys() & catalog.packages.keys():
        chip, package = catalog.chips[name], catalog.packages[name]
        theirs = {figure.key: figure.value for figure in stated_figures(package)}
        differences = {
            figure.key: f"{figure.key} is {number(figure.value)} {figure.unit} "
            f"in the chip but {number(other)} in its package"
            for figure in stated_figures(chip)
            if isinstance(other := theirs.get(figure.key), int | float)
            and isinstance(figure.value, int | float)
            and abs(figure.value - other) > _TOLERANCE * other
        }
        if differences:
            yield Observation(
                [Member(chip, key) for key in differences],
                f"{'; '.join(differences.values())}; check both against the package's source",
                revision=max(chip.revision or 0, package.revision or 0),
            )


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
            )


def sm_count_uncited(catalog: AuditedCatalog) -> Iterator[Observation]:
    for chip in catalog.chips.values():
        if not _URL.search(chip.notes.get("_comment_sm", "")):
            message = f"SMCount {chip.sm_count} cites no URL; give its source's in _comment_sm"
            yield about(chip, message)


def device_reported(catalog: AuditedCatalog) -> Iterator[Observation]:
    for chip in catalog.chips.values():
        for figure in stated_figures(chip) if chip.measured_keys else ():
            if figure.key in chip.measured_keys:
                message = f"{figure.key} {number(figure.value)} is {figure.provenance}"
                advice = "not a datasheet figure; check that your device reports the same"
                yield about(chip, f"{message}, {advice}", figure.key)

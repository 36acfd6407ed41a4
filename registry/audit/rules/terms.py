"""Coefficients that look as if a calculation read them, and that none can use."""

import re
from collections import defaultdict
from collections.abc import Iterator

from registry.audit.audited import AuditedCatalog
from registry.audit.finding import Member, Observation, about
from registry.audit.messages import amount, entries
from registry.documents import Coefficient
from registry.domain.terms import blanks_of, near_miss, part_in_name, term_of

# BLIS gives each of these families one unit, and refuses any other.
_FAMILIES = {
    "dimensionless": re.compile(r"gemm_eps_max_.*"),
    "tokens": re.compile(r"gemm_[mnk]_half_.*|recurrent_.*_rate_.*"),
    "us_per_transfer": re.compile(r"collective_floor_.*|attention_.*_floor.*"),
    "bytes_per_us": re.compile(
        r"collective_(peak|transition)_rate_.*|attention_.*_rate.*|host_link_bandwidth"
    ),
}


def expected_units(name: str) -> str | None:
    """The units that a coefficient of this name should have; None if it is not ours."""
    if term := term_of(name):
        return term.units
    return next((units for units, names in _FAMILIES.items() if names.fullmatch(name)), None)


def misspelled_term(catalog: AuditedCatalog) -> Iterator[Observation]:
    for name, group in catalog.by_name.items():
        if meant := near_miss(name):
            message = f"no calculation reads this name; did you mean {meant!r}?"
            yield Observation([Member(entry) for entry in group], message, facts=meant)


def wrong_units(catalog: AuditedCatalog) -> Iterator[Observation]:
    for name, group in catalog.by_name.items():
        expected = expected_units(name)
        by_units = defaultdict(list)
        for entry in group if expected else ():
            if entry.units != expected:
                by_units[entry.units].append(Member(entry, entry.units))
        reader = "the calculations read" if by_units and term_of(name) else "BLIS reads"
        for units, members in by_units.items():
            where = f" in {entries(len(members))}" if members[1:] else ""
            message = f"has the units {units}{where}, but {reader} it in {expected}"
            yield Observation(members, f"{message}; convert it, or rename it", facts=expected)


def unusable_term(catalog: AuditedCatalog) -> Iterator[Observation]:
    parts = set(map(part_in_name, catalog.parts))
    storage = catalog.hardware_names - {*catalog.chips, *catalog.packages}
    for name, group in catalog.by_name.items():
        term, part = term_of(name), blanks_of(name).get("part")
        if term is None or near_miss(name):
            continue
        for entry in group:
            if not term.admits(entry.value):
                least = "0 or more" if term.additive else "above 0"
                message = f"{amount(entry)} cannot be computed with: it must be {least}"
                yield about(entry, message, "value", facts="value")
            elif part and (fault := _part_fault(entry, part, parts)):
                yield about(entry, f"{fault}; correct the name or the scope", "part", facts="part")
            elif entry.scope.hardware and storage >= {*map(str.casefold, entry.scope.hardware)}:
                fault = "is read for chips and packages, but its scope has only storage classes"
                yield about(entry, f"{fault}; correct the name or the scope", "part", facts="part")


def _part_fault(entry: Coefficient, part: str, parts: set[str]) -> str | None:
    """A collective is read for the part in its name, and only if its scope admits that part."""
    if entry.scope.hardware and part not in map(part_in_name, entry.scope.hardware):
        return f"is read only for {part}, which its scope leaves out"
    if parts and part not in parts and not entry.scope.hardware:
        return f"is read only for {part}, which is no chip or package"
    return None

"""Values that cannot be right."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from registry.audit.audited import AuditedCatalog
from registry.audit.finding import Member, Observation, Subject, about
from registry.audit.messages import amount, number
from registry.documents import Coefficient
from registry.documents.problems import a_few
from registry.domain.terms import GEMM_EPS_MAX, term_of
from registry.figures_text import number_text

# Also for the formats that no calculation here reads.
_GEMM_EFFICIENCY = "gemm_eps_max_"
_ROUNDING = 1 + 1e-12


class _Limit(NamedTuple):
    names: re.Pattern[str]
    key: str
    unit: str
    bytes_per_us: float
    """In one of the unit."""


_LIMITS = (
    _Limit(re.compile(r"attention_.*_rate"), "BwPeakTBs", "TB/s", 1e6),
    _Limit(re.compile(r"(?=.*all_?reduce).*(?<![a-z])rate"), "IntraNodeBwGBps", "GB/s", 1e3),
)


def beats_datasheet(catalog: AuditedCatalog) -> Iterator[Observation]:
    for name, group in catalog.by_name.items():
        term = GEMM_EPS_MAX if name.startswith(_GEMM_EFFICIENCY) else term_of(name)
        for entry in group if term else ():
            if term and entry.value > term.most:
                message = (
                    f"{amount(entry)} is above {term.most:g}, the whole of the datasheet's peak"
                )
                advice = "refit it, or correct the peak that it was fitted to"
                yield about(entry, f"{message}; {advice}", facts=())
    for limit in _LIMITS:
        named = (
            e for name in filter(limit.names.match, catalog.by_name) for e in catalog.by_name[name]
        )
        # A rate of work counts bytes that a cache served, so it may well exceed the memory's.
        if rates := [entry for entry in named if entry.rate_basis != "work"]:
            ceilings = {
                key: n for key, part in catalog.parts.items() if (n := part.number(limit.key))
            }
            yield from _rates_above(limit, rates, ceilings)


def _rates_above(
    limit: _Limit, rates: Sequence[Coefficient], ceilings: dict[str, float]
) -> Iterator[Observation]:
    slowest = sorted(ceilings, key=ceilings.__getitem__)[:1]
    for entry in rates:
        rate = entry.value / limit.bytes_per_us
        parts = map(str.casefold, entry.scope.hardware or slowest)
        beaten = [part for part in parts if rate > ceilings.get(part, float("inf")) * _ROUNDING]
        if beaten and entry.units == "bytes_per_us":
            figures = a_few(f"{part} ({number(ceilings[part])} {limit.unit})" for part in beaten)
            yield Observation(
                [Member(entry, part) for part in beaten],
                f"{amount(entry)} is {number_text(rate)} {limit.unit}, above the {limit.key} of "
                f"{figures}; check its units and scope, or correct the datasheet figure",
                facts={part: ceilings[part] for part in beaten},
                culprits=[Subject(kind, part) for part in beaten for kind in ("chip", "package")],
            )


def mixed_units(catalog: AuditedCatalog) -> Iterator[Observation]:
    for entries in catalog.by_name.values():
        by_units = defaultdict(list)
        for entry in entries:
            by_units[entry.units].append(entry)
        if len(by_units) > 1:
            uses = " but ".join(
                f"{units} in {a_few(f'{entry.set} [{entry.scope}]' for entry in group)}"
                for units, group in by_units.items()
            )
            members = [Member(entry, entry.units) for entry in entries]
            message = f"is {uses}; convert them to one unit, or use two names"
            yield Observation(members, message, facts=sorted(by_units))

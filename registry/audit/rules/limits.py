"""Values that cannot be right."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from registry.audit.audited import AuditedCatalog
from registry.audit.finding import Member, Observation, about
from registry.audit.messages import amount, number
from registry.documents import Coefficient
from registry.documents.problems import a_few
from registry.domain.figures import stated_figures
from registry.figures_text import number_text

_FRACTION = re.compile(r"hbm_derate|gemm_eps_max_.*|fabric_bandwidth_efficiency")
_ROUNDING = 1 + 1e-12


class _Limit(NamedTuple):
    names: re.Pattern[str]
    key: str
    unit: str
    bytes_per_us: float
    """In one of the unit."""


_LIMITS = (
    _Limit(re.compile(r"attention_decode_rate"), "BwPeakTBs", "TB/s", 1e6),
    _Limit(re.compile(r"(?=.*all_?reduce).*(?<![a-z])rate"), "IntraNodeBwGBps", "GB/s", 1e3),
)


def beats_datasheet(catalog: AuditedCatalog) -> Iterator[Observation]:
    for name in filter(_FRACTION.fullmatch, catalog.by_name):
        for entry in catalog.by_name[name]:
            if entry.value > 1:
                message = f"{amount(entry)} is above 1, the whole of the datasheet's peak"
                yield about(
                    entry, f"{message}; refit it, or correct the peak that it was fitted to"
                )
    for limit in _LIMITS:
        rates = [
            e for name in filter(limit.names.match, catalog.by_name) for e in catalog.by_name[name]
        ]
        if rates:
            yield from _rates_above(limit, rates, _ceilings(catalog, limit.key))


def _ceilings(catalog: AuditedCatalog, key: str) -> dict[str, float]:
    """Each part's figure: its chip's, or else its package's."""
    return {
        name: figure.value
        for name, entity in (*catalog.packages.items(), *catalog.chips.items())
        for figure in stated_figures(entity)
        if figure.key == key and isinstance(figure.value, int | float)
    }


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
            yield Observation(members, f"is {uses}; convert them to one unit, or use two names")

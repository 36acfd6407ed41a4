"""The peaks and bandwidths that a part has had, whichever of its documents gave them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from registry.documents import Chip, Package
from registry.domain.parts import JoinedPart, part_key
from registry.store.versions import Version

_KEYS = (
    "BwPeakTBs",
    "IntraNodeBwGBps",
    "IntraRackBwGBps",
    "TFlopsFP8",
    "TFlopsMXFP4",
    "TFlopsNVFP4",
    "TFlopsPeak",
    "TOpsINT8",
)


class Rate(NamedTuple):
    since: int
    value: float


Rates = dict[str, list[Rate]]
"""By key, oldest first."""


def moved_rates(parts: Mapping[str, JoinedPart], versions: Iterable[Version]) -> dict[str, Rates]:
    """The rates that each part states now and that have had another value."""
    by_part = defaultdict(list)
    for version in versions:
        if version.valid_to is not None:
            by_part[part_key(version.entity.name)].append(version)
    found = {name: _moved(part, by_part[name]) for name, part in parts.items()}
    return {name: rates for name, rates in found.items() if rates}


def value_at(rates: list[Rate], revision: int) -> float:
    """What was measured before the figure was first stated counts as measured under that one."""
    return next((rate for rate in reversed(rates) if rate.since <= revision), rates[0]).value


def _moved(part: JoinedPart, ended: list[Version]) -> Rates:
    present = [
        Version(each, each.revision or 0, None) for each in (part.chip, part.package) if each
    ]
    versions = [*ended, *present]
    revisions = {each.valid_from for each in versions} | {each.valid_to or 0 for each in ended}
    if len(revisions) == 1:
        return {}
    rates: Rates = {key: [] for key in _KEYS if part.number(key) is not None}
    for revision in sorted(revisions):
        then = _part_at(versions, revision)
        for key, held in rates.items():
            value = then.number(key)
            if value is not None and (not held or held[-1].value != value):
                held.append(Rate(revision, value))
    return {key: held for key, held in rates.items() if len(held) > 1}


def _part_at(versions: list[Version], revision: int) -> JoinedPart:
    alive = (v.entity for v in versions if v.valid_from <= revision < (v.valid_to or revision + 1))
    by_type = {type(entity): entity for entity in alive}
    return JoinedPart(by_type.get(Chip), by_type.get(Package))

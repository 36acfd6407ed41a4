"""The measurements that the registry holds, and coefficients against them."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

from registry.audit.audited import AuditedCatalog
from registry.audit.finding import Member, Observation, Subject, about
from registry.audit.measured import HeldFit
from registry.audit.messages import amount, entries, number
from registry.calibration import HOW_TO_INSTALL, can_fit
from registry.documents import Coefficient
from registry.documents.kinds.scope import fold
from registry.documents.problems import a_few
from registry.domain.evidence import CITE_PREFIX, Evidence, cited_measurement, evidence_of
from registry.errors import did_you_mean
from registry.figures_text import percent_change, percent_text

_TOLERANCE = 0.25 + 1e-12
_MEANT_AS_CITATION = re.compile(rf"{CITE_PREFIX}\S+")


def implausible_run(catalog: AuditedCatalog) -> Iterator[Observation]:
    for measurement, screening in catalog.measured.screenings:
        for rows in screening.ruled_out.values():
            message = f"{rows}. No new fit takes such a row; correct it, and calibrate again"
            yield about(
                measurement, message, rows.first.reason, facts=(rows.first.what, rows.count)
            )


def suspect_run(catalog: AuditedCatalog) -> Iterator[Observation]:
    for measurement, screening in catalog.measured.screenings:
        for rows in screening.suspect.values():
            message = f"{rows}. `registry backtest --rows` marks every such row"
            yield about(measurement, message, rows.first.reason, facts=rows.first.what)


def cited_data_changed(catalog: AuditedCatalog) -> Iterator[Observation]:
    for name, group in _citing(catalog, lambda cited: cited.held and not cited.current):
        measurement = catalog.measured.held[name]
        yield Observation(
            [Member(entry, measurement.sha256) for entry in group],
            f"measurement {name} no longer has the rows cited by {_named(group)}; see "
            f"`registry history measurement/{name}`, then calibrate again or restore the rows",
            revision=max(entity.revision or 0 for entity in (measurement, *group)),
            facts=(name, measurement.sha256),
            culprits=[Subject("measurement", name)],
        )


def cited_data_not_held(catalog: AuditedCatalog) -> Iterator[Observation]:
    for name, group in _citing(catalog, lambda cited: not cited.held):
        yield Observation(
            [Member(entry, name) for entry in group],
            f"measurement {name} is not held, so nothing here can derive {_named(group)}; import "
            f"it under that name{did_you_mean(name, catalog.measured.held)}",
            facts=name,
            culprits=[Subject("measurement", name)],
        )
    for entry in catalog.measured.citing:
        for cite in (source.cite for source in entry.sources):
            if _MEANT_AS_CITATION.fullmatch(cite) and not cited_measurement(cite):
                advice = f"write {CITE_PREFIX}NAME@SHA256, with the hash that `show` gives"
                yield about(entry, f"cites {cite!r}, which leads to no rows; {advice}", cite)


def _citing(
    catalog: AuditedCatalog, is_faulty: Callable[[Evidence], bool]
) -> Iterator[tuple[str, list[Coefficient]]]:
    """Each measurement's name, with the entries of one set that cite it so."""
    groups: dict[tuple[str, str], list[Coefficient]] = defaultdict(list)
    for entry in catalog.measured.citing:
        cited = filter(is_faulty, evidence_of(entry, catalog.measured.held))
        for name in {evidence.measurement for evidence in cited}:
            groups[name, entry.set].append(entry)
    return ((name, group) for (name, _), group in sorted(groups.items()))


def _named(group: Sequence[Coefficient]) -> str:
    return f"{entries(len(group))} ({a_few((entry.name for entry in group), 3)})"


def contradicts_data(catalog: AuditedCatalog) -> Iterator[Observation]:
    for name, fits in catalog.measured.fits.items() if can_fit() else ():
        by_part = defaultdict(list)
        for fit in fits:
            by_part[fit.estimate.scope.hardware[0]].append(fit)
        for entry in catalog.by_name.get(name, ()):
            for part, of_part in by_part.items():
                alike = [fit for fit in of_part if _is_same_quantity(entry, fit)]
                if alike and all(_distance(entry, fit) > _TOLERANCE for fit in alike):
                    yield _contradiction(entry, part, alike)


def _is_same_quantity(entry: Coefficient, fit: HeldFit) -> bool:
    """A fit whose scope states no nodes is of one node."""
    ours, theirs = entry.scope.folded(), fit.estimate.scope
    measured_at: dict[str, Sequence[str | int]] = {
        "hardware": theirs.hardware,
        "nodes_spanned": theirs.nodes_spanned or (1,),
        "fabric": theirs.fabric,
    }
    return entry.units == fit.estimate.units and all(
        fold(value) in ours[dimension]
        for dimension, values in measured_at.items()
        if dimension in ours
        for value in values
    )


def _distance(entry: Coefficient, fit: HeldFit) -> float:
    return abs(entry.value / fit.estimate.value - 1)


def _contradiction(entry: Coefficient, part: str, fits: Sequence[HeldFit]) -> Observation:
    nearest_first = sorted(fits, key=lambda fit: _distance(entry, fit))
    gap = percent_text(percent_change(nearest_first[0].estimate.value, entry.value))
    return about(
        entry,
        f"is {amount(entry)}, {gap} from the nearest fit of held measurements on {part}: "
        f"{a_few(map(_fit_text, nearest_first), 3)}; check its units and source, or calibrate it",
        part.casefold(),
        revision=max(entry.revision or 0, *(fit.measurement.revision or 0 for fit in fits)),
        facts=(part.casefold(), sorted(fit.measurement.sha256 for fit in fits)),
        culprits=[Subject("measurement", fit.measurement.name) for fit in fits],
    )


def _fit_text(fit: HeldFit) -> str:
    kernel = f" ({fit.kernel})" if fit.kernel else ""
    return f"{number(fit.estimate.value)} from {fit.measurement.name}{kernel}"


def data_not_compared(catalog: AuditedCatalog) -> Iterator[Observation]:
    for measurement in () if can_fit() else catalog.measured.comparable:
        message = f"was not fitted, so contradicts-data did not look at it; {HOW_TO_INSTALL}"
        # Marked by revision, so that an audit since another one says it as well.
        yield about(measurement, message, catalog.measured.revision)

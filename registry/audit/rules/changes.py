"""How the catalog got to where it stands."""

from collections.abc import Iterator
from typing import Any

from registry.audit import past
from registry.audit.audited import AuditedCatalog, is_measured
from registry.audit.finding import Member, Observation, Subject, about, entry_facts
from registry.audit.messages import amount, entries, listed, movement, number
from registry.audit.past import Transition, gained_evidence, moved_figures
from registry.documents import Coefficient, Entity, Scope
from registry.documents.kind import Kind
from registry.documents.kinds import CHIP, FABRIC, PACKAGE, STORAGE
from registry.documents.problems import a_few
from registry.domain.figures import stated_figures
from registry.domain.parts import part_key

_RATES = (
    "TFlopsPeak",
    "TFlopsFP8",
    "TFlopsNVFP4",
    "TFlopsMXFP4",
    "TOpsINT8",
    "BwPeakTBs",
    "IntraNodeBwGBps",
    "IntraRackBwGBps",
)


def changed_without_evidence(catalog: AuditedCatalog) -> Iterator[Observation]:
    yield from _values_moved(catalog)
    yield from _figures_moved(catalog)


def _values_moved(catalog: AuditedCatalog) -> Iterator[Observation]:
    for change in catalog.entry_changes:
        before, now = change.before, change.now
        if before.value == now.value or gained_evidence(before, now):
            continue
        origin = catalog.origins.of(now)
        if not origin or origin.value != now.value:
            what = "with no new source or rationale; cite the new measurement, or say why"
            moved = movement(before.value, now.value)
            yield _observed(change, f"value moved {moved} {what}", f"moved {what}", moved)


def _figures_moved(catalog: AuditedCatalog) -> Iterator[Observation]:
    figures = past.datasheet_figures
    for kind in (CHIP, FABRIC, STORAGE, PACKAGE):
        changes = past.latest_changes(catalog.versions(kind), figures, figures)
        for change in catalog.without_new_notes(kind, changes):
            cited = {key for key, _ in _citations(change.now) - _citations(change.before)}
            moved = {key: pair for key, pair in moved_figures(change).items() if key not in cited}
            if moved:
                advice = "say in a _comment where the new figure comes from"
                message = f"{_movements(moved)} with no new note; {advice}"
                yield about(
                    change.now, message, change.revision, revision=change.revision, facts=moved
                )


def _citations(entity: Entity) -> set[tuple[str, str]]:
    """The source and note that each of a package's figures has to itself."""
    figures = stated_figures(entity)
    return {(f.key, past.unwrapped(text)) for f in figures for text in (f.cite, f.note) if text}


def evidence_downgraded(catalog: AuditedCatalog) -> Iterator[Observation]:
    for change in _unanswered(catalog):
        before, now = change.before, change.now
        if before.evidenced and not now.evidenced:
            advice = "restore the evidence, or follow up with a rationale for dropping it"
            message = f"was {before.method} ({amount(before)}), is now {now.method} ({amount(now)})"
            cause = f"went from {before.method} to {now.method}; {advice}"
            yield _observed(change, f"{message}; {advice}", cause)


def outside_interval(catalog: AuditedCatalog) -> Iterator[Observation]:
    for change in _unanswered(catalog):
        before, now = change.before, change.now
        if before.ci95 and before.units == now.units:
            low, high = before.ci95
            if not low <= now.value <= high:
                moved = movement(before.value, now.value)
                message = (
                    f"value moved {moved}, out of its earlier ci95 [{number(low)}, {number(high)}]"
                )
                yield _observed(change, f"{message}; check what was predicted with the old value")


def units_changed(catalog: AuditedCatalog) -> Iterator[Observation]:
    for change in _unanswered(catalog):
        before, now = change.before, change.now
        if before.units != now.units:
            units = f"from {before.units} to {now.units}"
            advice = "check what reads it, or give the new quantity a new name"
            values = f"(value {number(before.value)} → {number(now.value)})"
            yield _observed(
                change, f"units went {units} {values}; {advice}", f"went {units}; {advice}"
            )


def scope_widened(catalog: AuditedCatalog) -> Iterator[Observation]:
    for change in catalog.entry_changes:
        before, now = change.before, change.now
        if (
            is_measured(now)
            and not before.scope.covers(now.scope)
            and not gained_evidence(before, now)
        ):
            what = (
                f"came to cover {_gain(before.scope, now.scope)} with no new source or rationale; "
                "cite a measurement there, or add a copied entry instead"
            )
            yield _observed(change, f"was {now.method} for [{before.scope}] and {what}", what)


def _gain(before: Scope, after: Scope) -> str:
    now = after.folded()
    return " and ".join(
        f"{name}={','.join(map(str, sorted(now[name] - values)))}" if name in now else f"any {name}"
        for name, values in before.folded().items()
        if name not in now or now[name] - values
    )


def datasheet_moved(catalog: AuditedCatalog) -> Iterator[Observation]:
    for kind in (CHIP, PACKAGE):
        for change in past.latest_changes(catalog.versions(kind), _rates, _rates):
            yield from _measured_before(catalog, kind, change)


def _measured_before(
    catalog: AuditedCatalog, kind: Kind, change: Transition[Any]
) -> Iterator[Observation]:
    name = change.now.name
    part = catalog.parts[part_key(name)]
    # A package's figure counts only where the chip has none.
    moved = {
        key: pair
        for key, pair in moved_figures(change).items()
        if key in _RATES and isinstance(part.owner(key), kind.entity)
    }
    scoped = catalog.scoped_by("hardware").get(part_key(name), ()) if moved else ()
    stale = [e for e in scoped if is_measured(e) and catalog.last_grounded(e) < change.revision]
    if stale:
        yield Observation(
            [Member(entry, (name, change.revision)) for entry in stale],
            f"{_movements(moved)} after {entries(len(stale), 'measured')} scoped to it: "
            f"{a_few(entry.name for entry in stale)}; "
            "refit each, say in its rationale why it still holds, or accept the finding",
            Subject(kind.name, name),
            change.revision,
            # Not the figures before, which depend on how many commits the move took.
            facts=(part_key(name), sorted(_rates(change.now))),
        )


def _rates(part: Entity) -> frozenset[tuple[str, Any]]:
    return frozenset(figure for figure in past.datasheet_figures(part) if figure[0] in _RATES)


def _unanswered(catalog: AuditedCatalog) -> Iterator[Transition[Coefficient]]:
    """The changes that no later revision brought evidence for."""
    return (c for c in catalog.entry_changes if not gained_evidence(c.after, c.now))


def _movements(moved: dict[str, tuple[Any, Any]]) -> str:
    return listed(f"{key} moved {movement(*pair)}" for key, pair in moved.items())


def _observed(
    change: Transition[Coefficient], message: str, cause: str | None = None, detail: str = ""
) -> Observation:
    revision = change.revision
    cause = cause and f"in revision {revision} {cause}"
    facts = entry_facts(change.before)
    return about(
        change.now, message, revision, revision=revision, cause=cause, detail=detail, facts=facts
    )

"""How the catalog got to where it stands."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from registry.audit import past
from registry.audit.audited import AuditedCatalog, is_measured
from registry.audit.finding import Member, Observation, Subject, about, entry_facts, kind_of
from registry.audit.messages import amount, entries, listed, movement, number
from registry.audit.past import Transition, gained_evidence, moved_figures
from registry.audit.rates import Rates, moved_rates, value_at
from registry.documents import Coefficient, Entity, Scope
from registry.documents.kinds import CHIP, FABRIC, PACKAGE, STORAGE
from registry.documents.problems import a_few
from registry.domain.figures import stated_figures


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
        versions = catalog.datasheet_versions(kind)
        changes = past.latest_changes(versions, past.no_figure_moved, figures)
        for change in catalog.without_new_notes(kind, changes):
            cited = {key for key, _ in _citations(change.now) - _citations(change.before)}
            every = moved_figures(change.before, change.now)
            moved = {key: pair for key, pair in every.items() if key not in cited}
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
    versions = (*catalog.versions(CHIP), *catalog.versions(PACKAGE))
    for name, rates in moved_rates(catalog.parts, versions).items():
        stale = defaultdict(list)
        for entry in filter(is_measured, catalog.scoped_by("hardware").get(name, ())):
            grounded = catalog.last_grounded(entry)
            moved = (k for k, held in rates.items() if value_at(held, grounded) != held[-1].value)
            if keys := tuple(moved):
                stale[keys].append(entry)
        for keys, measured in stale.items():
            yield _measured_before(catalog, name, {key: rates[key] for key in keys}, measured)


def _measured_before(
    catalog: AuditedCatalog, name: str, rates: Rates, stale: list[Coefficient]
) -> Observation:
    grounded = max(map(catalog.last_grounded, stale))
    moved = {key: (value_at(held, grounded), held[-1].value) for key, held in rates.items()}
    latest = max(rates, key=lambda key: rates[key][-1].since)
    revision, owner = rates[latest][-1].since, catalog.parts[name].owner(latest)
    return Observation(
        [Member(entry, (name, revision)) for entry in stale],
        f"{_movements(moved)} after {entries(len(stale), 'measured')} scoped to it: "
        f"{a_few(entry.name for entry in stale)}; "
        "refit each, say in its rationale why it still holds, or accept the finding",
        Subject(kind_of(owner), owner.name),
        revision,
        # Not the figures before, which differ from one entry to the next.
        facts=(name, {key: now for key, (_, now) in moved.items()}),
    )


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

"""Everything that the pages show of one revision, read once."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import TypeVar

from registry.audit import RULES, Finding, run_audit
from registry.calc import Input
from registry.calc.inputs.catalog import Catalog
from registry.documents import Deployment, Fabric, Model, SavedPlan, Scenario, StorageClass
from registry.documents.kinds import (
    CHIP,
    COEFFICIENT,
    DEPLOYMENT,
    KINDS,
    MEASUREMENT,
    PACKAGE,
    PLAN,
    REVIEW,
    SCENARIO,
)
from registry.documents.kinds.measurement import Measurement
from registry.domain.figures import disputed_figures
from registry.domain.parts import part_key
from registry.domain.runs import by_scenario
from registry.domain.scopes import by_scope_value
from registry.errors import RefusedError
from registry.history.events import Event, events_of
from registry.history.rejections import rejections
from registry.history.revisions import Revision, log
from registry.impact.tracking import track
from registry.report.addresses import (
    coefficient_page,
    measurement_page,
    part_page,
    plan_page,
    scenario_page,
)
from registry.report.measurements import citing_each
from registry.report.trails import TrailIndex, trails_of
from registry.store.snapshot import Snapshot
from registry.store.versions import versions

K = TypeVar("K")
T = TypeVar("T")

MOST_PARTS = 1_000
MOST_COEFFICIENTS = 50_000
MOST_PAIRS = 50_000
MOST_SCENARIOS = 1_000
MOST_PLANS = 50


def grouped(items: Iterable[T], key: Callable[[T], K]) -> dict[K, list[T]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return dict(groups)


class Contents:
    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot, self.catalog = snapshot, Catalog(snapshot)
        self.parts = self.catalog.parts
        self._part_names = {part_key(name): name for name in self.parts}
        self.disputes = {
            name: disputed_figures(part.chip, part.package) if part.chip and part.package else {}
            for name, part in self.parts.items()
        }
        self.fabrics = snapshot.all(Fabric)
        self.storage = snapshot.all(StorageClass)
        self.models = snapshot.names(Model)
        self.scenarios = snapshot.names(Scenario)
        self.plans = {plan.name: plan for plan in snapshot.all(SavedPlan)}
        self.entries = sorted(snapshot.coefficients(), key=lambda entry: entry.name)
        self._check_size()

        self.revisions = log(snapshot)
        self.rejections = rejections(snapshot)
        self.rejections_by_revision = grouped(self.rejections, lambda rejection: rejection[0])
        held = {kind.name: versions(snapshot, kind) for kind in KINDS}
        events = events_of(snapshot, [(kind, held[kind.name]) for kind in KINDS])
        self.events_by_revision = grouped(events, lambda event: event.revision)
        self.events_about = grouped(events, lambda event: self.subject(event.kind, event.name))
        self.trails = trails_of((e for e in events if e.kind == COEFFICIENT.name), self.entries)
        self.trails_by_name = grouped(self.trails, lambda trail: trail.name)
        self.anchor_of = TrailIndex(self.trails, held[COEFFICIENT.name]).anchor_of

        self.findings = run_audit(snapshot, RULES)
        self.findings_about = self._findings_by_subject()
        self._review_pages = {review.name: "audit.html#lapsed" for review in self.findings.lapsed}
        for number, finding in enumerate(self.findings.accepted, len(self.findings) + 1):
            if review := finding.accepted_by:
                self._review_pages.setdefault(review.name, f"audit.html#finding-{number}")
        self.measurements = {each.name: each for each in snapshot.all(Measurement)}
        self.citing = citing_each(self.entries, self.measurements)
        tracks = (
            track(snapshot, [f"scenario/{n}" for n in self.scenarios]) if self.scenarios else []
        )
        self.tracks = {each.scenario: each for each in tracks}
        self.deployments = by_scenario(snapshot.all(Deployment))
        self._served = {self.deployments[n].name: n for n in self.tracks if n in self.deployments}

        self.entries_by_id = {entry.id: entry for entry in self.entries}
        self.unscoped = [entry for entry in self.entries if not entry.scope.hardware]
        self.by_hardware = by_scope_value(self.entries, "hardware")

    def revision(self, number: int) -> Revision:
        return self.revisions[-number]

    def parts_in(self, hardware: Iterable[str]) -> list[str]:
        """A scope's values, spelled as the parts are."""
        return [self._part_names.get(part_key(name), name) for name in hardware]

    def titles_of(self, hardware: Iterable[str]) -> str:
        """The parts' full names, for a search to find."""
        parts = (self.parts.get(name) for name in self.parts_in(hardware))
        return " ".join(part.package.title for part in parts if part and part.package)

    def ids_of(self, used: Input, part: str) -> list[str]:
        """That of the entry which an answer about the part read, and of any that look like it."""
        return [
            entry.id
            for trail in self.trails_by_name.get(used.name, ())
            if (entry := trail.entry)
            and (entry.file, entry.value, entry.method) == (used.file, used.value, used.provenance)
            and entry.scope.admits_hardware(part)
        ]

    def id_of(self, used: Input, part: str) -> str | None:
        ids = self.ids_of(used, part)
        return ids[0] if len(ids) == 1 else None

    def removed_parts(self) -> list[Event]:
        """The last event of each."""
        subjects = self.events_about.items()
        return [e[-1] for (kind, name), e in subjects if kind == "part" and name not in self.parts]

    def page_of(self, kind: str, name: str) -> str | None:
        if kind == COEFFICIENT.name and name in self.trails_by_name:
            return coefficient_page(name)
        if kind == MEASUREMENT.name and name in self.measurements:
            return measurement_page(name)
        if kind == PLAN.name and name in self.plans:
            return plan_page(name)
        if kind == SCENARIO.name and name in self.tracks:
            return scenario_page(name)
        if kind == DEPLOYMENT.name and name in self._served:
            return f"{scenario_page(self._served[name])}#deployment"
        if kind == REVIEW.name:
            return self._review_pages.get(name)
        kind, part = self.subject(kind, name)
        return part_page(part) if kind == "part" and part and part in self.parts else None

    def _findings_by_subject(self) -> dict[tuple[str, str | None], dict[int, Finding]]:
        """Each by its number on the audit's page. A group stands under each of its members."""
        found: dict[tuple[str, str | None], dict[int, Finding]] = defaultdict(dict)
        for number, finding in enumerate([*self.findings, *self.findings.accepted], 1):
            for kind, name, entry_id in ((finding.kind, finding.name, None), *finding.members):
                found[self.subject(kind, name)][number] = finding
                if entry_id:
                    found["entry", entry_id][number] = finding
        return dict(found)

    def subject(self, kind: str, name: str | None) -> tuple[str, str | None]:
        """A chip and its package are one part, under the part's spelling of their name."""
        if kind not in (CHIP.name, PACKAGE.name):
            return kind, name
        return "part", self._part_names.get(part_key(name or ""), name)

    def _check_size(self) -> None:
        pairs = len(self.parts) * (len(self.fabrics) + len(self.models))
        for count, most, what in (
            (len(self.parts), MOST_PARTS, "parts"),
            (len(self.entries), MOST_COEFFICIENTS, "coefficients"),
            (len(self.scenarios), MOST_SCENARIOS, "scenarios"),
            (len(self.plans), MOST_PLANS, "saved plans"),
            (pairs, MOST_PAIRS, "pairs of a part with a fabric or model"),
        ):
            if count > most:
                raise RefusedError(
                    f"a report holds at most {most:,} {what}, and this revision has {count:,}; "
                    "use `registry sql`, or ingest a part of the catalog into another database"
                )

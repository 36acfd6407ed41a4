"""A scenario as its page shows it: what it states, and the audit's warnings on what it reads."""

from typing import NamedTuple

from registry.audit import Finding
from registry.calc import Answer
from registry.calc.inputs.coefficients import corrections_of
from registry.documents import Deployment, Scenario
from registry.documents.kinds import CHIP, DEPLOYMENT, FABRIC, MODEL, SCENARIO, STORAGE, WORKLOAD
from registry.history.changes import Content, flatten
from registry.history.events import Event
from registry.report.contents import Contents


class ScenarioSetup(NamedTuple):
    scenario: Scenario
    deployment: Deployment | None
    settings: Content
    """The keys of both documents, joined by dots."""
    warnings: dict[int, Finding]
    """Errors too, and accepted ones; each by its number on the audit's page."""
    events: list[Event]
    """Of both documents, oldest first."""


def setup_of(contents: Contents, name: str, answer: Answer | None) -> ScenarioSetup:
    scenario, deployment = contents.catalog.get(Scenario, name), contents.deployments.get(name)
    stated, events = SCENARIO.describe(scenario), contents.events_about[SCENARIO.name, name]
    if deployment:
        stated = DEPLOYMENT.describe(deployment) | stated
        events = events + contents.events_about[DEPLOYMENT.name, deployment.name]
    settings = {
        key: held for key, held in flatten(stated).items() if key not in ("name", "scenario")
    }
    warnings = _warnings(contents, scenario, deployment, answer)
    in_order = sorted(events, key=lambda event: event.revision)
    return ScenarioSetup(scenario, deployment, settings, warnings, in_order)


def _warnings(
    contents: Contents, scenario: Scenario, deployment: Deployment | None, answer: Answer | None
) -> dict[int, Finding]:
    cluster = scenario.cluster
    subjects = [
        (DEPLOYMENT.name, deployment.name if deployment else None),
        (MODEL.name, scenario.model),
        (WORKLOAD.name, scenario.workload.shape if scenario.workload else None),
        contents.subject(CHIP.name, cluster.hardware),
        (FABRIC.name, cluster.fabric),
        *((STORAGE.name, tier) for tier in cluster.storage),
    ]
    for used in corrections_of(answer) if answer else ():
        subjects += (("entry", entry_id) for entry_id in contents.ids_of(used, cluster.hardware))
    found = {
        number: finding
        for kind, name in subjects
        if name
        for number, finding in contents.findings_about.get((kind, name), {}).items()
        if finding.reaches("warning")
    }
    return dict(sorted(found.items()))

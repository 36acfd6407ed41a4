"""The rules, each a function from a catalog to what it finds there."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from registry.audit.audited import AuditedCatalog
from registry.audit.finding import Observation
from registry.audit.rules import (
    changes,
    evidence,
    files,
    hardware,
    layouts,
    limits,
    measurements,
    models,
    overrides,
    runs,
    scope_values,
    terms,
)
from registry.errors import UsageError, did_you_mean

Check = Callable[[AuditedCatalog], Iterable[Observation]]


@dataclass(frozen=True)
class Rule:
    name: str
    severity: str
    description: str
    check: Check

    @property
    def reads_the_past(self) -> bool:
        return self.check.__module__ == changes.__name__


def _rule(check: Check, severity: str, description: str) -> Rule:
    return Rule(check.__name__.replace("_", "-"), severity, description, check)


RULES = (
    _rule(limits.beats_datasheet, "error", "A coefficient is above its physical limit."),
    _rule(limits.mixed_units, "error", "One name has different units in two entries."),
    _rule(files.credential_stored, "error", "An imported file of any revision holds a secret."),
    _rule(evidence.measured_without_source, "warning", "Measured entries cite nothing."),
    _rule(files.file_warning, "warning", "A file has a warning, such as an implausible figure."),
    _rule(terms.misspelled_term, "warning", "A name is a slip of one that a calculation reads."),
    _rule(terms.wrong_units, "warning", "A known name has other units than it is read in."),
    _rule(terms.unusable_term, "warning", "A known name's value or scope keeps it from use."),
    _rule(
        scope_values.unknown_hardware, "warning", "A scope names hardware that the catalog lacks."
    ),
    _rule(scope_values.unknown_model, "warning", "A scope names a model that the catalog lacks."),
    _rule(scope_values.unknown_fabric, "warning", "A scope names a fabric that the catalog lacks."),
    _rule(scope_values.unknown_engine, "warning", "A scope misspells a serving engine."),
    _rule(layouts.impossible_layout, "warning", "A scope's tp, ep or nodes cannot run."),
    _rule(overrides.shadowed, "warning", "Later entries of its own set always override an entry."),
    _rule(overrides.measurement_overridden, "warning", "An unevidenced entry beats a measurement."),
    _rule(evidence.copy_drifted, "warning", "A copied value differs from its origin's."),
    _rule(hardware.package_disagrees, "warning", "A chip and its package differ by over 1%."),
    _rule(hardware.fabric_of_a_node, "warning", "A fabric's figure looks like a whole node's."),
    _rule(measurements.implausible_run, "warning", "Physics or its own figures rule out a row."),
    _rule(measurements.suspect_run, "info", "A run is far outside its prediction's error."),
    _rule(measurements.cited_data_changed, "warning", "A cited measurement's rows have changed."),
    _rule(measurements.contradicts_data, "warning", "A value is over 25% from every fit of data."),
    _rule(measurements.cited_data_not_held, "info", "A cited measurement is not in the registry."),
    _rule(measurements.data_not_compared, "info", "Without numpy, contradicts-data did not run."),
    _rule(hardware.coverage_gap, "info", "A coefficient covers most chips, but not all."),
    _rule(hardware.sm_count_uncited, "info", "A chip's SM count cites no URL."),
    _rule(hardware.device_reported, "info", "A chip's figure was read from a device."),
    _rule(evidence.unevidenced, "info", "An entry's method is no evidence."),
    _rule(overrides.tied, "info", "Only their order decides between two entries."),
    _rule(changes.changed_without_evidence, "warning", "A figure moved with no new evidence."),
    _rule(changes.evidence_downgraded, "warning", "An evidenced method became an unevidenced one."),
    _rule(changes.outside_interval, "info", "A new value lies outside the previous ci95."),
    _rule(changes.scope_widened, "warning", "A measurement covers more, with no new evidence."),
    _rule(changes.datasheet_moved, "warning", "A part's rates changed after it was measured."),
    _rule(changes.units_changed, "warning", "An entry's units changed."),
    _rule(models.unsized_model, "warning", "A model cannot be sized as it is stored."),
    _rule(models.drafter_mismatch, "warning", "A model's drafters and their targets disagree."),
    _rule(models.stated_sizes, "info", "A model's sizes are stated by the user."),
    _rule(models.incomplete_for_blis, "info", "Models lack a graph or a licence."),
    _rule(runs.unknown_reference, "warning", "A run's document names what the catalog lacks."),
    _rule(runs.unused_deployment, "warning", "A deployment serves no scenario."),
    _rule(runs.cluster_mismatch, "warning", "A deployment or a chip does not match a cluster."),
)


def rule_named(name: str) -> Rule:
    rules = {rule.name: rule for rule in RULES}
    if name not in rules:
        hint = did_you_mean(name, rules) or f"; the rules are {', '.join(rules)}"
        raise UsageError(f"no rule named {name!r}{hint}")
    return rules[name]


def select_rules(names: Iterable[str] = ()) -> tuple[Rule, ...]:
    """The rules of these names, or all if there are none."""
    wanted = [rule_named(name).name for name in names]
    if "contradicts-data" in wanted:
        wanted.append("data-not-compared")
    return tuple(rule for rule in RULES if not wanted or rule.name in wanted)

"""A scenario's traffic, as the fields of a run."""

from dataclasses import dataclass, fields, replace
from typing import Annotated, Any

from registry.calc.answer import Values, Worksheet
from registry.calc.inputs.catalog import Catalog
from registry.calc.request import Parameter
from registry.documents import Scenario, Workload
from registry.documents.keys.containers import Unchecked
from registry.documents.kinds.plan import RUN_FIELDS
from registry.errors import RefusedError, UsageError
from registry.phrases import Phrase
from registry.serving.request import CLIENTS, TRAFFIC, TrafficOptions, workload_fields
from registry.serving.scenarios.decisions import Decisions

DEFAULT_CONCURRENCY = 32
DEFAULT_TOKENS = 1024


@dataclass(frozen=True, kw_only=True)
class ScenarioTraffic(TrafficOptions):
    """What is given here replaces what the scenario states."""

    concurrency: Annotated[
        int | None,
        Parameter(
            f"Requests in flight on each engine that decodes. Default: {DEFAULT_CONCURRENCY}, "
            "unless a rate is given.",
            CLIENTS,
            group=TRAFFIC,
        ),
    ] = None

    def require_whole_lengths(self) -> None:
        if bool(self.input) != bool(self.output):
            raise UsageError(Phrase("give both {input} and {output}, or neither"))
        if self.workload and self.input:
            raise UsageError(Phrase("{workload} sets {input} and {output}, so give it or them"))

    def workload_for(self, stored: Scenario) -> str | None:
        """The name of the one whose lengths count."""
        own = stored.workload.shape if stored.workload and not self.input else None
        return self.workload or own


def traffic_fields(
    catalog: Catalog,
    stored: Scenario,
    asked: ScenarioTraffic,
    decisions: Decisions,
    sheet: Worksheet,
) -> Values:
    if not asked.rate:
        clients = decisions.stated_or("concurrency", asked.concurrency, DEFAULT_CONCURRENCY)
        asked = replace(asked, concurrency=clients)
    given = {item.name: getattr(asked, item.name) for item in fields(TrafficOptions)}
    del given["workload"]
    given = {RUN_FIELDS.get(name, name): v for name, v in given.items() if v is not None}
    own, name = stored.workload, asked.workload_for(stored)
    if own and (asked.input or asked.workload):
        instead = asked.workload or {"input": asked.input, "output": asked.output}
        decisions.override("workload", own.shape or own.form, instead, "as asked")
    if asked.input:
        return given
    if name and (asked.workload or not catalog.get(Workload, name).replay):
        return workload_fields(catalog.get(Workload, name), sheet) | given
    if own:
        decisions.unmodelled.append("recorded traffic, which states no lengths")
    return {
        RUN_FIELDS[key]: decisions.stated_or(key, None, DEFAULT_TOKENS)
        for key in ("input", "output")
    } | given


def pinned_acceptance(stored: Scenario, drafts: int, decisions: Decisions) -> float | None:
    """The tokens that a step yields, by the scenario's own value or else by its trace's."""
    trace = stored.workload and stored.workload.trace
    text = stored.acceptance or (trace.acceptance if trace else None)
    pin = None if text is None else Unchecked().plain(text)
    value = pin.get("value", pin) if isinstance(pin, dict) else pin
    try:
        accepted = _accepted(value, drafts) if drafts and pin else None
    except (TypeError, AttributeError, ValueError):
        cause = f"the scenario's acceptance is not one of {drafts} drafts"
        hint = f"give num_spec_tokens: {drafts}, and an acceptance_length from 1 to {drafts + 1}"
        raise RefusedError(cause, hint) from None
    if pin and accepted is None:
        why = "profiles are not stored" if drafts else "no pool drafts tokens"
        decisions.override("acceptance", pin, None, f"not read; {why}")
    return accepted


def _accepted(value: Any, drafts: int) -> float | None:
    if length := value.get("acceptance_length"):
        accepted = length + 0.0
    elif (rate := value.get("acceptance_rate")) is not None:
        accepted = 1.0 + rate * drafts
    elif rates := value.get("per_position_rates"):
        accepted = 1.0 + sum(rates)
    else:
        return None
    if value.get("num_spec_tokens", drafts) != drafts or not 1 <= accepted <= drafts + 1:
        raise ValueError
    return float(accepted)

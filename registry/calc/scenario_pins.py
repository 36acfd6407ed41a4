"""A lock file for a scenario: its answer, its documents, and every number that the answer read."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, replace
from typing import Any

from registry.calc.answer import Answer
from registry.calc.causes import defaults_in, trust_of, values_of
from registry.calc.inputs.catalog import Catalog
from registry.calc.inputs.coefficients import corrections_of
from registry.calc.questions.scenario import QUESTION
from registry.documents import Model, Scenario
from registry.documents.kinds import BY_NAME, MODEL
from registry.domain.resolution import Preference, Query, Resolution, resolve
from registry.figures_text import significant
from registry.history import pins
from registry.history.changes import Content, flatten
from registry.history.pinned_model import pinned_items
from registry.serving.run import DEFAULT_ENGINE
from registry.serving.scenarios.answering import ScenarioAnswer, ScenarioRequest
from registry.store.snapshot import Snapshot


def pin_scenario(
    snapshot: Snapshot, name: str, sets: Sequence[str], prefer: Preference
) -> pins.Pin:
    return _pin(snapshot, ScenarioRequest(name, sets=sets, prefer=prefer))


def _pin(snapshot: Snapshot, request: ScenarioRequest) -> pins.Pin:
    catalog = Catalog(snapshot)
    answer = QUESTION.ask(catalog, request)
    corrections = corrections_of(answer)
    datasheet = [
        {"kind": "figure", "name": used.file.rpartition(".")[0], "key": used.name}
        | {key: value for key, value in asdict(used).items() if key != "name"}
        for used in answer.inputs
        if used not in corrections
    ]
    defaults = defaults_in(answer)
    notes = [f"the answer is at the default {', '.join(defaults)}"] if defaults else []
    resolutions = _resolutions(catalog, request, answer)
    return pins.sealed(
        snapshot,
        {
            "scenario": answer.resolved["scenario"],
            "sets": [*request.sets],
            "prefer": request.prefer,
        },
        figures=[*_answer_items(answer), *_document_items(catalog, answer), *datasheet],
        coefficients=[pins.pinned_entry(found.winner) for found in resolutions],
        model=[*pinned_items(catalog.get(Model, answer.resolved["model"]))],
        notes=[*notes, *(found.note for found in resolutions if found.note)],
    )


def _resolutions(catalog: Catalog, request: ScenarioRequest, answer: Answer) -> list[Resolution]:
    """The entries behind the answer's coefficients, with what they won over."""
    assert isinstance(answer, ScenarioAnswer)
    sets = tuple(request.sets or catalog.get(Scenario, answer.resolved["scenario"]).coefficients)
    used = {item.name: (item.file, item.value) for item in corrections_of(answer)}
    queries = [Query(**pool["scope"]) for pool in answer.pools]
    # An engine with no reserve of its own has the default engine's.
    queries += [replace(query, engine=DEFAULT_ENGINE) for query in queries]
    found: dict[str, Resolution] = {}
    for query in queries:
        entries = catalog.coefficients(tuple(used), query.hardware, sets)
        for each in resolve(entries, query, sets, request.prefer or "last"):
            if (each.winner.file, each.value) == used[each.name]:
                found.setdefault(each.name, each)
    return [found[name] for name in used]


def check_scenario_pin(snapshot: Snapshot, lock: Mapping[str, Any]) -> list[pins.Drift]:
    then = pins.intact_items(lock)
    with pins.reading_a_lock():
        stated = dict(lock["request"])
        request = ScenarioRequest(stated.pop("scenario"), **stated)
    return pins.drifts(then, _pin(snapshot, request))


def _answer_items(answer: Answer) -> Iterator[Content]:
    named = {"kind": "answer", "name": answer.resolved["scenario"]}
    side = "prediction" if answer.corrected else "bound"
    for key, value in (values_of(answer) or {}).items():
        if key in answer.result:
            # Rounded, so that another machine's last digit is no change.
            held = float(significant(value, 6)) if isinstance(value, float) else value
            yield named | {"key": f"{side} {key}", "value": held}
    trust = flatten(trust_of(answer))
    yield from (named | {"key": key, "value": value} for key, value in trust.items() if value)


def _document_items(catalog: Catalog, answer: Answer) -> Iterator[Content]:
    for read in answer.resolved["documents"]:
        if (kind := BY_NAME[read["kind"]]) is not MODEL:
            content = flatten(kind.describe(catalog.get(kind.entity, read["name"])))
            yield from (read | {"key": key, "value": value} for key, value in content.items())

"""A lock file for a scenario: its answer, its documents, and every number that the answer read."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from typing import Any

from registry.calc.answer import Answer
from registry.calc.causes import values_of
from registry.calc.inputs.catalog import Catalog
from registry.calc.inputs.coefficients import corrections_of
from registry.calc.questions.scenario import QUESTION, ScenarioRequest, defaults_in
from registry.documents import Model
from registry.documents.kinds import BY_NAME, MODEL
from registry.domain.resolution import Preference
from registry.figures_text import significant
from registry.history import pins
from registry.history.changes import Content, flatten
from registry.history.pinned_model import pinned_items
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
    return pins.sealed(
        snapshot,
        {
            "scenario": answer.resolved["scenario"],
            "sets": [*request.sets],
            "prefer": request.prefer,
        },
        figures=[*_answer_items(answer), *_document_items(catalog, answer), *datasheet],
        coefficients=[*map(asdict, corrections)],
        model=[*pinned_items(catalog.get(Model, answer.resolved["model"]))],
        notes=[f"the answer is at the default {', '.join(defaults)}"] if defaults else [],
    )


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


def _document_items(catalog: Catalog, answer: Answer) -> Iterator[Content]:
    for read in answer.resolved["documents"]:
        if (kind := BY_NAME[read["kind"]]) is not MODEL:
            content = flatten(kind.describe(catalog.get(kind.entity, read["name"])))
            yield from (read | {"key": key, "value": value} for key, value in content.items())

"""A lock file for a saved question: its answer, its documents, and every number that it read."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import asdict
from typing import Any

from registry.calc.answer import Answer
from registry.calc.inputs.catalog import Catalog
from registry.documents import Model, Workload
from registry.documents.kinds import BY_ENTITY, BY_NAME, MODEL
from registry.domain.resolution import Resolution
from registry.figures_text import significant
from registry.history import pins
from registry.history.changes import Content, flatten
from registry.history.pinned_model import pinned_items
from registry.impact.saved import SAVED_QUESTIONS, PlanQuestion, SavedQuestion
from registry.impact.values import defaults_in, trust_of, values_of
from registry.store.snapshot import Snapshot


def pin_saved(snapshot: Snapshot, request: Mapping[str, Any]) -> pins.Pin:
    """`request` names a `plan` or a `scenario`, with `sets` and `prefer` in place of its own."""
    options = dict(request)
    kind = next(kind for kind in SAVED_QUESTIONS if kind in options)
    saved, catalog = SAVED_QUESTIONS[kind](options.pop(kind)), Catalog(snapshot)
    answer = saved.question.ask(catalog, saved.request(**options))
    behind = (catalog.resolutions.get(item, {}) for item in answer.inputs)
    resolutions = [found for by_id in behind for found in by_id.values()]
    datasheet = [
        {"kind": "figure", "name": used.file.rpartition(".")[0], "key": used.name}
        | {key: value for key, value in asdict(used).items() if key != "name"}
        for used in answer.inputs
        if used not in catalog.resolutions
    ]
    defaults = defaults_in(answer)
    notes = [f"the answer is at the default {', '.join(defaults)}"] if defaults else []
    documents = _document_items(catalog, saved, answer)
    return pins.sealed(
        snapshot,
        dict(request),
        figures=[*_answer_items(saved, answer), *documents, *datasheet],
        coefficients=[*_entries(resolutions)],
        model=[*pinned_items(catalog.get(Model, answer.resolved["model"]))],
        notes=[*notes, *dict.fromkeys(found.note for found in resolutions if found.note)],
    )


def check_saved_pin(snapshot: Snapshot, lock: Mapping[str, Any]) -> list[pins.Drift]:
    then = pins.intact_items(lock)
    with pins.reading_a_lock():
        options = dict(lock["request"])
        kind = next(kind for kind in SAVED_QUESTIONS if kind in options)
        SAVED_QUESTIONS[kind](options.pop(kind)).request(**options)
        if not options.keys() <= {"sets", "prefer"}:
            raise ValueError
    return pins.drifts(then, pin_saved(snapshot, lock["request"]))


def _entries(resolutions: list[Resolution]) -> Iterator[Content]:
    """Entries of one name, read for several parts or pools, are told apart by their scopes."""
    entries = [found.winner for found in resolutions]
    counts = Counter(entry.name for entry in entries)
    for entry in entries:
        key = {"key": f"{entry.set} [{entry.scope}]"} if counts[entry.name] > 1 else {}
        yield pins.pinned_entry(entry) | key


def _answer_items(saved: SavedQuestion, answer: Answer) -> Iterator[Content]:
    side = (
        "plan" if isinstance(saved, PlanQuestion) else "prediction" if answer.corrected else "bound"
    )
    trust = trust_of(answer)
    values = {key: value for key, value in (values_of(answer) or {}).items() if key not in trust}
    items = flatten(values, f"{side} ") | {k: value for k, value in flatten(trust).items() if value}
    for key, value in items.items():
        # Rounded, so that another machine's last digit is no change.
        held = float(significant(value, 6)) if isinstance(value, float) else value
        yield {"kind": "answer", "name": saved.name, "key": key, "value": held}


def _document_items(catalog: Catalog, saved: SavedQuestion, answer: Answer) -> Iterator[Content]:
    if isinstance(saved, PlanQuestion):
        documents = saved.stored([catalog])
        documents += [catalog.get(Workload, it.workload) for it in documents if it.workload]
    else:
        read = (each for each in answer.resolved["documents"] if each["kind"] != MODEL.name)
        documents = [catalog.get(BY_NAME[each["kind"]].entity, each["name"]) for each in read]
    for each in documents:
        kind = BY_ENTITY[type(each)]
        named = {"kind": kind.name, "name": each.name, "file": each.file, "revision": each.revision}
        content = flatten(kind.describe(each))
        yield from (named | {"key": key, "value": value} for key, value in content.items())

"""What the impact could not weigh, so that "no answer moves" never hides it."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from registry.calc.answer import Input
from registry.calc.touched import Touched
from registry.documents import (
    Coefficient,
    Fabric,
    Model,
    PriceList,
    StorageClass,
    Workload,
)
from registry.documents.kinds import BY_ENTITY
from registry.documents.kinds.plan import SavedPlan
from registry.documents.problems import a_few
from registry.domain.terms import near_miss, term_of
from registry.impact.saved import SAVED_QUESTIONS, SavedQuestion
from registry.phrases import Phrase


class Gap(NamedTuple):
    what: str
    number: int
    why: str


def uncompared(
    touched: Touched,
    read: Collection[Input],
    saved: Sequence[SavedQuestion],
    unpredicted: Sequence[SavedQuestion],
    most_pairs: int,
) -> Iterator[Gap]:
    """`read` is the coefficients that some answer used."""
    for kind in SAVED_QUESTIONS:
        if names := [each.name for each in unpredicted if each.kind.name == kind]:
            why = f"neither side has a prediction of {a_few(names)}; calc {kind} says why"
            yield Gap(f"{kind}s", len(names), why)
    stored = (version for each in saved for version in each.stored(touched.sides))
    ranked_by = {version.prices for version in stored if isinstance(version, SavedPlan)}
    if prices := sorted(touched.changed(PriceList) - ranked_by):
        why = f"calc plan reads the prices {a_few(prices)}, and no saved plan names them"
        yield Gap("prices", len(prices), why)
    if left_out := touched.pairs_left_out:
        text = "only {most} pairs of a model and a part are compared; use calc {at}"
        yield Gap("pairs", left_out, Phrase(text, most=most_pairs))
    if unread := _unread(touched, read):
        why = f"no compared answer reads {a_few(unread)}: {_why_unread(touched)}"
        yield Gap("coefficients", len(unread), why)
    if slips := [
        f"{n} (for {near_miss(n)})" for n in sorted(touched.changed(Coefficient)) if near_miss(n)
    ]:
        yield Gap("misspelled", len(slips), f"nothing reads {a_few(slips)}")
    if alone := list(_on_one_side(touched)):
        yield Gap("documents", len(alone), f"only one side has {a_few(alone)}")
    if unsized := [name for name in touched.models if name not in touched.sized_models]:
        yield Gap("models", len(unsized), f"{a_few(unsized)} cannot be sized on either side")
    if lacks := _lacks(touched):
        yield Gap(
            "questions", len(lacks), f"what needs {' or '.join(lacks)}: none is on both sides"
        )


def _unread(touched: Touched, read: Collection[Input]) -> list[str]:
    used = {(item.name, item.file, item.value) for item in read}
    reached: dict[tuple[str, str], bool] = {}
    for entry in touched.moved_entries():
        key = entry.name, str(entry.scope)
        reached[key] = reached.get(key) or (entry.name, entry.file, entry.value) in used
    return [f"{name} [{scope}]" for (name, scope), was_read in reached.items() if not was_read]


def _why_unread(touched: Touched) -> str:
    if not touched.lasting_parts:
        return "this registry has no chips or packages; ingest the catalog that has them"
    return "its scope names nothing here, no probe reaches it, or another entry overrides it"


def _on_one_side(touched: Touched) -> Iterator[str]:
    for kind in (Model, Fabric, StorageClass, Workload):
        names = touched.changed(kind) and touched.changed(kind).difference(touched.lasting(kind))
        yield from (f"the {BY_ENTITY[kind].name} {name}" for name in sorted(names))


def _lacks(touched: Touched) -> list[str]:
    """What the questions that read a changed input would also need."""
    has_terms = any(map(term_of, touched.changed(Coefficient)))
    is_general = has_terms or touched.changed(Fabric) or touched.changed(Workload)
    lacks = []
    if (is_general or touched.models) and not touched.lasting_parts:
        lacks.append("a part")
    if (is_general or touched.parts) and not touched.sized_models:
        lacks.append("a model")
    return lacks

"""The questions that a team keeps in its catalog: plans and scenarios."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, ClassVar

from registry.calc.answer import Answer
from registry.calc.inputs.catalog import Catalog
from registry.calc.question import Question
from registry.calc.questions import plan, scenario
from registry.calc.request import Request
from registry.documents import Deployment, Scenario
from registry.documents.kind import Kind
from registry.documents.kinds import (
    CHIP,
    COEFFICIENT,
    FABRIC,
    MODEL,
    PACKAGE,
    PLAN,
    PRICES,
    SCENARIO,
    STORAGE,
    WORKLOAD,
)
from registry.documents.kinds.plan import SavedPlan
from registry.domain.parts import part_key
from registry.domain.terms import term_of
from registry.errors import RefusedError, UsageError
from registry.history.changes import Change
from registry.serving.planning.request import PlanRequest
from registry.serving.scenarios.answering import ScenarioRequest

Outcome = Answer | RefusedError
Names = tuple[str | None, ...]


@dataclass(frozen=True)
class SavedQuestion:
    """A saved question by its name, at any revision."""

    kind: ClassVar[Kind]
    question: ClassVar[Question[...]]
    name: str

    def request(self, **options: Any) -> Request:
        raise NotImplementedError

    def names_read(self, stored: Any) -> dict[Kind, Names]:
        """The documents that a version of it can read. With no names, all of that kind."""
        raise NotImplementedError

    def is_in(self, catalog: Catalog) -> bool:
        return self.name in catalog.names(self.kind.entity)

    def ask(self, catalog: Catalog) -> Outcome:
        if not self.is_in(catalog):
            return RefusedError(f"the {self.kind.name} is removed")
        try:
            return self.question.ask(catalog, self.request())
        except RefusedError as refusal:
            return refusal.with_traceback(None)
        except UsageError as error:  # Its documents conflict, which is no mistake of the caller's.
            return RefusedError(error.cause, error.hint)

    def stored(self, sides: Iterable[Catalog]) -> list[Any]:
        return [side.get(self.kind.entity, self.name) for side in sides if self.is_in(side)]

    def models(self, sides: Iterable[Catalog]) -> Iterator[str]:
        """By their names in the catalog."""
        for side in sides:
            for stored in self.stored([side]):
                with suppress(RefusedError):
                    yield str(
                        side.require_model(stored.model, getattr(stored, "quantization", None)).name
                    )

    def changes_read(self, sides: Iterable[Catalog], changes: Iterable[Change]) -> list[Change]:
        """Those that could move its answer. If there is none, it need not be asked."""
        sides = list(sides)
        read, models = [*map(self.names_read, self.stored(sides))], set(self.models(sides))
        return [
            change
            for change in changes
            if self._is_own(change, sides)
            or (change.kind == MODEL.name and (change.name in models or change.change != "changed"))
            or any(_is_among(change, names) for names in read)
        ]

    def _is_own(self, change: Change, sides: list[Catalog]) -> bool:
        return (change.kind, change.name) == (self.kind.name, self.name)


class PlanQuestion(SavedQuestion):
    kind, question = PLAN, plan.QUESTION

    def __str__(self) -> str:
        return f"plan --saved {self.name}"

    def request(self, **options: Any) -> Request:
        return PlanRequest(saved=self.name, **options)

    def names_read(self, stored: SavedPlan) -> dict[Kind, Names]:
        parts = (*stored.parts, stored.like) if stored.parts else ()
        return {
            CHIP: parts,
            PACKAGE: parts,
            COEFFICIENT: stored.sets,
            FABRIC: (stored.fabric,),
            STORAGE: (stored.offload,),
            WORKLOAD: (stored.workload,),
            PRICES: (stored.prices,),
        }


class ScenarioQuestion(SavedQuestion):
    kind, question = SCENARIO, scenario.QUESTION

    def __str__(self) -> str:
        return f"scenario {self.name}"

    def request(self, **options: Any) -> Request:
        return ScenarioRequest(self.name, **options)

    def names_read(self, stored: Scenario) -> dict[Kind, Names]:
        return {
            CHIP: (stored.cluster.hardware,),
            PACKAGE: (stored.cluster.hardware,),
            COEFFICIENT: stored.coefficients,
            FABRIC: (stored.cluster.fabric,),
            STORAGE: (),
            WORKLOAD: (stored.workload.shape if stored.workload else None,),
        }

    def _is_own(self, change: Change, sides: list[Catalog]) -> bool:
        deployments = (each for side in sides for each in side.all(Deployment))
        own = {each.name for each in deployments if (each.scenario or each.name) == self.name}
        return super()._is_own(change, sides) or (
            change.kind == "deployment" and change.name in own
        )


SAVED_QUESTIONS: dict[str, type[SavedQuestion]] = {
    each.kind.name: each for each in (PlanQuestion, ScenarioQuestion)
}


def saved_in(sides: Iterable[Catalog]) -> list[SavedQuestion]:
    """Those of any side, plans first."""
    sides = list(sides)
    return [
        saved(name)
        for saved in SAVED_QUESTIONS.values()
        for name in sorted({name for side in sides for name in side.names(saved.kind.entity)})
    ]


def bare(name: str) -> str:
    """A name as it is compared here: without its kind, and in any spelling of a part."""
    return part_key(name.rpartition("/")[2])


def _is_among(change: Change, read: dict[Kind, Names]) -> bool:
    def admits(kind: Kind, *names: str) -> bool:
        wanted = {bare(name) for name in read[kind] if name}
        return not (read[kind] and names) or any(bare(name) in wanted for name in names)

    if change.kind != COEFFICIENT.name:
        return any(kind.name == change.kind and admits(kind, change.name) for kind in read)
    hardware = (change.scope or {}).get("hardware", ())
    is_read = term_of(change.name) is not None
    return is_read and admits(COEFFICIENT, change.set or "") and admits(CHIP, *hardware)

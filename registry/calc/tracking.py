"""How the answers of stored scenarios have moved over the revisions, and because of what."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from registry.calc.answer import Answer, Input, Values
from registry.calc.causes import (
    Outcome,
    causes,
    defaults_in,
    is_predicted,
    trust_of,
    unlisted_cause,
    values_of,
)
from registry.calc.inputs.catalog import Catalog
from registry.calc.inputs.coefficients import corrections_of
from registry.calc.questions.scenario import QUESTION
from registry.documents import Scenario
from registry.documents.kinds import (
    CHIP,
    COEFFICIENT,
    DEPLOYMENT,
    FABRIC,
    MODEL,
    PACKAGE,
    SCENARIO,
    WORKLOAD,
)
from registry.documents.vocabulary import EVIDENCED_METHODS
from registry.errors import RefusedError, UnknownNameError
from registry.history.document_changes import revisions_by_document
from registry.history.revisions import revisions_by_number
from registry.serving.scenarios.answering import ScenarioRequest
from registry.store.snapshot import Snapshot
from registry.store.versions import Version, versions


@dataclass(frozen=True)
class Move:
    """A scenario's answer from one revision on."""

    revision: int
    changed_at: str
    author: str
    message: str
    answer: Values | None
    """The prediction, or else the bound and the fit. None if it was refused or removed."""
    is_prediction: bool
    because: tuple[str, ...]
    expected_error: Values | None = None
    extrapolated: list[str] | None = None

    @property
    def nature(self) -> str:
        """What sort of answer it is, in a word or two."""
        if self.answer is None:
            return "refused"
        if self.answer["fits"] is False:
            return "does not fit"
        return (
            "prediction"
            if self.is_prediction
            else "bound"
            if self.answer["tpot_ms"]
            else "fit only"
        )


@dataclass(frozen=True)
class Track:
    scenario: str
    moves: list[Move]
    """Oldest first: the answer to begin with, and then each other one. The last holds now."""
    assumed: list[Input]
    """The inputs of the present answer that have no evidence of their own."""
    defaults: list[str]
    """What neither the scenario nor its deployment states, with the value that it took."""
    extrapolated: list[str]
    """The inputs of the present answer that lie outside what its coefficients were fitted on."""

    @property
    def has_moved(self) -> bool:
        return len(self.moves) > 1


def track(snapshot: Snapshot, names: Sequence[str] = (), since: int = 0) -> list[Track]:
    """Of those scenarios, or of all that were stored at `since` or later."""
    lives: dict[str, list[Version]] = {}
    for version in versions(snapshot, SCENARIO):
        lives.setdefault(version.entity.name, []).append(version)
    for name in names:
        if name not in lives:
            raise UnknownNameError(SCENARIO.name, name, lives)
    if not names:
        names = sorted(n for n, own in lives.items() if (own[-1].valid_to or since + 1) > since)
    tracker = _Tracker(snapshot, since)
    return [tracker.track(name, lives[name]) for name in names]


class _Tracker:
    def __init__(self, snapshot: Snapshot, since: int) -> None:
        self._snapshot, self._since = snapshot, since
        self._changes = revisions_by_document(snapshot)
        self._deployments = versions(snapshot, DEPLOYMENT)
        self._catalog = lru_cache(maxsize=64)(lambda at: Catalog(snapshot.at(at)))

    def track(self, name: str, life: list[Version]) -> Track:
        first = min(max(self._since, life[0].valid_from), self._snapshot.revision)
        numbers = [first, *sorted(n for n in self._candidates(name, life) if n > first)]
        stamps = revisions_by_number(self._snapshot, numbers)
        moves: list[Move] = []
        last: Outcome | None = None
        for number in numbers:
            now = self._ask(name, number)
            if last is None or _state(last) != _state(now):
                stamp, because = stamps[number], tuple(_because(last, now))
                when = (number, stamp.changed_at, stamp.author, stamp.message)
                what = (values_of(now), is_predicted(now), because)
                moves.append(Move(*when, *what, **trust_of(now)))
            last = now
        if not isinstance(last, Answer):
            return Track(name, moves, [], [], [])
        assumed = [i for i in corrections_of(last) if i.provenance not in EVIDENCED_METHODS]
        return Track(name, moves, assumed, defaults_in(last), last.extrapolated)

    def _candidates(self, name: str, life: list[Version]) -> set[int]:
        """The revisions that changed anything which some version of it reads."""
        served = (v for v in self._deployments if (v.entity.scenario or v.entity.name) == name)
        numbers = {end for v in (*life, *served) for end in (v.valid_from, v.valid_to) if end}
        # A change to any model may change which one a Hugging Face name means.
        numbers.update(*(at for key, at in self._changes.items() if key.startswith(MODEL.folder)))
        for version in life:
            for key in _documents_of(version.entity):
                numbers |= self._changes.get(key.casefold(), set())
        return numbers

    def _ask(self, name: str, revision: int) -> Outcome:
        catalog = self._catalog(revision)
        if name not in catalog.names(Scenario):
            return RefusedError("the scenario is removed")
        try:
            return QUESTION.ask(catalog, ScenarioRequest(name))
        except RefusedError as refusal:
            return refusal.with_traceback(None)


def _documents_of(scenario: Scenario) -> Iterable[str]:
    cluster = scenario.cluster
    sets = ((COEFFICIENT, name) for name in scenario.coefficients)
    named = [(CHIP, cluster.hardware), (PACKAGE, cluster.hardware), *sets]
    optional = ((FABRIC, cluster.fabric), (WORKLOAD, scenario.workload and scenario.workload.shape))
    return (f"{kind.folder}/{name}" for kind, name in (*named, *optional) if name)


def _state(outcome: Outcome) -> object:
    return (values_of(outcome), trust_of(outcome)) if isinstance(outcome, Answer) else outcome.cause


def _because(last: Outcome | None, now: Outcome) -> Iterator[str]:
    if isinstance(now, RefusedError):
        yield now.message
    elif last is not None:
        yield from causes(last, now) or [unlisted_cause(last, now)]

"""How the answers of saved plans and scenarios have moved over the revisions, and why."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from registry.calc.answer import Answer, Input, Values
from registry.calc.inputs.catalog import Catalog
from registry.calc.inputs.coefficients import corrections_of
from registry.documents.kinds import DEPLOYMENT, MODEL, SCENARIO, STORAGE
from registry.documents.tree import split_key
from registry.documents.vocabulary import EVIDENCED_METHODS
from registry.errors import RefusedError, UnknownNameError
from registry.history.changes import Change, diff
from registry.history.document_changes import revisions_by_document
from registry.history.revisions import revisions_by_number
from registry.impact.causes import causes, unlisted_cause
from registry.impact.saved import SAVED_QUESTIONS, Outcome, PlanQuestion, SavedQuestion, bare
from registry.impact.values import defaults_in, is_predicted, trust_of, values_of
from registry.store.snapshot import Snapshot
from registry.store.versions import Version, versions


@dataclass(frozen=True)
class Move:
    """A saved question's answer from one revision on."""

    revision: int
    changed_at: str
    author: str
    message: str
    answer: Values | None
    """The prediction, the bound and the fit, or the first plan. None if refused or removed."""
    is_prediction: bool
    because: tuple[str, ...]
    expected_error: Values | None = None
    extrapolated: list[str] | None = None

    @property
    def nature(self) -> str:
        """What sort of answer it is, in a word or two."""
        if self.answer is None:
            return "refused"
        if "fits" not in self.answer:
            return "plan" if self.is_prediction else "no plan"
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
    """The answers that a saved plan or a scenario has had."""

    scenario: str
    """Its name, also if it is a plan."""
    moves: list[Move]
    """Oldest first: the answer to begin with, and then each other one. The last holds now."""
    assumed: list[Input]
    """The inputs of the present answer that have no evidence of their own."""
    defaults: list[str]
    """What neither the scenario nor its deployment states, with the value that it took."""
    extrapolated: list[str]
    """The inputs of the present answer that lie outside what its coefficients were fitted on."""
    kind: str = SCENARIO.name
    """`scenario` or `plan`."""

    @property
    def has_moved(self) -> bool:
        return len(self.moves) > 1


def track(snapshot: Snapshot, names: Sequence[str] = (), since: int = 0) -> list[Track]:
    """Of those called `NAME` or `KIND/NAME`, or of all that were stored at `since` or later."""
    lives: dict[SavedQuestion, list[Version]] = defaultdict(list)
    for saved in SAVED_QUESTIONS.values():
        for version in sorted(versions(snapshot, saved.kind), key=lambda it: it.entity.name):
            lives[saved(version.entity.name)].append(version)
    wanted = [each for each, life in lives.items() if (life[-1].valid_to or since + 1) > since]
    if names:
        wanted = [each for name in names for each in _called(name, [*lives])]
    tracker = _Tracker(snapshot, since)
    return [tracker.track(each, lives[each]) for each in wanted]


def _called(name: str, known: list[SavedQuestion]) -> list[SavedQuestion]:
    found = [each for each in known if name in (each.name, f"{each.kind.name}/{each.name}")]
    if not found:
        raise UnknownNameError("plan or scenario", name, [each.name for each in known])
    return found


class _Tracker:
    def __init__(self, snapshot: Snapshot, since: int) -> None:
        self._snapshot, self._since = snapshot, since
        self._changes = [
            (*split_key(key), at) for key, at in revisions_by_document(snapshot).items()
        ]
        self._deployments = versions(snapshot, DEPLOYMENT)
        self._catalog = lru_cache(maxsize=64)(lambda at: Catalog(snapshot.at(at)))
        self._diff = lru_cache(maxsize=64)(lambda at: diff(snapshot.at(at - 1), snapshot.at(at)))

    def track(self, saved: SavedQuestion, life: list[Version]) -> Track:
        first = min(max(self._since, life[0].valid_from), self._snapshot.revision)
        numbers = [first, *sorted(n for n in self._candidates(saved, life) if n > first)]
        stamps = revisions_by_number(self._snapshot, numbers)
        moves: list[Move] = []
        last: Outcome | None = None
        for number in numbers:
            read: list[Change] = []
            # A search takes far longer than finding out whether it could have moved.
            if last is not None and isinstance(saved, PlanQuestion):
                sides = map(self._catalog, (number - 1, number))
                if not (read := saved.changes_read(sides, self._diff(number))):
                    continue
            now = saved.ask(catalog := self._catalog(number))
            if last is None or _state(last) != _state(now):
                stamp, because = stamps[number], tuple(_because(last, now, read))
                when = (number, stamp.changed_at, stamp.author, stamp.message)
                what = (values_of(now), is_predicted(now), because)
                moves.append(Move(*when, *what, **trust_of(now)))
            last = now
        if not isinstance(last, Answer):
            return Track(saved.name, moves, [], [], [], saved.kind.name)
        assumed = [i for i in corrections_of(last) if i.provenance not in EVIDENCED_METHODS]
        if isinstance(saved, PlanQuestion):  # The other parts' terms are not its answer's.
            assumed = [i for i in assumed if _is_behind(i, values_of(last) or {}, catalog)]
        outside = trust_of(last)["extrapolated"] or []
        return Track(saved.name, moves, assumed, defaults_in(last), outside, saved.kind.name)

    def _candidates(self, saved: SavedQuestion, life: list[Version]) -> set[int]:
        """The revisions that changed any document which some version of it can read."""
        deployments = self._deployments if saved.kind is SCENARIO else ()
        served = (v for v in deployments if (v.entity.scenario or v.entity.name) == saved.name)
        numbers = {end for v in (*life, *served) for end in (v.valid_from, v.valid_to) if end}
        for version in life:
            # A change to any model may change which one a Hugging Face name means.
            for kind, names in (saved.names_read(version.entity) | {MODEL: ()}).items():
                wanted = {bare(name) for name in names if name}
                # Storage classes share a file, whose name is none of theirs.
                is_any = not names or (kind is STORAGE and wanted)
                for changed, name, at in self._changes:
                    if changed is kind and (is_any or bare(name) in wanted):
                        numbers |= at
        return numbers


def _is_behind(used: Input, plan: Values, catalog: Catalog) -> bool:
    parts = {bare(part) for key in ("part", "like") if (part := plan.get(key))}
    scopes = (found.winner.scope.hardware for found in catalog.resolutions[used].values())
    return any(not scope or parts & {*map(bare, scope)} for scope in scopes)


def _state(outcome: Outcome) -> object:
    return (values_of(outcome), trust_of(outcome)) if isinstance(outcome, Answer) else outcome.cause


def _because(last: Outcome | None, now: Outcome, read: list[Change]) -> Iterator[str]:
    if isinstance(now, RefusedError):
        yield now.message
    elif last is not None:
        yield from causes(last, now, read) or [unlisted_cause(last, now)]

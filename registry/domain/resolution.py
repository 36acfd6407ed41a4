"""Which coefficient applies."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass

from registry.documents.kinds.coefficient import Coefficient
from registry.documents.kinds.scope import Scope, fold


@dataclass(frozen=True)
class Query:
    """What a coefficient is wanted for."""

    hardware: str | None = None
    model: str | None = None
    fabric: str | None = None
    tp: int | None = None
    ep: int | None = None
    nodes_spanned: int | None = None

    def stated(self) -> dict[str, str | int]:
        return {name: value for name, value in asdict(self).items() if value is not None}

    def matches(self, scope: Scope) -> bool:
        """A dimension that the query leaves out excludes the entries that state it."""
        return all(fold(getattr(self, name)) in values for name, values in scope.folded().items())


@dataclass(frozen=True)
class Resolution:
    """The entry that won for one name, and the others that applied."""

    winner: Coefficient
    overrides: tuple[Coefficient, ...]
    note: str | None = None
    """Set when it overrode another set's value, and no order of the sets was given."""

    @property
    def name(self) -> str:
        return self.winner.name

    @property
    def value(self) -> float:
        return self.winner.value


def resolve(
    entries: Iterable[Coefficient], query: Query, sets: Sequence[str] = ()
) -> list[Resolution]:
    """The winner for each name. Given `sets`, only those count, and in that order."""
    candidates: dict[str, list[Coefficient]] = {}
    for entry in in_resolution_order(entries, sets):
        if query.matches(entry.scope):
            candidates.setdefault(entry.name, []).append(entry)
    return [_select(candidates[name], order_given=bool(sets)) for name in sorted(candidates)]


def in_resolution_order(
    entries: Iterable[Coefficient], sets: Sequence[str] = ()
) -> list[Coefficient]:
    if not sets:
        return sorted(entries, key=lambda entry: (entry.set, entry.position))
    rank = {name: index for index, name in enumerate(sets)}
    chosen = (entry for entry in entries if entry.set in rank)
    return sorted(chosen, key=lambda entry: (rank[entry.set], entry.position))


def _select(applying: list[Coefficient], order_given: bool) -> Resolution:
    """The last wins, but an entry scoped by model is never displaced by one that is not."""
    peers = [entry for entry in applying if entry.scope.model] or applying
    winner = peers[-1]
    overrides = tuple(entry for entry in applying if entry is not winner)
    rivals = [e for e in overrides if e.set != winner.set and e.value != winner.value]
    if order_given or not rivals:
        return Resolution(winner, overrides)
    losers = ", ".join(f"{entry.value:g} in {entry.set}" for entry in rivals)
    why = (
        "the sets went in order of name, so choose an order with --set"
        if any(rival in peers for rival in rivals)
        else "it is scoped by model, which wins in any order"
    )
    note = f"{winner.name}: {winner.value:g} in {winner.set} overrode {losers}; {why}"
    return Resolution(winner, overrides, note)


def why_none_applies(name: str, entries: Iterable[Coefficient]) -> str:
    scopes = list(dict.fromkeys(str(entry.scope) for entry in entries))
    return (
        f"no entry of {name!r} applies: the request must match each dimension that an entry "
        f"states, and its scopes include {'; '.join(scopes[:8])}"
    )

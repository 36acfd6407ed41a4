"""Which coefficient applies."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from typing import Literal, cast, get_args

from registry.arguments import one_of
from registry.documents.kinds.coefficient import Coefficient
from registry.documents.kinds.scope import Scope, fold
from registry.phrases import Phrase

Preference = Literal["last", "evidence"]
"""Which of the entries that apply wins: the last, or the last of the best evidenced."""

_BY_EVIDENCE = "measured calibrated transferred literature vendor_spec roofline copied assumed"
EVIDENCE_RANKS = {m: rank for rank, m in enumerate([*_BY_EVIDENCE.split(), "not_charged"])}
"""blis-substrate's order, the best first. It ranks neither `copied` nor `not_charged`."""


def preference(word: object) -> Preference:
    return cast(Preference, one_of(get_args(Preference)).check("prefer", word))


@dataclass(frozen=True)
class Query:
    """What a coefficient is wanted for."""

    hardware: str | None = None
    model: str | None = None
    fabric: str | None = None
    tp: int | None = None
    ep: int | None = None
    nodes_spanned: int | None = None
    engine: str | None = None
    kernel: str | None = None
    """The one that runs, as LIBRARY/VARIANT@CODE_HASH."""

    def stated(self) -> dict[str, str | int]:
        return {name: value for name, value in asdict(self).items() if value is not None}

    def matches(self, scope: Scope) -> bool:
        """A dimension that the query leaves out excludes the entries that state it."""
        return all(fold(getattr(self, name)) in values for name, values in scope.folded().items())

    def admits(self, entry: Coefficient) -> bool:
        if entry.kernel_impls and all(str(kernel) != self.kernel for kernel in entry.kernel_impls):
            return False
        return self.matches(entry.scope)


@dataclass(frozen=True)
class Resolution:
    """The entry that won for one name, and the others that applied."""

    winner: Coefficient
    overrides: tuple[Coefficient, ...]
    note: str | None = None
    """Set when the sets' order or the other preference could have given another value."""

    @property
    def name(self) -> str:
        return self.winner.name

    @property
    def value(self) -> float:
        return self.winner.value


def resolve(
    entries: Iterable[Coefficient],
    query: Query,
    sets: Sequence[str] = (),
    prefer: Preference = "last",
) -> list[Resolution]:
    """The winner for each name. Given `sets`, only those count, and in that order."""
    candidates: dict[str, list[Coefficient]] = {}
    for entry in in_resolution_order(entries, sets):
        if query.admits(entry):
            candidates.setdefault(entry.name, []).append(entry)
    return [_select(candidates[name], prefer, bool(sets)) for name in sorted(candidates)]


def in_resolution_order(
    entries: Iterable[Coefficient], sets: Sequence[str] = ()
) -> list[Coefficient]:
    if not sets:
        return sorted(entries, key=lambda entry: (entry.set, entry.position))
    rank = {name: index for index, name in enumerate(sets)}
    chosen = (entry for entry in entries if entry.set in rank)
    return sorted(chosen, key=lambda entry: (rank[entry.set], entry.position))


def _select(applying: list[Coefficient], prefer: Preference, order_given: bool) -> Resolution:
    if len(applying) == 1:
        return Resolution(applying[0], ())
    best = min(EVIDENCE_RANKS[entry.method] for entry in applying)
    best_evidenced = [entry for entry in applying if EVIDENCE_RANKS[entry.method] == best]
    contenders = applying if prefer == "last" else best_evidenced
    winner = _peers(contenders)[-1]
    other = _peers(best_evidenced if prefer == "last" else applying)[-1]
    remarks = [] if order_given else _on_order_of_sets(winner, contenders)
    if (other.value, other.units) != (winner.value, winner.units):
        remarks.append(_on_preference(winner, other, prefer))
    overrides = tuple(entry for entry in applying if entry is not winner)
    if not remarks:
        return Resolution(winner, overrides)
    template = "{name}: {first}; {last}" if remarks[1:] else "{name}: {first}"
    note = Phrase(template, name=winner.name, first=remarks[0], last=remarks[-1])
    return Resolution(winner, overrides, note)


def _peers(contenders: list[Coefficient]) -> list[Coefficient]:
    """The last of these wins: an entry scoped by model is never displaced by one that is not."""
    return [entry for entry in contenders if entry.scope.model] or contenders


def _on_order_of_sets(winner: Coefficient, contenders: list[Coefficient]) -> list[Phrase]:
    rivals = [e for e in contenders if e.set != winner.set and e.value != winner.value]
    if not rivals:
        return []
    peers = {entry.id for entry in _peers(contenders)}
    why = (
        "the sets went in order of name, so choose an order with {sets}"
        if any(rival.id in peers for rival in rivals)
        else "it is scoped by model, which wins in any order"
    )
    won, *lost = (f"{entry.value:g} in {entry.set}" for entry in (winner, *rivals))
    return [Phrase(f"{{won}} overrode {{lost}}; {why}", won=won, lost=", ".join(lost))]


def _on_preference(winner: Coefficient, other: Coefficient, prefer: Preference) -> Phrase:
    won, lost = (f"the {e.method} {e.value:.15g} in {e.set}" for e in (winner, other))
    rule = "evidence" if prefer == "last" else "last"
    template = "{prefer} {rule} would pick {lost} over {won}"
    return Phrase(template, rule=rule, lost=lost, won=won)


def why_none_applies(name: str, entries: Iterable[Coefficient]) -> str:
    scopes = list(dict.fromkeys(map(_conditions, entries)))
    return (
        f"no entry of {name!r} applies: the request must match each dimension that an entry "
        f"states, and its scopes include {'; '.join(scopes[:8])}"
    )


def _conditions(entry: Coefficient) -> str:
    kernels = ",".join(map(str, entry.kernel_impls))
    return f"{entry.scope} kernel={kernels}" if kernels else str(entry.scope)

"""The coefficients that apply to one request. Only `corrected` is ever made from them."""

from collections.abc import Callable

from registry.calc.answer import Answer, Input, Values, Worksheet
from registry.calc.formulas.corrections import Corrections, ranges
from registry.calc.inputs.catalog import Catalog
from registry.calc.request import Request
from registry.documents import Coefficient
from registry.domain.resolution import Query, Resolution, resolve
from registry.domain.terms import Term, term_of
from registry.errors import RefusedError


def corrections_of(answer: Answer) -> list[Input]:
    """The coefficients among its inputs."""
    return [item for item in answer.inputs if term_of(item.name)]


class Corrector:
    """Collects the coefficients for a formula's terms, then evaluates the formula with them."""

    def __init__(self, catalog: Catalog, request: Request, query: Query, sheet: Worksheet) -> None:
        self._catalog, self._sets, self._query = catalog, tuple(request.sets or ()), query
        self._sheet = sheet
        self.taken: dict[Term, Coefficient] = {}

    def take(self, *terms: Term) -> None:
        """Each term that has a coefficient."""
        found = self._resolve(terms)
        for term, resolution in found.items():
            self._use(term, resolution)
        if missing := [term.name for term in terms if term not in found]:
            self._note_missing(" or ".join(missing))

    def take_together(self, terms: tuple[Term, ...]) -> bool:
        """All the terms of one model, or none."""
        found = self._resolve(terms)
        if len(found) < len(terms):
            self._note_missing(next(term.name for term in terms if term not in found))
            return False
        for term, resolution in found.items():
            self._use(term, resolution)
        return True

    def evaluate(self, formula: Callable[[Corrections], Values]) -> Values:
        corrections = Corrections(**{term.role: entry.value for term, entry in self.taken.items()})
        values = formula(corrections)
        intervals = {term: entry.ci95 for term, entry in self.taken.items() if entry.ci95}
        for term, (low, _) in intervals.items():
            if not term.admits(low):
                self._sheet.note(f"The ci95 of {term.name} reaches {low:g}, so no range is given.")
                return values
        by_role = {term.role: interval for term, interval in intervals.items()}
        return values | {"range": ranges(formula, corrections, by_role)} if by_role else values

    def _resolve(self, terms: tuple[Term, ...]) -> dict[Term, Resolution]:
        names = tuple(term.name for term in terms)
        entries = self._catalog.coefficients(names, self._query.hardware, self._sets)
        found = {item.name: item for item in resolve(entries, self._query, self._sets)}
        # A factor or rate that is not charged has a value of zero, and corrects nothing.
        return {
            term: found[term.name]
            for term in terms
            if term.name in found and (term.additive or found[term.name].value)
        }

    def _use(self, term: Term, resolution: Resolution) -> None:
        entry = self.taken[term] = resolution.winner
        where = f"{entry.name} in {entry.file}"
        if entry.units != term.units:
            raise RefusedError(f"{where} is in {entry.units}, but the formula needs {term.units}")
        if not term.admits(entry.value):
            raise RefusedError(f"{where} is {entry.value:g}, but the formula needs it positive")
        primary_first = sorted(entry.sources, key=lambda source: source.role != "primary")
        cite = primary_first[0].cite if primary_first else None
        self._sheet.use(
            Input(
                entry.name, entry.value, entry.units, entry.method, entry.file, cite, entry.revision
            )
        )
        if not entry.evidenced:
            self._sheet.note(f"{where} is unevidenced: its method is {entry.method}.")
        if resolution.note:
            self._sheet.note(f"{resolution.note}.")

    def _note_missing(self, names: str) -> None:
        self._sheet.note(
            f"No {names} applies to {self._query.hardware}; "
            "what has no coefficient stays at its datasheet figure."
        )

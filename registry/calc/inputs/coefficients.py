"""The coefficients that apply to one request. Only `corrected` is ever made from them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import fields
from typing import Any, TypeVar, cast

from registry.calc.answer import Answer, Input, Worksheet
from registry.calc.formulas.corrections import Corrections, ranges_over
from registry.calc.formulas.load import Load
from registry.calc.inputs.catalog import Catalog
from registry.calc.inputs.unused import unused_for
from registry.calc.options import CoefficientOptions
from registry.calc.wording import aside
from registry.documents import Coefficient
from registry.domain.resolution import Query, Resolution, resolve
from registry.domain.terms import Term, blanks_of, term_of
from registry.errors import RefusedError
from registry.phrases import Phrase

Result = TypeVar("Result", bound=Mapping[str, Any])
TermValues = Mapping[Term, float]
Found = dict[Term, Resolution]

_MOST_NAMED = 3
_ROLES = {item.name for item in fields(Corrections)}


def corrections(values: TermValues) -> Corrections:
    roles: dict[str, Any] = {term.role: v for term, v in values.items() if term.role in _ROLES}
    gemms: dict[str, dict[str, Any]] = defaultdict(dict)
    for term, value in values.items():
        if dtype := blanks_of(term.name).get("dtype"):
            gemms[dtype][term.role] = value
    return Corrections(**roles, gemms={dtype: Corrections(**own) for dtype, own in gemms.items()})


def decoding(load: Load) -> dict[str, float]:
    """A decode step's inputs, under the names that a `fit_range` has for them."""
    return {"tokens": load.batch, "requests": load.batch, "context_tokens": load.context}


def corrections_of(answer: Answer) -> list[Input]:
    """The coefficients among its inputs."""
    return [item for item in answer.inputs if term_of(item.name)]


class Corrector:
    """Collects the coefficients for a formula's terms, then evaluates the formula with them."""

    def __init__(
        self, catalog: Catalog, request: CoefficientOptions, query: Query, sheet: Worksheet
    ) -> None:
        self.catalog, self.query, self._request = catalog, query, request
        self._sets, self._sheet = tuple(request.sets), sheet
        self._prefer = request.prefer or "last"
        catalog.require_sets(self._sets)
        self.taken: dict[Term, Coefficient] = {}
        self.missing: list[Term] = []

    @property
    def values(self) -> dict[Term, float]:
        return {term: entry.value for term, entry in self.taken.items()}

    def writing_on(self, sheet: Worksheet) -> "Corrector":
        return Corrector(self.catalog, self._request, self.query, sheet)

    def take(self, *terms: Term) -> None:
        """Use each term's coefficient, and list the terms that have none as missing."""
        if missing := self.take_optional(*terms):
            self.report_missing(missing)
            lack = (
                f"No {' or '.join(term.name for term in missing)} applies to {self.query.hardware}"
            )
            self._sheet.note(
                aside(f"{lack}; what has no coefficient stays at its datasheet figure.")
            )

    def take_optional(self, *terms: Term) -> list[Term]:
        """Use the coefficients of terms that an answer can do without; return the terms lacked."""
        found = self.find(terms)
        self.use(found)
        self.report_unused(terms, found)
        return [term for term in terms if term not in found]

    def find(self, terms: Iterable[Term], query: Query | None = None) -> Found:
        """The winners, without making them inputs. One that no formula could use is refused."""
        query, by_name = query or self.query, {term.name: term for term in terms}
        entries = self.catalog.coefficients(tuple(by_name), query.hardware, self._sets)
        resolved = resolve(entries, query, self._sets, self._prefer)
        winners = {by_name[item.name]: item for item in resolved}
        # A factor or rate that is not charged has a value of zero, and corrects nothing.
        found = {
            term: winners[term]
            for term in by_name.values()
            if term in winners and (term.additive or winners[term].value)
        }
        for term, resolution in found.items():
            _require_usable(term, resolution.winner)
        return found

    def use(self, found: Found) -> None:
        unevidenced = defaultdict(list)
        for term, resolution in found.items():
            entry = self.taken[term] = resolution.winner
            self._sheet.use(used := _as_input(entry))
            self.catalog.resolutions[used][entry.id] = resolution
            if not entry.evidenced:
                unevidenced[entry.file, entry.method].append(entry)
            if resolution.note:
                self._sheet.note(Phrase("{note}.", note=resolution.note))
        for (file, method), entries in unevidenced.items():
            notes = [
                f"{_where(entry)} is unevidenced: its method is {method}." for entry in entries
            ]
            if len(notes) > _MOST_NAMED:
                notes = [f"Coefficients in {file} are unevidenced: their method is {method}."]
            self._sheet.note(*notes)

    def report_missing(self, terms: Sequence[Term]) -> None:
        self.missing += terms
        self._sheet.missing_terms += (term.name for term in terms)

    def report_unused(
        self, terms: Iterable[Term], found: Found, query: Query | None = None
    ) -> None:
        """The entries that seem meant for these terms, and cannot apply."""
        for term in terms:
            others = unused_for(term, term in found, self.catalog, query or self.query, self._sets)
            for entry, reason in others:
                self.pass_over(entry, reason)

    def pass_over(self, entry: Coefficient, reason: str) -> None:
        self._sheet.unused_coefficients.append(entry.name)
        self._sheet.note(f"{_where(entry)} was not used: {reason}.")

    def mark_extrapolated(self, inputs: Mapping[str, float], terms: Iterable[Term] = ()) -> None:
        """The inputs that lie outside the `fit_range` of these terms, by default of all taken."""
        for entry in (self.taken[term] for term in terms or self.taken):
            for fitted in entry.fit_range:
                value = inputs.get(fitted.dim)
                if value is not None and not fitted.low <= value <= fitted.high:
                    self._sheet.extrapolated.append(fitted.dim)
                    self._sheet.note(
                        f"{_where(entry)} is extrapolated on {self.query.hardware}: it was fitted "
                        f"for {fitted.dim} from {fitted.low:,g} to {fitted.high:,g}, not {value:,}."
                    )

    def evaluate(self, formula: Callable[[TermValues], Result]) -> Result:
        """Run a formula with the coefficients, adding a `range` for each key that a ci95 moves."""
        result = formula(self.values)
        intervals = {term: entry.ci95 for term, entry in self.taken.items() if entry.ci95}
        for term, (low, _) in intervals.items():
            if not term.admits(low):
                self._sheet.note(f"The ci95 of {term.name} reaches {low:g}, so no range is given.")
                return result
        if not intervals:
            return result
        spans = ranges_over(lambda ends: formula(self.values | ends), intervals)
        return cast(Result, {**result, "range": spans})


def _require_usable(term: Term, entry: Coefficient) -> None:
    if entry.units != term.units:
        raise RefusedError(
            f"{_where(entry)} is in {entry.units}, but the formula needs {term.units}"
        )
    if not term.admits(entry.value):
        raise RefusedError(f"{_where(entry)} is {entry.value:g}, but the formula needs it positive")


def _as_input(entry: Coefficient) -> Input:
    primary_first = sorted(entry.sources, key=lambda source: source.role != "primary")
    cite = primary_first[0].cite if primary_first else None
    if (others := sum(source.role == "primary" for source in entry.sources) - 1) > 0:
        cite = f"{cite} and {others} more"
    return Input(
        entry.name, entry.value, entry.units, entry.method, entry.file, cite, entry.revision
    )


def _where(entry: Coefficient) -> str:
    return f"{entry.name} in {entry.file}"

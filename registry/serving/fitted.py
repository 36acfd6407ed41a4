"""The serving terms that apply to a system, with the error terms that were fitted with them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from registry.calc.answer import Worksheet
from registry.calc.inputs.catalog import Catalog
from registry.calc.inputs.coefficients import Corrector, Found
from registry.calc.inputs.parts import Part
from registry.calc.options import CoefficientOptions
from registry.documents import Coefficient
from registry.documents.problems import a_few
from registry.domain.recipe import Recipe
from registry.domain.serving_terms import (
    BLOCK,
    ERROR_TERMS,
    ESSENTIAL_ROLES,
    STEP,
    TIMING_TERMS,
    VENDOR_TERMS,
)
from registry.domain.term import Term
from registry.errors import RefusedError
from registry.phrases import Phrase
from registry.serving.error import Standing
from registry.serving.reach import Reach
from registry.serving.step import Terms
from registry.serving.system import System


class NoTermsError(RefusedError):
    """Coefficients that a prediction needs do not apply. That is "unknown", and not "no"."""


@dataclass(frozen=True)
class Fitted:
    terms: Terms
    entries: dict[Term, Coefficient]
    """Those of the timing terms."""
    errors: dict[Term, float] | None
    """None if no held-out error was kept for these very terms."""
    standing: Standing
    lender: str | None
    """The part whose terms these are, if it is another."""
    is_complete: bool
    """False if guesses stand in for some terms, as with those of an earlier release."""

    @classmethod
    def read(
        cls,
        catalog: Catalog,
        system: System,
        roles: Sequence[str],
        choice: CoefficientOptions,
        like: Part | None,
        sheet: Worksheet,
    ) -> Self:
        """A term that is essential and missing gives no prediction, rather than a rosy one."""
        part, query = system.host.part, system.query
        corrector = Corrector(catalog, choice, query, sheet)
        lender = like if like and not corrector.find([BLOCK]) else None
        if lender:
            corrector = Corrector(catalog, choice, replace(query, hardware=lender.name), sheet)
        needed = [term for term in TIMING_TERMS if term.role in roles]
        found = corrector.find(needed)
        corrector.report_unused(needed, found)
        missing = [term for term in needed if term not in found]
        if lacking := [term for term in missing if term.role in ESSENTIAL_ROLES]:
            corrector.report_missing(lacking)
            what = a_few([term.name for term in lacking]) if found else "serving coefficient"
            hint = "" if found or like else Phrase("borrow another part's terms with {like}")
            raise NoTermsError(f"no {what} applies to {(lender or part).name}", hint)
        corrector.use(found)
        entries = {term: item.winner for term, item in found.items()}
        errors = None
        if missing:
            corrector.report_missing(missing)
            sheet.note(_upgrade_note(entries[BLOCK], missing))
        elif (errors := _errors(corrector, found)) is None:
            sheet.note(
                "The error to expect is unknown: no held-out error was kept for these terms."
            )
        shared = next(entries[term] for term in VENDOR_TERMS if term in entries)
        standing = Standing(
            Reach.of_entry(shared if lender else entries[BLOCK]),
            Reach.of_entry(shared),
            is_borrowed=bool(lender) or entries[BLOCK].method == "transferred",
            is_foreign=bool(lender and not (part.vendor and part.vendor == lender.vendor)),
        )
        if missing:  # Its ranges are of other inputs, if it has any.
            standing = Standing(Reach({}), Reach({}))
        terms = Terms(**{term.role: float(entry.value) for term, entry in entries.items()})
        return cls(terms, entries, errors, standing, lender.name if lender else None, not missing)

    @property
    def knows_engine(self) -> bool:
        """False if the fit had other engines, and no run of this one."""
        return STEP not in self.entries or bool(self.entries[STEP].scope.engine)

    @property
    def methods(self) -> list[str]:
        return sorted({entry.method for entry in self.entries.values()})


def _errors(corrector: Corrector, timing: Found) -> dict[Term, float] | None:
    """An error speaks only of the fit that gave it, and of no term that someone set by hand."""
    found, own = corrector.find(ERROR_TERMS), timing[BLOCK].winner.set
    others = (item.winner for item in timing.values() if item.winner.set != own)
    if len(found) < len(ERROR_TERMS) or any(item.winner.set != own for item in found.values()):
        return None
    if not all(entry.fitted and Recipe.of_entry(entry) for entry in others):
        return None
    corrector.use(found)
    return {term: item.value for term, item in found.items()}


def _upgrade_note(entry: Coefficient, missing: Sequence[Term]) -> str:
    return (
        f"The error to expect is unknown: {entry.file} lacks {a_few([t.name for t in missing])}, "
        "so rough guesses stand in. To upgrade, calibrate it again, or take the baseline sets "
        "from a new `registry init`."
    )

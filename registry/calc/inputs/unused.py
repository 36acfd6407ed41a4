"""The coefficients that an answer could have been expected to use for a term, and cannot."""

from collections.abc import Iterator
from dataclasses import replace

from registry.calc.inputs.catalog import Catalog, Names
from registry.documents import Coefficient
from registry.domain.resolution import Query
from registry.domain.terms import Term


def unused_for(
    term: Term, was_found: bool, catalog: Catalog, query: Query, sets: Names
) -> Iterator[tuple[Coefficient, str]]:
    """The entries that seem meant for a term and did not apply, each with the reason."""
    slips = catalog.slips_of(term.name, query.hardware)
    for entry in catalog.coefficients(slips, query.hardware, sets):
        if query.matches(entry.scope):
            yield entry, f"the calculations read {term.name}"
    for entry in catalog.coefficients((term.name,), query.hardware, sets):
        if query.admits(entry):
            continue
        if query.matches(entry.scope):
            yield entry, "it holds only for the kernels that it lists"
        elif entry.scope.model and (repo := _repo_in_scope(entry, catalog, query)):
            yield entry, f"its scope says {repo}, and the catalog calls that model {query.model}"
        elif not was_found and (unstated := _unstated_dimensions(entry, query)):
            yield entry, f"it is scoped by {' and '.join(unstated)}, which this request leaves open"


def _repo_in_scope(entry: Coefficient, catalog: Catalog, query: Query) -> str | None:
    """The model's Hugging Face id, if that alone keeps the entry from applying."""
    if not query.model or (model := catalog.model(query.model)) is None:
        return None
    repo = (model.source or "").rpartition("@")[0]
    # A catalog may have its config.json from elsewhere, so an id that has its name counts too.
    name = query.model.casefold()
    named = (value for value in entry.scope.model if "/" in value and name in value.casefold())
    spellings = (repo, repo.rpartition("/")[2], *named)
    return next((s for s in spellings if replace(query, model=s).matches(entry.scope)), None)


def _unstated_dimensions(entry: Coefficient, query: Query) -> list[str]:
    """The scope's dimensions that the query leaves out, if it matches in all the others."""
    asked = query.stated()
    unstated = {
        name: values[0] for name, values in entry.scope.stated().items() if name not in asked
    }
    return list(unstated) if replace(query, **unstated).matches(entry.scope) else []

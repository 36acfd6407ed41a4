"""Values in a scope that name nothing, so that no honest request matches them."""

import re
from collections.abc import Collection, Iterator, Mapping

from registry.audit.audited import AuditedCatalog
from registry.audit.finding import Member, Observation, Subject
from registry.audit.messages import entries
from registry.documents import Coefficient, Fabric
from registry.documents.problems import a_few
from registry.domain.evidence import evidence_of
from registry.domain.recipe import Recipe
from registry.errors import did_you_mean

_ENGINES = ("vllm", "sglang", "trtllm")
_PATH = re.compile(r"[/\\]|\.ya?ml$")
_VERSION = re.compile(r"[-_ @=:]*v?[0-9][0-9a-z.+]*$")


def unknown_hardware(catalog: AuditedCatalog) -> Iterator[Observation]:
    known = catalog.hardware_names
    unknown = catalog.scoped_by("hardware").keys() - known
    by_spelling = _by_spelling(known)
    for folded in unknown:
        meant = _meant(folded, by_spelling)
        scoped = catalog.scoped_by("hardware")[folded]
        if not meant and all(_was_fitted_elsewhere(entry, catalog) for entry in scoped):
            continue
        what = "no chip, package or storage class"
        yield _naming_nothing(catalog, "hardware", folded, what, "add the part", meant, "chip")


def _was_fitted_elsewhere(entry: Coefficient, catalog: AuditedCatalog) -> bool:
    """Then its scope has the parts of another catalog, and is no slip."""
    evidence = evidence_of(entry, catalog.measured.held)
    return bool(Recipe.of_entry(entry) and evidence) and not any(it.held for it in evidence)


def unknown_model(catalog: AuditedCatalog) -> Iterator[Observation]:
    models = catalog.models
    by_repo = {model.source.repo.casefold(): name for name, model in models.items()}
    by_spelling = _by_spelling(models)
    for folded in _unknown(catalog, "model", models):
        meant = by_repo.get(folded) or _meant(folded, by_spelling)
        what = "a repository's id, not a model's name" if "/" in folded else "no model"
        yield _naming_nothing(catalog, "model", folded, what, "add the model", meant)


def unknown_fabric(catalog: AuditedCatalog) -> Iterator[Observation]:
    known = {name.casefold() for name in catalog.snapshot.names(Fabric)}
    by_spelling = _by_spelling(known)
    for folded in _unknown(catalog, "fabric", known):
        what = "a path, not a fabric's name" if _PATH.search(folded) else "no fabric"
        meant = _meant(folded, by_spelling)
        yield _naming_nothing(catalog, "fabric", folded, what, "add the fabric", meant)


def unknown_engine(catalog: AuditedCatalog) -> Iterator[Observation]:
    """No catalog lists the engines, so only a slip of a common one can be told."""
    for folded in catalog.scoped_by("engine").keys() - _ENGINES:
        bare = _spelling(_VERSION.sub("", folded)).replace("tensorrt", "trt")
        near = (e for e in _ENGINES if set(e) == set(bare) and did_you_mean(bare, [e]))
        if meant := next(near, None):
            yield _naming_nothing(catalog, "engine", folded, "no engine's name", "", meant)


def _unknown(catalog: AuditedCatalog, dimension: str, known: Collection[str]) -> list[str]:
    """Where the catalog has none of a kind, they are kept elsewhere, and only a path is wrong."""
    stated = catalog.scoped_by(dimension)
    return [name for name in stated if name not in known and (known or _PATH.search(name))]


def _naming_nothing(
    catalog: AuditedCatalog,
    dimension: str,
    folded: str,
    what: str,
    remedy: str,
    meant: str | None,
    kind: str = "",
) -> Observation:
    scoped = catalog.scoped_by(dimension)[folded]
    name = next(name for name in getattr(scoped[0].scope, dimension) if name.casefold() == folded)
    advice = f"{remedy}, or correct the name" if remedy else "correct the name"
    return Observation(
        [Member(entry, folded) for entry in scoped],
        f"{name!r} is {what}, but is in the scope of {entries(len(scoped))} of "
        f"{a_few(entry.set for entry in scoped)}: {a_few(entry.name for entry in scoped)}; {advice}"
        + (f"; did you mean {meant!r}?" if meant else ""),
        Subject(kind or dimension, name),
        facts=folded,
    )


def _by_spelling(names: Collection[str]) -> dict[str, str]:
    return {_spelling(name): name for name in sorted(names)}


def _meant(folded: str, by_spelling: Mapping[str, str]) -> str | None:
    return by_spelling.get(_spelling(_PATH.split(folded.removesuffix(".yaml"))[-1]))


def _spelling(name: str) -> str:
    """A name without its punctuation. One letter or digit more names another part."""
    return "".join(filter(str.isalnum, name))

"""Models: whether they can be sized, and what BLIS asks of them."""

from collections.abc import Iterator

from registry.architectures import UnsupportedArchitectureError
from registry.architectures.config import STATED
from registry.audit.audited import AuditedCatalog
from registry.audit.finding import Member, Observation, about
from registry.documents import Model
from registry.documents.kinds.model_keys import SPECULATOR
from registry.documents.problems import a_few, counted
from registry.domain.models import architecture_of, size_of


def unsized_model(catalog: AuditedCatalog) -> Iterator[Observation]:
    for model in catalog.snapshot.all(Model):
        if refusal := size_of(model).refusal:
            yield about(model, refusal)


def stated_sizes(catalog: AuditedCatalog) -> Iterator[Observation]:
    for model in catalog.snapshot.all(Model):
        try:
            family = model.sizes and architecture_of(model).family
        except UnsupportedArchitectureError:
            continue
        if family == STATED:
            yield about(model, "its sizes are stated by the user, and nothing checks them")
        elif family:
            yield about(model, "its config.json is sized, so the sizes in model.yaml are not used")


def drafter_mismatch(catalog: AuditedCatalog) -> Iterator[Observation]:
    models = {model.name: model for model in catalog.snapshot.all(Model)}
    for model in models.values():
        for ours, theirs in (("drafters", "targets"), ("targets", "drafters")):
            for name in getattr(model, ours):
                if name in models and model.name not in getattr(models[name], theirs):
                    message = f"{name!r} is in its {ours}, but does not list it in {theirs}"
                    yield about(model, message, (ours, name))
                elif name not in models and (ours, name) != ("drafters", SPECULATOR):
                    yield about(model, f"{name!r} is in its {ours}, but is no model", (ours, name))


def incomplete_for_blis(catalog: AuditedCatalog) -> Iterator[Observation]:
    models = catalog.snapshot.all(Model)
    lacks = {
        "graph.yaml": [model for model in models if not model.graph_digest],
        "licence": [model for model in models if not model.licence],
    }
    for what, lacking in lacks.items():
        if lacking:
            yield Observation(
                [Member(model, what) for model in lacking],
                f"{counted(len(lacking), 'model')} with no {what}, which only BLIS requires: "
                f"{a_few(model.name for model in lacking)}",
                facts=what,
            )

"""Scopes whose `tp`, `ep` or `nodes_spanned` describe nothing that can run."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import NamedTuple

from registry.audit.audited import AuditedCatalog
from registry.audit.finding import Observation, about
from registry.documents import Model, Scope
from registry.documents.problems import a_few
from registry.domain.parts import JoinedPart, part_key


class _Shape(NamedTuple):
    heads: int
    experts: int


def impossible_layout(catalog: AuditedCatalog) -> Iterator[Observation]:
    shape_of = cache(lambda name: _shape(catalog.models.get(name)))

    @cache
    def faults(scope: Scope) -> list[tuple[str, str]]:
        names = [name.casefold() for name in scope.model] or list(catalog.models)
        return [*_model_faults(scope, names, shape_of), *_node_faults(scope, catalog.parts)]

    for entry in catalog.entries:
        for dimension, fault in faults(entry.scope) if entry.scope.tp or entry.scope.ep else ():
            cause = f"have a scope in which {fault}"
            yield about(entry, f"{fault}; correct the scope", dimension, facts=fault, cause=cause)


def _shape(model: Model | None) -> _Shape | None:
    from registry.architectures import UnsupportedArchitectureError, read_architecture

    try:
        architecture = read_architecture((model and model.config_json) or {})
    except UnsupportedArchitectureError:
        return None
    matrices = (matrix for block, _ in architecture.blocks for matrix in block.matrices)
    return _Shape(architecture.num_heads, max(matrix.copies for matrix in matrices))


def _model_faults(
    scope: Scope, models: list[str], shape_of: Callable[[str], _Shape | None]
) -> Iterator[tuple[str, str]]:
    # With no model named, a power of two may well be meant for one that is kept elsewhere.
    tp, ep = (
        [n for n in sizes if scope.model or n.bit_count() > 1] for sizes in (scope.tp, scope.ep)
    )
    shapes = [shape for name in models if (shape := shape_of(name))] if tp or ep else []
    if not shapes or (scope.model and len(shapes) < len(models)):
        return
    whose = a_few(scope.model) or "any model in the catalog"
    if uneven := [size for size in tp if all(shape.heads % size for shape in shapes)]:
        yield "tp", f"tp={_listed(uneven)} does not divide the attention heads of {whose}"
    if excess := [size for size in ep if all(shape.experts < size for shape in shapes)]:
        yield "ep", f"ep={_listed(excess)} is more than the experts of {whose}"


def _node_faults(scope: Scope, parts: Mapping[str, JoinedPart]) -> Iterator[tuple[str, str]]:
    if not (scope.tp and scope.nodes_spanned and scope.hardware):
        return
    named = [parts.get(part_key(name)) for name in scope.hardware]
    sizes = [size for part in named if part and (size := part.number("GPUsPerNode"))]
    if len(sizes) < len(named):
        return
    if few := [nodes for nodes in scope.nodes_spanned if nodes * max(sizes) < min(scope.tp)]:
        layout = f"tp={min(scope.tp)} at {max(sizes):g} chips a node"
        yield "nodes_spanned", f"nodes_spanned={_listed(few)} is too few for {layout}"


def _listed(sizes: list[int]) -> str:
    return ",".join(map(str, sizes))

"""Scenarios, deployments and evaluation runs, held against the rest of the catalog."""

from collections.abc import Iterable, Iterator

from registry.audit.audited import AuditedCatalog
from registry.audit.finding import Observation, about
from registry.documents import Deployment, Entity, Evaluation, Fabric, Model, StorageClass, Workload
from registry.documents.kinds.runs.placement import misfits
from registry.documents.kinds.runs.scenario import Cluster, Scenario
from registry.documents.problems import a_few
from registry.domain.model_names import ModelNames
from registry.domain.parts import JoinedPart, part_key
from registry.domain.runs import by_scenario, gpus_per_node
from registry.errors import did_you_mean

_PART, _SET = "chip or package", "coefficient set"
_KINDS: dict[str, type[Entity]] = {
    "model": Model,
    "fabric": Fabric,
    "storage class": StorageClass,
    "workload": Workload,
    "scenario": Scenario,
}


def unknown_reference(catalog: AuditedCatalog) -> Iterator[Observation]:
    snapshot = catalog.snapshot
    documents = [*snapshot.all(Scenario), *snapshot.all(Deployment), *snapshot.all(Evaluation)]
    if not documents:
        return
    known = {noun: set(snapshot.names(kind)) for noun, kind in _KINDS.items()}
    known |= {_PART: {*catalog.chips, *catalog.packages}, _SET: set(snapshot.set_names())}
    models = ModelNames(catalog.models.values())
    for document in documents:
        missing = [
            (noun, name)
            for noun, name in dict.fromkeys(_references(document))
            if name and (part_key(name) if noun == _PART else name) not in known[noun]
            if not (noun == "model" and models.find(name))
        ]
        for noun in dict.fromkeys(noun for noun, _ in missing):
            names = [name for its_noun, name in missing if its_noun == noun]
            hint = did_you_mean(names[0], known[noun]) if len(names) == 1 else ""
            advice = (
                "add them, or correct the names" if names[1:] else "add it, or correct the name"
            )
            message = f"the catalog has no {noun} named {a_few(map(repr, names))}"
            yield about(document, message + (hint or f"; {advice}"), (noun, *names))


def _references(document: Entity) -> Iterator[tuple[str, str | None]]:
    if isinstance(document, Evaluation):
        yield "scenario", document.scenario
    elif isinstance(document, Deployment):
        for pool in document.pools:
            yield from (("storage class", tier.tier) for tier in document.tiers_of(pool))
            yield "model", pool.engine.get("speculative_config", {}).get("model")
    elif isinstance(document, Scenario):
        cluster = document.cluster
        yield from (
            ("model", document.model),
            (_PART, cluster.hardware),
            ("fabric", cluster.fabric),
        )
        yield from ((_PART, pool.hardware) for pool in cluster.pools)
        yield from (("storage class", name) for name in cluster.storage)
        yield from ((_SET, name) for name in document.coefficients)
        yield "workload", document.workload.shape if document.workload else None


def unused_deployment(catalog: AuditedCatalog) -> Iterator[Observation]:
    deployments, scenarios = catalog.snapshot.all(Deployment), catalog.snapshot.names(Scenario)
    serving = by_scenario(deployments)
    for lone in (deployment for deployment in deployments if deployment.scenario is None):
        if lone.name not in scenarios:
            hint = did_you_mean(lone.name, scenarios) or "; name it after the one that it serves"
            yield about(lone, f"is alone in its file, and no scenario has its name{hint}")
        elif (own := serving[lone.name]) is not lone:
            message = f"is ignored: the scenario of that name has its own deployment in {own.file}"
            yield about(lone, f"{message}; remove one of the two")


def cluster_mismatch(catalog: AuditedCatalog) -> Iterator[Observation]:
    deployments = by_scenario(catalog.snapshot.all(Deployment))
    for scenario in catalog.snapshot.all(Scenario):
        cluster, key = scenario.cluster, part_key(scenario.cluster.hardware)
        part = catalog.parts.get(key, JoinedPart(None, None))
        if key in catalog.parts:
            yield from (about(scenario, fault, fault) for fault in _packaging_faults(cluster, part))
        if deployment := deployments.get(scenario.name):
            for misfit in misfits(deployment, cluster, gpus_per_node(cluster, part)):
                where = "" if misfit.pool is None else f"pool {misfit.pool + 1}: "
                message = f"on the cluster of {scenario.name}, {where}{misfit.message}"
                yield about(deployment, message, misfit)


def _packaging_faults(cluster: Cluster, part: JoinedPart) -> Iterable[str]:
    node, rack = part.number("GPUsPerNode"), part.number("GPUsPerRack")
    if not (cluster.gpus_per_node or node):
        yield f"neither it nor {part.name} says how many GPUs a node has; add gpus_per_node"
    if cluster.gpus_per_node and node and cluster.gpus_per_node != node:
        yield f"gpus_per_node is {cluster.gpus_per_node}, but {part.name} has {node:g}"
    if cluster.gpus_per_rack and cluster.gpus_per_rack != rack:
        held = f"has {rack:g}" if rack else "states no rack"
        yield f"gpus_per_rack is {cluster.gpus_per_rack}, but {part.name} {held}"
